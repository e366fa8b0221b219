// What the five-in-a-row learner knows: its patterns, and the classes of positions that they make.

import { call, newest } from "../../../lib/api.js";
import { fill, h, s } from "../../../lib/dom.js";
import { bars, button, card, choice, figures, heading } from "../../../lib/widgets.js";
import { named, number, percent, t } from "../../../lib/words.js";
import { conditionsOf } from "./conditions.js";

/** @typedef {import("../types.js").Pattern} Pattern */
/** @typedef {import("./conditions.js").Range} Range */

const UNFOLDED = 5;

/** @param {string} text Rows with `/` between them: `X` is an own stone, `O` an enemy's, `.` empty and `?` anything. */
function mask(text) {
  const rows = text.split("/");
  const [width, height] = [30 * rows[0].length, 30 * rows.length];
  const point = (/** @type {string} */ mark, /** @type {number} */ x, /** @type {number} */ y) => [
    s("rect", { class: "pine", x: x - 15, y: y - 15, width: 30, height: 30 }),
    mark === "?"
      ? s("text", { x, y }, "?")
      : s("path", { class: "rule", d: `M${x - 15} ${y}h30M${x} ${y - 15}v30` }),
    "XO".includes(mark) && s("circle", { class: `man seat-${mark === "X" ? 1 : 0}`, cx: x, cy: y, r: 13 }),
  ];
  const points = rows.flatMap((row, y) =>
    [...row].map((mark, x) => s("g", {}, point(mark, 30 * x + 15, 30 * y + 15))),
  );
  const props = { class: "mask", viewBox: `0 0 ${width} ${height}`, vars: { across: rows[0].length } };
  return s("svg", { ...props, role: "img", "aria-label": text }, points);
}

/** A pattern that was discovered is named by its mask, and so gets a number. @param {Pattern} pattern @param {number} place */
const nameOf = ({ name, masks }, place) =>
  masks.includes(name) ? t("patterns-numbered", { number: place + 1 }) : named("pattern", name);

/** Who has how many. @param {Omit<Range, "pattern">} range */
function howMany({ ours, least, most }) {
  const values = { side: ours ? "mover" : "other", least, most };
  if (most === 0) return t("patterns-none", values);
  if (most === Infinity) return t("patterns-at-least", values);
  if (least === most) return t("patterns-exactly", values);
  return t(least ? "patterns-between" : "patterns-at-most", values);
}

/** @param {Pattern} pattern @param {number} place */
function drawPattern(pattern, place) {
  const record = (/** @type {import("../types.js").Tally} */ own) =>
    h(
      "div",
      {},
      bars([[howMany({ ...own, most: Infinity }), own.share]]),
      h("p", { class: "muted" }, t("patterns-positions", { positions: Math.round(own.positions) })),
    );
  return h(
    "li",
    { class: "card stack tight" },
    h("h2", {}, nameOf(pattern, place)),
    h("div", { class: "row masks" }, pattern.masks.map(mask)),
    pattern.records.map(record),
  );
}

/** @param {import("../types.js").PatternClass} own @param {Pattern[]} patterns */
function drawClass(own, patterns) {
  const shape = (/** @type {Range} */ { pattern }) =>
    h(
      "span",
      { class: "shape", title: nameOf(patterns[pattern], pattern) },
      patterns[pattern].masks.map((text, place) => [place > 0 && t("patterns-or"), mask(text)]),
    );
  /** One sentence for all the patterns of which the same is said. @param {Range[]} ranges */
  function sentences(ranges) {
    const sorted = ranges.toSorted(
      (a, b) =>
        Number(b.least > 0) - Number(a.least > 0) || Number(b.ours) - Number(a.ours) || a.pattern - b.pattern,
    );
    return [...new Set(sorted.map(howMany))].map((text) => {
      const alike = sorted.filter((range) => howMany(range) === text);
      const joint = h("span", { class: "muted" }, t(alike[0].most ? "patterns-and" : "patterns-or"));
      const shapes = alike.map((range, place) => [place > 0 && joint.cloneNode(true), shape(range)]);
      return h("p", { class: "row" }, h("span", {}, `${text}:`), shapes);
    });
  }
  const { ranges, barred } = conditionsOf(own);
  const notAll = (/** @type {Range[]} */ group) =>
    h("div", { class: "barred" }, h("p", {}, t("patterns-not-all")), sentences(group));
  return h(
    "li",
    {},
    figures([[t("patterns-positions", { positions: Math.round(own.positions) }), percent(own.value)]]),
    h("div", { class: "stack tight" }, sentences(ranges), barred.map(notAll)),
  );
}

/** The first few classes, and a button for the rest. @param {HTMLElement[]} items */
function classList(items) {
  const list = h("ol", { class: "classes", tabindex: -1 }, items.slice(0, UNFOLDED));
  const more = button(t("patterns-all-classes", { count: items.length }), () => {
    fill(list, items).focus({ preventScroll: true });
    more.remove();
  });
  return h("div", {}, list, items.length > UNFOLDED && more);
}

export default async function patternsPage() {
  const [summary, content, latest] = [h("div"), h("div", { class: "stack" }), newest()];

  /** @param {string} model */
  async function show(model) {
    const known = await call("patterns", { knowledge: model }, { signal: latest() });
    // The rest are the same positions as the waiting side sees them, and never judge one.
    const classes = known.classes.filter((own) => own.mover);
    fill(
      summary,
      figures([
        [t("lab-games", { count: known.games }), number(known.games)],
        [t("patterns-count", { count: known.patterns.length }), known.patterns.length],
        [t("patterns-class-count", { count: classes.length }), classes.length],
      ]),
    );
    fill(
      content,
      h("ul", { class: "patterns" }, known.patterns.map(drawPattern)),
      card(
        t("patterns-classes"),
        h("p", { class: "muted" }, t("patterns-classes-key")),
        classList(classes.map((own) => drawClass(own, known.patterns))),
      ),
    );
  }

  await show("discovered");
  const models = choice(
    t("patterns-knowledge"),
    ["discovered", "classic"].map((own) => [own, t(`patterns-${own}`)]),
    "discovered",
    show,
  );
  return h(
    "div",
    { class: "stack" },
    heading("patterns"),
    card(
      "",
      h("div", { class: "row spread" }, models, summary),
      h("p", { class: "muted" }, t("patterns-key")),
    ),
    content,
  );
}
