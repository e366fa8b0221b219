// The page of game trees. A tree comes from a game's position, or with `#/tree/numbers` is typed.

import { h } from "../../../lib/dom.js";
import { choice, heading } from "../../../lib/widgets.js";
import { t } from "../../../lib/words.js";
import { gameTree } from "./game.js";
import { numbersTree } from "./numbers.js";

/** @param {string} argument */
export default async function tree(argument) {
  const source = argument === "numbers" ? "numbers" : "game";
  const { fields, panels } = await (source === "game" ? gameTree() : numbersTree());
  const sources = choice(
    t("tree-source"),
    ["game", "numbers"].map((own) => [own, t(`tree-source-${own}`)]),
    source,
    (own) => (location.hash = own === "game" ? "#/tree" : "#/tree/numbers"),
  );
  return h(
    "div",
    { class: "stack" },
    heading("tree"),
    h("div", { class: "card row fields" }, sources, fields),
    panels,
  );
}
