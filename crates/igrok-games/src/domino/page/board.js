// The table of partnership dominoes: four hands round the line of play, with the score sheet and the beliefs.

import { h, range, recall, remember, s } from "../../lib/dom.js";
import { button, toggle } from "../../lib/widgets.js";
import { percent, t } from "../../lib/words.js";
import { canvas, label, playing, spot } from "../../boards/parts.js";
import { ending, reckoning, sheet } from "./score.js";
import { tile, wind } from "./tiles.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */
/**
 * @typedef {object} Scene
 * @property {{ tiles: number[][], count: number, voids: number[] }[]} hands The tiles that are known, and how many there are.
 * @property {import("./tiles.js").Laid[]} line
 * @property {number[] | null} ends
 * @property {import("./score.js").Hand[]} sheet
 * @property {boolean} scored Whether the last hand of the sheet is the one on the table.
 * @property {number} threshold The least that opens a score.
 * @property {number | null} target
 * @property {boolean} penalties
 */

const [WIDTH, HEIGHT] = [900, 720];

/** @param {Stage} stage */
function draw(stage) {
  const { view, chosen, moves, names } = stage;
  const { hands, line, ends } = /** @type {Scene} */ (view.scene);
  const { tiles, ends: tips } = wind(line);
  const ways = (/** @type {number[]} */ [a, b]) =>
    moves.filter((move) => [`${a}-${b}`, `${a}>${b}`, `${b}>${a}`].includes(move));
  const picked = chosen.from ? ways(chosen.from.split("-").map(Number)) : [];
  const hinted = stage.hint.split(/[->]/).sort().join("-");

  /** The seats go round to the left, from the one at the bottom. @param {number} place */
  function hand(place) {
    const seat = (stage.seat + place) % 4;
    const { tiles: known, count, voids } = hands[seat];
    const [x, y, scale] = [
      [450, 642, 58],
      [52, 330, 34],
      [450, 72, 34],
      [848, 330, 34],
    ][place];
    const shown = range(count).map((at) => {
      const [numbers, offset] = [known[at] ?? [], 1.12 * (at - (count - 1) / 2)];
      const halves =
        place % 2
          ? [
              [-0.5, offset],
              [0.5, offset],
            ]
          : [
              [offset, -0.5],
              [offset, 0.5],
            ];
      if (!numbers.length) return tile({ numbers, halves });
      const [name, open] = [numbers.join("-"), ways(numbers)];
      const pick = () => {
        chosen.from = chosen.from === name ? undefined : name;
        stage.redraw();
      };
      const marks = {
        hinted: hinted === name,
        picked: chosen.from === name,
        idle: !open.length && moves.length && seat === view.turn,
      };
      return spot(
        name,
        name,
        open.length > 1 ? pick : playing(stage, open[0]) || refusal(view, seat),
        { held: true, ...marks },
        tile({ numbers, halves }),
      );
    });
    const [textX, textY] = [
      [450, 560],
      [16, 118],
      [450, 20],
      [884, 118],
    ][place];
    const lacks = voids.length > 0 && t("domino-voids", { numbers: voids.join(", ") });
    return s(
      "g",
      {
        role: "group",
        class: `place-${place}`,
        "aria-label": t("domino-hand", { seat: names[seat], tiles: count }),
      },
      label(
        textX,
        textY,
        [names[seat], place % 2 === 0 && lacks].filter(Boolean).join(" · "),
        view.turn === seat && !view.result ? "seat to-move" : "seat",
      ),
      place % 2 === 1 && lacks && label(textX, textY + 34, lacks, "seat"),
      s("g", { transform: `translate(${x} ${y}) scale(${scale})` }, shown),
    );
  }

  const targets = tips.map(([cx, cy], end) => {
    const move = picked.find((own) => own.startsWith(`${ends?.[end]}>`));
    return (
      move &&
      spot(
        `end-${end}`,
        move,
        playing(stage, move),
        { end: true, hinted: stage.hint === move },
        s("circle", { cx, cy, r: 0.5 }),
      )
    );
  });
  const tall = Math.max(3.5, ...tiles.map(({ halves }) => Math.abs(halves[1][1]) + 1.6));
  const described = ends ? t("domino-ends", { left: ends[0], right: ends[1] }) : "";
  const laid = tiles.map((own, at) =>
    tile(own, {
      newest: at === tiles.length - 1,
      lands: at === tiles.length - 1 && stage.before && view.last !== "pass",
    }),
  );
  const table = canvas(
    WIDTH,
    HEIGHT,
    s("rect", { class: "felt", width: WIDTH, height: HEIGHT, rx: 22 }),
    s(
      "svg",
      { x: 100, y: 116, width: 700, height: 428, viewBox: `-7.200 ${-tall} 14.400 ${2 * tall}` },
      s("g", { role: "img", "aria-label": described }, laid),
      targets,
    ),
    range(4).map(hand),
  );
  const wantsBeliefs = recall("beliefs", false);
  const show = (/** @type {boolean} */ isOn) => {
    remember("beliefs", isOn);
    stage.redraw();
  };
  const pass =
    moves.includes("pass") &&
    button(t("domino-pass"), () => stage.play("pass"), { class: "primary", "data-key": "pass" });
  const below = h(
    "div",
    { class: "card stack" },
    reckoning(stage),
    h("div", { class: "row spread" }, toggle(t("domino-beliefs"), wantsBeliefs, show), pass),
    sheet(stage),
    wantsBeliefs && beliefs(stage),
  );
  return [table, below];
}

