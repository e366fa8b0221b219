// What a browser lends to the engine.

import { browserStore, memoryStore } from "./stores.js";

/** @param {string} file */
const address = (file) => new URL(`./files/${file}`, import.meta.url);

/** @param {string} [store] The name of its database. With none, nothing is kept. @returns {import("./engine.js").Platform} */
export const browser = (store) => ({
  store: store ? browserStore(store) : memoryStore(),
  source: {
    async read(file) {
      const response = await fetch(address(file));
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      return new Uint8Array(await response.arrayBuffer());
    },
    isAtHand: async (file) => Boolean(await globalThis.caches?.match(address(file)).catch(() => false)),
  },
  spawn(hear) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", (event) => hear(event.data));
    worker.addEventListener("error", () => hear(null));
    return { send: (job) => worker.postMessage(job), end: () => worker.terminate() };
  },
});
