// The selected glyph: its candidates, characters for a typed syllable, and its reading.
import { pictureOf, shown } from "../core/characters.js";
import { button, byId, isComposing, make, markCurrent } from "../core/dom.js";
import { command, explained, inTurn } from "../core/messages.js";
import { ask } from "../core/server.js";
import { on, selected, state } from "../core/state.js";
import { say } from "../core/words.js";
import { act, post, sendWaiting, target } from "./outbox.js";

const [typed, reading, list] = ["typed", "reading", "choices"].map(byId);
const MOST_READINGS = 3;
const percent = (chance) => (chance ? `${Math.round(100 * chance)}%` : "");
const typedText = () => typed.value.trim().normalize();

// What the list offers, and for which typed text. Only a list for the text that now stands there is picked from.
let offer = { text: "", characters: [], current: 0 };

export function choose(text, syllable = "") {
  return selected() && act({ kind: "choose", glyph: target(selected().glyph), text, reading: syllable });
}

export async function pick(index) {
  const { text, characters } = offer;
  if (text !== typedText() || index >= characters.length) return;
  // A syllable without diacritics may stand for several, so then the context chooses.
  const syllable = /\p{sc=Latin}/u.test(text) && /[^ -~]/.test(text) ? text.toLowerCase() : "";
  typed.value = "";
  await choose(characters[index], syllable);
  drawCandidates();
}

function drawOffer(text, candidates, remark) {
  offer = { text, characters: candidates.map(([character]) => character), current: 0 };
  const items = candidates.map(([character, chance], index) => {
    const key = index < 9 && make("small", {}, text ? `Alt+${index + 1}` : index + 1);
    const onclick = () => command(() => pick(index));
    return make("li", {}, make("button", { onclick }, key, shown(character), make("small", {}, percent(chance))));
  });
  list.replaceChildren(...items, ...(remark ? [make("li", {}, remark)] : []));
  markCurrent(list, text ? list.querySelector("button") : null);
}

function drawCandidates() {
  if (!typedText()) drawOffer("", selected()?.glyph.candidates ?? [], selected() ? "" : say("nothingSelected"));
}

async function lookUp() {
  const [text, glyph] = [typedText(), state.selected];
  if (!text || !glyph) return drawCandidates();
  const found = await ask("lookup", { page: state.page.name, glyph, typed: text }).catch((error) => error);
  if (text !== typedText() || glyph !== state.selected) return;
  if (found.code) drawOffer(null, [], explained(found));
  else drawOffer(text, found.map((character) => [character]), found.length ? "" : say("noSpelling", { text }));
}

async function pickTyped(index) {
  if (offer.text !== typedText()) await lookUp();
  if (offer.text !== typedText() || !offer.characters.length) return;
  typed.blur();
  if (typedText()) await pick(index ?? offer.current);
}

typed.addEventListener("input", lookUp);
// Digits are never picks here, since VNI types its tone marks with them.
typed.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
  const digit = event.altKey && /^Digit[1-9]$/.test(event.code) && Number(event.code.at(-1));
  if (isComposing(event) || !(event.key === "Enter" || digit || (step && offer.text))) return;
  event.preventDefault();
  if (!step) return command(() => pickTyped(digit ? digit - 1 : undefined));
  offer.current = (offer.current + step + offer.characters.length) % offer.characters.length;
  markCurrent(list, list.children[offer.current]?.firstChild);
});

// A reading belongs to the glyph that the keys before it select, whatever is selected when typing ends.
// Those keys may still be waiting their turn, so until ours comes `voicing` is empty.
let voicing = null;
reading.addEventListener("input", () => {
  if (voicing) return;
  const begun = (voicing = {});
  inTurn(() => Object.assign(begun, { page: state.page, glyph: selected()?.glyph }));
});

function postReading() {
  const [begun, text] = [voicing, reading.value.trim().normalize()];
  voicing = null;
  const send = ({ page, glyph }) => glyph && text !== glyph.reading && post({ kind: "readAs", glyph: target(glyph), reading: text }, page);
  if (begun?.page) send(begun);
  else if (begun) inTurn(() => send(begun));
}

reading.addEventListener("blur", () => {
  if (!document.hasFocus()) return; // another window or an input method has come in front, and typing may go on
  postReading();
  command(sendWaiting);
});
reading.addEventListener("keydown", (event) => {
  if (isComposing(event)) return;
  if (event.key === "Escape") [voicing, reading.value] = [null, selected()?.glyph.reading ?? ""];
  if (event.key === "Enter") reading.blur();
});
addEventListener("pagehide", postReading);

export function clearTyped() {
  typed.value = "";
  drawCandidates();
}

// R may be pressed before an earlier key has moved the selection. What is typed must still replace the reading.
function showReading(text) {
  if (reading.value === text) return;
  reading.value = text;
  if (document.activeElement === reading) reading.select();
}

let drawnFor = null;
on("selection language", () => {
  const glyph = selected()?.glyph;
  const now = `${state.page?.name} ${glyph?.id}`;
  if (now !== drawnFor && document.activeElement !== typed) typed.value = "";
  if (now !== drawnFor && voicing?.page) postReading();
  drawnFor = now;
  if (!voicing) showReading(glyph?.reading ?? "");
  typed.disabled = reading.disabled = !glyph;
  if (glyph) byId("crop").src = pictureOf(state.page, glyph.box);
  else byId("crop").removeAttribute("src");
  const other = ([text, chance]) => button(`${text} ${percent(chance)}`, () => command(() => act({ kind: "readAs", glyph: target(glyph), reading: text })));
  byId("readings").replaceChildren(...(glyph?.readings ?? []).slice(0, MOST_READINGS).map(other));
  lookUp();
});
on("connection", lookUp);
