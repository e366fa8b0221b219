//! Players: whatever chooses moves, and what they are asked and answer.

mod expectimax;
mod fair;
mod level;
mod mcts;
mod minimax;
mod oneply;
mod opponent;
mod random;
mod request;
mod sight;

pub use expectimax::{Expectimax, Planner};
pub(crate) use fair::{check_two_teams, open_seat, without_peeking};
pub(crate) use level::Noise;
pub use level::{Ladder, Level};
pub use mcts::Mcts;
pub use minimax::Minimax;
pub use oneply::OnePly;
pub use opponent::Opponent;
pub(crate) use opponent::Resumable;
pub use random::{Random, Slip};
pub use request::{Clock, Limits, Progress, Request, Signals, TimeLeft};
#[doc(hidden)]
pub use sight::{People, Sight};

use crate::explain::Reason;
use crate::profile::Style;
use crate::{Game, History, Outcome, Score, Seat};

/// Something that chooses moves. It may remember between calls: a table, a plan, beliefs.
///
/// A referee shows a player only what its seat can see, and the library's players hide the rest from themselves.
/// [`choose`](Self::choose) must work even when the other methods were never called, as in analysis.
///
/// With `Matches`, the game on the [front page](crate):
///
/// ```
#[doc = include_str!("../../doctests/matches.txt")]
/// use igrok::History;
/// use igrok::player::{Choice, NoChoice, Player, Request};
///
/// struct Greedy;
///
/// impl Player<Matches> for Greedy {
///     fn choose(&mut self, seen: &History<Matches>, request: &Request<'_, u8>) -> Result<Choice<u8>, NoChoice> {
///         let most = request.allowed(seen.moves()).into_iter().max();
///         most.map(Choice::new).ok_or(NoChoice::NoTurn)
///     }
/// }
///
/// assert_eq!(Greedy.choose(&History::new(Matches), &Request::depth(1))?.mv, 2);
/// # Ok::<(), NoChoice>(())
/// ```
#[doc(alias = "agent", alias = "engine")]
pub trait Player<G: Game>: Send {
    /// A game begins, in which the player has this seat. Its chance choices follow from `seed`.
    fn new_game(&mut self, _seat: Seat, _seed: u64) {}

    /// A move was made, by anyone, and led to `view`. `mv` is `None` if the player's seat did not see it.
    fn observe(&mut self, _mv: Option<G::Move>, _view: &G::State) {}

    /// Chooses a move for the seat whose turn it is.
    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice>;

    /// Asks the player to play in a style. One that has no styles of its own says no.
    fn adopt(&mut self, _style: Style) -> bool {
        false
    }

    /// The game has ended.
    fn finish(&mut self, _outcome: Outcome) {}
}

/// A move, with what the player can say for it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move to play.
    pub mv: M,
    /// What the player's search found. It has no lines if the player did not search.
    pub analysis: Analysis<M>,
    /// Why, the weightiest reason first.
    pub reasons: Vec<Reason<M>>,
}

impl<M: PartialEq> Choice<M> {
    /// A move with no analysis and no reasons.
    pub fn new(mv: M) -> Self {
        Self { mv, analysis: Analysis::default(), reasons: Vec::new() }
    }

    /// The analysed line that starts with the chosen move.
    pub fn line(&self) -> Option<&Line<M>> {
        self.analysis.lines.iter().find(|line| line.moves.first() == Some(&self.mv))
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// The best lines, each with a different first move, the best first.
    pub lines: Vec<Line<M>>,
    /// The last depth that was searched to its end, in plies.
    pub depth: u32,
    /// The selective depth: the longest line looked at, in plies.
    #[doc(alias = "seldepth")]
    pub deepest: u32,
    /// Calls of the search on all threads, quiescence included.
    pub nodes: u64,
    /// Milliseconds on the request's clock.
    pub millis: u64,
    /// Thousandths of the table that this search has filled.
    #[doc(alias = "hashfull")]
    pub table_fill: u32,
    /// Whether the lines' values are proved.
    pub is_solved: bool,
}

impl<M> Default for Analysis<M> {
    fn default() -> Self {
        Self { lines: Vec::new(), depth: 0, deepest: 0, nodes: 0, millis: 0, table_fill: 0, is_solved: false }
    }
}

/// A principal variation: a line of play and its value to the team that starts it.
#[doc(alias = "PV", alias = "principal variation")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line<M> {
    /// The moves. They stop where chance is to act.
    pub moves: Vec<M>,
    /// The value.
    pub score: Score,
    /// The expected share of the points, from 0 to 1.
    pub win: f64,
    /// In a game for points, the lead at the end of perfect play, where that has been proved.
    pub margin: Option<i32>,
}

impl<M> Line<M> {
    /// A line with its score. `odds` is the sigmoid scale: the score at which the mover expects 73% of the points.
    pub fn new(moves: Vec<M>, score: Score, odds: i32) -> Self {
        Self { moves, score, win: score.expectation(odds), margin: None }
    }
}

/// Why a player gave no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoChoice {
    /// No seat is to move: the game is over, or chance is to act.
    #[error("no player is to move")]
    NoTurn,
    /// The player gives the game up.
    #[error("the player resigns")]
    Resigns,
    /// The player is still learning the rules, and has lost by trying a move that they forbid.
    #[error("the player tried an illegal move")]
    Illegal,
    /// The player cannot do its job, for the reason given.
    #[error("{0}")]
    Failed(String),
}
