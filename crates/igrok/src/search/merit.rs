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
pub(super) struct Mark {
    /// Its place in the history, or in the capture history.
    history: usize,
    pub(super) slot: usize,
    pub(super) noisy: bool,
}

impl Mark {
    #[inline(always)]
    pub(super) fn quiet(team: u8, code: u16, exposure: u8, slot: usize) -> Self {
        let table = usize::from(exposure) % EXPOSURES * 2 + usize::from(team & 1);
        Self { history: table * CODES + usize::from(code) % CODES, slot, noisy: false }
    }

    #[inline(always)]
    pub(super) fn noisy(gain: i32, slot: usize) -> Self {
        let size = (gain.max(0) as u32 / 128 + 1).ilog2() as usize;
        Self { history: slot * GAINS + size.min(GAINS - 1), slot, noisy: true }
    }
}

/// The slots of the last move and the one before it. The slot after the guide's last stands for no move.
pub(super) type Context = [usize; 2];

pub(super) struct Merits<M> {
    slots: usize,
    history: Box<[i16; HISTORY]>,
    captures: Vec<i16>,
    continuation: Vec<i16>,
    counters: Vec<Option<M>>,
}

impl<M: Copy> Merits<M> {
    pub(super) fn new(slots: usize) -> Self {
        Self {
            slots,
            history: Box::new([0; HISTORY]),
            captures: vec![0; slots * GAINS],
            continuation: vec![0; (slots + 1) * slots],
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
    pub(super) fn after(&self, context: Context) -> Records<'_> {
        let row = |earlier: usize| &self.continuation[earlier * self.slots..][..self.slots];
        Records { history: &self.history, continuation: [row(context[0]), row(context[1])] }
    }

    /// How well a noisy move has done: within ±16,384.
    #[inline(always)]
    pub(super) fn capture(&self, mark: Mark) -> i32 {
        self.captures[mark.history].into()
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
    pub(super) fn reward(&mut self, context: Context, mark: Mark, bonus: i32, techniques: Techniques) {
        // History gravity: the nearer an entry is to the limit, the less it moves, so old news fades.
        let nudge = |record: &mut i16| *record += (bonus - i32::from(*record) * bonus.abs() / LIMIT) as i16;
        if mark.noisy {
            if techniques.has(Technique::CaptureHistory) {
                nudge(&mut self.captures[mark.history]);
            }
            return;
        }
        if techniques.has(Technique::History) {
            nudge(&mut self.history[mark.history]);
        }
        for earlier in context {
            if earlier < self.slots && techniques.has(Technique::Continuation) {
                nudge(&mut self.continuation[earlier * self.slots + mark.slot]);
            }
        }
    }
}

pub(super) struct Records<'a> {
    history: &'a [i16; HISTORY],
    continuation: [&'a [i16]; 2],
}

impl Records<'_> {
    /// How well a move has done anywhere, and after each of the last two moves: within ±49,152 in all.
    #[inline(always)]
    pub(super) fn of(&self, mark: Mark) -> i32 {
        let [last, before] = self.continuation;
        i32::from(self.history[mark.history]) + i32::from(last[mark.slot]) + i32::from(before[mark.slot])
    }
}

/// The history bonus for a cut-off at this depth.
#[inline(always)]
pub(super) fn bonus(depth: i32) -> i32 {
    (220 * depth - 120).min(1_900)
}
