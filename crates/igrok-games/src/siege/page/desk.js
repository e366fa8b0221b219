// What stands beside the siege's map: the orders that are not given on it, the cybertank's record, and the key.

import { h, recall, remember, s } from "../../lib/dom.js";
import { button, confirm, toggle } from "../../lib/widgets.js";
import { percent, t } from "../../lib/words.js";
import { centre, counter, edge, outline } from "./hexes.js";
import { WORDS, isHex, pickTool, unitText } from "./orders.js";
import { recap } from "./recap.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */
/** @typedef {import("./board.js").Scene} Scene */
/** @typedef {import("./orders.js").Hand} Hand */

/**
 * The folds are drawn anew with the board, so which are open is kept here. On a phone the record would push the
 * page's own buttons far below the map.
 */
const isOpen = { key: false, record: matchMedia("(min-width: 861px)").matches };

/** @param {keyof typeof isOpen} name @param {string} title @param {HTMLElement} content */
function fold(name, title, content) {
  const ontoggle = (/** @type {ToggleEvent} */ event) => (isOpen[name] = event.newState === "open");
  return h("details", { open: isOpen[name], ontoggle }, h("summary", { "data-key": name }, title), content);
}

/** @param {{ attack: number, range: number, defence: number, speed: number }} unit */
const figures = ({ attack, range, defence, speed }) => t("siege-unit", { attack, range, defence, speed });

/** @param {NonNullable<Scene["attack"]>} attack */
function attackLine({ target, odds, strength, destroy, disable, squad }) {
  const chances = [
    t(target === "treads" ? "siege-breaks" : "siege-destroys", { chance: percent(destroy / 6), strength }),
    disable > 0 && t("siege-disables", { chance: percent(disable / 6) }),
    squad > 0 && t("siege-thins", { chance: percent(squad / 6) }),
  ];
  return h(
    "p",
    { class: "attack" },
    h("b", {}, isHex(target) ? target : t(`part-${target}`)),
    ` ${t("siege-odds", { odds, chances: chances.filter(Boolean).join(", ") })}`,
  );
}

/** What is left to spend in this phase. @param {Scene} scene @param {Hand} hand */
function allowance({ phase, tank, budget }, { actors }) {
  if (phase === "drive") return t("siege-points", { points: tank.points, speed: tank.speed });
  if (!budget) return phase !== "fire" && actors.size > 0 && t("siege-idle", { units: actors.size });
  return Object.entries(budget)
    .reverse()
    .map(([name, [used, most]]) => t(`siege-budget-${name}`, { used, most }))
    .join(" · ");
}

/** The kinds of unit to place, or the weapons to aim. @param {Stage} stage @param {Hand} hand */
function tools(stage, { actor, actors }) {
  const { phase, kinds, tank } = /** @type {Scene} */ (stage.view.scene);
  const tool = (/** @type {string} */ name, /** @type {string} */ text, /** @type {boolean} */ disabled) =>
    button(text, () => pickTool(stage, name), {
      "data-key": name,
      "aria-pressed": String(name === actor),
      disabled,
    });
  if (phase === "setup")
    return kinds.map(({ kind, cost }) =>
      tool(
        kind,
        cost ? t("siege-priced", { unit: t(`unit-${kind}`), cost }) : t(`unit-${kind}`),
        !actors.has(kind),
      ),
    );
  const weapons = phase === "fire" ? tank.weapons.filter(({ ready }) => ready > 0) : [];
  return weapons.map(({ name, ready }) => tool(name, `${t(`part-${name}`)} ×${ready}`, false));
}

/** The buttons that give an order. @param {Stage} stage @param {Hand} hand */
function offers(stage, { own, shown }) {
  const { odds, units } = /** @type {Scene} */ (stage.view.scene);
  const question = t(units.some(({ kind }) => kind === "post") ? "siege-leave-early" : "siege-leave");
  const give = (/** @type {string} */ move) =>
    move === "leave" ? confirm(question, t("order-leave"), () => stage.play(move)) : stage.play(move);
  const offer = (/** @type {string} */ move, /** @type {string} */ text) =>
    button(text, () => give(move), {
      "data-key": move,
      class: (stage.hint ? stage.hint === move : move === "fire") && "primary",
    });
  return own.flatMap(({ move, sign, to, count }) => {
    if (WORDS.includes(move)) return [offer(move, t(`order-${move}`))];
    if (sign === ">" && !isHex(to))
      return count ? [] : [offer(move, `${t(`part-${to}`)} ${odds[move]?.odds ?? ""}`)];
    if (to !== stage.chosen.to || (sign !== "-" && sign !== "=")) return [];
    return [
      offer(
        move,
        sign === "=" ? t("siege-swap") : t("siege-squads", { squads: Number(count ?? shown?.ready) }),
      ),
    ];
  });
}

