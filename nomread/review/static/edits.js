// The changes that a proofreader can make.
import { edit, linesOf, placesOf } from "./store.js";

export const middle = (box, axis) => (box[axis] + box[axis + 2]) / 2;

function readAs(glyph, reading) {
  Object.assign(glyph, { reading, reading_guessed: false, reading_confidence: reading ? 1 : null, reading_runners_up: [] });
}

export const setCharacter = (text, reading = "") =>
  edit(({ glyph }) => {
    const same = glyph.candidates[0]?.[0] === text;
    // The others stay on offer, but no longer as runners-up that a search would match.
    glyph.candidates = [[text, 1], ...glyph.candidates.filter(([other]) => other !== text).map(([other]) => [other, 0])];
    // Picking the character that is already there confirms its reading too.
    readAs(glyph, reading || (same ? glyph.reading : ""));
  });

export const setReading = (reading) => edit(({ glyph }) => readAs(glyph, reading));

export const setBox = (box) => edit(({ glyph }) => void (glyph.box = box));

export const deleteBox = () => edit(({ line, glyph }) => void line.glyphs.splice(line.glyphs.indexOf(glyph), 1));

export const toggleChecked = () => edit((_, page) => void (page.checked = !page.checked));

// The box joins the nearest line that runs through it, or else starts a new one.
export const addBox = (box, candidates) =>
  edit((_, page) => {
    const glyph = { box, candidates, reading: "" };
    const turns = Math.round(page.rotation / 90) & 3;
    const distance = (other) => Math.hypot(middle(other, 0) - middle(box, 0), middle(other, 1) - middle(box, 1));
    const axisOf = (region) => Number(region.direction === "vertical") ^ (turns & 1);
    const near = placesOf(page)
      .filter(({ region, glyph: other }) => {
        const across = 1 - axisOf(region);
        return other.box[across] < middle(box, across) && middle(box, across) < other.box[across + 2];
      })
      .sort((a, b) => distance(a.glyph.box) - distance(b.glyph.box))[0];
    if (near) {
      const axis = axisOf(near.region);
      const leftwards = (near.region.direction === "right-to-left") !== page.mirrored;
      const backwards = near.region.direction === "vertical" ? turns > 1 : (turns === 1 || turns === 2) !== leftwards;
      const after = middle(box, axis) > middle(near.glyph.box, axis) !== backwards;
      near.line.glyphs.splice(near.line.glyphs.indexOf(near.glyph) + Number(after), 0, glyph);
    } else {
      const body = linesOf(page).filter(({ region }) => region.role === "body");
      const next = body.find(({ line }) => middle(line.box, 0) < middle(box, 0));
      const region = (next ?? body.at(-1))?.region;
      if (region) region.lines.splice(next ? region.lines.indexOf(next.line) : region.lines.length, 0, { box, glyphs: [glyph] });
      else page.regions.unshift({ box, lines: [{ box, glyphs: [glyph] }] });
    }
    return glyph;
  });

export const moveColumn = (step) =>
  edit(({ region, line, glyph }, page) => {
    const lines = linesOf(page).filter((place) => place.region.role === region.role);
    const other = lines[lines.findIndex((place) => place.line === line) + step];
    if (other) {
      region.lines.splice(region.lines.indexOf(line), 1);
      other.region.lines.splice(other.region.lines.indexOf(other.line) + Number(step > 0), 0, line);
    }
    return glyph;
  });

export const toggleMargin = () =>
  edit(({ region, line, glyph }, page) => {
    region.lines.splice(region.lines.indexOf(line), 1);
    const role = region.role === "body" ? "fold" : "body";
    const end = page.regions.findLastIndex((other) => other.role === "body") + 1;
    page.regions.splice(end, 0, { box: line.box, role, direction: region.direction, lines: [line] });
    return glyph;
  });
