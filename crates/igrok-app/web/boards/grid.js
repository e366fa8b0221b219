// A board of squares, for any game. Each square is 100 wide.

import { range, s } from "../lib/dom.js";
import { arrow, canvas, label, locate, spot } from "./parts.js";

/** @typedef {import("./frame.js").Stage} Stage */
/** @typedef {import("../lib/dom.js").Child} Child */
/**
 * One way of making a move: the squares to choose, in order. A piece is put on a single square, or goes from the first.
 * @typedef {{ move: string, squares: string[], taken?: string[] }} Path `taken` has the piece that each step captures.
 */
/**
 * @typedef {object} Grid
 * @property {number} size Squares to a side.
 * @property {(x: number, y: number) => string | undefined} squareAt The name of a square that is played on, from the top left.
 * @property {(x: number, y: number) => boolean} isDark
 * @property {(x: number, y: number, square?: string) => Child} coordinates What is written in a square.
 * @property {Map<string, { name: string, shape: () => Child }>} pieces By square. A shape is drawn in a square at the origin.
 * @property {(steps: string[]) => Child} [carried] The shape of the piece that has made those steps, if they have changed it.
 * @property {Path[]} paths
 * @property {string[]} last The squares of the last move.
 * @property {(square: string, steps: string[]) => string | undefined} whyNot Why a square cannot be chosen after those steps.
 */

/**
 * A place that answers as it is pressed. Were it to wait for the click, the tap that opens a choice on top of it would go
 * on to choose from that.
 * @param {SVGElement} element @param {(event: PointerEvent) => unknown} onPress @param {() => unknown} onKey
 */
export function pressable(element, onPress, onKey) {
  element.ariaDisabled = String(!element.matches(".can"));
  element.addEventListener("pointerdown", onPress);
  // A click that no pointer made comes from the keyboard or a screen reader.
  element.addEventListener("click", (event) => event.detail === 0 && onKey());
  return element;
}

/** A square's own area, or a tint over it. @param {string} kind @param {number} x @param {number} y */
export const tile = (kind, x, y) => s("rect", { class: kind, x, y, width: 100, height: 100 });

/** The usual letters along the bottom and numbers up the side. @param {number} x @param {number} y @param {string} square */
export const edgeLabels = (x, y, square) => [
  x === 0 && label(10, 100 * y + 14, square[1]),
  y === 7 && label(100 * x + 90, 787, square[0]),
];

/**
 * Lets a pointer carry the piece that is drawn with `data-on` for a square, until it is let go.
 * @param {Stage} stage @param {PointerEvent} down @param {string} square
 * @param {() => boolean} isHeld
 * @param {(at: number[] | undefined) => unknown} drop Is given the column and the row, unless the drag was broken off.
 */
export function drag({ root }, down, square, isHeld, drop) {
  // The square that was pressed has been drawn anew, and a finger's events would be lost with the old one.
  root.setPointerCapture(down.pointerId);
  const listening = new AbortController();

  /** @param {PointerEvent} event */
  function carry(event) {
    const [[x, y], held] = [locate(root, event), root.querySelector(`[data-on="${square}"]`)];
    if (!isHeld()) return;
    held?.setAttribute("transform", `translate(${x - 50} ${y - 50})`);
    if (held?.nextSibling) held.parentNode?.append(held);
  }

  /** @param {PointerEvent} event */
  function end(event) {
    listening.abort();
    return drop(
      event.type === "pointerup" ? locate(root, event).map((own) => Math.floor(own / 100)) : undefined,
    );
  }

  /** A second finger takes no part. @param {(event: PointerEvent) => unknown} act */
  const own = (act) => (/** @type {PointerEvent} */ event) =>
    event.pointerId === down.pointerId && act(event);
  addEventListener("pointermove", own(carry), { signal: listening.signal });
  addEventListener("pointerup", own(end), { signal: listening.signal });
  addEventListener("pointercancel", own(end), { signal: listening.signal });
}

/** The squares that have been chosen so far. @param {Stage} stage */
const stepsOf = ({ chosen }) => chosen.from?.split(" ") ?? [];

/** The paths on offer that start with some squares. @param {Stage} stage @param {Grid} grid @param {string[]} steps */
const onward = ({ moves }, { paths }, steps) =>
  paths.filter((path) => moves.includes(path.move) && steps.every((step, at) => path.squares[at] === step));

