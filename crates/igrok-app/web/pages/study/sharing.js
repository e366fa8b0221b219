// A chapter or a position as a link, and the chapter that such a link opens.

import { call, Refused } from "../../lib/api.js";
import { offerLinks, unpack } from "../../lib/links.js";
import { t } from "../../lib/words.js";
import { blank } from "./chapter.js";

/** @param {import("./chapter.js").Chapter} chapter @param {string} position The one on the board. @param {number} seat */
export async function offerShare(chapter, position, seat) {
  const shared = async (/** @type {import("./types.js").Content} */ content) => ({
    game: content.game,
    seat,
    text: (await call("chapter/record", { content, review: true })).text,
  });
  const whole = { ...chapter.content, review: null };
  /** @type {[string, object][]} */
  const links = [[t("link-position"), await shared(blank(whole.game, position))]];
  if (whole.tree.length > 1 || chapter.root.comments?.length)
    links.unshift([t("link-game"), await shared(whole)]);
  return offerLinks("study", links);
}

/** The same link is the same chapter, however often it is opened. @param {string} data */
export async function openShared(data) {
  const { game, seat, text } = await unpack(data);
  if (typeof text !== "string") throw new Refused(t("link-damaged"));
  const { chapter } = await call("study/import", {
    text,
    game,
    name: t("link-study"),
    source: `link\n${text}`,
  });
  return { chapter, seat: seat === 1 ? 1 : 0 };
}
