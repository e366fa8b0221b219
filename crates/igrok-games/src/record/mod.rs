//! Game records: PGN, PlayOK exports and typed scoresheets, and the formats of five in a row.
//!
//! One [`Reader`] tells them apart. A [`Record`] holds its moves as they were written, and [`Record::replay`]
//! checks them against a game's rules.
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

mod five;
mod pgn;
mod pos;
mod psq;
mod rif;
mod sgf;
mod token;
mod writer;

use std::io::{self, Read};

pub use five::Format;
use igrok::{History, Notation, Outcome, ParseError};

use crate::{Kit, Lines};

/// The most text that one game may have, in bytes.
const LARGEST_GAME: usize = 1 << 22;
const TOO_LONG: &str = "the game is too long: the limit is 4 MB";

/// The records of a file, in order. They are read one at a time, so a file of any size takes the memory of its
/// longest game. A fault spoils only its own game, whose [`error`](Record::error) it sets.
pub struct Reader<'a>(Box<dyn Iterator<Item = Record> + 'a>);

impl<'a> Reader<'a> {
    /// Starts reading text in any encoding that [`Lines`] takes. Its first line shows its format.
    pub fn new(source: impl Read + 'a) -> io::Result<Self> {
        let mut lines = Lines::new(source)?;
        Ok(Self(match lines.first_text() {
            first if psq::is_header(first) => Box::new(psq::Psq(lines)),
            first if pos::is_game(first) => Box::new(pos::Pos(lines)),
            first if sgf::is_start(first) => Box::new(sgf::Sgf::new(lines)),
            first if first.starts_with('<') => Box::new(rif::Rif::new(lines)),
            _ => Box::new(pgn::Pgn::new(lines)),
        }))
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        self.0.next()
    }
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
    /// A variation's text, with any that are nested in it. Its moves are not checked.
    Variation(String),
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
        let mut record = Self {
            moves: history.numbers(0).into_iter().zip(history.names(0)).map(written).collect(),
            ..Self::default()
        };
        for (name, unknown) in [
            ("Event", "?"),
            ("Site", "?"),
            ("Date", "????.??.??"),
            ("Round", "?"),
            (G::SEATS[0], "?"),
            (G::SEATS[1], "?"),
        ] {
            record.set_tag(name, unknown);
        }
        record.set_result(history.ending().map(|ending| ending.outcome));
        if let Some(variant) = game.variant() {
            record.set_tag("Variant", &variant);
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
    fn fail(&mut self, line: usize, cause: impl Into<String>) {
        self.error.get_or_insert_with(|| ParseError::new(cause).at(format_args!("line {line}")));
    }

    fn stated(&self, name: &str) -> Option<&str> {
        self.tag(name).map(str::trim).filter(|value| !matches!(*value, "" | "?" | "-"))
    }

    /// Plays the record's moves. Returns the game as far as it could be followed, and what stopped it.
    pub fn replay<G: Notation>(&self, game: G) -> (History<G>, Option<ParseError>) {
        let mut history = match self.position().map(|text| game.parse_position(text)) {
            None => History::new(game),
            Some(Ok(start)) => History::from_state(game, start),
            Some(Err(error)) => {
                return (History::new(game), Some(error.at(format_args!("line {}, FEN tag", self.line))));
            }
        };
        for (WrittenMove { text, line, .. }, ply) in self.moves.iter().zip(1..) {
            if let Err(error) = history.play_text(text) {
                let text: String = text.chars().take(40).flat_map(char::escape_debug).collect();
                return (history, Some(error.at(format_args!("line {line}, ply {ply}, move `{text}`"))));
            }
        }
        (history, self.error.clone())
    }
}
