// The text beside the scan, in columns, each character with its reading.
import { pictureOf, shown } from "../core/characters.js";
import { button, byId, make } from "../core/dom.js";
import { command } from "../core/messages.js";
import { announce, on, select, selected, state } from "../core/state.js";
import { say, translated } from "../core/words.js";

const pane = byId("text");
export const isMainText = (line) => ["text", "note"].includes(line.kind);

function cell(glyph, differs) {
  const kinds = ["glyph", glyph.doubtful && "doubtful", glyph.confirmed && "confirmed", differs && "variant"];
  const properties = { className: kinds.filter(Boolean).join(" "), onclick: () => command(() => select(glyph.id)), glyph };
  const reading = make("small", { className: glyph.guessed ? "guessed" : "" }, glyph.reading);
  return make("div", properties, shown(glyph.text, pictureOf(state.page, glyph.box)), reading);
}

function drawText() {
  const { lines, variants } = state.page;
  const differing = new Set(variants.flatMap((variant) => variant.glyphs));
  const stacks = [];
  for (const [number, line] of lines.entries()) {
    // A line that carries on down the same column of the page, as in lục bát, does so here too.
    const above = lines[number - 1];
    const continues = line.column && line.column === above?.column && line.side === above.side;
    const label = [line.column && !continues && line.column, line.kind !== "text" && say(line.kind).toLowerCase()].filter(Boolean).join(" ");
    const cells = line.glyphs.map((glyph) => cell(glyph, differing.has(glyph.id)));
    if (!continues) stacks.push(make("div", { className: "stack" }));
    stacks.at(-1).append(make("div", { className: `line ${line.kind}`, lang: line.language }, label && make("small", {}, label), ...cells));
  }
  pane.classList.toggle("horizontal", lines.filter(isMainText).every((line) => line.direction !== "vertical"));
  pane.replaceChildren(...(stacks.length ? stacks : [make("p", {}, say("noText"))]));
}

function showAside() {
  state.panel = "aside";
  announce("panel");
}

function drawWarnings() {
  const { warnings, remarks, fault } = state.page;
  const row = (text) => make("li", {}, "⚠ ", translated(text), text.startsWith("set aside") && button(say("show"), showAside));
  byId("warnings").replaceChildren(...[fault, ...remarks, ...warnings].filter(Boolean).map(row));
}

function markSelected() {
  pane.querySelector(".selected")?.classList.remove("selected");
  const node = [...pane.querySelectorAll(".glyph")].find(({ glyph }) => glyph.id === state.selected);
  node?.classList.add("selected");
  node?.scrollIntoView({ block: "nearest", inline: "nearest" });
  Object.assign(byId("kind"), { value: selected()?.line.kind ?? "text", disabled: !node });
}

on("page language", () => {
  if (!state.page) return;
  drawText();
  drawWarnings();
  markSelected();
  byId("checked").ariaPressed = String(state.page.checked);
});
on("selection", markSelected);
