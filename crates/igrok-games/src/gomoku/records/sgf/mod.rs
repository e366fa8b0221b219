//! The Smart Game Format, version 4, for five in a row.

mod game;
mod syntax;
mod writer;

use crate::Lines;
use crate::gomoku::Gomoku;
use crate::record::Record;
pub(super) use writer::write;

/// The properties that are tags.
const TAGS: [(&str, &str); 6] =
    [("PB", "Black"), ("PW", "White"), ("EV", "Event"), ("PC", "Site"), ("DT", "Date"), ("RO", "Round")];

/// The properties that judge a move, with their values and marks, in the order of PGN's `$1` to `$6`.
const MARKS: [(&str, &str, &str); 6] = [
    ("TE", "1", "!"),
    ("BM", "1", "?"),
    ("TE", "2", "!!"),
    ("BM", "2", "??"),
    ("IT", "", "!?"),
    ("DO", "", "?!"),
];

pub(super) fn is_start(line: &str) -> bool {
    line.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';') || rest.is_empty())
}

pub(super) struct Sgf<'a> {
    parser: syntax::Parser<'a>,
    /// The game that the records are said to be of.
    assumed: Option<Gomoku>,
}

impl<'a> Sgf<'a> {
    pub(super) fn new(lines: Lines<'a>, assumed: Option<Gomoku>) -> Self {
        Self { parser: syntax::Parser::new(lines), assumed }
    }
}

impl Iterator for Sgf<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        Some(game::record(&self.parser.next()?, self.assumed))
    }
}
