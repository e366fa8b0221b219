//! What the threads of a search tell each other, so that they divide the work of one depth between them.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::budget::Trend;
use crate::player::Analysis;
use crate::score::DECISIVE;
use crate::wide_product;

/// How closely a search's threads work together.
#[derive(Clone, Copy)]
pub(super) struct Sharing {
    /// The least depth at which a node's moves are divided. Below it, a move costs less than the talk about it.
    pub(super) split_depth: i32,
    /// How many threads have their history tables in common. They learn faster, and judge positions alike, so that
    /// one's bounds suit the other's window. Each further thread adds to the traffic between caches.
    pub(super) group: usize,
    /// Whether even the entries near the leaves go to the shared transposition table.
    pub(super) shares_leaves: bool,
}

impl Sharing {
    /// For a guide with so many slots. With few, a game's histories fit in a few cache lines, which threads would
    /// fight over, and its nodes are too quick to wait for memory.
    pub(super) const fn new(slots: usize) -> Self {
        match slots {
            ..256 => Self { split_depth: 5, group: 1, shares_leaves: false },
            _ => Self { split_depth: 3, group: 2, shares_leaves: true },
        }
    }
}

/// The result of the greatest depth that any thread has finished.
pub(super) struct Deepest<M> {
    depth: AtomicU32,
    result: Mutex<Option<(Analysis<M>, Trend)>>,
}

impl<M: Clone> Deepest<M> {
    pub(super) fn new() -> Self {
        Self { depth: 0.into(), result: Mutex::new(None) }
    }

    pub(super) fn depth(&self) -> u32 {
        self.depth.load(Relaxed)
    }

    /// Keeps a result, unless another thread got as far first. So that of a thread that was overtaken is dropped.
    pub(super) fn offer(&self, analysis: &Analysis<M>, trend: Trend) {
        let mut result = self.result.lock().unwrap_or_else(PoisonError::into_inner);
        if self.depth.fetch_max(analysis.depth, Relaxed) < analysis.depth {
            *result = Some((analysis.clone(), trend));
        }
    }

    pub(super) fn result(&self) -> Option<(Analysis<M>, Trend)> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// Which moves are being searched, as in ABDADA, and which have failed low.
///
/// The transposition table cannot say the latter: it keeps a child under its reduced depth, and two threads seldom
/// reduce a move alike.
pub(super) struct MoveBoard(Vec<Slot>);

#[derive(Default)]
#[repr(align(32))]
struct Slot {
    /// The tag of a move that is being searched.
    busy: AtomicU64,
    /// The deepest fail low, and the latest other one. From the low bits up: score 16, depth 8, tag 40.
    fail_lows: [AtomicU64; 2],
}

const TAG_SHIFT: u32 = 24;

impl MoveBoard {
    /// A lone thread has nobody to tell.
    pub(super) fn new(threads: usize) -> Option<Self> {
        const SLOTS_PER_THREAD: usize = 4_096;
        let slots = std::iter::repeat_with(Slot::default).take(threads * SLOTS_PER_THREAD);
        (threads > 1).then(|| Self(slots.collect()))
    }

    /// The place of the move between two keys. Near a no-progress rule, its value also depends on the `plies_left`.
    #[inline(always)]
    pub(super) fn notice(&self, parent: u64, child: u64, plies_left: u64) -> Notice<'_> {
        const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
        let tag = ((parent ^ plies_left).wrapping_mul(MIXER).rotate_left(32) ^ child).wrapping_mul(MIXER);
        Notice { slot: &self.0[(wide_product(tag, self.0.len() as u64) >> 64) as usize], tag }
    }
}

/// One move's place on the board.
#[derive(Clone, Copy)]
pub(super) struct Notice<'a> {
    slot: &'a Slot,
    tag: u64,
}

impl Notice<'_> {
    /// Takes the move on, unless a thread is at it already. A wrong answer only changes the order of the moves.
    #[inline(always)]
    pub(super) fn claim(self) -> bool {
        let is_free = self.slot.busy.load(Relaxed) != self.tag;
        if is_free {
            self.slot.busy.store(self.tag, Relaxed);
        }
        is_free
    }

    #[inline(always)]
    pub(super) fn release(self) {
        self.slot.busy.store(0, Relaxed);
    }

    /// The move's score, if a search of its node to at least this depth has shown that it is at most `alpha`.
    #[inline(always)]
    pub(super) fn fail_low(self, depth: i32, alpha: i32) -> Option<i32> {
        self.slot.fail_lows.iter().map(|data| data.load(Relaxed)).find_map(|data| {
            let score = i32::from(data as i16);
            let is_own = data >> TAG_SHIFT << TAG_SHIFT == self.tag << TAG_SHIFT;
            (is_own && depth_of(data) >= depth && score <= alpha).then_some(score)
        })
    }

    /// Tells that the move is worth at most `score`. A decisive score is left out, since it depends on the ply.
    #[inline(always)]
    pub(super) fn post_fail_low(self, depth: i32, score: i32) {
        if score.abs() < DECISIVE {
            let [deepest, latest] = &self.slot.fail_lows;
            let place = if depth >= depth_of(deepest.load(Relaxed)) { deepest } else { latest };
            place.store(
                self.tag << TAG_SHIFT | u64::from(depth as u8) << 16 | u64::from(score as u16),
                Relaxed,
            );
        }
    }
}

#[inline(always)]
fn depth_of(data: u64) -> i32 {
    i32::from((data >> 16) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_claimed_by_one_thread_at_a_time() {
        let board = MoveBoard::new(2).unwrap();
        assert!(board.notice(1, 2, 0).claim());
        assert!(!board.notice(1, 2, 0).claim());
        assert!(board.notice(2, 1, 0).claim());
        board.notice(1, 2, 0).release();
        assert!(board.notice(1, 2, 0).claim());
    }

    #[test]
    fn a_fail_low_answers_only_for_its_own_move_depth_and_bound() {
        let board = MoveBoard(vec![Slot::default()]);
        let notice = board.notice(1, 2, 50);
        notice.post_fail_low(6, -30);
        assert_eq!([(6, -30), (5, 0)].map(|(depth, alpha)| notice.fail_low(depth, alpha)), [Some(-30); 2]);
        assert_eq!([(7, -30), (6, -31)].map(|(depth, alpha)| notice.fail_low(depth, alpha)), [None; 2]);
        for other in [board.notice(1, 3, 50), board.notice(3, 2, 50), board.notice(1, 2, 4)] {
            assert_eq!(other.fail_low(3, 0), None);
            other.post_fail_low(3, -DECISIVE);
            assert_eq!(other.fail_low(3, 0), None);
            other.post_fail_low(3, 0);
            assert_eq!((other.fail_low(3, 0), notice.fail_low(6, 0)), (Some(0), Some(-30)));
        }
    }

    #[test]
    fn the_first_result_of_the_greatest_depth_is_kept() {
        let deepest = Deepest::<u8>::new();
        for (depth, nodes) in [(3, 1), (4, 2), (4, 3), (2, 4)] {
            let trend = Trend { stable: 0, effort: 0.0, fall: 0.0 };
            deepest.offer(&Analysis { depth, nodes, ..Analysis::default() }, trend);
        }
        assert_eq!((deepest.depth(), deepest.result().unwrap().0.nodes), (4, 2));
    }
}
