//! Chess as people play it: what draws the eye to a move, and the levels.

use cozy_chess::{Board, File, Piece, Rank, Square};
use igrok::player::{People, Sight};
use igrok::{History, Step};

use super::exchange;
use super::motifs::sight::{after, attackers, attacks, is_loose, is_passed, pieces, value, worth};
use super::moves::Move;
use super::rules::Chess;

/// The weights come from the example `appeal`. Each sight is set so that its level keeps its strength, by which the
/// ratings in people's profiles are measured.
pub(super) const PEOPLE: People = People {
    sights: [
        Sight { nodes: 54, glances: 12, care: 12, whim: 33, trust: 5, lapses: 800 },
        Sight { nodes: 73, glances: 27, care: 27, whim: 16, trust: 7, lapses: 520 },
        Sight { nodes: 97, glances: 39, care: 55, whim: 10, trust: 7, lapses: 230 },
        Sight { nodes: 137, glances: 42, care: 105, whim: 10, trust: 10, lapses: 62 },
        Sight { nodes: 580, glances: 74, care: 220, whim: 10, trust: 33, lapses: 17 },
        Sight { nodes: 1_875, glances: 140, care: 520, whim: 13, trust: 70, lapses: 4 },
        Sight { nodes: 3_750, glances: 260, care: 1_000, whim: 15, trust: 110, lapses: 2 },
        Sight { nodes: 8_125, glances: 580, care: 2_500, whim: 18, trust: 190, lapses: 1 },
        Sight { nodes: 17_500, glances: 1_500, care: 6_200, whim: 20, trust: 330, lapses: 1 },
        Sight { nodes: 37_500, glances: 3_800, care: 15_000, whim: 20, trust: 570, lapses: 0 },
    ],
    appeal: &[
        123, 374, 38, -51, 64, 121, -90, 169, -27, -48, -60, -157, -11, -373, 194, 87, 123, -14, 122, -76,
        -59, 16, 1, -7, 30, 20, 67, 7, -24, 37, -15, 134, 109, -53, 32, 3, 13, 150, 64, 31, -161, -161, -141,
        -157, 54, 22, -108, -101,
    ],
    dangers: 6,
    ratings: [500, 750, 1000, 1550, 1950, 2300, 2450, 2570, 2680, 2795],
};

