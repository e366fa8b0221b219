//! Game records: PGN, PlayOK exports and typed scoresheets, PDN, and the formats of five in a row and Othello.
//!
//! One [`Reader`] tells them apart. A [`Record`] holds its moves as they were written, and [`Record::replay`]
//! checks them against a game's rules. [`Record::tree`] does the same for its variations.
//!
//! ```
//! use igrok_games::record::Reader;
//! use igrok_games::togyz::Togyz;
//!
//! let record = Reader::new("1. 76 98\n2. 66 87\n".as_bytes())?.next().unwrap();
//! let (game, error) = record.replay(Togyz::default());
//! assert_eq!((game.steps().len(), error), (4, None));
//! # Ok::<(), std::io::Error>(())
//! ```

mod draft;
mod format;
pub(crate) mod marks;
mod numbers;
mod pgn;
pub(crate) mod replay;
pub(crate) mod token;
mod tree;
pub(crate) mod variant;
mod variation;
mod writer;

use std::io::{self, Read};

pub use format::Format;
use igrok::{History, Outcome, ParseError, Phrase, ToPhrase, phrase};
pub use tree::{Node, Tree};

use crate::{Kit, Lines, Spec};

/// The most text that one game may have, in bytes.
pub(crate) const LARGEST_GAME: usize = 1 << 22;

/// The fault of a game that has more.
pub(crate) fn too_long() -> Phrase {
    phrase!("game-too-long")
}

/// The records of a file, in order. They are read one at a time, so a file of any size takes the memory of its
/// longest game. A fault spoils only its own game, whose [`error`](Record::error) it sets.
pub struct Reader<'a> {
    records: Box<dyn Iterator<Item = Record> + 'a>,
    format: Option<Format>,
}

impl<'a> Reader<'a> {
    /// Starts reading text in any encoding that [`Lines`] takes. Its first line shows its format.
    pub fn new(source: impl Read + 'a) -> io::Result<Self> {
        Self::assuming(source, None)
    }

    /// The same, with the game that the records are of unless they say otherwise. It settles what SGF may leave
    /// in doubt: whether a game is five in a row, and the size of its board.
    pub fn assuming(source: impl Read + 'a, game: Option<&Spec>) -> io::Result<Self> {
        let mut lines = Box::new(Lines::new(source)?.past_long_lines());
        let own = format::games_own();
        // The later a game is listed, the more strictly it knows its own: a transcript of Othello is also a line of points.
        for formats in own.iter().rev() {
            match (formats.read)(lines, game) {
                Ok(reader) => return Ok(reader),
                Err(unread) => lines = unread,
            }
        }
        let mended = move |mut record| {
            own.iter().for_each(|formats| (formats.mend)(&mut record));
            record
        };
        Ok(Self::of(Some(Format::Pgn), pgn::Pgn::new(*lines).map(mended)))
    }

    pub(crate) fn of(format: Option<Format>, records: impl Iterator<Item = Record> + 'a) -> Self {
        Self { records: Box::new(records), format }
    }

    /// The format that is being read, if it is one that can be written. Any text that shows no other is PGN.
    pub fn format(&self) -> Option<Format> {
        self.format
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        self.records.next()
    }
}

/// Why a line could not be read, and whether those after it will be.
pub(crate) fn unread(lines: &Lines<'_>, error: &io::Error) -> Phrase {
    if lines.has_ended() { phrase!("rest-unread", error) } else { error.to_phrase() }
}

/// One game as it is written down. [`Display`](std::fmt::Display) writes it as PGN.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The tags, as names and values, in the order written.
    pub tags: Vec<(String, String)>,
    /// Comments before the first move.
    pub notes: Vec<Note>,
    /// The moves of the main line.
    pub moves: Vec<WrittenMove>,
    /// The result that the record states, which may be by resignation or on time.
    pub result: Option<Outcome>,
    /// The line of the file on which the game starts, or 0 if it was not read from a file.
    pub line: usize,
    /// Why the text could not be read to the game's end. The moves before the fault are kept.
    pub error: Option<ParseError>,
}

