//! Pawn structure and passed pawns.

use cozy_chess::{BitBoard, Board, Color, Piece, Rank, Square};
use igrok::terms::Tally;

use super::pieces::Attacks;
use super::terms::*;
use super::{Side, king};
use crate::chess::geometry::{advance, ahead, beside, count, distance, files, front, pawn_attacks};

/// Counts the terms that depend on the pawns alone, and on any king under fire, for White, and returns the passed pawns.
#[inline(always)]
pub(super) fn structure<const FULL: bool>(board: &Board, tally: &mut impl Tally) -> BitBoard {
    side_structure::<FULL>(board, Color::White, &mut Side(tally, 1))
        | side_structure::<FULL>(board, Color::Black, &mut Side(tally, -1))
}

/// A side's isolated, backward and doubled pawns.
#[inline(always)]
pub(super) fn weak(board: &Board, us: Color) -> [BitBoard; 3] {
    let (own, theirs) = (board.colored_pieces(us, Piece::Pawn), board.colored_pieces(!us, Piece::Pawn));
    let isolated = own & !beside(files(own));
    // No neighbour can come level with it, and an enemy pawn guards the square ahead.
    let backward = own & !isolated & !beside(own | front(own, us)) & ahead(pawn_attacks(theirs, !us), !us);
    [isolated, backward, own & front(own, !us)]
}

#[inline(always)]
fn side_structure<const FULL: bool>(board: &Board, us: Color, tally: &mut impl Tally) -> BitBoard {
    let (own, theirs) = (board.colored_pieces(us, Piece::Pawn), board.colored_pieces(!us, Piece::Pawn));
    let [isolated, backward, doubled] = weak(board, us);
    tally.add(WEAK_PAWN, 0, count(isolated));
    tally.add(WEAK_PAWN, 1, count(backward));
    tally.add(WEAK_PAWN, 2, count(doubled));
    if !FULL {
        return BitBoard::EMPTY;
    }

    let opposed = front(theirs, !us);
    tally.add(EXPOSED_PAWN, 0, count((isolated | backward) & !opposed));
    for square in own & beside(own) {
        tally.add(PHALANX, advance(square, us), 1);
    }
    for square in own & pawn_attacks(own, us) {
        tally.add(DEFENDED_PAWN, advance(square, us), 1);
    }
    let passed = own & !(opposed | beside(opposed) | doubled);
    for square in passed {
        tally.add(PASSED, advance(square, us), 1);
    }
    if let Some(king) = king::under_fire(board, us) {
        king::shelter(board, us, king, tally);
    }
    passed
}

/// How freely a side's passed pawns can run.
#[inline(always)]
pub(super) fn runners(
    board: &Board,
    us: Color,
    passed: BitBoard,
    own: &Attacks,
    other: &Attacks,
    tally: &mut impl Tally,
) {
    for pawn in passed {
        let (rank, stop, path) = (advance(pawn, us), ahead(pawn.bitboard(), us), front(pawn.bitboard(), us));
        let is_free = |squares: BitBoard| i32::from(squares.is_disjoint(other.all | board.colors(!us)));
        let next = Square::index_const(stop.0.trailing_zeros() as usize % 64);
        tally.add(PASSED_OWN_KING, rank, distance(next, board.king(us)).min(5) as i32 - 3);
        tally.add(PASSED_ENEMY_KING, rank, distance(next, board.king(!us)).min(5) as i32 - 3);
        tally.add(PASSED_BLOCKED, rank, count(stop & board.occupied()));
        tally.add(PASSED_SAFE_STEP, rank, is_free(stop));
        tally.add(PASSED_FREE_PATH, rank, is_free(path));
        tally.add(PASSED_ESCORTED, rank, count(stop & own.all));
        if board.colors(!us).is_subset(board.pieces(Piece::Pawn) | board.pieces(Piece::King)) {
            // The rule of the square.
            let chase = distance(board.king(!us), Square::new(pawn.file(), Rank::Eighth.relative_to(us)));
            let outruns = (7 - rank).min(5) + usize::from(board.side_to_move() != us) < chase;
            tally.add(PASSED_UNSTOPPABLE, 0, i32::from(outruns));
        }
    }
}
