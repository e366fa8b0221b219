// Choosing the terms of a new game.

import { call, Refused } from "../../lib/api.js";
import { fill, h, range, recall, remember } from "../../lib/dom.js";
import { boardOf } from "../../lib/games.js";
import { button, choice, dialog, field, refusalIn, select } from "../../lib/widgets.js";
import { familyName, gameName, named, t } from "../../lib/words.js";

import { showLessons } from "../learn/index.js";

/** Minutes, and the seconds that each move adds. */
const CLOCKS = ["3+2", "5+3", "10+5", "30+20"];
/** In place of a level: the search at its full strength. */
const FULL = "full";
/** In place of an opponent, and of a clock. */
const [FRIEND, CUSTOM] = ["friend", "custom"];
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

/** A clock in seconds, from one in minutes. @param {string} clock */
function inSeconds(clock) {
  const [minutes, seconds] = clock.split("+").map((text) => Number(text.replace(",", ".")));
  if (!(minutes >= 0.25 && minutes <= 600 && seconds >= 0 && seconds <= 600))
    throw new Refused(t("play-bad-clock"));
  return `${60 * minutes}+${seconds}`;
}

/** The fields of a clock of the person's own. @param {string} clock @param {(clock: string) => void} change */
function customClock(clock, change) {
  const boxes = clock.split("+").map((value) =>
    h("input", {
      value,
      inputmode: "decimal",
      size: 5,
      oninput: () => change(boxes.map((box) => box.value).join("+")),
    }),
  );
  return h(
    "div",
    { class: "settings" },
    field(t("play-minutes"), boxes[0]),
    field(t("play-increment"), boxes[1]),
  );
}

/**
 * @param {import("../../lib/types.js").Game} game
 * @param {{ spec: string, position?: string | null, moves?: string[] }} [from] A position to start from, which has its own settings.
 */
export async function offerGame({ name, settings: listedSettings, players }, from) {
  const lobby = boardOf(name).lobby ?? { usual: USUAL_SETTINGS, hidden: [] };
  const offered = listedSettings.filter((listed) => !lobby.hidden.includes(listed.split("=")[0]));
  const [terms, settings] = [{ custom: "15+10", ...termsOf(name) }, from ? [] : offered];
  const start = { game: from?.spec ?? name, position: from?.position, moves: from?.moves };
  const { seats, turn } = await call("moves", start);
  if (from) terms.seat = String(turn ?? 0);
  const custom = customClock(terms.custom, (clock) => (terms.custom = clock));
  const isNamedApart = !from && boardOf(name).variants !== undefined;
  const [fault, levels] = [h("div"), h("div", { class: "levels" })];

  // Only what the person has changed is sent, since one setting may change another's default.
  const setting = (/** @type {string} */ listed) => {
    const [key, values] = [listed.split("=")[0], listed.split("=")[1].split("|")];
    const change = (/** @type {string} */ value) => {
      if (value) terms.settings[key] = value;
      else delete terms.settings[key];
      if (values.length > 1 && isNamedApart) void renameSides();
    };
    const typed = h("input", {
      value: terms.settings[key],
      placeholder: values[0],
      size: 8,
      oninput: () => change(typed.value.trim()),
    });
    // A remark may follow the last value.
    const options = values.map((own) => own.split(" ")[0]).map((own) => [own, named("value", own)]);
    const isUsual = settings.indexOf(listed) < lobby.usual;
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
      showRelevant();
    };
  /** In a variant, the other colour may move first. */
  async function renameSides() {
    const game = spec(name, terms.settings);
    const own = await call("moves", { game });
    if (game !== spec(name, terms.settings)) return;
    sides
      ?.querySelectorAll("span")
      .forEach((span, at) => (span.textContent = own.seats[at] ?? span.textContent));
  }
  function showRelevant() {
    levels.hidden = terms.opponent !== "search";
    custom.hidden = terms.clock !== CUSTOM;
  }

  async function begin() {
    const together = terms.opponent === FRIEND;
    const hasLevel = terms.opponent === "search" && terms.level && terms.level !== FULL;
    const { id } = await call("play/start", {
      ...start,
      game: from?.spec ?? spec(name, terms.settings),
      person: recall("person", null),
      seat: terms.seat ? Number(terms.seat) : Math.floor(Math.random() * seats.length),
      opponent: hasLevel ? `search:level=${terms.level}` : together ? null : terms.opponent,
      together,
      adaptive: terms.opponent === "search" && !terms.level,
      clock: terms.clock ? inSeconds(terms.clock === CUSTOM ? terms.custom : terms.clock) : null,
      wait: true,
    });
    if (!from) remember(`terms-${name}`, terms);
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
  // At a table of four the seats are all alike.
  const sides =
    seats.length === 2
      ? choice(
          t("play-side"),
          [...seats.map((own, at) => [`${at}`, own]), ["", t("play-any-side")]],
          terms.seat,
          set("seat"),
        )
      : undefined;
  showRelevant();
  if (isNamedApart) await renameSides();
  const [usual, rare] = [settings.slice(0, lobby.usual), settings.slice(lobby.usual)].map(
    (own) => own.length > 0 && h("div", { class: "settings" }, own.map(setting)),
  );
  dialog(
    from ? gameName(from.spec) : familyName(name),
    button(t("play-how"), () => showLessons(from?.spec ?? spec(name, terms.settings)), {}, "why"),
    usual,
    rare && h("details", {}, h("summary", {}, t("play-more")), rare),
    field(
      t("play-opponent"),
      select(
        [
          ...players.map((own) => [own, named("player", own)]),
          ...(seats.length === 2 ? [[FRIEND, t("play-friend")]] : []),
        ],
        terms.opponent,
        set("opponent"),
      ),
    ),
    levels,
    sides,
    choice(
      t("play-clock"),
      [["", t("play-no-clock")], ...CLOCKS.map((own) => [own, own]), [CUSTOM, t("play-custom")]],
      terms.clock,
      set("clock"),
    ),
    custom,
    fault,
    button(t("play-start"), () => begin().catch(refusalIn(fault)), { class: "primary", autofocus: true }),
  );
}
