// What the stored games played from the position on the board.

import { moveName } from "../../boards/parts.js";
import { call, newest } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import { refusalIn, select, toggle } from "../../lib/widgets.js";
import { number, percent, t } from "../../lib/words.js";
import { nameBox } from "../coach/subject.js";

/** @param {(move: string) => unknown} play */
export function createExplorer(play) {
  const [filters, sides, list, latest] = [h("div", { class: "row" }), h("span"), h("div"), newest()];
  const state = recall("explorer", { isOn: false, person: "", side: "" });
  /** @type {{ asked: object, view: import("../../lib/types.js").View } | undefined} */
  let subject;

  /** @param {Partial<typeof state>} change */
  function set(change) {
    remember("explorer", Object.assign(state, change));
    return show();
  }

  /** @param {import("../coach/types.js").Explored} explored */
  function row({ move, name, games, wins, draws, losses }) {
    const results = Object.entries({ wins, draws, losses }).filter(([, count]) => count > 0);
    const part = (/** @type {[string, number]} */ [kind, count]) =>
      h(
        "i",
        { class: kind, vars: { count } },
        count / games >= 0.18 && percent(count / (wins + draws + losses)),
      );
    const title = `+${wins} =${draws} −${losses}`;
    return h(
      "button",
      { type: "button", class: "plain explored", title, "data-key": move, onclick: () => play(move) },
      h("b", {}, moveName(subject?.view.game ?? "", name)),
      h("span", {}, number(games)),
      h("span", { class: "results", role: "img", "aria-label": title }, results.map(part)),
    );
  }

  async function show() {
    const [signal, { isOn, person, side }] = [latest(), state];
    filters.hidden = !isOn;
    if (!isOn || !subject) return void fill(list);
    const { asked, view } = subject;
    const options = [
      ["", t("coach-either-side")],
      ...[0, 1].map((team) => [String(team), view.seats[view.teams.indexOf(team)]]),
    ];
    const box = select(options, side, (own) => set({ side: own }));
    [box.ariaLabel, box.dataset.key] = [t("coach-side"), "side"];
    fill(sides, person && box);
    // Until the answer comes, the moves that are shown are those of another position.
    list.inert = true;
    const filter = { person: person || null, side: side ? Number(side) : null };
    const found = await call("explore", { ...asked, ...filter }, { signal }).catch(refusalIn(list));
    list.inert = false;
    if (!found) return;
    const nothing = h(
      "p",
      { class: "muted" },
      t("explore-none"),
      " ",
      h("a", { href: "#/games" }, t("coach-to-games")),
    );
    fill(
      list,
      found.moves.length
        ? [
            ...found.moves.map(row),
            h("small", { class: "muted" }, t("explore-footer", { seat: view.seats[view.turn ?? 0] })),
          ]
        : nothing,
    );
  }

  const name = nameBox(state.person, (person) => set({ person }), t("coach-anyone"));
  name.input.ariaLabel = t("coach-person");
  fill(filters, name.input, name.list, sides).hidden = !state.isOn;
  return {
    element: h(
      "div",
      { class: "card stack tight explorer" },
      toggle(t("coach-explorer"), state.isOn, (isOn) => set({ isOn })),
      filters,
      list,
    ),
    /** @param {typeof subject} own */
    follow(own) {
      subject = own;
      void show();
    },
  };
}
