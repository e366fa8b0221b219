//! Sets of squares, as either side sees the board.

use cozy_chess::{BitBoard, Color, File, Rank, Square};

/// 1 for White and -1 for Black.
#[inline(always)]
pub(super) fn sign(color: Color) -> i32 {
    1 - 2 * color as i32
}

/// Whether some of the squares are dark and some light.
#[inline(always)]
pub(super) fn spans_both_colours(squares: BitBoard) -> bool {
    !squares.is_subset(BitBoard::DARK_SQUARES) & !squares.is_subset(BitBoard::LIGHT_SQUARES)
}

/// Each square moved one rank forward.
#[inline(always)]
pub(super) fn ahead(squares: BitBoard, us: Color) -> BitBoard {
    BitBoard(if us == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

/// Each square moved one file towards a, and one file towards h.
#[inline(always)]
pub(super) fn sideways(squares: BitBoard) -> [BitBoard; 2] {
    [BitBoard((squares & !File::A.bitboard()).0 >> 1), BitBoard((squares & !File::H.bitboard()).0 << 1)]
}

/// The squares next to these on their ranks.
#[inline(always)]
pub(super) fn beside(squares: BitBoard) -> BitBoard {
    let [left, right] = sideways(squares);
    left | right
}

#[inline(always)]
pub(super) fn pawn_attacks(pawns: BitBoard, us: Color) -> BitBoard {
    beside(ahead(pawns, us))
}

/// Every square in front of these on their files.
#[inline(always)]
pub(super) fn front(squares: BitBoard, us: Color) -> BitBoard {
    let mut filled = ahead(squares, us).0;
    for shift in [8, 16, 32] {
        filled |= if us == Color::White { filled << shift } else { filled >> shift };
    }
    BitBoard(filled)
}

/// The whole files of these squares.
#[inline(always)]
pub(super) fn files(squares: BitBoard) -> BitBoard {
    squares | front(squares, Color::White) | front(squares, Color::Black)
}

/// A rank, counted from one side's own end.
#[inline(always)]
pub(super) fn rank(rank: Rank, us: Color) -> BitBoard {
    rank.relative_to(us).bitboard()
}

/// How far up the board a square is for one side, from 0 to 7.
#[inline(always)]
pub(super) fn advance(square: Square, us: Color) -> usize {
    square.relative_to(us).rank() as usize
}

/// The king's steps from one square to another.
#[inline(always)]
pub(super) fn distance(from: Square, to: Square) -> usize {
    (from.file() as usize)
        .abs_diff(to.file() as usize)
        .max((from.rank() as usize).abs_diff(to.rank() as usize))
}

/// The files and ranks from the nearest edges, summed: 0 in a corner and 6 in the centre.
#[inline(always)]
pub(super) fn centrality(square: Square) -> i32 {
    let from_edge = |line: i32| line.min(7 - line);
    from_edge(square.file() as i32) + from_edge(square.rank() as i32)
}

#[inline(always)]
pub(super) fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}
