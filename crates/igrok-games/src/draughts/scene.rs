//! What the board in the browser needs beside the position: every way of playing each move.

use igrok::{History, Notation};
use serde_json::{Value, json};

use super::rules::{Draughts, Duty, Move};
use super::square::{Square, each};

/// A path has the squares that the piece starts from and lands on, and the piece that each jump takes.
pub(super) fn scene(history: &History<Draughts>) -> Value {
    let (game, position) = (history.game(), history.state());
    let paths = game.paths(position).into_iter().map(|(mv, path)| {
        let taken: Vec<_> = victims(mv, &path).into_iter().map(|square| game.square_text(square)).collect();
        let squares: Vec<_> = path.into_iter().map(|square| game.square_text(square)).collect();
        json!({ "move": game.move_text(position, mv), "squares": squares, "taken": taken })
    });
    json!({ "paths": paths.collect::<Vec<_>>(), "mustCapture": position.duty == Duty::Capture })
}

/// The pieces that a move takes along a path, in order.
pub(super) fn victims(mv: Move, path: &[Square]) -> Vec<Square> {
    let victim = |jump: &[Square]| each(mv.taken()).find(|&square| square.is_between(jump[0], jump[1]));
    path.windows(2).filter_map(victim).collect()
}
