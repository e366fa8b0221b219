// A person's games in the archive: importing them, their other names, and their reviews.

import { call, newest, Refused } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { bareName } from "../../lib/games.js";
import {
  acceptDrops,
  button,
  bytesOf,
  confirm,
  field,
  fileButton,
  heading,
  iconButton,
  LARGEST_FILE,
  prompt,
  refusalIn,
  select,
} from "../../lib/widgets.js";
import { gameName, t } from "../../lib/words.js";
import { playerName } from "../study/names.js";
import { studyAddress } from "./paper.js";
import { review, reviewBar } from "./reviewing.js";
import { noteName, setSubject, subject, subjectFields } from "./subject.js";

const BATCH = 50;
/** So many of the latest games are reviewed without being asked for. */
const UNASKED = 30;
const OFFERED = 12;

export default async function games() {
  const [list, news, aliases] = [
    h("div", { class: "stack" }),
    h("div", { class: "stack tight", role: "status" }),
    h("div", { class: "row" }),
  ];
  const [fields, latest, bar] = [h("div", { class: "row fields" }), newest(), reviewBar(show)];
  let limit = BATCH;

  /** @param {import("./types.js").Filed} game */
  function row({ id, game, players, team, date, result, plies, reviewed }) {
    const outcome = !result
      ? "open"
      : result === "1/2-1/2"
        ? "draw"
        : result === ["1-0", "0-1"][team]
          ? "win"
          : "loss";
    const about = [gameName(game), date, t("history-plies", { plies }), reviewed && t("coach-reviewed")];
    const names = players.map((name) => playerName(name) || "?").join(" – ");
    const remove = () => call("play/delete", { id }).then(show);
    return h(
      "li",
      {},
      h(
        "a",
        { href: studyAddress([id, -1, team]) },
        h("span", {}, h("b", {}, names), h("small", {}, about.filter(Boolean).join(" · "))),
        h(
          "span",
          { class: `chip ${outcome}` },
          outcome === "open" ? t("replay-unfinished") : t(`history-${outcome}`),
        ),
      ),
      iconButton("remove", t("app-delete"), () =>
        confirm(t("coach-sure", { players: names }), t("app-delete"), remove),
      ),
    );
  }

  /** @returns {Promise<import("./types.js").Filed[] | undefined>} */
  async function show() {
    const { person } = subject();
    const found = await call("archive/list", { person }, { signal: latest() }).catch(refusalIn(list));
    if (!found) return undefined;
    // Games that came from a backup are somebody's, and no name has been picked yet.
    const isUnpicked = !person && !found.games.length && !news.hasChildNodes();
    const players = isUnpicked ? (await call("archive/players")).players.slice(0, OFFERED) : [];
    if (person !== subject().person) return undefined;
    const alias = (/** @type {string} */ name) =>
      h(
        "span",
        { class: "chip alias" },
        name,
        iconButton("close", t("coach-forget", { name }), () => setAlias(name, true)),
      );
    fill(
      aliases,
      found.aliases.length > 0 && [
        h("span", { class: "muted" }, t("coach-aliases")),
        ...found.aliases.map(alias),
      ],
    );
    bar.offer({ person }, found.games.filter(({ reviewed }) => !reviewed).length);
    const showMore = () => {
      limit += BATCH;
      return show();
    };
    fill(
      list,
      found.games.length
        ? h("ul", { class: "card records" }, found.games.slice(0, limit).map(row))
        : h("p", { class: "card empty" }, t(players.length ? "coach-whose" : "coach-no-games")),
      players.length > 0 &&
        h(
          "div",
          { class: "row" },
          players.map(({ name }) => button(name, () => pick(name))),
        ),
      found.games.length > limit && button(t("history-more"), showMore),
    );
    return found.games;
  }

  /** Shows the games that have just become the person's, and starts on their reviews. */
  async function begin() {
    const [first] = (await show()) ?? [];
    if (!first) return;
    noteName(subject().person);
    setSubject({ game: bareName(first.game) });
    void review({ person: subject().person, last: UNASKED });
  }

  /** @param {string} alias @param {boolean} remove */
  async function setAlias(alias, remove) {
    await call("archive/alias", { person: subject().person, alias, remove });
    fill(news);
    await (remove ? show() : begin());
  }

  /** With no name given yet, the one that is picked becomes the subject. @param {string} name */
  async function pick(name) {
    if (subject().person) return setAlias(name, false);
    setSubject({ person: name });
    fill(news);
    return Promise.all([drawFields(), begin()]);
  }

  /** @param {object} file As the route takes it. */
  async function load(file) {
    const { person } = subject();
    const progress = (/** @type {{ done: number }} */ { done }) =>
      fill(news, t("study-reading", { count: done }));
    actions.inert = true;
    const made = await call("archive/import", { ...file, person, side: sides.value }, { progress })
      .catch(refusalIn(news))
      .finally(() => (actions.inert = false));
    if (!made) return;
    if (made.own || made.names.length) area.value = "";
    else more.open = true;
    const isLost = !made.own && made.names.length > 0;
    fill(
      news,
      h("p", {}, t("history-imported", { imported: made.imported, skipped: made.skipped })),
      made.faulty > 0 && h("p", { class: "fault" }, t("coach-faulty", { count: made.faulty })),
      made.faults.map((fault) => h("p", { class: "fault" }, fault)),
      isLost && h("p", {}, person ? t("coach-which-is", { name: person }) : t("coach-whose")),
      isLost &&
        h(
          "div",
          { class: "row" },
          made.names.map((name) => button(name, () => pick(name))),
        ),
      !made.own && !isLost && h("p", {}, t("coach-nameless")),
    );
    await (made.own ? begin() : show());
  }

  const loadText = (/** @type {string} */ text) => load({ text });
  /** @param {File} file */
  async function loadFile(file) {
    if (file.size > LARGEST_FILE * 2 ** 20) throw new Refused(t("study-too-large", { most: LARGEST_FILE }));
    await load({ bytes: await bytesOf(file) });
  }

  const area = h("textarea", {
    "aria-label": t("coach-paste"),
    placeholder: t("coach-paste"),
    spellcheck: "false",
    rows: 2,
  });
  const actions = h(
    "div",
    { class: "row spread" },
    fileButton(loadText, loadFile),
    button(t("coach-import"), () => loadText(area.value), { class: "primary" }),
  );
  const sides = select(
    ["unknown", "white", "black"].map((side) => [side, t(`coach-side-${side}`)]),
    "unknown",
    () => {},
  );
  const another = prompt(t("coach-other-name"), t("coach-add-name"), (name) =>
    setAlias(name, false).then(() => another.reset()),
  );
  const more = h(
    "details",
    {},
    h("summary", {}, t("coach-names")),
    h("div", { class: "stack" }, another, field(t("coach-nameless-side"), sides)),
  );
  const turnTo = () => {
    fill(news);
    return show();
  };
  const drawFields = async () => fill(fields, await subjectFields(turnTo, false));
  await Promise.all([drawFields(), show()]);
  const page = h(
    "div",
    { class: "stack coach" },
    heading("games"),
    h("div", { class: "card stack" }, fields, aliases, area, more, actions, news),
    bar.element,
    list,
  );
  acceptDrops(page, loadText, loadFile);
  return page;
}
