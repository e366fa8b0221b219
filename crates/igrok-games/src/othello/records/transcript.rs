//! A game as its squares run together: `f5d6c3`. Passes are usually left out.

use igrok::{Game, History, ParseError};

use super::super::notation::read_move;
use super::super::rules::{Move, Othello};
use crate::record::{Note, Record, WrittenMove};

/// The words of a text: each pair of characters, and `pass`. Move numbers are left out.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').flat_map(|word| {
        let mut rest = word
            .split_once('.')
            .filter(|(number, _)| number.parse::<u8>().is_ok())
            .map_or(word, |(_, rest)| rest.trim_start_matches('.'));
        std::iter::from_fn(move || {
            let is_pass = rest.get(..4).is_some_and(|own| own.eq_ignore_ascii_case("pass"));
            let end = if is_pass { 4 } else { rest.char_indices().nth(2).map_or(rest.len(), |(at, _)| at) };
            let own;
            (own, rest) = rest.split_at(end);
            (!own.is_empty()).then_some(own)
        })
    })
}

/// The moves of a text that has nothing else.
pub(in crate::othello) fn squares(text: &str) -> Option<Vec<Move>> {
    words(text).map(read_move).collect()
}

/// The moves that a line starts with, if there are any.
pub(super) fn first_squares(line: &str) -> Option<Vec<Move>> {
    Some(words(line).map_while(read_move).collect::<Vec<_>>()).filter(|moves| !moves.is_empty())
}

/// What follows the last word that starts with a square, such as a score or the players, is kept as a comment.
pub(super) fn read(record: &mut Record, line: &str) {
    let parts: Vec<&str> = line.split_whitespace().collect();
    let (moves, rest) = parts.split_at(
        parts.iter().rposition(|part| first_squares(part).is_some()).map_or(parts.len(), |last| last + 1),
    );
    let written =
        |text: &str| WrittenMove { text: text.to_owned(), line: record.line, ..WrittenMove::default() };
    record.moves = moves.iter().flat_map(|part| words(part)).map(written).collect();
    super::mend(record);
    record.last_notes().extend((!rest.is_empty()).then(|| Note::Comment(rest.join(" "))));
}

pub(super) fn write(game: &History<Othello>) -> Result<String, ParseError> {
    match game.states()[0] == Othello.start() {
        true => Ok(game.texts(0).concat().replace("pass", "") + "\n"),
        false => Err(phrase!("transcript-needs-start").into()),
    }
}
