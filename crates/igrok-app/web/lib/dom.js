// Making elements. Text always goes in as text: nothing in the pages parses markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes; `onNAME` listeners; and in `vars`, custom properties for the style sheets.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void) | Record<string, string | number>>} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Props} props @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Props} props @param {Child[]} children
 */
export function s(tag, props = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Props} props @param {Child[]} children
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value !== "object") element.setAttribute(name, value === true ? "" : String(value));
    else for (const [key, own] of Object.entries(value)) element.style.setProperty(`--${key}`, String(own));
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children. If one of them had the focus, its successor of the same `data-key` gets it.
 * @template {Element} E
 * @param {E} element @param {Child[]} children
 */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  const shown = children.flat(2).filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  if (key)
    /** @type {HTMLElement | null} */ (element.querySelector(`[data-key="${CSS.escape(key)}"]`))?.focus({
      preventScroll: true,
    });
  return element;
}

/** The names whose conditions hold, after those that always do. @param {string} always @param {Record<string, unknown>} when */
export const classes = (always, when) =>
  [always, ...Object.keys(when).filter((name) => when[name])].join(" ");

/** The numbers from 0 up to a length. @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * What this browser has kept under a name. A browser may refuse to keep anything.
 * @template T
 * @param {string} name @param {T} otherwise @returns {T}
 */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`igrok-${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Returns whether it was kept. @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`igrok-${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} millis @returns {Promise<void>} */
export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** A name that nothing else has. A page without HTTPS has no `randomUUID`. */
export const uniqueName = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");
