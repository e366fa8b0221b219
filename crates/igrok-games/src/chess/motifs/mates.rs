//! Mates, and threats of mate.

use cozy_chess::{BitBoard, Piece, Rank, get_king_moves};
use igrok::explain::{Figure, Motif};
use igrok::{Game, Notation};

use super::sight::{Line, after, attackers, is_mate, moves_of};
use crate::chess::geometry::rank;

/// More than any material.
const MATE: i32 = 5_000;

/// The mate that ends a line.
pub(super) fn mate(line: Line<'_>) -> Option<Motif> {
    let (board, them) = (line.end(), !line.us());
    let (king, checkers) = (board.king(them), board.checkers());
    let checker = checkers.next_square().filter(|_| line.mates())?;
    let (around, home) = (get_king_moves(king), rank(Rank::First, them));

    // Its own men must do the most to keep the king on its rank.
    let wall = around & !home & board.colors(them);
    let is_along_rank = home.has(king) && !(checkers & !around).is_disjoint(home) && wall.len() > 1;
    let is_walled = wall.iter().all(|square| attackers(board, square, !them).is_empty());
    let (name, kind) =
        if around.is_subset(board.colors(them)) && checkers.is_subset(board.pieces(Piece::Knight)) {
            ("smothered-mate", "mate-smothered")
        } else if is_along_rank && is_walled {
            ("back-rank-mate", "mate-back-rank")
        } else if is_along_rank {
            ("mate", "mate-back-rank")
        } else {
            ("mate", "mate-plain")
        };
    let motif = Motif::new(name, MATE).worded("mate").at(line.len() - 1).with("mate", Figure::Word(kind));
    Some(motif.with("moves", Figure::number(line.len().div_ceil(2))).place(king).arrow(checker, king))
}

/// The mate in one that our move at a ply threatens, in a line that wins something by it.
pub(super) fn threat(line: Line<'_>, ply: usize, worth: i32) -> Option<Motif> {
    let game = line.0.game;
    let passed = game.pretend_pass(&line.0.states[ply + 1]).filter(|_| line.len() > ply + 2)?;
    let mates = |board| moves_of(board, BitBoard::FULL).into_iter().find(|&mv| is_mate(&after(board, mv)));
    let mv = mates(&passed.board).filter(|_| mates(line.board(ply)).is_none())?;
    // Of a long mate, the first threat says more than the last move does.
    let (phrase, worth) = match line.mates() {
        true if ply == 0 && line.len() > 5 => ("mating-net", MATE + 1),
        true => ("mating-net", worth),
        false => ("mate-threat", worth),
    };
    let motif = Motif::new("mate-threat", worth).worded(phrase).at(ply);
    let motif = motif.with("threat", Figure::Text(game.move_name(&passed, mv)));
    Some(motif.place(passed.board.king(!line.us())).place(mv.to()).arrow(mv.from(), mv.to()))
}
