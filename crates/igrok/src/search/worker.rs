//! One thread's part in a search: its memory, its limits, and the step from a node to a child.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::alphabeta::MoveInfo;
use super::budget::TimeBudget;
use super::correction::CorrectionTables;
use super::history::{Context, HistoryKey, HistoryTables};
use super::table::TranspositionTable;
use super::teamwork::{Deepest, MoveBoard};
use super::{Technique, Techniques};
use crate::cpu::Cpu;
use crate::game::repeats;
use crate::net::{Evaluator, Net, has_description};
use crate::player::{Analysis, Noise, Request};
use crate::score::{ESTIMATE, MAX_PLY, WIN};
use crate::{Game, Guide, History, Known, Margins, Outcome, Seat, Step, Turn};

/// What all threads of a search share.
pub(super) struct Shared<'a, G: Game> {
    pub(super) history: &'a History<G>,
    pub(super) request: &'a Request<'a, G::Move>,
    pub(super) table: &'a TranspositionTable,
    pub(super) techniques: Techniques,
    pub(super) margins: Margins,
    pub(super) root_moves: &'a [G::Move],
    /// The proved results of the root's moves, as far as there are any.
    pub(super) proved: &'a [(G::Move, Known)],
    /// No new depth is started after so many nodes.
    pub(super) soft_nodes: Option<u64>,
    /// Whether the guide's proved results are used below the root.
    pub(super) probes_tablebase: bool,
    pub(super) budget: TimeBudget,
    /// Set at a level, where the first depth is also finished whatever the node limit.
    pub(super) noise: Option<Noise>,
    pub(super) started: u64,
    pub(super) threads: u64,
    pub(super) deepest: Deepest<G::Move>,
    pub(super) board: Option<MoveBoard>,
    pub(super) nodes: AtomicU64,
    pub(super) stop: AtomicBool,
    /// What earlier slices of this run have found.
    pub(super) earlier: Option<Analysis<G::Move>>,
    pub(super) is_paused: AtomicBool,
}

impl<G: Game> Shared<'_, G> {
    pub(super) fn elapsed(&self) -> u64 {
        self.request.now().saturating_sub(self.started)
    }

    pub(super) fn is_pondering(&self) -> bool {
        self.request.signals.is_some_and(|signals| signals.is_pondering())
    }
}

/// What the search keeps for each ply of the line that it is in. The lists are reused, so that searching
/// allocates nothing.
pub(super) struct Frame<M> {
    pub(super) moves: Vec<M>,
    /// For each move not yet tried, its rank in the high half and its place in `moves` in the low half.
    pub(super) ranks: Vec<i32>,
    /// What the policy adds to the history of each quiet move, if it was asked.
    pub(super) priors: Vec<i32>,
    /// Noisy moves that lose their exchange, kept for last.
    pub(super) losing: Vec<M>,
    /// Moves that another thread was searching when their turn came.
    pub(super) deferred: Vec<(M, MoveInfo)>,
    /// Moves that were searched and did not cut.
    pub(super) tried: Vec<HistoryKey>,
    /// The principal variation from here.
    pub(super) pv: Vec<M>,
    pub(super) killers: [Option<M>; 2],
    /// The evaluation, unless the mover is threatened.
    pub(super) eval: Option<i32>,
    /// By how much the line's last evaluation was above its glance, for team 0.
    pub(super) anchor: i32,
    /// The slots of the two moves that led here.
    pub(super) context: Context,
    /// The move that led here, if it was noisy.
    pub(super) noisy_before: Option<M>,
    /// The move that led here, if it was a quiet one by the other team.
    pub(super) opponents_quiet: Option<HistoryKey>,
    /// By how many plies that move's search is reduced.
    pub(super) reduction: i32,
    /// How many nodes of this ply have cut since their grandparent was entered.
    pub(super) cutoffs: u32,
    /// The plies since the last null move, across which nothing counts as repeated.
    pub(super) since_null_move: usize,
}

/// How many of the moves that failed before a cut-off get a history malus.
const MAX_MALUSES: usize = 32;

