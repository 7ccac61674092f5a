// The panel at the side. It lists hits, variants, or what was set aside on the page.
import { pictureOf } from "../core/characters.js";
import { button, byId, make } from "../core/dom.js";
import { command } from "../core/messages.js";
import { asStep } from "../core/place.js";
import { announce, on, state } from "../core/state.js";
import { say, translated } from "../core/words.js";
import { hitsPanel, search, stepHits } from "./hits.js";
import { act } from "./outbox.js";
import { stepVariants, variantsPanel } from "./variants.js";

function asidePanel() {
  const item = ({ id, box, reason }) => {
    const picture = make("img", { alt: "", loading: "lazy", src: pictureOf(state.page, box) });
    const restore = button(say("restore"), () => command(() => act({ kind: "restore", aside: id })));
    return make("li", {}, make("p", {}, picture, make("br"), translated(reason)), restore);
  };
  const area = ({ box }) => (box[2] - box[0]) * (box[3] - box[1]);
  const aside = state.page.aside.toSorted((first, second) => area(second) - area(first));
  return { title: say("asideCount", { count: aside.length }), items: aside.map(item) };
}

const PANELS = { hits: hitsPanel, variants: variantsPanel, aside: asidePanel };

export function showPanel(name) {
  state.panel = name;
  announce("panel");
}

export const stepPanel = (step) => ({ hits: stepHits, variants: stepVariants })[state.panel]?.(step);
export const closePanel = () => (state.panel === "hits" ? asStep(() => search("", state.search.loose)) : showPanel(state.search.query ? "hits" : null));

function draw() {
  byId("panel").hidden = !state.panel || !state.page;
  if (byId("panel").hidden) return;
  const { title, items } = PANELS[state.panel]();
  byId("panel-title").textContent = title;
  byId("loose-label").hidden = state.panel !== "hits";
  byId("panel").querySelector(".group").hidden = state.panel === "aside";
  byId("items").replaceChildren(...items.filter(Boolean));
  byId("items").querySelector("[aria-current]")?.parentNode.scrollIntoView({ block: "nearest" });
}

on("panel language", draw);
on("page", () => state.panel === "aside" && draw());
on("selection", () => state.panel === "variants" && draw());
