//! Divide and conquer: aim for a state that meets half of what is left of the goal, and solve the two halves.

use std::collections::VecDeque;

use super::runs::{self, Move, made, shape};
use super::world::{State, World};
use super::{Method, Plan, Subgoal, search};
use crate::Map;
use crate::error::Faulty;

/// How many states may be looked at in trying one known run.
const PATIENCE: usize = 200;

struct Divider<'a> {
    world: &'a mut World,
    actions: Vec<usize>,
    /// The states that the actions pass through, the start first, and the moves between them.
    states: Vec<State>,
    moves: Vec<Move>,
    /// The stretches that reached a sub-goal, to be tried again.
    worked: Vec<std::ops::Range<usize>>,
    middles: Vec<State>,
    looked_at: usize,
}

pub(super) fn solve(world: &mut World) -> Faulty<Plan> {
    let (parts, states) = (world.goals.len(), vec![world.start.clone()]);
    let mut divider = Divider {
        world,
        actions: Vec::new(),
        states,
        moves: Vec::new(),
        worked: Vec::new(),
        middles: Vec::new(),
        looked_at: 1,
    };
    // A middle state may be a dead end, and only a whole search can show that there is no plan.
    if !divider.world.is_allowed(&divider.world.start)? || !divider.reach(parts)? {
        let (looked_at, plan) = (divider.looked_at, search::shortest(world, Method::Forwards)?);
        return Ok(Plan { states: plan.states + looked_at, ..plan });
    }
    let Divider { actions, states, middles, looked_at, .. } = divider;

    // A half may undo the end of the one before it. Such a loop is cut out.
    let last_visit: Map<&State, usize> = states.iter().zip(0..).collect();
    let kept = std::iter::successors(Some(last_visit[&states[0]]), |&place| {
        states.get(place + 1).map(|next| last_visit[next])
    });
    let actions: Vec<usize> = kept.filter_map(|place| actions.get(place).copied()).collect();
    let mut subgoals = Vec::new();
    for (after, state) in runs::states(world, &actions)?
        .iter()
        .enumerate()
        .filter(|&(after, state)| after < actions.len() && middles.contains(state))
    {
        subgoals.push(Subgoal { after, met: (world.met(state)?, parts), changes: world.changes(state) });
    }
    Ok(Plan { subgoals, states: looked_at, ..runs::describe(world, &actions)? })
}

impl Divider<'_> {
    fn here(&self) -> State {
        self.states[self.actions.len()].clone()
    }

    /// Goes on to a state that meets at least so many parts of the goal. Returns whether there is one.
    fn reach(&mut self, wanted: usize) -> Faulty<bool> {
        let (met, first) = (self.world.met(&self.here())?, self.actions.len());
        if met >= wanted || self.reuse(wanted)? {
            return Ok(true);
        }
        let is_reached = if wanted - met == 1 {
            self.search(wanted)?
        } else {
            self.reach(met.midpoint(wanted))? && {
                self.middles.push(self.here());
                self.reach(wanted)?
            }
        };
        self.worked.extend((self.actions.len() >= first + 2).then_some(first..self.actions.len()));
        Ok(is_reached)
    }

    fn take(&mut self, action: usize) -> Faulty<()> {
        let here = self.here();
        if let Some(next) = self.world.apply(action, &here)? {
            self.moves.push(made(self.world, action, &here, &next));
            self.actions.push(action);
            self.states.push(next);
        }
        Ok(())
    }

    /// Tries each run that has worked, as it was and mirrored, at once and after one step of any kind.
    fn reuse(&mut self, wanted: usize) -> Faulty<bool> {
        for (run, lead) in
            self.worked.clone().into_iter().rev().take(8).flat_map(|run| [(run.clone(), 0), (run, 1)])
        {
            let run = self.moves[run].to_vec();
            for pattern in [run.clone(), run.into_iter().rev().collect()] {
                if let Some(actions) = self.follow(&pattern, lead, wanted)? {
                    return actions.into_iter().try_for_each(|action| self.take(action)).map(|()| true);
                }
            }
        }
        Ok(false)
    }

    /// Actions that reach the sub-goal by `lead` free steps and then a run like the pattern.
    fn follow(&mut self, pattern: &[Move], lead: usize, wanted: usize) -> Faulty<Option<Vec<usize>>> {
        let mut waiting = vec![(self.here(), Vec::new(), Vec::<Move>::new())];
        for _ in 0..PATIENCE {
            let Some((state, actions, moves)) = waiting.pop() else { break };
            if actions.len() == lead + pattern.len() {
                if self.world.met(&state)? >= wanted {
                    return Ok(Some(actions));
                }
                continue;
            }
            self.looked_at += 1;
            let mut nexts = Vec::new();
            for (action, next) in self.world.after(&state)? {
                let mut moves = moves.clone();
                moves.extend((actions.len() >= lead).then(|| made(self.world, action, &state, &next)));
                if shape(moves.iter()) == shape(pattern[..moves.len()].iter()) {
                    nexts.push((self.world.met(&next)?, (next, [&actions[..], &[action]].concat(), moves)));
                }
            }
            nexts.sort_by_key(|&(met, _)| met);
            waiting.extend(nexts.into_iter().map(|(_, branch)| branch));
        }
        Ok(None)
    }

    /// Breadth first to the nearest state that meets so many parts. A declared macro counts as one step.
    fn search(&mut self, wanted: usize) -> Faulty<bool> {
        let edges: Vec<Vec<usize>> = self
            .world
            .macros
            .iter()
            .map(|(_, own)| own.clone())
            .chain((0..self.world.actions.len()).map(|action| vec![action]))
            .collect();
        let (mut came, mut waiting) =
            (Map::from_iter([(self.here(), None::<(State, usize)>)]), VecDeque::from([self.here()]));
        while let Some(state) = waiting.pop_front() {
            for (edge, actions) in edges.iter().enumerate() {
                let mut next = self.world.apply(actions[0], &state)?;
                for &action in &actions[1..] {
                    next = next.map(|next| self.world.apply(action, &next)).transpose()?.flatten();
                }
                let Some(next) = next.filter(|next| !came.contains_key(next)) else { continue };
                came.insert(next.clone(), Some((state.clone(), edge)));
                self.looked_at += 1;
                self.world.check_room(came.len())?;
                if self.world.met(&next)? >= wanted {
                    let trail: Vec<usize> =
                        std::iter::successors(came[&next].as_ref(), |(earlier, _)| came[earlier].as_ref())
                            .map(|&(_, edge)| edge)
                            .collect();
                    return trail
                        .into_iter()
                        .rev()
                        .flat_map(|edge| &edges[edge])
                        .try_for_each(|&action| self.take(action))
                        .map(|()| true);
                }
                waiting.push_back(next);
            }
        }
        Ok(false)
    }
}
