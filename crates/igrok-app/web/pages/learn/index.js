// How to play: the list of the games, a game's lessons as a page, and the same lessons over another page.

import { picture } from "../../boards/frame.js";
import { call } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { bareName, previewOf, withVariants } from "../../lib/games.js";
import { icon } from "../../lib/icons.js";
import { button, dialog, heading } from "../../lib/widgets.js";
import { gameName, named, t } from "../../lib/words.js";
import { offerGame } from "../play/setup.js";
import { course, learnt, lessonsOf } from "./course.js";

/** @typedef {import("../../lib/types.js").Game} Game */

/** @param {string} address A game, perhaps with settings, or nothing for the list. */
export default async function learn(address) {
  if (!address) return list();
  const { game, listed, lessons } = await lookUp(address);
  const start = {
    label: t("learn-start"),
    act: () => listed && offerGame(listed, game === listed.name ? undefined : { spec: game }),
  };
  const back = h("a", { class: "button quiet", href: "#/learn", "aria-label": t("learn-all") }, icon("back"));
  return h(
    "div",
    { class: "lessons" },
    h("div", { class: "row" }, back, h("h1", {}, gameName(game))),
    lessons.length ? course(game, lessons, start) : untaught(listed, start),
  );
}

/** Shows a game's lessons over the page, which goes on as it was. @param {string} wanted A game, perhaps with settings. */
export async function showLessons(wanted) {
  const { game, listed, lessons } = await lookUp(wanted);
  const close = { label: t("learn-close"), act: () => box.close() };
  const box = dialog(gameName(game), lessons.length ? course(game, lessons, close) : untaught(listed, close));
  if (lessons.length) box.classList.add("lessons-over");
  // The game underneath has keys of its own.
  box.addEventListener("keydown", (event) => event.stopPropagation());
}

/** The server spells out a short name, such as one that stands for a game with a setting. @param {string} wanted */
async function lookUp(wanted) {
  const [{ game }, { games }] = await Promise.all([call("moves", { game: wanted }), call("games")]);
  return { game, listed: games.find(({ name }) => name === bareName(game)), lessons: await lessonsOf(game) };
}

/** @param {Game | undefined} game @param {{ label: string, act: () => unknown }} ending */
const untaught = (game, { label, act }) =>
  h(
    "div",
    { class: "stack" },
    game && h("p", {}, named("about", game.name, game.about)),
    h("p", { class: "muted" }, t("learn-none")),
    h("div", { class: "row" }, button(label, act, { class: "primary" })),
  );

async function list() {
  const { games } = await call("games");
  const cards = await Promise.all(withVariants(games).map(card));
  return h("div", { class: "stack" }, heading("learn"), h("div", { class: "courses" }, cards));
}

/** @param {string} name */
async function card(name) {
  const [view, lessons] = await Promise.all([call("moves", previewOf(name)), lessonsOf(name)]);
  const done = lessons.filter(({ id }) => learnt(name).includes(id)).length;
  const progress = lessons.length
    ? t("learn-progress", { done, all: lessons.length })
    : t("learn-no-lessons");
  return h(
    "a",
    { class: "card", href: `#/learn/${name}` },
    picture(view),
    h("span", {}, h("b", {}, gameName(name)), h("small", { class: "muted" }, progress)),
  );
}
