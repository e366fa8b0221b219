// What the five-in-a-row learner knows: its patterns, and the classes of positions that they make.

import { call } from "../../lib/api.js";
import { fill, h, s } from "../../lib/dom.js";
import { bars, card, choice, figures, heading } from "../../lib/widgets.js";
import { number, percent, t } from "../../lib/words.js";

/** @param {string} text Rows with `/` between them: `X` is an own stone, `O` an enemy's, `.` empty and `?` anything. */
function mask(text) {
  const rows = text.split("/");
  const [width, height] = [30 * rows[0].length, 30 * rows.length];
  const point = (/** @type {string} */ mark, /** @type {number} */ x, /** @type {number} */ y) =>
    mark !== "?" && [
      s("rect", { class: "pine", x: x - 15, y: y - 15, width: 30, height: 30 }),
      s("path", { class: "rule", d: `M${x - 15} ${y}h30M${x} ${y - 15}v30` }),
      mark !== "." && s("circle", { class: `man seat-${mark === "X" ? 1 : 0}`, cx: x, cy: y, r: 13 }),
    ];
  const points = rows.flatMap((row, y) =>
    [...row].map((mark, x) => s("g", {}, point(mark, 30 * x + 15, 30 * y + 15))),
  );
  return s(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": text },
    points,
  );
}

export default async function patterns() {
  const [summary, content] = [h("div"), h("div", { class: "stack" })];

  /** @param {string} model */
  async function show(model) {
    const known = await call("patterns", { knowledge: model });
    fill(
      summary,
      figures([
        [t("app-games"), number(known.games)],
        [t("page-patterns"), known.patterns.length],
        [t("patterns-classes"), known.classes.length],
      ]),
    );
    const pattern = (/** @type {(typeof known.patterns)[0]} */ { name, masks, ours, theirs }) => {
      /** @type {[string, number][]} */
      const records = [];
      if (ours) records.push([t("patterns-ours"), ours.share]);
      if (theirs) records.push([t("patterns-theirs"), theirs.share]);
      const positions = Math.round((ours?.positions ?? 0) + (theirs?.positions ?? 0));
      return h(
        "li",
        { class: "card stack tight" },
        !masks.includes(name) && h("h2", {}, name),
        h("div", { class: "row masks" }, masks.map(mask)),
        bars(records),
        positions > 0 && h("p", { class: "muted" }, t("patterns-positions", { positions })),
      );
    };
    const row = (/** @type {(typeof known.classes)[0]} */ { features, value, positions }) =>
      h(
        "tr",
        {},
        h("td", {}, h("code", {}, features)),
        h("td", {}, percent(value)),
        h("td", {}, number(Math.round(positions))),
      );
    const head = h(
      "tr",
      {},
      ["patterns-features", "patterns-score", "patterns-seen"].map((id) => h("th", {}, t(id))),
    );
    fill(
      content,
      h("ul", { class: "patterns" }, known.patterns.map(pattern)),
      card(
        t("patterns-classes"),
        h("p", { class: "muted" }, t("patterns-key")),
        h(
          "div",
          { class: "classes", tabindex: 0 },
          h("table", { class: "score-sheet" }, head, known.classes.map(row)),
        ),
      ),
    );
  }

  await show("discovered");
  const models = choice(
    t("patterns-knowledge"),
    ["discovered", "classic"].map((own) => [own, t(`patterns-${own}`)]),
    "discovered",
    show,
  );
  return h(
    "div",
    { class: "stack" },
    heading("patterns"),
    h("div", { class: "card row spread" }, models, summary),
    content,
  );
}
