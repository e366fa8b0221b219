//! Null-window alpha-beta to the end of the game. Each call asks only whether a position is worth at least so much,
//! and answers with a bound.
//!
//! With `MARGIN` the worth is the points still to be won. Without, it is a forced [`Score`](crate::Score):
//! the sooner a win and the later a loss, the better. Either is counted from the position itself.

use super::meter::{Halt, Meter};
use super::table::BoundsTable;
use crate::cpu::Cpu;
use crate::game::{after, hash, repeats};
use crate::score::WIN;
use crate::{Game, Guide, History, Seat, Team, Turn};

/// The longest line that is followed, in plies.
pub(super) const DEEPEST: usize = 900;

/// What a position that comes again is worth, in a game for points.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Repetitions {
    /// The worst for this team. What the team can still force is then proved whatever the rule on repetition
    /// says, and the table holds for any path to a position.
    Against(Team),
    /// What the rules say. The table must then tell paths apart, which is far slower.
    ByTheRules,
}

/// A position, as its parent's mover sees it.
#[derive(Clone)]
pub(super) struct Node<G: Game> {
    state: G::State,
    /// Who moves here. `None` once the game is over.
    mover: Option<Seat>,
    /// Its key in the table.
    table_key: u64,
    /// The points that the move here won, with any forced ones after it. Without `MARGIN`, how many those were.
    pub(super) gain: i32,
    /// The worst and the best that it can be worth to its own mover or, if it has none, to the parent's.
    bounds: (i32, i32),
    /// Whether that is the other team.
    flips: bool,
}

pub(super) struct Exact<'a, 'm, G: Game, H, C, const MARGIN: bool> {
    cpu: C,
    pub(super) game: &'a G,
    pub(super) guide: &'a H,
    pub(super) table: &'a mut BoundsTable,
    meter: &'a mut Meter<'m>,
    repetitions: Repetitions,
    /// Keeps apart the entries of different questions.
    salt: u64,
    /// The keys of the positions that could come again: those of the game, then those of the current line.
    keys: Vec<u64>,
    /// How many of them come before the root.
    past: usize,
    moves: Vec<G::Move>,
    /// The children of each node of the current line.
    children: Vec<Node<G>>,
    /// For each of them, how soon it is to be tried.
    ranks: Vec<i32>,
}

impl<'a, 'm, G: Game, H: Guide<G>, C: Cpu, const MARGIN: bool> Exact<'a, 'm, G, H, C, MARGIN> {
    pub(super) fn new(
        cpu: C,
        guide: &'a H,
        history: &'a History<G>,
        table: &'a mut BoundsTable,
        meter: &'a mut Meter<'m>,
    ) -> Self {
        let (game, plies) = (history.game(), history.steps().len());
        let banked = |state: &G::State| {
            let mut state = state.clone();
            guide.bank(game, &mut state);
            game.key(&state)
        };
        let recent = &history.states()[plies.saturating_sub(game.reversible_plies(history.state()))..plies];
        let keys: Vec<u64> = recent.iter().map(banked).collect();
        let (moves, children) = (Vec::new(), Vec::new());
        Self {
            cpu,
            game,
            guide,
            table,
            meter,
            repetitions: Repetitions::ByTheRules,
            salt: 0,
            past: keys.len(),
            keys,
            moves,
            children,
            ranks: Vec::new(),
        }
    }

    /// Starts from the history's position, seen by `seat`, and steps on by `mv` if there is one. Returns the
    /// points that `seat`'s team had before that.
    pub(super) fn start(
        &mut self,
        state: &G::State,
        seat: Seat,
        mv: Option<G::Move>,
        repetitions: Repetitions,
    ) -> Result<(i32, Node<G>), Halt> {
        self.keys.truncate(self.past);
        self.children.clear();
        self.ranks.clear();
        (self.repetitions, self.salt) =
            (repetitions, if MARGIN { hash(&(repetitions, &self.keys)) } else { 0 });
        let root = self.make_node(state.clone(), seat, 0)?;
        let Some(mv) = mv else { return Ok((root.gain, Node { gain: 0, ..root })) };
        self.keys.push(self.game.key(&root.state));
        Ok((root.gain, self.after(&root.state, seat, mv)?))
    }

