//! Monte Carlo tree search.

mod deals;
mod infoset;
mod payoffs;
mod tree;

use super::{Analysis, Choice, Ladder, Level, Line, NoChoice, Player, Request, Resumable};
use crate::cpu::{Cpu, with_best_cpu};
use crate::explain::{Figure, Kind, Reason};
use crate::solve::Meter;
use crate::sort::InsertionSort;
use crate::{Game, History, Outcome, Rng, Score, Seat, Team};
use deals::Deals;
use infoset::InfoSets;
use payoffs::Payoffs;
use tree::{Node, Tree};

/// The random games of each level. Few of them are noise enough.
const LADDER: Ladder = Ladder::new([
    (3, 0),
    (10, 0),
    (25, 0),
    (60, 0),
    (150, 0),
    (400, 0),
    (1_200, 0),
    (4_000, 0),
    (12_000, 0),
    (40_000, 0),
]);

/// Monte Carlo tree search: plays random games, and steers ever more of them along the moves that score best (UCT).
///
/// It needs no evaluation, and takes chance, hidden hands and any number of seats. Two teams play for the win, which
/// it proves where it can. Three or more each play for their own [payoff](Game::payoff). Where hands are hidden, it
/// looks only at its seat's [view](Game::view), and tries each move in the same [samples](Game::sample).
///
/// A node is one random game, and a depth limit stands for a thousand of them for each ply.
#[doc(alias = "UCT", alias = "ISMCTS", alias = "Monte Carlo tree search")]
pub struct Mcts<G: Game> {
    /// It is kept from one move to the next.
    tree: Tree<G>,
    info_sets: InfoSets<G>,
    level: Option<Level>,
    /// `None` until it is seeded or first asked.
    rng: Option<Rng>,
    unfinished: Option<Thinking<G>>,
}

/// The search for one move.
struct Thinking<G: Game> {
    team: Team,
    /// Where hands are hidden.
    deals: Option<Deals<G>>,
    nodes: u64,
}

/// What the random games say of a move.
struct Estimate<M> {
    /// The move, and the best that follow it.
    moves: Vec<M>,
    games: u32,
    /// In points, or in payoff.
    mean: f64,
    proof: Option<(Outcome, u16)>,
}

impl<G: Game> Default for Mcts<G> {
    /// A tree of at most 32 MB.
    fn default() -> Self {
        Self::new(32)
    }
}

impl<G: Game> Mcts<G> {
    /// A player whose tree stops growing at so many megabytes.
    pub fn new(megabytes: usize) -> Self {
        let (tree, info_sets) = (Tree::new(megabytes), InfoSets::new(megabytes));
        Self { tree, info_sets, level: None, rng: None, unfinished: None }
    }

