//! What a policy sees of a quiet move. Trained networks depend on the meaning of every feature.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};
use igrok::net::Features;

use super::attacks::{Attacks, reach};
use super::geometry::{beside, files, front, pawn_attacks};
use super::moves::Move;

/// Castling and the lesser promotions count as kinds of man of their own.
const KINDS: usize = 8;
/// The first feature of each group, and the number of all. The first two stand for nothing.
const TO: usize = 2;
const FROM: usize = TO + KINDS * 64;
const TO_KING: usize = FROM + KINDS * 64;
const SAFETY: usize = TO_KING + KINDS * 15 * 8;
const THREAT: usize = SAFETY + KINDS * 64;
const POST: usize = THREAT + KINDS * 16;
pub(super) const FEATURES: usize = POST + KINDS * 32;

/// What squares mean to one kind of man.
#[derive(Clone, Copy, Default)]
struct Squares {
    /// Where a cheaper man attacks it.
    chased: BitBoard,
    /// Where it would be guarded after its move. A piece does not guard its own target, so only other kinds count.
    guarded: BitBoard,
    checks: BitBoard,
    /// From where it attacks a dearer man, or a piece that has no guard.
    threatens: BitBoard,
    /// Where it likes to stand: passed, on an outpost, on a file with no own pawn, or next to pawns.
    posts: BitBoard,
}

#[inline(always)]
pub(super) fn features(board: &Board) -> impl Fn(Move) -> Features {
    let us = board.side_to_move();
    let (own, theirs) = (Attacks::of(board, us), Attacks::of(board, !us));
    let kinds = squares(board, &own, &theirs);
    let mut threatened = board.colors(us) & !board.pieces(Piece::Pawn) & theirs.all & !own.all;
    for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
        threatened |= board.colored_pieces(us, piece) & kinds[piece as usize].chased;
    }
    // The board is turned so that the mover plays upwards, and mirrored so that its king is on the right.
    let turn = (usize::from(us == Color::Black) * 56) | (usize::from(board.king(us).file() < File::E) * 7);
    let (king, in_check) = (board.king(!us) as usize ^ turn, usize::from(!board.checkers().is_empty()));

    #[inline(always)]
    move |mv| {
        let is_in = |squares: BitBoard, square| (squares.0 >> square & 1) as usize;
        let (from, to) = (mv.from() as usize, mv.to() as usize);
        let kind = match mv.castling() {
            Some(_) => 6,
            None if mv.promotion().is_some() => 7,
            None => mv.piece() as usize,
        };
        let Squares { chased, guarded, checks, threatens, posts } = kinds[kind];
        // From 0 for a square that is not attacked to 3 for one where a cheaper man attacks.
        let danger = |square, guarded: BitBoard| {
            is_in(theirs.all, square) + is_in(theirs.all & !guarded | chased, square) + is_in(chased, square)
        };
        let (leaves, reaches) = (danger(from, own.all), danger(to, guarded));
        let ignores_threat = usize::from(threatened.0 & !(1 << from) != 0);
        let (file, rank) = ((to ^ turn) % 8, (to ^ turn) / 8);
        [
            TO + 64 * kind + (to ^ turn),
            FROM + 64 * kind + (from ^ turn),
            TO_KING + 8 * (15 * kind + 7 + rank - king / 8) + file.abs_diff(king % 8),
            SAFETY + 64 * kind + 32 * in_check + 16 * ignores_threat + 4 * leaves + reaches,
            THREAT + 16 * kind + 8 * is_in(checks, to) + 4 * is_in(threatens, to) + reaches,
            POST + 32 * kind + 16 * is_in(posts, from) + 8 * is_in(posts, to) + rank,
        ]
        .map(|feature| feature as u16)
    }
}

#[inline(always)]
fn squares(board: &Board, own: &Attacks, theirs: &Attacks) -> [Squares; KINDS] {
    let (us, occupied) = (board.side_to_move(), board.occupied());
    let (their, king) = (|piece| board.colored_pieces(!us, piece), board.king(!us));
    let (diagonal, straight) =
        (|from| get_bishop_moves(from, occupied), |from| get_rook_moves(from, occupied));
    let (diagonal_checks, straight_checks) = (diagonal(king), straight(king));
    let pieces = board.colors(!us) & !board.pieces(Piece::Pawn) & !king.bitboard();
    let (loose, heavy) = (pieces & !theirs.all, their(Piece::Rook) | their(Piece::Queen));
    let watched = front(their(Piece::Pawn), !us);
    let open = !files(board.colored_pieces(us, Piece::Pawn));
    let pawns = board.pieces(Piece::Pawn);

    let by_king = get_king_moves(board.king(us));
    let ([pawn, knight, bishop, rook, queen], chased) = (own.by, theirs.by_cheaper());
    let mut kinds = [Squares::default(); KINDS];
    kinds[Piece::Pawn as usize] = Squares {
        chased: chased[0],
        guarded: own.all,
        checks: get_pawn_attacks(king, !us),
        threatens: pawn_attacks(pieces, !us),
        posts: !(watched | beside(watched)),
    };
    kinds[Piece::Knight as usize] = Squares {
        chased: chased[1],
        guarded: by_king | pawn | bishop | rook | queen,
        checks: get_knight_moves(king),
        threatens: reach::<3>(heavy | loose & !their(Piece::Knight), get_knight_moves),
        posts: pawn & !beside(watched),
    };
    kinds[Piece::Bishop as usize] = Squares {
        chased: chased[2],
        guarded: by_king | pawn | knight | rook | queen,
        checks: diagonal_checks,
        threatens: reach::<3>(heavy | loose & their(Piece::Knight), diagonal),
        posts: pawn & !beside(watched),
    };
    kinds[Piece::Rook as usize] = Squares {
        chased: chased[3],
        guarded: by_king | pawn | knight | bishop | queen,
        checks: straight_checks,
        threatens: reach::<2>(their(Piece::Queen) | loose & !heavy, straight),
        posts: open,
    };
    kinds[Piece::Queen as usize] = Squares {
        chased: chased[4],
        guarded: by_king | pawn | knight | bishop | rook,
        checks: diagonal_checks | straight_checks,
        threatens: reach::<1>(loose & !their(Piece::Queen), |from| diagonal(from) | straight(from)),
        posts: open,
    };
    kinds[Piece::King as usize] = Squares {
        threatens: reach::<0>(board.colors(!us) & !theirs.all & !king.bitboard(), get_king_moves),
        posts: beside(pawns) | pawn_attacks(pawns, us) | pawn_attacks(pawns, !us),
        ..Squares::default()
    };
    kinds
}
