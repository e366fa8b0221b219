//! `igrok learn book`

use std::path::PathBuf;

use igrok::phrase;
use serde_json::json;

use crate::args::{GameArgs, LimitArgs};
use crate::commands::{Context, player_spec};
use crate::console::{self, say};
use crate::failure::{Failure, Result};
use crate::files;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Files of game records. Without any, the book is found by search
    #[arg(value_name = "RECORDS", conflicts_with_all = ["positions", "player", "position", "moves"])]
    records: Vec<PathBuf>,
    /// Where to write the book; play from it as search:book=FILE. For chess it is in the Polyglot format
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many plies of each game to take
    #[arg(long, value_name = "N", default_value_t = 24)]
    plies: usize,
    /// Leave out moves that were played in fewer games than this
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u32,
    /// How many positions to search
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    positions: u32,
    /// Who searches them [default limit: 1000000 nodes]
    #[arg(long, default_value = "search")]
    player: String,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    files::keep_apart(&args.out, &args.records)?;
    // A Polyglot book has no magic word, but each entry of sixteen bytes ends in four that are all but always zero.
    let is_polyglot =
        |head: &[u8]| head.len().is_multiple_of(16) && head.chunks(16).all(|entry| entry.ends_with(&[0; 4]));
    files::check_out(&args.out, phrase!("kind-book"), |head| {
        head.starts_with(b"igrok-book") || is_polyglot(head)
    })?;
    if args.records.is_empty() { by_search(context, args) } else { from_records(context, args) }
}

fn by_search(Context { catalogue, console, .. }: Context<'_>, args: &Args) -> Result<()> {
    let start = &*args.game.board(catalogue)?;
    let mut player = start
        .player(&player_spec(&args.player)?, args.limits.setup(|limits| limits.nodes = Some(1_000_000)))?;
    let note = format!(
        "igrok learn book {} --positions {} --player {}\n{}",
        start.spec(),
        args.positions,
        args.player,
        args.limits
    );
    let bar = console::progress_bar(args.positions.into());
    let found =
        start.search_book(&mut player, args.limits.limits(), args.positions as usize, &note, &mut || {
            bar.inc(1)
        });
    bar.finish_and_clear();
    let ((book, entries), positions) = (found?, bar.position());
    if entries == 0 {
        return Err(Failure::new(phrase!("nobody-to-move")));
    }
    files::replace_model(&args.out, &book)?;
    console.report(&json!({ "positions": positions, "entries": entries }), || {
        say(
            &console.messages(None),
            "book-searched",
            &[("positions", &positions), ("entries", &entries), ("file", &args.out.display())],
        )
    })
}

fn from_records(Context { catalogue, console, .. }: Context<'_>, args: &Args) -> Result<()> {
    let start = &*args.game.board(catalogue)?;
    let readers = args
        .records
        .iter()
        .map(|path| Ok((path, files::records_of(path, Some(start))?)))
        .collect::<Result<Vec<_>>>()?;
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
            console::warn(phrase!("game-left-out", file = path.display(), number, fault = error));
            None
        }
    });
    let (book, entries) = start.gather_book(&mut games, args.plies, args.min_games);
    if entries == 0 {
        return Err(Failure::new(phrase!("no-book-move", games = used)));
    }
    files::replace_model(&args.out, &book)?;
    console.report(&json!({ "games": used, "skipped": skipped, "entries": entries }), || {
        say(
            &console.messages(None),
            "book-done",
            &[("games", &used), ("entries", &entries), ("file", &args.out.display())],
        )
    })
}
