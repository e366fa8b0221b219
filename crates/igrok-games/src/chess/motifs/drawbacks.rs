//! What a move spoils, that a better one does not. Worths are in hundredths of a pawn.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank};
use igrok::explain::{Figure, Motif};

use super::effects::Scene;
use super::sight::{Line, attackers, attacks, is_mate, man, value, word};
use super::{consequences, dead_draws};
use crate::chess::geometry::{advance, distance, front, rank};

/// A win that turns into a draw outweighs any material.
const DRAW: i32 = 2_000;

pub(super) fn all(played: Line<'_>, better: Line<'_>) -> Vec<Motif> {
    let kinds = [draw, sacrifice, castling, shelter, doubled_pawns, queen_trade, misplacing];
    let (played, better) = (Scene::new(played), Scene::new(better));
    let spoilt = kinds.into_iter().filter_map(|find| find(&played).filter(|_| find(&better).is_none()));
    // Where the line loses a piece or the game, that is all there is to say.
    let is_quiet = played.line.gain() > -3 && !is_mate(played.line.end());
    spoilt.chain(is_quiet.then(|| consequences::all(&played, &better)).into_iter().flatten()).collect()
}

fn draw(scene: &Scene<'_>) -> Option<Motif> {
    let (line, us) = (scene.line, scene.us);
    let end = line.end();
    if end.checkers().is_empty() && !end.generate_moves(|_| true) {
        let phrase = if line.len() == 1 { "stalemate" } else { "ends-in-stalemate" };
        let motif = Motif::new("stalemate", DRAW).worded(phrase).place(end.king(end.side_to_move()));
        return Some(motif.shown_in(line.len()));
    }
    let is_check = |ply: usize| !line.board(ply + 1).checkers().is_empty();
    let repeats = (0..line.len()).any(|ply| line.board(ply).same_position(end));
    if repeats && line.len() > 4 && (1..line.len()).step_by(2).all(is_check) {
        let motif =
            Motif::new("perpetual-check", DRAW).worded("allows-perpetual").place(scene.after.king(us));
        return Some(motif.shown_in(line.len()));
    }

    let plies = line.lasting(|position| dead_draws::is_barren(position, us))?;
    Some(dead_draws::motif(line, plies, us, DRAW))
}

/// A man given for a cheaper one, which the line does not win back.
fn sacrifice(scene: &Scene<'_>) -> Option<Motif> {
    let (victim, square) = scene.mv.victim(scene.before)?;
    let is_given = scene.is_taken() && value(scene.mv.piece()) > value(victim);
    let stays_behind = (2..=scene.line.len()).all(|plies| scene.line.gain_by(plies) < 0);
    let motif = Motif::new("sacrifice", 90).worded("unsound").with("piece", word(scene.mv.piece()));
    (is_given && stays_behind)
        .then(|| motif.with("victim", man(scene.before, square)).place(square).shown_in(2))
}

fn castling(scene: &Scene<'_>) -> Option<Motif> {
    let can_castle = |board: &Board| {
        let rights = board.castle_rights(scene.us);
        rights.short.or(rights.long).is_some()
    };
    let forfeits = can_castle(scene.before) && !can_castle(scene.after) && scene.mv.castling().is_none();
    (forfeits && !scene.is_ending()).then(|| scene.about_mover("loses-castling", 55))
}

fn shelter(scene: &Scene<'_>) -> Option<Motif> {
    let (king, from) = (scene.before.king(scene.us), scene.mv.from());
    let is_cover = scene.mv.piece() == Piece::Pawn
        && distance(king, from) == 1
        && advance(from, scene.us) > advance(king, scene.us)
        && match from.file() {
            File::D | File::E => false,
            File::A | File::H => distance(from, scene.mv.to()) > 1,
            _ => true,
        };
    let has_queen = !scene.after.colored_pieces(!scene.us, Piece::Queen).is_empty();
    let motif = Motif::new("king-shelter", 47).with("square", Figure::text(king)).places([from, king]);
    (is_cover && has_queen).then_some(motif)
}

fn doubled_pawns(scene: &Scene<'_>) -> Option<Motif> {
    let doubled = |board: &Board| -> BitBoard {
        let pawns = board.colored_pieces(scene.us, Piece::Pawn);
        pawns & front(pawns, Color::White)
    };
    let count = doubled(scene.before).len();
    let plies = [1, 3]
        .into_iter()
        .find(|&plies| plies <= scene.line.len() && doubled(scene.line.board(plies)).len() > count)?;
    let pawn = (doubled(scene.line.board(plies)) & !doubled(scene.before)).next_square()?;
    let motif = Motif::new("doubled-pawns", 36).with("file", Figure::text(pawn.file())).shown_in(plies);
    let pawns = scene.line.board(plies).colored_pieces(scene.us, Piece::Pawn) & pawn.file().bitboard();
    // Where a piece could take back instead, the doubling is a choice.
    let is_forced = plies == 1 || attackers(scene.line.board(2), scene.line.mv(2)?.to(), scene.us).len() == 1;
    (is_forced && doubled(scene.line.end()).len() > count).then(|| motif.places(pawns))
}

fn queen_trade(scene: &Scene<'_>) -> Option<Motif> {
    let line = scene.line;
    let takes_queen = |ply| line.victim(ply) == Some(Piece::Queen);
    let ply = (0..2).find(|&ply| takes_queen(ply) && takes_queen(ply + 1))?;
    Some(Motif::new("trade", 44).worded("queen-trade").place(line.mv(ply)?.to()).shown_in(ply + 2))
}

/// In the opening: a knight on the rim, a piece that goes home, or a queen that comes out to be chased.
fn misplacing(scene: &Scene<'_>) -> Option<Motif> {
    let (mv, home) = (scene.mv, rank(Rank::First, scene.us));
    let is_chased =
        scene.line.mv(2).is_some_and(|next| next.from() == mv.to() && scene.line.victim(2).is_none())
            && scene.line.mv(1).is_some_and(|reply| {
                attacks(scene.line.board(2), reply.to()).has(mv.to())
                    && value(reply.piece()) < value(mv.piece())
            });
    let phrase = match mv.piece() {
        _ if mv.victim(scene.before).is_some() || !scene.is_opening() => return None,
        Piece::Knight if matches!(mv.to().file(), File::A | File::H) => "knight-on-rim",
        Piece::Knight | Piece::Bishop if home.has(mv.to()) => "goes-home",
        Piece::Knight | Piece::Bishop | Piece::Queen if is_chased => {
            return Some(scene.about_mover("loses-time", 42).shown_in(3));
        }
        _ => return None,
    };
    Some(scene.about_mover("passive-piece", 34).worded(phrase))
}
