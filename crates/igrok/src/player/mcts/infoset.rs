//! Information-set Monte Carlo tree search (ISMCTS) with an observer for each seat, and the rollouts below it.
//!
//! A seat's choice is named by the moves that it has seen on the way there, so one choice serves many deals.

use super::payoffs::{PLY_CAP, Payoffs};
use crate::game::{hash, outcome};
use crate::{Game, Rng, Seat, Team};

/// UCB1's exploration constant, for results from 0 to 1.
const EXPLORATION: f32 = 0.5;
/// A choice is left to the rollouts until it has come up so often.
const EXPANSION_VISITS: u32 = 8;
/// How many neighbouring places an edge may have.
const PROBES: usize = 4;
/// The moves of a seat that rollouts tell apart.
const HABITS: usize = 1 << 10;
/// A move whose games end better by this share of the range is played e times as often in rollouts.
const TEMPERATURE: f32 = 0.05;

/// An edge is an array, so that a new table is zeroed memory and costs nothing until it is used.
type Edge = [u32; 4];
/// The search's number in the low byte, and a part of the edge's key above it.
const TAG: usize = 0;
/// How often the move was legal, and how often it was played.
const AVAILABLE: usize = 1;
const VISITS: usize = 2;
/// The bits of the mean result.
const MEAN: usize = 3;

/// How a move has done in rollouts, wherever it was played.
#[derive(Clone, Copy)]
struct Habit {
    count: f32,
    /// The sum of its results, less the team's usual one.
    advantage: f32,
    weight: u32,
}

impl Habit {
    const NEW: Self = Self { count: 0.0, advantage: 0.0, weight: 1 << 10 };

    fn learn(&mut self, advantage: f32) {
        /// So many games with no advantage are counted in, so that a few lucky ones decide nothing.
        const PRIOR: f32 = 30.0;
        (self.count, self.advantage) = (self.count + 1.0, self.advantage + advantage);
        let exponent = (self.advantage / (self.count + PRIOR) / TEMPERATURE).clamp(-4.0, 4.0);
        self.weight = (Self::NEW.weight as f32 * exponent.exp()) as u32;
    }
}

pub(super) struct InfoSets<G: Game> {
    edges: Vec<Edge>,
    megabytes: usize,
    /// The current search's number, from 1. Edges with another count as empty.
    search: u8,
    habits: Vec<Habit>,
    /// The random games of this search, and each team's mean result in them.
    games: f32,
    usual: Vec<f32>,
    /// The current game's edges and habits, each with its team.
    path: Vec<(usize, Team)>,
    played: Vec<(usize, Team)>,
    /// For each seat, a hash of the moves that it has seen. `None` once it has left the tree.
    seen: Vec<Option<u64>>,
    moves: Vec<G::Move>,
}

