// The list of pages: its order, its filter, and jumping to one.
import { byId, make, markCurrent } from "../core/dom.js";
import { command, HINT, tell } from "../core/messages.js";
import { address } from "../core/server.js";
import { on, state } from "../core/state.js";
import { say } from "../core/words.js";
import { goTo } from "./loading.js";

const [list, filter, order] = ["pages", "filter", "order"].map(byId);
const MEASURES = {
  all: () => 1,
  book: () => 0,
  doubtful: (page) => page.doubtful,
  warnings: (page) => page.warnings,
  corrected: (page) => Number(page.corrected),
  unchecked: (page) => Number(!page.checked),
};
// Sorted when the user asks and when pages come or go, but not after each edit, or the open page would keep moving.
let arranged = [];
const rows = new Map();

function row(page) {
  const count = (className, text, title) => make("small", { className, title: say(title) }, text);
  const parts = [
    make("b", {}, page.folios.join("–")),
    make("small", { className: "name" }, make("bdi", {}, page.name)),
    page.warnings && count("doubts", "⚠", "withWarnings"),
    page.corrected && count("", "✎", "corrected"),
    page.checked ? count("done", "✓", "checked") : page.doubtful && count("doubts", page.doubtful, "withDoubts"),
  ];
  return make("li", {}, make("button", { title: page.name, onclick: () => command(() => goTo(page.name)) }, ...parts.filter(Boolean)));
}

const markOpen = () => markCurrent(list, rows.get(state.page?.name)?.node.firstChild);

// Only the rows that have changed are made again.
function drawRows() {
  for (const page of state.listing.pages) {
    const [old, looks] = [rows.get(page.name), JSON.stringify(page)];
    if (old?.looks === looks) continue;
    rows.set(page.name, { looks, node: row(page) });
    old?.node.replaceWith(rows.get(page.name).node);
    if (page.name === state.page?.name) rows.get(page.name).node.firstChild.setAttribute("aria-current", "true");
  }
  const [done, total] = [state.listing.pages.filter((page) => page.checked).length, state.listing.pages.length];
  Object.assign(byId("progress"), { value: done, max: total });
  byId("progress-text").textContent = say("pagesChecked", { done, total });
}

function arrange() {
  const { pages, books } = state.listing;
  const measure = MEASURES[order.value];
  arranged = pages.filter(MEASURES[filter.value]).sort((first, second) => measure(second) - measure(first));
  const headed = order.value === "book" && Object.keys(books).length > 1;
  const heading = (text) => make("li", { className: "heading" }, text);
  const nodes = arranged.flatMap(({ name, book }, index) => [
    ...(headed && book !== arranged[index - 1]?.book ? [heading(books[book].title)] : []),
    rows.get(name).node,
  ]);
  list.replaceChildren(...(nodes.length ? nodes : [heading(say("noPages"))]));
}

// The next page of the list. From one that the list leaves out, the nearest that it has.
function neighbour(step) {
  const place = arranged.findIndex(({ name }) => name === state.page?.name);
  if (place >= 0) return arranged[place + step];
  const pages = step > 0 ? state.listing.pages : state.listing.pages.toReversed();
  const listed = new Set(arranged.map(({ name }) => name));
  return pages.slice(pages.findIndex(({ name }) => name === state.page?.name)).find(({ name }) => listed.has(name));
}

export async function turnPage(step) {
  const page = neighbour(step);
  if (page) await goTo(page.name);
}

// A folio such as 12a; a page's name; its number in the book; or part of its name.
function named(text) {
  const book = state.listing.pages.find(({ name }) => name === state.page?.name)?.book;
  const inBook = state.listing.pages.filter((page) => page.book === book);
  const pages = [...inBook, ...state.listing.pages];
  return (
    pages.find((page) => page.folios.includes(text)) ??
    pages.find((page) => page.name.toLowerCase() === text) ??
    (/^[1-9]\d*$/.test(text) ? inBook[text - 1] : pages.find((page) => page.name.toLowerCase().includes(text)))
  );
}

byId("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = byId("wanted").value.trim().toLowerCase();
  const page = text && named(text);
  if (!page) return command(() => text && tell(HINT, () => say("noSuchFolio", { text })));
  byId("wanted").value = "";
  byId("wanted").blur();
  command(() => goTo(page.name));
});

for (const choice of [filter, order]) {
  choice.value = sessionStorage.getItem(choice.id) ?? choice.value;
  choice.addEventListener("change", () => {
    sessionStorage.setItem(choice.id, choice.value);
    choice.blur();
    arrange();
    markOpen();
  });
}

let members = null;
on("listing", () => {
  drawRows();
  const { pages, books } = state.listing;
  const now = JSON.stringify([state.folder, books, pages.filter(MEASURES[filter.value]).map(({ name }) => name)]);
  if (now !== members) arrange();
  members = now;
});
on("language", () => {
  rows.clear();
  drawRows();
  arrange();
  markOpen();
});

let marked = null;
on("page", () => {
  if (state.page?.name === marked) return;
  marked = state.page?.name;
  markOpen();
  const next = neighbour(1);
  if (next) new Image().src = address("scan", { page: next.name, scan: next.scan });
});