    /// The same, playing at a level. Until it is given a seed, its games then differ from run to run.
    pub fn with_level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The same, with the seed that [`new_game`](Player::new_game) would give it.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: Some(Rng::new(seed)), ..self }
    }

    /// Starts or goes on with the search for a move. `None` if the request's slice ends first.
    // Never inlined, so that crates share one copy for each game.
    #[inline(never)]
    fn think(
        &mut self,
        seen: &History<G>,
        seat: Seat,
        request: &Request<'_, G::Move>,
    ) -> Option<Choice<G::Move>> {
        let (started, has_level) = (request.now(), self.level.is_some());
        let rng = self.rng.get_or_insert_with(|| Rng::new(if has_level { Rng::fresh_seed() } else { 0 }));
        let mut thinking = self.unfinished.take().unwrap_or_else(|| {
            let (game, moves, mut deals) = (seen.game(), request.allowed(seen.moves()), None);
            if game.has_unknowns(seen.state()) {
                self.info_sets.start(game);
                deals = Some(Deals::new(seen, seat, moves, request.lines, rng));
            } else {
                // A level's strength must not hang on how much of its last tree is still of use.
                if has_level {
                    self.tree.clear();
                }
                self.tree.advance_root(seen, &moves, rng);
            }
            Thinking { team: game.team(seat), deals, nodes: 0 }
        });

        let mut limited = *request;
        let by_depth = request.limits.depth.map(|depth| 1_000 * u64::from(depth));
        let by_level = self.level.map(|level| LADDER.rung(level).0);
        limited.limits.nodes = [request.limits.nodes, by_depth, by_level].into_iter().flatten().min();
        let meter = &mut Meter::for_move(&limited);
        meter.nodes = thinking.nodes;
        match &mut thinking.deals {
            Some(deals) => deals.work(seen, &mut self.info_sets, rng, meter),
            None => {
                let tree = &mut self.tree;
                with_best_cpu!(cpu => cpu.run(#[inline(always)] || tree.grow(seen, rng, meter)));
            }
        }
        thinking.nodes = meter.nodes;
        let is_proved = thinking.deals.is_none() && self.tree.is_proved();
        if request.pause.is_some() && !meter.is_spent() && !is_proved {
            self.unfinished = Some(thinking);
            return None;
        }
        let mut choice = self.conclude(seen, &thinking, request.lines.max(1));
        choice.analysis.millis = request.now().saturating_sub(started);
        request.progress.inspect(|progress| progress(&choice.analysis));
        Some(choice)
    }

    fn conclude(&self, seen: &History<G>, thinking: &Thinking<G>, wanted: usize) -> Choice<G::Move> {
        let (estimates, payoffs) = match &thinking.deals {
            Some(deals) => (deals.estimates(), &deals.payoffs),
            None => (self.tree_estimates(seen, thinking.team, wanted), &self.tree.payoffs),
        };
        let lines: Vec<_> =
            estimates.iter().take(wanted).map(|own| line(own, payoffs, thinking.team)).collect();
        let (best, games) = (&lines[0], estimates[0].games);
        let kind = match best.score.mate() {
            Some(plies @ 1..) => Kind::ForcedWin(plies.unsigned_abs()),
            Some(plies) => Kind::ForcedLoss(plies.unsigned_abs()),
            None if payoffs.are_scores => {
                let payoff = Figure::Text(format!("{:+.1}", estimates[0].mean));
                Kind::Own("mean-payoff", vec![("payoff", payoff), ("games", Figure::number(games))])
            }
            None => Kind::Rollouts(games, (100.0 * best.win).round() as u8),
        };
        let (mv, reasons, depth) =
            (best.moves[0], vec![Reason::new(kind, &best.moves)], best.moves.len() as u32);
        let analysis =
            Analysis { lines, depth, deepest: depth, nodes: thinking.nodes, ..Analysis::default() };
        Choice { mv, analysis, reasons }
    }

    /// So many of the root's moves, the best first.
    fn tree_estimates(&self, seen: &History<G>, team: Team, wanted: usize) -> Vec<Estimate<G::Move>> {
        let mut options = self.tree.options().to_vec();
        options.insertion_sort_by_key(|option| std::cmp::Reverse(option.final_rank(team)));
        let estimate = |option: &Node<G::Move>| Estimate {
            moves: self.tree.line(seen, option),
            games: option.visits,
            mean: option.points / f64::from(option.visits.max(1)),
            proof: option.proof,
        };
        options.iter().take(wanted).map(estimate).collect()
    }
}

impl<G: Game> Player<G> for Mcts<G> {
    fn new_game(&mut self, _seat: Seat, seed: u64) {
        (self.rng, self.unfinished) = (Some(Rng::new(seed)), None);
        self.tree.clear();
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        let seat = seen.turn().seat().ok_or(NoChoice::NoTurn)?;
        request.check_clock()?;
        let view = seen.narrower_view(seat).map(|view| History::from_state(seen.game().clone(), view));
        Ok(self.think(view.as_ref().unwrap_or(seen), seat, request).expect("only a slice pauses"))
    }
}

impl<G: Game> Resumable<G> for Mcts<G> {
    fn set_level(&mut self, level: Option<Level>) {
        self.level = level;
    }

    fn resume(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Option<Choice<G::Move>>, NoChoice> {
        Ok(self.think(seen, seen.turn().seat().ok_or(NoChoice::NoTurn)?, request))
    }
}

/// A line whose score is its mean payoff, or else its share of the points on the usual scale.
fn line<M: Copy>(estimate: &Estimate<M>, payoffs: &Payoffs, team: Team) -> Line<M> {
    const ODDS: i32 = 200;
    let (moves, games) = (estimate.moves.clone(), f64::from(estimate.games));
    if payoffs.are_scores {
        let score = Score::estimate((100.0 * estimate.mean).round() as i32);
        return Line { moves, score, win: payoffs.share(estimate.mean), margin: None };
    }
    // One more game is counted as drawn.
    let share = (payoffs.share(estimate.mean) * games + 0.5) / (games + 1.0);
    let score = match estimate.proof {
        Some((Outcome::Win(winner), plies)) => {
            Score::forced((i32::from(plies) + 1) * if winner == team { 1 } else { -1 })
        }
        Some((Outcome::Draw, _)) => Score::default(),
        None => Score::estimate((f64::from(ODDS) * (share / (1.0 - share)).ln()).round() as i32),
    };
    Line::new(moves, score, ODDS)
}
