//! The places that many errors have in front of their cause.

use std::fmt::Display;

use igrok::{Phrase, ToPhrase, phrase};

/// A game by its name and settings.
pub fn game(name: &str) -> Phrase {
    phrase!("named-game", name)
}

/// A player by its name and settings.
pub fn player(spec: impl Display) -> Phrase {
    phrase!("player", name = spec.to_string())
}

/// A game in the store, or one of a series.
pub fn numbered_game(number: impl ToPhrase) -> Phrase {
    phrase!("numbered-game", number)
}

pub fn numbered_move(number: usize, text: &str) -> Phrase {
    phrase!("move", number, text)
}

pub fn game_in(file: impl ToPhrase, number: usize) -> Phrase {
    phrase!("game-in-file", file, number)
}

pub fn line(file: impl ToPhrase, number: impl ToPhrase) -> Phrase {
    phrase!("line-in-file", file, number)
}

/// A [`line()`] that allocates nothing until it is needed, since a file may have millions.
pub struct FileLine {
    pub file: Phrase,
    pub number: usize,
}

impl ToPhrase for FileLine {
    fn to_phrase(&self) -> Phrase {
        line(&self.file, self.number)
    }
}
