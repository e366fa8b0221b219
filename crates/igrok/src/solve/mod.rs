//! Exact solving: what can be forced within so many plies, with no guess anywhere.
//!
//! The guide only orders the moves, so a poor one costs time and never changes an answer.

mod prover;

use prover::{Goal, OutOfBudget, Prover};

use crate::player::Request;
use crate::{Game, Guide, History, Team, Turn};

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

/// What to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// How many plies a forced line may have, up to [`MAX_PLIES`].
    pub within: u32,
    /// Which moves get a value of their own.
    pub moves: Detail,
    /// The size of the table of proofs, in megabytes.
    pub hash: usize,
}

impl Question {
    /// The value within so many plies, and the moves that achieve it.
    pub fn within(plies: u32) -> Self {
        Self { within: plies, moves: Detail::Best, hash: 32 }
    }
}

/// How much is said about the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Nothing.
    None,
    /// Enough to tell which moves achieve the position's value.
    Best,
    /// Each move is solved to the full length.
    All,
}

/// What was proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<M> {
    /// The position's value.
    pub value: Value,
    /// The legal moves with their values, counted from the position, as far as the question asked.
    pub moves: Vec<(M, Value)>,
    /// The positions visited.
    pub nodes: u64,
    /// Whether the question was answered in full before a limit was reached.
    pub complete: bool,
}

impl<M: Copy> Solution<M> {
    /// Every move that achieves the value: the shortest win, the draw or the longest loss.
    pub fn best(&self) -> Vec<M> {
        self.moves
            .iter()
            .filter(|&&(_, value)| value == self.value && value != Value::Unknown)
            .map(|&(mv, _)| mv)
            .collect()
    }
}

/// Solves the current position of a game of two teams, for the seat to move (team 0, if there is none).
///
/// Repetitions of the game so far count. A result is forced only if it holds for every outcome of chance.
/// The request's node and time limits and its signals stop the work early. A position with unknown parts is
/// [`Value::Unknown`].
pub fn solve<G: Game>(
    guide: &impl Guide<G>,
    history: &History<G>,
    question: Question,
    request: &Request<'_, G::Move>,
) -> Solution<G::Move> {
    let game = history.game();
    let mut solution = Solution { value: Value::Unknown, moves: Vec::new(), nodes: 0, complete: false };
    if game.has_unknowns(history.state()) {
        return solution;
    }
    let team = history.turn().seat().map_or(Team(0), |seat| game.team(seat));
    let within = question.within.min(MAX_PLIES);
    let mut prover = Prover::new(game, guide, request, question.hash);
    let mut answer = || -> Result<(), OutOfBudget> {
        let plies;
        (solution.value, plies) = settle(&mut prover, history, team, within)?;
        let reach = match question.moves {
            Detail::All => within,
            Detail::Best if solution.value != Value::Unknown => plies,
            _ => 0,
        };
        if reach == 0 || history.turn() == Turn::Over || history.ending().is_some() {
            return Ok(());
        }
        solution.moves = history.moves().into_iter().map(|mv| (mv, Value::Unknown)).collect();
        for (mv, value) in &mut solution.moves {
            let mut after = history.clone();
            after.play(*mv).expect("a listed move is legal");
            *value = match settle(&mut prover, &after, team, reach - 1)?.0 {
                Value::Win(plies) => Value::Win(plies + 1),
                Value::Loss(plies) => Value::Loss(plies + 1),
                other => other,
            };
        }
        Ok(())
    };
    let complete = answer().is_ok();
    Solution { complete, nodes: prover.nodes(), ..solution }
}

/// The value for `team`, by looking one ply further at a time, and the plies that it took to see it.
fn settle<G: Game, H: Guide<G>>(
    prover: &mut Prover<G, H>,
    history: &History<G>,
    team: Team,
    within: u32,
) -> Result<(Value, u32), OutOfBudget> {
    for plies in 0..=within {
        let mut forces = |team, goal| prover.forces(history, team, goal, plies);
        let value = if forces(team, Goal::Win)? {
            Value::Win(plies)
        } else if forces(team.other(), Goal::Win)? {
            Value::Loss(plies)
        } else if forces(team, Goal::Draw)? && forces(team.other(), Goal::Draw)? {
            Value::Draw
        } else {
            continue;
        };
        return Ok((value, plies));
    }
    Ok((Value::Unknown, within))
}
