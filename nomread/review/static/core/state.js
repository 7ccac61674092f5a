// What is open, and telling each part of the screen when that changes.
export const state = {
  only: null, // the one folder, if the command named one
  folder: null,
  folders: [],
  listing: { revision: null, books: {}, pages: [] },
  page: null,
  selected: null, // a glyph's identity
  zoom: { factor: 1, x: 0.5, y: 0.5 },
  view: "proof",
  panel: null,
  search: { query: "", loose: false, hits: [], current: -1 },
};

export const places = () => (state.page?.lines ?? []).flatMap((line) => line.glyphs.map((glyph) => ({ line, glyph })));
export const selected = () => places().find(({ glyph }) => glyph.id === state.selected);
export const entry = () => state.listing.pages.find(({ name }) => name === state.page?.name);

const changes = new EventTarget();
export function on(kinds, listener) {
  for (const kind of kinds.split(" ")) changes.addEventListener(kind, () => listener());
}

// Nothing is redrawn while a button is down, or the click would fall on an element that has gone.
let held = null;
export function announce(kind) {
  if (held) held.add(kind);
  else changes.dispatchEvent(new Event(kind));
}

function release() {
  const kinds = held ?? [];
  held = null;
  for (const kind of kinds) announce(kind);
}

addEventListener("pointerdown", (event) => event.target.closest("select") || (held ??= new Set()), true);
addEventListener("pointerup", () => setTimeout(release), true);
addEventListener("pointermove", (event) => event.buttons || release(), true);
for (const kind of ["pointercancel", "keydown"]) addEventListener(kind, release, true);

export function select(id) {
  state.selected = id ?? null;
  announce("selection");
}
