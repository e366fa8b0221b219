import { classes, h, range, s } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { canvas, label, playing, spot, streak } from "../../boards/parts.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */
/**
 * @typedef {object} Scene
 * @property {number} size
 * @property {Record<string, string>} stones
 * @property {string} colour Of the next stone.
 * @property {number} black The seat that has Black.
 * @property {string[][]} lines Those that won.
 * @property {Record<string, string>} fouls The kind of foul that each point would be.
 * @property {string | null} opening The step of the opening.
 * @property {boolean} swap2
 * @property {number | null} square The side of the central square in which the next stone has to lie.
 * @property {string[]} offers The fifth moves that Black has offered.
 * @property {number} offers_wanted
 */

const [PITCH, MARGIN] = [40, 44];
/** Points closer than so many pixels are easily missed by a finger. */
const FINGER = 38;
const CHOICES = ["swap", "two", "pass"];

/** @param {number} at */
const across = (at) => MARGIN + PITCH * at;

/** @param {number} size @param {string} point */
const centre = (size, point) => [across(point.charCodeAt(0) - 97), across(size - Number(point.slice(1)))];

/** Plays a point, unless a finger has yet to aim at it. @param {Stage} stage @param {string} point */
function choose(stage, point) {
  const scale = stage.root.querySelector("svg")?.getScreenCTM()?.a ?? 1;
  if (!stage.isTouch() || PITCH * scale >= FINGER || stage.chosen.to === point) return stage.play(point);
  stage.chosen.to = point;
  return stage.redraw();
}

/** The stone that is aimed, and in the corner furthest from it, the button that plays it. @param {Stage} stage @param {string} point @param {number} side */
function sight(stage, point, side) {
  const [cx, cy] = centre(stage.view.scene.size, point);
  // A page may show only a part of the board.
  const shown = stage.root.querySelector("svg")?.viewBox.baseVal ?? new DOMRect(0, 0, side, side);
  const [width, height, inset] = [0.5, 0.15, 0.015].map((share) => share * shown.width);
  const x = shown.x + (cx < shown.x + shown.width / 2 ? shown.width - width - inset : inset);
  const y = shown.y + (cy < shown.y + shown.height / 2 ? shown.height - height - inset : inset);
  const [text, tagY] = [t("gomoku-confirm", { point }), cy < 90 ? cy + 42 : cy - 42];
  return s(
    "g",
    { class: "sight", vars: { size: `${0.055 * shown.width}px` } },
    s(
      "g",
      { class: "untouched" },
      s("path", { d: `M${MARGIN} ${cy}H${side - MARGIN}M${cx} ${MARGIN}V${side - MARGIN}` }),
      s("circle", { class: `pebble aimed ${stage.view.scene.colour}`, cx, cy, r: 20 }),
      label(cx, tagY, point, "tag"),
    ),
    spot(
      "confirm",
      text,
      playing(stage, point),
      {},
      s("rect", { x, y, width, height, rx: height / 4 }),
      label(x + width / 2, y + height / 2, text, "confirm"),
    ),
  );
}

/** The number of fifth moves that a move asks for, or nothing. @param {string} move */
const offersOf = (move) => move.match(/^offer(\d+)$/)?.[1];

/** What the opening asks of the mover. @param {Scene} scene */
function demand({ opening, square, colour, offers, offers_wanted: wanted }) {
  const step = square ? "square" : opening;
  return t(`gomoku-opening-${step}`, { colour: t(`stone-${colour}`), number: offers.length + 1, wanted });
}

/** The words on the button of a move that is no point. @param {Scene} scene @param {string} move */
function choiceText({ opening, swap2 }, move) {
  if (offersOf(move)) return opening === "declare" ? String(offersOf(move)) : t("gomoku-offer-ten");
  return t(move === "swap" && !swap2 ? "gomoku-swap-colours" : `gomoku-${move}`);
}

