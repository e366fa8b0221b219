// The squares: what stands on them, and where they are drawn. Each is 100 wide.

const FILES = "abcdefgh";

/** Each occupied square's letter. @param {string} fen */
export function placement(fen) {
  const cells = fen
    .split(" ")[0]
    .replace(/\d/g, (run) => ".".repeat(Number(run)))
    .replaceAll("/", "");
  return new Map(
    [...cells].flatMap((letter, at) =>
      letter === "." ? [] : [[`${FILES[at % 8]}${8 - (at >> 3)}`, letter]],
    ),
  );
}

/** The square in a column and a row of the drawing. @param {number} seat @param {number} x @param {number} y */
export const squareAt = (seat, x, y) => (seat ? `${FILES[7 - x]}${y + 1}` : `${FILES[x]}${8 - y}`);

/** @param {number} seat @param {string} square */
export function cornerOf(seat, square) {
  const [file, rank] = [FILES.indexOf(square[0]), Number(square[1]) - 1];
  return seat ? [700 - 100 * file, 100 * rank] : [100 * file, 700 - 100 * rank];
}

/** The seat whose piece a letter is. @param {string} letter */
export const ownerOf = (letter) => (letter < "a" ? 0 : 1);
