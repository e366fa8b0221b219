//! Expectimax over whole turns, for games of many small moves and much chance.

mod candidate;
mod throw;
mod walk;

use super::{
    Analysis, Choice, Ladder, Level, Limits, Line, NoChoice, Noise, Player, Request, open_seat,
    without_peeking,
};
use crate::explain::{Figure, Kind, Reason};
use crate::game::{after, hash};
use crate::search::TimeBudget;
use crate::sort::InsertionSort;
use crate::{Game, History, Score, Seat, Turn};
use candidate::{Candidate, eliminate, mean};
use throw::Throw;
use walk::Walk;

/// What [`Expectimax`] needs from a game: a few good ways to play a turn, and a guess at where they lead.
///
/// Scores are in hundredths of the game's [payoff](Game::payoff). All but [`turn`](Self::turn) are only asked about
/// positions in which a seat is to move.
pub trait Planner<G: Game>: Send {
    /// A way to play the rest of a turn, however the dice fall.
    type Plan: Clone + Send;

    /// The sigmoid scale: the score at which the mover expects 73% of the points.
    #[doc(alias = "sigmoid scale")]
    const ODDS: i32 = 100;
    /// The nodes and the noise of each [`Level`].
    const LADDER: Ladder = Ladder::HORIZON;

    /// The turn's number. A turn lasts until this changes, or another seat is to move.
    fn turn(&self, game: &G, state: &G::State) -> u32;

    /// From one to `most` plans, the likeliest first.
    fn plans(&self, game: &G, state: &G::State, most: usize) -> Vec<Self::Plan>;

    /// A plan's next move, which must be legal. Since its last one, only chance has acted.
    fn next(&self, game: &G, state: &G::State, plan: &mut Self::Plan) -> G::Move;

    /// What a position is worth to the team that is to move.
    fn evaluate(&self, game: &G, state: &G::State) -> i32;

    /// What there is to say for a plan's next moves, which are `line`.
    fn reasons(
        &self,
        _game: &G,
        _state: &G::State,
        _plan: &Self::Plan,
        _line: &[G::Move],
    ) -> Vec<Reason<G::Move>> {
        Vec::new()
    }
}

/// Looks ahead through the dice, for a game of two teams: a turn is worth the best of its plans, and a plan is worth
/// the mean of where it leads.
///
/// Chance is sampled. Every plan meets the same throws, so luck cancels out of the comparison, and in each round of
/// six throws every roll takes each sixth of its outcomes once. Plans that fall clearly behind are dropped.
///
/// A node is one turn played out, and depth is counted in turns. The limits cover a whole turn: the player searches
/// at its first move, and then follows the plan.
#[doc(alias = "expectiminimax")]
pub struct Expectimax<G: Game, P: Planner<G>> {
    planner: P,
    widths: (usize, usize),
    level: Option<Level>,
    seed: u64,
    current: Option<Current<G, P>>,
}

/// The turn that is being played.
struct Current<G: Game, P: Planner<G>> {
    turn: (u32, Turn),
    /// The length of the game at the last move, and the key of the position to which that move led.
    last: (usize, u64),
    plan: Option<P::Plan>,
    score: Score,

    nodes: u64,
    millis: u64,
}

/// The throws of a round.
const ROUND: usize = 6;
/// The depth that a search starts at, and goes on by: a turn and the reply.
const STRIDE: u32 = 2;
/// The throws after which looking deeper is worth more than looking again.
const ENOUGH: usize = 40 * ROUND;
/// The throws of a search that has no limit but its depth.
const BY_DEPTH: usize = 8 * ROUND;
/// No search goes deeper by itself.
const DEEPEST: u32 = 64;
impl<G: Game, P: Planner<G>> Expectimax<G, P> {
    /// A search over eight plans for its own turn, and the likeliest one for each later turn.
    pub fn new(planner: P) -> Self {
        Self { planner, widths: (8, 1), level: None, seed: 0, current: None }
    }