pub(super) fn cues(history: &History<Chess>, mv: Move, cues: &mut Vec<f64>) {
    let (board, piece, from) = (&history.state().board, mv.piece(), mv.from());
    let (us, next) = (board.side_to_move(), &after(board, mv));
    let to = mv.castling().map_or(mv.to(), |(king, _)| king);
    let rank = |square: Square| square.rank().relative_to(us) as i32;
    let earlier = |plies: usize| match history.steps().iter().rev().nth(plies) {
        Some(&Step::Move(mv)) => Some(mv),
        _ => None,
    };
    let (theirs, own) = (earlier(0), earlier(1));
    // From 1 with all the pieces on, down to 0 with the kings and four more.
    let men = (board.occupied() & !board.pieces(Piece::Pawn)).len();
    let early = (f64::from(men.saturating_sub(6)) / 10.0).min(1.0);
    let (is_quiet, is_pawn) = (mv.victim(board).is_none(), piece == Piece::Pawn);
    let is_king_step = piece == Piece::King && mv.castling().is_none();
    let is_safe = exchange::nets(board, mv, 0);
    let flag = |is_so: bool| f64::from(is_so);

    // What moves.
    cues.extend([Piece::Bishop, Piece::Rook, Piece::Queen].map(|own| flag(piece == own)));
    cues.extend([flag(is_king_step) * early, flag(is_pawn && is_quiet) * (1.0 - early)]);
    cues.push(flag(mv.promotion().is_some_and(|piece| piece != Piece::Queen)));

    // The habits of the opening.
    let is_minor = matches!(piece, Piece::Knight | Piece::Bishop);
    let is_central = matches!(from.file(), File::D | File::E);
    cues.extend([
        flag(mv.castling().is_some()),
        flag(is_minor && rank(from) == 0) * early,
        flag(is_pawn && is_central && rank(from) == 1) * early,
        flag(is_pawn && matches!(from.file(), File::A | File::H) && rank(to) == 2) * early,
        flag(is_pawn && rank(to) == 3 && from.file() == File::E && board.fullmove_number() == 1),
        flag(piece == Piece::Rook && board.castle_rights(us).short.is_some()),
        flag(is_minor && to.rank().relative_to(us) == Rank::First),
    ]);

    // Where it goes.
    let off_centre = |square: Square| (2 * square.file() as i32 - 7).abs().max((2 * rank(square) - 7).abs());
    let king = board.king(!us);
    let is_open = |file: File| file.bitboard().is_disjoint(board.colored_pieces(us, Piece::Pawn));
    let reach = |board, square| f64::from((attacks(board, square) & !board.colors(us)).len()).sqrt();
    cues.extend([
        flag(!is_pawn) * f64::from(off_centre(from) - off_centre(to)) / 2.0,
        flag(!is_pawn) * (distance(from, king) - distance(to, king)).clamp(-2.0, 2.0),
        flag(rank(to) < rank(from)),
        flag(piece == Piece::Rook && from.file() != to.file() && is_open(to.file())),
        flag(piece == Piece::Rook && is_quiet && matches!(to.file(), File::D | File::E) && rank(to) == 0),
        flag(is_pawn && is_passed(board, from)),
        flag(is_quiet && !is_pawn) * (reach(next, to) - reach(board, from)),
        theirs.map_or(0.0, |last| distance(last.to(), to).min(distance(last.to(), from)).min(4.0)),
        flag(own.is_some_and(|own| own.to() == from)),
        flag(own.is_some_and(|own| own.to() == from && own.from() == to)),
    ]);

    // What it takes and attacks.
    let attacked = attacks(next, to) & next.colors(!us) & !next.pieces(Piece::King);
    let is_target = |square| worth(next, square) > value(piece) || is_loose(next, square);
    let attacks_piece = (attacked & pieces(next, !us)).iter().any(is_target);
    cues.extend([
        flag(exchange::nets(board, mv, 50)),
        flag(exchange::nets(board, mv, 200)),
        mv.victim(board).map_or(0.0, |(victim, _)| f64::from(value(victim)).sqrt()),
        flag(!is_quiet && attacks(board, to).has(from)),
        flag(is_safe && is_quiet && theirs.is_some_and(|last| attacked.has(last.to()))),
        flag(
            is_safe
                && attacked
                    .iter()
                    .any(|square| attackers(next, square, us).len() > attackers(next, square, !us).len()),
        ),
        flag(!next.checkers().is_empty()),
        flag(is_safe && attacks_piece),
        flag(is_safe && !attacked.is_empty()),
        flag(!is_safe && !is_quiet),
        flag(!is_safe && !is_quiet && !is_pawn),
    ]);

    // The dangers. That a capture can be taken back is not among them: even in a lapse, people look at that.
    cues.extend([
        flag(!is_safe && is_quiet),
        flag(!is_safe && is_quiet && !is_pawn),
        flag(!is_pawn && theirs.is_some_and(|last| attacks(board, last.to()).has(from))),
        flag(!is_pawn && is_hanging(board, from)),
        (pieces(next, us) & !to.bitboard())
            .iter()
            .filter(|&own| is_hanging(next, own))
            .map(|own| f64::from(worth(next, own)).sqrt())
            .fold(0.0, f64::max),
        flag((next.colored_pieces(us, Piece::Pawn) & !to.bitboard()).iter().any(|own| is_hanging(next, own))),
    ]);
}

/// Whether a man other than the king is attacked by a lesser one, or by any with nobody to guard him.
fn is_hanging(board: &Board, square: Square) -> bool {
    let Some(color) = board.color_on(square).filter(|&color| board.king(color) != square) else {
        return false;
    };
    let least = attackers(board, square, !color).iter().map(|from| worth(board, from)).min();
    least.is_some_and(|least| least < worth(board, square) || is_loose(board, square))
}

/// In a king's steps.
fn distance(a: Square, b: Square) -> f64 {
    f64::from((a.file() as u8).abs_diff(b.file() as u8).max((a.rank() as u8).abs_diff(b.rank() as u8)))
}
