import { classes, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { canvas, playing, spot } from "../../boards/parts.js";
import { centre, coordinates, points, streaks } from "./square.js";

/** @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const { view } = stage;
  const cells = points(stage).map(({ name, owner }) => {
    const [x, y] = centre(name, 170);
    const seat = owner < 0 ? view.turn : owner;
    const d = seat ? `M${x} ${y - 46}a46 46 0 1 0 .01 0z` : `M${x - 42} ${y - 42}l84 84m0-84l-84 84`;
    return spot(
      name,
      owner < 0 ? name : `${name}, ${view.seats[owner]}`,
      playing(stage, name) || (owner >= 0 && t("board-taken")),
      { hinted: stage.hint === name, moved: view.last === name },
      s("rect", { class: "cell", x: x - 76, y: y - 76, width: 152, height: 152, rx: 12 }),
      s("path", {
        class: classes(`mark seat-${seat}`, { ghost: owner < 0, lands: stage.before && view.last === name }),
        d,
      }),
    );
  });
  const grid = s("path", { class: "rule thick", d: "M215 54v492M385 54v492M54 215h492M54 385h492" });
  return canvas(
    600,
    600,
    s("rect", { class: "paper", width: 600, height: 600, rx: 16 }),
    grid,
    coordinates(170),
    cells,
    streaks(stage, 170),
  );
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  preview: { moves: "b2 a3 c3 a1" },
  tree: "x.o/.o./.x. x",
  matchbox: {},
};
