// The siege: its map, beside the cybertank's record and the orders that are not given on the map.

import { h, range, recall, remember, s } from "../../lib/dom.js";
import { button, toggle } from "../../lib/widgets.js";
import { percent, t } from "../../lib/words.js";
import { centre, counter, distance, edge, extent, hexName, outline } from "./hexes.js";
import { canvas, label, spot } from "../../boards/parts.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */
/** @typedef {{ odds: string, destroy: number, disable: number }} Odds */
/** @typedef {{ attack: number, range: number, defence: number, ready: number }} Arms */
/** @typedef {Arms & { hex: string, kind: string, squads: number, speed: number, disabled: boolean }} Unit */
/**
 * @typedef {object} Scene
 * @property {{ columns: number, rows: number, rear: number, forward: number, craters: string[], ridges: string[][] }} map
 * @property {number} turn
 * @property {string} phase
 * @property {{ hex: string | null, treads: number, full: number, speed: number, weapons: (Arms & { name: string, count: number })[] }} tank
 * @property {Unit[]} units
 * @property {(Odds & { target: string }) | null} attack The attack that is being put together.
 * @property {Record<string, Odds>} odds What each order would bring that attack to.
 */

const WORDS = ["fire", "stay", "leave", "stop", "end"];

const isHex = (text = "") => /^\d{4}$/.test(text);

/** An order as who acts, on what, and with how many. A step of the cybertank has nobody to pick. @param {string} move */
function read(move) {
  const [, from, sign, to, count] = move.match(/^(?:(\w+)([-=>@]))?(\w+)(?:\/(\d+))?$/) ?? [];
  return { move, from, sign, to, count };
}

/** @param {Odds} odds */
const oddsText = ({ odds, destroy, disable }) =>
  t("siege-odds", { odds, destroy: percent(destroy / 6), disable: percent(disable / 6) });

