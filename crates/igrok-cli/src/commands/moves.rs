//! `igrok moves`

use igrok::Seat;
use igrok::explain::Messages;
use serde_json::json;

use super::Context;
use crate::args::GameArgs;
use crate::catalogue::Board;
use crate::console::{picture, say, wrap};
use crate::failure::Result;

pub(super) fn run(Context { catalogue, console, .. }: Context<'_>, args: &GameArgs) -> Result<()> {
    let board = &*args.board(catalogue)?;
    let names: Vec<_> = board.moves().into_iter().map(|mv| mv.name).collect();
    console.report(&report(board), || {
        let (shown, list) =
            (overview(board, &console.messages(Some(board))), wrap("  ", names.iter().map(String::as_str)));
        format!("{shown}\n{list}").trim_end().to_owned()
    })
}

pub(crate) fn report(board: &dyn Board) -> serde_json::Value {
    let (texts, names): (Vec<_>, Vec<_>) = board.moves().into_iter().map(|mv| (mv.text, mv.name)).unzip();
    let mut value = json!({
        "position": board.position(),
        "turn": board.next_seat().map(|seat| seat.0),
        "moves": texts,
        "names": names,
        "result": board.ending().map(|ending| ending.outcome.to_string()),
        "rule": board.ending().map(|ending| ending.rule),
    });
    if let Some(fouls) = board.fouls() {
        value["fouls"] = fouls.into();
    }
    value
}

/// The board, the position's text, and whose turn it is or how the game ended.
pub(super) fn overview(board: &dyn Board, messages: &Messages) -> String {
    format!("{}\n{}\n{}", picture(board, Seat(0)), board.position(), status(board, messages))
}

pub(crate) fn status(board: &dyn Board, messages: &Messages) -> String {
    match (board.ending(), board.turn().seat()) {
        (Some(ending), _) => format!("{} {}", ending.outcome, messages.ending(ending)),
        (None, Some(seat)) => say(messages, "to-move", &[("seat", &messages.seat(seat))]),
        (None, None) => say(messages, "chance-to-act", &[]),
    }
}
