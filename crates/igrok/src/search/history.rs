//! The history tables, in which a thread learns which moves cut: main history, continuation history, capture
//! history and counter-moves.

use super::{Technique, Techniques};

/// An entry's size never passes this.
const LIMIT: i32 = 16_384;
const CODES: usize = 4096;
/// How many values [`Guide::exposure`](crate::Guide::exposure) takes.
const EXPOSURES: usize = 4;
const HISTORY: usize = 2 * EXPOSURES * CODES;
/// Noisy moves are told apart by their slot and by so many sizes of gain.
const GAINS: usize = 8;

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

pub(super) struct HistoryTables<M> {
    slots: usize,
    /// From one row of the continuation history to the next. Without that history, all share one row of zeros.
    stride: usize,
    history: Box<[i16; HISTORY]>,
    captures: Vec<i16>,
    continuation: Vec<i16>,
    counters: Vec<Option<M>>,
}

impl<M: Copy> HistoryTables<M> {
    pub(super) fn new(slots: usize, has_continuation: bool) -> Self {
        let stride = if has_continuation { slots } else { 0 };
        Self {
            slots,
            stride,
            history: Box::new([0; HISTORY]),
            captures: vec![0; slots * GAINS],
            continuation: vec![0; slots * stride + slots],
            counters: vec![None; slots + 1],
        }
    }

    pub(super) fn clear(&mut self) {
        self.history.fill(0);
        self.captures.fill(0);
        self.continuation.fill(0);
        self.counters.fill(None);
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
        self.captures[move_key.index].into()
    }

    #[inline(always)]
    pub(super) fn counter(&self, context: Context) -> Option<M> {
        self.counters[context[0]]
    }

    #[inline(always)]
    pub(super) fn set_counter(&mut self, context: Context, mv: M) {
        self.counters[context[0]] = Some(mv);
    }

    /// Gives a move a history bonus, or a malus if `bonus` is negative. The entries of a technique that is off stay
    /// at zero.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        context: Context,
        move_key: HistoryKey,
        bonus: i32,
        techniques: Techniques,
    ) {
        // History gravity: the nearer an entry is to the limit, the less it moves, so old news fades.
        let apply_gravity =
            |entry: &mut i16| *entry += (bonus - i32::from(*entry) * bonus.abs() / LIMIT) as i16;
        if move_key.noisy {
            if techniques.has(Technique::CaptureHistory) {
                apply_gravity(&mut self.captures[move_key.index]);
            }
            return;
        }
        if techniques.has(Technique::History) {
            apply_gravity(&mut self.history[move_key.index]);
        }
        for earlier in context {
            if earlier < self.stride && techniques.has(Technique::Continuation) {
                apply_gravity(&mut self.continuation[earlier * self.stride + move_key.slot]);
            }
        }
    }
}

pub(super) struct QuietHistory<'a> {
    history: &'a [i16; HISTORY],
    continuation: [&'a [i16]; 2],
}

impl QuietHistory<'_> {
    /// How well a move has done anywhere, and after each of the last two moves: within ±49,152 in all.
    #[inline(always)]
    pub(super) fn score(&self, move_key: HistoryKey) -> i32 {
        let [last, before] = self.continuation;
        i32::from(self.history[move_key.index])
            + i32::from(last[move_key.slot])
            + i32::from(before[move_key.slot])
    }
}

/// So many percent of the usual history bonus for a cut-off at this depth.
#[inline(always)]
pub(super) fn history_bonus(depth: i32, percent: i32) -> i32 {
    ((220 * depth - 120).min(1_900) * percent / 100).min(LIMIT / 2)
}
