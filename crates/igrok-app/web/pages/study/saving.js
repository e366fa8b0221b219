// Getting changes to the store. Until one is there the browser keeps it, and tries again, even after a reload.

import { call, Refused } from "../../lib/api.js";
import { recall, remember, uniqueName } from "../../lib/dom.js";

/**
 * Where a chapter is saved. One that is new has no `id`, and goes to the `study` of that number or that `name`.
 * @typedef {{ writer: string, id?: number, revision?: number, study?: number, name?: string }} Slot
 */
/** @typedef {import("./types.js").Content} Content */
/** @typedef {{ isBusy: boolean, fault: string, saved?: import("./types.js").Placed }} News */

const RETRY_MILLIS = 4000;
const CLAIM_MILLIS = 1500;
const DRAFT = "igrok-draft-";
/** Leaving the page must not drop a save. */
const signal = new AbortController().signal;

/** @type {Map<Slot, Content>} */
const waiting = new Map();
/** @type {Set<string>} */
const claimed = new Set();
let [queue, fault, timer] = [Promise.resolve(), "", 0];
/** @type {((news: News) => void) | undefined} */
let listener;

/** @param {Omit<Slot, "writer">} place @returns {Slot} */
export const newSlot = (place) => ({ ...place, writer: uniqueName() });

/** @param {typeof listener} own Told of each change, in place of whoever was before. */
export const watchSaving = (own) => void (listener = own);

/**
 * Takes a writer's drafts for as long as this tab lives, unless another tab has them. If two tabs saved as one
 * writer, the store could not tell that they differ.
 * @param {string} writer @returns {Promise<boolean>}
 */
function claim(writer) {
  // A page without HTTPS has no locks.
  if (claimed.has(writer) || !navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    const hold = () => {
      claimed.add(writer);
      resolve(true);
      return new Promise(() => {});
    };
    // A page that has just been reloaded may take a moment to let go.
    const patience = { signal: AbortSignal.timeout(CLAIM_MILLIS) };
    navigator.locks.request(DRAFT + writer, patience, hold).catch(() => resolve(false));
  });
}

/** @param {Slot} slot @param {Content} content */
export function save(slot, content) {
  waiting.set(slot, content);
  void claim(slot.writer);
  remember(`draft-${slot.writer}`, { slot, content });
  listener?.({ isBusy: true, fault });
  void flush();
}

/** Tries once to save all that is waiting. */
export function flush() {
  queue = queue.then(saveAll, saveAll);
  return queue;
}

async function saveAll() {
  clearTimeout(timer);
  let failure = "";
  for (const [slot, content] of waiting) {
    try {
      const saved = await call("chapter/save", { ...slot, content }, { signal });
      Object.assign(slot, { id: saved.id, revision: saved.revision, study: saved.study });
      if (waiting.get(slot) === content) drop(slot);
      listener?.({ isBusy: true, fault, saved });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      failure = error.message;
    }
  }
  fault = failure;
  if (fault) timer = setTimeout(flush, RETRY_MILLIS);
  listener?.({ isBusy: waiting.size > 0, fault });
}

/** @param {Slot} slot */
function drop(slot) {
  waiting.delete(slot);
  try {
    localStorage.removeItem(DRAFT + slot.writer);
  } catch {
    // A browser that keeps nothing has no draft.
  }
}

/** Saves what earlier pages could not, and returns where that went. */
export async function resume() {
  let keys = /** @type {string[]} */ ([]);
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(DRAFT));
  } catch {
    // As above.
  }
  for (const writer of keys.map((key) => key.slice(DRAFT.length))) {
    if (!(await claim(writer))) continue;
    const draft = recall(`draft-${writer}`, /** @type {{ slot: Slot, content: Content } | null} */ (null));
    if (draft && !unsaved((slot) => slot.writer === writer)) waiting.set(draft.slot, draft.content);
  }
  const slots = [...waiting.keys()];
  await flush();
  return slots;
}

/** A chapter whose last change is not yet in the store. @param {(slot: Slot) => boolean} isWanted */
export const unsaved = (isWanted) => [...waiting].find(([slot]) => isWanted(slot));

addEventListener("beforeunload", (event) => fault && event.preventDefault());
