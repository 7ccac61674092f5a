// Opening pages, and keeping the open one and the list of them current.
import { author } from "../core/author.js";
import { end, inTurn, tell } from "../core/messages.js";
import { asStep } from "../core/place.js";
import { ask, askQuietly } from "../core/server.js";
import { announce, places, select, selected, state } from "../core/state.js";
import { say, translated } from "../core/words.js";

// The selection stays with its glyph. If that has gone, nothing is selected, so the next key cannot hit another.
export function show(page, focus) {
  const isOther = page.name !== state.page?.name || page.scan !== state.page.scan;
  state.page = page;
  if (isOther || focus) state.selected = focus ?? places()[0]?.glyph.id;
  end("gone");
  announce("page");
  select(selected()?.glyph.id);
}

export const load = (page) => ask("page", { page, author });
export const open = async (name, focus) => show(await load(name), focus);
export const goTo = (name, focus) => asStep(() => open(name, focus));

export async function reload() {
  if (state.page) await open(state.page.name);
}

export async function loadListing() {
  const folder = state.folder;
  const listing = await ask("pages");
  if (folder !== state.folder) return;
  state.listing = listing;
  announce("listing");
}

export async function openFirst() {
  const { pages } = state.listing;
  if (pages.length) await open((pages.find((page) => !page.checked) ?? pages[0]).name);
}

let staleFiles = "";
function tellOfStale(problems) {
  const detail = problems.map(([name, cause]) => `${name}: ${cause}`).join("; ");
  if (!detail) end("stale");
  else if (detail !== staleFiles) tell("stale", () => say("staleFiles", { detail: translated(detail) }));
  staleFiles = detail;
}

export async function catchUp() {
  const [folder, page] = [state.folder, state.page];
  const now = await askQuietly("revision", { page: page?.name });
  if (folder !== state.folder) return;
  tellOfStale(now.stale);
  if (now.pages !== state.listing.revision) await loadListing();
  await inTurn(async () => {
    if (folder !== state.folder || page !== state.page) return;
    if (!page) await openFirst();
    else if (!now.page) tell("gone", () => say("noSuchPage", { detail: page.name }), { choice: null });
    else if (now.page !== page.revision) await reload();
    else end("gone");
  });
}
