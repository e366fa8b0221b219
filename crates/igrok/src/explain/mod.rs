//! Why a move was chosen.
//!
//! A [`Reason`] is data: a kind, its figures and a line of moves. It claims only what replaying the line, or
//! a named term, shows. [`Messages`] words it last, in the reader's language.
//!
//! A player's own reasons are plain. The [`Coach`] finds the point of a move, and names it with the game's
//! [`Motifs`].

mod claims;
mod coach;
mod faults;
mod messages;
mod motif;
mod playout;
mod points;
mod review;
mod verdict;
mod weigh;
mod wording;

pub(crate) use claims::{gist, reasons};
pub use coach::{Coach, Judgement};
pub use messages::{Arg, Language, Messages};
pub use motif::{Marks, Motif, Motifs, Variation};
pub use verdict::Verdict;

use crate::{Known, Step};

/// One reason for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason<M> {
    /// The claim.
    pub kind: Kind,
    /// The line that shows it, from the position in question.
    pub line: Vec<Step<M>>,
    /// The idea that it names, with its marks for the board.
    pub motif: Option<Motif>,
    /// The move that it is about, if the line does not start with that.
    subject: Option<M>,
    /// The move that was played, if the line starts with a better one.
    instead_of: Option<M>,
    /// The message of a sentence that comes first, so that a small merit is not taken for a large one.
    preface: Option<&'static str>,
}

impl<M: Copy> Reason<M> {
    /// A claim, shown by these moves.
    pub fn new(kind: Kind, moves: &[M]) -> Self {
        Self::of_steps(kind, moves.iter().copied().map(Step::Move).collect())
    }

    fn of_steps(kind: Kind, line: Vec<Step<M>>) -> Self {
        Self { kind, line, motif: None, subject: None, instead_of: None, preface: None }
    }

    fn naming(self, motif: Motif) -> Self {
        Self { motif: Some(motif), ..self }
    }

    /// How much is at stake, for putting the weightiest reason first. One that names nothing comes last.
    fn worth(&self) -> i32 {
        self.motif.as_ref().map_or(i32::MIN, |motif| motif.worth)
    }
}

/// What a reason claims, from the side of the team that moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// It wins within so many plies, whatever the opponent does.
    ForcedWin(u32),
    /// It loses within so many plies against best play.
    ForcedLoss(u32),
    /// The line ends in a draw, by the named rule.
    Draw(&'static str),
    /// Endgame tables, or other proved knowledge, give this result.
    Known(Known),
    /// With perfect play on both sides, it ends so many points ahead.
    Margin(i32),
    /// The position is solved, and with perfect play on both sides it is a draw.
    SolvedDraw,
    /// The line changes the [material](crate::Guide::material) by so many units. Zero means that it stays level.
    Material(i32),
    /// The line changes the evaluation's terms of this theme by so many hundredths of a unit.
    Term(&'static str, i32),
    /// Of so many random games that start with the move, it won this percentage of the points.
    Rollouts(u32, u8),
    /// The move has so many beads, of so many in its matchbox.
    Beads(u32, u32),
    /// The opponent has no reply that wins at once, as it has to so many other moves.
    Safe(u32),
    /// No other move is legal.
    OnlyLegal,
    /// The move comes from the opening book.
    Book,
    /// The move was picked at random.
    Random,
    /// The move makes or does what the game calls by this name.
    Motif(&'static str),
    /// It wins, and each of its moves in the line leaves the opponent threatened (`true`), or at least makes a
    /// motif or answers a threat.
    ThreatSequence(bool),
    /// If the opponent passed after the move, the line would gain this.
    Threat(Stake),
    /// Had the mover passed, the opponent's line would have gained this. After the move it does not.
    Parry(Stake),
    /// The next best move, which starts the line, leaves only this percentage of the points.
    OnlyMove(u8),
    /// The line's first move, which is not the best, lets the opponent gain this.
    Refuted(Stake),
    /// The line, which starts with the best move, would have gained this.
    Missed(Stake),
    /// The line's first move leaves the first percentage of the points, where the best move leaves the second.
    Worse(u8, u8),
    /// The same two percentages, with the line of the best move.
    Stronger(u8, u8),
    /// The line's first move is about as good as the best.
    AsGood,
    /// Several moves are about equal, and the line's move is another of them.
    Equal,
    /// The line's first move, which is not the best, spoils something on the board.
    Drawback,
    /// The line's first move, which is not the best, lets the opponent do what the motif says.
    Allows,
    /// The best move does what the motif says.
    Better,
    /// A reason of a game's own player: its name, and the values that its message uses.
    Own(&'static str, Vec<(&'static str, Figure)>),
}

/// What a line gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stake {
    /// So many units of [material](crate::Guide::material).
    Material(i32),
    /// The game: the line ends in a win.
    Win,
}

/// A value in a reason of a game's own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// A number.
    Number(i64),
    /// Text that is the same in every language, such as a tile or a hex.
    Text(String),
    /// The id of another message, whose words go in.
    Word(&'static str),
    /// The same, for a message with values of its own.
    Phrase(&'static str, Vec<(&'static str, Figure)>),
    /// Several values, joined as in "a, b and c".
    List(Vec<Figure>),
}

impl Figure {
    /// Text that is the same in every language.
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    /// A number.
    pub fn number(number: impl TryInto<i64>) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }
}

impl Kind {
    /// The kind's name for programs. Its message is `reason-NAME`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::ForcedWin(_) => "forced-win",
            Self::ForcedLoss(_) => "forced-loss",
            Self::Draw(_) => "draw",
            Self::Known(Known::Win) => "known-win",
            Self::Known(Known::Draw) => "known-draw",
            Self::Known(Known::Loss) => "known-loss",
            Self::Margin(1..) => "margin-win",
            Self::Margin(0) | Self::SolvedDraw => "solved-draw",
            Self::Margin(_) => "margin-loss",
            Self::Material(1..) => "gain",
            Self::Material(0) => "level",
            Self::Material(_) => "sacrifice",
            Self::Term(_, 0..) => "term-up",
            Self::Term(..) => "term-down",
            Self::Rollouts(..) => "rollouts",
            Self::Beads(..) => "beads",
            Self::Safe(_) => "safe",
            Self::OnlyLegal => "only-legal",
            Self::Book => "book",
            Self::Random => "random",
            Self::Motif(_) => "motif",
            Self::ThreatSequence(true) => "direct-threats",
            Self::ThreatSequence(false) => "threat-sequence",
            Self::Threat(Stake::Win) => "threat-win",
            Self::Threat(_) => "threat",
            Self::Parry(Stake::Win) => "parry-win",
            Self::Parry(_) => "parry",
            Self::OnlyMove(_) => "only-move",
            Self::Refuted(Stake::Win) => "allows-win",
            Self::Refuted(_) => "loses-material",
            Self::Missed(Stake::Win) => "missed-win",
            Self::Missed(_) => "missed-gain",
            Self::Worse(..) => "worse",
            Self::Stronger(..) => "stronger",
            Self::AsGood => "as-good",
            Self::Equal => "equal",
            Self::Drawback => "drawback",
            Self::Allows => "allows",
            Self::Better => "better",
            Self::Own(name, _) => name,
        }
    }
}
