//! The formats of Othello: transcripts, GGF and .obf, and PGN that leaves the passes out.

mod ggf;
pub(super) mod transcript;

use igrok::{Game, History, Notation, ParseError};

use super::notation::read_move;
use super::rules::{Move, Othello, Position};
use crate::record::{Format, Note, Reader, Record, WrittenMove, unread};
use crate::{Formats, Kit, Lines, Spec};

pub(super) const FORMATS: Formats = Formats { read, write, derived_tag: "", mend };

/// So many legal moves from the start are no game of chess or of five in a row.
const TELLING_PLIES: usize = 5;

fn read<'a>(mut lines: Box<Lines<'a>>, assumed: Option<&Spec>) -> Result<Reader<'a>, Box<Lines<'a>>> {
    let first = lines.first_text();
    let is_assumed =
        assumed.map(|game| game.name() == Othello::NAME || Othello::ALIASES.contains(&game.name()));
    let is_transcript = |moves: Vec<Move>| is_assumed.unwrap_or_else(|| opens(&moves));
    if ggf::is_start(&first) {
        Ok(Reader::of(Some(Format::Ggf), ggf::Ggf::new(*lines)))
    } else if Othello.parse_position(&first).is_ok() {
        Ok(Reader::of(Some(Format::Obf), by_lines(*lines, position_line)))
    } else if !first.contains('.') && transcript::first_squares(&first).is_some_and(is_transcript) {
        Ok(Reader::of(Some(Format::Transcript), by_lines(*lines, transcript::read)))
    } else {
        Err(lines)
    }
}

/// A record for each line that is neither empty nor a comment.
fn by_lines<'a>(mut lines: Lines<'a>, read: fn(&mut Record, &str)) -> impl Iterator<Item = Record> + 'a {
    std::iter::from_fn(move || {
        let is_text = |line: &String| !line.trim().is_empty() && !line.trim_start().starts_with(['#', '%']);
        let line = lines.find(|line| line.as_ref().map_or(true, is_text))?;
        let mut record = empty_record(lines.number());
        match line {
            Ok(line) => read(&mut record, line.trim()),
            Err(error) => record.fail(lines.number(), unread(&lines, &error)),
        }
        Some(record)
    })
}

fn empty_record(line: usize) -> Record {
    Record { line, tags: vec![("Variant".to_owned(), "Othello".to_owned())], ..Record::default() }
}

/// A line of an .obf file. The margins after the position are kept as a comment.
fn position_line(record: &mut Record, line: &str) {
    let (position, margins) = line.split_once(';').unwrap_or((line, ""));
    record.set_tag("FEN", position.trim());
    record.notes.extend((!margins.trim().is_empty()).then(|| Note::Comment(margins.trim().to_owned())));
}

fn write(format: Format, record: &Record) -> Option<Result<String, ParseError>> {
    let writer: fn(&Record, &History<Othello>) -> Result<String, ParseError> = match format {
        Format::Ggf => |record, game| Ok(ggf::write(record, game)),
        Format::Obf => |_, game| Ok(Othello.position_text(game.state()) + ";\n"),
        Format::Transcript => |_, game| transcript::write(game),
        _ => return None,
    };
    Some(match is_othello(record).then(|| record.replay(Othello)) {
        Some((game, None)) => writer(record, &game),
        Some((_, Some(error))) => Err(error),
        None => Err(phrase!("format-of-othello").into()),
    })
}

/// Whether these moves begin a game of Othello.
fn opens(moves: &[Move]) -> bool {
    let mut game = History::new(Othello);
    moves.len() >= TELLING_PLIES && moves[..TELLING_PLIES].iter().all(|&mv| game.play(mv).is_ok())
}

pub(super) fn is_othello(record: &Record) -> bool {
    match (record.variant(), record.position()) {
        (Some(variant), _) => {
            ["othello", "reversi", "отелло", "реверси"].contains(&variant.to_lowercase().as_str())
        }
        (None, Some(position)) => Othello.parse_position(position).is_ok(),
        (None, None) => opens(
            &record
                .moves
                .iter()
                .take(TELLING_PLIES)
                .map_while(|written| read_move(&written.text))
                .collect::<Vec<_>>(),
        ),
    }
}

/// Plays a move if it is legal, and says whether a pass had to come first.
fn play_after_any_pass(position: &mut Option<Position>, mv: Option<Move>) -> bool {
    let Some((mut next, mv)) = position.take().zip(mv).filter(|(own, _)| !own.is_over) else { return false };
    let passes = next.moves == 0 && mv != Move::PASS;
    if passes {
        Othello.play(&mut next, Move::PASS);
    }
    if Othello.allows(&next, mv) {
        Othello.play(&mut next, mv);
        *position = Some(next);
    }
    passes
}

/// The texts of some moves, with the passes that were left out.
pub(super) fn with_passes(start: Position, moves: Vec<Move>) -> Vec<String> {
    let (mut position, mut texts) = (Some(start), Vec::new());
    for mv in moves {
        let pass = play_after_any_pass(&mut position, Some(mv)).then_some(Move::PASS);
        texts.extend(pass.into_iter().chain([mv]).map(|mv| Othello.move_text(&start, mv)));
    }
    texts
}

/// Puts a record's missing passes back, and numbers its moves.
fn mend(record: &mut Record) {
    if !is_othello(record) {
        return;
    }
    let mut position =
        record.position().map_or(Some(Othello.start()), |text| Othello.parse_position(text).ok());
    let first = position.map_or(0, |start| usize::from(start.mover.0));
    for written in std::mem::take(&mut record.moves) {
        if play_after_any_pass(&mut position, read_move(&written.text)) {
            record.moves.push(WrittenMove {
                text: "pass".to_owned(),
                line: written.line,
                ..WrittenMove::default()
            });
        }
        record.moves.push(written);
    }
    for (ply, written) in (first..).zip(&mut record.moves) {
        let dots = if ply.is_multiple_of(2) { "." } else { "..." };
        written.number = (dots == "." || ply == first).then(|| format!("{}{dots}", ply / 2 + 1));
    }
    // Archives give the result as the two counts of discs.
    let counts = |text: &str| {
        text.trim().split_once('-').and_then(|(black, white)| {
            Some(i32::from(black.parse::<u8>().ok()?) - i32::from(white.parse::<u8>().ok()?))
        })
    };
    let last = record.moves.pop_if(|last| counts(&last.text).is_some());
    if let Some(margin) = last
        .as_ref()
        .map(|last| last.text.as_str())
        .or(record.tag("Result"))
        .and_then(counts)
        .filter(|_| record.result.is_none())
    {
        record.set_result(Some(igrok::Outcome::by_margin(margin)));
    }
}