/** Picks a piece, or takes it a step on. A chain may also be ended at once, where that leaves no doubt. @param {Stage} stage @param {Grid} grid @param {string} square */
function choose(stage, grid, square) {
  const steps = stepsOf(stage);
  const [open, next] = [onward(stage, grid, steps), onward(stage, grid, [...steps, square])];
  const ending = next.length ? next.filter((path) => path.squares.length === steps.length + 1) : [];
  const shortcuts = open.filter(
    (path) => steps.length > 0 && path.squares.at(-1) === square && square !== steps.at(-1),
  );
  const meant = new Set((next.length ? ending : shortcuts).map((path) => path.move));
  if (meant.size === 1) return stage.play([...meant][0]);

  const isAnother = square !== steps.at(-1) && onward(stage, grid, [square]).length > 0;
  // A slip in the middle of a chain does not undo it.
  const isKept = steps.length > 1 && square !== steps.at(-1) && !isAnother;
  if (next.length) stage.chosen = { from: [...steps, square].join(" ") };
  else if (!isKept) stage.chosen = { from: isAnother ? square : undefined };
  stage.redraw();
  const reason = next.length || isAnother || square === steps.at(-1) ? undefined : grid.whyNot(square, steps);
  return reason && stage.refuse(reason, square);
}

/** @param {Stage} stage @param {Grid} grid @param {PointerEvent} down @param {string} square */
function press(stage, grid, down, square) {
  if (down.button !== 0 || !down.isPrimary) return;
  const isHeld = () => stepsOf(stage).at(-1) === square;
  const wasHeld = isHeld();
  if (!wasHeld) void choose(stage, grid, square);
  if (!isHeld()) return;
  drag(stage, down, square, isHeld, (at) => {
    const isOn = at?.every((own) => own >= 0 && own < grid.size) && isHeld();
    const target = at && isOn ? grid.squareAt(at[0], at[1]) : undefined;
    return target && (target !== square || wasHeld) ? choose(stage, grid, target) : stage.redraw();
  });
}

/** A whole board, on which moves are made by tapping or dragging, a step at a time. @param {Stage} stage @param {Grid} grid */
export function drawGrid(stage, grid) {
  const steps = stepsOf(stage);
  const open = onward(stage, grid, steps);
  const places = range(grid.size ** 2).map((at) => [at % grid.size, Math.floor(at / grid.size)]);
  const corners = new Map(places.map(([x, y]) => [grid.squareAt(x, y), [100 * x, 100 * y]]));
  const cornerOf = (/** @type {string | undefined} */ square) => corners.get(square) ?? [0, 0];
  const taken = open[0]?.taken?.slice(0, Math.max(0, steps.length - 1)) ?? [];
  const pieces = new Map(grid.pieces);
  const held = pieces.get(steps[0]);
  if (held && pieces.delete(steps[0]))
    pieces.set(steps.at(-1) ?? "", { ...held, shape: () => grid.carried?.(steps) || held.shape() });
  const hinted = grid.paths.find((path) => path.move === stage.hint)?.squares ?? [];

  const squares = places.map(([column, row]) => {
    const [x, y, square, dark] = [
      100 * column,
      100 * row,
      grid.squareAt(column, row),
      grid.isDark(column, row),
    ];
    if (!square)
      return s("g", { class: dark && "dark" }, tile("square", x, y), grid.coordinates(column, row));
    const isNext = open.some((path) => path.squares[steps.length] === square);
    const [piece, isTarget] = [pieces.get(square), isNext && !pieces.has(square)];
    const can = isNext || onward(stage, grid, [square]).length > 0;
    const element = spot(
      square,
      piece ? `${square}, ${piece.name}` : square,
      false,
      { dark, can, target: isTarget, hinted: hinted.length === 1 && hinted[0] === square },
      tile("square", x, y),
      steps.includes(square) ? tile("picked", x, y) : grid.last.includes(square) && tile("moved", x, y),
      isTarget && s("circle", { class: "dot", cx: x + 50, cy: y + 50, r: 14 }),
      // Where a capture is compulsory, the pieces that have one are ringed.
      isNext && piece && open[0].taken?.length
        ? s("circle", { class: "due", cx: x + 50, cy: y + 50, r: 46 })
        : false,
      grid.coordinates(column, row, square),
    );
    return pressable(
      element,
      (event) => press(stage, grid, event, square),
      () => choose(stage, grid, square),
    );
  });

  const drawn = [...pieces].map(([square, { shape }]) => {
    const [[x, y], [fromX, fromY]] = [cornerOf(square), cornerOf(grid.last[0])];
    const slides = stage.before && grid.last.length > 1 && grid.last.at(-1) === square;
    const slide = { class: slides && "slide", vars: { dx: `${fromX - x}px`, dy: `${fromY - y}px` } };
    const props = {
      "data-on": square,
      class: taken.includes(square) && "taken",
      transform: `translate(${x} ${y})`,
    };
    return s("g", props, s("g", slide, shape()));
  });
  const centres = hinted.map((square) => cornerOf(square).map((own) => own + 50));
  const board = canvas(
    100 * grid.size,
    100 * grid.size,
    squares,
    s("g", { class: "untouched" }, drawn),
    centres.slice(1).map((to, step) => arrow(centres[step], to, 16)),
  );
  board.classList.add("grid");
  return board;
}
