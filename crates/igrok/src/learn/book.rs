//! An opening book for any game, and its text file: on each line a position, then `->`, then moves with their
//! weights, as in `76=100 98=40`.

use std::collections::HashMap;
use std::sync::Arc;

use super::header::Header;
use crate::{Game, Notation, ParseError, Turn, phrase};

const HEADER: Header = Header { magic: "igrok-book", version: 1, what: "an opening book" };

/// A move to play in a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookEntry<G: Game> {
    /// The position.
    pub state: G::State,
    /// The move.
    pub mv: G::Move,
    /// How often it is to be played, relative to the position's other moves.
    pub weight: u32,
}

/// Moves with their weights.
type Choices<G> = Vec<(<G as Game>::Move, u32)>;

/// The moves to play in some positions. Its clones share them.
#[derive(Clone, Debug)]
pub struct Book<G: Game>(Arc<HashMap<u64, Choices<G>>>);

impl<G: Game> Book<G> {
    /// The book's moves for a position, with their weights.
    pub fn moves(&self, game: &G, state: &G::State) -> Vec<(G::Move, u32)> {
        self.0.get(&game.key(state)).cloned().unwrap_or_default()
    }
}

impl<G: Notation> Book<G> {
    /// The file for some entries of the named game. `note` says how they were made.
    pub fn write(game: &G, name: &str, note: &str, entries: &[BookEntry<G>]) -> String {
        let (mut places, mut lines) = (HashMap::new(), Vec::new());
        for BookEntry { state, mv, weight } in entries {
            let place = *places.entry(game.key(state)).or_insert_with(|| {
                lines.push(format!("{} ->", game.position_text(state)));
                lines.len() - 1
            });
            lines[place] += &format!(" {}={weight}", game.move_text(state, *mv));
        }
        HEADER.write_text(name, note, &(lines.join("\n") + "\n"))
    }

    /// Reads a file of the named game.
    pub fn parse(game: &G, name: &str, text: &str) -> Result<Self, ParseError> {
        let mut book = HashMap::<u64, Choices<G>>::new();
        HEADER.read_text(name, text, |line| {
            let (state, choices) = parse_line(game, line)?;
            book.entry(game.key(&state)).or_default().extend(choices);
            Ok(())
        })?;
        Ok(Self(Arc::new(book)))
    }
}

/// Reads a position and its weighted moves.
pub(super) fn parse_line<G: Notation>(game: &G, line: &str) -> Result<(G::State, Choices<G>), ParseError> {
    let (position, moves) = line.rsplit_once("->").ok_or_else(|| phrase!("no-arrow"))?;
    let state = game.parse_position(position.trim())?;
    let choice = |word: &str| -> Result<_, ParseError> {
        let weighted = word.rsplit_once('=').and_then(|(text, weight)| Some((text, weight.parse().ok()?)));
        match weighted {
            _ if game.turn(&state) == Turn::Over => Err(phrase!("game-over").into()),
            Some((text, weight)) => Ok((game.parse_move(&state, text)?, weight)),
            None => Err(phrase!("not-weighted-move").into()),
        }
    };
    let choices =
        moves.split_whitespace().map(|word| choice(word).map_err(|error| error.at(format_args!("`{word}`"))));
    let choices = choices.collect::<Result<_, _>>()?;
    Ok((state, choices))
}
