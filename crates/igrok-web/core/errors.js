/** A call that was refused, or that could not be carried out. */
export class IgrokError extends Error {
  name = "IgrokError";

  /** @param {string | null} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** How long a rule file may run. */
export const RULES_SECONDS = 15;

/** What can go wrong outside the application, by kind. */
const TROUBLES = {
  "no-download": "a part of igrok could not be downloaded",
  "old-browser": "this browser has no WebAssembly with SIMD",
  "quota-full": "the browser has no room left, so nothing was saved",
  "no-store": "the browser's storage cannot be used",
  "store-busy": "the store kept changing during this call, so nothing more was saved",
  "rules-too-slow": `the rules were stopped at the limit of ${RULES_SECONDS} seconds`,
  crashed: "igrok ran out of memory, or has a bug",
  closed: "this igrok has been closed",
};

/** @param {keyof typeof TROUBLES} kind @param {unknown} [cause] */
export const trouble = (kind, cause) => new IgrokError(kind, TROUBLES[kind] + (cause ? ` (${cause})` : ""));
