// The host of the pages on the static site: the core in workers, and the browser's own store.

import { browser } from "../core/browser.js";
import { createEngine } from "../core/engine.js";
import { IgrokError, RULES_SECONDS } from "../core/errors.js";
import { recall } from "./dom.js";
import { askToPersist, keepOfflineWhenQuiet } from "./installing.js";
import { named } from "./words.js";

export { aboutHost } from "./installing.js";

/** Where links lead. @type {string | null} */
export const siteAddress = new URL("..", import.meta.url).href;

const platform = browser("igrok");
const { store } = platform;
const engine = createEngine({
  ...platform,
  store: { ...store, save: (...batch) => store.save(...batch).finally(askToPersist) },
});

/** @type {Map<string, Promise<Record<string, unknown>>>} */
const prepared = new Map();

/** The lobby's answers are made with the site, so that it opens before any core has come. @param {string} language */
function preparedFor(language) {
  const load = async () => (await fetch(`prepared/${language}.json`)).json();
  if (!prepared.has(language))
    prepared.set(
      language,
      load().catch(() => ({})),
    );
  return prepared.get(language);
}

/** @type {typeof import("../../../igrok-app/web/lib/host.js").send} */
export async function send(route, fields, language, signal, progress) {
  const done = keepOfflineWhenQuiet();
  try {
    if (route === "moves") {
      const ready = (await preparedFor(language))?.[JSON.stringify(fields)];
      if (ready) return structuredClone(ready);
    }
    if (route === "history" && "unfinished" in fields && (await store.isEmpty().catch(() => true)))
      return { games: [] };
    return await engine.send(route, fields, { language, signal, progress, seed: recall("seed", undefined) });
  } catch (error) {
    if (!(error instanceof IgrokError)) throw error;
    return { error: named("site", String(error.kind), error.message, { seconds: RULES_SECONDS }) };
  } finally {
    done();
  }
}
