// A tree of numbers that is typed, and kept by name.

import { call, newest, Refused } from "../../../lib/api.js";
import { fill, h } from "../../../lib/dom.js";
import { openKept } from "../../../lib/kept.js";
import { picker } from "../../../lib/picker.js";
import { button, card, choice, field } from "../../../lib/widgets.js";
import { number, t } from "../../../lib/words.js";
import { refusal } from "../refusal.js";
import { createViewer, faultOf } from "./viewer.js";

/** @typedef {{ text: string, root: string }} Typed */

/** @type {Record<string, Typed>} */
const EXAMPLES = {
  six: { text: "(5 6) (3 9) (4 7)", root: "max" },
  deep: { text: "((4 6) (7 9))\n((1 2) (0 8))\n((8 3) (5 2))", root: "max" },
};

const example = (/** @type {string} */ id) => ({ name: t(`tree-example-${id}`), content: EXAMPLES[id] });

export async function numbersTree() {
  const [latest, viewer, roots] = [newest(), createViewer(() => {}), h("div")];
  const text = h("textarea", { class: "numbers", rows: 3, spellcheck: "false", autocapitalize: "off" });
  const comma = h("p", { class: "fault comma", role: "status", hidden: true });
  const kept = await openKept({ kind: "tree", first: () => example("six"), show });
  let method = "alphabeta";

  /** @param {Typed} typed */
  function show(typed) {
    text.value = typed.text;
    const sides = ["max", "min"].map((own) => [own, own.toUpperCase()]);
    fill(
      roots,
      choice(t("tree-first-mover"), sides, typed.root, (root) => change({ root })),
    );
    return grow();
  }

  /** @param {Partial<Typed>} changes */
  function change(changes) {
    void kept.change({ ...kept.content, ...changes }, { merge: "text" in changes });
    return grow();
  }

  /** @returns {Promise<void>} */
  async function grow() {
    const [pair, first, second] = /(-?\d+),(\d+)/.exec(kept.content.text) ?? [];
    comma.hidden = !pair;
    fill(comma, pair && t("tree-comma", { pair, first: first ?? "", second: second ?? "" }));
    const grown = await call("tree/numbers", { ...kept.content, method }, { signal: latest() }).catch(
      refusal,
    );
    if (grown instanceof Refused) return viewer.show(faultOf(grown));
    const prunes = method === "alphabeta";
    const whole = prunes ? number(grown.tree.length) : undefined;
    viewer.show({ nodes: grown.tree, visited: grown.nodes, value: String(grown.value), prunes, whole });
  }

  text.addEventListener("input", () => change({ text: text.value }));
  const methods = choice(
    t("tree-method"),
    ["minimax", "alphabeta"].map((own) => [own, t(`tree-${own}`)]),
    method,
    (own) => {
      method = own;
      return grow();
    },
  );
  const examples = Object.keys(EXAMPLES)
    .map(example)
    .map(({ name, content }) => button(name, () => kept.add(name, content)));
  const editor = card(
    "",
    picker(kept, { label: t("tree-name"), blank: () => ({ text: "(1 2) (3 4)", root: "max" }) }),
    field(t("tree-text"), text),
    comma,
    h("p", { class: "muted" }, t("tree-text-help")),
    h("div", { class: "stack tight" }, h("h3", {}, t("tree-examples")), h("div", { class: "row" }, examples)),
  );
  await show(kept.content);
  return {
    fields: [roots, methods],
    panels: h("div", { class: "split narrow editor-first" }, viewer.element, editor),
  };
}
