// Going through a list of steps, with a picture of how things stand after the chosen one.

import { fill, h } from "../../lib/dom.js";
import { iconButton } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/**
 * @param {HTMLElement[]} items The steps, as items of a list. A click on one goes to it.
 * @param {(count: number) => import("../../lib/dom.js").Child} picture How things stand after so many steps.
 */
export function stepper(items, picture) {
  const [count, shown] = [h("span", { class: "muted" }), h("div", { class: "stack", "aria-live": "polite" })];
  let at = 0;
  const buttons = [
    iconButton("first", t("rules-step-first"), () => go(0)),
    iconButton("back", t("rules-step-back"), () => go(at - 1)),
    iconButton("next", t("rules-step-next"), () => go(at + 1)),
    iconButton("last", t("rules-step-last"), () => go(items.length)),
  ];
  const controls = h("div", { class: "row step-buttons" }, buttons, count);

  /** @param {number} to */
  function go(to) {
    at = Math.max(0, Math.min(to, items.length));
    fill(count, t("rules-step-of", { step: at, steps: items.length }));
    fill(shown, picture(at));
    items.forEach((item, place) => (item.ariaCurrent = place + 1 === at ? "step" : null));
    buttons.forEach((own, place) => (own.ariaDisabled = String(at === (place < 2 ? 0 : items.length))));
  }

  items.forEach((item, place) =>
    item.addEventListener("click", () => {
      go(place + 1);
      controls.scrollIntoView({ block: "nearest" });
    }),
  );
  go(0);
  return {
    element: h("div", { class: "stack" }, controls, shown),
    list: h("ol", { class: "steps chosen" }, items),
  };
}
