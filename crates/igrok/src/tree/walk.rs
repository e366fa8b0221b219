//! Minimax and alpha-beta in their plainest form, to be watched: one team maximises and the other minimises.

use super::{Node, Worth};
use crate::game::{after, outcome, repeats};
use crate::score::{ESTIMATE, INFINITE, MAX_PLY, WIN};
use crate::solve::{Halt, Meter};
use crate::sort::InsertionSort;
use crate::{Game, Guide, History, Score, Seat, Step, Team, Turn};

/// A value for the maximising team, and the line that leads to it.
type Valued<G> = (i32, Vec<<G as Game>::Move>);

pub(crate) struct Walk<'a, G: Game, H> {
    game: &'a G,
    guide: &'a mut H,
    team: Team,
    /// The keys of the game so far, then of the current line.
    keys: Vec<u64>,
    root_ply: usize,
    pub(crate) meter: Meter<'a>,
    /// How many of a position's moves are tried.
    pub(crate) width: usize,
    pub(crate) left_out: bool,
    /// Whether some line was stopped by the depth, and not by the end of the game.
    pub(crate) met_horizon: bool,
    pub(super) prunes: bool,
    /// The first `room` nodes.
    pub(super) nodes: Vec<Node<G>>,
    pub(super) room: usize,
}

impl<'a, G: Game, H: Guide<G>> Walk<'a, G, H> {
    pub(crate) fn new(guide: &'a mut H, history: &'a History<G>, seat: Seat, meter: Meter<'a>) -> Self {
        let (game, keys) = (history.game(), history.keys().to_vec());
        guide.prepare(game, history.state());
        Self {
            game,
            guide,
            team: game.team(seat),
            root_ply: keys.len(),
            keys,
            meter,
            width: usize::MAX,
            left_out: false,
            met_horizon: false,
            prunes: false,
            nodes: Vec::new(),
            room: 0,
        }
    }

    pub(super) fn root(&mut self, state: &G::State, depth: u32) -> Result<Score, Halt> {
        self.value(state, None, depth, (-INFINITE, INFINITE)).map(|(value, _)| Score(value))
    }

    /// The root's moves with their values and lines, the best first.
    pub(crate) fn lines(
        &mut self,
        state: &G::State,
        moves: &[G::Move],
        depth: u32,
    ) -> Result<Vec<Valued<G>>, Halt> {
        self.met_horizon = false;
        self.meter.visit()?;
        let mut lines = Vec::new();
        for mv in self.best_looking(state, moves.to_vec(), 1)? {
            lines.push(self.try_move(state, (0, mv), depth - 1, (-INFINITE, INFINITE))?);
        }
        lines.insertion_sort_by_key(|&(value, _)| -value);
        Ok(lines)
    }

    fn try_move(
        &mut self,
        state: &G::State,
        from: (usize, G::Move),
        depth: u32,
        window: (i32, i32),
    ) -> Result<Valued<G>, Halt> {
        let next = after(self.game, state, from.1);
        self.guide.push(self.game, state, Step::Move(from.1), &next);
        self.keys.push(self.game.key(&next));
        let found = self.value(&next, Some(from), depth, window);
        self.keys.pop();
        self.guide.pop();
        found.map(|(value, line)| (value, [from.1].into_iter().chain(line).collect()))
    }

