// The attribute learner. It shares what it learns with `igrok classify`.

import { call } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { button, card, heading, prompt } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

export default async function classify() {
  const [turn, lists] = [h("div", { class: "stack", "aria-live": "polite" }), h("dl", { class: "lists" })];

  /** @param {{ attributes?: string[], object?: string }} fields */
  async function ask(fields) {
    const reply = await call("classify", fields);
    const chips = (/** @type {string[]} */ attributes) =>
      attributes.length
        ? attributes.map((own) => h("span", { class: reply.matches.includes(own) ? "chip on" : "chip" }, own))
        : "–";
    const rows = [...reply.objects, { name: t("classify-common"), attributes: reply.common }];
    fill(
      lists,
      rows.map(({ name, attributes }) => [h("dt", {}, name), h("dd", { class: "row" }, chips(attributes))]),
    );
    return reply;
  }

  /** @param {string} remark */
  function begin(remark) {
    fill(
      turn,
      remark && h("p", { class: "muted" }, remark),
      h("p", { class: "question" }, t("classify-ask")),
      prompt(t("classify-example"), t("app-send"), describe),
    );
    turn.querySelector("input")?.focus();
  }

  /** @param {string} text */
  async function describe(text) {
    const attributes = text
      .split(/[,;]/)
      .map((own) => own.trim())
      .filter(Boolean);
    const { matches, text: question, objects, guess } = await ask({ attributes });
    const correct = async (/** @type {string} */ object) => {
      await ask({ attributes, object });
      begin(t("classify-learnt"));
    };
    const deny = () => {
      const others = objects
        .filter(({ name }) => name !== guess)
        .map(({ name }) => button(name, () => correct(name)));
      fill(
        turn,
        h("p", { class: "question" }, t("classify-what")),
        h("div", { class: "row" }, others),
        prompt(t("classify-other"), t("app-send"), correct, { maxlength: 200 }),
      );
      turn.querySelector("button")?.focus();
    };
    fill(
      turn,
      h(
        "p",
        { class: "muted" },
        t(matches.length ? "classify-matches" : "classify-no-match", { matches: matches.join(", ") }),
      ),
      h("p", { class: "question" }, question),
      h(
        "div",
        { class: "row" },
        button(t("app-yes"), () => begin(t("classify-right")), { class: "primary" }),
        button(t("app-no"), deny),
      ),
    );
    turn.querySelector("button")?.focus();
  }

  await ask({});
  begin("");
  return h(
    "div",
    { class: "stack reading" },
    heading("classify"),
    h("div", { class: "split even" }, card("", turn), card(t("classify-lists"), lists)),
  );
}
