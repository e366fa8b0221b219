//! `igrok count`

use igrok::phrase;
use serde_json::json;

use super::Context;
use crate::args::GameArgs;
use crate::catalogue::MAX_HASH;
use crate::console::say;
use crate::failure::{At, Result};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The most memory to use, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..=MAX_HASH as i64))]
    hash: u32,
}

pub(super) fn run(Context { catalogue, console, .. }: Context<'_>, args: &Args) -> Result<()> {
    let board = args.game.board(catalogue)?;
    let spinner = crate::console::spinner();
    let census = board.count(args.hash as usize);
    spinner.finish_and_clear();
    let (positions, classes) = (census.positions, census.up_to_symmetry);
    if !census.complete {
        return Err(phrase!("too-large-to-count", hash = args.hash, positions)).at(board.name());
    }
    console.report(&json!({ "positions": positions, "up_to_symmetry": classes }), || {
        say(&console.messages(None), "count-total", &[("positions", &positions), ("classes", &classes)])
    })
}
