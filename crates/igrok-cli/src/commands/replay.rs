//! `igrok replay`

use std::path::PathBuf;

use igrok::explain::Messages;
use igrok_games::record::Record;
use serde::Serialize;

use super::Context;
use crate::catalogue::Board;
use crate::console::{self, FAINT, plain, say};
use crate::failure::{At, Failure, Result};
use crate::files;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A PGN file, a PlayOK export or a typed scoresheet; `-` is standard input
    file: PathBuf,
    /// The game, for records that do not name theirs [default: told from the moves]
    #[arg(long)]
    game: Option<String>,
}

#[derive(Serialize)]
struct Replayed<'a> {
    /// The record's place in the file, from 1.
    number: usize,
    game: Option<String>,
    plies: usize,
    position: Option<String>,
    /// By the rules.
    result: Option<String>,
    rule: Option<&'static str>,
    /// As the record states it.
    recorded: Option<String>,
    white: Option<&'a str>,
    black: Option<&'a str>,
    error: Option<String>,
}

pub(super) fn run(Context { catalogue, console, .. }: Context<'_>, args: &Args) -> Result<()> {
    let assumed = args.game.as_deref().map(|game| catalogue.open(game)).transpose()?;
    let file = args.file.display();
    let messages = &console.messages(None);
    let (mut games, mut bad) = (0, 0);
    let mut previous: Option<Box<dyn Board>> = None;
    for record in files::records(&args.file)? {
        games += 1;
        // A game with no moves gives no sign of what it is, so it is taken to be like the one before.
        let is_blank = record.moves.is_empty() && record.position().is_none() && record.variant().is_none();
        let (board, error) = match catalogue
            .open_for(&record, assumed.as_deref().or(previous.as_deref().filter(|_| is_blank)))
        {
            Ok(mut board) => {
                let error = board.follow(&record).map(|error| error.to_string());
                (Some(board), error)
            }
            Err(error) => (None, Some(error.to_string())),
        };
        let replayed = describe(games, &record, board.as_deref(), error);
        console.report(&replayed, || for_people(&replayed, messages))?;
        match (&replayed.error, &replayed.result, &replayed.recorded) {
            (Some(error), ..) => {
                bad += 1;
                console::complain("error", format_args!("{file}, game {games}, {error}"));
            }
            (None, Some(result), Some(recorded)) if result != recorded => {
                console::complain(
                    "warning",
                    format_args!(
                        "{file}, game {games}: the record says {recorded}, but the rules give {result}"
                    ),
                );
            }
            _ => {}
        }
        previous = board.or(previous);
    }
    match (games, bad) {
        (0, _) => Err("there is no game in it").at(file),
        (_, 0) => Ok(()),
        _ => {
            Err(Failure::new(format_args!("{file}: {bad} of {games} games could not be followed to the end")))
        }
    }
}

fn describe<'a>(
    number: usize,
    record: &'a Record,
    board: Option<&dyn Board>,
    error: Option<String>,
) -> Replayed<'a> {
    let ending = board.and_then(Board::ending);
    // After a bad FEN tag the board is at the usual start, which is not this game's.
    let has_start = |board: &&dyn Board| {
        record.position().is_none_or(|start| board.restart().set_position(start).is_ok())
    };
    Replayed {
        number,
        game: board.map(Board::spec),
        plies: board.map_or(0, Board::plies),
        position: board.filter(has_start).map(Board::position),
        result: ending.map(|ending| ending.outcome.to_string()),
        rule: ending.map(|ending| ending.rule),
        recorded: record.result.map(|outcome| outcome.to_string()),
        white: record.tag("White"),
        black: record.tag("Black"),
        error,
    }
}

fn for_people(replayed: &Replayed<'_>, messages: &Messages) -> String {
    let Replayed { number, plies, .. } = replayed;
    let verdict = match (&replayed.error, &replayed.result, &replayed.recorded) {
        (Some(_), ..) => say(messages, "replay-error", &[]),
        (None, Some(result), _) => say(messages, "replay-by-rules", &[("result", result)]),
        (None, None, Some(result)) => say(messages, "replay-recorded", &[("result", result)]),
        (None, None, None) => say(messages, "replay-unfinished", &[]),
    };
    let players =
        plain(format_args!("{} – {}", replayed.white.unwrap_or("?"), replayed.black.unwrap_or("?")));
    let (game, plies) =
        (replayed.game.as_deref().unwrap_or("?"), say(messages, "replay-plies", &[("plies", plies)]));
    let position = replayed
        .position
        .as_ref()
        .map_or(String::new(), |position| format!("\n      {FAINT}{position}{FAINT:#}"));
    format!("{number:>4}  {game}  {players}  {plies}  {verdict}{position}")
}
