//! Where a quiet mistake leads: what its line comes to on the board, and the better line does not. Worths are in
//! hundredths of a pawn.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square, get_king_moves};
use igrok::Notation;
use igrok::explain::{Figure, Motif};

use super::effects::{CENTRE, Scene, squares};
use super::sight::{Line, attacks, by_value, is_passed, man, pieces, value};
use crate::chess::geometry::{advance, beside, files, front, pawn_attacks, rank};

/// What comes later than this is too far from the move to be blamed on it.
const FARTHEST: usize = 8;

/// Some squares that show a side's trouble, or none.
type Feature = fn(&Board, Color) -> BitBoard;

pub(super) fn all(played: &Scene<'_>, better: &Scene<'_>) -> Vec<Motif> {
    let us = played.us;
    let arises = |feature: Feature, least| arises(played.line, better.line, feature, least);
    let about = |name, phrase, worth, (plies, found): (usize, BitBoard)| {
        let (board, men) = (played.line.board(plies), by_value(played.line.board(plies), found));
        let motif = Motif::new(name, worth).worded(phrase).shown_in(plies).places(&men);
        let motif = motif.with("square", Figure::text(men[0])).with("target", man(board, men[0]));
        motif
            .with("squares", squares(found))
            .with("men", Figure::List(men.iter().map(|&own| man(board, own)).collect()))
    };
    let passer = arises(passers, 1).map(|(plies, found)| {
        let farthest = found.iter().map(|pawn| advance(pawn, !us)).max().unwrap_or(0);
        about("passer-allowed", "passer-allowed", 15 * farthest as i32, (plies, found))
    });
    let ending = Some(()).filter(|()| played.is_ending());
    [
        // A reply that takes a piece is not there to close in.
        arises(besiegers, 2)
            .filter(|_| played.line.gain_by(played.line.len().min(2)) > -3)
            .map(|found| about("exposed-king", "exposed-king", 72, found)),
        king_driven(played, better),
        passer,
        arises(invading_rooks, 1).map(|found| about("invasion", "rook-invades", 62, found)),
        ending
            .and_then(|()| arises(invading_king, 1))
            .map(|found| about("invasion", "king-invades", 64, found)),
        arises(outposts, 1).map(|found| about("invasion", "outpost-allowed", 52, found)),
        arises(centre_pawns, 2).map(|found| about("centre-conceded", "centre-conceded", 50, found)),
        arises(isolated_pawns, 1).map(|found| about("isolated-pawn", "isolated-pawn", 30, found)),
        arises(shut_in, 1).map(|found| about("shut-in", "shut-in", 43, found)),
        slow_development(played, better),
        bishop_pair(played.line, better.line),
        early_trade(played, better),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The plies after which the played line has more of a feature than the start and the better line, and keeps it.
fn arises(played: Line<'_>, better: Line<'_>, feature: Feature, least: u32) -> Option<(usize, BitBoard)> {
    /// For how many more plies it must last.
    const WATCHED: usize = 3;
    let count = |line: Line<'_>, ply: usize| feature(line.board(ply.min(line.len())), played.us()).len();
    let is_worse =
        |ply| count(played, ply) >= least && count(played, ply) > count(better, ply).max(count(played, 0));
    let plies = (1..played.len().min(FARTHEST + 1)).find(|&ply| (ply..=ply + WATCHED).all(is_worse))?;
    let (found, old) = (feature(played.board(plies), played.us()), feature(played.board(0), played.us()));
    Some((plies, if least == 1 { found & !old } else { found }))
}

/// The enemy pieces that bear on the squares round the king, from off their first rank, if the queen is among them.
fn besiegers(board: &Board, us: Color) -> BitBoard {
    let zone = get_king_moves(board.king(us));
    let men = pieces(board, !us) & !board.pieces(Piece::King) & !rank(Rank::First, !us);
    let men: BitBoard = men.iter().filter(|&own| !attacks(board, own).is_disjoint(zone)).collect();
    if men.is_disjoint(board.pieces(Piece::Queen)) { BitBoard::EMPTY } else { men }
}

fn passers(board: &Board, us: Color) -> BitBoard {
    board
        .colored_pieces(!us, Piece::Pawn)
        .iter()
        .filter(|&pawn| is_passed(board, pawn) && advance(pawn, !us) >= 4)
        .collect()
}

fn invading_rooks(board: &Board, us: Color) -> BitBoard {
    let second = rank(Rank::Second, us);
    let has_prey = !board.colored_pieces(us, Piece::Pawn).is_disjoint(second);
    if has_prey { board.colored_pieces(!us, Piece::Rook) & second } else { BitBoard::EMPTY }
}

fn invading_king(board: &Board, us: Color) -> BitBoard {
    board.colored_pieces(!us, Piece::King).iter().filter(|&king| advance(king, !us) >= 4).collect()
}

fn outposts(board: &Board, us: Color) -> BitBoard {
    let is_firm = |&knight: &Square| {
        (4..=5).contains(&advance(knight, !us))
            && beside(front(knight.bitboard(), !us)).is_disjoint(board.colored_pieces(us, Piece::Pawn))
    };
    let guarded = pawn_attacks(board.colored_pieces(!us, Piece::Pawn), !us);
    (board.colored_pieces(!us, Piece::Knight) & guarded).iter().filter(is_firm).collect()
}

/// The enemy pawns in the centre, if we have none there.
fn centre_pawns(board: &Board, us: Color) -> BitBoard {
    let pawns = board.pieces(Piece::Pawn) & CENTRE;
    if pawns.is_disjoint(board.colors(us)) { pawns } else { BitBoard::EMPTY }
}

fn isolated_pawns(board: &Board, us: Color) -> BitBoard {
    let pawns = board.colored_pieces(us, Piece::Pawn);
    let rim = File::A.bitboard() | File::H.bitboard();
    (pawns & !beside(files(pawns)) & !rim).iter().filter(|&pawn| !is_passed(board, pawn)).collect()
}

/// Bishops and knights with at most one square that no pawn guards.
fn shut_in(board: &Board, us: Color) -> BitBoard {
    let barred = board.colors(us) | pawn_attacks(board.colored_pieces(!us, Piece::Pawn), !us);
    let minors = (board.pieces(Piece::Bishop) | board.pieces(Piece::Knight)) & board.colors(us);
    minors.iter().filter(|&own| (attacks(board, own) & !barred).len() <= 1).collect()
}

/// A check that the king has to step out of, where the better line keeps the right to castle.
fn king_driven(played: &Scene<'_>, better: &Scene<'_>) -> Option<Motif> {
    let is_driven = |line: Line<'_>| {
        line.ours(2).take(3).find(|&ply| {
            let (board, rights) = (line.board(ply), line.board(ply).castle_rights(line.us()));
            !board.checkers().is_empty()
                && line.0.moves[ply].piece() == Piece::King
                && rights.short.or(rights.long).is_some()
        })
    };
    let ply = is_driven(played.line).filter(|_| is_driven(better.line).is_none() && !played.is_ending())?;
    let square = played.line.mv(ply)?.to();
    Some(
        Motif::new("exposed-king", 66)
            .worded("king-driven")
            .with("square", Figure::text(square))
            .place(square)
            .shown_in(ply + 1),
    )
}

/// In the opening, a quiet move that brings nothing out, where the better one does.
fn slow_development(played: &Scene<'_>, better: &Scene<'_>) -> Option<Motif> {
    let (board, us) = (played.before, played.us);
    let home = (board.pieces(Piece::Bishop) | board.pieces(Piece::Knight))
        & board.colors(us)
        & rank(Rank::First, us);
    let is_idle =
        !home.has(played.mv.from()) && played.mv.castling().is_none() && played.line.victim(0).is_none();
    let develops =
        home.has(better.mv.from()) && better.line.victim(0).is_none() && advance(better.mv.to(), us) > 0;
    let best = played.line.0.game.move_name(&played.line.0.states[0], better.mv);
    let motif = Motif::new("slow-development", 45)
        .with("best", Figure::Text(best))
        .with("target", man(board, better.mv.from()));
    (is_idle && develops && played.is_opening() && board.checkers().is_empty())
        .then(|| motif.place(better.mv.from()).places(home).arrow(better.mv.from(), better.mv.to()))
}

/// A bishop of the pair that is traded for a knight within two moves.
fn bishop_pair(played: Line<'_>, better: Line<'_>) -> Option<Motif> {
    let bishops = |line: Line<'_>, ply: usize, color| {
        line.board(ply.min(line.len())).colored_pieces(color, Piece::Bishop).len()
    };
    let (us, takes) = (played.us(), |ply, piece| played.victim(ply) == Some(piece));
    let (bishop, plies) = [(1, 0), (1, 2), (3, 2), (3, 4)]
        .into_iter()
        .find(|&(lost, won)| takes(lost, Piece::Bishop) && takes(won, Piece::Knight))
        .map(|(lost, won)| (lost, lost.max(won) + 1))?;
    let square = played.mv(bishop)?.to();
    let motif = Motif::new("bishop-pair", 44)
        .with("target", man(played.board(bishop), square))
        .place(square)
        .shown_in(plies);
    let is_kept = bishops(better, FARTHEST, us) == 2 && bishops(played, FARTHEST, !us) == 2;
    (bishops(played, 0, us) == 2 && is_kept && played.gain_by(plies) == 0).then_some(motif)
}

/// An even trade whose recapture frees a piece, where the better move keeps the tension.
fn early_trade(played: &Scene<'_>, better: &Scene<'_>) -> Option<Motif> {
    let (line, square) = (played.line, played.mv.to());
    let reply = line.capture(1).filter(|reply| reply.to() == square && reply.piece() != Piece::King)?;
    let is_even = line.victim(0).map(value) == Some(value(played.mv.piece())) && line.avenged().is_none();
    let scope = |board: &Board, at| (attacks(board, at) & !board.colors(!played.us)).len();
    let gains = scope(line.board(2), square) >= scope(line.board(0), reply.from()) + 3;
    let motif = Motif::new("early-trade", 46).with("target", man(line.board(0), reply.from())).shown_in(2);
    (is_even && gains && better.line.victim(0).is_none())
        .then(|| motif.place(square).arrow(reply.from(), square))
}
