//! Exact solving, with no guess anywhere.
//!
//! A game that cannot repeat is searched depth-first to its end, and a small one that can is solved by
//! retrograde analysis; both fold [symmetric](Game::symmetric_key) positions. For any other, and for a question
//! about so many plies, ever longer forced lines are sought. A game for [points](Guide::bank) also gets its margin.
//! Where the guide lists [attacks](Guide::attacks), sequences of threats are tried first.

mod attack;
mod count;
mod countdown;
mod endings;
mod exact;
mod meter;
mod narrow;
mod prover;
mod retrograde;
mod solver;
mod table;
mod threats;
mod wdl;

pub(crate) use attack::ThreatSearch;
pub use count::{Census, count};
pub use endings::{Endings, Indexed, Probe};
pub(crate) use meter::{Halt, Meter};
pub(crate) use solver::Solver;
pub(crate) use wdl::WdlSolver;

use prover::Prover;

use crate::player::{NoChoice, Request, check_two_teams};
use crate::score::WIN;
use crate::{Game, Guide, History, Known};

/// The longest forced line that can be asked for, in plies.
pub const MAX_PLIES: u32 = 200;

/// What a position or a move is proved to be worth to the team that is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It wins in so many plies, and no sooner.
    Win(u32),
    /// Each team can force at least a draw.
    Draw,
    /// It loses in so many plies, and can hold out no longer.
    Loss(u32),
    /// None of these was proved.
    Unknown,
}

impl Value {
    /// Who wins, however long it takes.
    pub fn result(self) -> Option<Known> {
        self.rank().map(|(result, _)| result)
    }

    fn of_score(score: i32) -> Self {
        match score {
            0 => Self::Draw,
            1.. => Self::Win((WIN - score) as u32),
            _ => Self::Loss((WIN + score) as u32),
        }
    }

    /// The same value, seen from one ply earlier.
    fn earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Win(plies + 1),
            Self::Loss(plies) => Self::Loss(plies + 1),
            other => other,
        }
    }

    /// Higher for a better value, and lowest for an unknown one.
    pub(crate) fn rank(self) -> Option<(Known, i64)> {
        match self {
            Self::Win(plies) => Some((Known::Win, -i64::from(plies))),
            Self::Draw => Some((Known::Draw, 0)),
            Self::Loss(plies) => Some((Known::Loss, plies.into())),
            Self::Unknown => None,
        }
    }
}

/// What to find out. The default asks for the value and the moves that achieve it, however far off the end is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// How many plies a forced line may have, up to [`MAX_PLIES`].
    pub within: Option<u32>,
    /// Which moves get a value of their own.
    pub moves: Detail,
    /// Whether to find the margin alone, which is far quicker than finding how long the game lasts.
    pub margin_only: bool,
    /// Whether any proof will do. A win by [threats](Guide::attacks) then has the length and the first move of the first
    /// sequence that is found, which takes far less than showing that none is shorter.
    pub result_only: bool,
    /// The most memory to use, in megabytes.
    pub hash: usize,
    /// How many threads solve a game that [counts down](Guide::COUNTS_DOWN). Other games get one.
    pub threads: usize,
}

impl Default for Question {
    fn default() -> Self {
        Self {
            within: None,
            moves: Detail::Best,
            margin_only: false,
            result_only: false,
            hash: 32,
            threads: 1,
        }
    }
}

impl Question {
    /// The value within so many plies, and the moves that achieve it.
    pub fn within(plies: u32) -> Self {
        Self { within: Some(plies), ..Self::default() }
    }
}

/// How much is said about the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Nothing.
    None,
    /// Enough to name at least one move that achieves the position's value.
    One,
    /// Enough to tell which moves achieve it.
    Best,
    /// Each move is solved to the full length.
    All,
}

/// What was proved, for the team that is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<M> {
    /// The position's value.
    pub value: Value,
    /// The legal moves with their values, counted from the position, as far as the question asked.
    pub moves: Vec<(M, Value)>,
    /// The sequence of [threats](Guide::attacks) that decides the game, against the longest defence, if one proved the value.
    pub line: Vec<M>,
    /// Who wins. The margin may show that even when the value, with its length, is unknown.
    pub result: Option<Known>,
    /// In a game for points, the lead once all of them have been played for.
    pub margin: Option<i32>,
    /// The same after each move whose margin was found.
    pub margins: Vec<(M, i32)>,
    /// The positions visited.
    pub nodes: u64,
    /// Whether the values were found as asked, or the margins if they alone were, before a limit was reached.
    /// If not, a length may be that of the shortest sequence of threats, which a quiet move might beat.
    pub complete: bool,
    /// Why the solver did not take the question on, as in a game of three teams.
    pub refusal: Option<NoChoice>,
}

