//! The search: iterative deepening over alpha-beta, for any game of two teams.
//!
//! [`Search`] is a [`Player`]. It is compiled for each game and its [`Guide`], and every [`Technique`] in it
//! can be switched off. Chance is averaged over. It needs the whole position. Where hands are hidden it
//! searches one [sample](Game::sample) of the mover's view, unless the game is [face up](History::face_up).

mod alphabeta;
pub(crate) mod budget;
mod chance;
mod correction;
mod deepen;
mod feedback;
mod handicap;
mod history;
mod noticing;
mod perfect;
mod picker;
mod prune;
mod quiescence;
mod reduce;
mod slices;
mod table;
mod tablebase;
mod teamwork;
mod technique;
pub(crate) mod threads;
mod worker;

pub use technique::{Technique, Techniques};

pub(crate) use budget::TimeBudget;
use handicap::Handicap;
use slices::{Break, Unfinished};
use table::TranspositionTable;
use teamwork::{Deepest, MoveBoard, Sharing};
use worker::{Experience, Shared, ThreadData, Worker};

use crate::cpu::with_best_cpu;
use crate::explain::{self, Kind, Reason};
use crate::learn::{Book, Trained};
use crate::net::{Evaluator, Net};
use crate::player::{
    Analysis, Choice, Ladder, Level, Limits, NoChoice, Noise, Player, Request, Resumable, open_seat,
    without_peeking,
};
use crate::solve::Solver;
use crate::{Game, Guide, History, Known, Margins, Rng, Seat, phrase};

/// How a [`Search`] is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The size of the transposition table, in megabytes.
    #[doc(alias = "transposition table", alias = "TT")]
    pub hash: usize,
    /// How many threads search together. Only one thread gives the same result every time.
    #[doc(alias = "Lazy SMP", alias = "ABDADA")]
    pub threads: usize,
    /// Techniques to use even if the guide would not.
    pub on: Techniques,
    /// Techniques not to use.
    pub off: Techniques,
    /// Margins to use in place of the guide's.
    pub margins: Option<Margins>,
    /// The level to play at, in place of full strength.
    pub level: Option<Level>,
    /// A soft node limit: no new depth is started after so many nodes, so none is thrown away half done.
    pub soft_nodes: Option<u64>,
}

impl Default for Options {
    /// One thread, 32 MB, and the guide's own techniques.
    fn default() -> Self {
        Self {
            hash: 32,
            threads: 1,
            on: Techniques::NONE,
            off: Techniques::NONE,
            margins: None,
            level: None,
            soft_nodes: None,
        }
    }
}

/// The alpha-beta player. It keeps its transposition table and its history tables from one move to the next.
///
/// With `Matches`, the game on the [front page](crate):
///
/// ```
#[doc = include_str!("../../doctests/matches.txt")]
/// use igrok::History;
/// use igrok::player::{Player, Request};
/// use igrok::search::{Options, Search};
///
/// let mut options = Options::default();
/// options.hash = 1;
/// let choice = Search::with_options((), options).choose(&History::new(Matches), &Request::depth(8))?;
/// assert_eq!(choice.mv, 2);
/// assert_eq!(choice.analysis.lines[0].score.mate(), Some(5));
/// # Ok::<(), igrok::player::NoChoice>(())
/// ```
#[doc(alias = "alpha-beta", alias = "negamax", alias = "PVS")]
pub struct Search<G: Game, H = ()> {
    options: Options,
    /// Made for the first search, so that a player who is never asked costs no memory.
    table: Option<TranspositionTable>,
    /// One for each thread.
    thread_data: Vec<ThreadData<G, H>>,
    /// One for each [group](Sharing::group) of them.
    experience: Vec<Experience>,
    solver: Solver,
    book: Option<Book<G>>,
    rng: Rng,
    /// The game's seed.
    seed: u64,
    /// Until it is given a seed: the plies of the game that it was last asked about.
    unseeded_plies: Option<usize>,
    /// In place of the guide's.
    ladder: Option<Ladder>,
    ignores_tables: bool,
    unfinished: Unfinished<G::Move>,
    /// The noise that the tables' scores were found with.
    noise: Option<Noise>,
}

