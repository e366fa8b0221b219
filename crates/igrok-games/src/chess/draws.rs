//! What a club player knows of draws: the elementary ones, and the fifty-move rule running out.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::evaluate::material;
use super::geometry::{advance, distance, front, spans_both_colours};
use super::minor_mates;
use super::rules::{FIFTY_MOVES, Position};
use super::tablebase::plies_to_mate;

/// A whole score, in the parts that [`share`] counts.
const WHOLE: i32 = 64;
/// What is added to a won ending of three men, so that any such win outweighs any doubtful one.
const WON: i32 = 400;
/// The plies without progress that cost nothing.
const PATIENCE: u16 = 8;

/// The mover's score, as far as its lead can still become a win.
#[inline(always)]
pub(super) fn scale(position: &Position, score: i32) -> i32 {
    let board = &position.board;
    let score = match (board.occupied() & !board.pieces(Piece::Pawn)).len() {
        ..=4 if board.occupied().len() == 3 => return three_men(position, score),
        ..=4 => {
            if let Some(attacker) = minor_mates::attacker(board) {
                return minor_mates::score(position, attacker);
            }
            let leader = if score > 0 { board.side_to_move() } else { !board.side_to_move() };
            score * share(board, leader) / WHOLE
        }
        _ => score,
    };
    // The score falls slowly at first, since long manoeuvres are usual, and is gone when the rule applies.
    let (spent, all) = (
        i32::from(position.calm_plies.min(FIFTY_MOVES).saturating_sub(PATIENCE)),
        i32::from(FIFTY_MOVES - PATIENCE),
    );
    score * (2 * all * all - spent * (all + spent)) / (2 * all * all)
}

#[inline(never)]
fn three_men(position: &Position, score: i32) -> i32 {
    let board = &position.board;
    let has_time = |plies| !board.pieces(Piece::Pawn).is_empty() || plies <= position.plies_left();
    let Some(plies) = plies_to_mate(board).filter(|&plies| has_time(plies)) else { return 0 };
    let sign = if board.colors(board.side_to_move()).len() == 2 { 1 } else { -1 };
    sign * ((sign * score).max(0) + WON + 4 * (60 - plies as i32))
}

/// How much of a side's lead counts, with at most two pieces on the board.
#[inline(never)]
fn share(board: &Board, us: Color) -> i32 {
    let men = |color, piece| board.colored_pieces(color, piece);
    let pieces = |color| board.colors(color) & !(board.pieces(Piece::Pawn) | board.pieces(Piece::King));
    let (pawns, their_pawns) = (men(us, Piece::Pawn), men(!us, Piece::Pawn));
    let (own, theirs) =
        (material(board, us) - pawns.len() as i32, material(board, !us) - their_pawns.len() as i32);
    let (king, their_king) = (board.king(us), board.king(!us));

    if pawns.is_empty() {
        return match (own, theirs) {
            // A minor piece cannot force mate, nor can two knights, or two bishops on one colour.
            (..=3, _) => 0,
            (6, 0) if pieces(us) == men(us, Piece::Knight) => {
                if their_pawns.is_empty() {
                    0
                } else {
                    WHOLE / 8
                }
            }
            (6, 0) if pieces(us) == men(us, Piece::Bishop) && !spans_both_colours(pieces(us)) => 0,
            (5, 3 | 5) | (9, 9) => WHOLE / 6,
            // A rook gives itself up for a pawn that its king has brought far, if the other king is away.
            (5, 0) if their_pawns.iter().any(|pawn| is_escorted(board, pawn, !us, 4)) => WHOLE / 4,
            // Against a rook's or a bishop's pawn on the seventh rank, stalemate stops the queen's king from coming.
            (9, 0)
                if their_pawns.iter().any(|pawn| {
                    matches!(pawn.file(), File::A | File::C | File::F | File::H)
                        && is_escorted(board, pawn, !us, 6)
                }) =>
            {
                WHOLE / 12
            }
            _ => WHOLE,
        };
    }

    // Rook's pawns alone cannot drive a king out of its corner, nor can a bishop of the other colour.
    for file in [File::A, File::H].into_iter().filter(|file| pawns.is_subset(file.bitboard())) {
        let corner = Square::new(file, Rank::Eighth.relative_to(us));
        let colour =
            if BitBoard::DARK_SQUARES.has(corner) { BitBoard::DARK_SQUARES } else { BitBoard::LIGHT_SQUARES };
        let is_wrong = pieces(us).is_subset(men(us, Piece::Bishop) & !colour);
        // With a knight, a pawn on the seventh rank takes the king's last square.
        let is_too_far = own == 3
            && pieces(us) == men(us, Piece::Knight)
            && pawns.iter().all(|pawn| advance(pawn, us) == 6);
        if distance(their_king, corner) <= 1 && (is_wrong || is_too_far) {
            // Pawns of their own may take away the stalemate, or hand over a better pawn.
            return if their_pawns.is_empty() { 0 } else { WHOLE / 4 };
        }
    }

    // A minor piece gives itself up for the last pawn, the more surely if its king stands in the pawn's way.
    if pawns.len() == 1 && own <= 3 && theirs >= 3 {
        return if front(pawns, us).has(their_king) { WHOLE / 8 } else { WHOLE };
    }
    // Philidor's defence: the king in front of the pawn holds against rook and pawn.
    if pawns.len() == 1
        && (own, theirs) == (5, 5)
        && front(pawns, us).has(their_king)
        && advance(king, us) < 5
    {
        return WHOLE / 4;
    }
    WHOLE
}

/// Whether a pawn has reached this rank, counted from 0, with its king beside it and the other king far off.
fn is_escorted(board: &Board, pawn: Square, owner: Color, rank: usize) -> bool {
    advance(pawn, owner) >= rank
        && distance(board.king(owner), pawn) == 1
        && distance(board.king(!owner), pawn) >= 4
}
