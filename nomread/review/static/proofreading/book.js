// What is done to the whole book: its title and folios, teaching, an edition, and downloads.
import { byId, confirmed, make } from "../core/dom.js";
import { changeJobs, isActive, jobRows } from "../core/jobs.js";
import { command, explained, HINT, inTurn, tell } from "../core/messages.js";
import { address, ask } from "../core/server.js";
import { entry, on, state } from "../core/state.js";
import { say } from "../core/words.js";
import { loadListing } from "./loading.js";
import { showPanel } from "./panel.js";

const [dialog, form] = [byId("details"), byId("details-form")];
const book = () => entry()?.book;
const openFolder = () => state.folders.find(({ key }) => key === state.folder);

export function showDetails() {
  const { title, reversed } = state.listing.books[book()];
  form.reset();
  [form.elements.title.value, form.elements.reversed.checked, form.elements.folio.placeholder] = [title, reversed, entry().folios[0]];
  byId("details-error").textContent = "";
  dialog.showModal();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { title, folio, reversed, clearStarts } = form.elements;
  const details = { title: title.value, folio: folio.value.trim(), reversed: reversed.checked, clear_starts: clearStarts.checked };
  try {
    await ask("details", { book: book() }, "PUT", { ...details, page: state.page.name });
    await loadListing();
    dialog.close();
  } catch (error) {
    byId("details-error").textContent = explained(error);
  }
});
byId("details-close").addEventListener("click", () => dialog.close());

export async function teach() {
  await loadListing();
  const count = state.listing.pages.filter((page) => page.book === book() && (page.checked || page.collated)).length;
  if (!count) return tell(HINT, () => say("nothingToTeach"));
  const chosen = book();
  confirmed(say("teachQuestion", { count }), say("teachYes")).then((yes) => yes && inTurn(() => changeJobs("teach", { book: chosen }, "POST")));
}

export const removeEdition = () => changeJobs("edition", { book: book() }, "DELETE");

byId("edition").addEventListener("change", ({ target: input }) => {
  const [file] = input.files;
  input.value = "";
  if (file) command(() => changeJobs("edition", { book: book(), name: file.name }, "PUT", file));
});

// Only the tab that asked for a file saves it.
let wanted = null;
byId("formats").addEventListener("click", ({ target: { value: format } }) => {
  if (!format || !book()) return;
  command(async () => {
    wanted = (await ask("download", { book: book(), format }, "POST")).id;
    await changeJobs("folders");
  });
});

const running = new Set();
function onEnding(job) {
  if (job.kind === "collate" && job.state === "done") showPanel("variants");
}

function drawJobs() {
  const folder = openFolder();
  byId("jobs").replaceChildren(...(folder ? jobRows(folder) : []));
  for (const job of folder?.jobs ?? []) {
    if (isActive(job)) running.add(job.id);
    else if (running.delete(job.id)) onEnding(job);
    if (job.id === wanted && job.state === "done") {
      wanted = null;
      make("a", { href: address("download"), download: "" }).click();
      if (!job.problemCount) inTurn(() => changeJobs("job", { job: job.id }, "DELETE"));
    }
  }
}

function drawTitle() {
  const title = state.folder ? (state.listing.books[book()]?.title ?? openFolder()?.title ?? "") : "";
  byId("title").textContent = byId("title").title = title || "nomread";
  document.title = [state.folder && entry()?.folios.join("–"), title, "nomread"].filter(Boolean).join(" · ");
  byId("desk").classList.toggle("empty", !state.page);
}

on("folders language", drawJobs);
on("folders listing page", drawTitle);
