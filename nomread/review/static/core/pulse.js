// Noticing what changes without us: new and re-read pages, other tabs' edits, the progress of jobs, a lost server.
import { askQuietly } from "./server.js";
import { announce, state } from "./state.js";

const MILLISECONDS = 1000;

export async function refreshFolders() {
  const folders = await askQuietly("folders");
  if (JSON.stringify(folders) === JSON.stringify(state.folders)) return;
  state.folders = folders;
  announce("folders");
}

export function startPulse(beat) {
  const next = () => beat().catch(() => {}).then(() => setTimeout(next, MILLISECONDS));
  setTimeout(next, MILLISECONDS);
}
