// The host of the pages: the server. The static site has its own file in place of this one.

import { t } from "./words.js";

/** Where links lead. This computer's own address is no use to anybody else. @type {string | null} */
export const siteAddress = null;

/** What the page of backups says of the host. @returns {Promise<Node | undefined>} */
export const aboutHost = async () => undefined;

/**
 * A route's answer. That of a call which fails has an `error`.
 * @param {string} route @param {object} fields @param {string} language @param {AbortSignal} signal
 * @param {(soFar: any) => void} [progress]
 * @returns {Promise<any>}
 */
export async function send(route, fields, language, signal, progress) {
  const accept = progress ? "application/x-ndjson" : "application/json";
  const headers = { "content-type": "application/json", "accept-language": language, accept };
  let answer;
  try {
    const response = await fetch(`api/${route}`, {
      method: "POST",
      headers,
      body: JSON.stringify(fields),
      signal,
    });
    for await (const line of lines(response)) {
      signal.throwIfAborted();
      answer = JSON.parse(line);
      if (answer.progress) progress?.(answer.progress);
    }
  } catch {
    answer = undefined;
  }
  return answer && !answer.progress ? answer : { error: t("app-offline") };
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
