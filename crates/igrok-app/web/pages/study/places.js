// Pointing at a board's places, for the tools that are not moves: drawing, and setting up.

import { pageSignal } from "../../lib/api.js";

/** The smallest place under a pointer. @param {Element} board @param {MouseEvent} event */
export function placeAt(board, { clientX, clientY }) {
  const under = [...board.querySelectorAll("svg [data-place], svg [data-key] > :first-child")]
    .map((outline) => ({ outline, box: outline.getBoundingClientRect() }))
    .filter(
      ({ box }) => clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom,
    );
  /** @param {DOMRect} box */
  const cost = ({ x, y, width, height }) =>
    width + height + Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  const outline = under.toSorted((a, b) => cost(a.box) - cost(b.box))[0]?.outline;
  return outline && nameOf(outline);
}

/** @param {Element} outline */
const nameOf = (outline) =>
  outline.getAttribute("data-place") ?? outline.parentElement?.getAttribute("data-key") ?? undefined;

/**
 * Takes the presses for which `isTaken` holds away from a board, and tells of the places where each begins and ends.
 * @param {HTMLElement} board
 * @param {(event: MouseEvent) => boolean} isTaken
 * @param {(from: string, to: string) => unknown} act
 */
export function takePresses(board, isTaken, act) {
  /** @type {string | undefined} */
  let from;
  /** @template {"pointerdown" | "pointerup" | "click" | "contextmenu"} K @param {K} type @param {(event: DocumentEventMap[K]) => unknown} handle */
  const take = (type, handle) =>
    // From the document, so as to come before the board's own listeners.
    document.addEventListener(
      type,
      (event) => {
        const picture = event.target instanceof Element ? event.target.closest("svg") : null;
        if (!board.contains(picture) || !isTaken(event)) return;
        event.stopPropagation();
        handle(event);
      },
      { capture: true, signal: pageSignal() },
    );
  take("pointerdown", (event) => (from = placeAt(board, event)));
  take("pointerup", (event) => {
    const [start, to] = [from, placeAt(board, event)];
    from = undefined;
    return start && to && act(start, to);
  });
  take("contextmenu", (event) => event.preventDefault());
  // A click that no pointer made comes from the keyboard or a screen reader.
  take("click", ({ detail, target }) => {
    const outline =
      detail === 0 && target instanceof Element && target.closest("svg [data-key]")?.firstElementChild;
    const place = outline && nameOf(outline);
    return place && act(place, place);
  });
}
