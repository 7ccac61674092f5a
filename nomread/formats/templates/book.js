const byId = (id) => document.getElementById(id);
const families = JSON.parse(byId("families").textContent);
const TONES = /[\u0300\u0301\u0303\u0309\u0323]/g;
const MOST_MARKED = 2000;

// One form for hòa and hoà, and for kỳ and kì.
function exact(syllable) {
  const letters = syllable.toLowerCase().normalize("NFD").replace(/[^\p{M}a-zđ]/gu, "");
  return letters.replace(TONES, "").replace(/^(qu|[^aeiouy]*)y$/, "$1i") + (letters.match(TONES) ?? []).join("");
}
const bare = (key) => key.replace(/[\u0300-\u036f]/g, "").replaceAll("đ", "d");
const family = (character) => families[character] ?? character;

// The main text runs on across notes and pages. The notes follow it.
let words;
function indexed() {
  const keys = new Map();
  words ??= [...document.querySelectorAll("p > ruby"), ...document.querySelectorAll("small > ruby")].map((node) => {
    const syllable = node.lastChild.textContent;
    if (!keys.has(syllable)) keys.set(syllable, [exact(syllable), bare(exact(syllable))]);
    const [character] = node.firstChild.alt ?? node.firstChild.textContent;
    return { node, character: family(character), keys: keys.get(syllable) };
  });
  return words.filter((word) => word.character !== "○");
}

function matches(query) {
  const terms = (query.normalize("NFC").match(/[\p{Script=Latin}]+|[\p{Script=Han}\p{Private_Use}〓]/gu) ?? []).map((term) => {
    const key = exact(term);
    if (!key) return (word) => word.character === family(term);
    return /^[a-z]+$/i.test(term) ? (word) => word.keys[1] === key : (word) => word.keys[0] === key;
  });
  const all = terms.length ? indexed() : [];
  const found = [];
  for (let start = 0; start + terms.length <= all.length && terms.length; start++) {
    if (terms.every((fits, offset) => fits(all[start + offset]))) {
      found.push(all.slice(start, start + terms.length).map((word) => word.node));
    }
  }
  return found;
}

function mark(name, nodes) {
  for (const node of document.querySelectorAll(`.${name}`)) node.classList.remove(name);
  for (const node of nodes) node.classList.add(name);
}

function showOnScan(nodes) {
  mark("current", nodes);
  for (const old of document.querySelectorAll("rect")) old.remove();
  for (const node of nodes) {
    const [x, y, right, bottom] = node.dataset.box.split(" ");
    const layer = node.closest("section").querySelector("g");
    const frame = layer.appendChild(document.createElementNS(layer.namespaceURI, "rect"));
    for (const [name, value] of Object.entries({ x, y, width: right - x, height: bottom - y })) frame.setAttribute(name, value);
  }
}

let hits = [];
let current = 0;
function step(by) {
  current = (current + by + hits.length) % hits.length || 0;
  byId("count").value = byId("query").value ? `${hits.length && current + 1} / ${hits.length}` : "";
  showOnScan(hits[current] ?? []);
  hits[current]?.[0].scrollIntoView({ block: "center" });
}

byId("query").addEventListener("input", () => {
  [hits, current] = [matches(byId("query").value), 0];
  mark("hit", hits.slice(0, MOST_MARKED).flat());
  step(0);
});
byId("query").form.addEventListener("submit", (event) => {
  event.preventDefault();
  step(1);
});
byId("previous").addEventListener("click", () => step(-1));
byId("readings").addEventListener("change", (event) => document.body.classList.toggle("plain", !event.target.checked));
document.querySelector("main").addEventListener("click", (event) => {
  const word = event.target.closest("ruby");
  if (word) showOnScan([word]);
});

const sections = [...document.querySelectorAll("section")];
byId("folios").append(...sections.map((section) => new Option(section.dataset.folio)));
byId("folios").addEventListener("change", (event) => sections[event.target.selectedIndex].scrollIntoView());
const inView = new IntersectionObserver(
  (entries) => {
    for (const entry of entries) if (entry.isIntersecting) byId("folios").selectedIndex = sections.indexOf(entry.target);
  },
  { rootMargin: "-30% 0px -69% 0px" },
);
for (const section of sections) inView.observe(section);
