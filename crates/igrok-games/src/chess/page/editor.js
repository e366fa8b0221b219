import { h, range, s } from "../../lib/dom.js";
import { toggle } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { moverChoice, palette, put } from "../../pages/study/editing.js";
import { piece } from "./pieces.js";

const SQUARES = range(64).map((at) => `${"abcdefgh"[at % 8]}${8 - (at >> 3)}`);
const MOVE = "move";
/** @type {Record<string, string[]>} Where the king and the rook of each right to castle stand in the usual array. */
const HOMES = { K: ["e1", "h1"], Q: ["e1", "a1"], k: ["e8", "h8"], q: ["e8", "a8"] };

/** @type {import("../../pages/study/editor.js").Editor} */
export default function editor(view, changed) {
  const [rows, side, castling, ...rest] = view.position.split(" ");
  const cells = rows.replace(/\d/g, (run) => ".".repeat(Number(run))).replaceAll("/", "");
  const men = new Map(SQUARES.flatMap((square, at) => (cells[at] === "." ? [] : [[square, cells[at]]])));
  const rights = new Set(castling.replace("-", ""));
  const isShuffled = view.game.includes("960");
  let [mover, counters, held] = [side === "w" ? 0 : 1, rest.join(" "), ""];

  const seatOf = (/** @type {string} */ letter) => view.seats[letter < "a" ? 0 : 1];
  /** @param {string} letter @returns {[string, string, Element]} */
  const man = (letter) => [
    letter,
    `${t(`piece-${letter.toLowerCase()}`)} (${seatOf(letter)})`,
    s("svg", { viewBox: "0 0 100 100" }, piece(letter)),
  ];
  const tools = palette([[MOVE, t("editor-move")], ...[..."KQRBNPkqrbnp"].map(man)]);
  tools.element.children[7].before(tools.element.children[13]);

  /** @param {string} right */
  function isPossible(right) {
    const [king, rook] = right < "a" ? "KR" : "kr";
    if (!isShuffled) return men.get(HOMES[right][0]) === king && men.get(HOMES[right][1]) === rook;
    const rank = (right < "a" ? SQUARES.slice(56) : SQUARES.slice(0, 8)).map((square) => men.get(square));
    return rank.includes(king) && rank.includes(rook);
  }

  /** The last move and the counts of moves are of another position once this one is changed. */
  const forget = () => (counters = "- 0 1");

  function position() {
    const rank = (/** @type {number} */ at) =>
      SQUARES.slice(8 * at, 8 * at + 8)
        .map((square) => men.get(square) ?? ".")
        .join("")
        .replace(/\.+/g, (run) => String(run.length));
    const castles = [...rights].filter(isPossible).toSorted().join("") || "-";
    return `${range(8).map(rank).join("/")} ${"wb"[mover]} ${castles} ${counters}`;
  }

  /** @param {string} from @param {string} to */
  function press(from, to) {
    const isTap = from === to;
    forget();
    if (isTap && tools.chosen() !== MOVE) return put(men, to, tools.chosen());
    const start = isTap ? held : from;
    const letter = men.get(start);
    held = !letter && isTap && men.has(to) ? to : "";
    if (!letter) return undefined;
    men.delete(start);
    return men.set(to, letter);
  }

  const rightToggle = (/** @type {string} */ right) => {
    const way = { K: "O-O", Q: "O-O-O" }[right.toUpperCase()] ?? `O-O (${right.toLowerCase()})`;
    return toggle(`${seatOf(right)}: ${way}`, rights.has(right), (isOn) => {
      if (isOn) rights.add(right);
      else rights.delete(right);
      return changed();
    });
  };
  const listed = isShuffled && /[a-h]/i.test(castling) ? [...rights] : Object.keys(HOMES);
  return {
    position,
    press,
    // The piece that has been picked up is lit as a last move is.
    shown: () => ({ position: position(), turn: mover, last: held ? held + held : null }),
    clear() {
      men.clear();
      forget();
    },
    controls: [
      tools.element,
      moverChoice(view.seats, mover, (seat) => {
        mover = seat;
        forget();
        return changed();
      }),
      h("div", { class: "settings" }, listed.map(rightToggle)),
    ],
  };
}
