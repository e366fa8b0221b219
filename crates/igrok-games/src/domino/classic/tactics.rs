//! The parts of the classic player that can be learnt: its increments, and each tactic's filters in order.

use std::fmt;

use igrok::ParseError;
use igrok::learn::Header;

use super::observation::{EVIDENCE, Increments};
use crate::Kit;
use crate::domino::settings::Domino;

const HEADER: Header = Header::new("igrok-tactics", 1, "a tactics file");

/// The tactics, by the leader's place from the mover on round the table.
pub(super) const TACTICS: [&str; 4] = ["self", "against-next", "partner", "against-previous"];

/// The classic player's increments and filters. The default is the reconstruction's own, set by hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactics {
    pub(super) increments: Increments,
    pub(super) filters: [Vec<Filter>; 4],
}

/// What is counted for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counter {
    /// Its tiles in the mover's hand as dealt: L.
    Dealt,
    /// Its tiles on the table or in the mover's hand: K.
    Known,
    /// Those that the partner is expected to hold: EP.
    Partner,
    /// The same for the next player: EN.
    Next,
    /// The number itself.
    Size,
}

/// A test that keeps the best of the candidate moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Filter {
    /// Prefers to cover the number that the previous player has just exposed.
    Cover,
    /// Prefers the most, or the least, of a counter for the number exposed or the number covered.
    Count { counter: Counter, is_most: bool, is_exposed: bool },
}

impl Filter {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let counters = [Counter::Dealt, Counter::Known, Counter::Partner, Counter::Next, Counter::Size];
        let ways = |counter| {
            (0..4).map(move |way| Self::Count { counter, is_most: way < 2, is_exposed: way % 2 == 0 })
        };
        counters.into_iter().flat_map(ways).chain([Self::Cover])
    }

    fn read_all(words: &str) -> Result<Vec<Self>, ParseError> {
        let read = |word: &str| {
            let wrong = || ParseError::from(phrase!("not-a-filter", word));
            Self::all().find(|filter| filter.to_string() == word).ok_or_else(wrong)
        };
        words.split_whitespace().map(read).collect()
    }
}

impl fmt::Display for Filter {
    /// Writes the filter for a move `a>x`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Count { counter, is_most, is_exposed } = *self else { return f.write_str("cover") };
        let (way, number) = (if is_most { "max" } else { "min" }, if is_exposed { 'x' } else { 'a' });
        match ["L", "K", "EP", "EN"].get(counter as usize) {
            Some(name) => write!(f, "{way}-{name}({number})"),
            None => write!(f, "{way}-{number}"),
        }
    }
}

impl Default for Tactics {
    fn default() -> Self {
        let filters = [
            "min-L(a) min-K(a) max-L(x) max-K(x) cover max-EP(x) min-EN(x) min-x",
            "max-EN(a) min-EN(x) max-EP(x) cover max-L(x) max-K(x) max-x",
            "min-EP(a) max-EP(x) min-EN(x) cover max-L(x) max-K(x) max-x",
            "cover min-L(a) min-K(a) max-L(x) max-K(x) max-EP(x) min-EN(x) min-x",
        ];
        let filters = filters.map(|words| Filter::read_all(words).expect("these are filters"));
        Self { increments: [0.3, -0.07, 0.07, 0.15, 0.3], filters }
    }
}

impl Tactics {
    /// The built-in tactics that self-play has learnt.
    pub fn learnt() -> Self {
        Self::parse(include_str!("domino.tactics")).expect("the built-in tactics are tested")
    }

    /// Reads what [`to_text`](Self::to_text) writes. Whatever the text leaves out is as in the default.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut tactics = Self::default();
        HEADER.read_text(Domino::NAME, text, |line| {
            let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            if let Some(kind) = EVIDENCE.iter().position(|&own| own == name) {
                let increment = rest.trim().parse().ok().filter(|increment| (-1.0..=1.0).contains(increment));
                let wrong = || ParseError::from(phrase!("bad-increment", name));
                tactics.increments[kind] = increment.ok_or_else(wrong)?;
            } else if let Some(tactic) = TACTICS.iter().position(|&own| own == name) {
                tactics.filters[tactic] = Filter::read_all(rest)?;
            } else {
                let known = [&EVIDENCE[..], &TACTICS].concat().join(", ");
                return Err(phrase!("unknown-tactic", name, known).into());
            }
            Ok(())
        })?;
        Ok(tactics)
    }

    /// The tactics as a file. `note` says how they were made.
    pub fn to_text(&self, note: &str) -> String {
        let increments =
            EVIDENCE.iter().zip(self.increments).map(|(name, own)| format!("{name} {own:+.2}\n"));
        let line = |(name, filters): (&str, &Vec<Filter>)| {
            filters.iter().fold(name.to_owned(), |line, filter| format!("{line} {filter}")) + "\n"
        };
        let body: String = increments.chain(TACTICS.into_iter().zip(&self.filters).map(line)).collect();
        HEADER.write_text(Domino::NAME, note, &body)
    }
}
