import { range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { arrow, canvas, label, spot } from "../../boards/parts.js";
import { piece } from "./pieces.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */

const FILES = "abcdefgh";

/** The move that was last made by dragging, whose piece need not be shown sliding. */
let dropped = "";

/** Each occupied square's letter. @param {string} fen */
function placement(fen) {
  const cells = fen
    .split(" ")[0]
    .replace(/\d/g, (run) => ".".repeat(Number(run)))
    .replaceAll("/", "");
  return new Map(
    [...cells].flatMap((letter, at) =>
      letter === "." ? [] : [[`${FILES[at % 8]}${8 - (at >> 3)}`, letter]],
    ),
  );
}

/** @param {Stage} stage */
function draw(stage) {
  const { view, chosen, moves, seat } = stage;
  const pieces = placement(view.position);
  const squareAt = (/** @type {number} */ x, /** @type {number} */ y) =>
    seat ? `${FILES[7 - x]}${y + 1}` : `${FILES[x]}${8 - y}`;
  const corner = (/** @type {string} */ square) => {
    const [file, rank] = [FILES.indexOf(square[0]), Number(square[1]) - 1];
    return seat ? [700 - 100 * file, 100 * rank] : [100 * file, 700 - 100 * rank];
  };
  const centre = (/** @type {string} */ square) => corner(square).map((own) => own + 50);
  const between = (/** @type {string | undefined} */ from, to = "") =>
    moves.filter((move) => move.startsWith(`${from}${to}`));

  /** @param {string} square */
  function choose(square) {
    const open = chosen.to ? [] : between(chosen.from, square);
    if (open.length === 1) return stage.play(open[0]);
    if (open.length > 1) chosen.to = square;
    else
      Object.assign(chosen, {
        to: undefined,
        from: chosen.from !== square && between(square).length ? square : undefined,
      });
    return stage.redraw();
  }

  /** @param {PointerEvent} down @param {string} square */
  function press(down, square) {
    const wasChosen = chosen.from === square;
    dropped = "";
    if (down.button !== 0 || (!wasChosen && choose(square)) || chosen.from !== square) return;
    const drag = new AbortController();
    const point = (/** @type {PointerEvent} */ event) => {
      const box = (stage.root.firstElementChild ?? stage.root).getBoundingClientRect();
      return [(8 * (event.clientX - box.left)) / box.width, (8 * (event.clientY - box.top)) / box.height];
    };
    const carry = (/** @type {PointerEvent} */ event) => {
      const [[x, y], held] = [point(event), stage.root.querySelector(`[data-on="${square}"]`)];
      held?.setAttribute("transform", `translate(${100 * x - 50} ${100 * y - 50})`);
      if (held?.nextSibling) held.parentNode?.append(held);
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      drag.abort();
      const [x, y] = point(event).map(Math.floor);
      const target =
        event.type === "pointerup" && Math.min(x, y) >= 0 && Math.max(x, y) < 8 ? squareAt(x, y) : "-";
      dropped = square + target;
      if (between(square, target).length) return choose(target);
      if (wasChosen || target !== square) chosen.from = undefined;
      return stage.redraw();
    };
    addEventListener("pointermove", carry, { signal: drag.signal });
    addEventListener("pointerup", drop, { signal: drag.signal });
    addEventListener("pointercancel", drop, { signal: drag.signal });
  }

  const last = view.last ?? "";
  const checked = /[+#]$/.test(view.played.at(-1)?.name ?? "") && (view.position.includes(" w ") ? "K" : "k");
  const nameOf = (/** @type {string} */ letter) =>
    `${t(`piece-${letter.toLowerCase()}`)} (${view.seats[letter < "a" ? 0 : 1]})`;
  const squares = range(64).map((at) => {
    const [x, y, square] = [100 * (at % 8), 100 * (at >> 3), squareAt(at % 8, at >> 3)];
    const [letter, isTarget] = [pieces.get(square), between(chosen.from, square).length > 0];
    const marks = { dark: (x + y) % 200, target: isTarget, can: isTarget || between(square).length };
    const element = spot(
      square,
      letter ? `${square}, ${nameOf(letter)}` : square,
      false,
      marks,
      s("rect", { class: "square", x, y, width: 100, height: 100 }),
      (last.includes(square) || chosen.from === square) &&
        s("rect", { class: chosen.from === square ? "picked" : "moved", x, y, width: 100, height: 100 }),
      letter === checked && s("circle", { class: "check", cx: x + 50, cy: y + 52, r: 40 }),
      isTarget &&
        s("circle", { class: letter ? "capture" : "dot", cx: x + 50, cy: y + 50, r: letter ? 45 : 14 }),
      x === 0 && label(x + 10, y + 14, square[1]),
      y === 700 && label(x + 90, y + 87, square[0]),
    );
    element.ariaDisabled = String(!marks.can);
    element.addEventListener("pointerdown", (event) => press(event, square));
    // A click that no pointer made comes from the keyboard or a screen reader.
    element.addEventListener("click", (event) => event.detail === 0 && choose(square));
    return element;
  });

  const earlier =
    stage.before && !last.startsWith(dropped || "-") ? placement(stage.before.position) : pieces;
  const men = [...pieces].map(([square, letter]) => {
    const left = [...earlier].find(([own, was]) => was === letter && pieces.get(own) !== letter)?.[0];
    const [[x, y], shape] = [corner(square), piece(letter)];
    const [fromX, fromY] = corner(earlier.get(square) === letter ? square : (left ?? square));
    const slide = {
      class: (fromX !== x || fromY !== y) && "slide",
      vars: { dx: `${fromX - x}px`, dy: `${fromY - y}px` },
    };
    return s("g", { "data-on": square, transform: `translate(${x} ${y})` }, s("g", slide, shape));
  });

  const offers = [..."qnrb"].flatMap((role, place) => {
    if (!chosen.to) return [];
    const [[x, top], letter] = [corner(chosen.to), view.turn ? role : role.toUpperCase()];
    const y = top ? 700 - 100 * place : 100 * place;
    const shape = s("g", { transform: `translate(${x + 8} ${y + 6}) scale(.84)` }, piece(letter));
    const act = () => stage.play(`${chosen.from}${chosen.to}${role}`);
    const key = place ? role : chosen.to;
    return [
      spot(
        key,
        t(`piece-${role}`),
        act,
        { offer: true },
        s("circle", { cx: x + 50, cy: y + 50, r: 48 }),
        shape,
      ),
    ];
  });
  for (const square of chosen.to ? squares : []) square.removeAttribute("data-key");

  return canvas(
    800,
    800,
    squares,
    s("g", { class: "untouched" }, men),
    stage.hint && arrow(centre(stage.hint), centre(stage.hint.slice(2)), 16),
    chosen.to && s("rect", { class: "veil", width: 800, height: 800 }),
    offers,
  );
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  rank: 2,
  preview: { moves: "e4 e5 Nf3 Nc6 Bb5 a6" },
  positions: /^(\w+\/){7}\w+/,
  tree: "7k/8/6K1/8/8/8/8/1R6 w - - 0 1",
};
