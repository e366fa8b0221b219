// The siege's orders: how they are read and worded, which of them are in hand, and why others are refused.

import { named, t } from "../../lib/words.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */
/** @typedef {import("./board.js").Scene} Scene */
/** @typedef {import("./board.js").Unit} Unit */
/** @typedef {ReturnType<typeof inHand>} Hand */

/** The orders that are one word. */
export const WORDS = ["fire", "stay", "leave", "stop", "end"];

export const isHex = (text = "") => /^\d{4}$/.test(text);

/** An order as who acts, on what, and with how many. A step of the cybertank has nobody to pick. @param {string} move */
export function read(move) {
  const [, from, sign, to, count] = move.match(/^(?:(\w+)([-=>@]))?(\w+)(?:\/(\d+))?$/) ?? [];
  return { move, from, sign, to, count };
}

/** An order with its words in the reader's language. @param {string} move */
export function wordMove(move) {
  const { from, sign, to, count } = read(move);
  if (WORDS.includes(move)) return t(`order-${move}`);
  if (/^d\d$/.test(move)) return t("siege-roll", { face: move[1] });
  if (sign !== "@" && sign !== ">") return move;
  const [who, whom] = [named(sign === "@" ? "unit" : "part", from), named("part", to)];
  return `${who}${count ? ` ×${count}` : ""} → ${whom}`;
}

/** @param {Unit} unit */
export const unitText = ({ kind, squads, disabled }) =>
  `${t(`unit-${kind}`)}${squads > 1 ? ` ×${squads}` : ""}${disabled ? `, ${t("siege-disabled")}` : ""}`;

/** Who or what is picked, and the orders that it can be given. @param {Stage} stage */
export function inHand({ view, moves, chosen, kept }) {
  const { phase, units } = /** @type {Scene} */ (view.scene);
  const listed = view.chance ? [] : moves.map(read);
  // Two defenders change places whichever of them is picked first.
  const orders = [
    ...listed,
    ...listed.filter(({ sign }) => sign === "=").map((own) => ({ ...own, from: own.to, to: own.from })),
  ];
  const actors = new Set(orders.map(({ from }) => from).filter(Boolean));
  // A missile that stayed in hand until the next turn would be spent by mistake.
  if (phase !== "setup" && phase !== "fire") kept.tool = undefined;
  const tool = [...actors].find((own) => own === kept.tool);
  // The set-up starts with the post, and after that places only what has been picked.
  const placed = tool ?? (actors.has("post") ? "post" : undefined);
  const aimed = chosen.from ?? tool ?? [...actors].at(-1);
  const actor = phase === "setup" ? placed : phase === "fire" && listed.length ? aimed : chosen.from;
  return {
    actors,
    actor,
    own: orders.filter(({ from }) => from === actor || !from),
    shown: units.find(({ hex }) => hex === (actor && isHex(actor) ? actor : chosen.to)),
  };
}

/** Picks a weapon or a kind of unit. It stays picked for as long as it can be used. @param {Stage} stage @param {string} tool */
export function pickTool(stage, tool) {
  [stage.kept.tool, stage.chosen] = [tool, { from: tool }];
  stage.redraw();
}

/** The rule that keeps what is in hand from a hex, if the click can be taken for an order. @param {Scene} scene @param {Hand} hand @param {string} hex */
function brokenRule({ map, phase, tank, units, barred }, { actor, actors }, hex) {
  const isHeld = units.some((unit) => unit.hex === hex);
  const ruleOf = (/** @type {string} */ start) =>
    Object.entries(barred).find(([order]) => order.startsWith(start))?.[1];
  if (map.craters.includes(hex) && !["fire", "volley"].includes(phase)) return "crater";
  if (phase === "setup") return actor ? (barred[`${actor}@${hex}`] ?? "approach-zone") : "pick-kind";
  if (phase === "drive") return barred[hex] ?? (tank.hex ? "one-hex-a-step" : "enters-by-south");
  if (phase === "fire") return isHeld ? barred[`${actor}>${hex}`] : "no-defender";
  // Another defender is picked in its turn, unless it can do nothing.
  if (isHeld)
    return actors.has(hex)
      ? undefined
      : (ruleOf(phase === "volley" ? `${hex}>` : `${hex}-${hex}`) ?? "stuck");
  if (!actor || !actors.has(actor)) return "pick-unit";
  return phase === "volley" ? "pick-part" : (barred[`${actor}-${hex}`] ?? "too-far");
}

/** Why a hex takes no order. @param {Scene} scene @param {Hand} hand @param {string} hex */
export function whyNot(scene, hand, hex) {
  const rule = brokenRule(scene, hand, hex);
  return rule && named("siege-no", rule, t("siege-no-stuck"));
}
