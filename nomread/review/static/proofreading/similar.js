// Correcting together the glyphs that were misread alike.
import { shown } from "../core/characters.js";
import { byId, make } from "../core/dom.js";
import { command, report } from "../core/messages.js";
import { ask } from "../core/server.js";
import { selected, state } from "../core/state.js";
import { say } from "../core/words.js";
import { act } from "./outbox.js";

const [dialog, list, apply] = ["similar", "similar-list", "similar-apply"].map(byId);
const PAGES_AT_ONCE = 4;
// What the open dialog is about.
let shownNow = null;

const ticks = () => [...list.querySelectorAll("input:enabled")];
const ticked = () => ticks().filter((tick) => tick.checked);

function drawCount() {
  const { looking, pagesLeft } = shownNow;
  const counts = { count: ticked().length, total: list.children.length };
  byId("similar-count").textContent = `${say("ticked", counts)} ${!looking && pagesLeft ? say("pagesNotSeen", { count: pagesLeft }) : ""}`;
  byId("similar-progress").hidden = byId("similar-stop").hidden = !looking;
  // Nothing can be applied while more is still being ticked.
  Object.assign(apply, { textContent: say("apply", counts), disabled: looking || !counts.count });
}

function item(place) {
  const tick = make("input", { type: "checkbox", checked: place.ticked, disabled: place.confirmed, place });
  const caption = make("small", {}, place.confirmed ? say("confirmed") : place.folio);
  const label = make("label", {}, make("img", { alt: "", src: place.picture }), make("span", {}, tick, shown(place.text)), caption);
  return make("li", { title: `${place.page}: ${place.reading}`, place }, label);
}

async function look(own) {
  const about = { page: own.page.name, glyph: own.glyph.id };
  const { pages } = await ask("similar", about);
  for (let start = 0; start < pages.length && own.looking; start += PAGES_AT_ONCE) {
    own.pagesLeft = pages.length - start;
    Object.assign(byId("similar-progress"), { value: start, max: pages.length });
    const found = await ask("compare", { ...about, on: pages.slice(start, start + PAGES_AT_ONCE) });
    if (!own.looking) return;
    list.append(...found.map(item));
    own.pagesLeft = Math.max(0, pages.length - start - PAGES_AT_ONCE);
    drawCount();
  }
}

function stopLooking(own) {
  if (own !== shownNow || !own.looking) return;
  own.looking = false;
  const rank = ({ place }) => place.likeness + 2 * place.ticked - 4 * place.confirmed;
  list.append(...[...list.children].sort((first, second) => rank(second) - rank(first)));
  drawCount();
}

export function showSimilar() {
  const own = (shownNow = { page: state.page, glyph: selected().glyph, looking: true, pagesLeft: 0 });
  list.replaceChildren();
  byId("similar-target").replaceChildren(shown(own.glyph.text));
  byId("similar-progress").removeAttribute("value");
  drawCount();
  dialog.returnValue = "";
  dialog.showModal();
  look(own).catch(report).finally(() => stopLooking(own));
}

function tickAll(checked) {
  for (const tick of ticks()) tick.checked = checked;
  drawCount();
}

byId("similar-all").addEventListener("click", () => tickAll(true));
byId("similar-none").addEventListener("click", () => tickAll(false));
byId("similar-stop").addEventListener("click", () => stopLooking(shownNow));
list.addEventListener("change", drawCount);
list.addEventListener("keydown", (event) => event.key === "Enter" && apply.click());
dialog.addEventListener("close", () => {
  const { page, glyph } = Object.assign(shownNow, { looking: false });
  const places = Object.create(null);
  for (const { place } of ticked()) (places[place.page] ??= []).push({ id: place.id, seen: [place.text, place.reading] });
  if (dialog.returnValue === "apply") command(() => act({ kind: "together", text: glyph.text, places }, page));
});
