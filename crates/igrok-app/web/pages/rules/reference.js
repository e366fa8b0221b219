// The language, part by part, each with a sample that can be opened as a file.

import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { SAMPLES } from "./samples.js";
import { coloured, RUSSIAN_LINE } from "./syntax.js";

/** @param {"en" | "ru"} keywords @param {(name: string, text: string) => unknown} open */
export function reference(keywords, open) {
  const part = (/** @type {string} */ name, /** @type {number} */ at) => {
    const text = `${keywords === "ru" ? `${RUSSIAN_LINE}\n` : ""}${SAMPLES[name][keywords]}\n`;
    const title = t(`reference-${name}`);
    return h(
      "details",
      { open: at < 3 },
      h("summary", {}, title),
      h(
        "div",
        { class: "stack tight" },
        h("p", {}, t(`reference-${name}-text`)),
        h("pre", { class: "sample" }, coloured(text)),
        h(
          "div",
          { class: "row" },
          button(t("rules-try"), () => open(title, text), { class: "quiet" }, "open"),
        ),
      ),
    );
  };
  return h("div", { class: "reference", tabindex: 0 }, Object.keys(SAMPLES).map(part));
}