    #[inline(always)]
    fn after(&self, state: &G::State, seat: Seat, mv: G::Move) -> Result<Node<G>, Halt> {
        let mut next = after(self.game, state, mv);
        let forced = self.guide.play_forced(self.game, &mut next);
        self.make_node(next, seat, forced)
    }

    #[inline(always)]
    fn make_node(&self, mut state: G::State, seat: Seat, forced: u32) -> Result<Node<G>, Halt> {
        let (game, team) = (self.game, self.game.team(seat));
        let (mut gain, mut open) = (forced as i32, 0);
        if MARGIN {
            let points = self.guide.bank(game, &mut state).ok_or(Halt::Unsuited)?;
            (gain, open) = (if team == Team(0) { points.lead } else { -points.lead }, points.open);
        }
        let ended = |state, value| {
            Ok(Node { state, mover: None, table_key: 0, gain, bounds: (value, value), flips: false })
        };
        let mover = match game.turn(&state) {
            Turn::Seat(mover) => mover,
            Turn::Chance => return Err(Halt::Unsuited),
            Turn::Over => {
                let payoff = game.payoff(&state, seat);
                return ended(state, if MARGIN { payoff } else { payoff.signum() * WIN });
            }
        };
        let (mut table_key, window) = (game.symmetric_key(&state) ^ self.salt, game.reversible_plies(&state));
        // A repetition counts against one team, so positions with the seats exchanged are not the same.
        table_key ^= u64::from(MARGIN && game.team(mover) != Team(0));
        let mut stood = 0;
        if window > 0 && !MARGIN {
            return Err(Halt::Unsuited);
        } else if window > 0 && self.repetitions == Repetitions::ByTheRules {
            let (key, recent) = (game.key(&state), &self.keys[self.keys.len().saturating_sub(window)..]);
            stood = recent.iter().filter(|&&other| other == key).count();
            table_key = hash(&(key, self.salt, recent.iter().fold(0u64, |sum, &key| sum.wrapping_add(key))));
        }
        if let Some(ending) = game.adjudicate(&state, stood) {
            let by_outcome = (2.0 * ending.outcome.points(team) - 1.0) as i32 * WIN;
            let value = if MARGIN { game.payoff(&state, seat) } else { by_outcome };
            return ended(state, value);
        }
        let (worst, best) = self.guide.bounds(game, &state);
        let bounds = if MARGIN { (-open, open) } else { (worst.0, best.0) };
        Ok(Node { state, mover: Some(mover), table_key, gain, bounds, flips: game.team(mover) != team })
    }

    /// What is known of a node without searching it, for its parent's mover.
    #[inline(always)]
    pub(super) fn known(&self, node: &Node<G>) -> (i32, i32) {
        let (lower, upper, _) = self.look_up(node);
        if node.flips { (-upper, -lower) } else { (lower, upper) }
    }

    #[inline(always)]
    fn look_up(&self, node: &Node<G>) -> (i32, i32, usize) {
        match self.table.get(node.table_key).filter(|_| node.mover.is_some()) {
            Some(entry) => (entry.lower.into(), entry.upper.into(), entry.hint.into()),
            None => (node.bounds.0, node.bounds.1, usize::MAX),
        }
    }

    /// A node's worth, seen from its parent.
    #[inline(always)]
    pub(super) fn earlier(node: &Node<G>, value: i32) -> i32 {
        if MARGIN { value + node.gain } else { value - value.signum() * (1 + node.gain) }
    }

    /// The least that a node must be worth to be worth `beta` to its parent.
    #[inline(always)]
    pub(super) fn later(node: &Node<G>, beta: i32) -> i32 {
        if MARGIN { beta - node.gain } else { beta + beta.signum() * (1 + node.gain) }
    }

