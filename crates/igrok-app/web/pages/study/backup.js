// One file with all that the store holds, to keep or to take to another device.

import { call, Refused } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { aboutHost } from "../../lib/host.js";
import {
  acceptDrops,
  button,
  bytesOf,
  card,
  download,
  fileButton,
  heading,
  LARGEST_FILE,
  refusalIn,
} from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { flush } from "./saving.js";

export default async function backup() {
  const [saved, restored] = [h("div", { role: "status" }), h("div", { role: "status" })];

  async function save() {
    await flush();
    const { text, counts } = await call("backup/save");
    download(`igrok-backup-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
    fill(saved, t("backup-saved", counts));
  }

  /** @param {object} file As the route takes it. */
  async function restore(file) {
    fill(restored, t("backup-restoring"));
    const { added } = await call("backup/restore", file);
    fill(restored, t("backup-restored", added));
  }

  /** @param {File} file */
  async function restoreFile(file) {
    if (file.size > LARGEST_FILE * 2 ** 20) throw new Refused(t("study-too-large", { most: LARGEST_FILE }));
    return restore({ bytes: await bytesOf(file) });
  }

  const takeText = (/** @type {string} */ text) => restore({ text }).catch(refusalIn(restored));
  const takeFile = (/** @type {File} */ file) => restoreFile(file).catch(refusalIn(restored));
  const page = h(
    "div",
    { class: "stack" },
    heading("backup"),
    card(
      t("backup-save"),
      h("p", {}, t("backup-save-help")),
      h(
        "div",
        { class: "row" },
        button(t("app-save"), () => save().catch(refusalIn(saved)), { class: "primary" }, "save"),
      ),
      saved,
    ),
    card(
      t("backup-restore"),
      h("p", {}, t("backup-restore-help")),
      h("div", { class: "row" }, fileButton(takeText, takeFile)),
      restored,
    ),
    await aboutHost(),
  );
  acceptDrops(page, takeText, takeFile);
  return page;
}
