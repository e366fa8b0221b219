// The guessing game. It shares what it learns with `igrok guess`.

import { call, newest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { bars, button, card, choice, heading, prompt } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/** @typedef {{ answers: (boolean | null)[], thing?: string, question?: string, answer?: boolean }} Told */

export default async function guess() {
  const [log, turn, mind] = [
    h("ol", { class: "dialogue" }),
    h("div", { class: "stack", "aria-live": "polite" }),
    h("div", { class: "stack" }),
  ];
  const latest = newest();
  let mode = "tree";

  /** @param {Told} told @param {{ told: Told, asked: string, said: string }[]} past */
  async function show(told, past) {
    const reply = await call("guess", { mode, ...told }, { signal: latest() });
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
  await restart();
  return h(
    "div",
    { class: "stack reading" },
    heading("guess"),
    h("div", { class: "split" }, card("", log, turn), card(t("guess-mind"), mind, modes)),
  );
}
