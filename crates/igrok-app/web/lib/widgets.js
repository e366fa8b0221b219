// The controls that pages share.

import { call, Refused } from "./api.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { percent, t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./dom.js").Props} Props */
/** @typedef {import("./icons.js").IconName} IconName */

/** Tells the person of a refusal. Returns false for any other failure but a dropped call. @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refused)) return error instanceof DOMException && error.name === "AbortError";
  const note = h("p", {}, error.message);
  document.getElementById("notice")?.replaceChildren(note);
  setTimeout(() => note.remove(), 7000);
  return true;
}

/** A handler for a failed call, which shows its cause in an element. @param {Element} element */
export const refusalIn = (element) => (/** @type {unknown} */ error) => {
  if (!(error instanceof Refused)) throw error;
  fill(element, h("p", { class: "fault", role: "alert" }, error.message));
};

/** @param {string} text @param {() => void} onclick @param {Props} props @param {IconName} [picture] */
export const button = (text, onclick, props = {}, picture = undefined) =>
  h(
    "button",
    { type: "button", "data-key": text, onclick: () => onclick(), ...props },
    picture && icon(picture),
    text,
  );

/** @param {IconName} picture @param {string} label @param {() => unknown} onclick @param {Props} props */
export const iconButton = (picture, label, onclick, props = {}) =>
  button(
    "",
    onclick,
    { class: "quiet", "aria-label": label, title: label, "data-key": label, ...props },
    picture,
  );

/** @param {string[][]} options Values with their texts. @param {string} value @param {(value: string) => unknown} change */
export function select(options, value, change) {
  const element = h(
    "select",
    {},
    options.map(([own, text]) => h("option", { value: own, selected: own === value }, text)),
  );
  element.addEventListener("change", () => change(element.value));
  return element;
}

let groups = 0;

/**
 * A row of buttons of which one is down.
 * @param {string} label @param {string[][]} options @param {string} value @param {(value: string) => unknown} change
 */
export function choice(label, options, value, change) {
  const name = `choice-${groups++}`;
  const option = (/** @type {string[]} */ [own, text]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: own === value, onchange: () => change(own) }),
      h("span", {}, text),
    );
  return h(
    "fieldset",
    { class: "field" },
    h("legend", {}, label),
    h("div", { class: "choice" }, options.map(option)),
  );
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  control.ariaLabel = label;
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function toggle(label, checked, change) {
  const box = h("input", { type: "checkbox", role: "switch", checked, "data-key": label });
  box.addEventListener("change", () => change(box.checked));
  return h("label", { class: "toggle" }, box, label);
}

/**
 * A line to type in, with a button that sends it.
 * @param {string} label @param {string} action @param {(text: string) => unknown} send @param {Props} props
 */
export function prompt(label, action, send, props = {}) {
  const input = h("input", {
    "aria-label": label,
    placeholder: label,
    required: true,
    autocomplete: "off",
    "data-key": "prompt",
    ...props,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return send(input.value.trim());
  };
  return h("form", { class: "prompt", onsubmit }, input, h("button", { class: "primary" }, action));
}

/** Opens a dialog, which closes with Escape or with the page. @param {string} title @param {Child[]} content */
export function dialog(title, ...content) {
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() });
  const close = iconButton("close", t("app-close"), () => element.close());
  element.addEventListener("mousedown", (event) => event.target === element && element.close());
  document.body.append(
    fill(
      element,
      h("div", { class: "stack" }, h("div", { class: "row spread" }, h("h2", {}, title), close), ...content),
    ),
  );
  element.showModal();
  /** @type {HTMLElement | null} */ (element.querySelector("[autofocus]"))?.focus();
  return element;
}

/** Asks before something that cannot be taken back. @param {string} question @param {string} action @param {() => unknown} act */
export function confirm(question, action, act) {
  const agree = () => {
    box.close();
    return act();
  };
  const cancel = button(t("app-cancel"), () => box.close(), { autofocus: true });
  const box = dialog(
    question,
    h("div", { class: "row end" }, cancel, button(action, agree, { class: "danger" })),
  );
}

/** A page's title, over what it is about. @param {string} page */
export const heading = (page) =>
  h("div", { class: "heading" }, h("h1", {}, t(`page-${page}`)), h("p", {}, t(`about-${page}`)));

/** @param {string} title @param {Child[]} content */
export const card = (title, ...content) =>
  h("section", { class: "card stack" }, title && h("h2", {}, title), ...content);

/** Figures over their names. @param {[string, string | number][]} pairs */
export const figures = (pairs) =>
  h(
    "dl",
    { class: "figures" },
    pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );

/** A bar for each share. @param {[string, number][]} pairs */
export const bars = (pairs) =>
  h(
    "ul",
    { class: "bars" },
    pairs.map(([name, share]) =>
      h("li", { vars: { share } }, h("span", {}, name), h("b", {}, percent(share))),
    ),
  );

/** @param {string} name @param {string} text */
export function download(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What fits a call once it is in Base64, in megabytes. */
export const LARGEST_FILE = 47;

/** A file's bytes, in Base64. @param {File} file @returns {Promise<string>} */
export function bytesOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result).split(";base64,")[1] ?? ""));
    reader.addEventListener("error", () => reject(new Refused(t("study-unreadable", { file: file.name }))));
    reader.readAsDataURL(file);
  });
}

/** A file's text. The server finds its encoding, as it does for the commands. @param {File} file */
export const textOf = async (file) => (await call("decode", { bytes: await bytesOf(file) })).text;

/** @typedef {(text: string) => unknown} TakeText */
/** @typedef {(file: File) => unknown} TakeFile */

/** @param {TakeText} take @returns {TakeFile} */
const asText = (take) => async (file) => take(await textOf(file));

/** A button that opens a file of the person's choice. @param {TakeText} take @param {TakeFile} takeFile */
export function fileButton(take, takeFile = asText(take)) {
  const input = h("input", { type: "file" });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) await takeFile(file);
  });
  return button(t("app-open-file"), () => input.click(), {}, "open");
}

/** Lets a file or some text be dropped on an element. @param {HTMLElement} element @param {TakeText} take @param {TakeFile} takeFile */
export function acceptDrops(element, take, takeFile = asText(take)) {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", async (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file && event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    const text = event.dataTransfer?.getData("text/plain");
    if (file) await takeFile(file);
    else if (text) await take(text);
  });
}
