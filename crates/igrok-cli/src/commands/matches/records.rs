//! A match's file of records, from which a match that was stopped goes on.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use igrok::arena::Standings;
use igrok::{Ranking, Team};
use igrok_games::record::{Format, Note, Record};

use super::{Args, GameResult};
use crate::catalogue::Finished;
use crate::failure::{At, Result};
use crate::files;
use crate::words::score_text;

const EVENT: &str = "igrok match";

/// The record of game number `index` of the match with this name.
pub(super) fn record(args: &Args, name: &str, index: u64, finished: &Finished) -> Record {
    let mut record = finished.record();
    let [first_tag, second_tag] = finished.board.seat_tags();
    let own = Standings::team(index, finished.board.team_count());
    let [first, second] = [Team(0), Team(1)].map(|team| if team == own { &args.first } else { &args.second });
    let termination = match finished.ending.rule {
        "time" => "time forfeit",
        "forfeit" => "rules infraction",
        "adjudication" | "move-limit" => "adjudication",
        _ => "normal",
    };
    let round = (index + 1).to_string();
    for (name, value) in [
        ("Event", EVENT),
        ("Date", &jiff::Timestamp::now().strftime("%Y.%m.%d").to_string()),
        ("Round", &round),
        (first_tag, first),
        (second_tag, second),
        ("Termination", termination),
        ("PlyCount", &record.moves.len().to_string()),
        ("Match", name),
    ] {
        record.set_tag(name, value);
    }
    if let Some(payoff) = finished.board.payoff().filter(|_| finished.board.match_rules().1) {
        record.set_tag("Payoff", &payoff.to_string());
    }
    if finished.board.team_count() > 2 {
        record.set_tag("FirstPlayerTeam", &own.0.to_string());
        let payoffs = finished.board.payoffs().unwrap_or_default();
        record.set_tag("Payoffs", &payoffs.iter().map(i32::to_string).collect::<Vec<_>>().join(" "));
    }
    if let Some(time) = args.tc {
        let period = time.period.map_or(String::new(), |moves| format!("{moves}/"));
        record.set_tag(
            "TimeControl",
            &format!("{period}{}+{}", time.base as f64 / 1e3, time.increment as f64 / 1e3),
        );
    }
    // Times are left out of games that have none, so that a seeded match writes the same moves and notes again.
    let is_timed = args.tc.is_some() || args.limits.limits().movetime.is_some();
    for (written, thought) in record.moves.iter_mut().zip(&finished.thoughts) {
        written.notes.extend(thought.map(|thought| {
            let time = if is_timed { format!(" {:.3}s", thought.millis as f64 / 1e3) } else { String::new() };
            Note::Comment(format!("{}/{}{time}", score_text(Some(thought.score)), thought.depth))
        }));
    }
    let last_word = finished.fault.as_deref().unwrap_or(finished.ending.rule);
    record
        .moves
        .last_mut()
        .map_or(&mut record.notes, |written| &mut written.notes)
        .push(Note::Comment(last_word.to_owned()));
    record
}

/// Opens a file for more records. One that a killed match left in mid-line is ended first, so that it spoils no other.
pub(super) fn append(path: &Path) -> Result<File> {
    let is_torn =
        |record: &Record| record.error.is_some() || record.tag("Event") == Some(EVENT) && !is_whole(record);
    let mut file = files::append_with(path, || {
        Ok(match (files::format(path), files::records(path)?.last()) {
            (Format::Pgn, Some(last)) if is_torn(&last) => "\n*\n\n",
            (Format::Sgf, Some(last)) if last.error.is_some() => "]\n",
            _ => "\n",
        })
    })?;
    if files::format(path) == Format::Pgn {
        leave_blank_line(&mut file).at(path.display())?;
    }
    Ok(file)
}

/// Other programs take tags that follow moves with no blank line between for more moves.
fn leave_blank_line(file: &mut File) -> io::Result<()> {
    let (mut tail, length) = (Vec::new(), file.metadata()?.len());
    if length == 0 {
        return Ok(());
    }
    file.seek(SeekFrom::Start(length.saturating_sub(3)))?;
    file.read_to_end(&mut tail)?;
    if tail.ends_with(b"\n\n") || tail.ends_with(b"\n\r\n") { Ok(()) } else { file.write_all(b"\n") }
}

fn is_whole(record: &Record) -> bool {
    record.error.is_none()
        && record.tag("PlyCount").is_some_and(|plies| plies.parse() == Ok(record.moves.len()))
}

/// The named match's whole games in a file, by number.
pub(super) fn finished(path: &Path, name: &str) -> Result<BTreeMap<u64, GameResult>> {
    if !path.is_file() {
        return Ok(BTreeMap::new());
    }
    let game = |record: Record| {
        let index = record.tag("Round")?.parse::<u64>().ok()?.checked_sub(1)?;
        let is_forfeit = matches!(record.tag("Termination")?, "time forfeit" | "rules infraction");
        let payoff = record.tag("Payoff").and_then(|payoff| payoff.parse::<i16>().ok()).map(i32::from);
        let numbers = |tag| {
            record.tag(tag)?.split_whitespace().map(|own| own.parse().ok()).collect::<Option<Vec<i32>>>()
        };
        let ranking = numbers("Ranking").map(|places| {
            Ranking::by_payoffs(&places.iter().map(|place| place.saturating_neg()).collect::<Vec<_>>())
        });
        let result = GameResult {
            outcome: record.result?,
            is_forfeit,
            payoff,
            table: ranking.zip(numbers("Payoffs")),
        };
        (is_whole(&record) && record.tag("Match")? == name).then_some((index, result))
    };
    Ok(files::records(path)?.filter_map(game).collect())
}
