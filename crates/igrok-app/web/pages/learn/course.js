// A game's lessons, one at a time, with the way from each to the next.

import { newest } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import { bareName, hasScript, loadScript } from "../../lib/games.js";
import { button, iconButton, refusalIn, select } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { exercise } from "./exercise.js";

/** @typedef {import("./types.js").Lesson} Lesson */

/** The lessons that suit a game's settings. A game need not have any. @param {string} game @returns {Promise<Lesson[]>} */
export async function lessonsOf(game) {
  if (!hasScript(game, "lessons.js")) return [];
  const pairs = (game.split(":")[1] ?? "").split(",").map((pair) => pair.split("="));
  return (await loadScript(game, "lessons.js"))(Object.fromEntries(pairs));
}

/** The ids of the lessons that have been read or solved. @param {string} game @returns {string[]} */
export const learnt = (game) => recall(`learnt-${bareName(game)}`, []);

/**
 * @param {string} game @param {Lesson[]} lessons
 * @param {{ label: string, act: () => unknown }} ending The button after the last lesson.
 */
export function course(game, lessons, ending) {
  const name = bareName(game);
  const root = h("section", { class: "lesson", onkeydown: step });
  const latest = newest();
  const last = recall(`lesson-${name}`, "");
  let at = Math.max(
    0,
    lessons.findIndex(({ id }) => id === last),
  );

  /** @param {KeyboardEvent} event */
  function step(event) {
    if (event.target instanceof HTMLSelectElement || event.altKey || event.metaKey) return;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1 }[event.key];
    if (to !== undefined && lessons[to]) void go(to);
  }

  /** Goes to a lesson with the focus on its title, so that a screen reader reads on from there. @param {number} to */
  async function go(to) {
    await show(to);
    root.querySelector("h2")?.focus({ preventScroll: true });
  }

  function contents() {
    const titles = lessons.map(({ id, values }, own) => [
      `${own}`,
      `${own + 1}. ${t(`lesson-${id}`, values)}`,
    ]);
    const list = select(titles, `${at}`, (own) => go(Number(own)));
    list.ariaLabel = t("learn-contents");
    return h("label", { class: "lesson-count" }, `${at + 1} / ${lessons.length}`, list);
  }

  /** @param {number} to */
  async function show(to) {
    at = to;
    const lesson = lessons[at];
    const finish = () => {
      remember(`lesson-${name}`, "");
      return ending.act();
    };
    const onward = lessons[at + 1]
      ? button(t("learn-next"), () => go(to + 1), { "data-key": "lesson-next" })
      : button(ending.label, finish, { "data-key": "lesson-end" });
    const progress = h("div", { class: "lesson-progress", "aria-hidden": "true" });
    const drawProgress = () => {
      const known = learnt(game);
      const marks = lessons.map(({ id }, own) =>
        h("i", { class: own === at ? "now" : known.includes(id) && "learnt" }),
      );
      fill(progress, marks);
    };
    const solved = () => {
      remember(`learnt-${name}`, [...new Set([...learnt(game), lesson.id])]);
      onward.classList.add("primary");
    };
    const fault = h("div");
    const task = await exercise(lesson.game ?? name, lesson, latest(), solved).catch(refusalIn(fault));
    remember(`lesson-${name}`, lesson.id);
    if (!lesson.solutions) solved();
    drawProgress();
    root.dataset.lesson = lesson.id;
    fill(
      root,
      h(
        "div",
        { class: "lesson-words" },
        progress,
        h(
          "div",
          { class: "lesson-title" },
          h("h2", { tabindex: -1 }, t(`lesson-${lesson.id}`, lesson.values)),
          contents(),
        ),
        t(`lesson-${lesson.id}-text`, lesson.values)
          .split("\n")
          .map((line) => h("p", {}, line)),
      ),
      task?.note,
      task?.recap,
      h("div", { class: "lesson-board" }, task?.board ?? fault),
      h(
        "div",
        { class: "lesson-steps" },
        iconButton("back", t("learn-previous"), () => go(to - 1), { class: "", disabled: at === 0 }),
        task?.help,
        onward,
      ),
    );
    task?.draw();
  }

  // Marks are measured on the screen, so the first lesson is drawn only once it has a place there.
  const placed = new ResizeObserver(() => {
    if (!root.isConnected) return;
    placed.disconnect();
    void show(at);
  });
  placed.observe(root);
  return root;
}
