// Choosing a lamp switches it off, and all that come after it.

import { h, range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { canvas, playing, spot } from "../../boards/parts.js";

/** @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const lit = Number(stage.view.position.split(" ")[0]);
  const all = stage.view.played.reduce((sum, { name }) => sum + Number(name), lit);
  const across = Math.max(7, Math.min(all, Math.max(10, Math.ceil(Math.sqrt(all * 1.6)))));
  const [width, height] = [100 * across + 40, 130 * Math.max(1, Math.ceil(all / across)) + 70];
  const most = Math.max(...stage.view.moves.map(Number));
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
      playing(stage, move) || (Number(move) > most && t("bachet-too-many", { most })),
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

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  preview: { moves: "2" },
  tree: "7 0",
  matchbox: {
    isFirst: true,
    label: (lit) => [`${Number(lit)} `, range(Number(lit)).map(() => h("i", { class: "lamp" }))],
    colour: (move) => Number(move) - 1,
  },
};
