// The siege: its map, with the orders that are given on it.

import { range, recall, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { canvas, label, spot } from "../../boards/parts.js";
import { orders, reference } from "./desk.js";
import { centre, counter, distance, edge, extent, hexName, outline } from "./hexes.js";
import { inHand, isHex, read, unitText, whyNot, wordMove } from "./orders.js";
import { recap } from "./recap.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */
/** @typedef {{ odds: string, strength: number, destroy: number, disable: number, squad: number }} Odds */
/** @typedef {{ attack: number, range: number, defence: number, ready: number }} Arms */
/** @typedef {Arms & { hex: string, kind: string, squads: number, speed: number, disabled: boolean }} Unit */
/**
 * @typedef {object} Scene
 * @property {{ columns: number, rows: number, rear: number, forward: number, craters: string[], ridges: string[][] }} map
 * @property {number} turn
 * @property {string} phase
 * @property {{ hex: string | null, treads: number, full: number, speed: number, points: number, weapons: (Arms & { name: string, count: number })[] }} tank
 * @property {Unit[]} units
 * @property {(Odds & { target: string }) | null} attack The attack that is being put together.
 * @property {Record<string, Odds>} odds What each order would bring that attack to.
 * @property {{ kind: string, cost: number, attack: number, range: number, defence: number, speed: number }[]} kinds
 * @property {Record<string, number[]> | null} budget Each allowance of the set-up: what is used, and what there is.
 * @property {Record<string, string>} barred The rule that each of some illegal orders breaks.
 * @property {{ seat: number, orders: import("./recap.js").Effect[][] } | null} events What the last side's orders did.
 */

/** The position that was last scrolled into view. After that the scrolling is the person's. */
let revealed = "";

/** Where the orders float over the map, scrolls the cybertank out from under them. @param {Stage} stage */
function reveal({ root, view, moves }) {
  const { map, tank, phase } = /** @type {Scene} */ (view.scene);
  const bar = root.querySelector(".orders");
  const hex = root.querySelector(`[data-key="${tank.hex ?? hexName(2, map.rows)}"]`);
  if (!moves.length || phase === "setup" || revealed === view.position || !bar || !hex) return;
  if (getComputedStyle(bar).position !== "sticky") return;
  revealed = view.position;
  const [{ bottom, height }, { top }] = [hex.getBoundingClientRect(), bar.getBoundingClientRect()];
  // The hexes south of it must show too, if there are any.
  const lowest = Math.min(
    bottom + height,
    root.querySelector(".canvas")?.getBoundingClientRect().bottom ?? 0,
  );
  if (lowest > top) scrollBy(0, lowest - top + 8);
}

/** @param {Stage} stage */
function draw(stage) {
  const { view } = stage;
  const { map, phase, tank, units, attack, odds } = /** @type {Scene} */ (view.scene);
  const hand = inHand(stage);
  const { actors, actor, own, shown } = hand;
  const pick = (/** @type {Stage["chosen"]} */ chosen) => {
    stage.chosen = chosen;
    stage.redraw();
  };
  /** A defender that takes no order is still shown, with its range. @param {string} hex */
  const inspect = (hex) => {
    const isToolInHand = actor && !isHex(actor) && ["setup", "fire"].includes(phase);
    pick(isToolInHand ? { from: actor, to: hex } : actor === hex ? {} : { from: hex });
    const reason = whyNot(view.scene, hand, hex);
    if (reason) stage.refuse(reason, hex);
  };
  const weapon = tank.weapons.find(({ name }) => name === actor);
  const [source, reach] = weapon ? [tank.hex, weapon.range] : [shown?.hex, shown?.range ?? 0];
  const wantsHeat = recall("heat", false);
  /** @type {Record<string, number>} */
  const values =
    (wantsHeat && phase === "drive" && !view.chance && !view.result && stage.insight("hexes")?.values) || {};
  const [coldest, hottest] = [Math.min, Math.max].map((extreme) => extreme(...Object.values(values)));
  const [last, hint] = [read(view.last ?? ""), read(stage.hint)];

  const hexes = range(map.columns * map.rows).map((at) => {
    const row = 1 + Math.floor(at / map.columns);
    const hex = hexName(1 + (at % map.columns), row);
    const [unit, here, [x, y]] = [
      units.find((one) => one.hex === hex),
      own.filter(({ to }) => to === hex),
      centre(hex),
    ];
    const ground = s("path", {
      class: `ground ${row <= map.rear ? "rear" : row <= map.forward ? "forward" : "approach"}-ground`,
      d: outline(hex),
    });
    const refusal = !here.length && !unit && stage.moves.length > 0 && whyNot(view.scene, hand, hex);
    if (map.craters.includes(hex))
      return spot(
        hex,
        `${hex}, ${t("siege-key-crater")}`,
        refusal,
        {},
        ground,
        s("circle", { class: "crater", cx: x, cy: y, r: 11 }),
      );
    // A group may split, and then the person says how many go.
    const give =
      here.length > 1 && here[0].sign !== ">" && here[0].sign !== "@"
        ? () => pick({ from: actor, to: hex })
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
      here.length ? give : unit ? () => inspect(hex) : refusal,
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
      !unit && tank.hex !== hex && label(x, y - 10, hex, "hex-number"),
      here.length > 0 &&
        !(hex in values) &&
        s("circle", { class: unit ? "capture" : "dot", cx: x, cy: unit ? y : y + 2, r: unit ? 18 : 5 }),
      hex in values &&
        !unit &&
        label(x, y + 3, Math.round(values[hex]), here.length ? "value open" : "value"),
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

  requestAnimationFrame(() => reveal(stage));
  return [canvas(width, height, hexes, over), orders(stage, hand), reference(stage, hand)];
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  recap,
  wordMove,
  rank: 5,
  preview: { moves: "0822 0821 0820" },
  positions: /^turn=/,
  pace: 260,
  hasLongTurns: true,
};
