//! Men that are attacked, or about to be.

use cozy_chess::{Board, Color, Piece, Rank, get_bishop_rays, get_rook_rays};
use igrok::terms::Tally;

use super::pieces::Attacks;
use super::terms::*;
use crate::chess::geometry::{ahead, count, pawn_attacks, rank};
use crate::chess::moves::piece_on;

/// A side's pieces that are attacked by a lesser man, or attacked and not defended.
#[inline(always)]
pub(super) fn hanging(board: &Board, us: Color, own: &Attacks, other: &Attacks, tally: &mut impl Tally) {
    let (rooks, queens) = (board.pieces(Piece::Rook), board.pieces(Piece::Queen));
    let pieces = board.colors(us) & !(board.pieces(Piece::Pawn) | board.pieces(Piece::King));
    let by_lesser = other.by(Piece::Pawn)
        | (other.by(Piece::Knight) | other.by(Piece::Bishop)) & (rooks | queens)
        | other.by(Piece::Rook) & queens;
    let hanging = (pieces & (by_lesser | other.all & !own.all)).len() as usize;
    tally.add(
        HANGING,
        3 * usize::from(board.side_to_move() == us) + hanging.clamp(1, 3) - 1,
        i32::from(hanging > 0),
    );
}

/// What a side threatens.
#[inline(always)]
pub(super) fn threats(board: &Board, us: Color, own: &Attacks, other: &Attacks, tally: &mut impl Tally) {
    let (theirs, occupied) = (board.colors(!us) & !board.pieces(Piece::King), board.occupied());
    let (their_pawns, to_move) =
        (theirs & board.pieces(Piece::Pawn), usize::from(board.side_to_move() == us));
    let firm = other.by(Piece::Pawn) | other.twice & !own.twice;
    let weak = theirs & own.all & !firm;

    let by_pawn = own.by(Piece::Pawn) & theirs & !their_pawns;
    let by_minor = (own.by(Piece::Knight) | own.by(Piece::Bishop)) & (weak | theirs & !their_pawns);
    let by_rook = own.by(Piece::Rook) & (weak | theirs & board.pieces(Piece::Queen));
    tally.add(MINOR_THREATS, 5 * to_move, count(by_minor & their_pawns));
    tally.add(ROOK_THREATS, 5 * to_move, count(by_rook & their_pawns));
    for square in (by_pawn | by_minor | by_rook) & !their_pawns {
        let index = 5 * to_move + piece_on(board, square) as usize;
        tally.add(PAWN_THREATS, index, i32::from(by_pawn.has(square)));
        tally.add(MINOR_THREATS, index, i32::from(by_minor.has(square)));
        tally.add(ROOK_THREATS, index, i32::from(by_rook.has(square)));
    }
    tally.add(KING_THREATS, 0, count(own.by(Piece::King) & weak));
    tally.add(LOOSE_PAWNS, to_move, count(their_pawns & own.all & !other.all));

    let mut pushes = ahead(board.colored_pieces(us, Piece::Pawn), us) & !occupied;
    pushes |= ahead(pushes & rank(Rank::Third, us), us) & !occupied;
    pushes &= !other.by(Piece::Pawn) & (own.all | !other.all);
    tally.add(PUSH_THREATS, 0, count(pawn_attacks(pushes, us) & theirs & !their_pawns));

    let (bishops, rooks) = (board.colored_pieces(us, Piece::Bishop), board.colored_pieces(us, Piece::Rook));
    if let Some(queen) = (theirs & board.pieces(Piece::Queen)).next_square() {
        tally.add(X_RAYS, 0, count(get_bishop_rays(queen) & bishops));
        tally.add(X_RAYS, 1, count(get_rook_rays(queen) & rooks));
    }
    tally.add(X_RAYS, 2, count(get_bishop_rays(board.king(!us)) & bishops));
}
