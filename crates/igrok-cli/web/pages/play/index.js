// The lobby, or with a number in its address, that game.

import { picture } from "../../boards/frame.js";
import { call } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { heading } from "../../lib/widgets.js";
import { gameName, named, t } from "../../lib/words.js";
import { records } from "../study/records.js";
import { game } from "./game.js";
import { offerGame } from "./setup.js";

const UNFINISHED = 3;

/** @type {Record<string, { moves?: string, position?: string }>} What each game's picture shows. The games come in this order. */
const SAMPLES = {
  togyz: { moves: "7 9 6 8 9" },
  chess: { moves: "e4 e5 Nf3 Nc6 Bb5 a6" },
  gomoku: { moves: "h8 h9 i9 g7 i7 i8 g9 j6 f10 e11 j7" },
  domino: { position: "00,04,11,12,26,36,56/?/?/? 0 1-1 1>0 0>5 1>4 5>6 4>4 4>6 6>6" },
  siege: { moves: "0822 0821 0820" },
  connect4: { moves: "4 4 5 3 5 5 3 6" },
  bestemshe: { moves: "3 4" },
  tictactoe: { moves: "b2 a3 c3 a1" },
  morris: { moves: "b2 a3 c2 a2" },
  nim: {},
  bachet: { moves: "2" },
};

/** @param {string} id */
export default async function play(id) {
  if (id) return game(Number(id));
  const [{ games }, stored] = await Promise.all([
    call("games"),
    call("history", { unfinished: true, limit: UNFINISHED }),
  ]);
  const order = [...Object.keys(SAMPLES), ...games.map(({ name }) => name)];
  const offer = async (/** @type {import("../../lib/types.js").Game} */ own) => {
    const { moves, position } = SAMPLES[own.name] ?? {};
    const view = await call("moves", { game: own.name, position, moves: moves?.split(" ") });
    const about = own.name in SAMPLES ? named("about", own.name) : own.about;
    const preview = h("div", { class: "preview" }, picture(view));
    return h(
      "button",
      { class: "game", "data-name": own.name, onclick: () => offerGame(own) },
      preview,
      h("b", {}, gameName(own.name)),
      h("span", {}, about),
    );
  };
  const offers = await Promise.all(
    games.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name)).map(offer),
  );
  const resume = stored.games.length > 0 && [h("h2", {}, t("play-resume")), records(stored.games)];
  return h("div", { class: "stack" }, heading("play"), h("div", { class: "lobby" }, offers), resume);
}
