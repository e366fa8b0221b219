//! What a player is asked: how long it may think, and who wants to hear of its progress.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::{Analysis, NoChoice};

/// A source of time: milliseconds since any fixed moment.
pub type Clock<'a> = &'a (dyn Fn() -> u64 + Sync);

/// Hears what a search has found so far.
pub type Progress<'a, M> = &'a (dyn Fn(&Analysis<M>) + Sync);

/// A request for a move.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Request<'a, M> {
    /// When to stop thinking.
    pub limits: Limits,
    /// The clock that time limits are read from.
    pub clock: Clock<'a>,
    /// MultiPV: how many of the best moves to give a line and an exact score.
    #[doc(alias = "MultiPV")]
    pub lines: usize,
    /// The moves to choose among. If none of them is legal, all legal moves are open.
    #[doc(alias = "searchmoves")]
    pub only: &'a [M],
    /// Lets another thread stop the search or end its pondering.
    pub signals: Option<&'a Signals>,
    /// Called after each depth.
    pub progress: Option<Progress<'a, M>>,
    /// Whether anyone will read the reasons and the table's fill, which cost as much as a short search.
    pub(crate) wants_details: bool,
    /// Says when a slice of thinking is over.
    pub(crate) pause: Option<&'a (dyn Fn() -> bool + Sync)>,
}

/// The clock of a request that was given none. It stands still, so that the same request gets the same answer.
static NO_CLOCK: fn() -> u64 = || 0;
/// Bare WebAssembly cannot tell the time.
const HAS_MACHINE_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

fn machine_clock() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}

impl<'a, M> Request<'a, M> {
    /// One line, from all legal moves, within the limits.
    pub fn new(limits: Limits, clock: Clock<'a>) -> Self {
        Self {
            limits,
            clock,
            lines: 1,
            only: &[],
            signals: None,
            progress: None,
            wants_details: true,
            pause: None,
        }
    }

    /// A search to a fixed depth, which needs no clock.
    pub fn depth(plies: u32) -> Self {
        Self::new(Limits { depth: Some(plies), ..Limits::default() }, &NO_CLOCK)
    }

    /// A search of so many nodes, which needs no clock.
    pub fn nodes(nodes: u64) -> Self {
        Self::new(Limits { nodes: Some(nodes), ..Limits::default() }, &NO_CLOCK)
    }

    /// The time in milliseconds. A request that was made with no clock, and then given a time limit, reads the
    /// machine's.
    pub fn now(&self) -> u64 {
        self.timer()()
    }

    pub(crate) fn timer(&self) -> Clock<'a> {
        if HAS_MACHINE_CLOCK && self.lacks_clock() { &machine_clock } else { self.clock }
    }

    /// Refuses a time limit that nothing can measure.
    pub(crate) fn check_clock(&self) -> Result<(), NoChoice> {
        match !HAS_MACHINE_CLOCK && self.lacks_clock() {
            true => Err(NoChoice::Failed(crate::phrase!("no-clock").to_string())),
            false => Ok(()),
        }
    }

    fn lacks_clock(&self) -> bool {
        let is_timed = self.limits.movetime.is_some() || self.limits.time_left.is_some();
        is_timed && std::ptr::addr_eq(self.clock, &NO_CLOCK)
    }

    /// The moves of `legal` that the request leaves open.
    pub fn allowed(&self, mut legal: Vec<M>) -> Vec<M>
    where
        M: PartialEq,
    {
        if self.only.iter().any(|mv| legal.contains(mv)) {
            legal.retain(|mv| self.only.contains(mv));
        }
        legal
    }
}

/// When to stop thinking: at the first limit reached. With none, only a signal stops it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Plies.
    pub depth: Option<u32>,
    /// Nodes, over all threads.
    pub nodes: Option<u64>,
    /// Milliseconds for this move.
    pub movetime: Option<u64>,
    /// The game clock, from which the player takes what it sees fit.
    pub time_left: Option<TimeLeft>,
    /// Look for a forced win in at most so many plies, and stop on finding one or showing that there is none.
    pub mate: Option<u32>,
}

impl Limits {
    /// These limits, with those that are not set taken from `others`.
    pub fn or(self, others: Self) -> Self {
        Self {
            depth: self.depth.or(others.depth),
            nodes: self.nodes.or(others.nodes),
            movetime: self.movetime.or(others.movetime),
            time_left: self.time_left.or(others.time_left),
            mate: self.mate.or(others.mate),
        }
    }
}

/// The state of a game clock, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeLeft {
    /// What the mover has.
    pub own: u64,
    /// What the opponent has.
    pub other: u64,
    /// What each move adds.
    pub increment: u64,
    /// The moves until more time is given, if it will be.
    pub moves_to_go: Option<u32>,
    /// What a move costs outside the player, on its way to whoever keeps the clock.
    pub overhead: u64,
}

impl TimeLeft {
    /// Both sides with `millis`, gaining `increment` a move, and 10 ms of overhead.
    pub fn new(millis: u64, increment: u64) -> Self {
        Self { own: millis, other: millis, increment, moves_to_go: None, overhead: 10 }
    }
}

/// Flags by which another thread steers a running search.
#[derive(Debug, Default)]
pub struct Signals {
    stop: AtomicBool,
    ponder: AtomicBool,
}

impl Signals {
    /// Asks for the move now.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    /// While pondering, time limits wait. Afterwards the time spent on it counts towards them.
    pub fn set_pondering(&self, pondering: bool) {
        self.ponder.store(pondering, Ordering::Relaxed);
    }

    /// Whether the move was asked for.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Whether the search is on the opponent's time.
    pub fn is_pondering(&self) -> bool {
        self.ponder.load(Ordering::Relaxed)
    }
}
