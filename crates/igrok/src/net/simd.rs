//! The vector operations of inference and training, for each set of instructions.
//!
//! All arithmetic wraps, so the order of the additions cannot change a result.

use std::array::from_fn;
use std::ops::{Deref, DerefMut};

use super::Features;
use crate::cpu::Baseline;

pub(crate) const LANES: usize = 16;
/// The sum at which a hidden unit is fully on.
pub(crate) const ACTIVATION_MAX: i16 = 255;
/// The largest output weight. Times `ACTIVATION_MAX`, it still fits sixteen bits.
pub(crate) const MAX_OUTPUT_WEIGHT: i16 = 127;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Lanes(pub(crate) [i16; LANES]);

impl Lanes {
    pub(crate) const ZERO: Self = Self([0; LANES]);
}

pub(crate) fn pack(weights: &[i16]) -> Vec<Lanes> {
    weights.as_chunks().0.iter().copied().map(Lanes).collect()
}

pub(crate) fn unpack(vectors: &[Lanes]) -> impl Iterator<Item = i16> {
    vectors.iter().flat_map(|lanes| lanes.0)
}

/// An even number of vectors, of which each pair fills a cache line. AVX-512 then reads no more lines than it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Aligned(Vec<CacheLine>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
struct CacheLine([Lanes; 2]);

impl Aligned {
    pub(crate) fn new(vectors: &[Lanes]) -> Self {
        Self(vectors.as_chunks().0.iter().copied().map(CacheLine).collect())
    }
}

impl Deref for Aligned {
    type Target = [Lanes];

    #[inline(always)]
    fn deref(&self) -> &[Lanes] {
        // SAFETY: a line is two vectors, with no padding.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), 2 * self.0.len()) }
    }
}

impl DerefMut for Aligned {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Lanes] {
        // SAFETY: a line is two vectors, with no padding.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), 2 * self.0.len()) }
    }
}

/// Running totals.
pub(crate) type Totals = [i32; LANES / 2];

pub(crate) type Floats = [f32; 8];

pub(crate) trait Simd: Copy {
    /// How many vectors of sums stay in registers. WebAssembly's are half as wide.
    const BLOCK: usize = if cfg!(target_family = "wasm") { 4 } else { 8 };

    /// `accumulator + row * sign`, where the sign may be any factor.
    fn add_row(self, accumulator: Lanes, row: &Lanes, sign: i16) -> Lanes;
    /// Adds each unit's SCReLU activation, which is its sum clipped to `0..=FULL` and squared, times its weight.
    /// Only the sum of the totals has a meaning.
    fn screlu_dot(self, totals: Totals, accumulator: Lanes, weights: &Lanes) -> Totals;

    /// [`add_row`](Self::add_row) for an even number of vectors.
    #[inline(always)]
    fn add_block<const N: usize>(self, accumulator: &mut [Lanes; N], row: &[Lanes; N], sign: i16) {
        for vector in 0..N {
            accumulator[vector] = self.add_row(accumulator[vector], &row[vector], sign);
        }
    }

    /// [`screlu_dot`](Self::screlu_dot) for an even number of vectors.
    #[inline(always)]
    fn screlu_dot_block<const N: usize>(
        self,
        mut totals: Totals,
        accumulator: &[Lanes; N],
        weights: &[Lanes; N],
    ) -> Totals {
        for vector in 0..N {
            totals = self.screlu_dot(totals, accumulator[vector], &weights[vector]);
        }
        totals
    }

