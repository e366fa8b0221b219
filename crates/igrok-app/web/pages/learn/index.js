import { h } from "../../lib/dom.js";

/** @param {string} game */
export default async function learn(game) {
  return h("div", {}, game);
}

/** Shows a game's lessons over the page. @param {string} game */
export async function showLessons(game) {
  location.hash = `#/learn/${game}`;
}
