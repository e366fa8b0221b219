// What a check found, as marks for the editor and as a list under it.

import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/** @typedef {import("./editor.js").Mark} Mark */

/** @param {import("../../lib/types.js").Checked} checked @param {string[]} files The included ones. @returns {Mark[]} */
export function marksOf({ errors, expects = [], warnings = [], contradiction }, files) {
  const failed = expects.flatMap(({ line, text, failure }) => {
    const file = files.find((name) => text.startsWith(`${name}: `));
    return failure ? [{ file, line, column: 1, message: failure, fix: null }] : [];
  });
  const clashes = (contradiction ? [contradiction] : []).map((own) => ({
    ...own,
    message: t("rules-with-answers", { answers: own.answers.join(", "), text: own.message }),
  }));
  return [
    ...[...errors, ...failed, ...clashes].map((own) => ({ ...own, kind: "error" })),
    ...warnings.map((own) => ({ ...own, kind: "warning" })),
  ];
}

/** @param {Mark} mark @param {(line: number, column: number) => void} goTo */
export function faultItem({ file, line, column, message, fix, kind }, goTo) {
  const text = fix ? `${message}; ${fix}` : message;
  if (file || !line)
    return h("li", { class: kind }, file ? t("rules-in-included", { file, line: line ?? 0, text }) : text);
  return h(
    "li",
    { class: kind },
    button(t("rules-line", { line, text }), () => goTo(line, column ?? 1), { class: "plain" }),
  );
}
