// Making a move, by two clicks or by a drag.

import { t } from "../../lib/words.js";
import { drag } from "../../boards/grid.js";
import { ownerOf, placement, squareAt } from "./squares.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */

/** The move that was last made by dragging, whose piece need not be shown sliding. */
export let dropped = "";

/** The moves on offer from a square, or from it to another. @param {Stage} stage @param {string | undefined} from */
export const between = ({ moves }, from, to = "") => moves.filter((move) => move.startsWith(`${from}${to}`));

/** @param {Stage} stage @param {string} square */
function isOwn({ view, mover }, square) {
  const letter = placement(view.position).get(square);
  return letter !== undefined && ownerOf(letter) === mover;
}

/** Why a piece cannot go to a square. @param {Stage} stage @param {string} from @param {string} to */
function whyNot({ view }, from, to) {
  const rule = view.scene.barred[from + to];
  if (rule) return t(`chess-${rule}`);
  return t(`chess-way-${placement(view.position).get(from)?.toLowerCase()}`);
}

/** Why a piece has no move at all. @param {Stage} stage @param {string} square */
function whyStuck({ view }, square) {
  const rules = Object.entries(view.scene.barred).filter(
    ([move, rule]) => move.startsWith(square) && rule !== "castling",
  );
  return t(rules.length ? `chess-${rules[0][1]}` : view.scene.check ? "chess-check" : "chess-blocked");
}

/** Picks a piece, or where the picked one goes. Returns the sending of the move, if one is made. @param {Stage} stage @param {string} square */
export function choose(stage, square) {
  const { from, to } = stage.chosen;
  const open = to ? [] : between(stage, from, square);
  if (open.length === 1) return stage.play(open[0]);
  const canMove = between(stage, square).length > 0;
  if (open.length > 1) stage.chosen = { from, to: square };
  else stage.chosen = { from: from !== square && canMove ? square : undefined };
  stage.redraw();
  if (open.length || to || canMove) return undefined;
  if (isOwn(stage, square)) stage.refuse(whyStuck(stage, square), square);
  else if (from && isOwn(stage, from)) stage.refuse(whyNot(stage, from, square), square);
  else if (placement(stage.view.position).has(square)) stage.refuse(t("chess-theirs"), square);
  return undefined;
}

/** @param {Stage} stage @param {PointerEvent} down @param {string} square */
export function press(stage, down, square) {
  if (down.button !== 0 || !down.isPrimary) return;
  const wasChosen = stage.chosen.from === square && !stage.chosen.to;
  dropped = "";
  if (!wasChosen) void choose(stage, square);
  if (stage.chosen.from !== square) return;
  const isHeld = () => stage.chosen.from === square && isOwn(stage, square);
  drag(stage, down, square, isHeld, (at) => {
    const isOn = at?.every((own) => own >= 0 && own < 8) && stage.chosen.from === square;
    const target = at && isOn ? squareAt(stage.seat, at[0], at[1]) : undefined;
    if (target && target !== square && (between(stage, square, target).length || !isOwn(stage, target))) {
      dropped = square + target;
      return choose(stage, target);
    }
    if (wasChosen || target !== square) stage.chosen = {};
    return stage.redraw();
  });
}
