// Talking to nomread.
import { announce, state } from "./state.js";
import { waitingFor } from "./waiting.js";

// The secret in the address is new on each run. A tab from the new run tells it to those that were open before.
let base = location.pathname;
const otherTabs = new BroadcastChannel("nomread");
otherTabs.addEventListener("message", ({ data }) => {
  if (!trouble) return;
  base = data;
  history.replaceState(null, "", base + location.hash);
});
export const greetOtherTabs = () => otherTabs.postMessage(base);

// Why nomread cannot be reached: "unreachable", "restarted", or null if it can.
export let trouble = null;

export function address(path, query = {}) {
  const pairs = Object.entries({ folder: state.folder, ...query }).filter(([, value]) => value !== null && value !== undefined);
  const flat = pairs.flatMap(([name, value]) => (Array.isArray(value) ? value.map((own) => [name, own]) : [[name, value]]));
  return `${base}api/${path}?${new URLSearchParams(flat)}`;
}

function setTrouble(now) {
  if (trouble === now) return;
  trouble = now;
  announce("connection");
}

const failure = (code, detail = "") => Object.assign(new Error(code), { code, detail });

// It throws an error whose `code` names its wording.
export const ask = (...request) => waitingFor(askQuietly(...request));

// For what nobody is waiting for.
export async function askQuietly(path, query, method = "GET", body = null) {
  const sent = body && !(body instanceof Blob) ? JSON.stringify(body) : body;
  const response = await fetch(address(path, query), { method, ...(sent && { body: sent }) }).catch(() => null);
  const answer = await response?.text().catch(() => null);
  const lost = typeof answer !== "string" || response.status === 503;
  setTrouble(lost ? "unreachable" : response.status === 403 ? "restarted" : null);
  if (trouble) throw failure(trouble);
  if (response.ok) return JSON.parse(answer);
  if (response.status === 413) throw failure("tooLarge");
  if (!response.headers.get("Content-Type")?.includes("json")) throw failure("failed", response.statusText);
  const { code, detail } = JSON.parse(answer);
  throw failure(code, detail);
}