impl<M> Frame<M> {
    #[inline(always)]
    pub(super) fn note_tried(&mut self, move_key: HistoryKey) {
        if self.tried.len() < MAX_MALUSES {
            self.tried.push(move_key);
        }
    }
}

/// What the search has learned of moves and of its evaluation.
pub(super) struct Experience {
    pub(super) histories: HistoryTables,
    pub(super) corrections: CorrectionTables,
}

impl Experience {
    pub(super) fn new(slots: usize, techniques: Techniques) -> Self {
        Self {
            histories: HistoryTables::new(slots, techniques.has(Technique::Continuation)),
            corrections: CorrectionTables::new(),
        }
    }
}

/// What a thread keeps from one search to the next. It is aligned so that no two share a cache line.
#[repr(align(128))]
pub(super) struct ThreadData<G: Game, H> {
    pub(super) guide: H,
    pub(super) net: Option<Evaluator>,
    /// The counter-move to each slot, and to no move.
    pub(super) counters: Vec<Option<G::Move>>,
    pub(super) local_table: TranspositionTable,
    frames: Vec<Frame<G::Move>>,
}

/// A node may touch the frame two plies below it.
const FRAMES: usize = MAX_PLY + 3;

impl<G: Game, H: Guide<G>> ThreadData<G, H> {
    pub(super) fn new(guide: H, net: Option<Net>) -> Self {
        /// Room for the moves of most games. A longer list grows once and keeps its size.
        const MOVES: usize = 96;
        let frame = |ply| Frame {
            moves: Vec::with_capacity(MOVES),
            ranks: Vec::with_capacity(MOVES),
            priors: Vec::with_capacity(if H::MOVE_FEATURES > 0 { MOVES } else { 0 }),
            losing: Vec::with_capacity(MOVES / 4),
            deferred: Vec::new(),
            tried: Vec::with_capacity(MAX_MALUSES),
            pv: Vec::with_capacity(FRAMES - ply),
            killers: [None; 2],
            eval: None,
            anchor: 0,
            context: [H::SLOTS; 2],
            noisy_before: None,
            opponents_quiet: None,
            reduction: 0,
            cutoffs: 0,
            since_null_move: usize::MAX,
        };
        Self {
            net: net.map(Evaluator::new),
            guide,
            counters: vec![None; H::SLOTS + 1],
            local_table: TranspositionTable::small(),
            frames: (0..FRAMES).map(frame).collect(),
        }
    }

    /// The sigmoid scale: the score at which the mover expects 73% of the points.
    pub(super) fn sigmoid_scale(&self, history: &History<G>) -> i32 {
        let by_net = self.net.as_ref().zip(self.guide.phase(history.game(), history.state()));
        by_net.map_or_else(|| self.guide.odds(), |(net, phase)| net.net().sigmoid_scale(phase))
    }
}

/// A position in the tree in which a seat is to move.
pub(super) struct Node<'s, G: Game> {
    pub(super) state: &'s G::State,
    pub(super) key: u64,
    pub(super) ply: usize,
    pub(super) seat: Seat,
}

/// A position that the search has stepped into.
pub(super) struct Child<G: Game> {
    pub(super) state: G::State,
    pub(super) key: u64,
    pub(super) ply: usize,
    pub(super) turn: Turn,
}

impl<G: Game> Child<G> {
    /// A child of the node at `ply`. It is played on where it lies, since a state can be slow to move.
    #[inline(always)]
    pub(super) fn new(state: G::State, ply: usize) -> Self {
        Self { state, key: 0, ply: ply + 1, turn: Turn::Over }
    }
}

/// How a node is to be searched.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Plies to go. Quiescence starts at 0 and counts on down.
    pub(super) depth: i32,
    /// Whether the node is expected to fail high.
    pub(super) cut: bool,
}

impl Window {
    /// A null window, which asks only whether the score is above `alpha`.
    #[inline(always)]
    pub(super) fn null(alpha: i32, depth: i32, cut: bool) -> Self {
        Self { alpha, beta: alpha + 1, depth, cut }
    }
}

