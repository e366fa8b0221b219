//! What the pieces attack, how freely they move and where they stand.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Rank, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_rook_moves,
};
use igrok::terms::{Tally, Term};

use super::king;
use super::terms::*;
use crate::chess::geometry::{ahead, beside, count, front, pawn_attacks, rank, sideways, spans_both_colours};

/// The squares that one side attacks.
pub(super) struct Attacks {
    pub(super) by: [BitBoard; Piece::NUM],
    pub(super) all: BitBoard,
    pub(super) twice: BitBoard,
    /// How many pieces bear on the squares round the enemy king, and on how many of them in all.
    pub(super) king_attackers: i32,
    pub(super) king_hits: i32,
}

impl Attacks {
    #[inline(always)]
    pub(super) fn by(&self, piece: Piece) -> BitBoard {
        self.by[piece as usize]
    }

    #[inline(always)]
    fn add(&mut self, piece: Piece, squares: BitBoard) {
        self.twice |= self.all & squares;
        self.all |= squares;
        self.by[piece as usize] |= squares;
    }
}

/// Counts a side's terms that need no knowledge of the enemy's attacks, and returns its own.
#[inline(always)]
pub(super) fn activity<const FULL: bool>(board: &Board, us: Color, tally: &mut impl Tally) -> Attacks {
    let own = |piece| board.colored_pieces(us, piece);
    let (pawns, their_pawns, occupied) =
        (own(Piece::Pawn), board.colored_pieces(!us, Piece::Pawn), board.occupied());
    let (knights, bishops, rooks, queens) =
        (own(Piece::Knight), own(Piece::Bishop), own(Piece::Rook), own(Piece::Queen));
    let empty = BitBoard::EMPTY;
    let mut attacks =
        Attacks { by: [empty; Piece::NUM], all: empty, twice: empty, king_attackers: 0, king_hits: 0 };
    let [left, right] = sideways(ahead(pawns, us));
    attacks.add(Piece::Pawn, left);
    attacks.add(Piece::Pawn, right);
    attacks.add(Piece::King, get_king_moves(board.king(us)));

    let blocked = pawns & ahead(occupied, !us);
    let safe =
        !(pawn_attacks(their_pawns, !us) | blocked | own(Piece::King) | pawns & rank(Rank::Second, us));
    let zone = king::zone(board, !us);
    let mut reach = |piece: Piece, mobility: Term, squares: BitBoard| {
        attacks.add(piece, squares);
        if FULL {
            let hits = count(squares & zone);
            tally.add(mobility, (squares & safe).len() as usize, 1);
            tally.add(KING_HITS, piece as usize - 1, hits);
            attacks.king_attackers += i32::from(hits > 0);
            attacks.king_hits += hits;
        }
    };
    // Line pieces see through a friend on the same line, as a battery does.
    for square in knights {
        reach(Piece::Knight, KNIGHT_MOVES, get_knight_moves(square));
    }
    for square in bishops {
        reach(Piece::Bishop, BISHOP_MOVES, get_bishop_moves(square, occupied ^ queens));
    }
    let mut files = [0; 2];
    for square in rooks {
        reach(Piece::Rook, ROOK_MOVES, get_rook_moves(square, occupied ^ queens ^ rooks));
        let file = square.file().bitboard();
        files[usize::from(file.is_disjoint(their_pawns))] += i32::from(file.is_disjoint(pawns));
    }
    for square in queens {
        reach(
            Piece::Queen,
            QUEEN_MOVES,
            get_bishop_moves(square, occupied) | get_rook_moves(square, occupied),
        );
    }

    tally.add(ROOK_FILE, 0, files[0]);
    tally.add(ROOK_FILE, 1, files[1]);
    tally.add(ROOKS_ON_SEVENTH, 0, i32::from((rooks & rank(Rank::Seventh, us)).len() >= 2));
    tally.add(BISHOP_PAIR, 0, i32::from(spans_both_colours(bishops)));
    tally.add(NEAR_KING, 0, count((knights | queens) & (near(board.king(us)) | near(board.king(!us)))));

    if FULL {
        let heights = rank(Rank::Fourth, us) | rank(Rank::Fifth, us) | rank(Rank::Sixth, us);
        let outposts = heights & attacks.by(Piece::Pawn) & !beside(front(their_pawns, !us));
        let behind_pawns = ahead(board.pieces(Piece::Pawn), !us);
        tally.add(POSTED, 0, count(knights & outposts));
        tally.add(POSTED, 1, count(bishops & outposts));
        tally.add(POSTED, 2, count((knights | bishops) & behind_pawns));
        for colour in [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES] {
            tally.add(BAD_BISHOP, 0, count(bishops & colour) * count(pawns & colour));
        }
    }
    attacks
}

/// The squares within two king's steps.
#[inline(always)]
fn near(king: Square) -> BitBoard {
    const NEAR: [u64; 64] = {
        let mut near = [0; 64];
        let mut pair: usize = 0;
        while pair < 64 * 64 {
            let (from, to) = (pair / 64, pair % 64);
            if (from / 8).abs_diff(to / 8) <= 2 && (from % 8).abs_diff(to % 8) <= 2 {
                near[from] |= 1 << to;
            }
            pair += 1;
        }
        near
    };
    BitBoard(NEAR[king as usize])
}
