// What a worker does: one call at a time.

import { Missing, startCore } from "./core.js";
import { Replica } from "./replica.js";

/**
 * A call, with whatever the worker has not yet been given.
 * @typedef {object} Job
 * @property {import("./core.js").Request} request
 * @property {WebAssembly.Module} [module]
 * @property {[string, Uint8Array][]} networks
 * @property {import("./replica.js").Row[]} [saved] What has changed in the store, if the call may use that.
 */
/**
 * @typedef {object} Report All but progress ends the call.
 * @property {import("./replica.js").Batch} [batch] To be saved before anybody is told the rest.
 * @property {string} [progress]
 * @property {string} [answer]
 * @property {import("./core.js").Need} [need]
 * @property {string} [crash]
 */

/** @param {(report: Report) => void} post @returns {(job: Job) => Promise<void>} */
export function work(post) {
  /** @type {WebAssembly.Module} */
  let module;
  /** @type {Awaited<ReturnType<typeof startCore>> | undefined} */
  let core;
  const [networks, replica] = [new Map(), new Replica()];

  return async (job) => {
    if (job.module) [module, core] = [job.module, undefined];
    for (const [name, bytes] of job.networks) networks.set(name, bytes);
    if (job.saved) replica.catchUp(job.saved);
    const rows = job.saved && replica;
    try {
      core ??= await startCore(module);
      const answer = core(job.request, {
        networks,
        rows,
        progress: (progress) => post({ progress, batch: rows?.batch() }),
      });
      post({ answer, batch: rows?.batch() });
    } catch (error) {
      core = undefined;
      post(error instanceof Missing ? { need: error.need } : { crash: String(error) });
    }
  };
}
