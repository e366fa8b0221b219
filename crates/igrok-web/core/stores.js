// Where the rows are kept. Each has the number of the change that wrote it, so that a worker can catch up, and so
// that a call which rests on rows that somebody else has changed meanwhile is found out.

/** @typedef {import("./replica.js").Batch} Batch */
/** @typedef {{ key: string, value: Uint8Array | null, change: number, writer: string }} Kept A deleted row stays, with no value. */
/**
 * @typedef {object} Store
 * @property {(change: number) => Promise<Kept[]>} since The rows that were written after a change, the earliest first.
 * @property {(batch: Batch, known: number, writer: string) => Promise<boolean>} save
 *   Saves all or nothing. It returns false if the batch clashes with another writer's changes after `known`.
 * @property {() => Promise<boolean>} isEmpty
 */

/** The rows to write, unless they clash. @param {Batch} batch @param {Kept[]} later @param {number} known @param {string} writer */
function stamped({ writes, keys, starts }, later, known, writer) {
  const used = new Set([...keys, ...writes.map(([key]) => key)]);
  const clashes = (/** @type {Kept} */ row) =>
    row.writer !== writer && (used.has(row.key) || starts.some((start) => row.key.startsWith(start)));
  const change = (later.at(-1)?.change ?? known) + 1;
  return later.some(clashes) ? undefined : writes.map(([key, value]) => ({ key, value, change, writer }));
}

/** A store that lasts as long as the program. @returns {Store} */
export function memoryStore() {
  /** @type {Map<string, Kept>} */
  const rows = new Map();
  const since = (/** @type {number} */ change) => [...rows.values()].filter((row) => row.change > change);
  return {
    since: async (change) => since(change),
    isEmpty: async () => rows.size === 0,
    async save(batch, known, writer) {
      const written = stamped(batch, since(known), known, writer);
      for (const row of written ?? []) {
        rows.delete(row.key);
        rows.set(row.key, row);
      }
      return Boolean(written);
    },
  };
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });

/** @param {IDBObjectStore} table @param {number} change @returns {Promise<Kept[]>} */
const after = (table, change) => resultOf(table.index("change").getAll(IDBKeyRange.lowerBound(change, true)));

/** The IndexedDB database of a name, which all the tabs of a site share. @param {string} name @returns {Store} */
export function browserStore(name) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;

  async function open() {
    const request = indexedDB.open(name, 1);
    request.addEventListener("upgradeneeded", () =>
      request.result.createObjectStore("rows", { keyPath: "key" }).createIndex("change", "change"),
    );
    const database = await resultOf(request);
    // A later release, or the person, may need it closed. A phone also closes it while the page sleeps.
    for (const event of ["versionchange", "close"])
      database.addEventListener(event, () => {
        database.close();
        opened = undefined;
      });
    return database;
  }

  /** @param {IDBTransactionMode} mode */
  async function table(mode) {
    try {
      return (await (opened ??= open())).transaction("rows", mode).objectStore("rows");
    } catch (error) {
      opened = undefined;
      throw error;
    }
  }

  return {
    since: async (change) => after(await table("readonly"), change),
    isEmpty: async () =>
      (await resultOf((await table("readonly")).getKey(IDBKeyRange.lowerBound("")))) === undefined,
    async save(batch, known, writer) {
      const rows = await table("readwrite");
      const written = stamped(batch, await after(rows, known), known, writer);
      await new Promise((resolve, reject) => {
        rows.transaction.addEventListener("complete", resolve);
        rows.transaction.addEventListener("abort", () => reject(rows.transaction.error));
        try {
          for (const row of written ?? []) rows.put(row);
        } catch (error) {
          reject(error);
          rows.transaction.abort();
        }
      });
      return Boolean(written);
    },
  };
}
