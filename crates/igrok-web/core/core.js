// Drives a core: the WebAssembly of `src/script.rs`.

/** @typedef {{ route: string, language: string, seed: number, body: string }} Request */
/**
 * @typedef {object} Lent
 * @property {Map<string, Uint8Array>} networks
 * @property {import("./replica.js").Replica} [rows]
 * @property {(soFar: string) => void} progress
 */
/** @typedef {{ kind: "network", name: string } | { kind: "all" | "store" }} Need */

/** A call stopped for want of something, and is to be made again with it. */
export class Missing extends Error {
  /** @param {Need} need */
  constructor(need) {
    super(need.kind);
    this.need = need;
  }
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];

/** @param {Need} need @returns {never} */
function miss(need) {
  throw new Missing(need);
}

/**
 * After a call has thrown, the core's memory is unsound, and the core must not be used again.
 * @param {WebAssembly.Module} module
 * @returns {Promise<(request: Request, lent: Lent) => string>}
 */
export async function startCore(module) {
  /** @type {Request} */
  let request;
  /** @type {Lent} */
  let lent;
  /** @type {Uint8Array | null} */
  let reply = null;
  let answer = "";

  const rows = () => lent.rows ?? miss({ kind: "store" });
  /** @param {number} start @param {number} length */
  const bytes = (start, length) => new Uint8Array(memory.buffer, start >>> 0, length);
  /** @param {number} start @param {number} length */
  const text = (start, length) => decoder.decode(bytes(start, length));

  /** @type {((about: string) => Uint8Array | string | null)[]} In the order of `Question`. */
  const questions = [
    () => JSON.stringify({ ...request, body: undefined }),
    () => request.body,
    (name) => lent.networks.get(name) ?? miss({ kind: "network", name }),
    (key) => rows().get(key),
    (start) => rows().keys(start).join("\n"),
    (millis) => new Date(Number(millis)).toISOString().slice(0, 16).replace("T", " "),
  ];
  /** @type {((said: string) => unknown)[]} In the order of `News`. */
  const news = [
    (said) => (answer = said),
    (said) => lent.progress(said),
    (said) => {
      throw new Error(said);
    },
    () => miss({ kind: "all" }),
    () => rows().begin(),
    () => rows().end(true),
    () => rows().end(false),
    (key) => rows().set(key, null),
  ];
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const igrok = {
    now: () => performance.now(),
    wall_clock: () => Date.now(),
    reply_length(question, start, length) {
      const found = questions[question](text(start, length));
      reply = typeof found === "string" ? encoder.encode(found) : found;
      return reply?.length ?? -1;
    },
    copy_reply: (start) => reply && bytes(start, reply.length).set(reply),
    hear: (kind, start, length) => news[kind](text(start, length)),
    write_row: (key, keyLength, start, length) =>
      rows().set(text(key, keyLength), bytes(start, length).slice()),
  };
  const { exports } = await WebAssembly.instantiate(module, { igrok });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

  return (asked, given) => {
    [request, lent] = [asked, given];
    /** @type {() => void} */ (exports.answer)();
    return answer;
  };
}