    fn value(
        &mut self,
        state: &G::State,
        from: Option<(usize, G::Move)>,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> Result<Valued<G>, Halt> {
        self.meter.visit()?;
        let (game, place, ply) = (self.game, self.keep(from, state), self.keys.len() - self.root_ply);
        let ended =
            outcome(game, state, repeats(&self.keys, game.reversible_plies(state))).filter(|_| ply > 0);
        let mut moves = Vec::new();
        let mut worth: fn(Score) -> Worth = Worth::Exactly;
        let (value, line) = match (ended, game.turn(state)) {
            (Some(outcome), _) => {
                ((2.0 * outcome.points(self.team) - 1.0) as i32 * (WIN - ply as i32), Vec::new())
            }
            (None, Turn::Seat(seat)) => {
                let sign = if game.team(seat) == self.team { 1 } else { -1 };
                if depth == 0 {
                    self.met_horizon = true;
                    (
                        sign * self.guide.evaluate(game, state, &mut moves).clamp(-ESTIMATE, ESTIMATE),
                        Vec::new(),
                    )
                } else {
                    game.moves(state, &mut moves);
                    let moves = self.best_looking(state, moves, sign)?;
                    let best = self.choose(state, place, &moves, sign, depth, (alpha, beta))?;
                    worth = match best.0 {
                        value if value >= beta => Worth::AtLeast,
                        value if value <= alpha => Worth::AtMost,
                        _ => Worth::Exactly,
                    };
                    best
                }
            }
            _ if ply >= MAX_PLY => (0, Vec::new()),
            // A roll uses up no depth, and its outcomes are averaged.
            _ => {
                game.moves(state, &mut moves);
                let (mut sum, mut weights) = (0, 0);
                for mv in moves {
                    let (value, _) = self.try_move(state, (place, mv), depth, (-INFINITE, INFINITE))?;
                    let weight = i64::from(game.weight(state, mv));
                    (sum, weights) =
                        (sum + weight * i64::from(value.clamp(-ESTIMATE, ESTIMATE)), weights + weight);
                }
                ((sum / weights.max(1)) as i32, Vec::new())
            }
        };
        if let Some(node) = self.nodes.get_mut(place) {
            node.worth = worth(Score(value));
        }
        Ok((value, line))
    }

    /// The best of the moves for the maximiser, whose `sign` is 1, or for the minimiser, whose `sign` is -1.
    fn choose(
        &mut self,
        state: &G::State,
        place: usize,
        moves: &[G::Move],
        sign: i32,
        depth: u32,
        (mut alpha, mut beta): (i32, i32),
    ) -> Result<Valued<G>, Halt> {
        let (mut best, mut chosen) = ((-sign * INFINITE, Vec::new()), usize::MAX);
        for &mv in moves {
            if alpha >= beta {
                self.keep(Some((place, mv)), &after(self.game, state, mv));
                continue;
            }
            let child = self.nodes.len();
            let found = self.try_move(state, (place, mv), depth - 1, (alpha, beta))?;
            if sign * found.0 > sign * best.0 {
                (best, chosen) = (found, child);
            }
            if self.prunes {
                (alpha, beta) = if sign > 0 { (alpha.max(best.0), beta) } else { (alpha, beta.min(best.0)) };
            }
        }
        if let Some(node) = self.nodes.get_mut(chosen) {
            node.is_chosen = true;
        }
        Ok(best)
    }

    /// As many of the moves as the width allows, by a look one ply ahead.
    fn best_looking(
        &mut self,
        state: &G::State,
        moves: Vec<G::Move>,
        sign: i32,
    ) -> Result<Vec<G::Move>, Halt> {
        if moves.len() <= self.width {
            return Ok(moves);
        }
        let (met_horizon, mut looks) = (self.met_horizon, Vec::new());
        for mv in moves {
            looks.push((self.try_move(state, (0, mv), 0, (-INFINITE, INFINITE))?.0, mv));
        }
        (self.met_horizon, self.left_out) = (met_horizon, true);
        looks.insertion_sort_by_key(|&(value, _)| -sign * value);
        Ok(looks.into_iter().take(self.width).map(|(_, mv)| mv).collect())
    }

    /// Adds a node, as yet unsearched, if there is room. Returns the place that it has or would have.
    fn keep(&mut self, from: Option<(usize, G::Move)>, state: &G::State) -> usize {
        let place = self.nodes.len();
        if place < self.room {
            self.nodes.push(Node::new(from, state.clone(), Worth::Cut));
        }
        place
    }
}
