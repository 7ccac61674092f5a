// What the user is told. Each message has a key, by which it ends when it stops being true.
import { button, byId, make } from "./dom.js";
import { trouble } from "./server.js";
import { announce, on } from "./state.js";
import { say } from "./words.js";

const messages = new Map();
// A hint is about the last command only.
export const HINT = "hint";

// `wording` is a function, so that the message follows a change of language.
export function tell(key, wording, { fault = false, choice = ["dismiss", () => end(key)] } = {}) {
  messages.set(key, { wording, fault, choice });
  announce("messages");
}

export function end(key) {
  if (messages.delete(key)) announce("messages");
}

export const isTold = (prefix) => [...messages.keys()].some((key) => key.startsWith(prefix));
export const explained = (error) => (error.code ? say(error.code, error) : say("failed", { detail: error.message }));

export function report(error) {
  if (error.code !== trouble) tell(HINT, () => explained(error));
}

// Commands run one at a time, in the order given, so that each sees what the one before it did.
let queue = Promise.resolve();
export const inTurn = (work) => (queue = queue.then(work).catch(report));

export function command(work) {
  return inTurn(() => {
    end(HINT);
    return work();
  });
}

on("connection", () => (trouble ? tell("connection", () => say(trouble ?? "unreachable"), { fault: true, choice: null }) : end("connection")));
on("messages language", () => {
  const row = ({ wording, fault, choice }) =>
    make("p", { className: fault ? "fault" : "" }, make("span", {}, wording()), choice && button(say(choice[0]), choice[1]));
  byId("messages").replaceChildren(...[...messages.values()].map(row));
});
