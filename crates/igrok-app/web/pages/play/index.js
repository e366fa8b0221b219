// The lobby, or with a number in its address, that game.

import { picture } from "../../boards/frame.js";
import { call } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { boards, previewOf } from "../../lib/games.js";
import { heading } from "../../lib/widgets.js";
import { familyName, named, t } from "../../lib/words.js";
import { records } from "../study/records.js";
import { game } from "./game.js";
import { offerGame } from "./setup.js";

const UNFINISHED = 3;

/** @param {string} id */
export default async function play(id) {
  if (id) return game(Number(id));
  const [{ games }, stored] = await Promise.all([
    call("games"),
    call("history", { unfinished: true, limit: UNFINISHED }),
  ]);
  const order = [...boards.keys(), ...games.map(({ name }) => name)];
  const offer = async (/** @type {import("../../lib/types.js").Game} */ own) => {
    const view = await call("moves", previewOf(own.name));
    const about = named("about", own.name, own.about);
    const preview = h("div", { class: "preview" }, picture(view));
    return h(
      "button",
      { class: "game", "data-name": own.name, onclick: () => offerGame(own) },
      preview,
      h("b", {}, familyName(own.name)),
      h("span", {}, about),
    );
  };
  const offers = await Promise.all(
    games.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name)).map(offer),
  );
  const resume = stored.games.length > 0 && [h("h2", {}, t("play-resume")), records(stored.games)];
  return h("div", { class: "stack" }, heading("play"), h("div", { class: "lobby" }, offers), resume);
}
