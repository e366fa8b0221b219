//! A policy while it is being trained: a softmax over the guide's quiet moves, against the one that the search chose.

use super::game::{Replay, Searched};
use super::weights::{Output, Weights};
use super::{Losses, Model};
use crate::learn::rows::{add_row, dot, each};
use crate::net::policy::{NAT_WEIGHT, Policy, WIDTH};
use crate::net::simd::{ACTIVATION_MAX, MAX_OUTPUT_WEIGHT, Simd, pack, unpack};
use crate::net::{Features, Net};
use crate::score::ESTIMATE;
use crate::{Game, Guide, Rng};

/// Six rows and the biases must fit sixteen bits.
const LARGEST_ROW: i16 = i16::MAX / 7;

pub(super) struct PolicyModel {
    rows: Weights<WIDTH>,
    output: Output<WIDTH>,
    /// The moves of the position that is being studied.
    rated: Vec<Rated>,
}

struct Rated {
    features: Features,
    clipped: [f32; WIDTH],
    /// Its logit, and then how likely it is beside the likeliest move.
    worth: f32,
}

impl PolicyModel {
    fn zeros(features: usize) -> Self {
        let full = ACTIVATION_MAX.into();
        let output = Output {
            biases: Weights::new(Net::PHASES, full, LARGEST_ROW),
            weights: Weights::new(Net::PHASES, NAT_WEIGHT as f32, MAX_OUTPUT_WEIGHT),
        };
        Self { rows: Weights::new(features, full, LARGEST_ROW).decaying(), output, rated: Vec::new() }
    }

    pub(super) fn new(features: usize, rng: &mut Rng) -> Self {
        let mut model = Self::zeros(features);
        model.rows = model.rows.random(2, (0.0, 0.03), rng);
        model.output.biases = model.output.biases.random(0, (0.3, 0.1), rng);
        // Half the units speak for a move, and half against it.
        model.output.weights.rows.get_mut().fill(std::array::from_fn(|unit| [1.0, -1.0][unit % 2]));
        model
    }

    pub(super) fn of(policy: &Policy) -> Self {
        let mut model = Self::zeros(policy.features());
        model.rows.load(unpack(&policy.rows));
        model.output.load(&policy.output);
        model
    }

    pub(super) fn quantise(&self) -> Policy {
        Policy { rows: pack(&self.rows.quantised()), output: self.output.quantised() }
    }

    /// Adds the gradient of the loss for a position's moves, of which number `chosen` was played.
    #[inline(always)]
    fn learn(
        &mut self,
        simd: impl Simd,
        phase: usize,
        moves: impl Iterator<Item = Features>,
        chosen: usize,
    ) -> f64 {
        let (biases, weights) = (self.output.biases.rows.get()[phase], self.output.weights.rows.get()[phase]);
        let (rows, mut best) = (self.rows.rows.get(), f32::MIN);
        self.rated.clear();
        for features in moves {
            let mut sums = biases;
            for feature in features {
                add_row(simd, &mut sums, &rows[usize::from(feature)]);
            }
            let clipped = each(&sums, &sums, |sum, _| sum.clamp(0.0, 1.0));
            let worth = dot(simd, &each(&clipped, &clipped, |unit, _| unit * unit), &weights);
            best = best.max(worth);
            self.rated.push(Rated { features, clipped, worth });
        }
        self.rated.iter_mut().for_each(|mv| mv.worth = (mv.worth - best).max(-30.0).exp());
        let whole: f32 = self.rated.iter().map(|mv| mv.worth).sum();

        let (gradient, mut of_biases, mut of_weights) =
            (self.rows.gradient.get_mut(), [0.0; WIDTH], [0.0; WIDTH]);
        for (number, Rated { features, clipped, worth }) in self.rated.iter().enumerate() {
            let error = worth / whole - f32::from(number == chosen);
            let back = each(
                clipped,
                &weights,
                |unit, weight| if unit < 1.0 { 2.0 * error * unit * weight } else { 0.0 },
            );
            add_row(simd, &mut of_weights, &each(clipped, clipped, |unit, _| error * unit * unit));
            add_row(simd, &mut of_biases, &back);
            for &feature in features {
                add_row(simd, &mut gradient[usize::from(feature)], &back);
            }
        }
        add_row(simd, &mut self.output.biases.gradient.get_mut()[phase], &of_biases);
        add_row(simd, &mut self.output.weights.gradient.get_mut()[phase], &of_weights);
        f64::from((whole / self.rated[chosen].worth).ln())
    }
}

impl<G: Game, H: Guide<G>> Model<G, H> for PolicyModel {
    #[inline(always)]
    fn study(&mut self, simd: impl Simd, guide: &mut H, replay: &Replay<G>, losses: &mut Losses) {
        let (game, mut moves) = (&replay.game, Vec::new());
        replay.follow(
            guide,
            #[inline(always)]
            |guide, Searched { state, mv, score, phase, .. }| {
                // In a lost position the move says nothing.
                let Some(phase) = phase.filter(|_| score > -ESTIMATE && !guide.is_noisy(game, state, mv))
                else {
                    return;
                };
                moves.clear();
                guide.noisy(game, state, &mut moves);
                let noisy = moves.len();
                guide.quiet(game, state, &mut moves);
                let quiet = &moves[noisy..];
                if let Some(chosen) = quiet.iter().position(|&own| own == mv).filter(|_| quiet.len() > 1) {
                    let features = quiet.iter().copied().map(guide.move_features(game, state));
                    losses.add(self.learn(simd, phase, features, chosen));
                }
            },
        );
    }

    #[inline(always)]
    fn step(&mut self, rate: Option<f32>) {
        // The features that stand for nothing keep their zeros.
        self.rows.gradient.get_mut()[..2].fill([0.0; WIDTH]);
        self.rows.step(rate);
        self.output.step(rate);
    }
}
