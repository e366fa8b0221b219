//! The exact search's transposition table: the bounds that it has proved.
//!
//! An entry has its position's whole 64-bit key. The table starts small and doubles as it fills, so that an
//! easy problem stays in the cache and pays for no memory that it does not use.

use crate::memory::{ask_for_huge_pages, prefetch};

/// What is proved about a position, for its mover.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    pub(super) lower: i16,
    pub(super) upper: i16,
    /// The place in the list of moves of the one that last cut.
    pub(super) hint: u16,
    /// The bits in the number of nodes that it cost. An empty entry has 0.
    work: u8,
}

/// Two-tier replacement: the entry that cost most, and the latest other.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

pub(super) struct BoundsTable {
    buckets: Vec<Bucket>,
    /// The most buckets. Like their number, it is a power of two.
    most: usize,
    filled: usize,
    /// Whether any entry may rest on a guess about a repetition.
    pub(super) met_repetition: bool,
}

impl BoundsTable {
    const FIRST: usize = 1 << 7;
    /// From this many buckets on, room for all is set aside, so that growing never holds two copies.
    const LARGE: usize = 1 << 16;

    pub(super) fn new(megabytes: usize) -> Self {
        let most = 1 << megabytes.saturating_mul((1 << 20) / size_of::<Bucket>()).max(Self::FIRST).ilog2();
        Self { buckets: vec![Bucket::default(); Self::FIRST], most, filled: 0, met_repetition: false }
    }

    pub(super) fn megabytes(&self) -> usize {
        (self.buckets.capacity() * size_of::<Bucket>()) >> 20
    }

    pub(super) fn clear(&mut self) {
        self.buckets.truncate(Self::FIRST);
        self.buckets.fill(Bucket::default());
        (self.filled, self.met_repetition) = (0, false);
    }

    #[inline(always)]
    fn place(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(&self.buckets[self.place(key)]);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let Bucket(pair) = &self.buckets[self.place(key)];
        Some(pair[usize::from(pair[0].key != key)]).filter(|entry| entry.key == key && entry.work > 0)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, (lower, upper): (i32, i32), hint: usize, nodes: u64) {
        let (place, work) = (self.place(key), (nodes | 1).ilog2() as u8 + 1);
        let entry = Entry { key, lower: lower as i16, upper: upper as i16, hint: hint as u16, work };
        let Bucket([costliest, latest]) = &mut self.buckets[place];
        if costliest.key == key {
            *costliest = Entry { work: work.max(costliest.work), ..entry };
            return;
        }
        self.filled += usize::from(latest.key != key);
        *latest = if work >= costliest.work { std::mem::replace(costliest, entry) } else { entry };
        if self.filled > self.buckets.len() / 2 && self.buckets.len() < self.most {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let len = self.buckets.len();
        let room = if len >= Self::LARGE { self.most - len } else { len };
        let had = self.buckets.capacity();
        if self.buckets.try_reserve_exact(room).is_err() {
            self.most = (self.most / 2).max(len);
            return;
        }
        if self.buckets.capacity() > had {
            ask_for_huge_pages(self.buckets.spare_capacity_mut());
        }
        self.buckets.resize(2 * len, Bucket::default());
        for place in 0..len {
            let Bucket([costliest, latest]) = std::mem::take(&mut self.buckets[place]);
            let (first, second) =
                (place + (costliest.key as usize & len), place + (latest.key as usize & len));
            self.buckets[first].0[0] = costliest;
            self.buckets[second].0[usize::from(first == second)] = latest;
        }
    }
}
