// Showing a character, or where no font has it, its picture on the scan or its components and reading.
import { make } from "./dom.js";
import { address, ask } from "./server.js";

const canvas = new OffscreenCanvas(40, 40).getContext("2d", { willReadFrequently: true });
const fonts = getComputedStyle(document.documentElement).getPropertyValue("--nom");
const known = new Map();

function pixels(character) {
  canvas.clearRect(0, 0, 40, 40);
  canvas.font = `30px ${fonts}`;
  canvas.fillText(character, 2, 32);
  return new Uint32Array(canvas.getImageData(0, 0, 40, 40).data.buffer).reduce((hash, pixel) => (Math.imul(hash, 31) + (pixel >>> 24)) | 0);
}

// A missing character is drawn as nothing, or as the same box as a code that no font has.
let missing;
function drawable(character) {
  if (!known.has(character)) {
    missing ??= [" ", "\u{10FFFD}", "\u{3FFFD}", "\uFFFF"].map(pixels);
    const base = String.fromCodePoint(character.codePointAt(0));
    const drawn = !missing.includes(pixels(base));
    // Firefox writes the code inside the box, but that box is not a full em wide.
    known.set(character, drawn && (base < "\u3400" || Math.abs(canvas.measureText(base).width - 30) <= 1.5));
  }
  return known.get(character);
}

const descriptions = new Map();

function described(character, code) {
  const node = make("span", { className: "undrawn", title: code }, code);
  if (!descriptions.has(character)) descriptions.set(character, ask("describe", { character }).catch(() => null));
  descriptions.get(character).then((found) => {
    if (found) node.textContent = [found.components.filter(drawable).join("+") || code, found.readings[0] ?? ""].join(" ");
  });
  return node;
}

export const pictureOf = (page, box) => address("scan", { page: page.name, scan: page.scan, way: page.toUpright?.join(), box: box.join() });

export function shown(character, picture) {
  if (drawable(character)) return make("span", { className: "nom" }, character);
  const code = `U+${character.codePointAt(0).toString(16).toUpperCase()}`;
  const image = picture && make("img", { className: "pictured", src: picture, alt: character, title: code });
  return make("span", { className: "nom" }, image || described(character, code));
}

export const shownAll = (text) => (text.match(/\P{M}\p{M}*/gu) ?? []).map((character) => shown(character));

export async function useFont(family, path) {
  document.fonts.add(await new FontFace(family, `url(${path})`).load());
}