/// What the root is doing in the current pass.
pub(super) struct Root<M> {
    /// The moves that it may try.
    pub(super) open: Vec<M>,
    /// How many moves are legal.
    pub(super) legal: usize,
    /// The move to try first.
    pub(super) hint: Option<M>,
    /// The score of the root frame's line, once a move has raised alpha.
    pub(super) found: Option<i32>,
    /// The nodes spent under that move.
    pub(super) effort: u64,
    pub(super) depth: i32,
}

pub(super) struct Worker<'a, G: Game, H, C> {
    pub(super) cpu: C,
    pub(super) game: &'a G,
    pub(super) guide: &'a mut H,
    pub(super) net: Option<&'a mut Evaluator>,
    /// The score at which the root's mover expects 73% of the points.
    pub(super) sigmoid_scale: i32,
    pub(super) histories: &'a HistoryTables,
    pub(super) corrections: &'a CorrectionTables,
    pub(super) counters: &'a mut [Option<G::Move>],
    pub(super) frames: &'a mut [Frame<G::Move>; FRAMES],
    pub(super) shared: &'a Shared<'a, G>,
    pub(super) table: &'a TranspositionTable,
    /// For the nodes that are too shallow for the shared table.
    pub(super) local_table: &'a TranspositionTable,
    pub(super) techniques: Techniques,
    pub(super) margins: Margins,
    pub(super) logs: &'static [i32; 64],
    pub(super) root: Root<G::Move>,
    /// The keys of the game so far, then of the line being searched.
    keys: Vec<u64>,
    scratch: Vec<G::Move>,
    pub(super) nodes: u64,
    reported: u64,
    next_check: u64,
    pub(super) seldepth: usize,
    pub(super) stopped: bool,
    /// Whether it has stopped only because another thread has finished its depth.
    pub(super) is_overtaken: bool,
}

impl<'a, G: Game, H: Guide<G>, C: Cpu> Worker<'a, G, H, C> {
    pub(super) fn new(
        cpu: C,
        shared: &'a Shared<'a, G>,
        data: &'a mut ThreadData<G, H>,
        experience: &'a Experience,
    ) -> Self {
        /// Natural logarithms, times 32.
        static LOGS: LazyLock<[i32; 64]> =
            LazyLock::new(|| std::array::from_fn(|n| ((n.max(1) as f64).ln() * 32.0).round() as i32));
        let game = shared.history.game();
        data.guide.prepare(game, shared.history.state());
        data.frames
            .iter_mut()
            .for_each(|frame| (frame.killers, frame.cutoffs, frame.anchor) = ([None; 2], 0, 0));
        if shared.earlier.is_none() {
            data.local_table.new_search();
        }
        let mut keys = shared.history.keys().to_vec();
        keys.reserve(FRAMES);
        Self {
            cpu,
            game,
            margins: shared.margins,
            sigmoid_scale: data.sigmoid_scale(shared.history),
            guide: &mut data.guide,
            net: data.net.as_mut(),
            histories: &experience.histories,
            corrections: &experience.corrections,
            counters: &mut data.counters,
            frames: data.frames.first_chunk_mut().expect("a thread has all its frames"),
            shared,
            table: shared.table,
            local_table: &data.local_table,
            techniques: shared.techniques,
            logs: &LOGS,
            root: Root {
                open: Vec::new(),
                legal: shared.history.moves().len(),
                hint: None,
                found: None,
                effort: 0,
                depth: 0,
            },
            keys,
            scratch: Vec::new(),
            nodes: 0,
            reported: 0,
            next_check: 0,
            seldepth: 0,
            stopped: false,
            is_overtaken: false,
        }
    }

    #[inline(always)]
    pub(super) fn uses(&self, technique: Technique) -> bool {
        self.techniques.has(technique)
    }

    /// Counts a node, unless the search must stop.
    #[inline(always)]
    pub(super) fn visit(&mut self) -> bool {
        if self.nodes >= self.next_check && !self.within_limits() {
            return false;
        }
        self.nodes += 1;
        true
    }

