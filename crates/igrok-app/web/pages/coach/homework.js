// A set of puzzles that came as a link. This browser remembers how far the pupil has got.

import { call, newest, Refused } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import { offerLinks, unpack } from "../../lib/links.js";
import { button, refusalIn } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { exercise } from "./exercise.js";

/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {"begun" | "clean" | "helped"} Mark A puzzle that is begun has had a slip or a hint. */

/** As many as a worksheet can have. */
const MOST = 60;
const SIGNS = { begun: "", clean: " ✓", helped: " ~" };

/** The link leaves out whose games the puzzles come from. @param {string} title @param {Puzzle[]} puzzles */
export const offerHomework = (title, puzzles) =>
  offerLinks("homework", [
    [t("page-homework"), { title, puzzles: puzzles.map((own) => ({ ...own, from: undefined })) }],
  ]);

/** @param {string} given A link's data. With none, it is the last that was opened. */
export default async function homework(given) {
  const data = given || recall("last-homework", "");
  const { title, puzzles } = await unpack(data);
  if (!Array.isArray(puzzles) || puzzles.length === 0) throw new Refused(t("link-damaged"));
  if (puzzles.length > MOST) throw new Refused(t("link-too-large"));
  remember("last-homework", data);
  // Its length and its end, which is a checksum, tell one link from another.
  const [packed] = /^[\w.-]*[\w-]/.exec(data) ?? [""];
  const key = `homework-${packed.length}-${packed.slice(-12)}`;
  const marks = () => recall(key, /** @type {Record<number, Mark>} */ ({}));
  const isSolved = (/** @type {number} */ place) => ["clean", "helped"].includes(marks()[place]);
  const [list, shown, latest] = [h("div", { class: "row" }), h("div"), newest()];
  const places = [...puzzles.keys()];

  /** @param {number} [current] */
  function drawList(current) {
    const item = (/** @type {number} */ place) =>
      button(`${place + 1}${SIGNS[marks()[place]] ?? ""}`, () => show(place), {
        class: place === current && "primary",
        "aria-current": place === current && "step",
      });
    fill(list, places.map(item));
  }

  /** The next unsolved puzzle, or else the result. @returns {unknown} */
  function goOn(from = 0) {
    const next = [...places.slice(from), ...places].find((place) => !isSolved(place));
    if (next !== undefined) return show(next);
    drawList();
    const clean = places.filter((place) => marks()[place] === "clean").length;
    return fill(shown, h("p", { class: "card empty" }, t("homework-done", { clean, count: places.length })));
  }

  /** @param {number} place */
  async function show(place) {
    const puzzle = puzzles[place];
    drawList(place);
    const posed = await call("puzzle/show", { puzzle }, { signal: latest() }).catch(refusalIn(shown));
    const grade = (/** @type {boolean} */ isRight) => {
      const mark = isRight ? (marks()[place] ? "helped" : "clean") : "begun";
      if (!isSolved(place)) remember(key, { ...marks(), [place]: mark });
      drawList(place);
    };
    const note = t("homework-place", { number: place + 1, count: places.length });
    if (posed) fill(shown, exercise(puzzle, posed, { grade, goOn: () => goOn(place + 1), note }));
  }

  await goOn();
  const name = typeof title === "string" && title.trim() ? title.slice(0, 80) : t("page-homework");
  return h("div", { class: "stack coach homework" }, h("h1", {}, name), shown, list);
}
