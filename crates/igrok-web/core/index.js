// The npm package, in a browser.

import { browser } from "./browser.js";
import { wrap } from "./engine.js";

export { IgrokError } from "./errors.js";

/** @param {{ language?: string, store?: string }} settings */
export const createIgrok = ({ language = "en", store } = {}) => wrap(browser(store), language);
