// The plain reading view: the text from the open page on, in both scripts.
import { pictureOf, shown, shownAll } from "../core/characters.js";
import { button, byId, make } from "../core/dom.js";
import { report } from "../core/messages.js";
import { hashOf } from "../core/place.js";
import { ask } from "../core/server.js";
import { on, state } from "../core/state.js";
import { say } from "../core/words.js";

const pane = byId("reading-view");

function block(name, { verse, items }) {
  const [marks, characters, spoken, notes] = [make("div"), make("div"), make("div", { className: "spoken" }), []];
  for (const item of items) {
    if (item.folio) {
      const link = make("a", { href: hashOf(name, {}), title: say("proofreadHere") }, `[${item.folio}] `);
      (characters.firstChild ? spoken : marks).append(link);
    } else if (item.note) {
      notes.push(make("div", { className: "aside" }, `${say(item.note.toLowerCase())}: `, ...shownAll(item.text), ` ${item.reading}`));
    } else {
      characters.append(shown(item.text, pictureOf({ name }, item.box)));
      spoken.append(item.reading);
    }
  }
  return make("div", { className: verse ? "block verse" : "block" }, marks, characters, spoken, ...notes);
}

const nearEnd = new IntersectionObserver((entries) => entries.find((own) => own.isIntersecting)?.target.click(), { root: pane, rootMargin: "600px" });

let shownFrom = null;
async function append(page, from) {
  const { pages, next } = await ask("text", { page });
  if (from !== shownFrom) return;
  pane.append(...pages.flatMap(({ name, blocks }) => blocks.map((own) => block(name, own))));
  if (!next) return;
  const more = button(say("morePages"), () => {
    more.remove();
    append(next, from).catch(report);
  });
  nearEnd.observe(pane.appendChild(more));
}

function draw() {
  const isReading = state.view === "read" && Boolean(state.page);
  pane.hidden = !isReading;
  byId("desk").classList.toggle("reading", isReading);
  byId("view").ariaPressed = String(isReading);
  shownFrom = isReading ? {} : null;
  nearEnd.disconnect();
  pane.replaceChildren();
  if (isReading) append(state.page.name, shownFrom).catch(report);
}

on("view page language", draw);
