// Making elements. Text only ever goes in as text.
export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function shape(tag, attributes) {
  const node = document.createElementNS(byId("scan").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

export const button = (label, onclick, properties = {}) => make("button", { onclick, ...properties }, label);

export function markCurrent(list, node) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  node?.setAttribute("aria-current", "true");
  node?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// An input method has the keyboard. Safari ends the composition before it sends the last key, as code 229.
export const isComposing = (event) => event.isComposing || event.keyCode === 229 || ["Process", "Dead"].includes(event.key);

export function confirmed(question, yes) {
  const dialog = byId("question");
  [byId("question-text").textContent, byId("question-yes").textContent, dialog.returnValue] = [question, yes, ""];
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}
