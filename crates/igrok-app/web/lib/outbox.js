// Getting a document's changes to the store. The browser keeps each until it is there, even through a reload.

import { call, Refused } from "./api.js";
import { recall, remember, uniqueName } from "./dom.js";

/** @typedef {{ name: string, revision: string | null, undo: boolean }} Slot */
/** @typedef {{ content: unknown, amend: boolean }} Change */

const RETRY_MILLIS = 4000;
/** Leaving the page must not drop a save. */
const signal = new AbortController().signal;
/** @type {Map<string, { flush: () => Promise<void>, fault: () => string }>} Those with changes to send, by their keys. */
const busy = new Map();

/**
 * @param {string} kind @param {Slot} slot @param {() => void} report Called whenever the state of saving changes.
 * @param {Change[]} changes
 */
export function createOutbox(kind, slot, report, changes = [], key = `unsaved-${kind}-${uniqueName()}`) {
  let [queue, fault, timer, isCopy] = [Promise.resolve(), "", 0, false];

  function note() {
    if (changes.length) {
      busy.set(key, outbox);
      remember(key, { slot, changes });
    } else {
      busy.delete(key);
      if (recall(key, null)) localStorage.removeItem(`igrok-${key}`);
    }
    report();
  }

  async function sendAll() {
    clearTimeout(timer);
    while (changes.length) {
      try {
        const fields = { kind, name: slot.name, revision: slot.revision, ...changes[0] };
        const { copy, ...saved } = await call("kept/save", fields, { signal });
        Object.assign(slot, saved);
        [fault, isCopy] = ["", isCopy || copy];
        changes.shift();
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        [fault, timer] = [error.message, setTimeout(outbox.flush, RETRY_MILLIS)];
      }
      note();
      if (fault) return;
    }
  }

  const outbox = {
    slot,
    isBusy: () => changes.length > 0,
    /** Why the last try failed, if it did. */
    fault: () => fault,
    /** Whether the name held something else by then, so that the changes went to a new one. */
    isCopy: () => isCopy,
    /** Tries once to save all that is waiting. */
    flush: () => (queue = queue.then(sendAll, sendAll)),
    /** @param {unknown} content @param {boolean} amend Whether it is a part of the change before. */
    send(content, amend) {
      // The first in line stays as it is: it may have arrived, and only the same again is known for a repeat.
      const last = changes.length > 1 ? changes.at(-1) : undefined;
      if (last && amend) last.content = content;
      else changes.push({ content, amend });
      note();
      return outbox.flush();
    },
  };
  return outbox;
}

/** Saves what earlier pages could not, and returns the name under which the last of it went. @param {string} kind */
export async function resend(kind) {
  let [keys, name] = [/** @type {string[]} */ ([]), ""];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(`igrok-unsaved-${kind}-`));
  } catch {
    // A browser that keeps nothing has nothing to send.
  }
  for (const key of keys.map((own) => own.slice("igrok-".length))) {
    const draft = recall(key, /** @type {{ slot: Slot, changes: Change[] } | null} */ (null));
    if (!draft) continue;
    await (busy.get(key) ?? createOutbox(kind, draft.slot, () => {}, draft.changes, key)).flush();
    name = draft.slot.name;
  }
  return name;
}

addEventListener("beforeunload", (event) => {
  if ([...busy.values()].some((outbox) => outbox.fault())) event.preventDefault();
});
