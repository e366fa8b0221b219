// Where the person is among the studies. Each tab has its own place, and a new one starts at the latest.

import { recall, remember } from "../../lib/dom.js";

/** @typedef {{ chapter?: number, study?: number, writer?: string, game?: string, moves?: string[], seat?: number }} Place */

/** @returns {Place} */
export function lastPlace() {
  try {
    return JSON.parse(sessionStorage.getItem("igrok-study-place") ?? "");
  } catch {
    return recall("study-place", {});
  }
}

/** @param {Place} place */
export function keepPlace(place) {
  remember("study-place", place);
  try {
    sessionStorage.setItem("igrok-study-place", JSON.stringify(place));
  } catch {
    // The page then opens at the latest study.
  }
}
