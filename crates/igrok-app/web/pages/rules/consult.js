// A consultation: the questions that a goal depends on, one at a time, and then the answer with its proof.

import { call } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { button, prompt, refusalIn } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { certainty, factText, proof, ruleLink } from "./proof.js";

/** @param {import("./index.js").Desk} desk */
export async function consult(desk) {
  const [log, turn] = [h("ol", { class: "dialogue" }), h("div", { class: "stack", "aria-live": "polite" })];
  const goals = [
    ...new Set(
      (desk.checked.verdicts ?? []).filter(({ fact }) => !fact.args.length).map(({ fact }) => fact.name),
    ),
  ];
  // The examples name their goal in a comment that shows the command.
  let goal = desk.text.match(/rules ask \S+ (\S+)/)?.[1] ?? goals.at(-1) ?? "";

  /** @param {{ asked: string, said: string, fact: string }[]} past */
  async function show(past) {
    desk.set = past.map(({ fact }) => fact);
    const reply = await call(
      "rules/ask",
      { text: desk.text, set: desk.set, goal },
      { signal: desk.signal() },
    ).catch(refusalIn(turn));
    fill(
      log,
      past.map(({ asked, said }) => h("li", {}, h("span", {}, asked), h("b", {}, said))),
    );
    const back =
      past.length > 0 && button(t("app-back"), () => show(past.slice(0, -1)), { class: "quiet" }, "undo");
    if (!reply) return turn.append(h("div", { class: "row" }, back));
    const { question, facts } = reply;
    if (question) {
      const say = (/** @type {string} */ value, said = value) =>
        show([...past, { asked: question.text, said, fact: `${question.name}=${value}` }]);
      const offer = (/** @type {string} */ value, /** @type {string} */ said) =>
        button(said, () => say(value, said));
      const choices = question.reply === "yes-no" ? ["yes", "no"] : question.choices.map(String);
      fill(
        turn,
        h("p", { class: "question" }, question.text),
        question.reply === "number" &&
          prompt(t("rules-number"), t("app-send"), say, { type: "number", step: "any" }),
        h(
          "div",
          { class: "row" },
          choices.map((own) => offer(own, own === "yes" || own === "no" ? t(`app-${own}`) : own)),
          offer("?", t("app-unknown")),
          back,
        ),
        h(
          "details",
          {},
          h("summary", {}, t("rules-why-asked")),
          question.rules.length ? question.rules.map((rule) => ruleLink(desk, rule)) : t("rules-is-goal"),
        ),
      );
    } else {
      const found = facts.map((fact) => h("p", { class: "finding" }, factText(fact), certainty(fact)));
      const again =
        past.length > 0 &&
        h(
          "div",
          { class: "row" },
          button(t("app-restart"), () => show([])),
          back,
        );
      fill(
        turn,
        found.length ? found : h("p", { class: "question" }, t("rules-nothing")),
        await proof(desk, goal),
        again,
      );
    }
    if (past.length && !turn.contains(document.activeElement))
      /** @type {HTMLElement | null} */ (turn.querySelector("input, button:not(.plain)"))?.focus({
        preventScroll: true,
      });
  }

  const start = (/** @type {string} */ own) => {
    goal = own;
    return show([]);
  };
  if (goal) await show([]);
  const list = h(
    "datalist",
    { id: "goals" },
    goals.map((value) => h("option", { value })),
  );
  return h(
    "div",
    { class: "stack" },
    prompt(t("rules-goal"), t("rules-start"), start, { value: goal, list: "goals" }),
    list,
    log,
    turn,
  );
}
