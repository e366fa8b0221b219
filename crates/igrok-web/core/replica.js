// A worker's copy of the store. A call reads it at once, and what the call writes is saved afterwards.

/** @typedef {[key: string, value: Uint8Array | null]} Row With no value, it is deleted. */
/**
 * Writes, and what they rest on: the keys, and the starts of keys, that their transactions read.
 * @typedef {{ writes: Row[], keys: string[], starts: string[] }} Batch
 */

/** @param {string} key */
const tableOf = (key) => key.slice(0, key.indexOf(",") + 1);

export class Replica {
  /** @type {Map<string, Map<string, Uint8Array>>} */
  #tables = new Map();
  /** @type {Row[]} What each write of this call replaced. */
  #replaced = [];
  /** How many of those have been handed over. */
  #handed = 0;
  /** @type {{ depth: number, from: number, keys: string[], starts: string[] }} */
  #open = { depth: 0, from: 0, keys: [], starts: [] };
  #read = { keys: new Set(/** @type {string[]} */ ([])), starts: new Set(/** @type {string[]} */ ([])) };

  /** Takes back the last call's writes, and brings in what has been saved since it began. @param {Row[]} saved */
  catchUp(saved) {
    this.#takeBack(0);
    for (const row of saved) this.#put(row);
    [this.#handed, this.#open.depth] = [0, 0];
    this.#read = { keys: new Set(), starts: new Set() };
  }

  /** @param {string} key */
  get(key) {
    if (this.#open.depth) this.#open.keys.push(key);
    return this.#find(key);
  }

  /** @param {string} start */
  keys(start) {
    if (this.#open.depth) this.#open.starts.push(start);
    return [...(this.#tables.get(tableOf(start))?.keys() ?? [])].filter((key) => key.startsWith(start));
  }

  /** @param {string} key @param {Uint8Array | null} value */
  set(key, value) {
    this.#replaced.push([key, this.#find(key)]);
    this.#put([key, value]);
  }

  begin() {
    if (!this.#open.depth) this.#open = { depth: 0, from: this.#replaced.length, keys: [], starts: [] };
    this.#open.depth++;
  }

  /** A transaction inside another is a part of that. @param {boolean} isKept */
  end(isKept) {
    const { from, keys, starts } = this.#open;
    if (--this.#open.depth) return;
    if (!isKept) this.#takeBack(from);
    if (this.#replaced.length === from) return;
    for (const key of keys) this.#read.keys.add(key);
    for (const start of starts) this.#read.starts.add(start);
  }

  /** What has been written since the last batch, unless a transaction is open. @returns {Batch | undefined} */
  batch() {
    if (this.#open.depth || this.#handed === this.#replaced.length) return undefined;
    const written = new Set(this.#replaced.slice(this.#handed).map(([key]) => key));
    const { keys, starts } = this.#read;
    [this.#handed, this.#read] = [this.#replaced.length, { keys: new Set(), starts: new Set() }];
    return {
      writes: [...written].map((key) => [key, this.#find(key)]),
      keys: [...keys],
      starts: [...starts],
    };
  }

  /** @param {string} key */
  #find(key) {
    return this.#tables.get(tableOf(key))?.get(key) ?? null;
  }

  /** @param {Row} row */
  #put([key, value]) {
    const table = this.#tables.get(tableOf(key)) ?? new Map();
    this.#tables.set(tableOf(key), table);
    if (value) table.set(key, value);
    else table.delete(key);
  }

  /** @param {number} from */
  #takeBack(from) {
    for (const row of this.#replaced.splice(from).toReversed()) this.#put(row);
  }
}
