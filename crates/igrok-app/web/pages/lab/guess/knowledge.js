// What a base of the guessing game knows: its lists, to mend, and the tree that they make.

import { fill, h } from "../../../lib/dom.js";
import { field, select } from "../../../lib/widgets.js";
import { t } from "../../../lib/words.js";
import { mendable, wordTree } from "../bases.js";

/** @typedef {{ questions: string[], things: [name: string, answers: string][] }} Base A thing has `y`, `n` or `-` for each question. */
/** @typedef {import("../bases.js").Mend} Mend */

/** More than this are found by searching. */
const MOST_LISTED = 60;

/** @param {() => Base} base @param {(target: object) => Mend} mend */
export function createLists(base, mend) {
  const search = h("input", {
    type: "search",
    "aria-label": t("guess-search"),
    placeholder: t("guess-search"),
    oninput: draw,
  });
  const lists = h("div", { class: "stack tight taught" });

  /** @param {number} place */
  function thing(place) {
    const { things, questions } = base();
    const [name, letters] = things[place];
    const target = { thing: name, number: things.slice(0, place + 1).filter(([own]) => own === name).length };
    const options = [
      ["y", t("app-yes")],
      ["n", t("app-no")],
      ["-", t("app-unknown")],
    ];
    /** @param {(work: () => Promise<unknown>) => unknown} attempt */
    const answers = (attempt) =>
      questions.map((question, at) => {
        const set = (/** @type {string} */ letter) =>
          attempt(() => mend({ ...target, question })({ answer: letter === "-" ? null : letter === "y" }));
        return field(question, select(options, letters[at] ?? "-", set));
      });
    return mendable(name, mend(target), {
      more: (attempt) => h("div", { class: "answers" }, answers(attempt)),
    });
  }

  /** @param {string} title @param {string[]} names @param {(place: number) => Node} entry */
  function list(title, names, entry) {
    const wanted = search.value.trim().toLowerCase();
    const found = [...names.keys()].filter((place) => names[place].toLowerCase().includes(wanted));
    const more =
      found.length > MOST_LISTED &&
      h("span", { class: "muted" }, t("guess-more", { count: found.length - MOST_LISTED }));
    return (
      names.length > 0 && [
        h("h3", {}, title),
        h("div", { class: "row" }, found.slice(0, MOST_LISTED).map(entry), more),
      ]
    );
  }

  function draw() {
    const { things, questions } = base();
    search.hidden = !search.value && Math.max(things.length, questions.length) <= MOST_LISTED / 3;
    fill(
      lists,
      list(
        t("guess-things"),
        things.map(([name]) => name),
        thing,
      ),
      list(t("guess-questions"), questions, (at) =>
        mendable(questions[at], mend({ question: questions[at] })),
      ),
    );
  }

  return { element: h("div", { class: "stack" }, search, lists), draw };
}

/**
 * @param {import("../types.js").GuessNode[] | null} nodes
 * @param {Map<string, boolean | null>} answered This round's answers, by their questions. The way that they lead is marked.
 */
export function drawTree(nodes, answered) {
  if (!nodes?.length) return h("p", { class: "muted" }, t(nodes ? "guess-no-tree" : "guess-large-tree"));
  /** @type {import("../bases.js").Branch[]} */
  const branches = [];
  for (const { parent, answer, question, things } of nodes) {
    const above = parent === null ? undefined : branches[parent];
    const branch = {
      text: question ?? things.join(", "),
      edge: above && t(answer ? "app-yes" : "app-no"),
      isMarked: !above || (above.isMarked && answered.get(above.text) === answer),
      children: [],
    };
    above?.children.push(branch);
    branches.push(branch);
  }
  return wordTree(branches[0], t("base-tree"));
}
