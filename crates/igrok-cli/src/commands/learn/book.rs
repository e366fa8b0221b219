//! `igrok learn book`

use std::path::PathBuf;

use serde_json::json;

use crate::commands::Context;
use crate::console::{self, say};
use crate::failure::{Failure, Result};
use crate::files;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The game; for chess the book is in the Polyglot format
    game: String,
    /// Files of game records
    #[arg(required = true, value_name = "RECORDS")]
    records: Vec<PathBuf>,
    /// Where to write the book; play from it as search:book=FILE
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many plies of each game to take
    #[arg(long, value_name = "N", default_value_t = 24)]
    plies: usize,
    /// Leave out moves that were played in fewer games than this
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u32,
}

pub(super) fn run(Context { catalogue, console, .. }: Context<'_>, args: &Args) -> Result<()> {
    let start = &*catalogue.open(&args.game)?;
    files::keep_apart(&args.out, &args.records)?;
    let readers =
        args.records.iter().map(|path| Ok((path, files::records(path)?))).collect::<Result<Vec<_>>>()?;
    let (mut used, mut skipped) = (0, 0);
    let numbered = readers
        .into_iter()
        .flat_map(|(path, reader)| reader.zip(1..).map(move |(record, number)| (path, number, record)));
    let mut games = numbered.filter_map(|(path, number, record)| match catalogue.replay(&record, start) {
        Ok(board) => {
            used += 1;
            Some((board, record.result))
        }
        Err(error) => {
            skipped += 1;
            console::complain(
                "warning",
                format_args!("{}, game {number}, {error}; the game is left out", path.display()),
            );
            None
        }
    });
    let (book, entries) = start.book(&mut games, args.plies, args.min_games)?;
    if entries == 0 {
        return Err(Failure::new(format_args!(
            "the {used} readable games give no book move, so nothing was written"
        )));
    }
    files::replace(&args.out, &book)?;
    console.report(&json!({ "games": used, "skipped": skipped, "entries": entries }), || {
        say(
            &console.messages(None),
            "book-done",
            &[("games", &used), ("entries", &entries), ("file", &args.out.display())],
        )
    })
}
