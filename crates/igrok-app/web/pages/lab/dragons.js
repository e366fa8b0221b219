// Dragons: find the hidden concept from examples. The server replays the orders, and keeps the secret till the end.

import { call } from "../../lib/api.js";
import { fill, h, s } from "../../lib/dom.js";
import { bars, button, card, heading, toggle } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/** @typedef {[depth: number, name: string][]} Hierarchy */

/** In the order of the second hierarchy's leaves. */
const COLOURS = ["#3f6fb5", "#3d8a57", "#7d55ad", "#e88fb0", "#e3c23f", "#e88c3a"];
const BODIES = [
  "M22 50c-9 1-15-4-17-12 5 5 10 5 15 2 2-10 12-15 23-12 0-7 2-12 6-14l-1-7 6 5c6 0 9 4 15 7 1 4-3 6-11 6 4 12 3 22-6 28l2 7h-8l-2-4H33l-1 4h-8z",
  "M3 52c8 2 10-14 20-14 9 0 8 12 15 12 9 0 2-22 9-34l-2-8 7 5c7-1 11 3 17 6 1 4-4 6-13 6-2 12 4 34-17 34-11 0-11-12-16-12-6 0-8 11-20 5z",
];

/** @param {Hierarchy} nodes */
const leaves = (nodes) =>
  nodes.filter(([depth], at) => (nodes[at + 1]?.[0] ?? 0) <= depth).map(([, name]) => name);

/** @param {string[]} names @param {Hierarchy[]} hierarchies */
function portrait(names, hierarchies) {
  const [shape, colour] = names.map((name, at) => leaves(hierarchies[at]).indexOf(name));
  return s(
    "svg",
    { viewBox: "0 0 72 64", "aria-hidden": "true", fill: COLOURS[colour] },
    s("path", {
      d: shape ? "M47 36C38 34 30 28 27 16c9 1 17 5 21 12z" : "M40 33C30 32 22 24 20 11c11 2 20 8 23 17z",
      opacity: 0.6,
    }),
    s("path", { d: BODIES[shape] }),
    s("circle", { cx: 56, cy: 17.5, r: 1.6, fill: "#fff" }),
  );
}

export default async function dragons() {
  const [lists, actions, met, mind] = [
    h("div", { class: "hierarchies" }),
    h("div", { class: "stack" }),
    h("ol", { class: "dragons", reversed: true }),
    h("div", { class: "stack" }),
  ];
  let quest = await call("dragons");
  /** @type {(string | object)[]} */
  let orders = [];
  let wantsHint = false;
  const picked = quest.hierarchies.map((nodes) => nodes[0][1]);

  /** @param {string | object} order */
  async function give(order) {
    const longer = [...orders, order];
    quest = await call("dragons", { seed: quest.seed, orders: longer });
    orders = longer;
    draw();
  }

  async function restart() {
    [quest, orders] = [await call("dragons"), []];
    draw();
  }

  function draw() {
    const { hierarchies, won, concept } = quest;
    const [names, isDragon] = [
      picked.join(", "),
      picked.every((name, at) => leaves(hierarchies[at]).includes(name)),
    ];
    const playing = [
      h(
        "div",
        { class: "row" },
        button(t("dragons-meet"), () => give("meet"), { class: "primary" }),
        button(t("dragons-skip"), () => give("skip")),
        button(t("dragons-best"), () => give("best")),
      ),
      h(
        "div",
        { class: "row" },
        button(t("dragons-ask"), () => give({ ask: names }), {
          disabled: !isDragon,
          title: t("dragons-leaves"),
        }),
        button(t("dragons-name"), () => give({ name: names })),
        button(t("play-resign"), () => give("resign"), { class: "quiet" }),
      ),
    ];
    const verdict = t(won ? "dragons-won" : "dragons-lost", {
      concept: concept?.join(", ") ?? "",
      dragons: quest.dragons.length,
    });
    fill(
      actions,
      concept
        ? [
            h("p", { class: "question", role: "status" }, verdict),
            h("div", { class: "row" }, button(t("app-again"), restart, { class: "primary" })),
          ]
        : playing,
    );
    const meeting = (/** @type {{ dragon: string[], kind: boolean }} */ { dragon, kind }) =>
      h(
        "li",
        { class: kind && "kind" },
        portrait(dragon, hierarchies),
        h("span", {}, dragon.join(", ")),
        h("b", {}, t(kind ? "dragons-gold" : "dragons-no-gold")),
      );
    fill(
      met,
      quest.dragons.length
        ? quest.dragons.map(meeting).reverse()
        : h("li", { class: "none" }, t("dragons-none")),
    );
    fill(
      mind,
      wantsHint && [
        h("p", { class: "muted" }, t("dragons-possible", { concepts: quest.possible })),
        bars(quest.likeliest.map((own) => [own.concept.join(", "), own.chance])),
      ],
    );
  }

  const list = (/** @type {Hierarchy} */ nodes, /** @type {number} */ at) => {
    const node = (/** @type {[number, string]} */ [depth, name]) => {
      const onchange = () => {
        picked[at] = name;
        draw();
      };
      return h(
        "label",
        { vars: { depth } },
        h("input", { type: "radio", name: `list-${at}`, checked: depth === 0, onchange }),
        name,
      );
    };
    return h("div", { role: "radiogroup", "aria-label": nodes[0][1] }, nodes.map(node));
  };
  const hint = toggle(t("play-hint-button"), false, (isOn) => {
    wantsHint = isOn;
    draw();
  });
  fill(lists, quest.hierarchies.map(list));
  draw();
  return h(
    "div",
    { class: "stack" },
    heading("dragons"),
    h("div", { class: "split even" }, card("", lists, actions), card(t("dragons-met"), hint, mind, met)),
  );
}
