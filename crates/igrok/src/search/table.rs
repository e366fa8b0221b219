//! The transposition table, shared by all threads without locks.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::memory::{ask_for_huge_pages, prefetch};
use crate::score::DECISIVE;
use crate::wide_product;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// Nothing: only the entry's move is of use.
    None,
    Lower,
    Upper,
    Exact,
}

/// What the table knows of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) code: Option<u16>,
    pub(super) score: i32,
    pub(super) eval: Option<i32>,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    /// Whether the node has been on a main line.
    pub(super) was_pv: bool,
}

impl Entry {
    /// Whether the true score is known to be at least `value`.
    #[inline(always)]
    pub(super) fn at_least(&self, value: i32) -> bool {
        matches!(self.bound, Bound::Lower | Bound::Exact) && self.score >= value
    }

    /// Whether the true score is known to be at most `value`.
    #[inline(always)]
    pub(super) fn at_most(&self, value: i32) -> bool {
        matches!(self.bound, Bound::Upper | Bound::Exact) && self.score <= value
    }

    /// From the low bits up: code 16, score 16, evaluation 16, depth 8, bound 2, has a code 1, was on a
    /// main line 1, age 4.
    /// Wins are stored by their distance from this node, since it may be met again at another ply.
    #[inline(always)]
    fn pack(self, ply: usize, age: u8) -> u64 {
        u64::from(self.code.unwrap_or(0))
            | u64::from(shift_mate_score(self.score, ply as i32) as u16) << 16
            | u64::from(self.eval.unwrap_or(NO_EVAL) as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.code.is_some()) << 58
            | u64::from(self.was_pv) << 59
            | u64::from(age) << 60
    }

    #[inline(always)]
    fn unpack(data: u64, ply: usize) -> Self {
        Self {
            code: (data >> 58 & 1 == 1).then_some(data as u16),
            score: shift_mate_score(i32::from((data >> 16) as i16), -(ply as i32)),
            eval: Some(i32::from((data >> 32) as i16)).filter(|&eval| eval != NO_EVAL),
            depth: i32::from((data >> 48) as u8),
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][(data >> 56 & 3) as usize],
            was_pv: data >> 59 & 1 == 1,
        }
    }
}

#[inline(always)]
fn shift_mate_score(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}

const NO_EVAL: i32 = i16::MIN as i32;
const WAYS: usize = 3;
const CHECK_BITS: usize = 21;
const CHECK_MASK: u64 = (1 << CHECK_BITS) - 1;
const AGES: u8 = 16;

/// Three entries in half a cache line. An entry's check mixes its key with its data, so an entry that two
/// threads wrote at once matches neither position.
#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    data: [AtomicU64; WAYS],
    checks: AtomicU64,
}

impl Bucket {
    #[inline(always)]
    fn find(&self, key: u64) -> Option<(usize, u64)> {
        let checks = self.checks.load(Relaxed);
        for way in 0..WAYS {
            let data = self.data[way].load(Relaxed);
            if checks >> (way * CHECK_BITS) & CHECK_MASK == check(key, data) && data != 0 {
                return Some((way, data));
            }
        }
        None
    }
}

/// The bucket is chosen by the key's high bits, so the check takes the low ones.
#[inline(always)]
fn check(key: u64, data: u64) -> u64 {
    (key ^ data.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CHECK_BITS)) & CHECK_MASK
}

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl TranspositionTable {
    pub(super) fn new(megabytes: usize) -> Result<Self, TryReserveError> {
        let len = megabytes.saturating_mul((1 << 20) / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(len)?;
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(len, Bucket::default);
        Ok(Self { buckets, age: 0 })
    }

    /// A table of 128 KB.
    pub(super) fn small() -> Self {
        Self { buckets: std::iter::repeat_with(Bucket::default).take(1 << 12).collect(), age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Starts a new search, whose entries will push out those of earlier ones.
    pub(super) fn new_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(wide_product(key, self.buckets.len() as u64) >> 64) as usize]
    }

    /// Starts fetching a position's bucket into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        self.bucket(key).find(key).map(|(_, data)| Entry::unpack(data, ply))
    }

    #[inline(always)]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let bucket = self.bucket(key);
        let way = if let Some((way, data)) = bucket.find(key) {
            let old = Entry::unpack(data, ply);
            if entry.bound != Bound::Exact && self.searches_since(data) == 0 && entry.depth + 4 <= old.depth {
                return;
            }
            entry.code = entry.code.or(old.code);
            way
        } else {
            // Replacement by depth and age: the shallowest entry goes, counting each search since it was written as
            // four plies less.
            let worth = |way: usize| {
                let data = bucket.data[way].load(Relaxed);
                (i32::from((data >> 48) as u8) - 4 * self.searches_since(data)) * 4 + way as i32
            };
            (worth(0).min(worth(1)).min(worth(2)) & 3) as usize
        };
        let data = entry.pack(ply, self.age);
        let others = bucket.checks.load(Relaxed) & !(CHECK_MASK << (way * CHECK_BITS));
        bucket.data[way].store(data, Relaxed);
        bucket.checks.store(others | check(key, data) << (way * CHECK_BITS), Relaxed);
    }

    #[inline(always)]
    fn searches_since(&self, data: u64) -> i32 {
        i32::from(self.age.wrapping_sub((data >> 60) as u8) % AGES)
    }

    /// Thousandths of the entries that the current search wrote, by a sample.
    pub(super) fn fill(&self) -> u32 {
        let sample =
            self.buckets.iter().flat_map(|bucket| &bucket.data).take(1000).map(|data| data.load(Relaxed));
        sample.filter(|&data| data != 0 && self.searches_since(data) == 0).count() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    const ENTRY: Entry =
        Entry { code: Some(0), score: -7, eval: Some(-300), depth: 9, bound: Bound::Upper, was_pv: true };

    #[test]
    fn a_win_keeps_its_distance_from_the_node() {
        let table = TranspositionTable::new(1).unwrap();
        for sign in [1, -1] {
            table.store(42, 3, Entry { score: sign * (WIN - 10), ..ENTRY });
            assert_eq!(table.probe(42, 5), Some(Entry { score: sign * (WIN - 12), ..ENTRY }));
        }
        assert_eq!(table.probe(43, 5), None);
    }

    #[test]
    fn the_shallowest_entry_of_a_full_bucket_goes() {
        let table = TranspositionTable::new(0).unwrap();
        for (key, depth) in [(1, 5), (2, 2), (3, 8), (4, 1)] {
            table.store(key, 0, Entry { depth, ..ENTRY });
        }
        let kept = [1, 2, 3, 4].map(|key| table.probe(key, 0).map(|entry| entry.depth));
        assert_eq!(kept, [Some(5), None, Some(8), Some(1)]);
    }

    #[test]
    fn an_entry_torn_by_another_thread_is_not_found() {
        let table = TranspositionTable::new(0).unwrap();
        table.store(1, 0, ENTRY);
        let (way, _) = table.buckets[0].find(1).unwrap();
        table.buckets[0].data[way].store(Entry { score: 500, ..ENTRY }.pack(0, 0), Relaxed);
        assert_eq!(table.probe(1, 0), None);
    }
}
