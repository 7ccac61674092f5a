// Showing long work: how far it is, how long is left, and what went wrong.
import { button, make } from "./dom.js";
import { explained, inTurn } from "./messages.js";
import { refreshFolders } from "./pulse.js";
import { ask } from "./server.js";
import { say, translated } from "./words.js";

export const isActive = (job) => ["waiting", "running"].includes(job.state);

function timeLeft(seconds) {
  if (!seconds) return "";
  return seconds < 90 ? say("secondsLeft", { count: 5 * Math.ceil(seconds / 5) }) : say("minutesLeft", { count: Math.round(seconds / 60) });
}

function wording(job) {
  if (job.state === "failed") return explained(job.error);
  if (job.state === "done") return say(`${job.kind}Done`, job.result);
  if (job.state !== "running") return say(job.state);
  const doing = say(`${job.phase}Running`);
  return job.done && job.done < job.total ? `${doing} ${job.done} / ${job.total}. ${timeLeft(job.secondsLeft)}` : doing;
}

export async function changeJobs(path, query, method, body) {
  await ask(path, query, method, body);
  await refreshFolders();
}

function jobRow(folder, job) {
  const active = isActive(job);
  const stop = () => inTurn(() => changeJobs("job", { folder, job: job.id }, "DELETE"));
  const again = () => inTurn(() => changeJobs("teach", { folder, book: job.book }, "POST"));
  const problems = job.problems.map(([name, cause]) => make("li", {}, name && `${name}: `, translated(cause)));
  const more = job.problemCount > problems.length && make("li", {}, say("more", { count: job.problemCount - problems.length }));
  return make(
    "div",
    { className: "job" },
    make("span", {}, wording(job)),
    active && make("progress", job.done && job.done < job.total ? { value: job.done, max: job.total } : {}),
    job.kind === "teach" && job.state === "cancelled" && button(say("resume"), again),
    button(say(active ? "cancel" : "dismiss"), stop),
    make("ul", {}, ...problems, more),
  );
}

// For a book of the start screen, or for the open one.
export function jobRows({ key, jobs, unfinished }) {
  const stopped = unfinished && !jobs.some((job) => job.kind !== "download" && isActive(job));
  const resume = button(say("resume"), () => inTurn(() => changeJobs("read", { folder: key }, "POST")), { className: "primary" });
  const rows = jobs.filter((job) => !(job.kind === "read" && job.state === "cancelled")).map((job) => jobRow(key, job));
  return [...rows, ...(stopped ? [make("div", { className: "job" }, make("span", {}, say("unfinished")), resume)] : [])];
}
