// The picture of a maze, on which walls are drawn by pointer or keyboard.

import { fill, s } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";

const CELL = 20;
/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {{ begun: () => unknown, drawn: (maze: string) => unknown }} stroke Called as a stroke begins, and ends. */
export function createMaze({ begun, drawn }) {
  const element = s("svg", {
    class: "maze",
    tabindex: 0,
    role: "application",
    "aria-label": t("beetle-keys"),
  });
  const bug = s(
    "g",
    { class: "bug" },
    s("path", { d: "M-9-6l18 12M-9 6l18-12M-10 0h20" }),
    s("ellipse", { rx: 6, ry: 7.5 }),
    s("circle", { cy: -7, r: 3.5 }),
  );
  const cursor = s("rect", {
    class: "cursor",
    width: CELL,
    height: CELL,
    transform: `translate(${CELL} ${CELL})`,
  });
  /** @type {string[]} Each cell's mark, row by row. */
  let marks = [];
  /** @type {SVGRectElement[]} */
  let cells = [];
  let [width, start, exit, brush, at] = [0, 0, 0, "", [1, 1]];

  const corner = (/** @type {number} */ cell) => [CELL * (cell % width), CELL * Math.floor(cell / width)];
  const centre = (/** @type {number} */ cell) => corner(cell).map((own) => own + CELL / 2);
  const text = () => marks.map((mark, cell) => ((cell + 1) % width ? mark : `${mark}\n`)).join("");

  /** Shows a maze that nobody has walked. @param {string} maze @param {string} rule */
  function show(maze, rule) {
    const rows = maze.trim().split("\n");
    [marks, width] = [[...rows.join("")], rows[0].length];
    const corners = [width + 1, marks.length - width - 2];
    [start, exit] = rule === "buglab" ? corners : corners.toReversed();
    if (marks.includes("S")) start = marks.indexOf("S");
    cells = marks.map((mark, cell) => {
      const [x, y] = corner(cell);
      return s("rect", { class: mark === "#" && "wall", x, y, width: CELL, height: CELL });
    });
    const [cx, cy] = centre(exit);
    element.setAttribute("viewBox", `0 0 ${CELL * width} ${CELL * rows.length}`);
    fill(
      element,
      s("g", { class: "cells" }, cells),
      s("circle", { class: "exit", cx, cy, r: 6 }),
      bug,
      cursor,
    );
    heat([]);
  }

  /** Colours the cells by their visits, and puts the beetle down. @param {(number | null)[]} visits @param {number} turn In degrees. */
  function heat(visits, cell = start, turn = 0) {
    const most = Math.max(4, ...visits.map(Number));
    for (const [place, own] of cells.entries()) {
      const count = visits[place];
      own.style.setProperty("--heat", count ? `${12 + (88 * count) / most}%` : "0%");
    }
    bug.setAttribute("transform", `translate(${centre(cell).join(" ")}) rotate(${turn})`);
  }

  /** @param {number[]} point */
  function paint([x, y]) {
    const cell = y * width + x;
    if (x < 1 || y < 1 || x > width - 2 || y > marks.length / width - 2 || cell === start || cell === exit)
      return;
    if (!brush) begun();
    brush ||= marks[cell] === "#" ? "." : "#";
    marks[cell] = brush;
    cells[cell].classList.toggle("wall", brush === "#");
  }

  function lift() {
    const hasPainted = brush;
    brush = "";
    return hasPainted && drawn(text());
  }

  const under = (/** @type {PointerEvent} */ event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      element.getScreenCTM()?.inverse(),
    );
    return [Math.floor(x / CELL), Math.floor(y / CELL)];
  };
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    at = under(event);
    paint(at);
  });
  element.addEventListener("pointermove", (event) => {
    // A quick stroke skips cells, which are filled in.
    for (const to = under(event); brush && String(at) !== String(to); paint(at))
      at = at.map((own, axis) => own + Math.sign(to[axis] - own));
  });
  element.addEventListener("lostpointercapture", lift);
  element.addEventListener("keydown", (event) => {
    const [direction, sizes] = [DIRECTIONS[event.key], [width, marks.length / width]];
    if (!direction && event.key !== " " && event.key !== "Enter") return false;
    event.preventDefault();
    at = at.map((own, axis) => Math.max(1, Math.min(sizes[axis] - 2, own + (direction?.[axis] ?? 0))));
    cursor.setAttribute("transform", `translate(${CELL * at[0]} ${CELL * at[1]})`);
    if (!direction) paint(at);
    return lift();
  });

  return { element, show, heat, text };
}
