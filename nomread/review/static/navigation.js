// The list of pages, and search.
import { shown } from "./characters.js";
import { address, ask, byId, make } from "./common.js";
import { middle } from "./edits.js";
import { announce, changes, inTurn, open, placesOf, select, state } from "./store.js";
import { say } from "./words.js";

const summary = ({ confidence, checked }) => `${confidence === null ? "" : `${Math.round(100 * confidence)}%`}${checked ? " ✓" : ""}`;
const position = () => state.pages.findIndex(({ name }) => name === state.name);

export function listPages() {
  const row = (page) => make("button", { onclick: () => inTurn(() => open(page.name)) }, page.name, make("small", {}, summary(page)));
  byId("pages").replaceChildren(...state.pages.map((page) => make("li", {}, row(page))));
}

export async function turn(step) {
  const page = state.pages[position() + step];
  if (page) await open(page.name);
}

changes.addEventListener("page", () => {
  const button = byId("pages").children[position()].firstChild;
  byId("pages").querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.ariaCurrent = "true";
  button.lastChild.textContent = summary(state.pages[position()]);
  button.scrollIntoView({ block: "nearest" });
  const done = state.pages.filter((page) => page.checked).length;
  Object.assign(byId("progress"), { value: done, max: state.pages.length });
  byId("progress-text").textContent = `${done} / ${state.pages.length} ${say("pagesChecked")}`;
  byId("checked").ariaPressed = String(state.page.checked);
  const next = state.pages[position() + 1];
  if (next) new Image().src = address("scan", { page: next.name });
});

async function goTo({ page, box }) {
  await open(page);
  const inside = (other) => [0, 1].every((axis) => box[axis] <= middle(other, axis) && middle(other, axis) <= box[axis + 2]);
  select(placesOf(state.page).findIndex(({ glyph }) => inside(glyph.box)));
}

async function search() {
  const query = byId("query").value.trim();
  state.hits = query ? await ask("search", { query, ...(byId("runners-up").checked && { candidates: 1 }) }) : [];
  const items = state.hits.map((hit) => {
    const [before, text, after] = [[...hit.before].slice(-2), [...hit.text], [...hit.after].slice(0, 2)].map((part) => part.map((character) => shown(character)));
    const context = make("span", {}, ...before, make("mark", {}, ...text), ...after);
    return make("li", {}, make("button", { onclick: () => inTurn(() => goTo(hit)) }, context, make("small", {}, hit.folio)));
  });
  byId("hits").replaceChildren(...(items.length ? items : [make("p", {}, say("noHits"))]));
  byId("hits").hidden = !query;
  if (items.length) await goTo(state.hits[0]);
  else announce("selection");
}

byId("search").onsubmit = (event) => {
  event.preventDefault();
  byId("query").blur();
  inTurn(search);
};
byId("runners-up").onchange = () => inTurn(search);
