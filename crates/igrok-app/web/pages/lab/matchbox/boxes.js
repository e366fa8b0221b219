// The machine's boxes, with the beads that it drew in a game and what became of them.

import { classes, h, range } from "../../../lib/dom.js";
import { boardOf } from "../../../lib/games.js";
import { t } from "../../../lib/words.js";

/** @typedef {import("../types.js").Turn} Turn */

/** More beads of a colour than this are shown by their number. */
const MOST_BEADS = 12;

/** @param {string} game @param {import("../types.js").Box} box @param {Turn} [turn] The one at which it was opened. */
function drawBox(game, { diagram, beads }, turn) {
  const { label, colour } = boardOf(game).matchbox ?? {};
  const bag = (/** @type {[string, number]} */ [move, count], /** @type {number} */ place) => {
    const [before, isDrawn] = [turn?.before[place] ?? count, turn?.bead === place];
    const [kept, removed, added] = [
      Math.min(count, before),
      Math.max(0, before - count),
      Math.max(0, count - before),
    ];
    const kinds = [
      ...range(Math.min(kept, MOST_BEADS)).map(() => ""),
      ...range(removed).map(() => "removed"),
      ...range(added).map(() => "added"),
    ];
    const bead = (/** @type {string} */ kind, /** @type {number} */ at) =>
      h("i", { class: classes(kind, { drawn: isDrawn && at === kinds.length - added - 1 }) });
    return h(
      "li",
      {
        class: classes("", { spent: !count && !removed }),
        vars: { hue: 175 + 137 * (colour?.(move) ?? place) },
      },
      h("span", {}, move),
      h(
        "span",
        { role: "img", "aria-label": `${t("matchbox-beads")}: ${count}` },
        kinds.map(bead),
        kept > MOST_BEADS && ` ${count}`,
      ),
    );
  };
  return h(
    "div",
    { class: classes("box", { opened: turn }) },
    h("pre", {}, label?.(diagram) ?? diagram.trimEnd()),
    h("ul", {}, beads.map(bag)),
  );
}

/** @param {string} game @param {import("../types.js").Machine} machine @param {Turn[]} turns */
export function drawBoxes(game, { boxes, contents }, turns) {
  const note = (/** @type {string} */ text) => h("p", { class: "muted" }, text);
  return [
    contents.map((box, place) =>
      drawBox(
        game,
        box,
        turns.find((turn) => turn.box === place),
      ),
    ),
    boxes === 0 && note(t("matchbox-empty")),
    boxes > contents.length && note(t("matchbox-more", { boxes: boxes - contents.length })),
  ];
}

/** Each box that the machine opened in a game, beside what happened there. @param {string} game @param {Turn[]} turns */
export const drawTurns = (game, turns) =>
  h(
    "ol",
    { class: "turns" },
    turns.map((turn) => h("li", {}, drawBox(game, turn, turn), h("p", {}, tell(turn)))),
  );

/** @param {Turn} turn */
function tell({ beads, before, bead, move }) {
  if (bead === null || move === null) return t("matchbox-resigns");
  const [name, now] = beads[bead];
  const [change, all] = [now - before[bead], before.reduce((sum, count) => sum + count, 0)];
  // A first box that loses its last bead is filled again, with one of each colour.
  const isRefilled = beads.some(([, count], place) => place !== bead && count > before[place]);
  const parts = [
    t("matchbox-drew", { move: name, own: before[bead], all }),
    move !== name && t("matchbox-mirrored", { move }),
    (change < 0 || isRefilled) && t("matchbox-removed"),
    isRefilled && t("matchbox-refilled"),
    change > 0 && t("matchbox-added", { beads: change }),
  ];
  return parts.filter(Boolean).join(" ");
}
