//! `igrok replay`

use std::path::{Path, PathBuf};

use igrok::explain::Messages;
use igrok::{Outcome, Phrase, ToPhrase, phrase};
use igrok_games::record::{Note, Record, WrittenMove};
use serde::Serialize;

use super::Context;
use crate::catalogue::Board;
use crate::console::{self, FAINT, plain, say};
use crate::failure::{At, Result};
use crate::{files, place};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A PGN file, a PlayOK export or a typed scoresheet; `-` is standard input
    file: PathBuf,
    /// The game, for records that do not name theirs [default: told from the moves]
    #[arg(long)]
    game: Option<String>,
    /// Write the sound games again: as PGN, or for five in a row as .pos, .psq or .sgf, by the file's name
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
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
    /// The first two seats' players.
    #[serde(skip)]
    names: [&'a str; 2],
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let messages = &context.console.messages(None);
    let tally = files::with_records(context.catalogue, args.out.as_deref(), &[&args.file], |write| {
        each_game(context, &args.file, args.game.as_deref(), &mut |number, record, board, error| {
            let replayed = describe(number, record, board, error);
            context.console.report(&replayed, || for_people(&replayed, messages))?;
            if let (None, Some(result), Some(recorded)) = (error, &replayed.result, &replayed.recorded)
                && result != recorded
            {
                console::warn(
                    phrase!("other-result", recorded, result).at(place::game_in(args.file.display(), number)),
                );
            }
            board
                .filter(|_| error.is_none() && args.out.is_some())
                .map_or(Ok(()), |board| write(&board.exported(record)))
        })
    })?;
    tally.finish(&args.file)
}

/// How many games a file has, and how many of them are faulty.
pub(super) struct Tally(usize, usize);

impl Tally {
    pub(super) fn finish(self, file: &Path) -> Result<()> {
        let Self(games, bad) = self;
        let cause = phrase!("games-not-followed", bad, games);
        if bad == 0 { Ok(()) } else { Err(cause).at(file.display()) }
    }
}

/// Gets a game's number from 1, its record, its board as far as the record could be followed, and what stopped it.
pub(super) type Visitor<'a> =
    dyn FnMut(usize, &Record, Option<&dyn Board>, Option<&Phrase>) -> Result<()> + 'a;

/// Follows each game of a file, and reports the faults.
pub(super) fn each_game(
    context: Context<'_>,
    file: &Path,
    game: Option<&str>,
    visit: &mut Visitor<'_>,
) -> Result<Tally> {
    let assumed = game.map(|game| context.catalogue.open(game)).transpose()?;
    let (mut games, mut bad) = (0, 0);
    let mut previous: Option<Box<dyn Board>> = None;
    for record in files::records_of(file, assumed.as_deref())? {
        games += 1;
        // A game with no moves gives no sign of what it is, so it is taken to be like the one before.
        let is_blank = record.moves.is_empty() && record.position().is_none() && record.variant().is_none();
        let assumed = assumed.as_deref().or(previous.as_deref().filter(|_| is_blank));
        let (board, error) = match context.catalogue.open_for(&record, assumed) {
            Ok(mut board) => {
                let error = board.follow(&record).map(|error| error.to_phrase());
                (Some(board), error)
            }
            Err(error) => (None, Some(error.to_phrase())),
        };
        visit(games, &record, board.as_deref(), error.as_ref())?;
        for fault in board.iter().flat_map(|board| variation_faults(&record, &**board)) {
            let file = file.display();
            console::warn(phrase!("kept-as-comment", file, number = games, fault));
        }
        let numbering =
            board.as_deref().filter(|_| error.is_none()).and_then(|board| misnumbering(&record, board));
        for doubt in numbering.into_iter().chain(two_results(&record)) {
            console::warn(phrase!("fault-in-game", file = file.display(), number = games, fault = doubt));
        }
        if let Some(error) = error {
            bad += 1;
            console::complain(phrase!("fault-in-game", file = file.display(), number = games, fault = error));
        }
        previous = board.or(previous);
    }
    if games == 0 { Err(phrase!("no-game-in-file")).at(file.display()) } else { Ok(Tally(games, bad)) }
}

/// The first move whose number shows that one before it was left out or written twice. Numbers may count whole
/// moves or plies, from any start.
fn misnumbering(record: &Record, board: &dyn Board) -> Option<Phrase> {
    let number = |written: &WrittenMove| written.number.as_ref()?.trim_end_matches('.').parse::<i64>().ok();
    let numbered: Vec<(usize, i64)> =
        record.moves.iter().enumerate().filter_map(|(ply, written)| Some((ply, number(written)?))).collect();
    let slip = |count: &dyn Fn(usize) -> i64| {
        let &(first, start) = numbered.first()?;
        numbered.iter().position(|&(ply, own)| own - start != count(ply) - count(first))
    };
    let second_starts = record.position().is_some()
        || record.moves.first()?.number.as_ref().is_some_and(|own| own.ends_with(".."));
    let mut place = slip(&|ply| ply as i64 / 2)?.max(slip(&|ply| ply as i64)?);
    if second_starts {
        place = place.max(slip(&|ply| (ply as i64 + 1) / 2)?);
    }
    // Where the seats do not simply take turns, the numbers may be igrok's own.
    let own: Vec<Option<i64>> = board.record().moves.iter().map(number).collect();
    slip(&|ply| own.iter().take(ply + 1).flatten().next_back().copied().unwrap_or(0))?;
    let (ply, number) = numbered[place];
    let line = record.moves[ply].line;
    Some(phrase!("misnumbered", number).at(phrase!("line", number = line)))
}

fn two_results(record: &Record) -> Option<Phrase> {
    let (tagged, last) = (Outcome::parse(record.tag("Result")?)?, record.result?);
    (tagged != last).then(|| {
        phrase!("two-results", tagged = tagged.to_string(), last = last.to_string())
            .at(phrase!("line", number = record.line))
    })
}

/// Checks a record's variations. A fault in one does not spoil the game.
fn variation_faults(record: &Record, board: &dyn Board) -> Vec<igrok::ParseError> {
    let mut notes = record.notes.iter().chain(record.moves.iter().flat_map(|written| &written.notes));
    if notes.any(|note| matches!(note, Note::Variation(_))) {
        board.tree_of(record).faults
    } else {
        Vec::new()
    }
}

fn describe<'a>(
    number: usize,
    record: &'a Record,
    board: Option<&dyn Board>,
    error: Option<&Phrase>,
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
        error: error.map(console::worded),
        names: board.map_or(["White", "Black"], Board::seat_tags).map(|tag| record.tag(tag).unwrap_or("?")),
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
    let players = plain(replayed.names.join(" – "));
    let (game, plies) =
        (replayed.game.as_deref().unwrap_or("?"), say(messages, "replay-plies", &[("plies", plies)]));
    let position = replayed
        .position
        .as_ref()
        .map_or(String::new(), |position| format!("\n      {FAINT}{position}{FAINT:#}"));
    format!("{number:>4}  {game}  {players}  {plies}  {verdict}{position}")
}
