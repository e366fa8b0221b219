//! Plans: a series of actions from a start to a goal.

mod divide;
mod runs;
mod search;
mod walk;
mod world;

use crate::language::{Block, Form};
use crate::{Error, Expectation, Knowledge};
use igrok::phrase;
pub use walk::{Scene, Walk};
use world::World;

/// How a plan is sought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// From the start, breadth first.
    #[default]
    Forwards,
    /// From every state that meets the goal.
    Backwards,
    /// From both ends, until they meet.
    BothEnds,
    /// As a person would: through a middle state that meets half the goal, reusing runs of steps that have
    /// worked. It suits a large world whose goal has parts, and the plan may not be the shortest.
    Divide,
}

/// What a search for a plan found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// The actions, as in `carry(goat, right)`. `None` if there is no plan.
    pub steps: Option<Vec<String>>,
    /// How many shortest plans there are, counting those that pass through the same states as one. `None` if
    /// this one is not known to be a shortest.
    pub shortest_plans: Option<u64>,
    /// How many states were looked at.
    pub states: usize,
    /// The middle states that [`Method::Divide`] aimed for.
    pub subgoals: Vec<Subgoal>,
    /// The stretches of the plan that are macro-actions.
    pub runs: Vec<Run>,
}

/// A middle state.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Subgoal {
    /// How many steps lead to it.
    pub after: usize,
    /// How many parts of the goal it meets, and how many there are.
    pub met: (usize, usize),
    /// The values that differ from the start's.
    pub changes: Vec<String>,
}

/// A stretch of a plan that is a macro-action.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// A declared macro with its arguments, or a letter for one that was found.
    pub name: String,
    /// The places of its steps.
    pub steps: std::ops::Range<usize>,
    /// Whether it is the run of that name backwards.
    pub is_mirrored: bool,
}

impl Knowledge {
    /// Seeks the named plan. Each of `start`, such as `at(goat) = right`, changes its starting state.
    pub fn solve_plan(&mut self, name: &str, method: Method, start: &[&str]) -> Result<Plan, Error> {
        let block = self.block(name, true)?;
        self.with_world(&block, start, |world| match method {
            Method::Divide => divide::solve(world),
            _ => search::shortest(world, method),
        })
    }

    /// How many states can be reached from the named plan's start.
    pub fn count_states(&mut self, name: &str, start: &[&str]) -> Result<usize, Error> {
        let block = self.block(name, true)?;
        self.with_world(&block, start, search::count)
    }

    fn with_world<T>(
        &mut self,
        block: &Block,
        start: &[&str],
        work: impl FnOnce(&mut World) -> crate::error::Faulty<T>,
    ) -> Result<T, Error> {
        let start = self.extras(block, start)?;
        World::new(&mut self.engine, block, &start)
            .and_then(|mut world| work(&mut world))
            .map_err(|fault| self.source.error(fault))
    }

    pub(crate) fn check_plan(&mut self, block: &Block) -> Result<Vec<Expectation>, Error> {
        let plan = self.with_world(block, &[], |world| {
            (!block.expects.is_empty()).then(|| search::shortest(world, Method::Forwards)).transpose()
        })?;
        let length = plan.and_then(|plan| plan.steps).map(|steps| steps.len());
        let failure = |form: &Form| match length {
            Some(length) if matches!(form, &Form::Const(wanted) if self.engine.names.as_number(wanted) == Some(length as f64)) => {
                None
            }
            Some(length) => Some(phrase!("other-length", length)),
            None => Some(phrase!("unreachable-goal")),
        };
        Ok(block.expects.iter().map(|expect| self.expectation(expect.span, failure(&expect.form))).collect())
    }
}
