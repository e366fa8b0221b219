//! The belief, by importance sampling: deals that fit a view, each weighted by how well it explains the moves so far.

use super::{Hidden, Model};
use crate::player::Request;
use crate::solve::Meter;
use crate::{Rng, Seat};

/// A seat's belief: up to `most` deals that fit its view, with probabilities that add up to 1. If there are no more
/// than that, all are listed and the probabilities are exact.
#[doc(alias = "belief", alias = "importance sampling")]
pub fn likely_deals<G: Hidden>(
    game: &G,
    model: &mut impl Model<G>,
    (view, seat): (&G::State, Seat),
    most: u64,
    rng: &mut Rng,
) -> Vec<(G::State, f64)> {
    model.prepare(game, view, seat);
    let meter = &mut Meter::for_move(&Request::<()>::nodes(most));
    let belief = Belief::new(game, model, view, most, meter, rng);
    (0..belief.len()).map(|place| (belief.deal(game, place).0, belief.probability(place))).collect()
}

pub(super) struct Belief<G: Hidden, R> {
    dealer: G::Dealer,
    /// Each deal's number and reading.
    deals: Vec<(u64, R)>,
    /// The weight of each deal and all before it.
    sums: Vec<f64>,
    /// Whether every deal is here, once.
    pub(super) is_whole: bool,
}

impl<G: Hidden, R> Belief<G, R> {
    /// Weighs deals, a node each, until they are worth `wanted` of equal weight or the meter stops them.
    pub(super) fn new(
        game: &G,
        model: &impl Model<G, Reading = R>,
        view: &G::State,
        wanted: u64,
        meter: &mut Meter<'_>,
        rng: &mut Rng,
    ) -> Self {
        /// Where the moves say much, most deals weigh next to nothing, and up to so many times more are drawn.
        const SURPLUS: u64 = 16;
        let mut belief =
            Self { dealer: game.dealer(view), deals: Vec::new(), sums: Vec::new(), is_whole: false };
        let count = game.deals(&belief.dealer).max(1);
        // Low-discrepancy sampling: steps of the golden section visit every number once, and spread well at any
        // point on the way.
        let mut step = (count as f64 * GOLDEN) as u64;
        while gcd(step, count) > 1 {
            step += 1;
        }
        let (mut number, mut sum, mut squares) = (rng.bits() % count, 0.0, 0.0);
        for drawn in 0..count.min(wanted.max(1).saturating_mul(SURPLUS)) {
            // Effective sample size: unequal weights count as `sum² / squares` deals of equal weight.
            let is_enough = sum * sum >= wanted as f64 * squares || drawn % 64 == 0 && meter.is_late();
            if drawn > 0 && (is_enough || meter.visit().is_err()) {
                break;
            }
            let (weight, reading) = model.weigh(game, &game.deal(&belief.dealer, number));
            (sum, squares) = (sum + weight, squares + weight * weight);
            belief.deals.push((number, reading));
            belief.sums.push(sum);
            number = ((u128::from(number) + u128::from(step)) % u128::from(count)) as u64;
        }
        belief.is_whole = belief.len() as u64 == count;
        belief
    }

    pub(super) fn len(&self) -> usize {
        self.deals.len()
    }

    pub(super) fn deal(&self, game: &G, place: usize) -> (G::State, &R) {
        (game.deal(&self.dealer, self.deals[place].0), &self.deals[place].1)
    }

    pub(super) fn probability(&self, place: usize) -> f64 {
        let before = place.checked_sub(1).map_or(0.0, |before| self.sums[before]);
        (self.sums[place] - before) / self.sums[self.len() - 1]
    }

    /// Resampling: the place of the deal for a round. Over the rounds, each comes up in close proportion to its weight.
    pub(super) fn place(&self, round: u64) -> usize {
        let ticket = ((round + 1) as f64 * std::f64::consts::SQRT_2).fract() * self.sums[self.len() - 1];
        self.sums.partition_point(|&sum| sum <= ticket).min(self.len() - 1)
    }
}

const GOLDEN: f64 = 0.618_033_988_749_895;

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
