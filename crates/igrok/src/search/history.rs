//! The history tables, in which the search learns which moves cut: main history, continuation history and capture
//! history.

use std::sync::atomic::{AtomicI16, Ordering::Relaxed};

use super::{Technique, Techniques};

/// An entry's size never passes this.
const LIMIT: i32 = 16_384;
const CODES: usize = 4096;
/// How many values [`Guide::exposure`](crate::Guide::exposure) takes.
const EXPOSURES: usize = 4;
const HISTORY: usize = 2 * EXPOSURES * CODES;
/// Noisy moves are told apart by their slot and by so many sizes of gain.
const GAINS: usize = 8;

/// An entry of a history table. Of two threads' updates at the same moment one may be lost, which does no harm.
#[derive(Default)]
pub(super) struct Tally(AtomicI16);

impl Tally {
    pub(super) fn zeros(len: usize) -> Vec<Self> {
        std::iter::repeat_with(Self::default).take(len).collect()
    }

    pub(super) fn table<const LEN: usize>() -> Box<[Self; LEN]> {
        Self::zeros(LEN).try_into().ok().expect("the length is right")
    }

    #[inline(always)]
    pub(super) fn get(&self) -> i32 {
        self.0.load(Relaxed).into()
    }

    /// History gravity: the nearer an entry is to the `limit`, the less it moves, so old news fades.
    #[inline(always)]
    pub(super) fn add(&self, bonus: i32, limit: i32) {
        let old = self.get();
        self.0.store((old + bonus - old * bonus.abs() / limit) as i16, Relaxed);
    }
}

/// A move's place in the history tables.
#[derive(Clone, Copy, Debug)]
pub(super) struct HistoryKey {
    /// Its place in the history, or in the capture history.
    index: usize,
    pub(super) slot: usize,
    pub(super) noisy: bool,
}

impl HistoryKey {
    #[inline(always)]
    pub(super) fn quiet(team: u8, code: u16, exposure: u8, slot: usize) -> Self {
        let table = usize::from(exposure) % EXPOSURES * 2 + usize::from(team & 1);
        Self { index: table * CODES + usize::from(code) % CODES, slot, noisy: false }
    }

    #[inline(always)]
    pub(super) fn noisy(gain: i32, slot: usize) -> Self {
        let size = (gain.max(0) as u32 / 128 + 1).ilog2() as usize;
        Self { index: slot * GAINS + size.min(GAINS - 1), slot, noisy: true }
    }
}

/// The slots of the last move and the one before it. The slot after the guide's last stands for no move.
pub(super) type Context = [usize; 2];

pub(super) struct HistoryTables {
    slots: usize,
    /// From one row of the continuation history to the next. Without that history, all share one row of zeros.
    stride: usize,
    history: Box<[Tally; HISTORY]>,
    captures: Vec<Tally>,
    continuation: Vec<Tally>,
}

impl HistoryTables {
    pub(super) fn new(slots: usize, has_continuation: bool) -> Self {
        let stride = if has_continuation { slots } else { 0 };
        Self {
            slots,
            stride,
            history: Tally::table(),
            captures: Tally::zeros(slots * GAINS),
            continuation: Tally::zeros(slots * stride + slots),
        }
    }

    pub(super) fn clear(&mut self) {
        self.history.fill_with(Tally::default);
        self.captures.fill_with(Tally::default);
        self.continuation.fill_with(Tally::default);
    }

    /// The main history, and the continuation histories of the last two moves.
    #[inline(always)]
    pub(super) fn quiet(&self, context: Context) -> QuietHistory<'_> {
        let row = |earlier: usize| &self.continuation[earlier * self.stride..][..self.slots];
        QuietHistory { history: &self.history, continuation: [row(context[0]), row(context[1])] }
    }

    /// How well a noisy move has done: within ±16,384.
    #[inline(always)]
    pub(super) fn capture(&self, move_key: HistoryKey) -> i32 {
        self.captures[move_key.index].get()
    }

    /// Gives a move a history bonus, or a malus if `bonus` is negative. The entries of a technique that is off stay
    /// at zero.
    #[inline(always)]
    pub(super) fn update(&self, context: Context, move_key: HistoryKey, bonus: i32, techniques: Techniques) {
        if move_key.noisy {
            if techniques.has(Technique::CaptureHistory) {
                self.captures[move_key.index].add(bonus, LIMIT);
            }
            return;
        }
        if techniques.has(Technique::History) {
            self.history[move_key.index].add(bonus, LIMIT);
        }
        for earlier in context {
            if earlier < self.stride && techniques.has(Technique::Continuation) {
                self.continuation[earlier * self.stride + move_key.slot].add(bonus, LIMIT);
            }
        }
    }
}

pub(super) struct QuietHistory<'a> {
    history: &'a [Tally; HISTORY],
    continuation: [&'a [Tally]; 2],
}

impl QuietHistory<'_> {
    /// How well a move has done anywhere, and after each of the last two moves: within ±49,152 in all.
    #[inline(always)]
    pub(super) fn score(&self, move_key: HistoryKey) -> i32 {
        let [last, before] = self.continuation;
        self.history[move_key.index].get() + last[move_key.slot].get() + before[move_key.slot].get()
    }
}

/// So many percent of the usual history bonus for a cut-off at this depth.
#[inline(always)]
pub(super) fn history_bonus(depth: i32, percent: i32) -> i32 {
    ((220 * depth - 120).min(1_900) * percent / 100).min(LIMIT / 2)
}
