// Solving puzzles, which come back until they are known.

import { call, newest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { refusalIn } from "../../lib/widgets.js";
import { gameName, t } from "../../lib/words.js";
import { playerName } from "../study/names.js";
import { exercise } from "./exercise.js";
import { studyAddress } from "./paper.js";
import { reviewBar } from "./reviewing.js";
import { setFields } from "./sets.js";

/** @typedef {import("./types.js").Puzzle} Puzzle */

/** The game that a puzzle comes from. @param {Puzzle} puzzle */
function origin({ from, seat }) {
  if (!from) return undefined;
  const game = [from.players.map(playerName).filter(Boolean).join(" – "), from.date]
    .filter(Boolean)
    .join(", ");
  const said = t(from.seat === seat ? "puzzle-instead" : "puzzle-after", { move: from.mistake });
  return h(
    "p",
    {},
    said,
    " ",
    h("a", { href: studyAddress([from.number, from.ply, from.seat]) }, game || t("coach-open")),
  );
}

/** @param {Puzzle} puzzle @param {import("./types.js").Next} next @param {string | null} person @param {() => unknown} goOn */
function training(puzzle, { task, board, themes, due, new: fresh }, person, goOn) {
  const level = puzzle.level && t("coach-level", { level: puzzle.level });
  return exercise(
    puzzle,
    { task, board, theme: puzzle.motif && themes[puzzle.motif] },
    {
      grade: (clean) => call("puzzle/grade", { person, id: puzzle.id, clean }),
      goOn,
      afterword: origin(puzzle),
      note: [t("puzzle-standing", { due, new: fresh }), level].filter(Boolean).join(" "),
    },
  );
}

export default async function puzzles() {
  const [shown, summary, latest] = [h("div", { class: "stack" }), h("summary"), newest()];
  const set = await setFields(show);
  const settings = h("details", { class: "card" }, summary, h("div", { class: "row fields" }, set.fields));
  let isWaiting = false;
  const bar = reviewBar(() => isWaiting && show());

  async function show() {
    const asked = set.asked();
    fill(summary, [asked.person, gameName(asked.game), t(`coach-${asked.set}`)].filter(Boolean).join(" · "));
    const next = await call("puzzle/next", asked, { signal: latest() }).catch(refusalIn(shown));
    isWaiting = !next?.puzzle;
    settings.open ||= isWaiting;
    if (!next) return;
    set.showThemes(next.themes);
    if (next.puzzle) return void fill(shown, training(next.puzzle, next, asked.person, show));
    const nothing = next.resting
      ? t("puzzle-all-done")
      : asked.set === "own"
        ? [t("puzzle-none"), " ", h("a", { href: "#/games" }, t("coach-to-games"))]
        : t("coach-no-starters");
    fill(shown, h("p", { class: "card empty" }, nothing), bar.element);
  }

  await show();
  return h("div", { class: "stack coach" }, h("h1", { class: "unseen" }, t("page-puzzles")), settings, shown);
}
