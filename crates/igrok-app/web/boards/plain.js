// The board of a game that has none of its own: its diagram, and a button for each move.

import { h } from "../lib/dom.js";
import { button } from "../lib/widgets.js";
import { moveName } from "./parts.js";

/** @param {import("./frame.js").Stage} stage */
export function plain({ view, moves, hint, play }) {
  const offer = (/** @type {string} */ move, /** @type {number} */ at) =>
    button(moveName(view.game, view.names[at]), () => play(move), {
      "data-key": move,
      class: move === hint && "primary",
    });
  return h(
    "div",
    { class: "card stack" },
    h("pre", {}, view.scene.diagram),
    h("div", { class: "row offers" }, moves.map(offer)),
  );
}
