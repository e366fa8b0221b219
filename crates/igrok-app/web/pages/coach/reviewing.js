// Reviews in the background, a game at a time. They go on from page to page, and after a reload.

import { call, pageSignal, Refused } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import { button, complain } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/** @typedef {{ person: string | null, game?: string, last?: number }} Job */

const news = new EventTarget();
/** @type {AbortController | undefined} */
let running;
/** @type {{ done: number, of: number } | undefined} */
let progress;

/** @returns {Job[]} The first is in progress. */
const jobs = () => recall("reviews", []);
const without = (/** @type {Job} */ job) =>
  jobs().filter((own) => JSON.stringify(own) !== JSON.stringify(job));

/** @param {typeof progress} now */
function tell(now) {
  progress = now;
  news.dispatchEvent(new Event("progress"));
}

/** @param {AbortSignal} signal @param {Job | undefined} first */
async function work(signal, first) {
  for (let job = first ?? jobs()[0]; job; job = jobs()[0]) {
    const now = await call("archive/review", job, { signal, progress: tell });
    if (now.done >= now.of) remember("reviews", without(job));
    tell(now);
    news.dispatchEvent(new Event("reviewed"));
  }
}

/** Goes on with what is waiting, after a new job if there is one. Of several tabs, only one works. @param {Job} [job] */
export async function review(job) {
  if (job) remember("reviews", [job, ...without(job)]);
  if (running) return;
  const own = (running = new AbortController());
  const start = () => work(own.signal, job);
  tell(undefined);
  try {
    // A page that is not served from this machine has no locks.
    await (navigator.locks?.request("igrok-reviews", { signal: own.signal }, start) ?? start());
  } catch (error) {
    // What the server refuses it would refuse at every reload. If it has only gone, the job waits for the next.
    if (error instanceof Refused && error.message !== t("app-offline")) remember("reviews", jobs().slice(1));
    if (!complain(error)) throw error;
  } finally {
    running = undefined;
    tell(undefined);
    news.dispatchEvent(new Event("reviewed"));
  }
}

function stop() {
  remember("reviews", []);
  running?.abort();
}

/**
 * Shows how far the reviews have come, or offers to make those that are missing.
 * @param {() => unknown} reviewed Called whenever there is one more.
 */
export function reviewBar(reviewed) {
  const element = h("div", { class: "card row spread reviewing" });
  const [bar, text] = [h("progress", { "aria-label": t("coach-reviewing") }), h("span", { role: "status" })];
  /** @type {{ job: Job, missing: number } | undefined} */
  let offer;
  let shown = "";

  function draw() {
    const state = running ? "running" : offer?.missing ? "offered" : "";
    element.hidden = !state;
    if (running && progress) [bar.max, bar.value] = [progress.of || 1, progress.done];
    const said = !running
      ? t("coach-unreviewed", { count: offer?.missing ?? 0 })
      : progress
        ? t("coach-progress", { done: Math.floor(progress.done), all: progress.of })
        : t("coach-reviewing");
    if (text.textContent !== said) text.textContent = said;
    // A button that is replaced between the press and the release would get no click.
    if (state === shown) return;
    shown = state;
    const start = button(t("coach-review"), () => review(offer?.job), { class: "primary" }, "review");
    fill(element, text, running ? [bar, button(t("coach-stop"), stop, {}, "pause")] : start);
  }

  news.addEventListener("progress", draw, { signal: pageSignal() });
  news.addEventListener("reviewed", reviewed, { signal: pageSignal() });
  draw();
  return {
    element,
    /** @param {Job} job @param {number} missing */
    offer(job, missing) {
      offer = { job, missing };
      draw();
    },
  };
}
