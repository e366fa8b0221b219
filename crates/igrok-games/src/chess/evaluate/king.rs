//! The king's shelter, and attacks on it.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_rook_moves,
};
use igrok::terms::Tally;

use super::pieces::Attacks;
use super::terms::*;
use crate::chess::geometry::{advance, ahead, beside, count, front};

/// The squares round a side's king, and the three beyond them.
#[inline(always)]
pub(super) fn zone(board: &Board, us: Color) -> BitBoard {
    let ring = get_king_moves(board.king(us));
    ring | ahead(ring, us)
}

/// The classic test: a king at home on a wing, with at least two pawns just in front of it.
#[inline(always)]
pub(super) fn sheltered(board: &Board, us: Color, tally: &mut impl Tally) {
    let king = board.king(us);
    let is_sheltered = (advance(king, us) == 0)
        & !matches!(king.file(), File::D | File::E)
        & ((zone(board, us) & board.colored_pieces(us, Piece::Pawn)).len() >= 2);
    tally.add(
        SHELTERED,
        usize::from(!board.colored_pieces(!us, Piece::Queen).is_empty()),
        i32::from(is_sheltered),
    );
}

/// A side's king, if the enemy has a queen. Only then do the pawns in front of it matter much.
#[inline(always)]
pub(super) fn under_fire(board: &Board, us: Color) -> Option<Square> {
    (!board.colored_pieces(!us, Piece::Queen).is_empty()).then(|| board.king(us))
}

/// The nearest pawn of each side on the king's file and on those beside it.
#[inline(always)]
pub(super) fn shelter(board: &Board, us: Color, king: Square, tally: &mut impl Tally) {
    let king = king.bitboard();
    for square in king | beside(king) {
        let file = square.bitboard() | front(square.bitboard(), us);
        let nearest = |color| {
            let pawns = file & board.colored_pieces(color, Piece::Pawn);
            let from_home = if us == Color::White { pawns } else { pawns.flip_ranks() };
            from_home.0.trailing_zeros() as usize / 8 % 8
        };
        let (own, theirs) = (nearest(us), nearest(!us));
        tally.add(SHELTER, 8 * usize::from(!king.has(square)) + own, 1);
        tally.add(STORM, 8 * usize::from(own > 0 && theirs == own + 1) + theirs, 1);
    }
}

/// A side's attack on the enemy king.
#[inline(always)]
pub(super) fn attack(board: &Board, us: Color, own: &Attacks, other: &Attacks, tally: &mut impl Tally) {
    let (king, has_queen) = (board.king(!us), !board.colored_pieces(us, Piece::Queen).is_empty());
    tally.add(KING_ATTACKERS, 5 * usize::from(has_queen) + own.king_attackers.min(4) as usize, 1);
    if !has_queen {
        return;
    }
    // Squares that only the king or the queen defends are as good as undefended.
    let weak = own.all & !other.twice & (!other.all | other.by(Piece::King) | other.by(Piece::Queen));
    let weak_squares = count(weak & get_king_moves(king));
    let safe = !board.colors(us) & (!other.all | weak & own.twice);

    let (diagonal, straight) =
        (get_bishop_moves(king, board.occupied()), get_rook_moves(king, board.occupied()));
    let checks = [
        get_knight_moves(king) & own.by(Piece::Knight),
        diagonal & own.by(Piece::Bishop),
        straight & own.by(Piece::Rook),
        (diagonal | straight) & own.by(Piece::Queen),
    ];
    let mut safe_checks = 0;
    for (piece, squares) in checks.into_iter().enumerate() {
        let has_one = i32::from(!squares.is_disjoint(safe));
        tally.add(SAFE_CHECKS, 4 * usize::from(board.side_to_move() == us) + piece, has_one);
        safe_checks += has_one;
    }
    tally.add(UNSAFE_CHECKS, 0, count((checks[0] | checks[1] | checks[2]) & !safe & !board.colors(us)));
    tally.add(KING_WEAK_SQUARES, 0, weak_squares);
    let size = own.king_hits + 2 * own.king_attackers + 2 * weak_squares + 4 * safe_checks;
    tally.add(KING_DANGER, 0, size.min(36).pow(2) / 64);
}
