//! Playing turns out, and the values that come back from them.

use super::{Candidate, Planner, ROUND, Throw, likeliest};
use crate::game::{after, hash};
use crate::player::{Analysis, Line, Request};
use crate::{Game, Score, Seat, Turn};

/// The walk through the tree below the root. Its values are for the team of `seat`, and `None` once a limit is reached.
pub(super) struct Walk<'a, G: Game, P> {
    pub(super) planner: &'a P,
    pub(super) game: &'a G,
    pub(super) seat: Seat,
    pub(super) width: usize,
    pub(super) request: &'a Request<'a, G::Move>,
    pub(super) started: u64,
    pub(super) millis: Option<u64>,
    pub(super) nodes: u64,
    pub(super) outcomes: Vec<G::Move>,
}

impl<G: Game, P: Planner<G>> Walk<'_, G, P> {
    /// The value of a position at the start of a turn, with `depth` turns to play.
    fn value(&mut self, state: &G::State, depth: u32, throw: Throw) -> Option<f64> {
        let Some(mover) = self.game.turn(state).seat() else {
            return Some(100.0 * f64::from(self.game.payoff(state, self.seat)));
        };
        let sign = if self.game.team(mover) == self.game.team(self.seat) { 1.0 } else { -1.0 };
        if depth == 0 {
            return Some(sign * f64::from(self.planner.evaluate(self.game, state)));
        }
        let mut plans = self.planner.plans(self.game, state, self.width);
        if plans.len() == 1 {
            return self.follow(state, None, plans.pop(), depth, throw);
        }
        // Against strategy fusion: a choice between plans must not know the dice, so each gets a whole round.
        let (seed, mut best) = (hash(&(throw.seed, throw.number as u64)), f64::NEG_INFINITY);
        for plan in plans {
            let values = (0..ROUND)
                .map(|number| self.follow(state, None, Some(plan.clone()), depth, Throw { seed, number }));
            best = best.max(sign * values.sum::<Option<f64>>()? / ROUND as f64);
        }
        Some(sign * best)
    }

    /// Plays a turn out, and gives the value of where it leads.
    pub(super) fn follow(
        &mut self,
        start: &G::State,
        first: Option<G::Move>,
        mut plan: Option<P::Plan>,
        depth: u32,
        throw: Throw,
    ) -> Option<f64> {
        if self.must_stop() {
            return None;
        }
        self.nodes += 1;
        let (game, mut state, mut rolls) = (self.game, start.clone(), 0);
        first.into_iter().for_each(|mv| game.play(&mut state, mv));
        loop {
            let mv = if game.turn(&state) == Turn::Chance {
                rolls += 1;
                self.outcome(&state, |total| throw.roll(depth, rolls, total))
            } else if let Some(mv) = self.next(start, &state, &mut plan) {
                mv
            } else {
                return self.value(&state, depth - 1, throw);
            };
            game.play(&mut state, mv);
        }
    }

    /// A plan's next move, if the turn that was being played at `start` has one here.
    fn next(&self, start: &G::State, state: &G::State, plan: &mut Option<P::Plan>) -> Option<G::Move> {
        let (game, planner) = (self.game, self.planner);
        let goes_on =
            game.turn(state) == game.turn(start) && planner.turn(game, state) == planner.turn(game, start);
        goes_on
            .then(|| planner.next(game, state, plan.get_or_insert_with(|| likeliest(planner, game, state))))
    }

    /// The outcome of chance that a number below the total weight picks.
    fn outcome(&mut self, state: &G::State, pick: impl FnOnce(u64) -> u64) -> G::Move {
        self.outcomes.clear();
        self.game.moves(state, &mut self.outcomes);
        let weight = |mv: &G::Move| u64::from(self.game.weight(state, *mv));
        let (ticket, mut passed) = (pick(self.outcomes.iter().map(weight).sum()), 0);
        let found = self.outcomes.iter().find(|mv| {
            passed += weight(mv);
            ticket < passed
        });
        *found.expect("some outcome of chance has weight")
    }

    fn elapsed(&self) -> u64 {
        self.request.now().saturating_sub(self.started)
    }

    fn must_stop(&self) -> bool {
        let signals = self.request.signals;
        let is_late = || self.millis.is_some_and(|millis| self.elapsed() >= millis);
        self.request.limits.nodes.is_some_and(|nodes| self.nodes >= nodes)
            || signals.is_some_and(|signals| signals.is_stopped())
            || !signals.is_some_and(|signals| signals.is_pondering()) && is_late()
    }

    /// The best candidate for each first move, with its moves up to the first die.
    pub(super) fn analysis(&self, start: &G::State, candidates: &[Candidate<G, P>]) -> Analysis<G::Move> {
        let mut lines: Vec<Line<G::Move>> = Vec::new();
        for Candidate { first, plan, worth, .. } in candidates {
            if lines.len() >= self.request.lines.max(1) || lines.iter().any(|line| line.moves[0] == *first) {
                continue;
            }
            let (mut moves, mut state) = (vec![*first], after(self.game, start, *first));
            let mut plan = plan.as_ref().map(|plan| plan.0.clone());
            while let Some(mv) = self.next(start, &state, &mut plan) {
                self.game.play(&mut state, mv);
                moves.push(mv);
            }
            lines.push(Line::new(moves, Score::estimate(worth.1.round() as i32), P::ODDS));
        }
        let depth = candidates[0].worth.0;
        Analysis {
            lines,
            depth,
            deepest: depth,
            nodes: self.nodes,
            millis: self.elapsed(),
            ..Analysis::default()
        }
    }
}