/// One run of the threads over a root.
#[derive(Clone, Copy)]
struct Task<'a, M> {
    seat: Seat,
    root_moves: &'a [M],
    proved: &'a [(M, Known)],
    techniques: Techniques,
    probes_tablebase: bool,
    /// When the move was asked for, and the nodes that have been spent on it already.
    started: u64,
    nodes: u64,
}

impl<G: Game, H: Guide<G>> Search<G, H> {
    const SHARING: Sharing = Sharing::new(H::SLOTS);

    /// A search with the default options. Pass `()` for a game that has no guide.
    pub fn new(guide: H) -> Self {
        Self::with_options(guide, Options::default())
    }

    /// A search with the given options.
    pub fn with_options(guide: H, options: Options) -> Self {
        let guide = if options.level.is_some() { guide.for_levels() } else { guide };
        let net = guide.net();
        let techniques = guide.techniques().with(options.on).without(options.off);
        let threads = options.threads.max(1);
        let thread_data = (0..threads).map(|_| ThreadData::new(guide.clone(), net.clone())).collect();
        let experience = (0..threads.div_ceil(Self::SHARING.group))
            .map(|_| Experience::new(H::SLOTS, techniques))
            .collect();
        let mut solver = Solver::new(options.hash.min(perfect::HASH));
        solver.threads = options.threads;
        Self {
            options,
            table: None,
            thread_data,
            experience,
            solver,
            book: None,
            rng: Rng::new(0),
            seed: 0,
            unseeded_plies: Some(usize::MAX),
            ladder: None,
            ignores_tables: false,
            unfinished: Unfinished::default(),
            noise: None,
        }
    }