/** @param {string} name */
function wordMove(name) {
  const [, kind, point] = name.match(/^(offer|pick)-(.+)$/) ?? [];
  if (kind) return t(`gomoku-move-${kind}`, { point });
  if (offersOf(name)) return t("gomoku-move-offers", { number: Number(offersOf(name)) });
  return CHOICES.includes(name) ? t(`gomoku-move-${name}`) : name;
}

/** What the last move of the opening settled. @param {import("../../lib/types.js").View} view @param {string[]} names */
function recap({ last, scene }, names) {
  if (last === "two") return t("gomoku-took-two", { name: names[1] });
  if (last !== "swap") return "";
  return t(scene.swap2 ? "gomoku-took-black" : "gomoku-has-black", { name: names[scene.black] });
}

/** A seat's colour, where the opening can change it. @param {import("../../lib/types.js").View} view @param {number} seat */
const colourOf = ({ game, scene }, seat) =>
  game.includes("opening=") ? t(scene.black === seat ? "gomoku-plays-black" : "gomoku-plays-white") : "";

/** @param {Stage} stage */
function draw(stage) {
  const { view } = stage;
  const scene = /** @type {Scene} */ (view.scene);
  const { size, stones, colour, fouls, opening, square, offers, lines: won } = scene;
  const barred =
    opening !== null && stage.moves.length > 0 && (opening === "offer" ? t("gomoku-twin") : demand(scene));
  const side = PITCH * (size - 1) + 2 * MARGIN;
  const letter = (/** @type {number} */ column) => String.fromCharCode(97 + column);
  const points = range(size * size).map((at) => {
    const [cx, cy, name] = [
      across(at % size),
      across(Math.floor(at / size)),
      `${letter(at % size)}${size - Math.floor(at / size)}`,
    ];
    const [stone, isFoul] = [stones[name], view.fouls?.includes(name)];
    const foul = isFoul && t(`gomoku-foul-${fouls[name]}`);
    const refusal = stone ? t("board-taken") : foul ? t("gomoku-barred", { foul }) : barred;
    const isOffered = offers.includes(name);
    return spot(
      name,
      [
        name,
        stone && t(`stone-${stone}`),
        isOffered && t("gomoku-offered"),
        foul && t("gomoku-foul", { foul }),
      ]
        .filter(Boolean)
        .join(", "),
      stage.moves.includes(name) ? () => choose(stage, name) : refusal,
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
          ghost: !stone && !isOffered,
          offered: isOffered,
          lands: stage.before && view.last === name,
        }),
        cx,
        cy,
        r: 18.5,
      }),
      view.last === name && stage.hint !== name && s("circle", { class: "newest", cx, cy, r: 5.5 }),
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
    square &&
      s("rect", {
        class: "central",
        x: across((size - square) / 2) - 20,
        y: across((size - square) / 2) - 20,
        width: PITCH * square,
        height: PITCH * square,
        rx: 8,
      }),
    stars.map(([x, y]) => s("circle", { class: "point", cx: across(x), cy: across(y), r: 3.6 })),
    range(size).flatMap((at) => [label(across(at), side - 15, letter(at)), label(15, across(at), size - at)]),
    points,
    won.map((line) =>
      streak(
        line.map((point) => centre(size, point)),
        5,
      ),
    ),
    stage.chosen.to && sight(stage, stage.chosen.to, side),
  );
  const choices = stage.moves.filter((move) => CHOICES.includes(move) || offersOf(move));
  if (!(opening ? stage.moves : choices).length) return board;
  return [
    board,
    h(
      "div",
      { class: "row" },
      opening && h("p", { class: "opening-step" }, demand(scene)),
      choices.map((move) =>
        button(choiceText(scene, move), () => stage.play(move), { class: stage.hint === move && "primary" }),
      ),
    ),
  ];
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  colourOf,
  recap,
  wordMove,
  rank: 3,
  lobby: { usual: 3, hidden: ["unclaimed"] },
  preview: { moves: "h8 h9 i9 g7 i7 i8 g9 j6 f10 e11 j7" },
  name: (game) => (game.includes("rule=renju") ? "renju" : "gomoku"),
};
