import { Refused } from "../../lib/api.js";

/** A handler for a failed call, which makes a refusal its result. @param {unknown} error */
export function refusal(error) {
  if (error instanceof Refused) return error;
  throw error;
}
