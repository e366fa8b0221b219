//! Monte Carlo tree search.

mod tree;

use super::{Analysis, Choice, Line, NoChoice, Player, Request};
use crate::cpu::{Cpu, with_best_cpu};
use crate::explain::{Kind, Reason};
use crate::solve::Meter;
use crate::sort::InsertionSort;
use crate::{Game, History, Outcome, Rng, Score, Seat, Team};
use tree::{Node, Tree};

/// Monte Carlo tree search: plays random games, and steers ever more of them along the moves that score best (UCT).
///
/// It needs no evaluation, and takes chance and any number of seats. Wins that it proves are backed up, and
/// its tree is kept from one move to the next. Where part of the position is unknown, it searches several
/// [samples](Game::sample) and averages their scores. A node is one random game, and a depth limit stands for a
/// thousand of them for each ply.
#[doc(alias = "UCT", alias = "Monte Carlo tree search")]
pub struct Mcts<G: Game> {
    tree: Tree<G>,
    rng: Rng,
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
        Self { tree: Tree::new(megabytes), rng: Rng::new(0) }
    }

    /// Plays random games from the position until the meter, or a proof, stops them.
    fn search(&mut self, history: &History<G>, moves: &[G::Move], meter: &mut Meter<'_>) {
        let (tree, rng) = (&mut self.tree, &mut self.rng);
        tree.advance_root(history, moves, rng);
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || tree.grow(history, rng, meter)));
    }

    /// Determinisation: the moves of a position with unknown parts, each with its mean score over some samples, the
    /// best first.
    fn search_determinisations(
        &mut self,
        view: &History<G>,
        moves: &[G::Move],
        team: Team,
        meter: &mut Meter<'_>,
    ) -> Vec<Node<G::Move>> {
        const SAMPLES: u32 = 16;
        let mut options: Vec<_> = moves.iter().map(|&mv| Node::new(mv)).collect();
        for left in (1..=SAMPLES).rev() {
            let sample =
                History::from_state(view.game().clone(), view.game().sample(view.state(), &mut self.rng));
            let mut open = moves.to_vec();
            // One winning move settles a sample, but the others may win in it too, and in more of the rest.
            meter.share(left.into(), u64::MAX, |meter| {
                while !open.is_empty() {
                    self.tree.clear();
                    self.search(&sample, &open, meter);
                    for found in self
                        .tree
                        .options()
                        .iter()
                        .filter(|found| found.proof.is_some() || !self.tree.is_proved())
                    {
                        let points = found.proof.map_or(found.share(), |(outcome, _)| outcome.points(team));
                        options
                            .iter_mut()
                            .filter(|option| option.mv == found.mv)
                            .for_each(|option| option.points += points);
                        open.retain(|&mv| mv != found.mv);
                    }
                }
            });
        }
        self.tree.clear();
        let games = (meter.nodes / moves.len() as u64).clamp(1, u32::MAX.into()) as u32;
        for option in &mut options {
            (option.visits, option.points) = (games, option.points / f64::from(SAMPLES) * f64::from(games));
        }
        options.insertion_sort_by(|a, b| b.points.total_cmp(&a.points));
        options
    }
}

impl<G: Game> Player<G> for Mcts<G> {
    fn new_game(&mut self, _seat: Seat, seed: u64) {
        self.rng = Rng::new(seed);
        self.tree.clear();
    }

    // Never inlined, so that crates share one copy for each game.
    #[inline(never)]
    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        let (game, started) = (seen.game(), (request.clock)());
        let team = game.team(seen.turn().seat().ok_or(NoChoice::NoTurn)?);
        let (moves, mut request) = (request.allowed(seen.moves()), *request);
        let by_depth = request.limits.depth.map(|depth| 1_000 * u64::from(depth));
        request.limits.nodes = request.limits.nodes.into_iter().chain(by_depth).min();
        let meter = &mut Meter::for_move(&request);

        let options = if game.has_unknowns(seen.state()) {
            self.search_determinisations(seen, &moves, team, meter)
        } else {
            self.search(seen, &moves, meter);
            let mut options = self.tree.options().to_vec();
            options.insertion_sort_by_key(|option| std::cmp::Reverse(option.final_rank(team)));
            options
        };
        let line = |option: &Node<G::Move>| line(option, self.tree.line(seen, option), team);
        let lines: Vec<_> = options.iter().take(request.lines.max(1)).map(line).collect();
        let kind = match lines[0].score.mate() {
            Some(plies @ 1..) => Kind::ForcedWin(plies.unsigned_abs()),
            Some(plies) => Kind::ForcedLoss(plies.unsigned_abs()),
            None => Kind::Rollouts(options[0].visits, (100.0 * lines[0].win).round() as u8),
        };
        let (reasons, depth) = (vec![Reason::new(kind, &lines[0].moves)], lines[0].moves.len() as u32);
        let millis = (request.clock)().saturating_sub(started);
        let analysis =
            Analysis { lines, depth, deepest: depth, nodes: meter.nodes, millis, ..Analysis::default() };
        request.progress.inspect(|progress| progress(&analysis));
        Ok(Choice { mv: options[0].mv, analysis, reasons })
    }
}

/// A line whose score is its share of the points on the usual scale.
fn line<M>(option: &Node<M>, moves: Vec<M>, team: Team) -> Line<M> {
    const ODDS: i32 = 200;
    let share = option.share();
    let score = match option.proof {
        Some((Outcome::Win(winner), plies)) => {
            Score::forced((i32::from(plies) + 1) * if winner == team { 1 } else { -1 })
        }
        Some((Outcome::Draw, _)) => Score::default(),
        None => Score::estimate((f64::from(ODDS) * (share / (1.0 - share)).ln()).round() as i32),
    };
    Line::new(moves, score, ODDS)
}
