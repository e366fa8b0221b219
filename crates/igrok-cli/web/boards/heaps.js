// The games of taking things away. Choosing one takes it and all that come after it.

import { range, s } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { canvas, label, playing, spot } from "./parts.js";

/** @typedef {import("./frame.js").Stage} Stage */

/** @param {Stage} stage */
export function nim(stage) {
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

/** @param {Stage} stage */
export function bachet(stage) {
  const lit = Number(stage.view.position.split(" ")[0]);
  const all = stage.view.played.reduce((sum, { name }) => sum + Number(name), lit);
  const across = Math.max(7, Math.min(all, Math.max(10, Math.ceil(Math.sqrt(all * 1.6)))));
  const [width, height] = [100 * across + 40, 130 * Math.max(1, Math.ceil(all / across)) + 70];
  const lamp = (/** @type {number} */ place) => {
    const [x, y, move] = [
      70 + 100 * (place % across) + 50 * Math.max(0, across - all),
      90 + 130 * Math.floor(place / across),
      String(lit - place),
    ];
    const shape = [
      s("rect", { class: "cell", x: x - 48, y: y - 52, width: 96, height: 126, rx: 14 }),
      s("circle", { class: "glow", cx: x, cy: y, r: 44 }),
      s("path", {
        class: "bulb",
        d: `M${x - 14} ${y + 40}c0-16-17-20-17-40a31 31 0 0 1 62 0c0 20-17 24-17 40z`,
      }),
      s("rect", { class: "socket", x: x - 14, y: y + 43, width: 28, height: 18, rx: 5 }),
    ];
    if (place >= lit)
      return s("g", { class: place < lit + Number(stage.view.last) ? "off just" : "off" }, shape);
    return spot(
      `lamp-${place + 1}`,
      t("bachet-take", { lamps: move }),
      playing(stage, move),
      { hinted: stage.hint === move },
      shape,
    );
  };
  return canvas(
    width,
    height,
    s("rect", { class: "panel", width, height, rx: 18 }),
    s("g", { class: "heap" }, range(all).map(lamp)),
  );
}
