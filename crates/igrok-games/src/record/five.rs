//! What the formats of five in a row share.

use igrok::{Game, History, ParseError, Step};

use super::{Note, Record, WrittenMove, pos, psq, sgf};
use crate::Kit;
use crate::gomoku::{Colour, Gomoku, Move, Rule, SIZE_TAG};

/// A format that records can be written in. All but PGN hold five in a row alone.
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
}

impl Format {
    /// The format of files with this extension. Any that is not known is PGN.
    pub fn of_extension(extension: &str) -> Self {
        match extension.to_lowercase().as_str() {
            "pos" => Self::Pos,
            "psq" => Self::Psq,
            "sgf" => Self::Sgf,
            _ => Self::Pgn,
        }
    }

    /// Writes a record, with as many of its tags and comments as the format has room for.
    pub fn write(self, record: &Record) -> Result<String, ParseError> {
        let write = match self {
            Self::Pgn => return Ok(record.to_string()),
            Self::Pos => pos::write,
            Self::Psq => psq::write,
            Self::Sgf => sgf::write,
        };
        let other = || ParseError::new("only five in a row can be written as .pos, .psq or .sgf");
        let (history, error) = record.replay(Gomoku::recognise(record).ok_or_else(other)?);
        error.map_or(Ok(()), Err)?;
        let (game, start) = (*history.game(), &history.states()[0]);
        let mut stones: Vec<Stone<'_>> =
            start.stones().into_iter().map(|(point, colour)| (point, colour, &[][..])).collect();
        for ((step, before), written) in history.steps().iter().zip(history.states()).zip(&record.moves) {
            if let Step::Move(mv) = *step
                && mv.point().is_some()
            {
                stones.push((mv, before.colour(), &written.notes));
            }
        }
        let in_turn = stones
            .iter()
            .zip([Colour::Black, Colour::White].iter().cycle())
            .all(|(stone, &colour)| stone.1 == colour);
        if (!in_turn || history.steps().contains(&Step::Pass)) && self != Self::Sgf {
            return Err(ParseError::new(
                "the stones were not played in turn, which only .pgn and .sgf can hold",
            ));
        }
        // After a swap, the first seat has White.
        let is_swapped = history.states().last().is_some_and(|end| game.team(end.seat(Colour::Black)).0 == 1);
        Ok(write(&Sheet { game, record, stones, played: &history, is_swapped }))
    }
}

pub(super) type Stone<'a> = (Move, Colour, &'a [Note]);

/// A game of five in a row, ready to be written.
pub(super) struct Sheet<'a> {
    pub(super) game: Gomoku,
    pub(super) record: &'a Record,
    pub(super) stones: Vec<Stone<'a>>,
    pub(super) played: &'a History<Gomoku>,
    pub(super) is_swapped: bool,
}

impl Sheet<'_> {
    /// Black's name and White's, each on one line.
    pub(super) fn names(&self) -> [String; 2] {
        let tags = if self.is_swapped { ["White", "Black"] } else { ["Black", "White"] };
        tags.map(|tag| self.record.tag(tag).unwrap_or("?").replace(char::is_control, " "))
    }
}

/// Renju in other languages, and the rules for its opening.
const RENJU: [&str; 13] = [
    "rif",
    "yamaguchi",
    "soosyrv",
    "soosorv",
    "soosõrv",
    "taraguchi",
    "tarannikov",
    "sakata",
    "jonsson",
    "рэндзю",
    "рендзю",
    "連珠",
    "连珠",
];

/// The rule that a number or a name, such as a league's, stands for.
pub(super) fn rule(text: &str) -> Option<Rule> {
    let text = text.to_lowercase();
    if let Ok(number) = text.trim().parse() {
        return Rule::numbered(number);
    }
    if text.split(|c: char| !c.is_alphabetic()).any(|word| RENJU.contains(&word)) {
        return Some(Rule::Renju);
    }
    let rules = [Rule::Renju, Rule::Standard, Rule::CaroSix, Rule::Caro, Rule::Freestyle];
    rules.into_iter().find(|rule| text.contains(rule.name()))
}

impl Record {
    /// An empty record of five in a row that starts on this line.
    pub(super) fn of_five(line: usize) -> Self {
        Self { line, tags: vec![(SIZE_TAG.to_owned(), "?".to_owned())], ..Self::default() }
    }

    pub(super) fn set_rule(&mut self, rule: Rule) {
        self.set_tag("Variant", &format!("{}:rule={}", Gomoku::NAME, rule.name()));
    }

    pub(super) fn set_size(&mut self, text: &str, line: usize) {
        let mut sides = text.split(['x', 'X', ':']).map(|side| side.trim().parse::<usize>().ok());
        let size = sides.next().flatten().filter(|&size| sides.all(|side| side == Some(size)));
        match size.map(|size| Gomoku::new(Rule::Freestyle, size)) {
            Some(Ok(game)) => self.set_tag(SIZE_TAG, &game.size().to_string()),
            Some(Err(error)) => self.fail(line, error.to_string()),
            None => self.fail(line, "the board's size is not that of a square"),
        }
    }

    /// Adds a move, unless there has been a fault or there are more than any board has room for.
    pub(super) fn add_point(&mut self, text: String, line: usize) {
        if self.moves.len() >= 1_000 {
            self.fail(line, "there are more moves than points on a board");
        } else if self.error.is_none() {
            let number = self.moves.len().is_multiple_of(2).then(|| format!("{}.", self.moves.len() / 2 + 1));
            self.moves.push(WrittenMove { number, text, notes: Vec::new(), line });
        }
    }
}
