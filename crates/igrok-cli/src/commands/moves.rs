//! `igrok moves`

use igrok::Seat;
use igrok::explain::Messages;

use super::Context;
use crate::args::GameArgs;
use crate::catalogue::{Board, Position};
use crate::console::{picture, wrap};
use crate::failure::Result;
use crate::words::status;

pub(super) fn run(Context { catalogue, console, .. }: Context<'_>, args: &GameArgs) -> Result<()> {
    let board = &*args.board(catalogue)?;
    let names: Vec<_> = board.moves().into_iter().map(|mv| mv.name).collect();
    console.report(&Position::of(board), || {
        let (shown, list) =
            (overview(board, &console.messages(Some(board))), wrap("  ", names.iter().map(String::as_str)));
        format!("{shown}\n{list}").trim_end().to_owned()
    })
}

/// The board, the position's text, and whose turn it is or how the game ended.
pub(super) fn overview(board: &dyn Board, messages: &Messages) -> String {
    format!("{}\n{}\n{}", picture(board, Seat(0)), board.position(), status(board, messages))
}
