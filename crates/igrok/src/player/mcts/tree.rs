//! The tree that Monte Carlo search grows, and one pass down it and back.

use std::ops::Range;

use super::payoffs::{PLY_CAP, Payoffs};
use crate::game::{outcome, play_at_random};
use crate::solve::Meter;
use crate::{Game, History, Outcome, Rng, Step, Team};

/// A position gets its children on this visit. Waiting keeps the tree small enough to be quick.
const EXPANSION_VISITS: u32 = 4;
/// UCT's exploration constant: how much the uncertainty about a move counts beside its score.
const EXPLORATION: f32 = 0.9;

/// A move, and how the games through it went.
#[derive(Clone, Copy)]
pub(super) struct Node<M> {
    pub(super) mv: M,
    pub(super) visits: u32,
    /// The points, or the payoffs, of the team that made the move.
    pub(super) points: f64,
    /// The result that can be forced from here, and in how many plies.
    pub(super) proof: Option<(Outcome, u16)>,
    /// The two terms of UCB1, kept so that choosing among children needs no division.
    mean: f32,
    uncertainty: f32,
    first: u32,
    children: u16,
}

impl<M> Node<M> {
    pub(super) fn new(mv: M) -> Self {
        Self { mv, visits: 0, points: 0.0, proof: None, mean: 1e6, uncertainty: 0.0, first: 0, children: 0 }
    }

    fn range(&self) -> Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.children)
    }

    /// Higher for the move that `team` should play: the soonest win, else the most visited, else the latest loss.
    pub(super) fn final_rank(&self, team: Team) -> (i32, i64, i32) {
        match self.proof {
            Some((Outcome::Win(winner), plies)) if winner == team => (1, -i64::from(plies), 0),
            Some((Outcome::Win(_), plies)) => (-1, plies.into(), 0),
            _ => (0, self.visits.into(), (self.mean * 1e3) as i32),
        }
    }
}

pub(super) struct Tree<G: Game> {
    /// The root comes first, and a node's children stand together.
    nodes: Vec<Node<G::Move>>,
    room: usize,
    /// The keys of the game up to the root, then of the line below it where that can repeat.
    keys: Vec<u64>,
    /// The nodes of the current line, each with the team that chose it.
    path: Vec<(usize, Option<Team>)>,
    scratch: Vec<G::Move>,
    pub(super) payoffs: Payoffs,
    /// The plies that have been played since the last look at the clock.
    plies: usize,
}