impl<M: Copy> Solution<M> {
    pub(crate) fn unknown() -> Self {
        let (moves, margins) = (Vec::new(), Vec::new());
        Self {
            value: Value::Unknown,
            moves,
            line: Vec::new(),
            result: None,
            margin: None,
            margins,
            nodes: 0,
            complete: false,
            refusal: None,
        }
    }

    /// Every move that achieves the value: the shortest win, the draw or the longest loss.
    pub fn best(&self) -> Vec<M> {
        let achieves = |&&(_, value): &&(M, Value)| value == self.value && value != Value::Unknown;
        self.moves.iter().filter(achieves).map(|&(mv, _)| mv).collect()
    }

    /// Every move that achieves the margin.
    pub fn best_by_margin(&self) -> Vec<M> {
        self.margins.iter().filter(|&&(_, margin)| Some(margin) == self.margin).map(|&(mv, _)| mv).collect()
    }
}

/// Solves the current position of a game of two teams, for the seat to move (team 0, if there is none).
///
/// Repetitions of the game so far count. A result is forced only if it holds for every outcome of chance.
/// The request's node and time limits and its signals stop the work early. A position with unknown parts is
/// [`Value::Unknown`], and so is any of a game of more teams, which is [refused](Solution::refusal). A game that
/// [counts down](Guide::COUNTS_DOWN) gets its margin, and no lengths unless they are asked for `within` so many plies.
///
/// With `Matches`, the game on the [front page](crate):
///
/// ```
#[doc = include_str!("../../doctests/matches.txt")]
/// use igrok::History;
/// use igrok::player::Request;
/// use igrok::solve::{Question, Value, solve};
///
/// let solution = solve(&(), &History::new(Matches), Question::default(), &Request::nodes(10_000));
/// assert_eq!(solution.value, Value::Win(5));
/// assert_eq!(solution.best(), [2]);
/// ```
// Never inlined, so that crates share one copy for each game.
#[inline(never)]
pub fn solve<G: Game>(
    guide: &impl Guide<G>,
    history: &History<G>,
    question: Question,
    request: &Request<'_, G::Move>,
) -> Solution<G::Move> {
    /// A margin that nobody asked for is not sought where it is expected to take more nodes than these.
    const HOPELESS: u64 = 100_000_000_000;
    const IN_PASSING: u64 = 2_000_000;
    let (game, state, detail) = (history.game(), history.state(), question.moves);
    let mut solution = Solution::unknown();
    solution.refusal = check_two_teams(game).and(request.check_clock()).err();
    if solution.refusal.is_some() || game.has_unknowns(state) {
        return solution;
    }
    let meter = &mut Meter::new(request, request.limits.nodes, request.limits.movetime);
    let mut solver = Solver::new(question.hash);
    solver.threads = question.threads;
    let goes_on = history.ending().is_none() && history.turn().seat().is_some();

    if goes_on && guide.bank(game, &mut state.clone()).is_some() {
        let most = if question.within.is_some() { IN_PASSING } else { HOPELESS };
        let mut margins =
            |meter: &mut Meter<'_>| solver.margins(guide, history, detail, meter, &mut solution).is_ok();
        if question.margin_only || counts_down(guide) && question.within.is_none() {
            let complete = margins(meter);
            return Solution { complete, nodes: meter.nodes, ..solution };
        } else if guide.effort(game, state).is_none_or(|effort| effort <= most) {
            meter.share(2, most, margins);
        }
        solver.start_afresh();
    }

    let is_small = || guide.effort(game, state).is_some_and(|effort| effort <= IN_PASSING);
    if goes_on
        && let Some(proved) = (!is_small()).then(|| threats::solve(guide, history, question, meter)).flatten()
    {
        return Solution { nodes: meter.nodes, ..proved };
    }

    // A guide with attacks keeps tables that only the search for forced lines brings up to date.
    let is_open_ended = has_attacks(guide) && goes_on && guide.effort(game, state).is_none();
    let done = if goes_on && question.within.is_none() && !is_open_ended {
        solver.values(guide, history, detail, meter, &mut solution)
    } else {
        let within = question.within.unwrap_or(MAX_PLIES).min(MAX_PLIES);
        Prover::new(game, guide, meter, question.hash).solve(history, within, detail, &mut solution)
    };
    let by_margin = solution.result.filter(|_| question.within.is_none());
    let result = solution.value.result().or(by_margin);
    Solution { result, complete: done.is_ok(), nodes: meter.nodes, ..solution }
}

fn counts_down<G: Game, H: Guide<G>>(_: &H) -> bool {
    H::COUNTS_DOWN
}

fn has_attacks<G: Game, H: Guide<G>>(_: &H) -> bool {
    H::ATTACK_ORDERS > 0
}
