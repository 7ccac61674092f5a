// Sending actions. Each is kept in the browser until nomread has stored it or refused it, and the status says which.
import { author, OUTBOX } from "../core/author.js";
import { byId } from "../core/dom.js";
import { end, explained, HINT, inTurn, isTold, tell } from "../core/messages.js";
import { asStep } from "../core/place.js";
import { ask, trouble } from "../core/server.js";
import { announce, on, state } from "../core/state.js";
import { say } from "../core/words.js";
import { reload, show } from "./loading.js";

const REFUSED = "refused ";
// These only say that a command does not apply. Nothing that the user entered is lost by them.
const HARMLESS = ["noLineThere", "startsItsLine", "boxTooSmall", "nothingThere", "pageIsFinal"];

let waiting = JSON.parse(localStorage.getItem(OUTBOX + author) ?? "[]");
let [sending, savedPage] = [false, null];

function keep(requests) {
  waiting = requests;
  if (waiting.length) localStorage.setItem(OUTBOX + author, JSON.stringify(waiting));
  else localStorage.removeItem(OUTBOX + author);
  announce("saving");
}

export const hasWaiting = () => waiting.length > 0;

// After an action of ours that is still waiting, the glyph will no longer be as it is shown.
export function target(glyph) {
  const isWaiting = waiting.some(({ request }) => request.action.glyph?.id === glyph.id || request.action.kind.endsWith("do"));
  return { id: glyph.id, seen: isWaiting ? null : [glyph.text, glyph.reading] };
}

const aboutWhat = ({ page, action }) => `${REFUSED}${page} ${action.glyph?.id ?? action.kind}`;

async function refused({ folder, request }, error) {
  const typed = [request.action.text, request.action.reading].filter(Boolean).join(" ");
  const what = () => say(typed ? "notSavedText" : "notSavedEdit", { typed, page: request.page });
  if (HARMLESS.includes(error.code)) tell(HINT, () => explained(error));
  else tell(aboutWhat(request), () => `${what()} ${explained(error)}`, { fault: true });
  if (folder === state.folder) await reload().catch(() => {});
}

async function accepted({ folder, request, selection }, { page, focus, places, kept, foreign }) {
  end(aboutWhat(request));
  if (kept) tell("kept", () => say("keptOthers", { count: kept }));
  if (places) tell(HINT, () => say("correctedTogether", { count: places }));
  if (foreign.length) tell(HINT, () => say("foreignFiles", { names: foreign.join(", ") }));
  savedPage = page.name;
  if (folder !== state.folder || request.page !== state.page?.name) return;
  if (page.name !== request.page) await asStep(() => show(page, focus));
  else show(page, selection === state.selected ? focus : null);
}

export async function sendWaiting() {
  while (waiting.length) {
    const [first] = waiting;
    let answer;
    sending = !trouble && !isTold("cannotWrite");
    announce("saving");
    try {
      answer = await ask("action", { folder: first.folder }, "POST", first.request);
    } catch (error) {
      if (error.code === "cannotWrite") tell("cannotWrite", () => explained(error), { fault: true, choice: ["discard", discard] });
      if (error.code === "cannotWrite" || trouble) return false;
      keep(waiting.slice(1));
      await refused(first, error);
      if (waiting.length) continue;
      return false;
    } finally {
      sending = false;
      announce("saving");
    }
    end("cannotWrite");
    await accepted(first, answer);
    keep(waiting.slice(1));
  }
  return true;
}

function discard() {
  inTurn(() => {
    keep([]);
    end("cannotWrite");
  });
}

// Puts an action in the outbox, from where even a reload cannot take it.
export function post(action, page = state.page) {
  const request = { id: crypto.randomUUID(), author, page: page.name, scan: page.scan, action };
  keep([...waiting, { folder: state.folder, request, selection: state.selected }]);
}

// Resolves to whether it has been stored.
export function act(action, page) {
  post(action, page);
  return sendWaiting();
}

function status() {
  if (sending) return ["", say("saving")];
  if (waiting.length) return ["unsaved", say("notSavedYet", { count: waiting.length })];
  if (isTold(REFUSED)) return ["unsaved", say("notAllSaved")];
  return savedPage && savedPage === state.page?.name ? ["saved", say("saved")] : ["", ""];
}

on("saving messages page language", () => {
  [byId("status").className, byId("status").textContent] = status();
  for (const way of ["undo", "redo"]) byId(way).disabled = !waiting.length && !state.page?.ways.includes(way);
});
addEventListener("beforeunload", (event) => waiting.length && trouble && event.preventDefault());
