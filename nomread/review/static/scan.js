// The zoomable scan with its boxes.
import { address, byId, notify } from "./common.js";
import { changes, inTurn, isDoubtful, placesOf, select, selected, state } from "./store.js";
import { setBox } from "./edits.js";

const [pane, sheet, boxes, picture] = ["scan", "sheet", "boxes", "picture"].map(byId);
let zoom = 1;
let onDrawn = null;

function shape(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

const frame = ([left, top, right, bottom], kind) => shape("rect", { x: left, y: top, width: right - left, height: bottom - top, class: kind });
const scale = () => zoom * Math.min(pane.offsetWidth / state.page.width, pane.offsetHeight / state.page.height) * 0.99;

function draw() {
  const { width, height } = state.page;
  sheet.setAttribute("viewBox", `0 0 ${width} ${height}`);
  Object.assign(sheet.style, { width: `${width * scale()}px`, height: `${height * scale()}px` });
  const source = address("scan", { page: state.name, scan: state.page.scan_sha256 });
  if (picture.getAttribute("href") !== source) picture.setAttribute("href", source);
  picture.setAttribute("width", width);
  picture.setAttribute("height", height);
  const frames = placesOf(state.page).map(({ glyph }, index) => {
    const node = frame(glyph.box, index === state.selected ? "selected" : isDoubtful(glyph) ? "doubtful" : "");
    node.onclick = () => onDrawn || inTurn(() => select(index));
    return node;
  });
  const hits = state.hits.flatMap((hit) => hit.spans).filter((span) => span.page === state.name);
  boxes.replaceChildren(...frames, ...hits.map((span) => frame(span.box, "hit")));
  const box = selected()?.glyph.box;
  for (const [x, y] of box ? [[0, 1], [2, 1], [2, 3], [0, 3]] : []) {
    const handle = shape("circle", { cx: box[x], cy: box[y], r: 4.5 / scale() });
    handle.onpointerdown = (event) => drag(event, [box[2 - x], box[4 - y]], setBox);
    boxes.append(handle);
  }
  frames[state.selected]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function pointOf(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(sheet.getScreenCTM().inverse());
  return [Math.min(Math.max(x, 0), state.page.width), Math.min(Math.max(y, 0), state.page.height)].map(Math.round);
}

// Stretch a box from a fixed corner to the pointer, and hand it to `finish`.
function drag(event, [x0, y0], finish) {
  event.stopPropagation();
  sheet.setPointerCapture(event.pointerId);
  const boxTo = ([x, y]) => [Math.min(x, x0), Math.min(y, y0), Math.max(x, x0), Math.max(y, y0)];
  let outline = boxes.appendChild(frame(boxTo(pointOf(event)), "selected"));
  sheet.onpointermove = (moved) => outline.replaceWith((outline = frame(boxTo(pointOf(moved)), "selected")));
  sheet.onpointerup = (released) => {
    sheet.onpointermove = sheet.onpointerup = null;
    outline.remove();
    awaitBox(null);
    const box = boxTo(pointOf(released));
    if (box[2] - box[0] > 2 && box[3] - box[1] > 2) inTurn(() => finish(box));
  };
}

export function awaitBox(finish) {
  onDrawn = finish;
  sheet.classList.toggle("drawing", Boolean(finish));
}

export function zoomBy(factor) {
  zoom = Math.min(Math.max(zoom * factor, 1), 16);
  draw();
}

sheet.onpointerdown = (event) => onDrawn && drag(event, pointOf(event), onDrawn);
picture.onerror = async () => notify((await (await fetch(picture.getAttribute("href"))).json()).error);
pane.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomBy(Math.exp(-event.deltaY / 300));
}, { passive: false });
changes.addEventListener("selection", draw);
window.addEventListener("resize", () => state.page && draw());
