// The guessing game. It shares what it learns with `igrok guess`.

import { call, newest } from "../../../lib/api.js";
import { fill, h } from "../../../lib/dom.js";
import { bars, button, card, choice, complain, heading, prompt } from "../../../lib/widgets.js";
import { t } from "../../../lib/words.js";
import { openBases } from "../bases.js";
import { createLists, drawTree } from "./knowledge.js";

/** @typedef {{ answers: (boolean | null)[], thing?: string, question?: string, answer?: boolean }} Told */

export default async function guess() {
  const [log, turn, mind] = [
    h("ol", { class: "dialogue" }),
    h("div", { class: "stack", "aria-live": "polite" }),
    h("div", { class: "stack" }),
  ];
  const [latest, growing, tree] = [newest(), newest(), h("div")];
  /** @returns {import("./knowledge.js").Base} */
  const blank = () => ({ questions: [], things: [[t("guess-cat"), ""]] });
  const { kept, chooser } = await openBases("guess", blank, changed);
  const lists = createLists(
    () => kept.content,
    (target) => async (edit) => {
      await call("guess/edit", { base: kept.name(), ...target, edit });
      await kept.refresh();
    },
  );
  let [mode, isLearning] = ["tree", false];
  /** @type {import("../types.js").GuessNode[] | null} */
  let nodes = [];
  /** @type {Map<string, boolean | null>} */
  let answered = new Map();

  /** A round's answers mean nothing to another base, so it starts again, unless its own lesson was the change. */
  async function changed() {
    lists.draw();
    const grow = async () => {
      ({ nodes } = await call("guess/tree", { base: kept.name() }, { signal: growing() }));
      fill(tree, drawTree(nodes, answered));
    };
    await Promise.all([grow(), isLearning || restart()]);
  }

  /** @param {Told} told @param {{ told: Told, asked: string, said: string }[]} past */
  async function show(told, past) {
    const reply = await call("guess", { base: kept.name(), mode, ...told }, { signal: latest() });
    answered = new Map(told.answers.map((own, place) => [past[place].asked, own]));
    if (reply.step === "done") {
      isLearning = true;
      // The lesson is stored whether or not the lists can be read again.
      await kept.refresh().catch(complain);
      isLearning = false;
    }
    fill(tree, drawTree(nodes, answered));
    const say = (/** @type {string} */ said, /** @type {Partial<Told>} */ more) =>
      show({ ...told, ...more }, [...past, { told, asked: reply.text, said }]);
    const answer = (/** @type {string} */ id, /** @type {boolean | null} */ value) =>
      button(
        t(id),
        () =>
          say(
            t(id),
            reply.step === "answer" ? { answer: Boolean(value) } : { answers: [...told.answers, value] },
          ),
        { class: value && "primary" },
      );
    const [isTyped, last] = [reply.step === "thing" || reply.step === "question", past.at(-1)];
    fill(
      log,
      past.map(({ asked, said }) => h("li", {}, h("span", {}, asked), h("b", {}, said))),
    );
    fill(
      turn,
      h("p", { class: "question" }, reply.text),
      isTyped &&
        prompt(t(`guess-type-${reply.step}`), t("app-send"), (text) => say(text, { [reply.step]: text }), {
          maxlength: 200,
        }),
      h(
        "div",
        { class: "row" },
        !isTyped &&
          reply.step !== "done" && [
            answer("app-yes", true),
            answer("app-no", false),
            reply.step === "ask" && answer("app-unknown", null),
          ],
        reply.step === "done" && button(t("app-again"), restart, { class: "primary" }),
        reply.step !== "done" &&
          last &&
          button(t("app-back"), () => show(last.told, past.slice(0, -1)), { class: "quiet" }, "undo"),
      ),
    );
    if (last && !turn.contains(document.activeElement))
      /** @type {HTMLElement | null} */ (turn.querySelector("input, button"))?.focus();
    fill(
      mind,
      bars(reply.likeliest.map(({ thing, chance }) => [thing, chance])),
      h("p", { class: "muted" }, t("guess-size", { things: reply.things, questions: reply.questions })),
    );
  }

  const restart = () => show({ answers: [] }, []);
  const modes = choice(
    t("guess-mode"),
    ["tree", "bayes"].map((own) => [own, t(`guess-${own}`)]),
    mode,
    (own) => {
      mode = own;
      return restart();
    },
  );
  await changed();
  return h(
    "div",
    { class: "stack reading" },
    heading("guess"),
    h("div", { class: "split" }, card("", chooser, log, turn), card(t("guess-mind"), mind, modes)),
    h(
      "div",
      { class: "split" },
      card(t("base-tree"), tree),
      card(t("classify-lists"), lists.element, h("p", { class: "muted" }, t("base-help"))),
    ),
  );
}
