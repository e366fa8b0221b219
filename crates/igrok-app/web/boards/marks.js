// A reason's marks, drawn over any board. A place is the element whose `data-place`, or else `data-key`, names it.

import { s } from "../lib/dom.js";
import { arrow } from "./parts.js";

/** @param {HTMLElement} root @param {import("../lib/types.js").Marks | undefined} marks */
export function drawMarks(root, marks) {
  root.querySelector(".marks")?.remove();
  const canvas = root.querySelector("svg");
  const toCanvas = canvas?.getScreenCTM()?.inverse();
  if (!marks || !canvas || !toCanvas) return;

  /** A place's middle and size, in the board's own units. @param {string} place */
  function measure(place) {
    const name = CSS.escape(place);
    const outline = canvas?.querySelector(`[data-place="${name}"], [data-key="${name}"] > :first-child`);
    if (!outline) return undefined;
    const { left, top, right, bottom } = outline.getBoundingClientRect();
    const [from, to] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((corner) =>
      corner.matrixTransform(toCanvas),
    );
    const [width, height] = [to.x - from.x, to.y - from.y];
    return {
      middle: [from.x + width / 2, from.y + height / 2],
      width,
      height,
      unit: Math.min(width, height),
    };
  }

  const ring = (/** @type {string} */ place) => {
    const box = measure(place);
    if (!box) return false;
    const [width, height] = [box.width - box.unit / 10, box.height - box.unit / 10];
    const [x, y] = [box.middle[0] - width / 2, box.middle[1] - height / 2];
    return s("rect", {
      "data-marked": place,
      x,
      y,
      width,
      height,
      rx: box.unit / 2,
      "stroke-width": box.unit / 12,
    });
  };
  const pointer = (/** @type {string[]} */ places) => {
    const [from, to] = places.map(measure);
    return places[0] !== places[1] && from && to && arrow(from.middle, to.middle, from.unit / 9);
  };
  canvas.append(
    s(
      "g",
      { class: "marks untouched", "aria-hidden": "true" },
      marks.places.map(ring),
      marks.arrows.map(pointer),
    ),
  );
}
