// The list of moves, written as a record is: each variation after the move that it replaces.

import { moveName } from "../../boards/parts.js";
import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { marked, prose } from "./annotations.js";
import { lastOf } from "./variations.js";

/** @typedef {import("./variations.js").Ply} Ply */

/** The number of a path's last ply, for where it does not follow on from the one before. @param {Ply[]} path */
export function numberOf(path) {
  const numbered = path.findLast(({ number }) => number);
  const number = numbered?.number ?? "";
  return numbered === path.at(-1) ? number : number.replace(/\.+$/, "...");
}

/** @param {string[] | undefined} comments */
const comment = (comments) => prose(comments) && h("span", { class: "comment" }, ` ${prose(comments)} `);

/** @param {Ply} root @param {Ply} current @param {string} result @param {(path: Ply[]) => unknown} go @param {string} game */
export function listed(root, current, result, go, game) {
  /** @param {Ply} ply @param {string} number @param {() => Ply[]} path */
  function word(ply, number, path) {
    const props = {
      class: ply.verdict,
      "aria-current": ply === current && "step",
      tabindex: -1,
      "data-key": false,
    };
    const move = button(marked({ ...ply, name: moveName(game, ply.name) }), () => go(path()), props);
    return [
      comment(ply.before),
      h("span", { class: "ply" }, number && h("small", {}, number), move),
      comment(ply.comments),
    ];
  }

  /** What follows a path. @param {Ply[]} start @param {boolean} isApart @returns {import("../../lib/dom.js").Leaf[]} */
  function rest(start, isApart, stopsAtEnd = true) {
    const [path, words] = [[...start], /** @type {import("../../lib/dom.js").Leaf[]} */ ([])];
    for (let [needsNumber, stops] = [isApart, stopsAtEnd]; ; stops = true) {
      const { children, ends } = lastOf(path);
      if (ends && stops) {
        const tried = children.length > 0 && h("div", { class: "variation" }, rest(path, true, false));
        return [...words, h("b", { class: "result" }, result), tried];
      }
      if (!children.length) return words;
      const [[main, ...others], length] = [children, path.length];
      path.push(main);
      words.push(
        ...word(main, needsNumber ? numberOf(path) : (main.number ?? ""), () => path.slice(0, length + 1)),
      );
      for (const other of others) {
        const branch = [...path.slice(0, length), other];
        words.push(
          h(
            "div",
            { class: "variation" },
            word(other, numberOf(branch), () => branch),
            rest(branch, false),
          ),
        );
      }
      needsNumber = others.length > 0 || prose(main.comments) !== "";
    }
  }

  return [comment(root.comments), ...rest([root], true)];
}
