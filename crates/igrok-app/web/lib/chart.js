import { h, s } from "./dom.js";

/**
 * A curve over a level line, filled in one colour above it and another below.
 * @param {number[]} values
 * @param {{ label: string, low: number, high: number, level: number, at?: number, marks?: [number, string][], pick?: (index: number) => unknown }} options
 *   `at` is the current point, and a mark is a point with a class.
 */
export function chart(values, { label, low, high, level, at, marks = [], pick }) {
  const x = (/** @type {number} */ index) => (100 * index) / Math.max(1, values.length - 1);
  const y = (/** @type {number} */ value) => 4 + (92 * (high - value)) / (high - low || 1);
  const line = values.map((value, index) => `${x(index)} ${y(value)}`).join("L");
  const area = `M0 ${y(level)}L${line}L100 ${y(level)}z`;
  const part = (/** @type {string} */ name, /** @type {number} */ top, /** @type {number} */ height) =>
    s(
      "svg",
      { y: top, width: 100, height, viewBox: `0 ${top} 100 ${height}` },
      s("path", { class: name, d: area }),
    );
  const picture = s(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    part("above", 0, y(level)),
    part("below", y(level), 100 - y(level)),
    s("path", { class: "level", d: `M0 ${y(level)}H100` }),
    s("path", { class: "curve", d: `M${line}` }),
    at !== undefined && s("path", { class: "now", d: `M${x(at)} 0V100` }),
  );
  const dots = marks.map(([index, name]) =>
    h("i", { class: name, vars: { x: `${x(index)}%`, y: `${y(values[index])}%` } }),
  );
  const onclick = (/** @type {MouseEvent} */ event) => {
    const box = picture.getBoundingClientRect();
    return pick?.(Math.round(((event.clientX - box.left) / box.width) * (values.length - 1)));
  };
  return h("div", { class: pick ? "chart pickable" : "chart", onclick }, picture, dots);
}
