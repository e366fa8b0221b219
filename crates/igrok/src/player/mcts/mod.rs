//! Monte Carlo tree search.

mod tree;

use super::{Analysis, Choice, Line, NoChoice, Player, Request};
use crate::cpu::{Cpu, with_best_cpu};
use crate::explain::{Kind, Reason};
use crate::solve::Meter;
use crate::{Game, History, Outcome, Rng, Score, Seat, Team};
use tree::{Node, Tree};

/// Plays random games, and steers ever more of them along the moves that score best (UCT).
///
/// It needs no evaluation, and takes chance and any number of seats. Wins that it proves are backed up, and
/// its tree is kept from one move to the next. Where part of the position is unknown, it searches several
/// [samples](Game::sample) and adds up their counts. A node is one random game, and a depth limit stands for a
/// thousand of them for each ply.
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
    fn think(&mut self, history: &History<G>, moves: &[G::Move], meter: &mut Meter<'_>) {
        /// Random games between looks at the clock, which the meter alone would take too seldom.
        const STRIDE: u64 = 32;
        let (tree, rng) = (&mut self.tree, &mut self.rng);
        tree.move_root(history, moves, rng);
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
                   while !tree.is_proved() && !(meter.nodes % STRIDE == STRIDE - 1 && meter.is_late()) && meter.visit().is_ok() {
                       tree.try_once(history, rng);
        if meter.nodes.is_multiple_of(STRIDE) && meter.is_late() { break; }
                   }
               }));
    }
}

impl<G: Game> Player<G> for Mcts<G> {
    fn new_game(&mut self, _seat: Seat, seed: u64) {
        self.rng = Rng::new(seed);
        self.tree.clear();
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        const SAMPLES: u64 = 16;
        let (game, started) = (seen.game(), (request.clock)());
        let team = game.team(seen.turn().seat().ok_or(NoChoice::NoTurn)?);
        let (moves, mut request) = (request.allowed(seen.moves()), *request);
        let by_depth = request.limits.depth.map(|depth| 1_000 * u64::from(depth));
        request.limits.nodes = request.limits.nodes.into_iter().chain(by_depth).min();
        let meter = &mut Meter::for_move(&request);

        let is_hidden = game.has_unknowns(seen.state());
        let mut options: Vec<Node<G::Move>> = moves.iter().map(|&mv| Node::new(mv)).collect();
        if is_hidden {
            for left in (1..=SAMPLES).rev() {
                let sample = History::from_state(game.clone(), game.sample(seen.state(), &mut self.rng));
                self.tree.clear();
                meter.share(left, u64::MAX, |meter| self.think(&sample, &moves, meter));
                // What is proved for one sample is not proved, and counts as if all its games had gone that way.
                let games = meter.nodes.div_ceil(SAMPLES + 1 - left).max(1) as f64;
                for option in &mut options {
                    let Some(found) = self.tree.options().iter().find(|node| node.mv == option.mv) else {
                        continue;
                    };
                    let sure = found.proof.map(|(outcome, _)| outcome.points(team));
                    let visits = sure.map_or(f64::from(found.visits), |points| points * games);
                    option.visits = option.visits.saturating_add(visits as u32);
                    option.points += sure.map_or(found.points, |points| points * visits);
                }
            }
            self.tree.clear();
        } else {
            self.think(seen, &moves, meter);
            options = self.tree.options().to_vec();
        }

        options.sort_by_key(|option| std::cmp::Reverse(option.merit(team)));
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
    let share = (option.points + 0.5) / (f64::from(option.visits) + 1.0);
    let score = match option.proof {
        Some((Outcome::Win(winner), plies)) => {
            Score::forced((i32::from(plies) + 1) * if winner == team { 1 } else { -1 })
        }
        Some((Outcome::Draw, _)) => Score::default(),
        None => Score::estimate((f64::from(ODDS) * (share / (1.0 - share)).ln()).round() as i32),
    };
    Line::new(moves, score, ODDS)
}