    /// The same search, with the seed that [`new_game`](Player::new_game) would give it. With neither, a level draws a
    /// new seed whenever a game begins.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), seed, unseeded_plies: None, ..self }
    }

    /// The same search, with a trained network and ladder, and the trained margins unless its options have others.
    pub fn with_training(mut self, trained: &Trained) -> Self {
        (self.options.margins, self.ladder) = (self.options.margins.or(trained.margins), trained.ladder);
        self.with_net(&trained.net)
    }

    /// The same search with no endgame tables, so that a network learns the endings too.
    pub(crate) fn without_tables(self) -> Self {
        Self { ignores_tables: true, ..self }
    }

    /// The same search, evaluating with this network in place of the guide's own evaluation.
    pub fn with_net(mut self, net: &Net) -> Self {
        self.thread_data.iter_mut().for_each(|data| data.net = Some(Evaluator::new(net.clone())));
        self
    }

    /// The same search, playing from this book in place of the guide's.
    pub fn with_book(self, book: Book<G>) -> Self {
        Self { book: Some(book), ..self }
    }

    fn sigmoid_scale(&self, history: &History<G>) -> i32 {
        self.thread_data[0].sigmoid_scale(history)
    }

    fn guide(&self) -> &H {
        &self.thread_data[0].guide
    }

    fn ladder(&self) -> Ladder {
        self.ladder.unwrap_or_else(|| self.guide().ladder())
    }

    fn uses_tables(&self) -> bool {
        !self.ignores_tables && (self.options.level.is_none() || self.ladder().has_tables)
    }

    /// A level that nobody seeds would play one game for ever.
    fn seed_itself(&mut self, seen: &History<G>) {
        let Some(last) = self.unseeded_plies.filter(|_| self.options.level.is_some()) else { return };
        if seen.steps().len() < last || seen.steps().is_empty() {
            self.new_game(Seat(0), Rng::fresh_seed());
        }
        self.unseeded_plies = Some(seen.steps().len());
    }

    fn margins(&self) -> Option<Margins> {
        self.options.margins.or(self.guide().margins())
    }

    fn techniques(&self) -> Techniques {
        let barred = if self.options.level.is_some() { Techniques::ABOVE_LEVELS } else { Techniques::NONE };
        let wanted =
            self.guide().techniques().without(barred).with(self.options.on).without(self.options.off);
        if self.margins().is_some() { wanted } else { wanted.without(Techniques::NEED_MARGINS) }
    }

    // Never inlined, so that crates share one copy for each game.
    #[inline(never)]
    fn think(&mut self, seen: &History<G>, request: &Request<'_, G::Move>) -> Result<Choice<G::Move>, Break> {
        let seat = open_seat(seen)?;
        let started = request.now();
        let mut moves = request.allowed(seen.moves());
        let Handicap { nodes, techniques, sight } = match self.unfinished.handicap {
            Some(handicap) => handicap,
            None => self.handicap(seen, request)?,
        };
        self.unfinished.handicap = Some(Handicap { nodes, techniques, sight });
        let request = &Request { limits: Limits { nodes, ..request.limits }, ..*request };

        // Opening book. Someone who asks for several lines, or sets no limit, wants analysis and not the book's word.
        let is_play =
            request.lines <= 1 && request.limits != Default::default() && request.limits.mate.is_none();
        if is_play && let Some(mv) = self.book_move(seen, &moves) {
            return Ok(Choice { reasons: vec![Reason::new(Kind::Book, &[mv])], ..Choice::new(mv) });
        }
        let customary = self.guide().customary(seen.game(), seen.state());
        if let Some(mv) = customary.filter(|mv| is_play && moves.contains(mv)) {
            moves = vec![mv];
        }
        if self.uses_tables() {
            // A slice can wait for nothing.
            let millis = request.pause.map_or(TimeBudget::new(&request.limits).usual(), |_| Some(0));
            self.thread_data
                .iter_mut()
                .for_each(|data| data.guide.open_tables(seen.game(), seen.state(), millis));
        }
        let proved = &self.proved_moves(seen, &moves, request.lines);
        let known = proved.first().map(|&(_, known)| known);
        if known.is_some() {
            moves = proved.iter().map(|&(mv, _)| mv).collect();
        }

        // The solvers cannot pause.
        let barred =
            if request.pause.is_some() { Techniques::of(&[Technique::Solving]) } else { Techniques::NONE };
        let (techniques, probes_tablebase) =
            (techniques.without(barred), known.is_none() && self.uses_tables());
        let mut task =
            Task { seat, root_moves: &moves, proved, techniques, probes_tablebase, started, nodes: 0 };
        let mut analysis = match request.limits.mate {
            Some(plies) => self.mate_search(seen, request, task, plies)?,
            None => {
                // A proof cannot stop at the end of a depth, so a soft limit is a hard one to it.
                let nodes = request.limits.nodes.into_iter().chain(self.options.soft_nodes).min();
                let brief = &Request { limits: Limits { nodes, ..request.limits }, ..*request };
                match self.solve(seen, brief, &mut task).or_else(|| self.attack(seen, brief, &mut task)) {
                    Some(proved) => proved,
                    None => self.run_handicapped(seen, request, task, sight)?,
                }
            }
        };
        self.show_proved(seen, proved, &mut analysis.lines);
        let best = &analysis.lines[0];
        let reasons = match request.wants_details {
            true => explain::reasons(self.guide(), seen, best, known, analysis.is_solved),
            false => Vec::new(),
        };
        Ok(Choice { mv: best.moves[0], reasons, analysis })
    }

    /// Mate search: looks for a forced win in at most `plies`. The usual search is far quicker when it finds one,
    /// but only a search without guesses is sure to.
    fn mate_search(
        &mut self,
        history: &History<G>,
        request: &Request<'_, G::Move>,
        task: Task<'_, G::Move>,
        plies: u32,
    ) -> Result<Analysis<G::Move>, Break> {
        let to_depth = |depth: u32| {
            let depth = Some(depth.min(request.limits.depth.unwrap_or(u32::MAX)));
            Request { limits: Limits { depth, ..request.limits }, ..*request }
        };
        let has_win = |analysis: &Analysis<G::Move>| {
            analysis.lines[0].score.mate().is_some_and(|found| found > 0 && found as u32 <= plies)
        };
        let quick = self.run(history, &to_depth(plies.saturating_add(8)), task)?;
        if has_win(&quick) {
            return Ok(quick);
        }
        let exact =
            Task { techniques: Techniques::EXACT, probes_tablebase: false, nodes: quick.nodes, ..task };
        let sure = self.run(history, &Request { progress: None, ..to_depth(plies) }, exact)?;
        Ok(if has_win(&sure) { sure } else { Analysis { nodes: sure.nodes, millis: sure.millis, ..quick } })
    }

    /// Every thread searches the same root to the same depth, and they divide its moves as they go.
    fn run(
        &mut self,
        history: &History<G>,
        request: &Request<'_, G::Move>,
        task: Task<'_, G::Move>,
    ) -> Result<Analysis<G::Move>, Break> {
        let Task { seat, root_moves, proved, techniques, probes_tablebase, started, nodes } = task;
        let (hash, mut margins) = (self.options.hash, self.margins().unwrap_or(Margins::around(0)));
        if self.thread_data.len() > 1 && Self::SHARING.shares_leaves {
            margins.shared_depth = margins.shared_depth.min(margins.table_depth);
        }
        let no_memory = |_| NoChoice::Failed(phrase!("no-memory-for-table", hash).to_string());
        let table = match &mut self.table {
            Some(table) => table,
            empty => empty.insert(TranspositionTable::new(hash).map_err(no_memory)?),
        };
        let earlier = self.unfinished.run.take();
        if earlier.is_none() {
            table.new_search();
        }
        let shared = &Shared {
            history,
            request,
            table,
            techniques,
            margins,
            root_moves,
            proved,
            soft_nodes: self.options.soft_nodes,
            probes_tablebase,
            budget: TimeBudget::new(&request.limits),
            noise: self.noise,
            started,
            threads: self.thread_data.len() as u64,
            deepest: Deepest::new(),
            board: MoveBoard::new(self.thread_data.len()),
            nodes: earlier.as_ref().map_or(nodes, |earlier| earlier.nodes).into(),
            earlier,
            is_paused: false.into(),
            stop: false.into(),
        };
        let work = |data: &mut ThreadData<G, H>, experience: &Experience, leads| {
            with_best_cpu!(if H::PICKS_CPU, cpu => {
                Worker::new(cpu, shared, data, experience).iterative_deepening(seat, leads)
            })
        };
        let mut results = vec![Analysis::default(); self.thread_data.len()];
        let mut jobs: Vec<Box<dyn FnOnce() + Send>> = Vec::new();
        for (data, result) in self.thread_data.iter_mut().zip(&mut results) {
            let (experience, leads) = (&self.experience[jobs.len() / Self::SHARING.group], jobs.is_empty());
            jobs.push(Box::new(move || *result = work(data, experience, leads)));
        }
        threads::run_together(jobs);
        let deeper =
            |best: Analysis<_>, found: Analysis<_>| if found.depth > best.depth { found } else { best };
        let mut best = results.into_iter().reduce(deeper).expect("there is at least one thread");
        best.nodes = shared.nodes.load(std::sync::atomic::Ordering::Relaxed);
        best.millis = shared.elapsed();
        if shared.is_paused.load(std::sync::atomic::Ordering::Relaxed) {
            self.unfinished.run = Some(best);
            return Err(Break::Paused);
        } else if request.wants_details {
            best.table_fill = shared.table.fill();
        }
        Ok(best)
    }

    fn book_move(&mut self, history: &History<G>, allowed: &[G::Move]) -> Option<G::Move> {
        let (game, state) = (history.game(), history.state());
        let mut entries =
            self.book.as_ref().map_or_else(|| self.guide().book(game, state), |book| book.moves(game, state));
        entries.retain(|(mv, _)| allowed.contains(mv));
        self.rng.pick_weighted(&entries, |(_, weight)| weight).map(|(mv, _)| mv)
    }
}

impl<G: Game, H: Guide<G>> Player<G> for Search<G, H> {
    fn new_game(&mut self, _seat: Seat, seed: u64) {
        (self.rng, self.seed, self.unseeded_plies) = (Rng::new(seed), seed, None);
        self.unfinished = Unfinished::default();
        self.solver.forget();
        match &mut self.table {
            Some(table) => table.clear(),
            // Better now than on the clock. A failure comes up again, and is reported, at the first move.
            None => self.table = TranspositionTable::new(self.options.hash).ok(),
        }
        for experience in &mut self.experience {
            experience.histories.clear();
            experience.corrections.clear();
        }
        for data in &mut self.thread_data {
            data.counters.fill(None);
            data.local_table.clear();
        }
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        self.seed_itself(seen);
        without_peeking(seen, request, |seen, request| {
            Ok(self.resume(seen, request)?.expect("only a slice pauses"))
        })
    }
}
