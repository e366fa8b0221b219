import { classes, h, range, s } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { canvas, label, playing, spot } from "../../boards/parts.js";

/** @typedef {{ size: number, stones: Record<string, string>, colour: string }} Scene */

const [PITCH, MARGIN] = [40, 44];

/** @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const { view } = stage;
  const { size, stones, colour } = /** @type {Scene} */ (view.scene);
  const [side, across] = [PITCH * (size - 1) + 2 * MARGIN, (/** @type {number} */ at) => MARGIN + PITCH * at];
  const letter = (/** @type {number} */ column) => String.fromCharCode(97 + column);
  const points = range(size * size).map((at) => {
    const [cx, cy, name] = [
      across(at % size),
      across(Math.floor(at / size)),
      `${letter(at % size)}${size - Math.floor(at / size)}`,
    ];
    const [stone, isFoul] = [stones[name], view.fouls?.includes(name)];
    return spot(
      name,
      [name, stone && t(`stone-${stone}`), isFoul && t("gomoku-foul")].filter(Boolean).join(", "),
      playing(stage, name),
      { hinted: stage.hint === name },
      s("rect", {
        class: "cell",
        x: cx - 20,
        y: cy - 20,
        width: 40,
        height: 40,
        rx: stage.hint === name && 20,
      }),
      isFoul && s("path", { class: "foul", d: `M${cx - 8} ${cy - 8}l16 16m0-16l-16 16` }),
      s("circle", {
        class: classes(`pebble ${stone ?? colour}`, {
          ghost: !stone,
          lands: stage.before && view.last === name,
        }),
        cx,
        cy,
        r: 18.5,
      }),
      view.last === name && s("circle", { class: "newest", cx, cy, r: 5.5 }),
    );
  });
  const lines = range(size).map(
    (at) => `M${MARGIN} ${across(at)}H${side - MARGIN}M${across(at)} ${MARGIN}V${side - MARGIN}`,
  );
  const stars =
    size < 11
      ? []
      : [3, size - 4].flatMap((x) => [
          [x, 3],
          [x, size - 4],
        ]);
  if (size % 2) stars.push([size >> 1, size >> 1]);
  const shade = (/** @type {string} */ id, /** @type {string[]} */ colours) =>
    s(
      "radialGradient",
      { id, cx: 0.36, cy: 0.3, r: 0.75 },
      colours.map((own, offset) => s("stop", { offset, "stop-color": own })),
    );
  const board = canvas(
    side,
    side,
    s("defs", {}, shade("black-stone", ["#5d5a57", "#161413"]), shade("white-stone", ["#ffffff", "#d9d4c9"])),
    s("rect", { class: "pine", width: side, height: side, rx: 10 }),
    s("path", { class: "rule", d: lines.join("") }),
    stars.map(([x, y]) => s("circle", { class: "point", cx: across(x), cy: across(y), r: 3.6 })),
    range(size).flatMap((at) => [label(across(at), side - 15, letter(at)), label(15, across(at), size - at)]),
    points,
  );
  const offers = ["swap", "two"].filter((move) => stage.moves.includes(move));
  return [
    board,
    h(
      "div",
      { class: "row" },
      offers.map((move) =>
        button(t(`gomoku-${move}`), () => stage.play(move), { class: stage.hint === move && "primary" }),
      ),
    ),
  ];
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  rank: 3,
  preview: { moves: "h8 h9 i9 g7 i7 i8 g9 j6 f10 e11 j7" },
  name: (game) => (game.includes("rule=renju") ? "renju" : "gomoku"),
};
