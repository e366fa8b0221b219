// A report or a worksheet, to read and to print.

import { h } from "../../lib/dom.js";
import { button, download } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/** @typedef {import("./types.js").Picture} Picture */

const TAGS = /** @type {const} */ ({ title: "h1", heading: "h2", subheading: "h3", text: "p" });

/** The address that opens a stored game in the study. @param {number[]} place Its number, and perhaps a ply and a seat. */
export const studyAddress = (place) => `#/study/r${place.join(".")}`;

/** @param {Picture} picture */
function figure({ svg, title, caption, link }) {
  const image = h("img", {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    alt: link ? t("coach-open") : "",
  });
  return h(
    "figure",
    {},
    link ? h("a", { href: studyAddress(link) }, image) : image,
    h("figcaption", {}, h("b", {}, title), " ", caption),
  );
}

/** @param {import("./types.js").Block} block */
function shown(block) {
  switch (block.kind) {
    case "figures":
      return h(
        "dl",
        {},
        block.content.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
      );
    case "table":
      return h(
        "table",
        {},
        block.content.map((cells, row) =>
          h(
            "tr",
            {},
            cells.map((cell) => h(row ? "td" : "th", {}, cell)),
          ),
        ),
      );
    case "curve":
      return figure(block.content);
    case "diagrams":
      return h("div", { class: "diagrams" }, block.content.map(figure));
    case "new-page":
      return h("hr");
    default:
      return h(TAGS[block.kind], {}, block.content);
  }
}

/** @param {import("./types.js").Paper} paper @param {string} name That of its file. @param {Node[]} tools */
export const paper = ({ blocks, html }, name, ...tools) => [
  h(
    "div",
    { class: "row end" },
    tools,
    button(t("coach-print"), () => print()),
    button(t("app-save"), () => download(`${name}.html`, html), {}, "save"),
  ),
  h("article", { class: "card document" }, blocks.map(shown)),
];
