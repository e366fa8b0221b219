//! A position as a page needs it: what `igrok moves` prints, with the moves so far and a scene to draw.

use igrok::explain::Messages;
use igrok::{Seat, Turn};
use serde::Serialize;
use serde_json::{Value, json};

use crate::catalogue::{Board, Position};
use crate::words;

#[derive(Serialize)]
pub(super) struct View {
    #[serde(flatten)]
    position: Position,
    game: String,
    seats: Vec<String>,
    teams: Vec<u8>,
    chance: bool,
    status: String,
    played: Vec<Played>,
    last: Option<String>,
    scene: Value,
}

#[derive(Serialize)]
struct Played {
    number: Option<String>,
    name: String,
}

impl View {
    /// All that is on a board which the caller has supplied.
    pub(super) fn of(board: &dyn Board, messages: &Messages) -> Self {
        let played =
            board.record().moves.into_iter().map(|own| Played { number: own.number, name: own.text });
        Self {
            played: played.collect(),
            last: board.texts(board.plies().saturating_sub(1)).pop(),
            ..Self::without_past(board, scene(board, None), messages)
        }
    }

    /// As much of a board as one seat may know.
    pub(super) fn from_seat(board: &dyn Board, seat: Seat, messages: &Messages) -> Self {
        if !board.keeps_secrets(seat) {
            return Self::of(board, messages);
        }
        let names = board.seen_moves(seat);
        Self {
            last: names.last().cloned(),
            played: names.into_iter().map(|name| Played { number: None, name }).collect(),
            ..Self::without_past(&*board.view(seat), scene(board, Some(seat)), messages)
        }
    }

    fn without_past(board: &dyn Board, scene: Value, messages: &Messages) -> Self {
        let teams: Vec<u8> = board.teams().iter().map(|team| team.0).collect();
        Self {
            position: Position::of(board),
            game: board.spec(),
            seats: (0..teams.len() as u8).map(|seat| messages.seat(Seat(seat))).collect(),
            teams,
            chance: board.turn() == Turn::Chance,
            status: board
                .ending()
                .map_or_else(|| words::status(board, messages), |end| words::result(board, end, messages)),
            played: Vec::new(),
            last: None,
            scene,
        }
    }
}

/// With its diagram, even a game that has no board among the pages can be played.
fn scene(board: &dyn Board, watcher: Option<Seat>) -> Value {
    let seat = watcher.or(board.next_seat()).unwrap_or(Seat(0));
    board.scene(watcher).unwrap_or_else(|| json!({ "diagram": board.draw(seat, false).to_string() }))
}
