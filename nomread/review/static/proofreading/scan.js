// The scan with its boxes: selecting, panning, drawing and resizing.
import { byId, shape } from "../core/dom.js";
import { command, end, explained, tell } from "../core/messages.js";
import { address, ask } from "../core/server.js";
import { on, places, select, selected, state } from "../core/state.js";
import { setWaiting } from "../core/waiting.js";
import { say } from "../core/words.js";
import { act, target } from "./outbox.js";
import { panBy, placeSheet, pointOf, reveal, scale, zoomBy } from "./zoom.js";

const [pane, boxes, marks, picture] = ["scan", "boxes", "marks", "picture"].map(byId);
const DRAG_PIXELS = 4;
const HANDLE_PIXELS = 4;
const WHEEL_PIXELS = 300;
// The action that the next drag draws a box for.
let drawing = null;

const frame = ([left, top, right, bottom], kind) => shape("rect", { x: left, y: top, width: right - left, height: bottom - top, class: kind });

function drawPage() {
  const { name, scan, size } = state.page;
  const source = address("scan", { page: name, scan });
  if (picture.getAttribute("href") !== source) {
    end("scan");
    picture.setAttribute("visibility", "hidden"); // the last page's picture must not stand under this one's boxes
    picture.setAttribute("href", source);
    setWaiting(picture, true);
  }
  picture.setAttribute("width", size[0]);
  picture.setAttribute("height", size[1]);
  const frames = places().map(({ glyph }) => Object.assign(frame(glyph.box, glyph.doubtful ? "doubtful" : ""), { glyph }));
  boxes.replaceChildren(...frames);
  placeSheet();
}

function handles({ box }) {
  return [[0, 1], [2, 1], [2, 3], [0, 3]].map(([x, y]) => {
    const handle = shape("circle", { cx: box[x], cy: box[y], r: HANDLE_PIXELS / (scale() || 1) });
    return Object.assign(handle, { fixedCorner: [box[2 - x], box[4 - y]] });
  });
}

function drawMarks() {
  const spans = state.search.hits.flatMap((hit) => hit.spans).filter(([page]) => page === state.page.name);
  const aside = state.panel === "aside" ? state.page.aside : [];
  const glyph = selected()?.glyph;
  marks.replaceChildren(
    ...spans.map(([, box]) => frame(box, "hit")),
    ...aside.map(({ box }) => frame(box, "aside")),
    ...(glyph ? [frame(glyph.box, "selected"), ...handles(glyph)] : []),
  );
}

export function startDrawing(kind) {
  drawing = kind === drawing ? null : kind;
  pane.classList.toggle("drawing", Boolean(drawing));
  for (const id of ["addBox", "addLine"]) byId(id).ariaPressed = String(id === drawing);
}

function track(event, moved, released) {
  const ending = new AbortController();
  const { signal } = ending;
  pane.setPointerCapture(event.pointerId);
  pane.addEventListener("pointermove", moved, { signal });
  pane.addEventListener("pointerup", released, { signal });
  pane.addEventListener("lostpointercapture", () => ending.abort(), { signal });
}

// Stretches a box from a fixed corner to the pointer.
function stretch(event, [x0, y0], action) {
  const page = state.page;
  const boxTo = ([x, y]) => [Math.min(x, x0), Math.min(y, y0), Math.max(x, x0), Math.max(y, y0)];
  let outline = marks.appendChild(frame(boxTo(pointOf(event)), "selected"));
  const moved = (now) => outline.replaceWith((outline = frame(boxTo(pointOf(now)), "selected")));
  track(event, moved, (now) => {
    const box = boxTo(pointOf(now));
    outline.remove();
    if (Math.hypot(now.clientX - event.clientX, now.clientY - event.clientY) < DRAG_PIXELS) return;
    startDrawing(null);
    command(() => act({ ...action, box }, page));
  });
}

function panOrSelect(event) {
  const glyph = event.target.glyph;
  let [last, dragged] = [event, false];
  function moved(now) {
    dragged ||= Math.hypot(now.clientX - event.clientX, now.clientY - event.clientY) >= DRAG_PIXELS;
    if (!dragged) return;
    panBy(now.clientX - last.clientX, now.clientY - last.clientY);
    last = now;
  }
  track(event, moved, () => dragged || !glyph || command(() => select(glyph.id)));
}

pane.addEventListener("pointerdown", (event) => {
  if (event.button || !state.page) return;
  if (drawing) stretch(event, pointOf(event), { kind: drawing });
  else if (event.target.fixedCorner) stretch(event, event.target.fixedCorner, { kind: "resize", glyph: target(selected().glyph) });
  else panOrSelect(event);
});

function onWheel(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  if (state.page) zoomBy(Math.exp(-pixels / WHEEL_PIXELS), event);
}
pane.addEventListener("wheel", onWheel, { passive: false });

for (const outcome of ["load", "error"]) picture.addEventListener(outcome, () => setWaiting(picture, false));
picture.addEventListener("load", () => picture.removeAttribute("visibility"));
picture.addEventListener("error", async () => {
  const page = state.page;
  const error = await ask("scan", { page: page.name }).catch((caught) => caught);
  if (error.code === "failed" && page.name === state.page?.name) tell("scan", () => `${say("noScan")} ${explained(error)}`);
});

let revealed = null;
on("page", () => (state.page ? drawPage() : end("scan")));
on("connection", () => picture.hasAttribute("visibility") && state.page && (picture.removeAttribute("href"), drawPage()));
on("selection zoom panel", () => state.page && drawMarks());
on("selection", () => {
  const node = marks.querySelector(".selected");
  if (node && state.selected !== revealed) reveal(node);
  revealed = state.selected;
});
// For a view that comes from the address, which must stay as it is.
export const keepView = (glyph) => (revealed = glyph);
new ResizeObserver(() => state.page && (placeSheet(), drawMarks())).observe(byId("scan-pane"));
