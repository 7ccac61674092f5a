// The panel for the selected glyph: its candidates, typed look-ups, its reading, and glyphs like it.
import { shown } from "./characters.js";
import { address, ask, byId, make } from "./common.js";
import { setCharacter, setReading } from "./edits.js";
import { changes, correctTogether, inTurn, selected, state, textOf } from "./store.js";

const [typed, reading] = ["typed", "reading"].map(byId);
const MOST_READINGS = 3;
let choices = [];
let chosenReading = "";

function offer(candidates, withChances) {
  choices = candidates.map(([text]) => text);
  const items = candidates.map(([text, chance], index) => {
    const key = make("small", {}, index < 9 ? index + 1 : "");
    const share = make("small", {}, withChances && chance ? `${Math.round(100 * chance)}%` : "");
    return make("li", {}, make("button", { onclick: () => inTurn(() => pick(index)) }, key, shown(text), share));
  });
  byId("choices").replaceChildren(...items);
}

function offerReadings(runnersUp) {
  const button = ([text, chance]) =>
    make("button", { onclick: () => inTurn(() => setReading(text)) }, text, make("small", {}, ` ${Math.round(100 * chance)}%`));
  byId("readings").replaceChildren(...runnersUp.slice(0, MOST_READINGS).map(button));
}

export async function pick(index) {
  if (index < choices.length) await setCharacter(choices[index], chosenReading);
}

changes.addEventListener("selection", () => {
  const glyph = selected()?.glyph;
  chosenReading = "";
  if (document.activeElement !== typed) typed.value = "";
  if (document.activeElement !== reading) reading.value = glyph?.reading ?? "";
  if (glyph) byId("crop").src = address("scan", { page: state.name, scan: state.page.scan_sha256, box: glyph.box });
  else byId("crop").removeAttribute("src");
  offer(glyph?.candidates ?? [], true);
  offerReadings(glyph?.reading_runners_up ?? []);
});

typed.oninput = () => {
  const text = typed.value.trim().normalize();
  inTurn(async () => {
    const glyph = selected()?.glyph;
    if (!glyph || (document.activeElement === typed && typed.value.trim().normalize() !== text)) return;
    // A syllable typed without diacritics may stand for several, so then the context chooses.
    chosenReading = /^\p{sc=Latin}+$/u.test(text) && !/^[a-z]+$/i.test(text) ? text.toLowerCase() : "";
    offer(text ? await ask("lookup", { page: state.name, box: glyph.box, typed: text }) : glyph.candidates, !text);
  });
};

typed.onkeydown = (event) => {
  if (event.isComposing || !/^(Enter|[1-9])$/.test(event.key)) return;
  event.preventDefault();
  typed.blur();
  inTurn(() => pick(event.key === "Enter" ? 0 : event.key - 1));
};

reading.onkeydown = (event) => {
  if (event.key === "Escape") reading.value = selected()?.glyph.reading ?? "";
  if (event.key === "Enter" && !event.isComposing) reading.blur();
};

reading.onchange = () => {
  const text = reading.value.trim().normalize();
  inTurn(() => selected() && text !== selected().glyph.reading && setReading(text));
};

export async function showSimilar() {
  const { glyph } = selected();
  const text = textOf(glyph);
  // Once a glyph is corrected, the second candidate is what its like are still misread as.
  const misread = glyph.candidates[0]?.[1] === 1 && glyph.candidates[1]?.[1] === 0 ? [glyph.candidates[1][0]] : [];
  const hits = await ask("similar", [["page", state.name], ...[...misread, text].map((character) => ["character", character])]);
  const ticks = hits.map(() => make("input", { type: "checkbox" }));
  const items = hits.map((hit, index) => {
    const crop = make("img", { loading: "lazy", alt: hit.page, src: address("scan", { page: hit.page, box: hit.box }) });
    return make("li", { title: `${hit.page}: ${hit.before}【${hit.text}】${hit.after}` }, make("label", {}, crop, shown(hit.text), ticks[index]));
  });
  hits.forEach((hit, index) => (ticks[index].checked = misread.includes(hit.text)));
  byId("similar-list").replaceChildren(...items);
  byId("similar-target").replaceChildren(shown(text));
  const dialog = byId("similar");
  dialog.returnValue = "";
  dialog.onclose = () => {
    const corrections = Object.create(null);
    for (const hit of hits.filter((_, index) => ticks[index].checked)) {
      const reading = hit.text === text ? hit.reading : "";
      (corrections[hit.page] ??= []).push([hit.box, hit.text, { box: hit.box, candidates: [[text, 1]], reading }]);
    }
    if (dialog.returnValue === "apply") inTurn(() => correctTogether(corrections));
  };
  dialog.showModal();
}