    /// The wider instructions that may stand in for these.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn avx512(self) -> Option<crate::cpu::Avx512> {
        None
    }

    /// Each sum clipped to `0..=FULL`.
    #[inline(always)]
    fn clip(self, sums: Lanes) -> Lanes {
        Lanes(sums.0.map(|sum| sum.clamp(0, ACTIVATION_MAX)))
    }

    /// Each number's high byte, without a sign.
    #[inline(always)]
    fn high_bytes(self, numbers: Lanes) -> Lanes {
        Lanes(numbers.0.map(|number| (number as u16 >> 8) as i16))
    }

    /// Adds to each total the two numbers, times its own two weights.
    #[inline(always)]
    fn add_pair(self, totals: Totals, pair: [i16; 2], weights: &Lanes) -> Totals {
        let term = |lane: usize| i32::from(pair[lane % 2]) * i32::from(weights.0[lane]);
        from_fn(|total| totals[total].wrapping_add(term(2 * total)).wrapping_add(term(2 * total + 1)))
    }

    /// A bit for each place at which two lists of up to 64 sites differ.
    #[inline(always)]
    fn differing(self, these: &[Features], those: &[Features]) -> u64 {
        these.iter().zip(those).rfold(0, |bits, (this, that)| 2 * bits + u64::from(this != that))
    }

    /// `sums + row`, for training.
    #[inline(always)]
    fn add_floats(self, sums: Floats, row: &Floats) -> Floats {
        from_fn(|lane| sums[lane] + row[lane])
    }
}

#[cfg(not(target_feature = "simd128"))]
impl Simd for Baseline {
    #[inline(always)]
    fn add_row(self, accumulator: Lanes, row: &Lanes, sign: i16) -> Lanes {
        Lanes(from_fn(|lane| accumulator.0[lane].wrapping_add(row.0[lane].wrapping_mul(sign))))
    }

