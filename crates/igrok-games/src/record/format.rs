//! The formats that records come in.

use igrok::ParseError;

use super::Record;
use crate::{Formats, Kit, Visitor, each_game};

/// A format that records can be written in. PGN, and so PDN, holds any game, and each of the others one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Tags, then numbered moves.
    Pgn,
    /// A line of points.
    Pos,
    /// Piskvork's.
    Psq,
    /// The Smart Game Format.
    Sgf,
    /// The Generic Game Format of Othello's servers.
    Ggf,
    /// A position of Othello on each line.
    Obf,
    /// A game of Othello on each line, as its squares run together.
    Transcript,
}

impl Format {
    /// The format of files with this extension. Any that is not known is PGN.
    pub fn of_extension(extension: &str) -> Self {
        match extension.to_lowercase().as_str() {
            "pos" => Self::Pos,
            "psq" => Self::Psq,
            "sgf" => Self::Sgf,
            "ggf" => Self::Ggf,
            "obf" => Self::Obf,
            "transcript" => Self::Transcript,
            _ => Self::Pgn,
        }
    }

    /// Writes a record, with as many of its tags and comments as the format has room for.
    pub fn write(self, record: &Record) -> Result<String, ParseError> {
        if self == Self::Pgn {
            return Ok(record.to_string());
        }
        let written = games_own().iter().find_map(|formats| (formats.write)(self, record));
        written.unwrap_or_else(|| Err(igrok::phrase!("no-such-format").into()))
    }
}

/// The formats that belong to one game each.
pub(super) fn games_own() -> Vec<Formats> {
    struct Found(Vec<Formats>);

    impl Visitor for Found {
        fn visit<G: Kit>(&mut self) {
            self.0.extend(G::FORMATS);
        }
    }

    let mut found = Found(Vec::new());
    each_game(&mut found);
    found.0
}