    /// Sets how many plans are tried for the turn in hand, and for each later turn.
    pub fn with_widths(self, own: usize, later: usize) -> Self {
        Self { widths: (own.max(1), later.max(1)), ..self }
    }

    /// Plays at a level, or with `None` at full strength.
    pub fn with_level(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    /// The plans whose first move is open, and as many other first moves as the request needs.
    fn candidates(&self, seen: &History<G>, request: &Request<'_, G::Move>) -> Vec<Candidate<G, P>> {
        let (game, state) = (seen.game(), seen.state());
        let open = request.allowed(seen.moves());
        let is_narrowed = request.only.iter().any(|mv| open.contains(mv));
        let mut starts = Vec::new();
        for whole in self.planner.plans(game, state, self.widths.0.max(request.lines)) {
            let mut rest = whole.clone();
            let first = self.planner.next(game, state, &mut rest);
            starts.extend(open.contains(&first).then_some((first, Some((rest, whole)))));
        }
        let others: Vec<G::Move> =
            open.iter().copied().filter(|&mv| starts.iter().all(|start| start.0 != mv)).collect();
        let wanted = if is_narrowed { open.len() } else { request.lines.max(1) };
        let lacking = wanted.saturating_sub(open.len() - others.len());
        starts.extend(others.into_iter().take(lacking).map(|mv| (mv, None)));

        let noise = Noise::new(self.seed, self.level.map_or(0, |level| P::LADDER.rung(level).1), P::ODDS);
        let (key, static_eval) = (game.key(state), self.planner.evaluate(game, state).into());
        let candidate = |(place, (first, plan))| Candidate {
            first,
            plan,
            noise: noise.at(hash(&(key, place as u64))).into(),
            values: Vec::new(),
            worth: (0, static_eval),
            throws: 0,
            is_open: true,
        };
        starts.into_iter().enumerate().map(candidate).collect()
    }

    /// Scores the candidates within the limits, and returns them with the best first.
    fn search(
        &self,
        seen: &History<G>,
        seat: Seat,
        request: &Request<'_, G::Move>,
    ) -> (Vec<Candidate<G, P>>, Analysis<G::Move>) {
        let (game, state, limits) = (seen.game(), seen.state(), request.limits);
        let mut walk = Walk {
            planner: &self.planner,
            game,
            seat,
            width: self.widths.1,
            request,
            started: request.now(),
            millis: TimeBudget::new(&limits).usual(),
            nodes: 0,
            outcomes: Vec::new(),
        };
        let mut candidates = self.candidates(seen, request);
        let is_by_depth = limits.depth.is_some() && limits.nodes.is_none() && walk.millis.is_none();
        let last = limits.depth.unwrap_or(DEEPEST).clamp(1, DEEPEST);
        let seed = hash(&(self.seed, game.key(state)));
        let mut depth = if is_by_depth { last } else { last.min(STRIDE) };
        'search: loop {
            for number in 0..if is_by_depth { BY_DEPTH } else { ENOUGH } {
                let throw = Throw { seed, number };
                let open = candidates.iter().filter(|candidate| candidate.is_open);
                let values: Option<Vec<f64>> = open
                    .map(|Candidate { first, plan, .. }| {
                        walk.follow(
                            state,
                            Some(*first),
                            plan.as_ref().map(|plan| plan.0.clone()),
                            depth,
                            throw,
                        )
                    })
                    .collect();
                // Only a throw that every plan has met can be compared.
                let Some(values) = values else { break 'search };
                for (candidate, value) in
                    candidates.iter_mut().filter(|candidate| candidate.is_open).zip(values)
                {
                    candidate.values.push(value);
                    candidate.throws += 1;
                    // A few deep throws say less than many shallow ones.
                    if candidate.worth.0 == 0 || candidate.worth.0 == depth || 2 * number >= ENOUGH {
                        candidate.worth = (depth, mean(candidate.values.iter().copied()));
                    }
                }
                if number % ROUND == ROUND - 1 {
                    candidates.insertion_sort_by(Candidate::compare);
                    eliminate(&mut candidates, request.lines);
                    if let Some(progress) = request.progress {
                        progress(&walk.analysis(state, &candidates));
                    }
                    let is_settled = candidates.iter().filter(|candidate| candidate.is_open).count() == 1;
                    if is_settled && limits != Limits::default() {
                        break 'search;
                    }
                }
            }
            if depth == last {
                break;
            }
            depth = last.min(depth + STRIDE);
            candidates.iter_mut().for_each(|candidate| candidate.values.clear());
        }
        candidates.insertion_sort_by(Candidate::compare);
        let analysis = walk.analysis(state, &candidates);
        (candidates, analysis)
    }

    /// The limits that are left for this turn.
    fn limits(&self, mut limits: Limits, nodes: u64, millis: u64) -> Limits {
        let own = self.level.map(|level| P::LADDER.rung(level).0);
        limits.nodes = limits.nodes.into_iter().chain(own).min().map(|all| all.saturating_sub(nodes));
        limits.movetime = limits.movetime.map(|all| all.saturating_sub(millis));
        limits
    }

    fn think(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        let (game, state, seat) = (seen.game(), seen.state(), open_seat(seen)?);
        let (turn, ply) = ((self.planner.turn(game, state), seen.turn()), seen.steps().len());
        let current = self.current.take().filter(|current| current.turn == turn && current.last.0 < ply);
        let (nodes, millis) = current.as_ref().map_or((0, 0), |current| (current.nodes, current.millis));
        let last = |mv| (ply, game.key(&after(game, state, mv)));

        let is_on_course = |current: &Current<G, P>| {
            let since = current.last.0 + 1;
            seen.keys()[since] == current.last.1
                && seen.states()[since..ply].iter().all(|state| game.turn(state) == Turn::Chance)
        };
        let is_plain = request.only.is_empty() && request.lines <= 1;
        if let Some(mut current) = current.filter(|current| is_plain && is_on_course(current)) {
            let plan = current.plan.get_or_insert_with(|| likeliest(&self.planner, game, state));
            let before = plan.clone();
            let mut choice = Choice::new(self.planner.next(game, state, plan));
            choice.analysis.lines.push(Line::new(vec![choice.mv], current.score, P::ODDS));
            choice.reasons = self.planner.reasons(game, state, &before, &[choice.mv]);
            self.current = Some(Current { last: last(choice.mv), ..current });
            return Ok(choice);
        }

        let request = Request { limits: self.limits(request.limits, nodes, millis), ..*request };
        let (mut candidates, analysis) = self.search(seen, seat, &request);
        let plans = candidates.len();
        let (best, line) = (candidates.swap_remove(0), &analysis.lines[0]);
        let (rest, whole) = best.plan.unzip();
        let own = whole.map_or(Vec::new(), |plan| self.planner.reasons(game, state, &plan, &line.moves));
        self.current = Some(Current {
            turn,
            last: last(best.first),
            plan: rest,
            score: line.score,

            nodes: nodes + analysis.nodes,
            millis: millis + analysis.millis,
        });
        let figures = [("rolls", best.throws), ("plans", plans)];
        let dice =
            Kind::Own("dice", figures.map(|(name, count)| (name, Figure::Number(count as i64))).to_vec());
        let dice = (best.throws > 0).then(|| Reason::new(dice, &line.moves));
        Ok(Choice { mv: best.first, reasons: dice.into_iter().chain(own).collect(), analysis })
    }
}

impl<G: Game, P: Planner<G>> Player<G> for Expectimax<G, P> {
    fn new_game(&mut self, _seat: Seat, seed: u64) {
        (self.seed, self.current) = (seed, None);
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        without_peeking(seen, request, |seen, request| self.think(seen, request))
    }
}

fn likeliest<G: Game, P: Planner<G>>(planner: &P, game: &G, state: &G::State) -> P::Plan {
    planner.plans(game, state, 1).into_iter().next().expect("a planner gives a plan")
}
