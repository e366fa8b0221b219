// The controls that the games' position editors are made of.

import { h } from "../../lib/dom.js";
import { choice } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/** Whose move it is. @param {string[]} seats @param {number} seat @param {(seat: number) => unknown} change */
export const moverChoice = (seats, seat, change) =>
  choice(
    t("editor-mover"),
    seats.map((name, at) => [String(at), name]),
    String(seat),
    (own) => change(Number(own)),
  );

/**
 * What a press on the board puts there. The first is chosen at the start, and the last rubs out.
 * @param {[value: string, label: string, picture?: Element][]} tools
 */
export function palette(tools) {
  /** @type {typeof tools} */
  const all = [...tools, ["", t("editor-erase")]];
  let chosen = all[0][0];
  const buttons = all.map(([value, label, picture]) => {
    const onclick = () => {
      chosen = value;
      for (const [at, own] of buttons.entries()) own.ariaPressed = String(all[at][0] === value);
    };
    const props = {
      type: "button",
      "aria-label": label,
      title: label,
      "aria-pressed": String(value === chosen),
      onclick,
    };
    return h("button", props, picture ?? label);
  });
  return { element: h("div", { class: "palette" }, buttons), chosen: () => chosen };
}

/** Puts a thing on a place, or takes it off if it is there. @param {Map<string, string>} things @param {string} place @param {string} thing */
export function put(things, place, thing) {
  if (!thing || things.get(place) === thing) things.delete(place);
  else things.set(place, thing);
}

/** A field for a count. @param {string} label @param {number} value @param {number} most @param {(value: number) => unknown} change */
export function countField(label, value, most, change) {
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: most,
    value,
    "aria-label": label,
    title: label,
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => change(Math.min(most, Math.max(0, Math.trunc(Number(input.value))))));
  return input;
}
