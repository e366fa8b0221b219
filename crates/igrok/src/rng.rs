//! Seeded randomness.

/// A small random generator whose sequence depends on its seed alone, on every platform.
#[derive(Clone, Debug)]
pub struct Rng(oorandom::Rand64);

impl Rng {
    /// The generator for a seed.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many independent generators for a seed, such as one for each game of a match.
    pub fn stream(seed: u64, index: u64) -> Self {
        // Neighbouring seeds start PCG in neighbouring states; an odd multiplier spreads them out.
        const SPREAD: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;
        Self(oorandom::Rand64::new((u128::from(index) << 64 | u128::from(seed)).wrapping_mul(SPREAD)))
    }

    /// A seed that differs from call to call and from run to run. Bare WebAssembly has nothing to tell runs apart by.
    pub(crate) fn fresh_seed() -> u64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)
    }

    /// Sixty-four random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.rand_u64()
    }

    /// A number in `0..bound`, or 0 when `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.rand_range(0..bound.max(1) as u64) as usize
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.rand_float() < probability
    }

    /// One of the items, each as likely as the others.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// One of the items, in proportion to its weight. `None` when nothing has any weight.
    pub fn pick_weighted<T: Copy>(&mut self, items: &[T], weight: impl Fn(T) -> u32) -> Option<T> {
        let total: u64 = items.iter().map(|&item| u64::from(weight(item))).sum();
        let ticket = self.0.rand_range(0..total.max(1));
        let mut passed = 0;
        items.iter().copied().find(|&item| {
            passed += u64::from(weight(item));
            ticket < passed
        })
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
