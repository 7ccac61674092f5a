// The start screen's list of books.
import { button, byId, confirmed, make } from "../core/dom.js";
import { jobRows } from "../core/jobs.js";
import { HINT, inTurn, tell } from "../core/messages.js";
import { hashOf } from "../core/place.js";
import { refreshFolders } from "../core/pulse.js";
import { address, ask } from "../core/server.js";
import { on, state } from "../core/state.js";
import { say, translated } from "../core/words.js";
import { copying } from "./adding.js";

async function remove({ key, title }) {
  if (!(await confirmed(say("removeQuestion", { title }), say("remove")))) return;
  await inTurn(async () => {
    const { place } = await ask("folders", { folder: key }, "DELETE");
    tell(HINT, () => say("removed", { title, place }));
    await refreshFolders();
  });
}

function progressOf(book) {
  const files = copying.get(book.key);
  if (!files) return jobRows(book);
  return [make("div", { className: "job" }, make("span", {}, say("copying", files)), make("progress", { value: files.done, max: files.total }))];
}

// A cover is kept from one drawing to the next, or it would flicker while its book is read.
const covers = new Map();
function coverOf({ key, cover }) {
  if (!cover) return make("div", { className: "cover" });
  const source = address("scan", { folder: key, page: cover, small: 1 });
  if (!covers.has(source)) covers.set(source, make("img", { className: "cover", alt: "", loading: "lazy", src: source }));
  return covers.get(source);
}

function card(book) {
  const about = book.fault ? translated(book.fault) : say("pagesChecked", { done: book.checked, total: book.pages });
  const open = make("a", { className: "button primary", href: hashOf("", { folder: book.key }) }, say("open"));
  return make(
    "li",
    {},
    coverOf(book),
    make("div", {}, make("h2", {}, book.title), make("p", {}, about)),
    make("div", { className: "row" }, button(say("remove"), () => remove(book)), open),
    make("div", { className: "progress" }, ...progressOf(book)),
  );
}

on("folders language", () => state.folder || byId("books").replaceChildren(...state.folders.map(card)));
