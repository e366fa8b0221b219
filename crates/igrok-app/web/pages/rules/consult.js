// A consultation: the questions that a goal depends on, one at a time, and then the answer with its proof.

import { call } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { button, prompt, refusalIn } from "../../lib/widgets.js";
import { language, t } from "../../lib/words.js";
import { faultItem, marksOf } from "./faults.js";
import { certainty, factText, proof, ruleLink, valueText } from "./proof.js";

/** @typedef {import("./index.js").Progress["answers"]} Answers */

/** In Russian and Kazakh a lone comma is always the decimal mark, even in 3,400. @param {string} typed */
const numberText = (typed) => (language() === "en" ? typed : typed.replace(/^([^.,]*),(\d+)$/, "$1.$2"));

/** Scrolls to an open question, which on a narrow screen lies below the editor. @param {Element} within */
export const revealQuestion = (within) =>
  within.querySelector(".turn:has(> details)")?.scrollIntoView({ block: "nearest" });

/** A consultation stops at its first result, and so may never meet the contradiction. @param {import("./index.js").Desk} desk */
function warning({ checked: { contradiction }, goTo }) {
  const marks = marksOf({ errors: [], contradiction }, []).map((mark) => faultItem(mark, goTo));
  return (
    marks.length > 0 &&
    h("div", { class: "fault unsound" }, h("p", {}, t("rules-unsound")), h("ul", {}, marks))
  );
}

/** @param {import("./index.js").Desk} desk */
export async function consult(desk) {
  const [log, turn, fault] = [
    h("ol", { class: "dialogue" }),
    h("div", { class: "stack turn", "aria-live": "polite" }),
    h("div"),
  ];
  const { progress } = desk;
  const goals = desk.checked.goals ?? [];
  const goal = () => progress.goal || goals[0];
  let isOver = false;

  /** @param {Answers} answers */
  const ask = (answers) =>
    call(
      "rules/ask",
      { ...desk.source, set: answers.map(({ fact }) => fact), goal: goal() },
      { signal: desk.signal() },
    );

  const restart = () => progress.answers.length > 0 && button(t("app-restart"), () => answer([]));
  const back = () =>
    progress.answers.length > 0 &&
    button(t("app-back"), () => answer(progress.answers.slice(0, -1)), { class: "quiet" }, "undo");

  /** Goes on with these answers. If they are refused, the question stays. @param {Answers} answers */
  async function answer(answers) {
    const reply = await ask(answers).catch(refusalIn(fault));
    if (!reply) return;
    progress.answers = answers;
    await show(reply);
    if (!turn.contains(document.activeElement))
      /** @type {HTMLElement | null} */ (turn.querySelector("input, button:not(.plain)"))?.focus({
        preventScroll: true,
      });
  }

  /** @param {Awaited<ReturnType<typeof ask>> | void} reply */
  async function show(reply) {
    fill(
      log,
      progress.answers.map(({ asked, said }) => h("li", {}, h("span", {}, asked), h("b", {}, said))),
    );
    isOver = Boolean(reply && !reply.question);
    const tools = h("div", { class: "row" }, restart(), back());
    if (!reply) return fill(turn, tools);
    fill(fault);
    if (reply.question) return fill(turn, put(reply.question));
    const found = reply.facts.map((fact) => h("p", { class: "finding" }, factText(fact), certainty(fact)));
    // A goal that came out as "no" has the proof of that.
    const proved = reply.facts[0]?.value === "no" ? reply.facts[0].text : goal();
    return fill(
      turn,
      found.length ? found : h("p", { class: "question" }, t("rules-nothing")),
      await proof(desk, proved),
      tools,
    );
  }

  /** @param {import("../../lib/types.js").Question} question */
  function put({ name, text, reply, choices, rules }) {
    const say = (/** @type {string} */ value, /** @type {string} */ said) =>
      answer([...progress.answers, { asked: text, said, fact: `[${name}]=${value}` }]);
    const offer = (/** @type {string} */ value, /** @type {string} */ said) =>
      button(said, () => say(value, said));
    const values = reply === "yes-no" ? ["yes", "no"] : choices.map(String);
    return [
      h("p", { class: "question" }, text),
      reply === "number" &&
        prompt(t("rules-number"), t("app-send"), (typed) => say(numberText(typed), typed)),
      h(
        "div",
        { class: "row" },
        values.map((own) => offer(own, own === "yes" || own === "no" ? t(`app-${own}`) : valueText(own))),
        offer("?", t("app-unknown")),
        back(),
      ),
      h(
        "details",
        {},
        h("summary", {}, t("rules-why-asked")),
        rules.length ? rules.map((rule) => ruleLink(desk, rule)) : t("rules-is-goal"),
      ),
    ];
  }

  /** Another goal keeps the answers, so that nothing is asked twice. */
  const begin = async () => show(await ask(progress.answers).catch(refusalIn(fault)));
  /** The goal that has just been found out starts afresh. @param {string} own */
  async function aim(own) {
    if (isOver && own === goal()) progress.answers = [];
    progress.goal = own;
    await begin();
    revealQuestion(element);
  }
  if (goal()) await begin();
  else fill(turn, h("p", { class: "empty" }, t("rules-no-goal")));
  const element = h(
    "div",
    { class: "stack" },
    warning(desk),
    prompt(t("rules-goal"), t("rules-start"), aim, { value: goal(), list: "goals" }),
    h(
      "datalist",
      { id: "goals" },
      goals.map((value) => h("option", { value })),
    ),
    log,
    turn,
    fault,
  );
  return element;
}
