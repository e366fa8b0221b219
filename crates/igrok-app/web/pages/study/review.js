// A game's review: its story, the curve of winning chances, and its worst moments.

import { chart } from "../../lib/chart.js";
import { h } from "../../lib/dom.js";
import { reasonItems } from "../../lib/reasons.js";
import { button, figures } from "../../lib/widgets.js";
import { percent, t } from "../../lib/words.js";
import { VERDICTS } from "./annotations.js";

/** @typedef {import("./variations.js").Ply} Ply */
/** @typedef {import("../../lib/types.js").Judged} Judged */

/** Whether a move misses a win in two, or allows one in three. @param {Judged} judged */
const isAboutShortWin = ({ reasons }) =>
  reasons.some(
    ({ kind, line }) =>
      (kind === "missed-win" && line.length <= 3) || (kind === "allows-win" && line.length <= 6),
  );

/** Whether a move is a fault, or misses a short win. @param {Judged} judged */
export const isRemarked = ({ verdict, motif }) => verdict !== "good" || motif !== null;

/** What a record says of such a move. It always names the better one. @param {Judged} judged */
export function remarkOn({ reasons, better }) {
  const told = reasons.map(({ text }) => text);
  const isNamed = reasons.some(({ line }) => line[0] === better.move);
  return (isNamed ? told : [...told, t("review-instead", { move: better.name })]).join(" ");
}

/** @typedef {import("../../lib/types.js").Routes["review"]} Answer */

/** The moves that are worth going over. @param {Answer} answer */
export const momentsOf = ({ moves, worst }) =>
  moves.filter((own) => worst.includes(own.ply) || (isRemarked(own) && isAboutShortWin(own)));

/**
 * @typedef {object} Reader
 * @property {number | undefined} at How many plies of the game are on the board, unless it shows something else.
 * @property {Judged | undefined} open The moment whose reasons are shown.
 * @property {(plies: number) => unknown} pick
 * @property {(judged: Judged, line: import("../../lib/types.js").Step[], plies: number) => unknown} walk
 * @property {(marks: import("../../lib/types.js").Marks | undefined) => void} mark
 * @property {(judged: Judged) => unknown} retry
 */

/** @param {Judged} judged @param {Reader} reader */
function moment(judged, { open, pick, walk, mark, retry }) {
  const { ply, numbered, verdict, better, reasons } = judged;
  // The board stands before the move, so a reason's marks wait until they are asked for.
  let isDrawn = false;
  const items =
    judged === open &&
    reasonItems(
      reasons,
      (marks) => isDrawn && mark(marks),
      (line, plies) => walk(judged, line, plies),
    );
  isDrawn = true;
  return h(
    "li",
    { "aria-current": judged === open && "true" },
    h(
      "button",
      { type: "button", class: "moment", "data-key": `moment-${ply}`, onclick: () => pick(ply) },
      h("b", { class: verdict }, `${numbered}${VERDICTS[verdict] ?? ""} ${t(`verdict-${verdict}`)}. `),
      t("review-instead", { move: better.name }),
    ),
    items && [
      h("ul", { class: "advice" }, items),
      button(t("review-retry"), () => retry(judged), {}, "undo"),
    ],
  );
}

/** @param {Answer} answer @param {number} plies @param {import("../../lib/types.js").View} view @param {Reader} reader */
export function reviewed(answer, plies, { seats, teams }, reader) {
  const [{ moves, accuracy, story }, { at, pick, open }] = [answer, reader];
  const forFirst = (/** @type {number} */ seat, /** @type {number} */ win) => (teams[seat] ? 1 - win : win);
  const after = new Map(
    moves.flatMap(({ ply, seat, win }) => (win === null ? [] : [[ply + 1, forFirst(seat, win)]])),
  );
  // A throw of the dice has no value of its own, and keeps the one before it.
  const curve = [forFirst(moves[0]?.seat ?? 0, moves[0]?.better.win ?? 0.5)];
  while (curve.length <= plies) curve.push(after.get(curve.length) ?? curve[curve.length - 1]);

  const faults = moves.filter(({ verdict }) => verdict !== "good");
  const label = t("review-chances", { seat: seats[0] });
  const worst = momentsOf(answer);
  const shown = moves.filter((own) => own === open || worst.includes(own));
  const marks = faults.map(({ ply, verdict }) => /** @type {[number, string]} */ ([ply + 1, verdict]));
  return [
    h(
      "div",
      { class: "accuracy" },
      figures(seats.map((seat, own) => [t("review-accuracy", { seat }), percent(accuracy[own] / 100)])),
    ),
    shown.length
      ? h(
          "ol",
          { class: "faults-found" },
          shown.map((own) => moment(own, reader)),
        )
      : h("p", { class: "muted" }, t("review-no-faults")),
    h("h2", {}, label),
    chart(curve, { label, low: 0, high: 1, level: 0.5, at, pick, marks }),
    h("p", { class: "story" }, story),
  ];
}
