// A position is the columns that were played, so it is set up by dropping the discs in turn.

import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

const ROWS = 6;

/** @type {import("../../pages/study/editor.js").Editor} */
export default function editor(view, changed) {
  const columns = view.position.replace("-", "").split("");
  const lift = () => {
    columns.pop();
    return changed();
  };
  return {
    position: () => columns.join("") || "-",
    shown: () => ({ position: columns.join(""), turn: columns.length % 2 }),
    press(_, place) {
      // A hole is named as a square is, and a column by its number.
      const column = String("abcdefg".indexOf(place[0]) + 1 || place);
      if (columns.filter((own) => own === column).length < ROWS) columns.push(column);
    },
    controls: [
      h("p", { class: "muted" }, t("connect4-editor-how")),
      button(t("connect4-editor-lift"), lift, {}, "undo"),
    ],
  };
}
