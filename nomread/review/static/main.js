// Starting up, and going to the place that the address names.
import "./proofreading/reading.js";
import "./shelf/shelf.js";
import { useFont } from "./core/characters.js";
import { byId, confirmed, make } from "./core/dom.js";
import { isActive } from "./core/jobs.js";
import { command, inTurn, report } from "./core/messages.js";
import { following, noticeChange, remember, rememberSoon } from "./core/place.js";
import { refreshFolders, startPulse } from "./core/pulse.js";
import { ask, greetOtherTabs } from "./core/server.js";
import { announce, on, state } from "./core/state.js";
import { waitingFor } from "./core/waiting.js";
import { say, switchLanguage, translate } from "./core/words.js";
import { COMMANDS } from "./proofreading/commands.js";
import { search } from "./proofreading/hits.js";
import { showHelp } from "./proofreading/keys.js";
import { catchUp, loadListing, open, openFirst } from "./proofreading/loading.js";
import { hasWaiting, sendWaiting } from "./proofreading/outbox.js";
import { keepView } from "./proofreading/scan.js";

async function enter(folder) {
  Object.assign(state, { folder, page: null, selected: null, panel: null, listing: { revision: null, books: {}, pages: [] } });
  state.search = { query: "", loose: false, hits: [], current: -1 };
  byId("query").value = "";
  document.body.classList.toggle("book-open", Boolean(folder));
  byId("shelf").hidden = Boolean(folder);
  byId("desk").hidden = !folder;
  byId("quit").hidden = Boolean(folder) && !state.only;
  for (const kind of ["page", "listing", "panel", "folders"]) announce(kind);
  await Promise.all([refreshFolders(), folder && loadListing()]);
}

async function goToPlace({ folder, page, glyph, zoom, query = "", loose, hit, view }) {
  const wanted = state.only ?? folder ?? null;
  if (wanted !== state.folder || !wanted) await enter(wanted);
  if (!wanted) return;
  Object.assign(state, { zoom, view: view === "read" ? "read" : "proof" });
  keepView(glyph);
  if (page) await open(page, glyph).catch(report);
  if (!state.page) await openFirst();
  if (query !== state.search.query || (query && Boolean(loose) !== state.search.loose)) await search(query, Boolean(loose));
  state.search.current = Math.min(Number(hit) || 0, state.search.hits.length) - 1;
  announce("panel");
}

let stopped = false;
async function quit() {
  const busy = state.folders.some((folder) => folder.jobs.some(isActive));
  if (!(await confirmed(say(busy ? "quitWhileBusy" : "quitQuestion"), say("quit")))) return;
  await inTurn(async () => {
    await sendWaiting();
    await ask("quit", {}, "POST");
    stopped = true;
    document.body.replaceChildren(make("main", { id: "shelf" }, make("h2", {}, say("stopped"))));
  });
}

// These need no open page, and those that open a file chooser must run within the click.
const AT_ONCE = {
  chooseFiles: () => byId("files").click(),
  chooseFolder: () => byId("directory").click(),
  chooseEdition: () => state.page && byId("edition").click(),
  switchLanguage,
  help: showHelp,
  quit,
};

addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.firstElementChild === event.target;
  const pressed = event.target.closest("button");
  // Enter or the space bar must not press it again, but one that was reached by Tab keeps the focus.
  if (event.detail && !pressed?.closest("dialog")) pressed?.blur();
  const name = pressed?.dataset.command;
  if (AT_ONCE[name]) AT_ONCE[name]();
  else if (name) command(() => state.page && COMMANDS[name]());
});
// A browser delivers input ahead of `hashchange`, and input that comes after the change is meant for the new page.
for (const kind of ["hashchange", "keydown", "click", "paste"]) {
  addEventListener(kind, () => noticeChange() && command(() => following(goToPlace)), { capture: true });
}
on("selection zoom", rememberSoon);
addEventListener("beforeunload", remember);

async function beat() {
  if (stopped) return;
  if (hasWaiting()) await inTurn(sendWaiting);
  await refreshFolders();
  if (state.folder) await catchUp();
}

translate();
inTurn(async () => {
  const { only, font, suffixes } = await ask("about");
  Object.assign(state, { only, suffixes });
  byId("home").hidden = Boolean(only);
  greetOtherTabs();
  await waitingFor(Promise.all([useFont("Shipped font", "shipped-font"), font && useFont("Own font", "font")])).catch(report);
  await sendWaiting();
  await following(goToPlace);
}).then(() => startPulse(beat));
