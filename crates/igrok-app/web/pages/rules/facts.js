// All that follows from a file: as a list, as a net, and over all the ways to answer its questions.

import { call } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { bars, button, prompt, refusalIn, toggle } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { certainty, proof } from "./proof.js";

/** @typedef {import("./index.js").Desk} Desk */

/** @param {Desk} desk */
export async function facts(desk) {
  const found = await call("rules/run", desk.fields(), { signal: desk.signal() });
  const why = h("div", { "aria-live": "polite" });
  const explain = (/** @type {string} */ fact) =>
    proof(desk, fact).then((own) => fill(why, own).scrollIntoView({ block: "nearest" }), refusalIn(why));
  const listed = found.facts.map((fact) =>
    h(
      "li",
      {},
      button(fact.text, () => explain(fact.text), { class: "plain" }),
      certainty(fact),
    ),
  );
  return h(
    "div",
    { class: "stack" },
    prompt(t("rules-any-fact"), t("play-why-button"), explain),
    why,
    h("p", { class: "muted" }, found.count ? t("rules-count", { count: found.count }) : t("rules-nothing")),
    h("ul", { class: "facts" }, listed),
  );
}

/** @param {Desk} desk */
export async function net(desk) {
  const drawing = h("div", { class: "net", tabindex: 0 });
  const draw = async (/** @type {boolean} */ derived) => {
    const { svg, things, links } = await call(
      "rules/graph",
      { ...desk.fields(), derived },
      { signal: desk.signal() },
    );
    const alt = links.map(({ from, label, to }) => `${from} ${label} ${to}`).join("; ");
    // As an image, the picture can run nothing and load nothing.
    const image = h("img", {
      src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      alt,
      onclick: () => drawing.classList.toggle("zoomed"),
    });
    fill(drawing, things.length ? image : h("p", { class: "empty" }, t("rules-no-net")));
  };
  await draw(false);
  return h("div", { class: "stack" }, toggle(t("rules-derived"), false, draw), drawing);
}

/** @param {Desk} desk */
export async function verdicts({ checked: { verdicts: all = [], runs = 0, exhaustive } }) {
  if (!all.length)
    return h("p", { class: "empty" }, t(runs ? "rules-no-verdict-depends" : "rules-no-verdicts"));
  const unreachable = all
    .filter((own) => own.reachable === false)
    .map(({ text, line }) => h("p", { class: "fault" }, `${text}: ${t("rules-unreachable", { line })}`));
  const title = t(exhaustive ? "rules-all-answers" : "rules-random-answers", { runs });
  return h(
    "div",
    { class: "stack" },
    h("h2", {}, title),
    bars(all.map(({ text, share }) => [text, share])),
    unreachable,
  );
}