/** What to do now, and the buttons for it. @param {Stage} stage @param {Hand} hand */
export function orders(stage, hand) {
  const scene = /** @type {Scene} */ (stage.view.scene);
  const { phase, attack, tank, units } = scene;
  const [isOurs, { shown }] = [stage.moves.length > 0 && !stage.view.chance, hand];
  const goal = !tank.hex ? "enter" : units.some(({ kind }) => kind === "post") ? "drive" : "escape";
  const task = t(isOurs ? `siege-do-${phase === "drive" ? goal : phase}` : `siege-${phase}`);
  const news = recap(stage.view);
  const isOver = stage.view.turn === null && !stage.view.chance;
  return h(
    "div",
    { class: "card stack tight desk orders" },
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, t("siege-turn", { turn: scene.turn })),
      !isOver && h("span", { class: "allowance" }, allowance(scene, hand)),
    ),
    news && h("p", { class: "outcome", "aria-hidden": "true" }, news),
    !isOver && !shown && !attack && h("p", { class: "muted" }, task),
    shown &&
      h(
        "p",
        {},
        h("b", {}, `${shown.hex}, ${unitText(shown)}. `),
        h("span", { class: "muted" }, figures(shown)),
      ),
    attack && attackLine(attack),
    isOurs && h("div", { class: "row" }, tools(stage, hand), offers(stage, hand)),
  );
}

/** Choosing a weapon here shows its range. @param {Stage} stage @param {Hand} hand */
function record(stage, { actor }) {
  const { treads, full, speed, weapons } = /** @type {Scene} */ (stage.view.scene).tank;
  const weapon = (/** @type {Scene["tank"]["weapons"][0]} */ { name, count, ready, attack, range }) =>
    h(
      "button",
      {
        type: "button",
        "data-key": `range-${name}`,
        "aria-pressed": String(name === actor),
        disabled: !count || stage.view.scene.phase === "setup",
        onclick: () => pickTool(stage, name),
      },
      h("span", {}, t(`part-${name}`), h("small", {}, t("siege-weapon", { attack, range }))),
      h("b", {}, ready < count ? `${ready}/${count}` : count),
    );
  const bar = h(
    "li",
    { vars: { share: treads / full } },
    h("span", {}, t("siege-treads", { speed })),
    h("b", {}, treads),
  );
  return h(
    "div",
    { class: "stack tight arms" },

    h("ul", { class: "bars" }, bar),
    weapons.map(weapon),
  );
}

/** What each counter and each kind of ground is. @param {Scene} scene */
function key({ kinds }) {
  const hex = "0101";
  const [x, y] = centre(hex);
  /** @param {string} name @param {string} note @param {SVGElement[]} shapes */
  const entry = (name, note, ...shapes) =>
    h(
      "li",
      {},
      s("svg", { viewBox: `${x - 21} ${y - 21} 42 42`, "aria-hidden": "true" }, shapes),
      h("span", {}, name, h("small", {}, note)),
    );
  const terrain = (/** @type {string} */ name, /** @type {SVGElement[]} */ ...shapes) =>
    entry(
      t(`siege-key-${name}`),
      t(`siege-key-${name}-note`),
      s("path", { class: `ground ${name}-ground`, d: outline(hex) }),
      ...shapes,
    );
  return h(
    "ul",
    { class: "map-key" },
    entry(t("siege-tank"), t("siege-key-tank"), counter("tank", hex, {})),
    kinds.map((own) =>
      entry(
        t(`unit-${own.kind}`),
        own.kind === "post" ? t("siege-key-post") : figures(own),
        counter(own.kind, hex, {}),
      ),
    ),
    entry(t("siege-key-disabled"), t("siege-key-disabled-note"), counter("heavy", hex, { disabled: true })),
    terrain("crater", s("circle", { class: "crater", cx: x, cy: y, r: 11 })),
    terrain("ridge", s("path", { class: "ridge", d: edge([hex, "NE"]) + edge([hex, "SE"]) })),
    terrain("rear"),
    terrain("forward"),
    terrain("approach"),
  );
}

/** What is looked up now and then. @param {Stage} stage @param {Hand} hand */
export function reference(stage, hand) {
  const heat = toggle(t("siege-heat"), recall("heat", false), (isOn) => {
    remember("heat", isOn);
    stage.redraw();
  });
  return h(
    "div",
    { class: "card stack desk" },
    fold("key", t("siege-key"), key(stage.view.scene)),
    fold("record", t("siege-record", { treads: stage.view.scene.tank.treads }), record(stage, hand)),
    heat,
  );
}
