//! `igrok learn endings`

use std::path::PathBuf;

use igrok::phrase;
use serde_json::json;

use crate::commands::Context;
use crate::console::{self, say};
use crate::failure::{At, Result};
use crate::files;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The game
    game: String,
    /// The most pieces on the board, of both sides together
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..))]
    pieces: u32,
    /// Where to write the databases; play with them as search:endings=FILE
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many threads solve [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let board = context.catalogue.open(&args.game)?;
    files::check_out(&args.out, phrase!("kind-endings"), |head| head.starts_with(b"igrok-endings"))?;
    let bar = console::progress_bar(100);
    let progress = |share: f64| bar.set_position((100.0 * share) as u64);
    let written = files::replace_with(&args.out, |file| {
        board.write_endings(args.pieces, super::threads(args.jobs), &progress, file)?.at(args.out.display())
    });
    bar.finish_and_clear();
    written?;
    context.console.report(&json!({ "pieces": args.pieces }), || {
        say(
            &context.console.messages(None),
            "endings-done",
            &[("pieces", &args.pieces), ("file", &args.out.display())],
        )
    })
}
