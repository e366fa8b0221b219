//! The table of bounds that the threads of a countdown share, without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::memory::{ask_for_huge_pages, prefetch};

/// What is proved about a position, for its mover.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) lower: i16,
    pub(super) upper: i16,
    /// The place in the list of moves of the one that last cut.
    pub(super) hint: u16,
    /// The places left, plus one. An empty entry has 0.
    pub(super) size: u8,
}

impl Entry {
    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | u64::from(self.hint) << 32
            | u64::from(self.size) << 48
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        Self {
            lower: data as i16,
            upper: (data >> 16) as i16,
            hint: (data >> 32) as u16,
            size: (data >> 48) as u8,
        }
    }
}

/// Two-tier replacement: the largest position, and the latest other. Each is its data, and its key mixed with that,
/// so an entry that two threads wrote at once matches no position.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([[AtomicU64; 2]; 2]);

#[derive(Default)]
pub(in crate::solve) struct SharedBounds(Vec<Bucket>);

impl SharedBounds {
    /// Makes room for a position with so many places left, within so many megabytes and what the machine gives.
    pub(super) fn reserve(&mut self, places: u32, megabytes: usize) {
        let most = megabytes.saturating_mul((1 << 20) / size_of::<Bucket>()).max(1).ilog2();
        let mut len = 1 << (places * 5 / 4).saturating_sub(6).clamp(4, most.max(4));
        while len > self.0.len() {
            let mut buckets = Vec::new();
            if buckets.try_reserve_exact(len).is_ok() {
                ask_for_huge_pages(buckets.spare_capacity_mut());
                buckets.resize_with(len, Bucket::default);
                self.0 = buckets;
            }
            len /= 2;
        }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).0.iter().find_map(|[data, check]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key && data != 0).then(|| Entry::unpack(data))
        })
    }

    #[inline(always)]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let [largest, latest] = &self.bucket(key).0;
        let is_largest = entry.size >= Entry::unpack(largest[0].load(Relaxed)).size;
        let [data, check] = if is_largest { largest } else { latest };
        data.store(entry.pack(), Relaxed);
        check.store(entry.pack() ^ key, Relaxed);
    }
}
