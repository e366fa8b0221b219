// A chapter or a study as records, which the server writes.

import { call, Refused } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { bareName } from "../../lib/games.js";
import { button, dialog, download, field, toggle } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { flush, unsaved } from "./saving.js";

/** @param {import("./chapter.js").Chapter} chapter @param {string} position The one on the board. @param {number} seat */
export async function offerExport(chapter, position, seat) {
  const [content, area] = [{ ...chapter.content, review: null }, h("textarea", { readonly: true })];
  let review = true;
  const write = async () => (area.value = (await call("chapter/record", { content, review })).text);
  await write();

  async function saveStudy() {
    await flush();
    const id = chapter.slot.study;
    if (unsaved((slot) => slot.study === id)) throw new Refused(t("study-unsaved"));
    const study = (await call("study/list")).studies.find((own) => own.id === id);
    download(`${study?.name}.pgn`, (await call("study/export", { id, review })).text);
  }
  const withReview = toggle(t("study-with-review"), review, (checked) => {
    review = checked;
    return write();
  });
  const saveDiagram = async () => {
    const { svg } = await call("diagram", { game: content.game, position, seat });
    download(`${name}.svg`, svg);
  };
  const name = chapter.tag("ChapterName") || bareName(content.game);
  dialog(
    t("study-export"),
    field(t("app-position"), h("input", { value: position, readonly: true })),
    field(t("study-record"), area),
    content.tree.some(({ remark }) => remark) && withReview,
    h(
      "div",
      { class: "row end" },
      button(t("coach-save-diagram"), saveDiagram),
      chapter.slot.study !== undefined && button(t("study-save-all"), saveStudy),
      button(t("app-save"), () => download(`${name}.pgn`, area.value), { class: "primary" }, "save"),
    ),
  );
}