    /// A bound on a node's worth to its parent's mover: a lower one if it is at least `beta`, else an upper one.
    #[inline(always)]
    pub(super) fn null_window_search(&mut self, node: &Node<G>, beta: i32, ply: usize) -> Result<i32, Halt> {
        let sign = if node.flips { -1 } else { 1 };
        let beta = if node.flips { 1 - beta } else { beta };
        Ok(sign
            * self.cpu.run(
                #[inline(always)]
                || self.node(node, beta, ply),
            )?)
    }

    #[inline(always)]
    fn node(&mut self, at: &Node<G>, beta: i32, ply: usize) -> Result<i32, Halt> {
        self.meter.visit()?;
        // Transposition table: bounds that were proved earlier may already answer the question.
        let (lower, upper, hint) = self.look_up(at);
        let Some(seat) = at.mover.filter(|_| lower < beta && beta <= upper) else {
            return Ok(if lower >= beta { lower } else { upper });
        };

        // Repetition: its worth depends on the path (graph-history interaction), so it counts against one team.
        let mut is_repetition = ply >= DEEPEST;
        if MARGIN {
            self.keys.push(self.game.key(&at.state));
            is_repetition |= self.repetitions != Repetitions::ByTheRules
                && repeats(&self.keys, self.game.reversible_plies(&at.state)) > 0;
        }
        if is_repetition {
            let (Repetitions::Against(team), true) = (self.repetitions, MARGIN) else {
                return Err(Halt::Unsuited);
            };
            self.keys.pop();
            self.table.met_repetition = true;
            return Ok(if team == self.game.team(seat) { lower } else { upper });
        }

        // Prefetching: all the children are made first, so that their entries are fetched together.
        let (first, nodes) = (self.children.len(), self.meter.nodes);
        self.moves.clear();
        self.guide.essential(self.game, &at.state, &mut self.moves);
        for index in 0..self.moves.len() {
            let child = self.after(&at.state, seat, self.moves[index])?;
            self.table.prefetch(child.table_key);
            self.children.push(child);
        }
        let (best, hint) = self.best_child(first, hint, beta, ply)?;
        self.children.truncate(first);
        self.ranks.truncate(first);
        if MARGIN {
            self.keys.pop();
        }

        let best = best.clamp(lower, upper);
        let bounds = if best >= beta { (best, upper) } else { (lower, best) };
        self.table.put(at.table_key, bounds, hint, self.meter.nodes - nodes);
        Ok(best)
    }

    /// The bound that the children from `first` on give, and the place among them of the one that cut.
    #[inline(always)]
    fn best_child(&mut self, first: usize, hint: usize, beta: i32, ply: usize) -> Result<(i32, usize), Halt> {
        /// The rank of a child that is not to be searched.
        const DONE: i32 = i32::MIN;
        // Enhanced transposition cut-off: a child that is already known to be good enough saves searching any.
        let mut best = i32::MIN;
        for (index, child) in self.children[first..].iter().enumerate() {
            let (least, most) = self.known(child);
            let (least, most) = (Self::earlier(child, least), Self::earlier(child, most));
            if least >= beta {
                return Ok((least, index));
            }
            best = if most < beta { best.max(most) } else { best };
            let promise = || {
                let own = self.guide.promise(self.game, &child.state);
                (if MARGIN { 100 * child.gain } else { 0 } + if child.flips { -own } else { own })
                    .clamp(-30_000, 30_000)
            };
            // Move ordering: the move that cut last time, then the rest by the guide's promise.
            let rank = if index == hint {
                30_001
            } else if child.mover.is_some() {
                promise()
            } else {
                0
            };
            self.ranks.push(if most < beta { DONE } else { rank << 16 | i32::from(!(index as u16)) });
        }
        loop {
            let rank = self.ranks[first..].iter().fold(DONE, |best, &rank| best.max(rank));
            if rank == DONE {
                return Ok((best, hint));
            }
            let index = usize::from(!(rank as u16));
            self.ranks[first + index] = DONE;
            let child = self.children[first + index].clone();
            let value =
                Self::earlier(&child, self.null_window_search(&child, Self::later(&child, beta), ply + 1)?);
            if value >= beta {
                return Ok((value, index));
            }
            best = best.max(value);
        }
    }
}
