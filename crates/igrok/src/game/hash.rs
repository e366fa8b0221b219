//! A hash that is the same in every run and on every platform, so that a seed gives one game everywhere.

use std::hash::{Hash, Hasher};

pub(crate) fn hash(value: &impl Hash) -> u64 {
    let mut hasher = Portable { state: 0x243F_6A88_85A3_08D3, waiting: 0, bits: 0 };
    value.hash(&mut hasher);
    hasher.finish()
}

/// The whole product of two words. WebAssembly has no instruction for it, and its library call is slow.
#[inline(always)]
pub fn wide_product(a: u64, b: u64) -> u128 {
    if cfg!(target_family = "wasm") { by_halves(a, b) } else { u128::from(a) * u128::from(b) }
}

#[inline(always)]
fn by_halves(a: u64, b: u64) -> u128 {
    const LOW: u64 = u32::MAX as u64;
    let first = (a >> 32) * (b & LOW) + (((a & LOW) * (b & LOW)) >> 32);
    let second = (a & LOW) * (b >> 32) + (first & LOW);
    u128::from((a >> 32) * (b >> 32) + (first >> 32) + (second >> 32)) << 64 | u128::from(a.wrapping_mul(b))
}

#[inline(always)]
fn mix(word: u64) -> u64 {
    let product = wide_product(word ^ 0x1319_8A2E_0370_7344, 0x9E37_79B9_7F4A_7C15);
    product as u64 ^ (product >> 64) as u64
}

/// The hashers of libraries take a `usize` at its own width, and multiply in another way on 32 bits.
struct Portable {
    state: u64,
    /// Small numbers are packed into a word before they are mixed in.
    waiting: u64,
    bits: u32,
}

impl Portable {
    #[inline(always)]
    fn take(&mut self, number: u64, bits: u32) {
        if self.bits + bits > 64 {
            *self = Self { state: mix(self.state ^ self.waiting), waiting: 0, bits: 0 };
        }
        self.waiting |= number << self.bits;
        self.bits += bits;
    }
}

impl Hasher for Portable {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        rest.iter().for_each(|&byte| self.write_u8(byte));
    }

    #[inline(always)]
    fn write_u8(&mut self, number: u8) {
        self.take(number.into(), 8);
    }

    #[inline(always)]
    fn write_u16(&mut self, number: u16) {
        self.take(number.into(), 16);
    }

    #[inline(always)]
    fn write_u32(&mut self, number: u32) {
        self.take(number.into(), 32);
    }

    #[inline(always)]
    fn write_u64(&mut self, number: u64) {
        self.take(number, 64);
    }

    #[inline(always)]
    fn write_usize(&mut self, number: usize) {
        self.take(number as u64, 64);
    }

    #[inline(always)]
    fn write_isize(&mut self, number: isize) {
        self.take(number as u64, 64);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        mix(mix(self.state ^ self.waiting) ^ u64::from(self.bits))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Rng;

    #[test]
    fn the_product_by_halves_is_exact() {
        let mut rng = Rng::new(1);
        for (a, b) in (0..1_000).map(|_| (rng.bits(), rng.bits())).chain([(u64::MAX, u64::MAX)]) {
            assert_eq!(by_halves(a, b), u128::from(a) * u128::from(b));
        }
    }

    #[test]
    fn a_size_hashes_as_sixty_four_bits() {
        assert_eq!(hash(&(7usize, -3isize)), hash(&(7u64, -3i64)));
    }

    #[test]
    fn boards_that_differ_in_a_few_bits_have_keys_that_differ_at_both_ends() {
        let boards = (0..1 << 18).map(|n| (1u64 << (n & 63) | 1 << (n >> 6 & 63), 1u64 << (n >> 12)));
        let keys: Vec<u64> = boards.collect::<HashSet<_>>().iter().map(hash).collect();
        for part in [|key: &u64| key >> 20, |key: &u64| key << 20] {
            assert_eq!(keys.iter().map(part).collect::<HashSet<_>>().len(), keys.len());
        }
    }
}
