// The controls of a machine's design, and the rules of its game and of its learning.

import { h } from "../../../lib/dom.js";
import { bareName } from "../../../lib/games.js";
import { field, select, toggle } from "../../../lib/widgets.js";
import { gameName, named, t } from "../../../lib/words.js";

/** @typedef {import("./course.js").Course} Course */

/** @param {string} label @param {string[][]} options @param {string} value @param {(value: string) => unknown} change */
function list(label, options, value, change) {
  const control = select(options, value, change);
  control.dataset.key = label;
  return field(label, control);
}

const worded = (/** @type {string} */ family, /** @type {string[]} */ values) =>
  values.map((own) => [own, t(`${family}-${own}`)]);

/** @param {Course} course @param {string[]} games @param {(changes: Partial<Course>) => unknown} redesign */
export const designFields = (course, games, redesign) => [
  list(
    t("app-game"),
    [...new Set([...games, course.game])].map((game) => [game, gameName(game)]),
    course.game,
    (game) => redesign({ game }),
  ),
  list(t("matchbox-mode"), worded("mode", ["beads", "relay", "sequential", "reward"]), course.mode, (mode) =>
    redesign({ mode }),
  ),
  list(t("matchbox-seat"), worded("matchbox-seat", ["0", "1"]), String(course.seat), (seat) =>
    redesign({ seat: Number(seat) }),
  ),
  toggle(t("matchbox-symmetry"), course.symmetry, (symmetry) => redesign({ symmetry })),
];

/** @param {Course} course @param {(opponent: string) => unknown} change */
export const partnerField = (course, change) =>
  list(t("matchbox-partner"), worded("player", ["random", "oneply", "search"]), course.opponent, change);

/** @param {Course} course */
export function rulesOf({ game, mode }) {
  const own = named("matchbox-rules", bareName(game), named("about", bareName(game), ""));
  const rule = (/** @type {string} */ name, /** @type {string} */ text) =>
    h("p", {}, h("b", {}, `${name}. `), text);
  return [own && rule(gameName(game), own), rule(t(`mode-${mode}`), t(`matchbox-learns-${mode}`))];
}
