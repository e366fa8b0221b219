//! The policy: how likely each move is to be the best, from its own features and with no search.

use super::simd::{ACTIVATION_MAX, LANES, Lanes, Simd, Totals};
use super::{Features, Net};

/// The units of a move.
pub(crate) const WIDTH: usize = LANES;
/// A weighted sum loses so many low bits to become a logit.
const SHIFT: u32 = 12;
/// The output weight by which a unit that is fully on makes its move e times as likely.
pub(crate) const NAT_WEIGHT: i32 = 16;
/// The difference of two logits when one move is e times as likely as the other.
pub(crate) const NAT: i32 = (NAT_WEIGHT * (ACTIVATION_MAX as i32).pow(2)) >> SHIFT;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Policy {
    /// A row for each feature. The first two are zero.
    pub(crate) rows: Vec<Lanes>,
    /// For each phase, the units' biases and then their weights.
    pub(crate) output: Vec<Lanes>,
}

impl Policy {
    pub(crate) const OUTPUT_WEIGHTS: usize = 2 * Net::PHASES * WIDTH;

    #[inline(always)]
    pub(crate) fn features(&self) -> usize {
        self.rows.len()
    }

    /// Lists each move's logit. The likeliest has 0.
    #[inline(always)]
    pub(crate) fn rate<M: Copy>(
        &self,
        simd: impl Simd,
        phase: usize,
        moves: &[M],
        features: impl Fn(M) -> Features,
        logits: &mut Vec<i32>,
    ) {
        let [biases, weights] = self.output.as_chunks().0[phase];
        let mut best = i32::MIN;
        logits.clear();
        for &mv in moves {
            let mut sums = biases;
            for feature in features(mv) {
                sums = simd.add_row(sums, &self.rows[usize::from(feature)], 1);
            }
            let logit =
                simd.screlu_dot(Totals::default(), sums, &weights).into_iter().fold(0, i32::wrapping_add)
                    >> SHIFT;
            best = best.max(logit);
            logits.push(logit);
        }
        logits.iter_mut().for_each(|logit| *logit -= best);
    }
}
