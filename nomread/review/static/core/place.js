// The address holds the page, character, zoom and search, so that Back, Forward, reload and a bookmark all keep them.
import { state } from "./state.js";

const SETTLE_MILLISECONDS = 120;

export function placeIn(hash) {
  const [page, query = ""] = hash.slice(1).split(/\?(.*)/);
  const fields = Object.fromEntries(new URLSearchParams(query));
  const [factor, x, y] = (fields.zoom ?? "").split(",").map(Number);
  const zoom = factor >= 1 && Number.isFinite(x + y) ? { factor, x, y } : { factor: 1, x: 0.5, y: 0.5 };
  return { ...fields, page: new URLSearchParams(`name=${page.replaceAll("+", "%2B")}`).get("name"), zoom };
}

export function hashOf(page, fields) {
  const given = Object.entries({ folder: !state.only && state.folder, ...fields }).filter(([, value]) => value);
  return `#${encodeURIComponent(page ?? "")}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

function present() {
  const { zoom, search } = state;
  return hashOf(state.page?.name, {
    glyph: state.selected,
    zoom: zoom.factor > 1 && [zoom.factor, zoom.x, zoom.y].map((number) => Number(number.toFixed(3))).join(),
    query: search.query,
    loose: search.query && search.loose && 1,
    hit: search.query && search.current + 1,
    view: state.view === "read" && "read",
  });
}

// What we last wrote or followed. If the address differs, the user has changed it and that must not be overwritten.
let known = location.hash;
let noticed = known;
let settling = null;

// True once for each change that the user makes to the address.
export function noticeChange() {
  const isChanged = location.hash !== noticed;
  noticed = location.hash;
  return isChanged;
}

export function remember() {
  clearTimeout(settling);
  if (location.hash !== known || !state.folder) return;
  history.replaceState(null, "", present());
  known = noticed = location.hash;
}

// Browsers limit how often the address may change.
export function rememberSoon() {
  clearTimeout(settling);
  settling = setTimeout(remember, SETTLE_MILLISECONDS);
}

// Makes the change a step that Back returns from.
export async function asStep(change) {
  remember();
  await change();
  clearTimeout(settling);
  if (location.hash !== known || present() === known) return;
  history.pushState(null, "", present());
  known = noticed = location.hash;
}

export async function following(change) {
  const hash = location.hash;
  known = null;
  try {
    await change(placeIn(hash));
  } finally {
    known = hash;
    remember();
  }
}
