import { classes, range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { SIGNS, canvas, label, playing, spot, streak } from "../../boards/parts.js";

/** @param {string} cell As in `d1`. */
const centre = (cell) => [70 + 100 * "abcdefg".indexOf(cell[0]), 670 - 100 * Number(cell[1])];

/** @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const { view } = stage;
  const played = [...view.position.replace("-", "")];
  const column = (/** @type {number} */ at) => {
    const [move, cx] = [String(at + 1), 70 + 100 * at];
    const plies = played.flatMap((own, ply) => (own === move ? [ply] : []));
    const cy = (/** @type {number} */ row) => 570 - 100 * row;
    const disc = (/** @type {number} */ ply, /** @type {number} */ row) => {
      const isLast = ply === played.length - 1;
      return s(
        "g",
        {
          class: classes(`disc seat-${ply % 2}`, { slide: isLast && stage.before }),
          vars: { dx: "0px", dy: `${70 - cy(row)}px` },
        },
        s("circle", { cx, cy: cy(row), r: 42 }),
        s("path", { class: isLast ? "rim newest" : "rim", d: `M${cx} ${cy(row)}${SIGNS[ply % 2]}` }),
      );
    };
    return spot(
      move,
      [t("board-column", { number: move }), ...plies.map((ply) => view.seats[ply % 2])].join(", "),
      playing(stage, move) || (plies.length === 6 && t("connect4-full")),
      { hinted: stage.hint === move, premoved: stage.premove === move },
      s("rect", { class: "lane", x: cx - 49, y: 16, width: 98, height: 608, rx: 49 }),
      range(6).map((row) =>
        s("circle", { class: "hole", "data-place": `${"abcdefg"[at]}${row + 1}`, cx, cy: cy(row), r: 42 }),
      ),
      plies.map(disc),
      s(
        "g",
        { class: `disc ghost seat-${stage.mover}` },
        s("circle", { cx, cy: cy(Math.min(plies.length, 5)), r: 42 }),
      ),
      label(cx, 642, move),
    );
  };
  return canvas(
    740,
    664,
    s("rect", { class: "rack", width: 740, height: 664, rx: 20 }),
    range(7).map(column),
    view.scene.lines.map((/** @type {string[]} */ line) => streak(line.map(centre), 14)),
  );
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  premoves: (view, seat) => (view.turn === 1 - seat ? view.moves : []),
  rank: 6,
  preview: { moves: "4 4 5 3 5 5 3 6" },
  tree: "4453",
};
