// What the computer has learnt about a person, game by game.

import { call, newest } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import { bars, button, card, confirm, field, figures, heading, toggle } from "../../lib/widgets.js";
import { gameName, named, number, t } from "../../lib/words.js";

/** @param {import("../../lib/types.js").Profile} known */
function portrait(known) {
  const { game, wins, draws, losses, rating, level, habits, openings, mistakes } = known;
  const counts = (/** @type {string} */ id, /** @type {[string, number][]} */ pairs) =>
    pairs.length > 0 &&
    h(
      "div",
      { class: "stack tight" },
      h("h3", {}, t(id)),
      h(
        "div",
        { class: "row" },
        pairs.map(([name, count]) => h("span", { class: "chip" }, `${name} × ${count}`)),
      ),
    );
  /** @type {[string, string | number][]} */
  const results = [
    [t("profile-wins"), wins],
    [t("profile-draws"), draws],
    [t("profile-losses"), losses],
  ];
  if (rating !== null)
    results.push(
      [t("profile-rating"), `≈${Math.round(rating)}`],
      [t("play-choose-level"), number(Math.round(10 * level) / 10)],
    );
  return card(
    "",
    h(
      "div",
      { class: "row" },
      h("h2", {}, gameName(game)),
      h("span", { class: "muted" }, game.split(":")[1]),
    ),
    figures(results),
    habits.length > 0 &&
      h(
        "div",
        { class: "stack tight" },
        h("h3", {}, `${t("profile-style")}: ${named("class", known.class)}`),
        bars(habits.map(({ name, part, whole }) => [named("habit", name), part / whole])),
      ),
    counts(
      "profile-openings",
      openings.map(({ name, count }) => [name, count]),
    ),
    counts(
      "profile-mistakes",
      mistakes.map(({ name, count }) => [named("mistake", name), count]),
    ),
    h(
      "p",
      { class: "muted" },
      t("profile-plan", { style: named("manner", known.style), lessons: known.lessons }),
    ),
  );
}

export default async function profile() {
  const [switches, games, latest] = [h("div", { class: "row" }), h("div", { class: "portraits" }), newest()];

  /** @param {import("../../lib/types.js").Routes["profile"]} answer */
  function show({ on, profiles }) {
    const wipe = () => confirm(t("profile-sure"), t("profile-wipe"), () => load({ wipe: true }));
    fill(
      switches,
      toggle(t("profile-keep"), on, (isOn) => load({ on: isOn })),
      button(t("profile-wipe"), wipe, { disabled: !profiles.length }),
    );
    fill(
      games,
      profiles.length ? profiles.map(portrait) : h("p", { class: "card empty" }, t("profile-none")),
    );
  }

  /** @param {{ on?: boolean, wipe?: boolean, claim?: boolean }} change */
  const load = async (change) =>
    show(
      await call(
        "profile",
        { person: recall("person", null), ...change },
        { signal: latest(), progress: show },
      ),
    );

  const name = h("input", { value: recall("person", ""), maxlength: 60, autocomplete: "nickname" });
  name.addEventListener("change", () => {
    const claim = !recall("person", "");
    remember("person", name.value.trim() || null);
    return load({ claim });
  });
  void load({});
  return h(
    "div",
    { class: "stack" },
    heading("profile"),
    h("div", { class: "card row fields spread" }, field(t("profile-name"), name), switches),
    h("p", { class: "muted" }, t("profile-about-name")),
    games,
  );
}