impl<G: Game> InfoSets<G> {
    pub(super) fn new(megabytes: usize) -> Self {
        Self {
            edges: Vec::new(),
            megabytes: megabytes.clamp(1, 8),
            search: 0,
            habits: Vec::new(),
            games: 0.0,
            usual: Vec::new(),
            path: Vec::new(),
            played: Vec::new(),
            seen: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Forgets the last search.
    pub(super) fn start(&mut self, game: &G) {
        if self.edges.is_empty() || self.search == u8::MAX {
            (self.edges, self.search) = (vec![[0; 4]; (self.megabytes << 20) / size_of::<Edge>()], 0);
        }
        let seats = usize::from(game.seats());
        (self.search, self.games) = (self.search + 1, 0.0);
        (self.habits, self.usual) =
            (vec![Habit::NEW; seats * HABITS], vec![0.0; crate::game::team_count(game)]);
    }

    /// Plays a deal out from a first move, learns from it, and leaves its results in `payoffs`.
    pub(super) fn play(
        &mut self,
        game: &G,
        mut state: G::State,
        mut mv: G::Move,
        payoffs: &mut Payoffs,
        rng: &mut Rng,
    ) {
        self.path.clear();
        self.played.clear();
        self.seen.clear();
        self.seen.extend((0..game.seats()).map(|seat| Some(u64::from(seat))));
        for _ in 0..PLY_CAP {
            for (seat, seen) in (0..).map(Seat).zip(&mut self.seen) {
                *seen = seen.map(|seen| hash(&(seen, game.sees(&state, mv, seat).then_some(mv))));
            }
            game.play(&mut state, mv);
            if outcome(game, &state, 0).is_some() {
                break;
            }
            self.moves.clear();
            game.moves(&state, &mut self.moves);
            mv = match game.turn(&state).seat() {
                _ if self.moves.len() == 1 => self.moves[0],
                Some(seat) => self.choose(seat, game.team(seat), payoffs, rng),
                None => rng.pick_weighted(&self.moves, |mv| game.weight(&state, mv)).unwrap_or(self.moves[0]),
            };
        }
        payoffs.read(game, &state);
        self.back_up(payoffs);
    }

    fn choose(&mut self, seat: Seat, team: Team, payoffs: &Payoffs, rng: &mut Rng) -> G::Move {
        let habit = |mv: G::Move| usize::from(seat.0) * HABITS + hash(&mv) as usize % HABITS;
        let selected = self.seen[usize::from(seat.0)].and_then(|seen| self.select(seen, payoffs));
        // Move-average sampling (MAST): rollouts prefer the moves that have done well anywhere.
        let by_habit = || rng.pick_weighted(&self.moves, |mv| self.habits[habit(mv)].weight);
        let mv = selected.or_else(by_habit).or(self.moves.first().copied()).expect(crate::game::NO_MOVE);
        let edge = self.seen[usize::from(seat.0)].and_then(|seen| self.edge(hash(&(seen, mv))));
        self.path.extend(edge.map(|edge| (edge, team)));
        self.played.push((habit(mv), team));
        if selected.is_none() {
            self.seen[usize::from(seat.0)] = None;
        }
        mv
    }

    /// Selection by UCB1, in which a move's uncertainty goes by how often it could have been played.
    fn select(&mut self, seen: u64, payoffs: &Payoffs) -> Option<G::Move> {
        let mut best = (f32::MIN, None);
        for index in 0..self.moves.len() {
            let place = self.edge(hash(&(seen, self.moves[index])))?;
            let edge = &mut self.edges[place];
            edge[AVAILABLE] = edge[AVAILABLE].saturating_add(1);
            let mean =
                if edge[VISITS] == 0 { 1.0 } else { payoffs.share(f32::from_bits(edge[MEAN]).into()) as f32 };
            let bound =
                mean + EXPLORATION * ((edge[AVAILABLE] as f32).ln() / (edge[VISITS] as f32 + 0.1)).sqrt();
            if edge[AVAILABLE] >= EXPANSION_VISITS && bound > best.0 {
                best = (bound, Some(self.moves[index]));
            }
        }
        best.1
    }

    /// The place of an edge, which is made if it is new. `None` if there is no room.
    fn edge(&mut self, key: u64) -> Option<usize> {
        let (tag, first) = ((key >> 32) as u32 & !0xFF | u32::from(self.search), key as u32 as usize);
        let len = self.edges.len();
        let is_usable =
            |&place: &usize| self.edges[place][TAG] == tag || self.edges[place][TAG] as u8 != self.search;
        let place = (0..PROBES).map(|step| (first % len + step) % len).find(is_usable)?;
        if self.edges[place][TAG] != tag {
            self.edges[place] = [tag, 0, 0, 0];
        }
        Some(place)
    }

    fn back_up(&mut self, payoffs: &Payoffs) {
        let result = |team: Team| payoffs.latest[usize::from(team.0)] as f32;
        for &(place, team) in &self.path {
            let edge = &mut self.edges[place];
            edge[VISITS] = edge[VISITS].saturating_add(1);
            let mean = f32::from_bits(edge[MEAN]);
            edge[MEAN] = (mean + (result(team) - mean) / edge[VISITS] as f32).to_bits();
        }
        self.games += 1.0;
        for (usual, &latest) in self.usual.iter_mut().zip(&payoffs.latest) {
            *usual += (latest as f32 - *usual) / self.games.min(100.0);
        }
        for &(habit, team) in &self.played {
            self.habits[habit]
                .learn((result(team) - self.usual[usize::from(team.0)]) / payoffs.span() as f32);
        }
    }
}
