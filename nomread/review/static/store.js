// The open page and its history. Loads and saves run one at a time, in the order asked.
import { ask, byId, notify } from "./common.js";
import { say } from "./words.js";

export const state = { pages: [], name: null, page: null, revision: null, selected: 0, hits: [], doubtful: 0 };
export const changes = new EventTarget();
export const announce = (what) => changes.dispatchEvent(new Event(what));

const history = [];
let queue = Promise.resolve();

export function inTurn(work) {
  queue = queue.then(work).catch((error) => notify(error.message));
  return queue;
}

export const linesOf = (page) => page.regions.flatMap((region) => region.lines.map((line) => ({ region, line })));
export const placesOf = (page) => linesOf(page).flatMap((place) => place.line.glyphs.map((glyph) => ({ ...place, glyph })));
export const selected = () => placesOf(state.page)[state.selected];
export const textOf = (glyph) => glyph.candidates[0]?.[0] ?? "〓";
export const hasDoubtfulReading = (glyph) => (glyph.reading_confidence ?? 1) < state.doubtful;
export const isDoubtful = (glyph) => (glyph.candidates[0]?.[1] ?? 0) < state.doubtful || hasDoubtfulReading(glyph);

export function select(index) {
  state.selected = Math.max(0, Math.min(index, placesOf(state.page).length - 1));
  announce("selection");
}

function show({ page, revision }) {
  Object.assign(state, { page, revision });
  const entry = state.pages.find(({ name }) => name === state.name);
  const body = placesOf(page).filter(({ region }) => region.role === "body");
  entry.checked = page.checked;
  entry.confidence = body.length ? body.reduce((sum, { glyph }) => sum + (glyph.candidates[0]?.[1] ?? 0), 0) / body.length : null;
  announce("page");
  select(state.selected);
}

export async function open(name) {
  const loaded = await ask("page", { page: name });
  if (name !== state.name) state.selected = 0;
  state.name = name;
  window.history.replaceState(null, "", `#${encodeURIComponent(name)}`);
  if (loaded.remarks.length) notify(loaded.remarks.join(" "));
  show(loaded);
}

async function save(page, revision) {
  byId("status").textContent = say("saving");
  try {
    const saved = await ask("page", { page: state.name }, "PUT", { page, revision });
    notify(saved.kept.length ? `${say("kept")} ${saved.kept.join(", ")}` : "");
    byId("status").textContent = say("saved");
    show(saved);
  } catch (error) {
    byId("status").textContent = "";
    if (error.status === 409) await open(state.name);
    throw new Error(error.status === 409 ? say("conflict") : `${say("notSaved")} ${error.message}`);
  }
}

// `change` alters a copy of the page, given the selected place in it, and may return the glyph to select.
export async function edit(change) {
  const [name, before, index, page] = [state.name, state.page, state.selected, structuredClone(state.page)];
  const focus = change(placesOf(page)[index], page);
  await save(page, state.revision);
  if (focus?.box) select(placesOf(page).findIndex(({ glyph }) => glyph === focus));
  const after = JSON.stringify([state.page.regions, state.page.checked]);
  history.push(async () => {
    await open(name);
    if (JSON.stringify([state.page.regions, state.page.checked]) !== after) throw new Error(say("conflict"));
    await save(before, state.revision);
    select(index);
  });
}

// `corrections` maps page names to lists of [box, present text, new glyph].
export async function correctTogether(corrections) {
  const apply = async (body) => {
    const reverse = await ask("correct", {}, "POST", body);
    await open(state.name);
    byId("status").textContent = say("saved");
    return reverse;
  };
  const reverse = await apply(corrections);
  history.push(() => apply(reverse));
}

export const undo = () => history.pop()?.();
