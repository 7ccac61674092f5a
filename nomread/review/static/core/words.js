// Putting the interface into English or Vietnamese.
import { announce } from "./state.js";
import { FROM_NOMREAD, WORDING } from "./wording.js";

let vietnamese = (localStorage.getItem("language") ?? navigator.language).startsWith("vi");

export function say(key, values = {}) {
  const text = (WORDING[key] ?? WORDING.failed)[Number(vietnamese)];
  return text.replace(/\{(\w+)\}/g, (_, name) => (name === "detail" && key === "failed" ? translated(values.detail ?? key) : values[name]));
}

// For the warnings and causes that nomread stores or raises in English.
export function translated(text) {
  const plain = text.replace(/ \(--[\w-]+(?: sets it)?\)/g, "");
  return vietnamese ? FROM_NOMREAD.reduce((result, [english, own]) => result.replace(english, own), plain) : plain;
}

export function translate() {
  document.documentElement.lang = vietnamese ? "vi" : "en";
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.dataset.text);
  for (const node of document.querySelectorAll("[data-hint]")) {
    node.ariaLabel = node[node.matches("input") ? "placeholder" : "title"] = say(node.dataset.hint);
  }
}

export function switchLanguage() {
  vietnamese = !vietnamese;
  localStorage.setItem("language", vietnamese ? "vi" : "en");
  translate();
  announce("language");
}
