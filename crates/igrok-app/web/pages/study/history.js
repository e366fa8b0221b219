// The stored games: those played here, and those played in the terminal.

import { call } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { button, confirm, download, heading, iconButton } from "../../lib/widgets.js";
import { bareName } from "../../lib/games.js";
import { t } from "../../lib/words.js";
import { records } from "./records.js";

const BATCH = 50;

export default async function history() {
  const list = h("div", { class: "stack" });

  /** @param {number} limit */
  async function show(limit) {
    const { games } = await call("history", { limit: limit + 1 });
    const tools = (/** @type {import("./records.js").Stored} */ { id, game, outcome }) => {
      const save = async () =>
        download(`${bareName(game)}-${id}.pgn`, (await call("play/record", { id })).text);
      const remove = () => call("play/delete", { id }).then(() => show(limit));
      return [
        outcome &&
          h(
            "a",
            {
              class: "button quiet",
              href: `#/study/${id}`,
              title: t("study-review"),
              "aria-label": t("study-review"),
            },
            icon("review"),
          ),
        iconButton("save", t("study-export"), save),
        iconButton("remove", t("app-delete"), () => confirm(t("history-sure"), t("app-delete"), remove)),
      ];
    };
    const more = games.length > limit && button(t("history-more"), () => show(limit + BATCH));
    fill(
      list,
      games.length
        ? records(games.slice(0, limit), tools)
        : h("p", { class: "card empty" }, t("history-none")),
      more,
    );
  }

  await show(BATCH);
  return h("div", { class: "stack" }, heading("history"), list);
}
