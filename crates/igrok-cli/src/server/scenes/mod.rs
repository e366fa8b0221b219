//! What a page needs to draw a game, beyond the position's text. Whatever takes a rule to work out is worked out here.

mod domino;
mod gomoku;
mod siege;
mod togyz;

use std::any::Any;

use igrok::{History, Seat};
use igrok_games::Kit;
use igrok_games::domino::Domino;
use igrok_games::gomoku::Gomoku;
use igrok_games::siege::Siege;
use igrok_games::togyz::{Bestemshe, Togyz};
use serde_json::{Value, json};

use crate::catalogue::Board;

/// The scene as a seat sees it, or with none the whole of it.
pub(super) fn of(board: &dyn Board, watcher: Option<Seat>) -> Value {
    let scene = (as_game::<Togyz>(board).map(togyz::scene))
        .or_else(|| as_game::<Bestemshe>(board).map(togyz::scene))
        .or_else(|| as_game::<Gomoku>(board).map(gomoku::scene))
        .or_else(|| as_game::<Siege>(board).map(siege::scene))
        .or_else(|| as_game::<Domino>(board).map(|history| domino::scene(history, watcher)));
    // With its diagram, even a game that has no board among the pages can be played.
    let seat = watcher.or(board.next_seat()).unwrap_or(Seat(0));
    scene.unwrap_or_else(|| json!({ "diagram": board.draw(seat, false).to_string() }))
}

pub(super) fn as_game<G: Kit>(board: &dyn Board) -> Option<&History<G>> {
    (board as &dyn Any).downcast_ref()
}