impl<G: Game> Tree<G> {
    pub(super) fn new(megabytes: usize) -> Self {
        // Half is left for the copy that is made when the root moves.
        let room =
            (megabytes.saturating_mul(1 << 19) / size_of::<Node<G::Move>>()).min(u32::MAX as usize / 2);
        let (keys, path, scratch) = (Vec::new(), Vec::new(), Vec::new());
        Self { nodes: Vec::new(), room, keys, path, scratch, payoffs: Payoffs::default(), plies: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
    }

    pub(super) fn is_proved(&self) -> bool {
        self.nodes[0].proof.is_some()
    }

    /// The root's moves.
    pub(super) fn options(&self) -> &[Node<G::Move>] {
        &self.nodes[self.nodes[0].range()]
    }

    /// Tree reuse: makes the history's position the root, with these moves, and keeps what is known below it.
    pub(super) fn advance_root(&mut self, history: &History<G>, moves: &[G::Move], rng: &mut Rng) {
        if self.nodes.is_empty() {
            return self.plant(history, moves, rng);
        }
        let old = std::mem::take(&mut self.nodes);
        let follow = |node: Node<G::Move>, step| {
            old[node.range()].iter().copied().find(|child| Step::Move(child.mv) == step)
        };
        let kept = old.first().filter(|_| history.keys().starts_with(&self.keys));
        let kept = kept
            .and_then(|&root| history.steps()[self.keys.len() - 1..].iter().copied().try_fold(root, follow));
        let has_moves = |root: &Node<G::Move>| {
            root.range().len() == moves.len()
                && old[root.range()].iter().all(|child| moves.contains(&child.mv))
        };
        let Some(root) = kept.filter(has_moves) else { return self.plant(history, moves, rng) };
        self.keys = history.keys().to_vec();
        self.nodes.push(root);
        let mut place = 0;
        while let Some(node) = self.nodes.get(place).copied() {
            self.nodes[place].first = self.nodes.len() as u32;
            self.nodes.extend_from_slice(&old[node.range()]);
            place += 1;
        }
    }

    /// Starts an empty tree with its root.
    fn plant(&mut self, history: &History<G>, moves: &[G::Move], rng: &mut Rng) {
        (self.keys, self.payoffs) = (history.keys().to_vec(), Payoffs::new(history.game(), history.state()));
        self.nodes.push(Node::new(moves[0]));
        self.scratch = moves.to_vec();
        self.expand(0, rng);
    }

    /// Gives a node a child for each move in `scratch`.
    fn expand(&mut self, place: usize, rng: &mut Rng) {
        self.scratch.truncate(u16::MAX.into());
        rng.shuffle(&mut self.scratch);
        (self.nodes[place].first, self.nodes[place].children) =
            (self.nodes.len() as u32, self.scratch.len() as u16);
        self.nodes.extend(self.scratch.iter().copied().map(Node::new));
    }

    /// Plays random games until the meter, or a proof, stops them.
    #[inline(always)]
    pub(super) fn grow(&mut self, history: &History<G>, rng: &mut Rng, meter: &mut Meter<'_>) {
        /// Plies between looks at the clock, which the meter alone would take too seldom.
        const STRIDE: usize = 200;
        while !self.is_proved() && self.nodes[0].visits < u32::MAX && meter.visit().is_ok() {
            self.iterate(history, rng);
            if self.plies >= STRIDE && std::mem::take(&mut self.plies) > 0 && meter.is_late() {
                break;
            }
        }
    }

    /// One iteration: goes down the tree, plays a random game from its edge, and counts the result on the way back.
    #[inline(always)]
    fn iterate(&mut self, history: &History<G>, rng: &mut Rng) {
        let (game, mut state) = (history.game(), history.state().clone());
        self.path.clear();
        self.path.push((0, None));
        let mut place = 0;
        let result = loop {
            // With payoffs nothing is proved, since no team can be counted on to do another the most harm.
            if self.payoffs.are_scores {
                if let Some(outcome) = outcome(game, &state, 0).filter(|_| place > 0) {
                    break outcome;
                }
            } else if place > 0 && self.nodes[place].visits == 0 {
                let stood = self.repeats(history, &state);
                self.nodes[place].proof = outcome(game, &state, stood).map(|outcome| (outcome, 0));
            }
            let node = &self.nodes[place];
            if let Some((outcome, _)) = node.proof {
                self.back_up_proof();
                break outcome;
            }
            if node.children == 0 {
                // Rollout: a random game stands in for an evaluation.
                if node.visits + 1 < EXPANSION_VISITS
                    || self.nodes.len() >= self.room
                    || self.path.len() >= PLY_CAP
                {
                    break self.rollout(game, &mut state, rng);
                }
                self.scratch.clear();
                // Expansion: the leaf has been visited often enough to repay its children's memory.
                game.moves(&state, &mut self.scratch);
                self.expand(place, rng);
            }
            let team = game.turn(&state).seat().map(|seat| game.team(seat));
            // Selection: UCT weighs a move's score against how little it has been tried. Chance is sampled.
            place = match team {
                Some(_) => self.select_uct(place),
                None => self.sample_chance(place, |mv| game.weight(&state, mv), rng),
            };
            game.play(&mut state, self.nodes[place].mv);
            self.path.push((place, team));
        };
        self.plies += self.path.len();
        // Backpropagation: each node counts the result for the team that chose it.
        if self.payoffs.are_scores {
            return self.back_up_payoffs(game, &state);
        }
        let winner = if let Outcome::Win(team) = result { Some(team) } else { None };
        for &(place, team) in &self.path {
            let node = &mut self.nodes[place];
            node.visits += 1;
            node.points +=
                f64::from(2 * u8::from(winner.is_some() & (winner == team)) + u8::from(winner.is_none()))
                    / 2.0;
            let share = 1.0 / node.visits as f32;
            let is_lost = matches!(node.proof, Some((Outcome::Win(winner), _)) if Some(winner) != team);
            (node.mean, node.uncertainty) =
                if is_lost { (-1.0, 0.0) } else { (node.points as f32 * share, share.sqrt()) };
        }
    }

    fn back_up_payoffs(&mut self, game: &G, end: &G::State) {
        self.payoffs.read(game, end);
        for &(place, team) in &self.path {
            let node = &mut self.nodes[place];
            node.visits += 1;
            node.points += team.map_or(0.0, |team| self.payoffs.latest[usize::from(team.0)]);
            node.mean = self.payoffs.share(node.points / f64::from(node.visits)) as f32;
            node.uncertainty = (node.visits as f32).recip().sqrt();
        }
    }

    /// How often the position at the end of the path has stood before.
    #[inline(always)]
    fn repeats(&self, history: &History<G>, state: &G::State) -> usize {
        let (game, window) = (history.game(), history.game().reversible_plies(state));
        if window == 0 {
            return 0;
        }
        let (mut keys, mut passed) = (self.keys.clone(), history.state().clone());
        for &(place, _) in &self.path[1..] {
            game.play(&mut passed, self.nodes[place].mv);
            keys.push(game.key(&passed));
        }
        crate::game::repeats(&keys, window)
    }

    #[inline(always)]
    fn select_uct(&self, place: usize) -> usize {
        let node = &self.nodes[place];
        // A float's bits are nearly its logarithm.
        let log =
            ((node.visits as f32 + 1.0).to_bits() as f32 / (1 << 23) as f32 - 127.0) * std::f32::consts::LN_2;
        let (weight, mut best) = (EXPLORATION * log.sqrt(), 0);
        for (index, child) in self.nodes[node.range()].iter().enumerate() {
            // Positive floats order as their bits do, and an integer maximum has no branch to mispredict.
            best = best.max(
                u64::from((2.0 + child.mean + weight * child.uncertainty).to_bits()) << 32 | index as u64,
            );
        }
        node.first as usize + best as u32 as usize
    }

    fn sample_chance(&self, place: usize, weight: impl Fn(G::Move) -> u32, rng: &mut Rng) -> usize {
        let outcomes: Vec<usize> = self.nodes[place].range().collect();
        rng.pick_weighted(&outcomes, |child| weight(self.nodes[child].mv)).unwrap_or(outcomes[0])
    }

    #[inline(always)]
    fn rollout(&mut self, game: &G, state: &mut G::State, rng: &mut Rng) -> Outcome {
        for ply in 0..PLY_CAP {
            if let Some(outcome) = outcome(game, state, 0) {
                self.plies += ply;
                return outcome;
            }
            play_at_random(game, state, rng, &mut self.scratch);
        }
        self.plies += PLY_CAP;
        Outcome::Draw
    }

    /// MCTS-Solver: carries the proof at the end of the path up as far as it goes.
    fn back_up_proof(&mut self) {
        for step in self.path.windows(2).rev() {
            let (parent, team) = (step[0].0, step[1].1);
            let proofs = self.nodes[self.nodes[parent].range()].iter().map(|child| child.proof);
            let wins =
                proofs.clone().flatten().filter(|&(outcome, _)| Some(outcome) == team.map(Outcome::Win));
            let proof = wins.min_by_key(|&(_, plies)| plies).or_else(|| {
                let mut all = proofs.clone().all(|proof| proof.is_some()).then(|| proofs.flatten())?;
                let longest = all.clone().max_by_key(|&(_, plies)| plies)?;
                // A player takes a draw if there is one. Otherwise it is settled only if every way ends alike.
                let draw = all.clone().find(|&(outcome, _)| outcome == Outcome::Draw && team.is_some());
                draw.or(all.all(|(outcome, _)| outcome == longest.0).then_some(longest))
            });
            let Some((outcome, plies)) = proof else { return };
            self.nodes[parent].proof = Some((outcome, plies.saturating_add(1)));
        }
    }

    /// One of the root's moves and the best that follow it, as far as chance or the tree's edge.
    pub(super) fn line(&self, history: &History<G>, option: &Node<G::Move>) -> Vec<G::Move> {
        let (game, mut state) = (history.game(), history.state().clone());
        let (mut node, mut moves) = (option, vec![option.mv]);
        while node.children > 0 {
            game.play(&mut state, node.mv);
            let Some(seat) = game.turn(&state).seat() else { break };
            let tried = self.nodes[node.range()].iter().filter(|child| child.visits > 0);
            let Some(best) = tried.max_by_key(|child| child.final_rank(game.team(seat))) else { break };
            node = best;
            moves.push(best.mv);
        }
        moves
    }
}
