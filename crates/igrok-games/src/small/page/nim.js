// Choosing a match takes it and all that come after it.

import { range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { canvas, label, playing, spot } from "../../boards/parts.js";

/** @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const heaps = stage.view.position.split(" ")[0].split("-").map(Number);
  const [lastHeap, lastTaken] = (stage.view.last ?? "").split(":").map(Number);
  const pitch = Math.min(72, 600 / Math.max(...heaps, 1));
  const heap = (/** @type {number} */ size, /** @type {number} */ at) => {
    const y = 40 + 130 * at;
    const match = (/** @type {number} */ place) => {
      const [x, move, thick] = [
        110 + pitch * (place + 0.5),
        `${at + 1}:${size - place}`,
        Math.min(12, pitch / 2.5),
      ];
      const shape = [
        s("rect", { class: "stick", x: x - thick / 2, y: y + 16, width: thick, height: 90, rx: 2 }),
        s("ellipse", { class: "head", cx: x, cy: y + 18, rx: thick * 0.85, ry: 15 }),
      ];
      if (place >= size) return s("g", { class: "gone" }, x < 730 && shape);
      const outline = s("rect", {
        class: "cell",
        x: x - pitch / 2,
        y: y - 4,
        width: pitch,
        height: 118,
        rx: 8,
      });
      const name = t("nim-take", { matches: size - place, heap: at + 1 });
      return spot(move, name, playing(stage, move), { hinted: stage.hint === move }, outline, shape);
    };
    return s(
      "g",
      { class: "heap" },
      label(58, y + 58, size, "count"),
      range(size + (lastHeap === at + 1 ? lastTaken : 0)).map(match),
    );
  };
  const height = 60 + 130 * heaps.length;
  return canvas(740, height, s("rect", { class: "felt", width: 740, height, rx: 18 }), heaps.map(heap));
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  tree: "1-2-3 0",
  matchbox: { settings: "heaps=1-2-3" },
};