    #[cold]
    fn within_limits(&mut self) -> bool {
        /// Nodes between looks at the clock.
        const STRIDE: u64 = 1024;
        /// The same with other threads, which may finish the depth.
        const TEAM_STRIDE: u64 = 256;
        /// The same in a slice, and the nodes that any slice gets, to find its way back and then get further.
        const SLICE_STRIDE: u64 = 32;
        const SHORTEST_SLICE: u64 = 256;
        let shared = self.shared;
        let nodes_left = shared.request.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.report_nodes());
        self.stopped |= nodes_left == 0 && (shared.noise.is_none() || self.root.depth > 1)
            || shared.stop.load(Relaxed)
            || self.has_thought() && shared.request.signals.is_some_and(|signals| signals.is_stopped())
            || shared
                .budget
                .hard
                .is_some_and(|hard| self.has_thought() && shared.elapsed() >= hard && !shared.is_pondering());
        let may_pause = !self.stopped && self.nodes >= SHORTEST_SLICE && self.root.depth > 1;
        if may_pause && shared.request.pause.is_some_and(|pause| pause()) {
            shared.is_paused.store(true, Relaxed);
            self.stopped = true;
        } else if !self.stopped && shared.deepest.depth() as i32 >= self.root.depth {
            (self.stopped, self.is_overtaken) = (true, true);
        } else if !self.stopped {
            let stride = match shared.request.pause {
                Some(_) => SLICE_STRIDE,
                None if shared.threads > 1 => TEAM_STRIDE,
                None => STRIDE,
            };
            self.next_check = self.nodes + (nodes_left / shared.threads).clamp(1, stride);
        }
        !self.stopped
    }

    /// Even with no time at all, a first stride of nodes is cheap and avoids a senseless move.
    fn has_thought(&self) -> bool {
        self.nodes > 0
    }

    /// Adds this thread's new nodes to the shared count, and returns that.
    pub(super) fn report_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.reported, self.nodes);
        self.shared.nodes.fetch_add(new, Relaxed) + new
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, &Node { state, seat, key, .. }: &Node<G>) -> i32 {
        // One copy of the evaluation serves every kind of node, so that it stays in the instruction cache.
        self.cpu.run(
            #[inline(always)]
            move || {
                let noise =
                    self.shared.noise.filter(|noise| !noise.is_on_moves).map_or(0, |noise| noise.at(key));
                if const { has_description::<G, H>() }
                    && let Some(net) = &mut self.net
                    && let Some(score) = net.evaluate_on(self.cpu, self.guide, self.game, state, seat)
                {
                    return (score + noise).clamp(-ESTIMATE, ESTIMATE);
                }
                self.scratch.clear();
                let score = self.guide.evaluate(self.game, state, &mut self.scratch);
                score.saturating_add(noise).clamp(-ESTIMATE, ESTIMATE)
            },
        )
    }

    #[inline(always)]
    pub(super) fn history_key(&self, at: &Node<G>, mv: G::Move, noisy: bool) -> HistoryKey {
        let slot = self.guide.slot(at.seat, mv);
        if noisy {
            return HistoryKey::noisy(self.guide.gain(self.game, at.state, mv), slot);
        }
        let exposure =
            self.guide.exposure(self.game, at.state, mv) * u8::from(self.uses(Technique::ThreatHistory));
        HistoryKey::quiet(self.game.team(at.seat).0, self.guide.code(mv), exposure, slot)
    }

    /// Turns a copy of the parent into the child after `mv`, which will be searched to about `depth`.
    /// [`enter`](Self::enter) then steps into it.
    #[inline(always)]
    pub(super) fn play(&self, child: &mut Child<G>, mv: G::Move, depth: i32) {
        self.game.play(&mut child.state, mv);
        self.look_at(child, depth);
    }

    /// Finds a child's key and turn, and starts fetching its entry.
    #[inline(always)]
    pub(super) fn look_at(&self, child: &mut Child<G>, depth: i32) {
        child.key = self.game.key(&child.state);
        if depth >= self.margins.shared_depth {
            self.table.prefetch(child.key);
        }
        if depth >= self.margins.table_depth {
            self.local_table.prefetch(child.key);
        }
        child.turn = self.game.turn(&child.state);
    }

    /// Steps from `before` into `child`. `slot` is the move's, and `noisy` says whether it was.
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        before: &G::State,
        step: Step<G::Move>,
        child: &Child<G>,
        slot: usize,
        noisy: bool,
    ) {
        self.guide.push(self.game, before, step, &child.state);
        self.keys.push(child.key);
        let parent = &self.frames[child.ply - 1];
        let (context, anchor) = ([slot, parent.context[0]], parent.anchor);
        let (noisy_before, since_null_move) = match step {
            Step::Move(mv) => (noisy.then_some(mv), parent.since_null_move.saturating_add(1)),
            Step::Pass => (None, 0),
        };
        let frame = &mut self.frames[child.ply];
        (frame.context, frame.noisy_before, frame.since_null_move) = (context, noisy_before, since_null_move);
        (frame.opponents_quiet, frame.reduction, frame.anchor) = (None, 0, anchor);
    }

    #[inline(always)]
    pub(super) fn leave(&mut self) {
        self.keys.pop();
        self.guide.pop();
    }

    /// The value of an entered child to `seat`'s team. The sign changes only when the team does.
    #[inline(always)]
    pub(super) fn value<const PV: bool>(&mut self, child: &Child<G>, seat: Seat, window: Window) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || self.arrive::<PV>(child, seat, window),
        )
    }

    #[inline(always)]
    fn arrive<const PV: bool>(&mut self, child: &Child<G>, seat: Seat, window: Window) -> i32 {
        if PV {
            self.frames[child.ply].pv.clear();
        }
        if !self.visit() {
            return 0;
        }
        let ply = child.ply;
        if child.turn == Turn::Over {
            return self.game.payoff(&child.state, seat).signum() * (WIN - ply as i32);
        }
        if let Some(score) = self.adjudicated_score(child, seat) {
            return score;
        }
        let Turn::Seat(mover) = child.turn else { return self.chance_node(child, seat, window.depth) };
        let node = Node { state: &child.state, key: child.key, ply, seat: mover };
        let same_team = self.game.team(mover) == self.game.team(seat);
        let window =
            if same_team { window } else { Window { alpha: -window.beta, beta: -window.alpha, ..window } };
        let score = if window.depth > 0 && ply < MAX_PLY {
            self.search::<PV>(&node, window, None)
        } else {
            self.quiesce::<PV>(&node, window)
        };
        if same_team { score } else { -score }
    }

    /// The score for `seat`'s team if the game is adjudicated here.
    #[inline(always)]
    fn adjudicated_score(&self, child: &Child<G>, seat: Seat) -> Option<i32> {
        let window = self.game.reversible_plies(&child.state).min(self.frames[child.ply].since_null_move);
        let count = repeats(&self.keys, window);
        let sign = |outcome| match outcome {
            Outcome::Draw => 0,
            Outcome::Win(team) if team == self.game.team(seat) => 1,
            Outcome::Win(_) => -1,
        };
        if let Some(ending) = self.game.adjudicate(&child.state, count) {
            return Some(sign(ending.outcome) * (WIN - child.ply as i32));
        }
        // Twofold repetition: what both sides chose to repeat once they can repeat again. That is a guess, so it
        // proves no win.
        if count > 0
            && self.uses(Technique::EarlyRepetition)
            && repeats(&self.keys, window.min(child.ply - 1)) > 0
        {
            return self
                .game
                .adjudicate(&child.state, usize::MAX)
                .map(|ending| sign(ending.outcome) * ESTIMATE);
        }
        None
    }

    /// Makes `mv`, followed by the child's line, the best line from `ply`.
    #[inline(always)]
    pub(super) fn update_pv(&mut self, ply: usize, mv: G::Move) {
        let (above, below) = self.frames.split_at_mut(ply + 1);
        let pv = &mut above[ply].pv;
        pv.clear();
        pv.push(mv);
        pv.extend_from_slice(&below[0].pv);
    }
}
