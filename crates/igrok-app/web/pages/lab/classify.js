// The attribute learner. It shares what it learns with `igrok classify`.

import { call, newest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { button, card, complain, heading, prompt } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { mendable, openBases, wordTree } from "./bases.js";

export default async function classify() {
  const [turn, lists, tree] = [
    h("div", { class: "stack", "aria-live": "polite" }),
    h("dl", { class: "lists" }),
    h("div"),
  ];
  const blank = () => ({
    objects: [t("classify-car"), t("classify-tank")].map((name) => [name, []]),
    common: [],
  });
  const { kept, chooser } = await openBases("classify", blank, changed);
  const latest = newest();
  let isLearning = false;

  /** A guess means nothing to another base, so the round starts again, unless its own lesson was the change. */
  async function changed() {
    if (isLearning) return;
    await ask({});
    begin("");
  }

  /** @param {{ object: string } | { attribute: string }} target @returns {import("./bases.js").Mend} */
  const mend = (target) => async (edit) => {
    await call("classify/edit", { base: kept.name(), ...target, edit });
    await kept.refresh();
  };

  /** @param {{ attributes?: string[], object?: string }} fields */
  async function ask(fields) {
    const reply = await call("classify", { base: kept.name(), ...fields }, { signal: latest() });
    const { objects, common, matches, guess } = reply;
    const chip = (/** @type {string} */ attribute) =>
      mendable(attribute, mend({ attribute }), { style: matches.includes(attribute) ? "chip on" : "chip" });
    const row = (/** @type {Node | string} */ name, /** @type {string[]} */ attributes) => [
      h("dt", {}, name),
      h("dd", { class: "row" }, attributes.length ? attributes.map(chip) : "–"),
    ];
    fill(
      lists,
      objects.map(({ name, attributes }) =>
        row(mendable(name, mend({ object: name }), { style: "plain" }), attributes),
      ),
      row(t("classify-common"), common),
    );
    const children = objects.map(({ name, attributes }) => ({
      text: name,
      isMarked: fields.attributes !== undefined && name === guess,
      children: attributes.map((text) => ({ text, isMarked: matches.includes(text), children: [] })),
    }));
    const text = common.length ? t("classify-shared", { attributes: common.join(", ") }) : t("classify-any");
    fill(tree, wordTree({ text, children }, t("base-tree")));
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
    if (remark) turn.querySelector("input")?.focus();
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
      isLearning = true;
      // The lesson is stored whether or not the base can be read again.
      await kept.refresh().catch(complain);
      isLearning = false;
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

  await changed();
  return h(
    "div",
    { class: "stack reading" },
    heading("classify"),
    h(
      "div",
      { class: "split even" },
      card("", chooser, turn),
      card(t("classify-lists"), lists, h("p", { class: "muted" }, t("base-help"))),
    ),
    card(t("base-tree"), tree),
  );
}
