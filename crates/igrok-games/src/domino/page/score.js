// How the hands were scored: the last one in words, and all of them on the sheet.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */
/** @typedef {import("./board.js").Scene} Scene */
/**
 * @typedef {object} Hand
 * @property {number | null} winner
 * @property {boolean} fish
 * @property {number} last The seat that laid the last tile.
 * @property {number[]} pips What each team had left.
 * @property {number} points
 * @property {number[]} written What went on each team's score.
 * @property {number[]} scores
 * @property {number[][]} hanging Each team's hanging points, before the hand and after it.
 * @property {number[]} eggs The points of tied fishes, before and after.
 */

/** @param {Hand} hand @param {string[]} names */
export const ending = ({ fish, last }, names) =>
  t(fish ? "domino-made-fish" : "domino-went-out", { name: names[last] });

/** What a hand did to the score of a match. @param {Scene} scene @param {Hand} hand @param {string[]} teams */
function entry({ penalties, threshold }, { winner, points, written, hanging: [hung, hangs], eggs }, teams) {
  if (winner === null) return [eggs[1] > eggs[0] && t("domino-carried", { points: eggs[1] })];
  const own = penalties ? 1 - winner : winner;
  const [team, worth] = [teams[own], points + eggs[0]];
  const isShort = !written[own] && worth > 0;
  return [
    eggs[0] > 0 && t("domino-eggs", { points: eggs[0] }),
    written[own] > 0 && t(penalties ? "domino-against" : "domino-for", { team, points: written[own] }),
    written[own] > 0 && hung[own] > 0 && t("domino-with-hanging", { points: hung[own] }),
    isShort && t("domino-short", { team, points: worth, threshold }),
    isShort && (hangs[own] > hung[own] ? t("domino-hang", { points: hangs[own] }) : t("domino-unwritten")),
    hung[1 - own] > 0 && t("domino-wiped", { team: teams[1 - own], points: hung[1 - own] }),
  ];
}

/** The hand that has just ended, in words. @param {Stage} stage */
export function reckoning({ view, names }) {
  const scene = /** @type {Scene} */ (view.scene);
  const hand = scene.scored && scene.sheet.at(-1);
  if (!hand) return false;
  const { winner, fish, pips, points } = hand;
  const teams = [0, 1].map((team) => t("domino-team", { one: names[team], other: names[team + 2] }));
  const left = (/** @type {number} */ team) => t("domino-left", { team: teams[team], pips: pips[team] });
  const sentences = [
    ending(hand, names),
    (fish || winner === 1) && left(0),
    (fish || winner === 0) && left(1),
    winner === null ? t("domino-tied") : t("domino-won", { team: teams[winner], points }),
    ...(scene.target ? entry(scene, hand, teams) : []),
  ];
  return h("p", { class: "reckoning" }, sentences.filter(Boolean).join(" "));
}

/** @param {Stage} stage */
export function sheet({ view, seat }) {
  const { sheet: hands, target, penalties } = /** @type {Scene} */ (view.scene);
  if (!hands.length && !target) return false;
  const teams = [seat % 2, 1 - (seat % 2)];
  const row = (/** @type {Hand} */ { winner, fish, pips, points, scores }, /** @type {number} */ at) =>
    h(
      "tr",
      {},
      h("td", {}, `${at + 1}. ${t(fish ? "domino-fish" : "domino-out")}, ${t("domino-points", { points })}`),
      teams.map((team) => h("td", { class: winner === team && "won" }, (target ? scores : pips)[team])),
    );
  const title = target ? t(penalties ? "domino-penalties" : "domino-credits", { target }) : t("domino-pips");
  return h(
    "table",
    { class: "score-sheet" },
    h("caption", {}, title),
    hands.length > 0 && h("tr", {}, h("td"), h("th", {}, t("domino-we")), h("th", {}, t("domino-they"))),
    hands.map(row),
  );
}
