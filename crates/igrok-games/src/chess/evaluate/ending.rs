//! How far the game has gone, which endings are drawish, and how a won one is finished.

use cozy_chess::{BitBoard, Board, Color, Piece, Square};
use igrok::terms::{Blend, Tally};

use super::terms::MATING;
use crate::chess::geometry::{centrality, count, distance, spans_both_colours};

/// The pieces at the start, counting a minor piece 1, a rook 2 and a queen 4.
const OPENING_PIECES: u32 = 24;

/// A side's men in pawns: 1, 3, 3, 5 and 9.
#[inline(always)]
pub(in crate::chess) fn material(board: &Board, us: Color) -> i32 {
    let men = |piece| count(board.colored_pieces(us, piece));
    men(Piece::Pawn)
        + 3 * (men(Piece::Knight) + men(Piece::Bishop))
        + 5 * men(Piece::Rook)
        + 9 * men(Piece::Queen)
}

/// From 0 with all the pieces on the board to `Blend::ONE` with none.
#[inline(always)]
pub(super) fn progress(board: &Board) -> u32 {
    let men = |piece| board.pieces(piece).len();
    let pieces = men(Piece::Knight) + men(Piece::Bishop) + 2 * men(Piece::Rook) + 4 * men(Piece::Queen);
    OPENING_PIECES.saturating_sub(pieces) * Blend::ONE / OPENING_PIECES
}

#[inline(always)]
pub(in crate::chess) fn blend(board: &Board) -> Blend {
    let progress = progress(board);
    if progress < Blend::ONE / 2 {
        return Blend::at(progress);
    }
    let lead = material(board, Color::White) - material(board, Color::Black);
    let strong = if lead >= 0 { Color::White } else { Color::Black };
    let pawns = board.colored_pieces(strong, Piece::Pawn).len();
    let pieces = |color| board.colors(color) & !(board.pieces(Piece::Pawn) | board.pieces(Piece::King));
    let bishops = board.pieces(Piece::Bishop);
    let opposite_bishops =
        bishops.len() == 2 && spans_both_colours(bishops) && (bishops & pieces(strong)).len() == 1;
    let scale = match (pawns, lead.abs()) {
        // One minor piece, or two knights, cannot force mate.
        (0, 1..)
            if material(board, strong) <= 6
                && (pieces(strong).is_subset(board.pieces(Piece::Knight))
                    || material(board, strong) == 3) =>
        {
            8
        }
        (0, 0) if board.pieces(Piece::Pawn).is_empty() => 64,
        (0, 1..=3) => 48,
        _ if opposite_bishops && pieces(strong) | pieces(!strong) == bishops => 64 + 32 * lead.unsigned_abs(),
        (1..=2, 1) if !pieces(!strong).is_empty() => 160 + 24 * pawns,
        _ => Blend::ONE,
    };
    Blend::at(progress).scaled(scale)
}

/// Drives a king that has no pawns and little else to the edge, and with bishop and knight to the right corner.
#[inline(always)]
pub(super) fn mating(board: &Board, us: Color, tally: &mut impl Tally) {
    if board.colors(!us).len() > 2 || !board.colored_pieces(!us, Piece::Pawn).is_empty() {
        return;
    }
    let strength = material(board, us) - count(board.colored_pieces(us, Piece::Pawn));
    if strength < material(board, !us) + 4 {
        return;
    }
    let (king, bishops) = (board.king(!us), board.colored_pieces(us, Piece::Bishop));
    tally.add(MATING, 1, 7 - distance(king, board.king(us)) as i32);
    if strength == 6 && bishops.len() == 1 {
        tally.add(MATING, 2, nearness_to_corner(king, bishops));
    } else {
        tally.add(MATING, 0, 6 - centrality(king));
    }
}

/// How near a king is to a corner of a bishop's colour: from 0 on the other long diagonal, to 7 in the corner.
#[inline(always)]
pub(in crate::chess) fn nearness_to_corner(king: Square, bishop: BitBoard) -> i32 {
    // Mirror the board so that the bishop's corners are a1 and h8, far from the long diagonal a8-h1.
    let king = if bishop.is_subset(BitBoard::DARK_SQUARES) { king } else { king.flip_file() };
    (king.file() as i32 + king.rank() as i32 - 7).abs()
}