/// A move of a record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenMove {
    /// The number before it, such as `12.` or `12...`.
    pub number: Option<String>,
    /// The move.
    pub text: String,
    /// What follows it.
    pub notes: Vec<Note>,
    /// Its line in the file.
    pub line: usize,
}

/// Something that a record says beside its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A comment.
    Comment(String),
    /// A mark such as `!?`, `+-` or `$14`.
    Mark(String),
    /// A variation's text, with any that are nested in it. [`Record::tree`] checks its moves.
    Variation(String),
}

impl Note {
    /// Whether PGN has it in brackets, after which a move needs its number again.
    fn is_an_aside(&self) -> bool {
        !matches!(self, Self::Mark(mark) if marks::nags(mark).is_some())
    }
}

impl Record {
    /// The record of a game so far, with the tags that are needed to read it back.
    pub fn of<G: Kit>(history: &History<G>) -> Self {
        let (game, start) = (history.game(), &history.states()[0]);
        let written = |(number, name): (Option<String>, String)| WrittenMove {
            number,
            text: if name == "pass" && game.pretend_pass(start).is_some() { "--".to_owned() } else { name },
            ..WrittenMove::default()
        };
        let moves = history.numbers(0).into_iter().zip(history.names(0)).map(written).collect();
        Self { moves, ..Self::heading(history) }
    }

    /// The same, without the moves.
    fn heading<G: Kit>(history: &History<G>) -> Self {
        let (game, start, mut record) = (history.game(), &history.states()[0], Self::default());
        for (name, unknown) in [
            ("Event", "?"),
            ("Site", "?"),
            ("Date", "????.??.??"),
            ("Round", "?"),
            (game.seat_tags()[0], "?"),
            (game.seat_tags()[1], "?"),
        ] {
            record.set_tag(name, unknown);
        }
        record.set_result(history.ending().map(|ending| ending.outcome));
        if let Some(variant) = game.variant() {
            record.set_tag("Variant", &variant);
        }
        game.tags().iter().for_each(|(name, value)| record.set_tag(name, value));
        if let Some(ranking) = history.ranking().filter(|ranking| ranking.places().len() > 2) {
            record.set_tag("Ranking", &ranking.to_string());
        }
        // Whoever reads the record back knows only what its tags say, so the start is compared with theirs.
        let position = game.position_text(start);
        if G::recognise(&record).is_none_or(|plain| plain.position_text(&plain.start()) != position) {
            record.set_tag("SetUp", "1");
            record.set_tag("FEN", &position);
        }
        record
    }

    /// A tag's value. Names match in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// Adds a tag, or changes its value.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some((_, own)) => value.clone_into(own),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }

    /// Sets the result, in its tag and after the moves.
    pub fn set_result(&mut self, result: Option<Outcome>) {
        self.result = result;
        self.set_tag("Result", &writer::result_text(result));
    }

    /// The game or variant that the record names.
    pub fn variant(&self) -> Option<&str> {
        self.stated("Variant")
    }

    /// The position that the record starts from, if it gives one.
    pub fn position(&self) -> Option<&str> {
        self.stated("FEN")
    }

    /// The first move, as it was written.
    pub fn first_move(&self) -> Option<&str> {
        self.moves.first().map(|written| written.text.as_str())
    }

    /// Notes the first fault.
    pub(crate) fn fail(&mut self, line: usize, cause: impl ToPhrase) {
        self.error.get_or_insert_with(|| cause.to_phrase().at(phrase!("line", line)).into());
    }

    fn stated(&self, name: &str) -> Option<&str> {
        self.tag(name).map(str::trim).filter(|value| !matches!(*value, "" | "?" | "-"))
    }

    /// The notes of the last move, or with none, those before the first.
    pub(crate) fn last_notes(&mut self) -> &mut Vec<Note> {
        self.moves.last_mut().map_or(&mut self.notes, |written| &mut written.notes)
    }
}
