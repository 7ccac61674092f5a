// Stepping through the places where an edition differs.
import { shownAll } from "../core/characters.js";
import { button, make } from "../core/dom.js";
import { command, HINT, tell } from "../core/messages.js";
import { ask } from "../core/server.js";
import { announce, places, select, state } from "../core/state.js";
import { say } from "../core/words.js";
import { goTo } from "./loading.js";
import { act, target } from "./outbox.js";

export async function stepVariants(step) {
  state.panel = "variants";
  announce("panel");
  const inOrder = () => (step > 0 ? state.page.variants : state.page.variants.toReversed());
  const position = (id) => places().findIndex(({ glyph }) => glyph.id === id);
  const next = inOrder().find(({ at }) => step * (position(at) - position(state.selected)) > 0);
  if (next) return select(next.at);
  const page = await ask("page-with-variants", { page: state.page.name, backwards: step < 0 ? 1 : null });
  if (!page) return tell(HINT, () => say("noMoreVariants"));
  await goTo(page);
  select(inOrder()[0]?.at);
}

function take({ glyphs, words }) {
  const glyphOf = (id) => places().find(({ glyph }) => glyph.id === id).glyph;
  return act({ kind: "takeWords", words: glyphs.map((id, index) => [target(glyphOf(id)), words[index]]) });
}

function item(variant) {
  const isCurrent = [variant.at, ...variant.glyphs].includes(state.selected);
  const own = variant.characters ? [...shownAll(variant.characters), ` ${variant.reading}`] : [say("notOnPage")];
  const other = variant.other ? say("editionHas", variant) : say("editionLacks");
  const properties = { className: "item", onclick: () => command(() => select(variant.at)), ariaCurrent: isCurrent ? "true" : null };
  const accept = isCurrent && variant.words.length > 0 && button(say("takeEdition"), () => command(() => take(variant)));
  return make("li", {}, make("button", properties, make("span", {}, ...own), make("small", {}, other)), accept);
}

export function variantsPanel() {
  const { variants } = state.page;
  return { title: say("variantCount", { count: variants.length }), items: variants.length ? variants.map(item) : [make("p", {}, say("noVariants"))] };
}
