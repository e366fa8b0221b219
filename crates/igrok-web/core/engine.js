// Carries a call to a worker, lends it what it turns out to need, and saves what it writes.

import { IgrokError, RULES_SECONDS, trouble } from "./errors.js";
import { createFiles } from "./files.js";
import { Lane } from "./lane.js";
import manifest from "./manifest.js";

/** @typedef {import("./lane.js").Runner} Runner */
/** @typedef {{ signal?: AbortSignal, progress?: (soFar: any) => void }} Options */
/**
 * @typedef {object} Platform
 * @property {import("./lane.js").Spawn} spawn
 * @property {import("./files.js").Source} source
 * @property {import("./stores.js").Store} store
 */

/** How often a call is made again because the store changed under it. */
const TRIES = 20;

/** @template T @param {Promise<T>} work */
const stored = (work) =>
  work.catch((error) => {
    throw error?.name === "QuotaExceededError" ? trouble("quota-full") : trouble("no-store", error);
  });

/** A whole number of 53 bits. */
const random = () => Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);

/** @param {Platform} platform */
export function createEngine({ spawn, source, store }) {
  const files = createFiles(source);
  const lanes = { quick: new Lane(spawn, 1), search: new Lane(spawn, 3), rules: new Lane(spawn, 1) };
  /** @type {Map<string, Uint8Array>} */
  const networks = new Map();
  let isClosed = false;

  /** @param {Runner} runner @param {import("./core.js").Request} request @param {string} core */
  async function send(runner, request, core) {
    const module = runner.core === core ? undefined : await files.core(core);
    const saved = runner.stored.has(request.route) ? await stored(store.since(runner.known)) : undefined;
    const lacking = [...networks].filter(([name]) => !runner.networks.has(name));
    [runner.core, runner.networks] = [core, new Set(networks.keys())];
    runner.known = saved?.at(-1)?.change ?? runner.known;
    runner.thread.send({
      request,
      module,
      networks: lacking,
      saved: saved?.map(({ key, value }) => [key, value]),
    });
  }

  /**
   * Hears a call out. It returns the last report, or nothing if the store has changed under it.
   * @param {Runner} runner @param {Options["progress"]} progress
   */
  async function follow(runner, progress) {
    for (const writer = String(random()); ;) {
      const report = await runner.report();
      if (!report) throw trouble(isClosed ? "closed" : "no-download");
      let isSaved = false;
      try {
        isSaved = !report.batch || (await stored(store.save(report.batch, runner.known, writer)));
        if (!isSaved || report.progress === undefined) return isSaved ? report : undefined;
        progress?.(JSON.parse(report.progress));
      } catch (error) {
        isSaved = false;
        throw error;
      } finally {
        // It is still at work, on what will not be kept.
        if (!isSaved && report.progress !== undefined) runner.end();
      }
    }
  }

  /**
   * One try, with as many rounds as it takes to find out what the call needs.
   * @param {Runner} runner @param {import("./core.js").Request} request @param {unknown} game @param {Options} options
   */
  async function attempt(runner, request, game, { signal, progress }) {
    if (isClosed) throw trouble("closed");
    const lane = manifest.lanes[request.route];
    let [core, timer, isLate] = [
      lane === "rules" ? "all" : await files.choose(game),
      /** @type {any} */ (0),
      false,
    ];
    const end = () => runner.end();
    // A quick call is finished even if nobody waits for it, so that leaving a page never undoes a change.
    if (lane !== "quick") signal?.throwIfAborted();
    if (lane !== "quick") signal?.addEventListener("abort", end);
    try {
      for (;;) {
        await send(runner, request, core);
        if (lane === "rules")
          timer = setTimeout(() => {
            isLate = true;
            end();
          }, 1000 * RULES_SECONDS);
        const report = await follow(runner, progress);
        if (report?.crash) {
          end();
          throw trouble("crashed", report.crash);
        }
        if (!report?.need) return report?.answer;
        if (report.need.kind === "network")
          networks.set(report.need.name, await files.network(report.need.name));
        else if (report.need.kind === "store") runner.stored.add(request.route);
        else core = "all";
      }
    } catch (error) {
      throw isLate ? trouble("rules-too-slow") : error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
    }
  }

  /** @param {import("./core.js").Request} request @param {unknown} game @param {Options} options */
  async function answer(request, game, options) {
    if (request.route === "games" && request.body === "{}") return structuredClone(manifest.listed);
    const lane =
      lanes[Object.hasOwn(manifest.lanes, request.route) ? manifest.lanes[request.route] : "quick"];
    for (let tries = 0; tries < TRIES; tries++) {
      const text = await lane.use((runner) => attempt(runner, request, game, options));
      if (text !== undefined) return JSON.parse(text);
    }
    throw trouble("store-busy");
  }

  return {
    /**
     * The answer as the server would give it, a refusal too. It throws if the call could not be carried out.
     * @param {string} route @param {Record<string, any>} fields @param {Options & { language: string, seed?: number }} options
     */
    send(route, fields, { language, seed = random(), signal, progress }) {
      const request = { route, language, seed, body: JSON.stringify(fields) };
      return new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const abort = () => reject(signal?.reason);
        const hear = (/** @type {unknown} */ soFar) => signal?.aborted || progress?.(soFar);
        signal?.addEventListener("abort", abort);
        answer(request, fields.game ?? fields.puzzle?.game, { signal, progress: hear })
          .finally(() => signal?.removeEventListener("abort", abort))
          .then(resolve, reject);
      });
    },
    close() {
      isClosed = true;
      for (const lane of Object.values(lanes)) lane.close();
    },
  };
}

/** The engine as the npm package offers it. @param {Platform} platform @param {string} language */
export function wrap(platform, language) {
  if (!["en", "ru", "kk"].includes(language))
    throw new RangeError(`language \`${language}\`: the languages are en, ru and kk`);
  const engine = createEngine(platform);
  return {
    /** @param {string} route @param {object} fields @param {Options} options */
    async call(route, fields = {}, options = {}) {
      const answer = await engine.send(route, fields, { ...options, language });
      if (answer.error) throw new IgrokError(answer.kind, answer.error);
      return answer;
    },
    close: engine.close,
  };
}
