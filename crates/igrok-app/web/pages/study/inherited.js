// The one study that igrok 0.1.0 kept in the browser. It becomes a chapter, and is itself left as it was.

import { call } from "../../lib/api.js";
import { recall, remember } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { JUDGEMENTS } from "./annotations.js";
import { blank, seatTags } from "./chapter.js";
import { flattened, lastOf, mainLine, rebuilt } from "./variations.js";

/** @typedef {{ parent: number, move: string, name: string, number: string | null, comment?: string, marks?: string[], verdict?: string, remark?: string }} OldRow */
/** @typedef {{ subject: { game: string, position?: string | null, players?: (string | null)[], recorded?: string | null }, rows: OldRow[], moves: string[] }} Old */

/** @param {OldRow} row */
const converted = ({ parent, move, name, number, comment, marks = [], verdict, remark }) => ({
  parent: Math.max(parent, 0),
  move,
  name,
  number,
  comments: comment ? [comment] : [],
  marks: marks.map((mark) => Object.keys(JUDGEMENTS).find((own) => JUDGEMENTS[own] === mark) ?? mark),
  verdict,
  remark,
});

/** Takes that study over, if this has not been done, and returns where it is now. */
export async function inherit() {
  const old = recall("study", /** @type {Old | null} */ (null));
  const text = JSON.stringify(old);
  if (!old?.rows || recall("study-taken", "") === text) return undefined;
  const { game, position, players = [], recorded } = old.subject;
  if (old.rows.length < 2 && !position) return undefined;

  const names = await seatTags(game);
  const tags = [...players.map((name, seat) => [names[seat], name]), ["Result", recorded]];
  const root = rebuilt(old.rows.map(converted));
  if (recorded) {
    // A move that came from the record has a comment, even if an empty one. A move that was tried has none.
    let [row, plies] = [0, 0];
    const next = () => old.rows.findIndex(({ parent }) => parent === row);
    while (old.rows[next()]?.comment !== undefined) [row, plies] = [next(), plies + 1];
    lastOf(mainLine(root).slice(0, plies + 1)).ends = true;
  }
  const content = {
    ...blank(game, position),
    tags: tags.filter(([, value]) => value),
    tree: flattened(root),
  };
  const { id } = await call("chapter/save", { name: t("study-mine"), content });
  remember("study-taken", text);
  return { chapter: id, moves: old.moves };
}
