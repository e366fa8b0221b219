//! `igrok gtp`

use super::{Context, fresh_seed, player_spec};
use crate::args::LimitArgs;
use crate::failure::Result;
use crate::protocol::gtp;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Who plays [default limit: a second a move, or the time that the controller gives]
    #[arg(long, default_value = "search")]
    player: String,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let board = context.catalogue.open(gtp::GAME)?;
    let player = board
        .player(&player_spec(&args.player)?, args.limits.setup(|limits| limits.movetime = Some(1_000)))?;
    gtp::serve(board, player, args.limits.limits(), context.seed.unwrap_or_else(fresh_seed));
    Ok(())
}
