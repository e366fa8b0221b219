// The document that a page has open, one of those that the store keeps by name. `picker.js` has its controls.

import { call, pageSignal, Refused } from "./api.js";
import { recall, remember } from "./dom.js";
import { createOutbox, resend } from "./outbox.js";

/**
 * @template T
 * @typedef {object} Options
 * @property {string} kind
 * @property {() => { name: string, content: T }} first What is shown while nothing is stored.
 * @property {(content: T) => unknown} show Called when the content changes, other than by the page's own `change`.
 * @property {{ key: string, convert: (old: any) => { name: string, content: T } | undefined }} [inherited]
 *   What version 0.1.0 kept in the browser under a key. It is copied to the store once, and left as it was.
 */
/**
 * @template T
 * @typedef {Awaited<ReturnType<typeof openKept<T>>>} Kept
 */

/** Changes that ask to be merged are one step of undo for this long. */
const MERGE_MILLIS = 30_000;

/** Each tab goes back to its own document, and a new tab to the last that any had. @param {string} kind */
function lastOpened(kind) {
  try {
    return sessionStorage.getItem(`igrok-open-${kind}`) ?? recall(`open-${kind}`, "");
  } catch {
    return "";
  }
}

/** @param {string} kind @param {string} name */
function setLastOpened(kind, name) {
  if (remember(`open-${kind}`, name)) sessionStorage.setItem(`igrok-open-${kind}`, name);
}

/** Returns the name that it got, if there was anything to take over. @template T @param {Options<T>} options */
async function inherit({ kind, inherited }) {
  const old = inherited ? recall(inherited.key, null) : null;
  if (!inherited || old === null || recall(`${inherited.key}-taken`, "") === JSON.stringify(old)) return "";
  const document = inherited.convert(old);
  // A store that cannot be written must not keep the page from opening. The next visit tries again.
  const saved = document && (await call("kept/save", { kind, ...document }).catch(() => undefined));
  if (saved) remember(`${inherited.key}-taken`, JSON.stringify(old));
  return saved?.name ?? "";
}

/** @template T @param {Options<T>} options */
export async function openKept(options) {
  const { kind, first, show } = options;
  const wanted = [await resend(kind), await inherit(options), lastOpened(kind), first().name];
  /** @type {T[]} What was taken back, the latest last. */
  let undone = [];
  let mergesUntil = 0;
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();

  const kept = {
    /** @type {T} Never change it in place: give `change` a new value. */
    content: first().content,
    /** Where changes go, with the name and the state of saving. */
    outbox: createOutbox(kind, { name: first().name, revision: null, undo: false }, saved),
    /** @type {{ names: string[], deleted: string[] }} */
    listed: await call("kept/list", { kind }),
    /** The picker's way to hear of any change. */
    onchange: () => {},
    name: () => kept.outbox.slot.name,
    canRedo: () => undone.length > 0,
    change,
    /** Stores a new document and shows it. A name that is taken gets a number. */
    add: inTurn(async (/** @type {string} */ name, /** @type {T} */ content) =>
      load((await call("kept/save", { kind, name, content })).name),
    ),
    open: inTurn(load, false),
    /** Reads the document again, after a route or another tab may have changed it. */
    refresh: inTurn(refresh),
    undo: inTurn(async () => {
      const [{ name, revision }, later] = [kept.outbox.slot, [...undone, kept.content]];
      await adopt(await call("kept/undo", { kind, name, revision }), later);
    }),
    redo() {
      const [earlier, content] = [undone.slice(0, -1), undone.at(-1)];
      if (content === undefined) return undefined;
      const sent = change(content);
      undone = earlier;
      return sent.then(() => show(kept.content));
    },
    rename: inTurn(async (/** @type {string} */ to) => {
      const { name, revision } = kept.outbox.slot;
      const renamed = await (revision
        ? call("kept/rename", { kind, name, to })
        : call("kept/save", { kind, name: to, content: kept.content }));
      await load(renamed.name);
    }),
    remove: inTurn(async () => {
      await call("kept/delete", { kind, name: kept.name() });
      await relist();
      await load(kept.listed.names[0] ?? first().name);
    }),
    restore: inTurn(async (/** @type {string} */ name) => adopt(await call("kept/restore", { kind, name }))),
  };

  /**
   * Makes this the content, and saves it. The promise ends with the first try; a failed save is tried again.
   * @param {T} content @param {{ merge?: boolean, amend?: boolean }} how
   *   `amend` makes it a part of the last change. `merge` is for typing: a run of such changes is undone as one.
   */
  function change(content, { merge = false, amend = merge && Date.now() < mergesUntil } = {}) {
    if (!amend) mergesUntil = merge ? Date.now() + MERGE_MILLIS : 0;
    // What was shown before the first change is stored too, so that undo can return to it.
    if (!kept.outbox.slot.revision && !kept.outbox.isBusy()) void kept.outbox.send(kept.content, false);
    [kept.content, undone] = [content, []];
    return kept.outbox.send(content, amend);
  }

  /**
   * Work on the stored document waits for the work before it, and for the changes that are on their way.
   * @template {unknown[]} A @param {(...values: A) => Promise<unknown>} work
   * @param {boolean} needsSaved Whether it is refused while a change cannot be saved.
   */
  function inTurn(work, needsSaved = true) {
    return (/** @type {A} */ ...values) => {
      const start = async () => {
        await kept.outbox.flush();
        if (needsSaved && kept.outbox.fault()) throw new Refused(kept.outbox.fault());
        await work(...values);
      };
      turn = turn.then(start, start);
      return turn;
    };
  }

  function saved() {
    if (signal.aborted) return;
    if (!kept.outbox.isBusy() && !kept.listed.names.includes(kept.name()))
      kept.listed.names.push(kept.name());
    setLastOpened(kind, kept.name());
    kept.onchange();
  }

  /** @returns {Promise<void>} */
  async function refresh() {
    const stored = await call("kept/open", { kind, name: kept.name() });
    const isCurrent = kept.outbox.isBusy() || stored.revision === kept.outbox.slot.revision;
    await (isCurrent ? relist() : adopt(stored));
  }

  async function relist() {
    kept.listed = await call("kept/list", { kind });
    kept.onchange();
  }

  /** @param {import("./types.js").Document} stored @param {T[]} later */
  function take({ content, ...slot }, later = []) {
    [kept.content, undone, mergesUntil] = [content ?? first().content, later, 0];
    kept.outbox = createOutbox(kind, slot, saved);
    setLastOpened(kind, slot.name);
  }

  /** @param {import("./types.js").Document} stored @param {T[]} later */
  async function adopt(stored, later = []) {
    take(stored, later);
    await Promise.all([show(kept.content), relist()]);
  }

  /** @param {string} name */
  async function load(name) {
    await adopt(await call("kept/open", { kind, name }));
  }

  const [signal, { names }] = [pageSignal(), kept.listed];
  const name = wanted.find((own) => names.includes(own)) ?? names[0];
  if (name) take(await call("kept/open", { kind, name }));
  // Whoever comes back from another tab should go on from what was done there. If the server is away, that can wait.
  addEventListener("focus", () => kept.refresh().catch(() => {}), { signal });
  return kept;
}
