import { canvas, label, playing, spot } from "../../boards/parts.js";
import { range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const { view, seat } = stage;
  /** @type {number[][]} */
  const rows = view.scene.rows;
  const row = (/** @type {number} */ owner) => {
    const isNear = owner === seat;
    const house = (/** @type {number} */ at) => {
      const [cx, cy] = isNear ? [170 + 100 * at, 200] : [670 - 100 * at, 80];
      const [move, seeds] = [owner === view.turn ? String(at + 1) : undefined, rows[owner][at]];
      return spot(
        `${owner}-${at + 1}`,
        t("kalah-house", { seat: view.seats[owner], house: at + 1, seeds }),
        playing(stage, move),
        { hinted: stage.hint === move },
        s("circle", { class: "pit", cx, cy, r: 44 }),
        label(cx, cy, seeds, "count"),
      );
    };
    const x = isNear ? 770 : 70;
    const store = s("rect", { class: "pit", x: x - 44, y: 36, width: 88, height: 208, rx: 44 });
    return [range(6).map(house), store, label(x, 140, rows[owner][6], "count")];
  };
  return canvas(840, 280, s("rect", { class: "wood", width: 840, height: 280, rx: 60 }), row(0), row(1));
}

/** @type {import("../../boards/frame.js").Board} */
export default { draw, hasLongTurns: true };
