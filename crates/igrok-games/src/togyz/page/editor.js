import { h, range } from "../../lib/dom.js";
import { field, select } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { countField, moverChoice } from "../../pages/study/editing.js";

/** @type {import("../../pages/study/editor.js").Editor} */
export default function editor(view, changed, near) {
  const [sides, ...fields] = view.position.split(" ");
  const rows = sides.split("/").map((row) => row.split(",").map(Number));
  const [kazans, tuzdyks] = [fields.slice(0, 2).map(Number), fields.slice(2, 4)];
  const count = rows[0].length;
  const [all, hasTuzdyks] = [2 * count * count, count === 9];
  let mover = fields[4] === "w" ? 0 : 1;

  const left = h("p", { class: "muted", role: "status" });
  /** @param {number[]} counts @param {number} at @param {string} label */
  const stones = (counts, at, label) =>
    countField(label, counts[at], all, (value) => {
      counts[at] = value;
      return changed();
    });
  const pits = rows.map((row, seat) =>
    row.map((_, at) => stones(row, at, t("togyz-editor-pit", { seat: view.seats[seat], number: at + 1 }))),
  );
  const kazanFields = kazans.map((_, seat) => stones(kazans, seat, ""));

  /** @param {number} seat */
  function tuzdyk(seat) {
    const numbers = range(count - 1).map((at) => [String(at + 1), String(at + 1)]);
    const menu = select([["-", "—"], ...numbers], tuzdyks[seat], (number) => {
      tuzdyks[seat] = number;
      // The stones of a tuzdyk go to its owner's kazan.
      const [row, at] = [rows[1 - seat], Number(number) - 1];
      if (at >= 0) [kazans[seat], row[at]] = [kazans[seat] + row[at], 0];
      showCounts();
      return changed();
    });
    return field(t("togyz-editor-tuzdyk", { seat: view.seats[seat] }), menu);
  }

  function showCounts() {
    for (const seat of [0, 1]) {
      kazanFields[seat].value = String(kazans[seat]);
      for (const [at, input] of pits[seat].entries()) input.value = String(rows[seat][at]);
    }
  }

  function position() {
    const total = [...rows.flat(), ...kazans].reduce((sum, own) => sum + own);
    left.textContent = t("togyz-editor-total", { total, all });
    return `${rows.join("/")} ${kazans.join(" ")} ${tuzdyks.join(" ")} ${"wb"[mover]}`;
  }

  const held = (/** @type {string} */ number, /** @type {number} */ seat) =>
    number === "-" ? null : (1 - seat) * count + Number(number) - 1;
  return {
    position,
    shown: () => ({
      turn: mover,
      scene: { pits: rows.flat(), kazans: [...kazans], tuzdyks: tuzdyks.map(held), sowing: null },
    }),
    press: (_, place) => pits["wb".indexOf(place[0])]?.[Number(place.slice(1)) - 1]?.focus(),
    clear() {
      for (const counts of [...rows, kazans]) counts.fill(0);
      showCounts();
    },
    controls: [
      h(
        "div",
        { class: "stack tight" },
        h("div", { class: "counts" }, pits[1 - near].toReversed()),
        h("div", { class: "counts" }, pits[near]),
      ),
      h(
        "div",
        { class: "settings" },
        kazanFields.map((input, seat) => field(t("togyz-editor-kazan", { seat: view.seats[seat] }), input)),
        hasTuzdyks && [0, 1].map(tuzdyk),
      ),
      left,
      moverChoice(view.seats, mover, (seat) => {
        mover = seat;
        return changed();
      }),
    ],
  };
}
