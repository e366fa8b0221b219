//! Common random numbers: sampled dice that every plan meets alike, so that luck cancels out.

use super::ROUND;
use crate::Rng;
use crate::game::hash;

/// One way for all the dice to fall.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    pub(super) seed: u64,
    pub(super) number: usize,
}

impl Throw {
    /// Stratified sampling: a number in `0..total` for the roll with this place in the turn at this depth. Over a
    /// round, it takes each sixth of its range once, in an order of its own.
    pub(super) fn roll(self, depth: u32, place: u32, total: u64) -> u64 {
        let mut rng = Rng::stream(self.seed, hash(&(depth, place, (self.number / ROUND) as u64)));
        let mut parts: [u64; ROUND] = std::array::from_fn(|part| part as u64);
        rng.shuffle(&mut parts);
        let within = ((u128::from(rng.bits()) * u128::from(total)) >> 64) as u64;
        (parts[self.number % ROUND] * total + within) / ROUND as u64
    }
}
