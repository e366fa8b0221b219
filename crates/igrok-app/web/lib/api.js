// Calls of the API. Each belongs to the page that made it, and is dropped with it, which stops its search.

import { send } from "./host.js";
import { language } from "./words.js";

/** A call that was refused, or that did not reach the host. */
export class Refused extends Error {}

let page = new AbortController();

/** Drops the calls of the page that is shown, and returns the next one's signal. */
export function leavePage() {
  page.abort();
  page = new AbortController();
  return page.signal;
}

/** Aborted when the page that is now shown is left. */
export const pageSignal = () => page.signal;

/** For work of which only the newest matters: each signal that the result gives aborts the one before. */
export function newest() {
  const own = page.signal;
  let last = new AbortController();
  return () => {
    last.abort();
    last = new AbortController();
    return AbortSignal.any([own, last.signal]);
  };
}

/**
 * @template {keyof import("./types.js").Routes} R
 * @param {R} route @param {object} fields
 * @param {{ signal?: AbortSignal, progress?: (soFar: any) => void }} options
 * @returns {Promise<import("./types.js").Routes[R]>}
 */
export async function call(route, fields = {}, { signal = page.signal, progress } = {}) {
  const answer = await send(route, fields, language(), signal, progress);
  signal.throwIfAborted();
  if (answer.error) throw new Refused(answer.message ?? answer.error);
  return answer;
}
