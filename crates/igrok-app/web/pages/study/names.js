// The players' names, as people read them.

import { named, t } from "../../lib/words.js";
import { opponentName } from "./records.js";

/** A stored game names the computer by its settings, and a person who gave no name in English. @param {string} name */
export function playerName(name) {
  if (name === "Person") return t("study-you");
  const level = Number(/[:,]level=([\d.]+)/.exec(name)?.[1]) || null;
  return named("player", name.split(":")[0], "") ? opponentName({ opponent: name, level }) : name;
}
