// Who this tab is. It stays the same through a reload, so its undo steps and its unsent edits stay its own.
export const OUTBOX = "outbox ";

// Resolves to whether no open tab has the name. If so, this one has it until it closes.
const claim = (name) =>
  new Promise((resolve) => {
    navigator.locks.request(`author ${name}`, { ifAvailable: true }, (lock) => {
      resolve(Boolean(lock));
      return lock && new Promise(() => {});
    });
  });

async function choose() {
  const abandoned = Object.keys(localStorage).filter((key) => key.startsWith(OUTBOX));
  const names = [sessionStorage.getItem("author"), ...abandoned.map((key) => key.slice(OUTBOX.length)), crypto.randomUUID()];
  for (const name of names.filter(Boolean)) {
    if (await claim(name)) return name;
  }
}

export const author = await choose();
sessionStorage.setItem("author", author);
