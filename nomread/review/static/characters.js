// Showing a character, or else its picture on the scan, or its components and reading.
import { ask, make } from "./common.js";

const canvas = new OffscreenCanvas(40, 40).getContext("2d", { willReadFrequently: true });
const fonts = getComputedStyle(document.documentElement).getPropertyValue("--nom");
const known = new Map();

function pixels(character) {
  canvas.clearRect(0, 0, 40, 40);
  canvas.font = `30px ${fonts}`;
  canvas.fillText(character, 2, 32);
  return canvas.getImageData(0, 0, 40, 40).data.join();
}

// A missing character is drawn as nothing, or as the same box as a code that no font has.
function drawable(character) {
  if (!known.has(character)) {
    const base = character.codePointAt(0);
    const missing = [" ", "\u{10FFFD}", "\u{3FFFD}", "\uFFFF"].map(pixels);
    const drawn = pixels(String.fromCodePoint(base));
    // Firefox writes the code inside the box, but that box is not a full em wide.
    const narrow = base > 0x3400 && Math.abs(canvas.measureText(String.fromCodePoint(base)).width - 30) > 1.5;
    known.set(character, !missing.includes(drawn) && !narrow);
  }
  return known.get(character);
}

const descriptions = new Map();

export function shown(character, picture) {
  if (drawable(character)) return make("span", { className: "nom" }, character);
  const code = `U+${character.codePointAt(0).toString(16).toUpperCase()}`;
  if (picture) return make("span", { className: "nom" }, make("img", { className: "pictured", src: picture, alt: character, title: code }));
  const node = make("span", { className: "undrawn", title: code }, code);
  if (!descriptions.has(character)) descriptions.set(character, ask("describe", { character }));
  descriptions.get(character).then(({ components, readings }) => {
    node.textContent = [components.filter(drawable).join("+") || code, readings[0] ?? ""].join(" ");
  });
  return make("span", { className: "nom" }, node);
}

export async function useFont(family, path) {
  document.fonts.add(await new FontFace(family, `url(${path})`).load());
}
