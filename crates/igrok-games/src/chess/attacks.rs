//! The squares that a side attacks, as a network and its policy are told them.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves,
};

use super::geometry::pawn_attacks;

pub(super) struct Attacks {
    /// With each kind of man but the king.
    pub(super) by: [BitBoard; 5],
    pub(super) without_king: BitBoard,
    pub(super) all: BitBoard,
}

impl Attacks {
    #[inline(always)]
    pub(super) fn of(board: &Board, us: Color) -> Self {
        let (men, occupied) = (|piece| board.colored_pieces(us, piece), board.occupied());
        let (diagonal, straight) =
            (|from| get_bishop_moves(from, occupied), |from| get_rook_moves(from, occupied));
        let by = [
            pawn_attacks(men(Piece::Pawn), us),
            reach::<2>(men(Piece::Knight), get_knight_moves),
            reach::<2>(men(Piece::Bishop), diagonal),
            reach::<2>(men(Piece::Rook), straight),
            reach::<1>(men(Piece::Queen), |from| diagonal(from) | straight(from)),
        ];
        let without_king = by[0] | by[1] | by[2] | by[3] | by[4];
        Self { by, without_king, all: without_king | get_king_moves(board.king(us)) }
    }

    /// For each kind of man but the king, the squares where a cheaper man attacks it.
    #[inline(always)]
    pub(super) fn by_cheaper(&self) -> [BitBoard; 5] {
        let [pawns, knights, bishops, rooks, _] = self.by;
        [BitBoard::EMPTY, pawns, pawns, pawns | knights | bishops, pawns | knights | bishops | rooks]
    }
}

/// The squares that any of the men reaches. The `USUAL` number of them costs no branch.
#[inline(always)]
pub(super) fn reach<const USUAL: usize>(
    BitBoard(mut men): BitBoard,
    moves: impl Fn(Square) -> BitBoard,
) -> BitBoard {
    let mut reached = 0;
    for _ in 0..USUAL {
        let from = Square::index_const(men.trailing_zeros() as usize % Square::NUM);
        reached |= moves(from).0 & u64::from(men != 0).wrapping_neg();
        men &= men.wrapping_sub(1);
    }
    for from in BitBoard(men) {
        reached |= moves(from).0;
    }
    BitBoard(reached)
}
