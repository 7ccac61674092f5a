// The keyboard.
import { byId, isComposing, make } from "../core/dom.js";
import { command } from "../core/messages.js";
import { state } from "../core/state.js";
import { say } from "../core/words.js";
import { COMMANDS, move, resize } from "./commands.js";
import { choose, clearTyped, pick } from "./editor.js";
import { startDrawing } from "./scan.js";

// Backspace is not among them: Unikey and its like send it to take back a letter before they add its mark.
const KEYS = {
  n: "nextDoubtful", "shift+n": "previousDoubtful", s: "similar", c: "toggleChecked", x: "unreadable",
  a: "addBox", "shift+a": "addLine", delete: "deleteBox", "shift+delete": "deleteLine", b: "splitLine", j: "joinLines",
  ",": "glyphEarlier", ".": "glyphLater", "[": "lineEarlier", "]": "lineLater", m: "toggleMargin", o: "toggleNote",
  u: "undo", "shift+u": "redo", "ctrl+z": "undo", "ctrl+shift+z": "redo", "ctrl+y": "redo",
  "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", 0: "zoomFit", v: "nextVariant", "shift+v": "previousVariant",
};
const KEYS_WHILE_READING = { pageup: "previousPage", pagedown: "nextPage", h: "nextHit", "shift+h": "previousHit" };
const FIELDS = { t: "typed", r: "reading", "/": "query", g: "wanted" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const HELP = [
  ["N, Shift+N", "nextDoubtful"], ["A", "addBox"], ["1–9", "pick"], ["Shift+A", "addLine"],
  ["T", "typedHelp"], ["Shift+← ↑ ↓ →", "resize"], ["R", "readingHelp"], ["Delete", "deleteBox"],
  ["X", "unreadable"], ["Shift+Delete", "deleteLine"], ["S", "similar"], ["B", "splitLine"],
  ["C", "checked"], ["J", "joinLines"], ["U, Ctrl+Z", "undo"], [", .", "moveGlyph"],
  ["Shift+U, Ctrl+Y", "redo"], ["[ ]", "moveLine"], ["← ↑ ↓ →", "move"], ["M", "toggleMargin"],
  ["PageUp, PageDown", "turnPage"], ["O", "toggleNote"], ["G", "jumpHelp"], ["V, Shift+V", "nextVariant"],
  ["/, H, Shift+H", "searchHelp"], ["+, −, 0", "zoom"],
];

export function showHelp() {
  byId("shortcuts").replaceChildren(...HELP.flatMap(([keys, what]) => [make("dt", {}, keys), make("dd", {}, say(what))]));
  byId("help").showModal();
}

// Shift is part of the name only for letters and named keys, since some layouts need it for digits and signs.
function nameOf(event) {
  const key = event.key.toLowerCase();
  return `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.shiftKey && /^[a-z]+$/.test(key) ? "shift+" : ""}${key}`;
}

function workFor(event, name) {
  if (state.view === "read") return name.endsWith("h") && COMMANDS[KEYS_WHILE_READING[name]];
  if (ARROWS[event.key] && !name.startsWith("ctrl")) return () => (event.shiftKey ? resize : move)(...ARROWS[event.key]);
  if (/^[1-9]$/.test(name)) return () => pick(name - 1);
  return COMMANDS[KEYS[name] ?? KEYS_WHILE_READING[name]];
}

const isInField = (event) => event.target.matches?.("input:not([type=checkbox]), select");
const isIdle = () => state.page && !document.querySelector("dialog[open]");

addEventListener("keydown", (event) => {
  if (isComposing(event) || event.altKey || !isIdle()) return;
  if (event.key === "Escape") {
    if (event.target === byId("typed")) clearTyped();
    startDrawing(null);
    return event.target.blur();
  }
  const name = nameOf(event);
  const work = !isInField(event) && (name === "?" ? showHelp : workFor(event, name));
  const field = !isInField(event) && FIELDS[name] && byId(FIELDS[name]);
  if (work || field) event.preventDefault();
  if (work) command(() => state.page && work());
  // At once, or the letters that follow would be taken for commands.
  field?.focus?.();
  field?.select?.();
});

addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text").trim();
  if (text && isIdle() && state.view === "proof" && !isInField(event)) command(() => choose(text));
});