/** @param {Stage} stage */
function draw(stage) {
  const { view, chosen } = stage;
  const { map, phase, tank, units, attack, odds } = /** @type {Scene} */ (view.scene);
  const listed = view.chance ? [] : stage.moves.map(read);
  // Two defenders change places whichever of them is picked first.
  const orders = [
    ...listed,
    ...listed.filter(({ sign }) => sign === "=").map((own) => ({ ...own, from: own.to, to: own.from })),
  ];
  const actors = new Set(orders.map(({ from }) => from).filter(Boolean));
  // The weakest weapon that can fire, or the first kind of unit that can be placed, is ready in the hand.
  const actor = chosen.from ?? { fire: [...actors].at(-1), setup: [...actors][0] }[phase];
  const own = orders.filter(({ from }) => from === actor || !from);
  const pick = (/** @type {string | undefined} */ from, /** @type {string | undefined} */ to = undefined) => {
    Object.assign(chosen, { from, to });
    stage.redraw();
  };
  const shown = units.find(({ hex }) => hex === actor);
  const [source, reach] = shown
    ? [shown.hex, shown.range]
    : [tank.hex, tank.weapons.find(({ name }) => name === actor)?.range ?? 0];
  const wantsHeat = recall("heat", false);
  /** @type {Record<string, number>} */
  const values =
    (wantsHeat && phase === "drive" && !view.chance && !view.result && stage.insight("hexes")?.values) || {};
  const [coldest, hottest] = [Math.min, Math.max].map((extreme) => extreme(...Object.values(values)));
  const [last, hint] = [read(view.last ?? ""), read(stage.hint)];
  const unitText = (/** @type {Unit} */ unit) =>
    `${t(`unit-${unit.kind}`)}${unit.squads > 1 ? ` ×${unit.squads}` : ""}${unit.disabled ? `, ${t("siege-disabled")}` : ""}`;

  const hexes = range(map.columns * map.rows).map((at) => {
    const row = 1 + Math.floor(at / map.columns);
    const hex = hexName(1 + (at % map.columns), row);
    const [unit, here, [x, y]] = [
      units.find((one) => one.hex === hex),
      own.filter(({ to }) => to === hex),
      centre(hex),
    ];
    const ground = s("path", {
      class: row <= map.rear ? "ground rear" : row <= map.forward ? "ground forward" : "ground",
      d: outline(hex),
    });
    if (map.craters.includes(hex))
      return s("g", { "aria-hidden": "true" }, ground, s("circle", { class: "crater", cx: x, cy: y, r: 11 }));
    // A group may split, and then the person says how many go.
    const give =
      here.length > 1 && here[0].sign !== ">" && here[0].sign !== "@"
        ? () => pick(actor, hex)
        : () => stage.play(here[0].move);
    const name = [
      hex,
      tank.hex === hex && t("siege-tank"),
      unit && unitText(unit),
      here[0] && odds[here[0].move]?.odds,
    ]
      .filter(Boolean)
      .join(", ");
    return spot(
      hex,
      name,
      here.length ? give : unit && (() => pick(actor === hex ? undefined : hex)),
      {
        target: here.length,
        actor: actors.has(hex),
        picked: hex === actor || hex === attack?.target,
        hinted: hex === hint.to || hex === hint.from,
      },
      ground,
      s("title", {}, name),
      hex in values &&
        s("path", {
          class: "heat",
          d: outline(hex),
          vars: { heat: (values[hex] - coldest) / (hottest - coldest || 1) },
        }),
      source && reach > 0 && distance(source, hex) <= reach && s("path", { class: "reach", d: outline(hex) }),
      here.length > 0 &&
        !(hex in values) &&
        s("circle", { class: unit ? "capture" : "dot", cx: x, cy: y, r: unit ? 18 : 5 }),
      hex in values && !unit && label(x, y, Math.round(values[hex]), here.length ? "value open" : "value"),
    );
  });

  const came = (/** @type {string} */ hex) =>
    stage.before && last.to === hex && last.sign === "-" ? last.from : hex;
  const counters = units.map((unit) =>
    counter(
      unit.kind,
      unit.hex,
      {
        disabled: unit.disabled,
        spent: actors.size && view.turn === 1 && phase !== "setup" && !actors.has(unit.hex),
      },
      unit.squads,
      came(unit.hex),
    ),
  );
  if (tank.hex) counters.push(counter("tank", tank.hex, {}, 1, stage.before?.scene.tank.hex ?? tank.hex));
  const tags = own
    .filter(({ move, to, count }) => isHex(to) && !count && odds[move])
    .map(({ move, to }) => label(centre(to)[0], centre(to)[1] - 17, odds[move].odds, "odds"));
  const shot =
    last.sign === ">" &&
    tank.hex &&
    `M${centre(tank.hex).join(" ")}L${centre(isHex(last.from) ? last.from : last.to).join(" ")}`;
  const [width, height] = extent(map.columns, map.rows);
  const over = s(
    "g",
    { class: "untouched" },
    s("path", { class: "ridge", d: map.ridges.map(edge).join("") }),
    shot && s("path", { class: "shot", d: shot }),
    counters,
    tags,
  );

  const offer = (/** @type {string} */ move, /** @type {string} */ text) =>
    button(text, () => stage.play(move), {
      "data-key": move,
      class: (stage.hint ? stage.hint === move : move === "fire") && "primary",
    });
  const offers = own.flatMap(({ move, sign, to, count }) => {
    if (sign === ">" && !isHex(to))
      return count ? [] : [offer(move, `${t(`part-${to}`)} ${odds[move]?.odds ?? ""}`)];
    if (to !== chosen.to) return [];
    return [
      offer(
        move,
        sign === "=" ? t("siege-swap") : t("siege-squads", { squads: Number(count ?? shown?.ready) }),
      ),
    ];
  });
  const kinds =
    phase === "setup"
      ? [...actors].map((kind) =>
          button(t(`unit-${kind}`), () => pick(kind), { "aria-pressed": String(kind === actor) }),
        )
      : [];
  const heat = toggle(t("siege-heat"), wantsHeat, (isOn) => {
    remember("heat", isOn);
    stage.redraw();
  });
  const desk = h(
    "div",
    { class: "card stack desk" },
    h(
      "div",
      {},
      h("h2", {}, t("siege-turn", { turn: view.scene.turn })),
      h("p", { class: "muted" }, t(listed.length ? `siege-do-${phase}` : `siege-${phase}`)),
    ),
    h(
      "div",
      { class: "row" },
      kinds,
      offers,
      WORDS.filter((word) => stage.moves.includes(word)).map((word) => offer(word, t(`order-${word}`))),
    ),
    attack &&
      h(
        "p",
        { class: "attack" },
        h("b", {}, isHex(attack.target) ? attack.target : t(`part-${attack.target}`)),
        ` ${oddsText(attack)}`,
      ),
    shown &&
      h(
        "p",
        {},
        h("b", {}, unitText(shown)),
        h("br"),
        h(
          "span",
          { class: "muted" },
          t("siege-unit", {
            attack: shown.attack,
            range: shown.range,
            defence: shown.defence,
            speed: shown.speed,
          }),
        ),
      ),
    record(tank, actor, pick),
    heat,
  );
  return [canvas(width, height, hexes, over), desk];
}

/** @param {Scene["tank"]} tank @param {string | undefined} actor @param {(weapon: string) => void} pick */
function record({ treads, full, speed, weapons }, actor, pick) {
  const weapon = (/** @type {Scene["tank"]["weapons"][0]} */ { name, count, ready, attack, range: reach }) =>
    h(
      "button",
      {
        type: "button",
        "data-key": name,
        "aria-pressed": String(name === actor),
        disabled: !count,
        onclick: () => pick(name),
      },
      h("span", {}, t(`part-${name}`), h("small", {}, t("siege-weapon", { attack, range: reach }))),
      h("b", {}, ready < count ? `${ready}/${count}` : count),
    );
  return h(
    "div",
    { class: "stack tight arms" },
    h("h3", {}, t("siege-tank")),
    h(
      "ul",
      { class: "bars" },
      h(
        "li",
        { vars: { share: treads / full } },
        h("span", {}, t("siege-treads", { speed })),
        h("b", {}, treads),
      ),
    ),
    weapons.map(weapon),
  );
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  rank: 5,
  preview: { moves: "0822 0821 0820" },
  positions: /^turn=/,
  pace: 260,
  hasLongTurns: true,
};
