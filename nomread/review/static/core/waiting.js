// A bar runs along the top of the window while anything that the user asked for is on its way.
import { byId } from "./dom.js";

const awaited = new Set();

export function setWaiting(key, isWaiting) {
  if (isWaiting) awaited.add(key);
  else awaited.delete(key);
  byId("waiting").hidden = !awaited.size;
}

export function waitingFor(promise) {
  setWaiting(promise, true);
  return promise.finally(() => setWaiting(promise, false));
}
