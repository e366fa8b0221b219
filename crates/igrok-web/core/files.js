// The cores and the networks, each downloaded when it is first needed.

import { trouble } from "./errors.js";
import manifest from "./manifest.js";

/**
 * @typedef {object} Source
 * @property {(file: string) => Promise<Uint8Array<ArrayBuffer>>} read
 * @property {(file: string) => Promise<boolean>} isAtHand Whether that takes no download.
 */

/** @param {Source} source */
export function createFiles(source) {
  /** @type {Map<string, Promise<any>>} */
  const loaded = new Map();

  /** The files are in gzip, since a plain host may not compress them. @param {string} file */
  async function unpack(file) {
    try {
      const stream = new Blob([await source.read(file)])
        .stream()
        .pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(stream).arrayBuffer());
    } catch (error) {
      throw trouble("no-download", error);
    }
  }

  /** @template T @param {string} file @param {(bytes: Uint8Array<ArrayBuffer>) => T} use @returns {Promise<Awaited<T>>} */
  function load(file, use) {
    const loading = loaded.get(file) ?? unpack(file).then(use);
    loaded.set(file, loading);
    loading.catch(() => loaded.delete(file));
    return loading;
  }

  let last = "all";
  return {
    /** The core to try first for a call about a game, or about none. @param {unknown} game */
    async choose(game) {
      if (loaded.has(manifest.cores.all) || (await source.isAtHand(manifest.cores.all))) return "all";
      if (typeof game === "string") last = manifest.games[game.split(":")[0]] ?? "all";
      return last;
    },
    /** @param {string} name */
    core: (name) =>
      load(manifest.cores[name], (bytes) =>
        WebAssembly.compile(bytes).catch((error) => {
          throw trouble(error instanceof WebAssembly.CompileError ? "old-browser" : "crashed", error);
        }),
      ),
    /** @param {string} name */
    network: (name) => load(manifest.networks[name], (bytes) => bytes),
  };
}
