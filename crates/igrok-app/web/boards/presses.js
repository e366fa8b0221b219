// Watches the presses on a board, to tell the second half of a double tap from a move that is meant.

/** A second press is an echo of the first within so many milliseconds of its end, and so many pixels. */
const [SOON, NEAR] = [350, 32];

/** Keeps the echoes of a press that made a move from reaching the board. @param {HTMLElement} root */
export function watchPresses(root) {
  let press = { x: 0, y: 0, end: 0, hasMoved: false };
  let [isEcho, pointer] = [false, ""];

  /** @param {PointerEvent} event */
  function begin(event) {
    const isNear = Math.hypot(event.clientX - press.x, event.clientY - press.y) < NEAR;
    pointer = event.pointerType;
    isEcho = press.hasMoved && isNear && event.timeStamp - press.end < SOON;
    // Only its click tells whether a mouse was clicked twice.
    if (isEcho && pointer !== "mouse") event.stopImmediatePropagation();
    if (!isEcho) press = { x: event.clientX, y: event.clientY, end: event.timeStamp, hasMoved: false };
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (!isEcho) Object.assign(press, { x: event.clientX, y: event.clientY, end: event.timeStamp });
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // A click that no pointer made comes from the keyboard or a screen reader.
    if (event.detail === 0) pointer = "";
    else if (isEcho && (pointer !== "mouse" || event.detail > 1)) event.stopImmediatePropagation();
    else press.end = event.timeStamp;
  }

  root.addEventListener("pointerdown", begin, true);
  root.addEventListener("pointerup", end, true);
  root.addEventListener("click", click, true);
  return {
    /** Notes that a move has been made. */
    moved: () => (press.hasMoved = pointer !== ""),
    isTouch: () => pointer === "touch",
  };
}
