//! Who plays, whose turn it is, and how a game came out.

use std::fmt;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub u8);

/// The seats that win and lose together. Seat 0 plays for team 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Team(pub u8);

impl Team {
    /// The opposing team in a game of two teams.
    pub fn other(self) -> Self {
        Self(u8::from(self.0 == 0))
    }
}

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A player chooses a move.
    Seat(Seat),
    /// A die is rolled or a card drawn.
    Chance,
    /// The game is over.
    Over,
}

impl Turn {
    /// The seat to move, if a player is to move.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Chance | Self::Over => None,
        }
    }
}

/// How a game came out. It prints as `1-0`, `0-1` or `1/2-1/2`, with team 0 first. A win for team 2 is
/// `0-0-1`, and so on. A [`Ranking`](crate::Ranking) has the places behind the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This team won.
    Win(Team),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// The outcome of a game of two teams that team 0 leads by `margin`.
    pub fn by_margin(margin: i32) -> Self {
        if margin == 0 { Self::Draw } else { Self::Win(Team(u8::from(margin < 0))) }
    }

    /// A team's points: 1, ½ or 0.
    pub fn points(self, team: Team) -> f64 {
        match self {
            Self::Win(winner) => f64::from(winner == team),
            Self::Draw => 0.5,
        }
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(text: &str) -> Option<Self> {
        let winner = u8::try_from(text.matches('-').count()).ok().map(|team| Self::Win(Team(team)));
        [Self::Win(Team(0)), Self::Draw].into_iter().chain(winner).find(|outcome| outcome.to_string() == text)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(Team(0)) => f.pad("1-0"),
            Self::Win(Team(team)) => f.pad(&("0-".repeat(usize::from(*team)) + "1")),
            Self::Draw => f.pad("1/2-1/2"),
        }
    }
}

/// An outcome, with the rule that brought it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Who won.
    pub outcome: Outcome,
    /// The rule's name, such as `repetition`. Its message is `ending-NAME`.
    pub rule: &'static str,
}

impl Ending {
    /// An ending by the named rule.
    pub fn new(outcome: Outcome, rule: &'static str) -> Self {
        Self { outcome, rule }
    }
}
