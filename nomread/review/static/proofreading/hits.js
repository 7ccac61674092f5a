// Searching, and the panel of hits.
import { shownAll } from "../core/characters.js";
import { button, byId, make } from "../core/dom.js";
import { command } from "../core/messages.js";
import { asStep } from "../core/place.js";
import { ask } from "../core/server.js";
import { announce, places, select, state } from "../core/state.js";
import { say } from "../core/words.js";
import { open } from "./loading.js";

// Thousands of hits are shown this many at a time.
const AT_ONCE = 100;

export async function search(query, loose) {
  [byId("query").value, byId("loose").checked] = [query, loose];
  if (query) {
    [state.search, state.panel] = [{ query, loose, hits: [], current: -1, pending: true }, "hits"];
    announce("panel");
  }
  try {
    const hits = query ? await ask("search", { query, loose: loose ? 1 : null }) : [];
    state.search = { query, loose, hits, current: -1 };
  } finally {
    if (state.search.pending) state.search = { query: "", loose, hits: [], current: -1 };
    if (!state.search.query && state.panel === "hits") state.panel = null;
    announce("panel");
  }
}

async function showHit(index) {
  const { hits } = state.search;
  if (!hits.length) return;
  state.search.current = (index + hits.length) % hits.length;
  const [[page, [left, top, right, bottom]]] = hits[state.search.current].spans;
  if (page !== state.page?.name) await open(page);
  const inside = ({ glyph: { box } }) => left <= box[0] && top <= box[1] && box[2] <= right && box[3] <= bottom;
  select(places().find(inside)?.glyph.id);
  state.panel = "hits";
  announce("panel");
}

export const stepHits = (step) => asStep(() => showHit(Math.max(state.search.current, step < 0 ? 0 : -1) + step));

function item(hit, index) {
  const context = make("span", {}, ...shownAll(hit.before), make("mark", {}, ...shownAll(hit.text)), ...shownAll(hit.after));
  const where = hit.column ? say("cited", hit) : say("citedMargin", hit);
  const onclick = () => command(() => asStep(() => showHit(index)));
  const properties = { className: "item", onclick, title: hit.spans[0][0], ariaCurrent: index === state.search.current ? "true" : null };
  return make("li", {}, make("button", properties, context, make("span", {}, hit.reading), make("small", {}, where)));
}

export function hitsPanel() {
  const { hits, current, pending } = state.search;
  if (pending) return { title: say("searching"), items: [make("p", {}, make("progress"))] };
  const start = AT_ONCE * Math.floor(Math.max(current, 0) / AT_ONCE);
  const skip = (word, index) => make("li", {}, button(say(word), () => command(() => asStep(() => showHit(index)))));
  return {
    title: hits.length ? say("hitOf", { place: current + 1, count: hits.length }) : say("noHits"),
    items: [
      start > 0 && skip("earlierHits", start - 1),
      ...hits.slice(start, start + AT_ONCE).map((hit, index) => item(hit, start + index)),
      start + AT_ONCE < hits.length && skip("laterHits", start + AT_ONCE),
    ],
  };
}

function searchAsTyped() {
  const [query, loose] = [byId("query").value.trim(), byId("loose").checked];
  document.activeElement.blur();
  command(() => asStep(() => search(query, loose).then(() => showHit(0))));
}

byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  searchAsTyped();
});
byId("loose").addEventListener("change", searchAsTyped);
