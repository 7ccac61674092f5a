// What the proofreading screen's buttons and keys do.
import { byId } from "../core/dom.js";
import { command, HINT, tell } from "../core/messages.js";
import { asStep } from "../core/place.js";
import { announce, places, select, selected, state } from "../core/state.js";
import { say } from "../core/words.js";
import { removeEdition, showDetails, teach } from "./book.js";
import { choose } from "./editor.js";
import { stepHits } from "./hits.js";
import { act, target } from "./outbox.js";
import { turnPage } from "./pages.js";
import { closePanel, showPanel, stepPanel } from "./panel.js";
import { startDrawing } from "./scan.js";
import { showSimilar } from "./similar.js";
import { isMainText } from "./text.js";
import { stepVariants } from "./variants.js";
import { zoomBy } from "./zoom.js";

const ZOOM_STEP = 1.4;
const RESIZE_STEPS = 25;

const withGlyph = (work) => () => (selected() ? work(selected()) : tell(HINT, () => say("nothingSelected")));
const onGlyph = (kind, more = () => ({})) => withGlyph((place) => act({ kind, glyph: target(place.glyph), ...more(place) }));
const position = () => places().findIndex(({ glyph }) => glyph.id === state.selected);

function seekDoubtful(step) {
  const [all, start] = [places(), position()];
  const found = all.map((_, count) => all.at((start + step * (count + 1)) % all.length)).find(({ glyph }) => glyph.doubtful);
  if (found) select(found.glyph.id);
  else tell(HINT, () => say("noneDoubtful"));
}

// Arrows follow the page as it is shown: along the line, or across to the nearest glyph that way.
export function move(dx, dy) {
  if (!selected()) return select(places()[0]?.glyph.id);
  const { line, glyph } = selected();
  const along = { vertical: dy, horizontal: dx, "right-to-left": -dx }[line.direction];
  if (along) return select((places()[position() + along] ?? { glyph }).glyph.id);
  const upright = new DOMMatrix(state.page.toUpright);
  const centre = ({ box }) => upright.transformPoint({ x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2 });
  const [here, half] = [centre(glyph), Math.min(glyph.box[2] - glyph.box[0], glyph.box[3] - glyph.box[1]) / 2];
  const ahead = (other) => (centre(other).x - here.x) * dx + (centre(other).y - here.y) * dy;
  const distance = (other) => Math.hypot(centre(other).x - here.x, centre(other).y - here.y);
  const others = places().filter((place) => place.line !== line && ahead(place.glyph) > half).map((place) => place.glyph);
  select((others.sort((first, second) => distance(first) - distance(second))[0] ?? glyph).id);
}

export function resize(dx, dy) {
  const grown = ({ glyph: { box } }) => {
    const unit = Math.ceil(Math.max(box[2] - box[0], box[3] - box[1]) / RESIZE_STEPS);
    const [wider, taller] = state.page.toUpright[0] ? [dx, dy] : [dy, dx];
    return { box: box.map((edge, side) => edge + unit * [-wider, -taller, wider, taller][side]) };
  };
  return onGlyph("resize", grown)();
}

export const COMMANDS = {
  undo: () => act({ kind: "undo" }),
  redo: () => act({ kind: "redo" }),
  toggleChecked: () => act({ kind: "check", checked: !state.page.checked }),
  unreadable: withGlyph(() => choose("〓")),
  similar: withGlyph(showSimilar),
  deleteBox: onGlyph("delete"),
  glyphEarlier: onGlyph("moveGlyph", () => ({ step: -1 })),
  glyphLater: onGlyph("moveGlyph", () => ({ step: 1 })),
  splitLine: onGlyph("splitLine"),
  joinLines: onGlyph("joinLines"),
  deleteLine: onGlyph("deleteLine"),
  lineEarlier: onGlyph("moveLine", () => ({ step: -1 })),
  lineLater: onGlyph("moveLine", () => ({ step: 1 })),
  toggleMargin: onGlyph("setKind", ({ line }) => ({ to: isMainText(line) ? "margin" : "text" })),
  toggleNote: onGlyph("setKind", ({ line }) => ({ to: line.kind === "note" ? "text" : "note" })),
  addBox: () => startDrawing("addBox"),
  addLine: () => startDrawing("addLine"),
  turnRight: () => act({ kind: "turn", clockwise: 1 }),
  turnLeft: () => act({ kind: "turn", clockwise: -1 }),
  turnOver: () => act({ kind: "turn", clockwise: 2 }),
  flip: () => act({ kind: "turn", flip: true }),
  showAside: () => showPanel("aside"),
  nextDoubtful: () => seekDoubtful(1),
  previousDoubtful: () => seekDoubtful(-1),
  nextPage: () => turnPage(1),
  previousPage: () => turnPage(-1),
  nextHit: () => stepHits(1),
  previousHit: () => stepHits(-1),
  nextVariant: () => stepVariants(1),
  previousVariant: () => stepVariants(-1),
  showVariants: () => showPanel("variants"),
  nextItem: () => stepPanel(1),
  previousItem: () => stepPanel(-1),
  closePanel,
  zoomIn: () => zoomBy(ZOOM_STEP),
  zoomOut: () => zoomBy(1 / ZOOM_STEP),
  zoomFit: () => zoomBy(0),
  details: showDetails,
  teach,
  removeEdition,
  toggleView: () =>
    asStep(() => {
      state.view = state.view === "read" ? "proof" : "read";
      announce("view");
    }),
};

byId("kind").addEventListener("change", ({ target: choice }) => {
  const to = choice.value;
  choice.blur();
  command(onGlyph("setKind", () => ({ to })));
});
