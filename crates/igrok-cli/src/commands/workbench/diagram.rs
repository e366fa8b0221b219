//! `igrok diagram`

use std::path::PathBuf;

use igrok::{Seat, phrase};
use serde_json::json;

use super::Context;
use crate::args::{GameArgs, SeatName, seat};
use crate::failure::{At, Result};
use crate::files;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Whose side is at the bottom: white, black, first, second, or a number from 0 [default: first]
    #[arg(long, value_parser = seat)]
    side: Option<SeatName>,
    /// Write it to a file [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(crate) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let board = &*args.game.board(context.catalogue)?;
    let seat = args.side.map_or(Ok(Seat(0)), |side| side.checked(board)).at("--side")?;
    let svg = board.svg(seat);
    let Some(out) = &args.out else { return context.console.report(&json!({ "svg": svg }), || svg.clone()) };
    if !out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Err(phrase!("only-svg")).at(format_args!("--out {}", out.display()));
    }
    files::check_out(out, phrase!("kind-diagram"), |head| {
        head.starts_with(b"<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 ")
    })?;
    files::replace(out, svg.as_bytes())
}
