// Calls to the server. Each belongs to the page that made it, and is dropped with it, which stops its search.

import { language, t } from "./words.js";

/** A call that the server refused, or that did not reach it. */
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
  const accept = progress ? "application/x-ndjson" : "application/json";
  const headers = { "content-type": "application/json", "accept-language": language(), accept };
  try {
    const response = await fetch(`/api/${route}`, {
      method: "POST",
      headers,
      body: JSON.stringify(fields),
      signal,
    });
    let answer;
    for await (const line of lines(response)) {
      signal.throwIfAborted();
      answer = JSON.parse(line);
      if (answer.progress) progress?.(answer.progress);
    }
    signal.throwIfAborted();
    if (answer.error) throw new Refused(answer.message ?? answer.error);
    return answer;
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof Refused ? error : new Refused(t("app-offline"));
  }
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const whole = (rest + chunk.value).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
}