/** Who holds each unseen tile, as the person to move sees it. @param {Stage} stage */
function beliefs(stage) {
  const { view } = stage;
  const tiles = Object.entries(
    (stage.moves.length > 0 && !view.chance && stage.insight("beliefs")?.tiles) || {},
  );
  if (!tiles.length) return h("p", { class: "muted beliefs" }, t("domino-beliefs-wait"));
  const others = [1, 2, 3].map((step) => ((view.turn ?? 0) + step) % 4);
  const cell = (/** @type {number} */ share) =>
    h("td", { vars: { share }, title: percent(share) }, share ? Math.round(100 * share) : "");
  const head = h(
    "tr",
    {},
    h("th", {}, "%"),
    others.map((seat) => h("th", { scope: "col" }, stage.names[seat])),
  );
  const rows = tiles.map(([name, shares]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      others.map((seat) => cell(shares[seat])),
    ),
  );
  return h("div", { class: "beliefs", tabindex: 0 }, h("table", {}, head, rows));
}

/** @param {import("../../lib/types.js").View} view @param {string[]} names */
function recap(view, names) {
  const { sheet: hands, scored, ends } = /** @type {Scene} */ (view.scene);
  if (scored) return ending(hands[hands.length - 1], names);
  if (view.last !== "pass" || view.turn === null || !ends) return "";
  const name = names[(view.turn + 3) % 4];
  return t(ends[0] === ends[1] ? "domino-passed-one" : "domino-passed", {
    name,
    left: ends[0],
    right: ends[1],
  });
}

/** Why a tile cannot be laid. @param {import("../../lib/types.js").View} view @param {number} seat Its holder. */
function refusal({ turn, moves, scene: { ends } }, seat) {
  if (seat !== turn) return t("domino-theirs");
  if (!ends) return t("domino-must-lead", { tile: moves[0] });
  if (moves.includes("pass")) return t("domino-must-pass");
  return t(ends[0] === ends[1] ? "domino-misfit-one" : "domino-misfit", { left: ends[0], right: ends[1] });
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  recap,
  wordMove: (name) => (name === "pass" ? t("domino-pass").toLowerCase() : name),
  rank: 4,
  preview: { position: "00,04,11,12,26,36,56/?/?/? 0 1-1 1>0 0>5 1>4 5>6 4>4 4>6 6>6" },
  positions: /^([\d,?]+\/){3}/,
  pace: 700,
};
