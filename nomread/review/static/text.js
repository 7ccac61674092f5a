// The text beside the scan, in columns, each character with its reading.
import { shown } from "./characters.js";
import { address, byId, make } from "./common.js";
import { middle } from "./edits.js";
import { changes, hasDoubtfulReading, inTurn, isDoubtful, linesOf, select, state, textOf } from "./store.js";
import { say } from "./words.js";

const pane = byId("text");

function cell(glyph, index) {
  const reading = make("small", { className: glyph.reading_guessed ? "guessed" : "" }, glyph.reading);
  reading.classList.toggle("unsure", hasDoubtfulReading(glyph));
  const picture = address("scan", { page: state.name, box: glyph.box, scan: state.page.scan_sha256 });
  const onclick = () => inTurn(() => select(index));
  return make("div", { className: isDoubtful(glyph) ? "glyph doubtful" : "glyph", onclick }, shown(textOf(glyph), picture), reading);
}

function draw() {
  const stacks = [];
  let [index, above] = [0, null];
  for (const [number, { region, line }] of linesOf(state.page).entries()) {
    const body = region.role === "body";
    const className = `line ${line.note ? "note" : ""} ${body ? "" : "margin"}`;
    const label = make("small", {}, body ? number + 1 : say("margin"));
    // A line that carries on down the same column of the page, as in lục bát, does so here too.
    const continues = above && above[0] < middle(line.box, 0) && middle(line.box, 0) < above[2] && middle(line.box, 1) > above[3];
    if (!continues) stacks.push(make("div", { className: "stack" }));
    stacks.at(-1).append(make("div", { className, lang: line.language }, label, ...line.glyphs.map((glyph) => cell(glyph, index++))));
    above = line.box;
  }
  pane.classList.toggle("horizontal", state.page.regions.length > 0 && state.page.regions.every((region) => region.direction !== "vertical" || region.role !== "body"));
  pane.replaceChildren(...stacks);
}

changes.addEventListener("page", draw);
changes.addEventListener("selection", () => {
  pane.querySelector(".selected")?.classList.remove("selected");
  const node = pane.querySelectorAll(".glyph")[state.selected];
  node?.classList.add("selected");
  node?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
