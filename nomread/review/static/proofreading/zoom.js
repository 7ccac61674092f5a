// Which part of the scan is in view. `state.zoom` holds the factor, and the point at the middle as shares of the upright page.
import { byId } from "../core/dom.js";
import { announce, state } from "../core/state.js";

const [pane, sheet] = [byId("scan"), byId("sheet")];
const GREATEST = 16;
const RIM_PIXELS = 24;

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

// Screen pixels to one of the scan.
export function scale() {
  const [{ width, height }, [across, down]] = [pane.getBoundingClientRect(), state.page.uprightSize];
  return state.zoom.factor * Math.min(width / across, height / down);
}

export function placeSheet() {
  const [{ width, height }, [across, down], size] = [pane.getBoundingClientRect(), state.page.uprightSize, scale()];
  const [x, y] = [width / 2 - state.zoom.x * across * size, height / 2 - state.zoom.y * down * size];
  sheet.setAttribute("transform", `translate(${x} ${y}) scale(${size}) matrix(${state.page.toUpright})`);
}

function changed() {
  if (state.zoom.factor === 1) Object.assign(state.zoom, { x: 0.5, y: 0.5 });
  placeSheet();
  announce("zoom");
}

export function panBy(dx, dy) {
  const [across, down] = state.page.uprightSize.map((side) => side * scale());
  Object.assign(state.zoom, { x: clamp(state.zoom.x - dx / across, 0, 1), y: clamp(state.zoom.y - dy / down, 0, 1) });
  changed();
}

// The point of the scan under the pointer stays there.
export function zoomBy(by, pointer) {
  const { left, top, width, height } = pane.getBoundingClientRect();
  const [dx, dy] = pointer ? [pointer.clientX - left - width / 2, pointer.clientY - top - height / 2] : [0, 0];
  const factor = clamp(state.zoom.factor * by, 1, GREATEST);
  const grown = factor / state.zoom.factor;
  state.zoom.factor = factor;
  panBy(dx * (1 - grown), dy * (1 - grown));
}

export function reveal(node) {
  const [outer, inner] = [pane.getBoundingClientRect(), node.getBoundingClientRect()];
  const shift = (low, high) => Math.max(0, outer[low] + RIM_PIXELS - inner[low]) + Math.min(0, outer[high] - RIM_PIXELS - inner[high]);
  const [dx, dy] = [shift("left", "right"), shift("top", "bottom")];
  if (outer.width && state.zoom.factor > 1 && (dx || dy)) panBy(dx, dy);
}

// In the scan's own pixels.
export function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(DOMMatrix.fromMatrix(sheet.getScreenCTM()).inverse());
  return [x, y].map((value, axis) => Math.round(clamp(value, 0, state.page.size[axis])));
}
