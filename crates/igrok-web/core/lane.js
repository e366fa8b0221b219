// A few workers, and the calls that wait for one.

/** @typedef {import("./work.js").Job} Job */
/** @typedef {import("./work.js").Report} Report */
/** @typedef {{ send: (job: Job) => void, end: () => void, rest?: () => void }} Thread */
/** @typedef {(hear: (report: Report | null) => void) => Thread} Spawn It hears null if the worker cannot start. */

/** A worker, and what it has been given. */
export class Runner {
  core = "";
  /** @type {Set<string>} */
  networks = new Set();
  /** The last change of the store that it has. */
  known = 0;
  /** @type {Set<string>} The routes that have asked it for the store. */
  stored = new Set();
  isEnded = false;
  /** @type {Report[]} */
  #reports = [];
  #wake = () => {};

  /** @param {Spawn} spawn */
  constructor(spawn) {
    this.thread = spawn((report) => {
      if (!report) return this.end();
      this.#reports.push(report);
      return this.#wake();
    });
  }

  /** Its next report, or null if there will be none. */
  async report() {
    while (!this.#reports.length && !this.isEnded)
      await new Promise((resolve) => (this.#wake = () => resolve(0)));
    return this.#reports.shift() ?? null;
  }

  end() {
    this.isEnded = true;
    this.thread.end();
    this.#wake();
  }
}

export class Lane {
  /** @type {Runner[]} */
  #idle = [];
  /** @type {Set<Runner>} */
  #busy = new Set();
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {Spawn} spawn @param {number} most */
  constructor(spawn, most) {
    this.spawn = spawn;
    this.free = most;
  }

  /** Calls come to a worker in the order in which they ask. @template T @param {(runner: Runner) => Promise<T>} work */
  async use(work) {
    if (this.free > 0) this.free--;
    else await new Promise((resolve) => this.#waiting.push(() => resolve(0)));
    /** @type {Runner | undefined} */
    let runner;
    try {
      this.#idle = this.#idle.filter((own) => !own.isEnded);
      runner = this.#idle.pop() ?? new Runner(this.spawn);
      this.#busy.add(runner);
      return await work(runner);
    } finally {
      if (runner) this.#busy.delete(runner);
      if (runner && !runner.isEnded) this.#idle.push(runner);
      runner?.thread.rest?.();
      (this.#waiting.shift() ?? (() => this.free++))();
    }
  }

  close() {
    for (const runner of [...this.#idle.splice(0), ...this.#busy]) runner.end();
  }
}
