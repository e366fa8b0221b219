// Choosing the terms of a new game.

import { call } from "../../lib/api.js";
import { fill, h, range, recall, remember } from "../../lib/dom.js";
import { button, choice, dialog, field, refusalIn, select } from "../../lib/widgets.js";
import { gameName, named, t } from "../../lib/words.js";

/** Minutes, and the seconds that each move adds. */
const CLOCKS = ["3+2", "5+3", "10+5", "30+20"];
/** In place of a level: the search at its full strength. */
const FULL = "full";
/** How many of a game's settings are shown before the rest are asked for. */
const USUAL_SETTINGS = 2;

/** @param {string} name */
const termsOf = (name) =>
  recall(`terms-${name}`, {
    seat: "0",
    opponent: "search",
    level: "3",
    clock: "",
    settings: /** @type {Record<string, string>} */ ({}),
  });

/** @param {string} name @param {Record<string, string>} settings */
const spec = (name, settings) =>
  [
    name,
    Object.entries(settings)
      .map((pair) => pair.join("="))
      .join(","),
  ]
    .filter(Boolean)
    .join(":");

/** @param {import("../../lib/types.js").Game} game */
export async function offerGame({ name, settings, players }) {
  const terms = termsOf(name);
  const { seats } = await call("moves", { game: name });
  const [fault, levels] = [h("div"), h("div", { class: "levels" })];

  // Only what the person has changed is sent, since one setting may change another's default.
  const setting = (/** @type {string} */ listed) => {
    const [key, values] = [listed.split("=")[0], listed.split("=")[1].split("|")];
    const change = (/** @type {string} */ value) => {
      if (value) terms.settings[key] = value;
      else delete terms.settings[key];
    };
    const typed = h("input", {
      value: terms.settings[key],
      placeholder: values[0],
      size: 8,
      oninput: () => change(typed.value.trim()),
    });
    const options = values.map((own) => [own, named("value", own)]);
    const isUsual = settings.indexOf(listed) < USUAL_SETTINGS;
    return field(
      named("setting", key),
      values.length === 1
        ? typed
        : select(isUsual ? options : [["", t("play-usual")], ...options], terms.settings[key] ?? "", change),
    );
  };
  const set =
    (/** @type {"seat" | "opponent" | "level" | "clock"} */ key) => (/** @type {string} */ value) => {
      terms[key] = value;
      levels.hidden = terms.opponent !== "search";
    };

  async function start() {
    const [minutes, seconds] = terms.clock.split("+").map(Number);
    const hasLevel = terms.opponent === "search" && terms.level && terms.level !== FULL;
    const { id } = await call("play/start", {
      game: spec(name, terms.settings),
      person: recall("person", null),
      seat: terms.seat ? Number(terms.seat) : Math.floor(Math.random() * seats.length),
      opponent: hasLevel ? `search:level=${terms.level}` : terms.opponent,
      adaptive: terms.opponent === "search" && !terms.level,
      clock: terms.clock ? `${60 * minutes}+${seconds}` : null,
    });
    remember(`terms-${name}`, terms);
    location.hash = `#/play/${id}`;
  }

  fill(
    levels,
    choice(
      t("play-choose-level"),
      [
        ...range(10).map((at) => [`${at + 1}`, `${at + 1}`]),
        [FULL, t("play-full")],
        ["", t("play-adaptive")],
      ],
      terms.level,
      set("level"),
    ),
  );
  levels.hidden = terms.opponent !== "search";
  const [usual, rare] = [settings.slice(0, USUAL_SETTINGS), settings.slice(USUAL_SETTINGS)].map(
    (own) => own.length > 0 && h("div", { class: "settings" }, own.map(setting)),
  );
  dialog(
    gameName(name),
    usual,
    rare && h("details", {}, h("summary", {}, t("play-more")), rare),
    field(
      t("play-opponent"),
      select(
        players.map((own) => [own, named("player", own)]),
        terms.opponent,
        set("opponent"),
      ),
    ),
    levels,
    choice(
      t("play-side"),
      [...seats.map((own, at) => [`${at}`, own]), ["", t("play-any-side")]],
      terms.seat,
      set("seat"),
    ),
    choice(
      t("play-clock"),
      [["", t("play-no-clock")], ...CLOCKS.map((own) => [own, own])],
      terms.clock,
      set("clock"),
    ),
    fault,
    button(t("play-start"), () => start().catch(refusalIn(fault)), { class: "primary", autofocus: true }),
  );
}
