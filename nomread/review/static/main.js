// Commands, their keys, and start-up.
import "./text.js";
import { useFont } from "./characters.js";
import { ask, byId, make, notify } from "./common.js";
import { pick, showSimilar } from "./editor.js";
import * as edits from "./edits.js";
import { listPages, turn } from "./navigation.js";
import { awaitBox, zoomBy } from "./scan.js";
import { announce, inTurn, isDoubtful, linesOf, open, placesOf, select, selected, state, undo } from "./store.js";
import { say, switchLanguage, translate } from "./words.js";

const onGlyph = (command) => () => selected() && command();

function seekDoubtful(step) {
  const places = placesOf(state.page);
  const order = places.map((_, count) => (state.selected + step * (count + 1) + places.length) % places.length);
  const found = order.find((index) => isDoubtful(places[index].glyph));
  if (found === undefined) byId("status").textContent = say("noneDoubtful");
  else select(found);
}

// Arrows follow the page: along the line, or across to the same place in the next one.
function step(dx, dy) {
  const { region, line, glyph } = selected();
  const rightwards = state.page.mirrored ? -dx : dx;
  const [along, across] = region.direction === "vertical" ? [dy, -rightwards] : [region.direction === "horizontal" ? rightwards : -rightwards, dy];
  if (along) return select(state.selected + along);
  const lines = linesOf(state.page).map((place) => place.line);
  const glyphs = lines[lines.indexOf(line) + across]?.glyphs ?? line.glyphs;
  const target = glyphs[Math.min(line.glyphs.indexOf(glyph), glyphs.length - 1)];
  select(placesOf(state.page).findIndex((place) => place.glyph === target));
}

function resize(dx, dy) {
  const box = selected().glyph.box;
  const unit = Math.ceil(Math.max(box[2] - box[0], box[3] - box[1]) / 25);
  const grown = box.map((edge, side) => Math.max(0, edge + unit * [-dx, -dy, dx, dy][side]));
  return grown[2] > grown[0] && grown[3] > grown[1] && edits.setBox(grown);
}

async function addDrawnBox(box) {
  const found = await ask("lookup", { page: state.name, box, typed: "" });
  // Nobody has looked at this guess yet, so it is marked as doubtful.
  await edits.addBox(box, found.map(([text, share]) => [text, Math.round(500 * share) / 1000]));
}

const SHORTCUTS = [
  ["N, Shift+N", "nextDoubtful"], ["1–9", "pick"], ["T", "typedHint"], ["R", "readingHint"], ["← ↑ ↓ →", "move"],
  ["Shift+← ↑ ↓ →", "resize"], ["A", "addBox"], ["Delete", "deleteBox"], ["[", "columnEarlier"], ["]", "columnLater"],
  ["M", "toggleMargin"], ["S", "similar"], ["U, Ctrl+Z", "undo"], ["C", "checked"], ["PageUp, PageDown", "turn"], ["+, −, 0", "zoom"],
];

const COMMANDS = {
  nextDoubtful: () => seekDoubtful(1),
  previousDoubtful: () => seekDoubtful(-1),
  similar: onGlyph(showSimilar),
  deleteBox: onGlyph(edits.deleteBox),
  columnEarlier: onGlyph(() => edits.moveColumn(-1)),
  columnLater: onGlyph(() => edits.moveColumn(1)),
  toggleMargin: onGlyph(edits.toggleMargin),
  toggleChecked: edits.toggleChecked,
  undo,
  previousPage: () => turn(-1),
  nextPage: () => turn(1),
  zoomIn: () => zoomBy(1.4),
  zoomOut: () => zoomBy(1 / 1.4),
  zoomFit: () => zoomBy(0),
  addBox() {
    byId("status").textContent = say("drawBox");
    awaitBox(addDrawnBox);
  },
  switchLanguage() {
    switchLanguage();
    byId("status").textContent = "";
    announce("page");
    announce("selection");
  },
  help() {
    byId("shortcuts").replaceChildren(...SHORTCUTS.flatMap(([keys, what]) => [make("dt", {}, keys), make("dd", {}, say(what))]));
    byId("help").showModal();
  },
};

const KEYS = new Map(Object.entries({
  n: "nextDoubtful", s: "similar", a: "addBox", delete: "deleteBox", backspace: "deleteBox", "[": "columnEarlier",
  "]": "columnLater", m: "toggleMargin", c: "toggleChecked", u: "undo", pageup: "previousPage", pagedown: "nextPage",
  "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", 0: "zoomFit", "?": "help",
}));
const FIELDS = new Map([["t", "typed"], ["r", "reading"], ["/", "query"]]);
const ARROWS = new Map([["arrowleft", [-1, 0]], ["arrowright", [1, 0]], ["arrowup", [0, -1]], ["arrowdown", [0, 1]]]);

function commandFor(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey) return key === "z" && !event.shiftKey && !event.altKey && undo;
  if (ARROWS.has(key)) return onGlyph(() => (event.shiftKey ? resize : step)(...ARROWS.get(key)));
  if (/^[1-9]$/.test(key)) return () => pick(key - 1);
  return COMMANDS[key === "n" && event.shiftKey ? "previousDoubtful" : KEYS.get(key)];
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    awaitBox(null);
    event.target.blur();
  }
  if (event.target.matches("input:not([type=checkbox])") || document.querySelector("dialog[open]") || !state.page) return;
  const field = !event.ctrlKey && !event.metaKey && byId(FIELDS.get(event.key.toLowerCase()));
  const command = commandFor(event);
  if (field || command) event.preventDefault();
  if (field) field.select();
  else if (command) inTurn(command);
});

document.addEventListener("paste", (event) => {
  if (event.target.matches("input") || !state.page) return;
  const [character] = event.clipboardData.getData("text").match(/[\p{sc=Han}\p{Co}○]\p{M}*/u) ?? [];
  if (character) inTurn(onGlyph(() => edits.setCharacter(character)));
});

for (const button of document.querySelectorAll("[data-command]")) button.onclick = () => inTurn(COMMANDS[button.dataset.command]);

translate();
inTurn(async () => {
  const { title, pages, doubtful, font } = await ask("pages");
  await useFont("Shipped font", "shipped-font");
  if (font) await useFont("Own font", "font").catch((error) => notify(`--font: ${error.message}`));
  Object.assign(state, { pages, doubtful });
  document.title = byId("title").textContent = title;
  listPages();
  const wanted = decodeURIComponent(location.hash.slice(1));
  await open((pages.find((page) => page.name === wanted) ?? pages.find((page) => !page.checked) ?? pages[0]).name);
});
