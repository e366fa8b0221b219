//! A position as a page needs it: what `igrok moves` prints, with the moves so far and a scene to draw.

use igrok::explain::Messages;
use igrok::{Seat, Turn};
use serde_json::{Value, json};

use super::scenes;
use crate::catalogue::Board;
use crate::commands::moves;

/// All that is on a board which the caller has supplied.
pub(super) fn of(board: &dyn Board, messages: &Messages) -> Value {
    let mut view = without_past(board, messages);
    view["played"] =
        board.record().moves.iter().map(|own| json!({ "number": own.number, "name": own.text })).collect();
    view["last"] = board.texts(board.plies().saturating_sub(1)).pop().into();
    view["scene"] = scenes::of(board, None);
    view
}

/// As much of a board as one seat may know.
pub(super) fn from_seat(board: &dyn Board, seat: Seat, messages: &Messages) -> Value {
    if !board.keeps_secrets(seat) {
        return of(board, messages);
    }
    let (mut view, names) = (without_past(&*board.view(seat), messages), board.seen_moves(seat));
    view["played"] = names.iter().map(|name| json!({ "number": null, "name": name })).collect();
    view["last"] = json!(names.last());
    view["scene"] = scenes::of(board, Some(seat));
    view
}

fn without_past(board: &dyn Board, messages: &Messages) -> Value {
    let mut view = moves::report(board);
    let teams: Vec<u8> = board.teams().iter().map(|team| team.0).collect();
    view["game"] = board.spec().into();
    view["seats"] = (0..teams.len() as u8).map(|seat| messages.seat(Seat(seat))).collect();
    view["teams"] = teams.into();
    view["chance"] = (board.turn() == Turn::Chance).into();
    view["status"] =
        board.ending().map_or_else(|| moves::status(board, messages), |end| messages.ending(end)).into();
    view
}
