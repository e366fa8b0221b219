// Units are moved and removed on the map. The rest of a position is changed in its text.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { palette } from "../../pages/study/editing.js";

/** @type {import("../../pages/study/editor.js").Editor} */
export default function editor(view) {
  let [words, held] = [view.position.split(" "), ""];
  const tools = palette([["move", t("editor-move")]]);
  const isAt = (/** @type {string} */ word, /** @type {string} */ hex) =>
    word.includes(`@${hex}`) || word === `tank=${hex}`;
  const advice = h("p", { class: "muted", role: "status" }, t("siege-editor-how"));

  /** @param {string} from @param {string} to */
  function press(from, to) {
    const start = from === to ? held : from;
    if (!tools.chosen()) words = words.filter((word) => !isAt(word, to));
    else if (start) words = words.map((word) => (isAt(word, start) ? word.replace(start, to) : word));
    held = !start && words.some((word) => isAt(word, to)) ? to : "";
    advice.textContent = held ? t("siege-editor-where", { hex: held }) : t("siege-editor-how");
  }

  return { position: () => words.join(" "), press, controls: [tools.element, advice] };
}
