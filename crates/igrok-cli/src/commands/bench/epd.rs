//! What the operations of an EPD line ask of a search.

use igrok::{Phrase, ToPhrase, phrase};

use crate::catalogue::{Board, LineView, moves_in};
use crate::failure::{At, Result};

/// The operations that say which move is right. Without their semicolons they are still told from moves.
const OPCODES: [&str; 5] = ["bm", "am", "dm", "id", "c0"];

/// A position's puzzle. The default asks nothing.
#[derive(Default)]
pub(super) struct Puzzle {
    pub(super) id: Option<String>,
    /// `bm`: one of these must be played.
    best: Vec<String>,
    /// `am`: none of these may be.
    avoided: Vec<String>,
    /// `dm N` or `bm #N`: a mate in so many moves, negative if it is the mover who is mated.
    mate: Option<i32>,
    /// `c0 "Nf3=10, e4=5"`, as strategic suites have it: the points for each move.
    points: Vec<(String, u32)>,
}

impl Puzzle {
    pub(super) fn read(board: &dyn Board, line: &str) -> Result<Self> {
        let mut puzzle = Self::default();
        for (opcode, operands) in operations(line)? {
            let words: Vec<&str> = operands
                .iter()
                .flat_map(|text| text.split([',', ' ']))
                .filter(|word| !word.is_empty())
                .collect();
            match opcode {
                "id" => puzzle.id = Some(operands.join(" ")),
                "c0" => puzzle.points = points(board, &words).unwrap_or_default(),
                _ if words.is_empty() => return Err(phrase!("no-operand")).at(opcode),
                _ => {
                    for word in words {
                        puzzle.add(board, opcode, word).at(format_args!("{opcode} {word}"))?;
                    }
                }
            }
        }
        Ok(puzzle)
    }

    fn add(&mut self, board: &dyn Board, opcode: &str, word: &str) -> Result<(), Phrase> {
        let length = |text: &str| {
            text.parse().ok().filter(|&moves| moves != 0).ok_or_else(|| phrase!("bad-mate-length"))
        };
        let legal = || board.normalise(word).map_err(|error| error.to_phrase());
        match (opcode, word.strip_prefix('#')) {
            ("am", _) => self.avoided.push(legal()?),
            ("bm", None) => self.best.push(legal()?),
            (_, moves) => self.mate = Some(length(moves.unwrap_or(word))?),
        }
        Ok(())
    }

    /// Whether a line solves it, if it asks anything. Where the key of a mate is named, playing that is enough.
    pub(super) fn is_solved_by(&self, line: &LineView) -> Option<bool> {
        let is_as_short = |moves: i32| {
            line.mate.map(moves_in).is_some_and(|found| {
                found.signum() == moves.signum() && found.abs() <= moves.saturating_abs()
            })
        };
        let is_found =
            (!self.best.is_empty()).then(|| self.best.contains(&line.first)).or(self.mate.map(is_as_short));
        let is_avoided = (!self.avoided.is_empty()).then(|| !self.avoided.contains(&line.first));
        is_found.into_iter().chain(is_avoided).reduce(|found, avoided| found && avoided)
    }

    /// A move's points and the most that any gets, if there are points.
    pub(super) fn points_for(&self, played: &str) -> Option<(u32, u32)> {
        let most = self.points.iter().map(|&(_, points)| points).max()?;
        Some((self.points.iter().find(|(mv, _)| mv == played).map_or(0, |&(_, points)| points), most))
    }
}

/// The points in a comment, if that is all that it holds.
fn points(board: &dyn Board, words: &[&str]) -> Option<Vec<(String, u32)>> {
    let read = |word: &&str| {
        let (mv, points) = word.rsplit_once('=')?;
        Some((board.normalise(mv).ok()?, points.parse().ok()?))
    };
    words.iter().map(read).collect()
}

/// Each of the line's [`OPCODES`] with its operands. What stands in quotes is never an opcode or an end.
fn operations(line: &str) -> Result<Vec<(&'static str, Vec<&str>)>> {
    let pieces: Vec<&str> = line.split(['"', '“', '”']).collect();
    if pieces.len().is_multiple_of(2) {
        return Err(phrase!("open-quote")).at(phrase!("the-operations"));
    }
    let (mut found, mut current) = (Vec::new(), None::<(_, Vec<_>)>);
    for (piece, is_quoted) in pieces.into_iter().zip([false, true].into_iter().cycle()) {
        if is_quoted {
            current.iter_mut().for_each(|(_, operands)| operands.push(piece));
            continue;
        }
        for part in piece.split_inclusive(';') {
            for word in part.trim_end_matches(';').split_whitespace() {
                match OPCODES.into_iter().find(|opcode| opcode.eq_ignore_ascii_case(word)) {
                    Some(opcode) => found.extend(current.replace((opcode, Vec::new()))),
                    None => current.iter_mut().for_each(|(_, operands)| operands.push(word)),
                }
            }
            found.extend(current.take_if(|_| part.ends_with(';')));
        }
    }
    found.extend(current);
    Ok(found)
}
