// A game's review: its story, the curve of winning chances, and its worst moments.

import { chart } from "../../lib/chart.js";
import { h } from "../../lib/dom.js";
import { percent, t } from "../../lib/words.js";
import { MARKS } from "./variations.js";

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

/**
 * @param {import("../../lib/types.js").Routes["review"]} review
 * @param {Ply[]} line The root, and the plies that were reviewed.
 * @param {Ply} current @param {import("../../lib/types.js").View} view @param {(path: Ply[]) => unknown} go
 */
export function reviewed({ moves, worst: plies, accuracy, story }, line, current, { seats, teams }, go) {
  const forFirst = (/** @type {number} */ seat, /** @type {number} */ win) => (teams[seat] ? 1 - win : win);
  const after = new Map(
    moves.flatMap(({ ply, seat, win }) => (win === null ? [] : [[ply + 1, forFirst(seat, win)]])),
  );
  // A throw of the dice has no value of its own, and keeps the one before it.
  const curve = [forFirst(moves[0]?.seat ?? 0, moves[0]?.better.win ?? 0.5)];
  while (curve.length < line.length) curve.push(after.get(curve.length) ?? curve[curve.length - 1]);

  const faults = moves.filter(({ verdict }) => verdict !== "good");
  const pick = (/** @type {number} */ ply) => go(line.slice(0, ply + 1));
  const at = line.includes(current) ? line.indexOf(current) : undefined;
  const label = t("review-chances", { seat: seats[0] });
  const worst = moves.filter((own) => plies.includes(own.ply) || (isRemarked(own) && isAboutShortWin(own)));
  const now = moves.find((own) => own.ply + 1 === at && isRemarked(own) && !worst.includes(own));
  const moment = (/** @type {Judged} */ { ply, numbered, verdict, better, reasons }) =>
    h(
      "li",
      {},
      h(
        "button",
        { type: "button", "data-key": `moment-${ply}`, onclick: () => pick(ply + 1) },
        h("b", { class: verdict }, `${numbered}${MARKS[verdict] ?? ""} ${t(`verdict-${verdict}`)}. `),
        t("review-instead", { move: better.name }),
        reasons.map(({ text }) => h("p", {}, text)),
      ),
    );

  return [
    h("p", { class: "story" }, story),
    h(
      "p",
      { class: "accuracy muted" },
      t("review-accuracy", {
        list: seats.map((name, seat) => `${name} ${percent(accuracy[seat] / 100)}`).join(" · "),
      }),
    ),
    h("h2", {}, label),
    chart(curve, {
      label,
      low: 0,
      high: 1,
      level: 0.5,
      at,
      pick,
      marks: faults.map(({ ply, verdict }) => [ply + 1, verdict]),
    }),
    worst.length
      ? h("ol", { class: "moments" }, worst.map(moment), now && moment(now))
      : h("p", { class: "muted" }, t("review-no-faults")),
  ];
}
