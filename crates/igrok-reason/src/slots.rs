//! A hash table with open addressing. Unlike the standard one, it finds an entry with one fetch from memory, which
//! can be started ahead, and keeps hashes that are neighbours side by side.

use crate::memory::{prefetch, with_room};

/// After a slot that is taken, the one `STRIDE` further on is tried. It must be odd, so that all are reached.
#[derive(Clone, Debug, Default)]
pub(crate) struct Slots<T, const STRIDE: usize = 1> {
    /// Each entry with its hash, which is zero in a free slot. At most half are taken, while there is the memory.
    slots: Vec<(u32, T)>,
    len: usize,
    /// Whether there was no memory for more slots, so that these fill to seven eighths.
    is_cramped: bool,
}

impl<T: Default, const STRIDE: usize> Slots<T, STRIDE> {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn clear(&mut self) {
        self.slots.fill_with(Default::default);
        self.len = 0;
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, hash: u32) {
        prefetch(&self.slots, hash as usize & self.slots.len().saturating_sub(1));
    }

    /// The place of the entry, or else of the free slot for it. There must be some slots.
    #[inline(always)]
    fn place(&self, hash: u32, is_it: impl Fn(&T) -> bool) -> usize {
        let mut place = hash as usize;
        loop {
            place &= self.slots.len() - 1;
            let (own, entry) = &self.slots[place];
            if *own == 0 || *own == hash && is_it(entry) {
                return place;
            }
            place += STRIDE;
        }
    }

    #[inline(always)]
    pub(crate) fn find(&self, hash: u32, is_it: impl Fn(&T) -> bool) -> Option<&T> {
        if self.len == 0 {
            return None;
        }
        let (own, entry) = &self.slots[self.place(hash.max(1), is_it)];
        (*own != 0).then_some(entry)
    }

    /// The entry, and whether it is new. A new one has the default value.
    #[inline(always)]
    pub(crate) fn entry(&mut self, hash: u32, is_it: impl Fn(&T) -> bool) -> (&mut T, bool) {
        if !self.reserve(1) {
            std::alloc::handle_alloc_error(std::alloc::Layout::for_value(&self.slots[..]));
        }
        let place = self.place(hash.max(1), is_it);
        let (own, entry) = &mut self.slots[place];
        let is_new = std::mem::replace(own, hash.max(1)) == 0;
        self.len += usize::from(is_new);
        (entry, is_new)
    }

    /// Makes room for more entries, and returns whether there is the memory.
    #[inline(always)]
    pub(crate) fn reserve(&mut self, more: usize) -> bool {
        2 * (self.len + more) <= self.slots.len() || self.make_room(self.len + more)
    }

    #[cold]
    fn make_room(&mut self, entries: usize) -> bool {
        let fits = entries <= self.slots.len() / 8 * 7;
        if !(fits && self.is_cramped) {
            self.is_cramped = !self.resize((2 * entries).next_power_of_two().max(16));
        }
        fits || !self.is_cramped
    }

    fn resize(&mut self, size: usize) -> bool {
        let Some(mut slots) = with_room(size) else { return false };
        slots.resize_with(size, Default::default);
        for taken in std::mem::replace(&mut self.slots, slots).into_iter().filter(|&(hash, _)| hash != 0) {
            let place = self.place(taken.0, |_| false);
            self.slots[place] = taken;
        }
        true
    }
}

/// Spreads a number's bits over the high half of the result.
#[inline(always)]
pub(crate) fn mix(number: u64) -> u64 {
    (number ^ number >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// A hash that is no neighbour of those of the numbers next to this one.
#[inline(always)]
pub(crate) fn scatter(number: u64) -> u32 {
    (mix(mix(number)) >> 32) as u32
}
