// A maze to draw, and the beetle that walks it.

import { call, newest, pageSignal } from "../../lib/api.js";
import { fill, h, recall, remember, s } from "../../lib/dom.js";
import { button, card, download, field, figures, fileButton, heading, select } from "../../lib/widgets.js";
import { number, t } from "../../lib/words.js";

const CELL = 20;
/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export default async function beetle() {
  const kept = recall("beetle", {
    rule: "classic",
    maze: "",
    best: /** @type {Record<string, number>} */ ({}),
  });
  const drawing = s("svg", {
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
  const cursor = s("rect", { class: "cursor", width: CELL, height: CELL });
  const [summary, fault, latest] = [
    h("div", { "aria-live": "polite" }),
    h("p", { class: "fault", role: "alert" }),
    newest(),
  ];
  /** @type {string[][]} */
  let rows = [];
  /** @type {SVGRectElement[]} */
  let cells = [];
  /** @type {import("../../lib/types.js").Trip | undefined} */
  let trip;
  let [brush, frame, at] = ["", 0, [1, 1]];
  pageSignal().addEventListener("abort", () => cancelAnimationFrame(frame));

  /** @param {{ maze?: string, scatter?: number, tries?: number }} fields */
  async function walk(fields) {
    cancelAnimationFrame(frame);
    drawing.ariaBusy = "true";
    const answer = await call("beetle", { rule: kept.rule, ...fields }, { signal: latest() });
    drawing.ariaBusy = "false";
    fill(fault, answer.fault);
    trip = answer.fault ? undefined : answer;
    if (!trip) return;
    kept.maze = trip.maze;
    kept.best[kept.rule] = Math.max(kept.best[kept.rule] ?? 0, trip.steps);
    remember("beetle", kept);
    rows = trip.maze
      .trim()
      .split("\n")
      .map((row) => [...row]);
    const width = rows[0].length;
    cells = rows.flatMap((row, y) =>
      row.map((mark, x) =>
        s("rect", { class: mark === "#" && "wall", x: CELL * x, y: CELL * y, width: CELL, height: CELL }),
      ),
    );
    const [exitX, exitY] = kept.rule === "buglab" ? [width - 2, rows.length - 2] : [1, 1];
    drawing.setAttribute("viewBox", `0 0 ${CELL * width} ${CELL * rows.length}`);
    fill(
      drawing,
      s("g", { class: "cells" }, cells),
      s("circle", { class: "exit", cx: CELL * (exitX + 0.5), cy: CELL * (exitY + 0.5), r: 6 }),
      bug,
      cursor,
    );
    show(trip.visits.flat(), trip.path[0], 0, `${trip.out ? "" : "> "}${number(trip.steps)}`);
  }

  /** @param {(number | null)[]} visits @param {number} cell @param {number} turn In degrees. @param {string} steps */
  function show(visits, cell, turn, steps) {
    const [most, width] = [Math.max(4, ...visits.map(Number)), rows[0].length];
    for (const [place, count] of visits.entries())
      cells[place].style.setProperty("--heat", count ? `${12 + (88 * count) / most}%` : "0%");
    bug.setAttribute(
      "transform",
      `translate(${CELL * ((cell % width) + 0.5)} ${CELL * (Math.floor(cell / width) + 0.5)}) rotate(${turn})`,
    );
    fill(
      summary,
      figures([
        [t("beetle-count"), steps],
        [t("beetle-best"), number(kept.best[kept.rule])],
      ]),
    );
  }

  function watch() {
    if (!trip) return;
    cancelAnimationFrame(frame);
    const [{ path, visits, steps }, counts, started] = [trip, cells.map(() => 0), performance.now()];
    let done = 0;
    const tick = () => {
      // Slowly at first, and then faster and faster.
      const seconds = (performance.now() - started) / 1000;
      for (const due = Math.min(path.length - 1, 40 * (1.4 ** seconds - 1)); done < due; done++)
        counts[path[done]]++;
      const change = path[done] - (path[done - 1] ?? 0);
      if (done === path.length - 1)
        return show(visits.flat(), path[done < steps ? 0 : done], 0, number(steps));
      show(counts, path[done], Math.abs(change) === 1 ? 90 * change : change > 0 ? 180 : 0, number(done));
      frame = requestAnimationFrame(tick);
    };
    tick();
  }

  const text = () => rows.map((row) => `${row.join("")}\n`).join("");

  /** @param {number[]} cell */
  function paint([x, y]) {
    if (x < 1 || y < 1 || y > rows.length - 2 || x > rows[0].length - 2 || rows[y][x] === "S") return;
    brush ||= rows[y][x] === "#" ? "." : "#";
    rows[y][x] = brush;
    cells[y * rows[0].length + x].classList.toggle("wall", brush === "#");
  }

  function lift() {
    const hasPainted = brush;
    brush = "";
    return hasPainted && walk({ maze: text() });
  }

  const under = (/** @type {PointerEvent} */ event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      drawing.getScreenCTM()?.inverse(),
    );
    return [Math.floor(x / CELL), Math.floor(y / CELL)];
  };
  drawing.addEventListener("pointerdown", (event) => {
    latest();
    drawing.setPointerCapture(event.pointerId);
    at = under(event);
    paint(at);
  });
  drawing.addEventListener("pointermove", (event) => {
    // A quick stroke skips cells, which are filled in.
    for (const to = under(event); brush && String(at) !== String(to); paint(at))
      at = at.map((own, axis) => own + Math.sign(to[axis] - own));
  });
  drawing.addEventListener("lostpointercapture", lift);
  drawing.addEventListener("keydown", (event) => {
    const [direction, sizes] = [DIRECTIONS[event.key], [rows[0].length, rows.length]];
    if (!direction && event.key !== " " && event.key !== "Enter") return false;
    event.preventDefault();
    at = at.map((own, axis) => Math.max(1, Math.min(sizes[axis] - 2, own + (direction?.[axis] ?? 0))));
    cursor.setAttribute("transform", `translate(${CELL * at[0]} ${CELL * at[1]})`);
    if (!direction) paint(at);
    return lift();
  });
  cursor.setAttribute("transform", `translate(${CELL} ${CELL})`);

  const rules = select(
    ["classic", "buglab", "random"].map((own) => [own, t(`beetle-${own}`)]),
    kept.rule,
    (rule) => {
      kept.rule = rule;
      return walk({});
    },
  );
  await walk(kept.maze ? { maze: kept.maze } : { scatter: 22 });
  if (!trip) await walk({});
  const panel = card(
    "",
    summary,
    button(t("beetle-watch"), watch, { class: "primary" }, "play"),
    button(t("beetle-scatter"), () => walk({ scatter: 25 })),
    button(t("beetle-harden"), () => walk({ maze: text(), tries: 3000 })),
    button(t("beetle-clear"), () => walk({})),
    field(t("beetle-rule"), rules),
    h(
      "div",
      { class: "row" },
      fileButton((maze) => walk({ maze })),
      button(t("app-save"), () => download("maze.txt", text()), {}, "save"),
    ),
  );
  return h(
    "div",
    { class: "stack" },
    heading("beetle"),
    h("div", { class: "split narrow" }, card("", drawing, fault), panel),
  );
}
