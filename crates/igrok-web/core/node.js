// The npm package, in Node.js.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { wrap } from "./engine.js";
import { memoryStore } from "./stores.js";

export { IgrokError } from "./errors.js";

/** @type {import("./lane.js").Spawn} */
function spawn(hear) {
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", hear).on("error", () => hear(null));
  return {
    send(job) {
      worker.ref();
      worker.postMessage(job);
    },
    // A worker with nothing to do does not keep the program alive.
    rest: () => worker.unref(),
    end: () => void worker.terminate(),
  };
}

/** @type {import("./files.js").Source} */
const source = {
  read: (file) => readFile(new URL(`./files/${file}`, import.meta.url)),
  isAtHand: async () => true,
};

/** @param {{ language?: string }} settings */
export const createIgrok = ({ language = "en" } = {}) =>
  wrap({ spawn, source, store: memoryStore() }, language);
