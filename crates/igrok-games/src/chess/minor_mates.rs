//! The slow mates against a lone king: with two bishops, and with bishop and knight.
//!
//! Every such position is won, so only progress tells the moves apart. In the usual evaluation that is too faint beside
//! the other terms, the corrections and the fifty-move fade, so these endings have a score of their own.

use cozy_chess::{Board, Color, Piece};

use super::evaluate::nearness_to_corner;
use super::geometry::{centrality, distance, sign, spans_both_colours};
use super::rules::Position;

/// The score with the lone king in the open, and what each step adds: towards its corner, and of the other king to it.
const BASE: i32 = 550;
const CORNERING: i32 = 70;
const APPROACH: i32 = 18;
/// About how many plies the mate takes with the king in its corner, and how many more for each step that it is out.
const LAST_PLIES: i32 = 12;
const STEP_PLIES: i32 = 5;

/// The side that has such a mate.
#[inline(always)]
pub(super) fn attacker(board: &Board) -> Option<Color> {
    (board.occupied().len() == 4).then_some(())?;
    let (bishops, knights) = (board.pieces(Piece::Bishop), board.pieces(Piece::Knight));
    let can_mate = match (bishops.len(), knights.len()) {
        (2, 0) => spans_both_colours(bishops),
        men => men == (1, 1),
    };
    Color::ALL.into_iter().find(|&color| can_mate && board.colors(color).len() == 3)
}

/// The mover's score. It fades only once the fifty moves leave less time than the mate needs.
#[inline(never)]
pub(super) fn score(position: &Position, attacker: Color) -> i32 {
    let board = &position.board;
    let (king, bishops) = (board.king(!attacker), board.pieces(Piece::Bishop));
    let cornered = if bishops.len() == 1 { nearness_to_corner(king, bishops) } else { 7 - centrality(king) };
    let lead = BASE + CORNERING * cornered + APPROACH * (7 - distance(king, board.king(attacker)) as i32);
    let needed = LAST_PLIES + STEP_PLIES * (7 - cornered);
    let left = needed.min(position.plies_left() as i32);
    sign(attacker) * sign(board.side_to_move()) * lead * left * left / (needed * needed)
}
