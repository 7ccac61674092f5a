// Making books from files that are dropped or chosen. Each PDF is a book, and so are the pictures of each folder.
import { byId } from "../core/dom.js";
import { explained, report, tell } from "../core/messages.js";
import { refreshFolders } from "../core/pulse.js";
import { ask } from "../core/server.js";
import { announce, state } from "../core/state.js";
import { say } from "../core/words.js";

const NAMES_SHOWN = 5;
// By each book's key, how many of its files have been sent.
export const copying = new Map();

const isPdf = (file) => /\.pdf$/i.test(file.name);
const stem = (file) => file.name.replace(/\.[^.]*$/, "");
const isScan = (file) => state.suffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix));

async function addBook(name, files) {
  const { key: folder } = await ask("folders", { folder: null, name }, "POST");
  const progress = { done: 0, total: files.length };
  copying.set(folder, progress);
  try {
    await refreshFolders();
    for (const file of files) {
      await ask("scans", { folder, name: file.name }, "PUT", file);
      progress.done++;
      announce("folders");
    }
    await ask("read", { folder }, "POST");
  } catch (error) {
    tell(`copying ${folder}`, () => `${say("notCopied", { name, ...progress })} ${explained(error)}`, { fault: true });
  } finally {
    copying.delete(folder);
    announce("folders");
  }
}

// `found` holds [the name of its folder, file] pairs.
async function add(found) {
  const visible = found.filter(([, file]) => !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(file.name));
  const others = visible.filter(([, file]) => !isScan(file)).map(([, file]) => file.name);
  const names = others.slice(0, NAMES_SHOWN).join(", ") + (others.length > NAMES_SHOWN ? "…" : "");
  if (others.length) tell("passed over", () => say("passedOver", { count: others.length, names }));
  const scans = visible.filter(([, file]) => isScan(file));
  for (const members of Map.groupBy(scans, ([folder, file]) => (isPdf(file) ? file : folder)).values()) {
    const [[folder, first]] = members;
    const name = (!isPdf(first) && folder.split("/").at(-1)) || stem(first);
    await addBook(name, members.map(([, file]) => file));
  }
  await refreshFolders();
}

async function filesIn(item, folder = "") {
  if (item.isFile) return [[folder, await new Promise((...ends) => item.file(...ends))]];
  const [reader, found] = [item.createReader(), []];
  // A folder gives its entries a hundred at a time.
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const inner of batch) found.push(...(await filesIn(inner, item.fullPath)));
  }
  return found;
}

for (const input of [byId("files"), byId("directory")]) {
  input.addEventListener("change", () => {
    const found = [...input.files].map((file) => [file.webkitRelativePath.replace(/\/?[^/]*$/, ""), file]);
    input.value = "";
    add(found).catch(report);
  });
}

// A file that is dropped anywhere else must not take the browser away from the page.
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (state.folder) return;
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => (item.webkitGetAsEntry()?.isDirectory ? filesIn(item.webkitGetAsEntry()) : [["", item.getAsFile()]]));
  Promise.all(found).then((groups) => add(groups.flat())).catch(report);
});
addEventListener("beforeunload", (event) => copying.size && event.preventDefault());
