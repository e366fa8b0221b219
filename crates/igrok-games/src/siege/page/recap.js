// What the last orders did, in words.

import { t } from "../../lib/words.js";

/** @typedef {{ kind: string, unit?: string, part?: string, count?: number }} Effect */

/** Names, each once, with how often it comes. @param {string[]} names */
const tally = (names) =>
  [...new Set(names)]
    .map((name) => {
      const count = names.filter((own) => own === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    })
    .join(", ");

/** What the last order did. As a side's turn ends, it sums up them all. @param {import("../../lib/types.js").View} view */
export function recap(view) {
  const { events } = /** @type {import("./board.js").Scene} */ (view.scene);
  if (!events) return "";
  const telling = events.orders.filter((effects) => effects.length > 0);
  const isSum = view.turn !== events.seat && !view.chance && telling.length > 1;
  return isSum ? t("siege-did-all", { all: tell(telling.flat()) }) : tell(events.orders.at(-1) ?? []);
}

/** @param {Effect[]} effects */
function tell(effects) {
  const of = (/** @type {string} */ kind) => effects.filter((own) => own.kind === kind);
  const victims = ["destroyed", "disabled"].map((kind) => {
    const names = of(kind).map(({ unit, part }) => t(unit ? `unit-${unit}` : `part-${part}`).toLowerCase());
    return names.length > 0 && t(`siege-did-${kind}`, { names: tally(names) });
  });
  const counts = ["squad", "treads", "missed"].map((kind) => {
    const count = of(kind).reduce((sum, own) => sum + (own.count ?? 1), 0);
    return count > 0 && t(`siege-did-${kind}`, { count });
  });
  return [...victims, ...counts].filter(Boolean).join(" ");
}
