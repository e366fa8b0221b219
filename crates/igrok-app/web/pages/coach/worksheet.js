// A sheet of puzzles to print, with the answers overleaf.

import { call, newest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { button, field, heading, refusalIn, select } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { offerHomework } from "./homework.js";
import { paper } from "./paper.js";
import { setFields } from "./sets.js";

export default async function worksheet() {
  const [shown, total, latest] = [
    h("div", { class: "stack paper" }),
    h("p", { class: "muted", role: "status" }),
    newest(),
  ];
  const title = h("input", { placeholder: t("sheet-title"), maxlength: 80, onchange: show });
  const first = h("input", { type: "number", min: 1, value: 1, onchange: show });
  const count = select(
    ["6", "12", "18", "24"].map((own) => [own, own]),
    "6",
    show,
  );
  const set = await setFields(() => {
    first.value = "1";
    return show();
  });

  async function show() {
    const span = { first: Math.max(1, Math.floor(Number(first.value))), count: Number(count.value) };
    const asked = { ...set.asked(), ...span, title: title.value.trim() || null };
    const sheet = await call("puzzle/sheet", asked, { signal: latest() }).catch(refusalIn(shown));
    if (!sheet) return;
    set.showThemes(sheet.themes);
    fill(total, t("coach-in-set", { count: sheet.count }));
    const share = () => offerHomework(asked.title ?? "", sheet.puzzles);
    const nothing = sheet.count
      ? t("coach-past-end")
      : t(asked.set === "own" ? "puzzle-none" : "coach-no-starters");
    fill(
      shown,
      sheet.blocks.length
        ? paper(sheet, asked.title ?? t("sheet-title"), button(t("link-share"), share, {}, "link"))
        : h("p", { class: "card empty" }, nothing),
    );
  }

  await show();
  const own = [
    field(t("coach-title"), title),
    field(t("coach-first"), first),
    field(t("coach-count"), count),
  ];
  return h(
    "div",
    { class: "stack coach" },
    heading("worksheet"),
    h(
      "div",
      { class: "card stack" },
      h("div", { class: "row fields" }, set.fields),
      h("div", { class: "row fields" }, own),
      total,
    ),
    shown,
  );
}
