// The line that says why a click was refused. It floats over the board, so nothing moves when it comes.

import { h } from "../lib/dom.js";

/** How long it stays, in milliseconds. */
const STAY = 4000;

/** @param {HTMLElement} root */
export function createRefusal(root) {
  const element = h("p", { class: "refusal", "aria-live": "polite" });
  let timer = 0;

  function clear() {
    clearTimeout(timer);
    element.replaceChildren();
  }

  /** Stands near the place, since the edges of a tall board may be off the screen. @param {string} text @param {string} key */
  function say(text, key) {
    const board = root.getBoundingClientRect();
    const spot = root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    const place = (spot?.firstElementChild ?? root).getBoundingClientRect();
    const canvas = root.querySelector("svg")?.getBoundingClientRect() ?? board;
    const [above, below] = [place.top - board.top, place.bottom - board.top];
    const isAbove = Math.min(above, place.top) > 64;
    const top = isAbove ? above - 8 : Math.min(below + 8, above + 140);
    const vars = { top, left: canvas.left - board.left, width: canvas.width };
    for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, `${value}px`);
    element.classList.toggle("above", isAbove);
    clear();
    element.append(h("span", {}, text));
    timer = setTimeout(clear, STAY);
  }

  return { element, say, clear };
}
