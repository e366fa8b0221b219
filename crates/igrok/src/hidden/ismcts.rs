//! Information-set Monte Carlo tree search (ISMCTS), for one observer.
//!
//! A node is a choice of the searching seat, named by the moves that it has seen on the way there, so one choice
//! serves every deal that it cannot tell apart. The other seats move as the model has them, on their own tiles.

use foldhash::HashMap;

use super::race::Return;
use super::{Hidden, Model};
use crate::game::hash;
use crate::{Rng, Seat, Turn};

pub(super) struct InfoSetTree<G: Hidden> {
    /// Where each node's edges start, and how many they are.
    nodes: HashMap<u64, (usize, usize)>,
    edges: Vec<Edge<G::Move>>,
    most_edges: usize,
    /// The edges of the current game.
    path: Vec<usize>,
    scratch: Vec<G::Move>,
    /// The longest game so far, in plies.
    pub(super) deepest: u32,
}

struct Edge<M> {
    mv: M,
    visits: f32,
    utility: f32,
}

impl<G: Hidden> InfoSetTree<G> {
    pub(super) fn new(megabytes: usize) -> Self {
        // A node has two edges or more, and with the slack of both tables it takes about as much as eight.
        let most_edges = megabytes.saturating_mul(1 << 20) / (4 * size_of::<Edge<G::Move>>());
        let (edges, path, scratch) = (Vec::new(), Vec::new(), Vec::new());
        Self { nodes: HashMap::default(), edges, most_edges, path, scratch, deepest: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.deepest = 0;
    }

    /// Plays a deal out from a seat's move, adds a node, and backs the result up.
    pub(super) fn play<M: Model<G>>(
        &mut self,
        game: &G,
        (model, styles): (&M, M::Styles),
        mut state: G::State,
        (seat, first): (Seat, G::Move),
        rng: &mut Rng,
    ) -> Return {
        let (mut mv, mut info_set, mut plies) = (first, Some(0), 0);
        self.path.clear();
        loop {
            info_set =
                info_set.map(|info_set: u64| hash(&(info_set, game.sees(&state, mv, seat).then_some(mv))));
            game.play(&mut state, mv);
            plies += 1;
            self.scratch.clear();
            mv = match game.turn(&state) {
                Turn::Over => break,
                Turn::Chance => {
                    game.moves(&state, &mut self.scratch);
                    rng.pick_weighted(&self.scratch, |mv| game.weight(&state, mv)).unwrap_or(self.scratch[0])
                }
                Turn::Seat(mover) => {
                    let usual = model.act(game, &state, styles, rng, &mut self.scratch);
                    if mover == seat { self.choose(game, &state, &mut info_set, usual) } else { usual }
                }
            };
        }
        self.deepest = self.deepest.max(plies);
        let end = Return { worth: game.worth(&state, seat), points: game.payoff(&state, seat).into() };
        // Backpropagation: only the searching seat has nodes, so every edge gets the same return.
        for &edge in &self.path {
            self.edges[edge].visits += 1.0;
            self.edges[edge].utility += end.utility() as f32;
        }
        end
    }

    /// The searching seat's move. On leaving the tree it sets `info_set` to `None`.
    fn choose(&mut self, game: &G, state: &G::State, info_set: &mut Option<u64>, usual: G::Move) -> G::Move {
        /// Until a node has so many visits, the model knows better than its results do.
        const SELECTION_VISITS: f32 = 24.0;
        const EXPLORATION: f32 = 0.3;
        let Some(own) = *info_set else { return usual };
        let Some(&(first, len)) = self.nodes.get(&own) else {
            self.scratch.clear();
            game.moves(state, &mut self.scratch);
            if self.scratch.len() > 1 {
                // Expansion: one node a game, after which the model plays the rollout.
                *info_set = None;
                if self.edges.len() < self.most_edges {
                    self.nodes.insert(own, (self.edges.len(), self.scratch.len()));
                    self.edges.extend(self.scratch.iter().map(|&mv| Edge { mv, visits: 0.0, utility: 0.0 }));
                }
            }
            return usual;
        };
        let edges = &self.edges[first..first + len];
        let visits: f32 = edges.iter().map(|edge| edge.visits).sum();
        let place = if visits < SELECTION_VISITS {
            edges.iter().position(|edge| edge.mv == usual)
        } else {
            // Selection by UCB1: the mean return, and a bonus for being little tried.
            let exploration = EXPLORATION * visits.ln().sqrt();
            let bound = |edge: &Edge<_>| match edge.visits {
                0.0 => f32::MAX,
                visits => edge.utility / visits + exploration / visits.sqrt(),
            };
            (0..len).max_by(|&a, &b| bound(&edges[a]).total_cmp(&bound(&edges[b])))
        };
        // A game may tell a seat more than the moves do, so that one name covers choices among different moves.
        match place.filter(|&place| edges[place].mv == usual || game.allows(state, edges[place].mv)) {
            Some(place) => {
                self.path.push(first + place);
                edges[place].mv
            }
            None => usual,
        }
    }
}