    #[inline(always)]
    fn screlu_dot(self, totals: Totals, accumulator: Lanes, weights: &Lanes) -> Totals {
        let term = |lane: usize| {
            let clipped = accumulator.0[lane].clamp(0, ACTIVATION_MAX);
            i32::from(clipped.wrapping_mul(weights.0[lane])) * i32::from(clipped)
        };
        from_fn(|lane| totals[lane].wrapping_add(term(lane)).wrapping_add(term(lane + LANES / 2)))
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{ACTIVATION_MAX, Baseline, Features, Floats, Lanes, Simd, Totals};

    impl Simd for crate::cpu::Avx2 {
        #[inline(always)]
        fn avx512(self) -> Option<crate::cpu::Avx512> {
            crate::cpu::Avx512::detect(self)
        }

        #[inline(always)]
        fn high_bytes(self, numbers: Lanes) -> Lanes {
            // SAFETY: `self` shows that the processor has AVX2, and each type here is 32 bytes of integers.
            unsafe {
                transmute::<__m256i, Lanes>(_mm256_srli_epi16::<8>(transmute::<Lanes, __m256i>(numbers)))
            }
        }

        #[inline(always)]
        fn clip(self, sums: Lanes) -> Lanes {
            // SAFETY: `self` shows that the processor has AVX2, and each type here is 32 bytes of integers.
            unsafe {
                let raised = _mm256_max_epi16(transmute::<Lanes, __m256i>(sums), _mm256_setzero_si256());
                transmute::<__m256i, Lanes>(_mm256_min_epi16(raised, _mm256_set1_epi16(ACTIVATION_MAX)))
            }
        }

        #[inline(always)]
        fn add_pair(self, totals: Totals, pair: [i16; 2], weights: &Lanes) -> Totals {
            // SAFETY: `self` shows that the processor has AVX2, and the types here are integers of equal sizes.
            unsafe {
                let pairs = _mm256_set1_epi32(transmute::<[i16; 2], i32>(pair));
                let terms = _mm256_madd_epi16(pairs, transmute::<Lanes, __m256i>(*weights));
                transmute::<__m256i, Totals>(_mm256_add_epi32(transmute::<Totals, __m256i>(totals), terms))
            }
        }

        /// Sixteen sites are six vectors, in which each has three words.
        #[inline(always)]
        fn differing(self, these: &[Features], those: &[Features]) -> u64 {
            let ((these, these_left), (those, those_left)) =
                (these.as_chunks::<16>(), those.as_chunks::<16>());
            let mut bits = Baseline.differing(these_left, those_left);
            for (&these, &those) in these.iter().zip(those).rev() {
                // SAFETY: `self` shows that the processor has AVX2 and BMI2, and each type here is 192 bytes of integers.
                let sixteen = unsafe {
                    let these = transmute::<[Features; 16], [__m256i; 6]>(these);
                    let those = transmute::<[Features; 16], [__m256i; 6]>(those);
                    let mut same = 0;
                    for vector in 0..6 {
                        let words = _mm256_castsi256_ps(_mm256_cmpeq_epi32(these[vector], those[vector]));
                        same |= (_mm256_movemask_ps(words) as u64) << (8 * vector);
                    }
                    _pext_u64(!(same & same >> 1 & same >> 2), 0o1111_1111_1111_1111)
                };
                bits = bits << 16 | sixteen;
            }
            bits
        }

        // Left to itself, the compiler keeps a running sum of floats in single numbers.
        #[inline(always)]
        fn add_floats(self, sums: Floats, row: &Floats) -> Floats {
            // SAFETY: `self` shows that the processor has AVX2, and each type here is eight floats.
            unsafe {
                let [sums, row] = transmute::<[Floats; 2], [__m256; 2]>([sums, *row]);
                transmute::<__m256, Floats>(_mm256_add_ps(sums, row))
            }
        }

        #[inline(always)]
        fn add_row(self, accumulator: Lanes, row: &Lanes, sign: i16) -> Lanes {
            // SAFETY: `self` shows that the processor has AVX2, and each type here is 32 bytes of integers.
            unsafe {
                let [accumulator, row] = transmute::<[Lanes; 2], [__m256i; 2]>([accumulator, *row]);
                transmute::<__m256i, Lanes>(_mm256_add_epi16(
                    accumulator,
                    _mm256_mullo_epi16(row, _mm256_set1_epi16(sign)),
                ))
            }
        }

        #[inline(always)]
        fn screlu_dot(self, totals: Totals, accumulator: Lanes, weights: &Lanes) -> Totals {
            // SAFETY: `self` shows that the processor has AVX2, and each type here is 32 bytes of integers.
            unsafe {
                let [accumulator, weights] = transmute::<[Lanes; 2], [__m256i; 2]>([accumulator, *weights]);
                let clipped = _mm256_min_epi16(
                    _mm256_max_epi16(accumulator, _mm256_setzero_si256()),
                    _mm256_set1_epi16(ACTIVATION_MAX),
                );
                let terms = _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weights), clipped);
                transmute::<__m256i, Totals>(_mm256_add_epi32(transmute::<Totals, __m256i>(totals), terms))
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{ACTIVATION_MAX, Lanes, Simd, Totals};

    impl Simd for crate::cpu::Avx512 {
        const BLOCK: usize = 16;

        #[inline(always)]
        fn add_row(self, accumulator: Lanes, row: &Lanes, sign: i16) -> Lanes {
            self.0.add_row(accumulator, row, sign)
        }

        #[inline(always)]
        fn screlu_dot(self, totals: Totals, accumulator: Lanes, weights: &Lanes) -> Totals {
            self.0.screlu_dot(totals, accumulator, weights)
        }

        #[inline(always)]
        fn add_block<const N: usize>(self, accumulator: &mut [Lanes; N], row: &[Lanes; N], sign: i16) {
            for (kept, &row) in accumulator.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
                // SAFETY: `self` shows that the processor has AVX-512BW, and each type here is 64 bytes of integers.
                *kept = unsafe {
                    let sums = transmute::<[Lanes; 2], __m512i>(*kept);
                    let row =
                        _mm512_mullo_epi16(transmute::<[Lanes; 2], __m512i>(row), _mm512_set1_epi16(sign));
                    transmute::<__m512i, [Lanes; 2]>(_mm512_add_epi16(sums, row))
                };
            }
        }

        #[inline(always)]
        fn screlu_dot_block<const N: usize>(
            self,
            totals: Totals,
            accumulator: &[Lanes; N],
            weights: &[Lanes; N],
        ) -> Totals {
            // SAFETY: `self` shows that the processor has AVX-512BW and VNNI, and the types here are integers of equal
            // sizes.
            unsafe {
                // Two chains of additions, so that neither waits for the other.
                let mut chains = [_mm512_setzero_si512(); 2];
                for (at, (&sums, &weights)) in
                    accumulator.as_chunks().0.iter().zip(weights.as_chunks().0).enumerate()
                {
                    let raised =
                        _mm512_max_epi16(transmute::<[Lanes; 2], __m512i>(sums), _mm512_setzero_si512());
                    let clipped = _mm512_min_epi16(raised, _mm512_set1_epi16(ACTIVATION_MAX));
                    let weighted = _mm512_mullo_epi16(clipped, transmute::<[Lanes; 2], __m512i>(weights));
                    chains[at % 2] = _mm512_dpwssd_epi32(chains[at % 2], weighted, clipped);
                }
                let [low, high] = transmute::<__m512i, [__m256i; 2]>(_mm512_add_epi32(chains[0], chains[1]));
                let terms = _mm256_add_epi32(low, high);
                transmute::<__m256i, Totals>(_mm256_add_epi32(transmute::<Totals, __m256i>(totals), terms))
            }
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::aarch64::*;
    use std::mem::transmute;

    use super::{ACTIVATION_MAX, Lanes, Simd, Totals};

    impl Simd for crate::cpu::Neon {
        #[inline(always)]
        fn add_row(self, accumulator: Lanes, row: &Lanes, sign: i16) -> Lanes {
            // SAFETY: `self` shows that the processor has NEON, and each type here is 32 bytes of integers.
            unsafe {
                let [accumulator, row] = transmute::<[Lanes; 2], [[int16x8_t; 2]; 2]>([accumulator, *row]);
                let halves =
                    [vmlaq_n_s16(accumulator[0], row[0], sign), vmlaq_n_s16(accumulator[1], row[1], sign)];
                transmute::<[int16x8_t; 2], Lanes>(halves)
            }
        }

        #[inline(always)]
        fn screlu_dot(self, totals: Totals, accumulator: Lanes, weights: &Lanes) -> Totals {
            // SAFETY: `self` shows that the processor has NEON, and each type here is 32 bytes of integers.
            unsafe {
                let [accumulator, weights] =
                    transmute::<[Lanes; 2], [[int16x8_t; 2]; 2]>([accumulator, *weights]);
                let mut totals = transmute::<Totals, [int32x4_t; 2]>(totals);
                for half in 0..2 {
                    let clipped =
                        vminq_s16(vmaxq_s16(accumulator[half], vdupq_n_s16(0)), vdupq_n_s16(ACTIVATION_MAX));
                    let weighted = vmulq_s16(clipped, weights[half]);
                    totals[0] = vmlal_s16(totals[0], vget_low_s16(weighted), vget_low_s16(clipped));
                    totals[1] = vmlal_high_s16(totals[1], weighted, clipped);
                }
                transmute::<[int32x4_t; 2], Totals>(totals)
            }
        }
    }
}

/// WebAssembly cannot ask what it has, so the build decides.
#[cfg(target_feature = "simd128")]
mod wasm {
    use std::arch::wasm32::*;
    use std::array::from_fn;
    use std::mem::transmute;

    use super::{ACTIVATION_MAX, Baseline, Lanes, Simd, Totals};

    impl Simd for Baseline {
        #[inline(always)]
        fn add_pair(self, totals: Totals, pair: [i16; 2], weights: &Lanes) -> Totals {
            // SAFETY: the types here are integers of equal sizes.
            unsafe {
                let pairs = i32x4_splat(transmute::<[i16; 2], i32>(pair));
                let (totals, weights) =
                    (transmute::<Totals, [v128; 2]>(totals), transmute::<Lanes, [v128; 2]>(*weights));
                transmute::<[v128; 2], Totals>(from_fn(|half| {
                    i32x4_add(totals[half], i32x4_dot_i16x8(pairs, weights[half]))
                }))
            }
        }

        #[inline(always)]
        fn add_row(self, accumulator: Lanes, row: &Lanes, sign: i16) -> Lanes {
            // SAFETY: each type here is 32 bytes of integers.
            unsafe {
                let [sums, row] = transmute::<[Lanes; 2], [[v128; 2]; 2]>([accumulator, *row]);
                transmute::<[v128; 2], Lanes>(from_fn(|half| {
                    i16x8_add(sums[half], i16x8_mul(row[half], i16x8_splat(sign)))
                }))
            }
        }

        #[inline(always)]
        fn screlu_dot(self, totals: Totals, accumulator: Lanes, weights: &Lanes) -> Totals {
            // SAFETY: each type here is 32 bytes of integers.
            unsafe {
                let [sums, weights] = transmute::<[Lanes; 2], [[v128; 2]; 2]>([accumulator, *weights]);
                let totals = transmute::<Totals, [v128; 2]>(totals);
                transmute::<[v128; 2], Totals>(from_fn(|half| {
                    let clipped =
                        i16x8_min(i16x8_max(sums[half], i16x8_splat(0)), i16x8_splat(ACTIVATION_MAX));
                    i32x4_add(totals[half], i32x4_dot_i16x8(i16x8_mul(clipped, weights[half]), clipped))
                }))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::cpu::with_best_cpu;

    #[test]
    fn the_processors_own_instructions_agree_with_the_portable_ones_on_any_bits() {
        let mut rng = Rng::new(1);
        let sum = |totals: Totals| totals.into_iter().fold(0, i32::wrapping_add);
        for shift in (0..16).cycle().take(2_000) {
            let [sums, row] = from_fn(|_| Lanes(from_fn(|_| rng.bits() as i16 >> shift)));
            let (totals, sign) = (from_fn(|_| rng.bits() as i32), [1, -1][rng.below(2)]);
            let best = with_best_cpu!(cpu => (cpu.add_row(sums, &row, sign), sum(cpu.screlu_dot(totals, sums, &row))));
            assert_eq!(
                best,
                (Baseline.add_row(sums, &row, sign), sum(Baseline.screlu_dot(totals, sums, &row)))
            );
            let pair = [sums.0[0], sums.0[1]];
            let best = with_best_cpu!(cpu => (cpu.clip(sums), cpu.add_pair(totals, pair, &row)));
            assert_eq!(best, (Baseline.clip(sums), Baseline.add_pair(totals, pair, &row)));
            assert_eq!(with_best_cpu!(cpu => cpu.high_bytes(sums)), Baseline.high_bytes(sums));
        }
    }

    /// A block after a row has been added to it, and its output.
    #[inline(always)]
    fn block(simd: impl Simd, [mut sums, row]: [[Lanes; 6]; 2], sign: i16) -> ([Lanes; 6], i32) {
        simd.add_block(&mut sums, &row, sign);
        (sums, simd.screlu_dot_block([7; 8], &sums, &row).into_iter().fold(0, i32::wrapping_add))
    }

    #[test]
    fn blocks_agree_with_the_portable_ones_on_any_bits() {
        let mut rng = Rng::new(2);
        for shift in (0..16).cycle().take(500) {
            let blocks = from_fn(|_| from_fn(|_| Lanes(from_fn(|_| rng.bits() as i16 >> shift))));
            let sign = [1, -1][rng.below(2)];
            let portable = block(Baseline, blocks, sign);
            assert_eq!(with_best_cpu!(cpu => block(cpu, blocks, sign)), portable);
            #[cfg(target_arch = "x86_64")]
            if let Some(avx512) = with_best_cpu!(cpu => cpu.avx512()) {
                assert_eq!(block(avx512, blocks, sign), portable);
            }
        }
    }

    #[test]
    fn a_change_of_any_feature_of_any_site_is_found() {
        for (len, site, feature) in (1..=64).flat_map(|len| (0..6 * len).map(move |at| (len, at / 6, at % 6)))
        {
            let these = vec![[7; 6]; len];
            let mut those = these.clone();
            those[site][feature] = 8;
            assert_eq!(Baseline.differing(&these, &those), 1 << site);
            assert_eq!(with_best_cpu!(cpu => cpu.differing(&these, &those)), 1 << site);
        }
    }
}
