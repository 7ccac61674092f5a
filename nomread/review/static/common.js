// Talking to the server, and making elements. Text only ever goes in as text.
export const byId = (id) => document.getElementById(id);

export const address = (path, query = {}) => `api/${path}?${new URLSearchParams(query)}`;

export async function ask(path, query, method, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(address(path, query), method && { method, headers, body: JSON.stringify(body) });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw Object.assign(new Error(error), { status: response.status });
}

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function notify(message) {
  byId("notice").textContent = message;
  byId("notice").hidden = !message;
}
