// The controls of a page's named documents: choose, add, copy, rename, delete, restore and undo.

import { fill, h } from "./dom.js";
import { button, dialog, field, iconButton, prompt, refusalIn, select } from "./widgets.js";
import { t } from "./words.js";

/**
 * Asks for a line of text. A refusal is shown in the dialog, which stays open.
 * @param {string} title @param {string} value @param {(text: string) => unknown} take
 */
export function askName(title, value, take, maxlength = 100) {
  const fault = h("div");
  const send = (/** @type {string} */ text) =>
    (async () => take(text))().then(() => box.close(), refusalIn(fault));
  const box = dialog(
    title,
    prompt(t("kept-name"), t("app-save"), send, { value, maxlength, autofocus: true }),
    fault,
  );
  box.querySelector("input")?.select();
}

/**
 * @template T
 * @param {import("./kept.js").Kept<T>} kept
 * @param {{ label: string, blank: () => T, title?: (name: string) => string }} options
 *   What a document is called, the content of a new one, and how a name is shown.
 */
export function picker(kept, { label, blank, title = (name) => name }) {
  const [chooser, tools, status] = [h("div"), h("div", { class: "row" }), h("p", { "aria-live": "polite" })];
  const add = (/** @type {string} */ id, /** @type {string} */ name, /** @type {() => T} */ content) =>
    askName(t(id), name, (own) => kept.add(own, content()));
  /** The name after this one that is free. @param {string} name */
  const unused = (name, number = 2) => {
    while (kept.listed.names.includes(`${name} ${number}`)) number++;
    return `${name} ${number}`;
  };

  function showBin() {
    const restore = (/** @type {string} */ name) => kept.restore(name).then(() => box.close());
    const row = (/** @type {string} */ name) =>
      h(
        "li",
        { class: "row spread" },
        title(name),
        button(t("kept-restore"), () => restore(name)),
      );
    const box = dialog(t("kept-bin"), h("ul", { class: "stack tight" }, kept.listed.deleted.map(row)));
  }

  /** A title that is left as it was must not become the name. @param {string} to */
  const rename = (to) => to === title(kept.name()) || kept.rename(to);
  const undo = iconButton("undo", t("kept-undo"), kept.undo);
  const redo = iconButton("redo", t("kept-redo"), kept.redo);
  const remove = iconButton("remove", t("app-delete"), kept.remove);
  const bin = button("", showBin, { class: "quiet" });
  fill(
    tools,
    undo,
    redo,
    iconButton("add", t("kept-new"), () => add("kept-new", unused(label), blank)),
    iconButton("copy", t("kept-copy"), () =>
      add("kept-copy", unused(title(kept.name())), () => kept.content),
    ),
    iconButton("edit", t("kept-rename"), () => askName(t("kept-rename"), title(kept.name()), rename)),
    remove,
    bin,
  );

  let drawn = "";
  kept.onchange = () => {
    const [{ outbox, listed }, name] = [kept, kept.name()];
    const names = [...new Set([...listed.names, name])].toSorted((a, b) =>
      title(a).localeCompare(title(b), undefined, { numeric: true }),
    );
    // A list that is open must not be replaced by a save.
    if (drawn !== JSON.stringify([name, names])) {
      drawn = JSON.stringify([name, names]);
      const choose = (/** @type {string} */ own) => kept.open(own).finally(() => (list.value = name));
      const list = select(
        names.map((own) => [own, title(own)]),
        name,
        choose,
      );
      list.dataset.key = "kept";
      fill(chooser, field(label, list));
    }
    undo.disabled = !outbox.slot.undo && !outbox.isBusy();
    redo.disabled = !kept.canRedo();
    remove.disabled = !outbox.slot.revision;
    bin.hidden = listed.deleted.length === 0;
    fill(bin, t("kept-bin-count", { count: listed.deleted.length }));
    status.className = outbox.fault() ? "fault" : "muted";
    if (outbox.fault()) fill(status, t("kept-unsaved", { cause: outbox.fault() }));
    else if (outbox.isCopy()) fill(status, t("kept-copied", { name }));
    else fill(status);
    element.dataset.saved = String(!outbox.isBusy());
  };
  const element = h("div", { class: "picker" }, chooser, tools, status);
  kept.onchange();
  return element;
}
