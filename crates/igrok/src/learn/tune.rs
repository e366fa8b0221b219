//! Texel tuning: fitting the weights of named terms to self-play, by logistic regression.

use super::Lesson;
use super::adam::{Adam, Epoch, cross_entropy, is_held_out, logistic};
use crate::terms::{Tally, Term, Weights};
use crate::{Game, Guide, Rng};

/// How a fit is run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TuneOptions {
    /// Passes over the positions.
    pub epochs: u32,
    /// How much of the target is the game's result, from 0 to 1. The rest is the search's score.
    #[doc(alias = "WDL blending")]
    pub result_share: f32,
    /// L2 regularisation: how firmly weights are held to their starting values, as a number of positions that agree
    /// with them.
    #[doc(alias = "regularisation", alias = "regularization")]
    pub restraint: f32,
    /// Seeds the shuffling.
    pub seed: u64,
}

impl Default for TuneOptions {
    fn default() -> Self {
        Self { epochs: 30, result_share: 0.5, restraint: 500.0, seed: 0 }
    }
}

/// Texel tuning: collects positions, then fits weights to them.
#[doc(alias = "Texel tuning")]
pub struct Tuner {
    start: Weights,
    /// The slot and count of each term that is not zero, sample after sample.
    counts: Vec<(u32, f32)>,
    fitted: Vec<Sample>,
    held_out: Vec<Sample>,
}

#[derive(Clone)]
struct Sample {
    counts: std::ops::Range<usize>,
    stages: [(usize, f32); 2],
    /// The mover's points in the game, and as its search expected them.
    result: f32,
    expected: f32,
}

impl Tuner {
    const BATCH: usize = 4096;

    /// A tuner that starts from these weights.
    pub fn new(start: Weights) -> Self {
        Self { start, counts: Vec::new(), fitted: Vec::new(), held_out: Vec::new() }
    }

    /// How many positions have been added.
    pub fn positions(&self) -> usize {
        self.fitted.len() + self.held_out.len()
    }

    /// Adds a game's quiet positions: those with no threat, no noisy best move and no decided score.
    pub fn add<G: Game>(&mut self, guide: &impl Guide<G>, lesson: &Lesson<G>) {
        struct Counts(Vec<i32>);
        impl Tally for Counts {
            fn add(&mut self, term: Term, index: usize, count: i32) {
                self.0[term.slot(index)] += count;
            }
        }
        let samples = if is_held_out(lesson.history.keys()) { &mut self.held_out } else { &mut self.fitted };
        let game = lesson.history.game();
        let mut counts = Counts(vec![0; self.start.slots()]);
        for (state, seat, score) in lesson.quiet_positions(guide) {
            counts.0.fill(0);
            guide.terms(game, state, &mut counts);
            let first = self.counts.len();
            self.counts.extend(
                (0..)
                    .zip(&counts.0)
                    .filter(|&(_, &count)| count != 0)
                    .map(|(slot, &count)| (slot, count as f32)),
            );
            samples.push(Sample {
                counts: first..self.counts.len(),
                stages: guide.blend(game, state).factors(self.start.stages()),
                result: lesson.outcome.points(game.team(seat)) as f32,
                expected: score.expectation(self.start.odds()) as f32,
            });
        }
    }

    /// Fits the weights, and the odds with them, by Adam on shuffled batches.
    pub fn fit(&self, options: TuneOptions, mut progress: impl FnMut(Epoch)) -> Weights {
        let (slots, stages, odds) = (self.start.slots(), self.start.stages(), self.start.odds() as f32);
        // The parameters are the weights, stage by stage, in units of the starting odds; then the slope,
        // which is the starting odds over the fitted ones.
        let weight = |index: usize| self.start.get_slot(index % slots, index / slots) as f32 / odds;
        let start: Vec<f32> = (0..slots * stages).map(weight).chain([1.0]).collect();
        let sizes = self.typical_counts();
        let size = |index: usize| if index < slots * stages { sizes[index % slots] } else { 1.0 };
        let is_free = |index: usize| index == slots * stages || !self.start.is_fixed(index % slots);

        let mut parameters = start.clone();
        let mut adam = Adam::new(start.len());
        let mut gradient = vec![0.0; start.len()];
        let (mut order, mut rng) = (self.fitted.clone(), Rng::new(options.seed));
        let all_steps = options.epochs as usize * order.len().div_ceil(Self::BATCH);
        // A logistic loss curves by about a fifth for each position.
        let regularisation = 0.2 * options.restraint / order.len().max(1) as f32;
        let mut steps = 0;
        progress(self.measure(0, &parameters, options));
        for number in 1..=options.epochs {
            rng.shuffle(&mut order);
            for batch in order.chunks(Self::BATCH) {
                gradient.fill(0.0);
                batch
                    .iter()
                    .for_each(|sample| self.add_gradient(sample, &parameters, options, &mut gradient));
                // Linear learning-rate decay: the last steps are small, so that the weights settle.
                let learning_rate = 0.01 * (1.0 - steps as f32 / all_steps as f32);
                steps += 1;
                for (index, derivative) in gradient.iter_mut().enumerate() {
                    // L2 regularisation: a weight that the data says little about stays near its start.
                    let drift = (parameters[index] - start[index]) * size(index).powi(2);
                    *derivative = *derivative / batch.len() as f32 + regularisation * drift;
                }
                adam.normalise(&mut gradient);
                for index in (0..start.len()).filter(|&index| is_free(index)) {
                    parameters[index] -= learning_rate / size(index) * gradient[index];
                }
            }
            progress(self.measure(number, &parameters, options));
        }

        let mut fitted = self.start.clone();
        fitted.set_odds((odds / parameters[slots * stages].max(0.01)).round() as i32);
        for slot in 0..slots {
            let values: Vec<i32> =
                (0..stages).map(|stage| (parameters[stage * slots + slot] * odds).round() as i32).collect();
            fitted.set_slot(slot, &values);
        }
        fitted
    }

    /// The root mean square of each slot's counts. A term that is counted by the dozen takes smaller steps.
    fn typical_counts(&self) -> Vec<f32> {
        let mut sums = vec![(1.0f64, 1.0f64); self.start.slots()];
        for &(slot, count) in &self.counts {
            let (squares, seen) = &mut sums[slot as usize];
            (*squares, *seen) = (*squares + f64::from(count * count), *seen + 1.0);
        }
        sums.into_iter().map(|(squares, seen)| (squares / seen).sqrt() as f32).collect()
    }

    /// The sample's weighted sum, the points that it predicts, and the points that it should predict.
    fn predict(&self, sample: &Sample, parameters: &[f32], options: TuneOptions) -> (f32, f32, f32) {
        let counts = &self.counts[sample.counts.clone()];
        let stage_sum = |(stage, factor): (usize, f32)| {
            let weights = &parameters[stage * self.start.slots()..];
            factor * counts.iter().map(|&(slot, count)| weights[slot as usize] * count).sum::<f32>()
        };
        let sum: f32 = sample.stages.map(stage_sum).iter().sum();
        let predicted = logistic(sum * parameters[parameters.len() - 1]);
        (sum, predicted, sample.expected + (sample.result - sample.expected) * options.result_share)
    }

    fn add_gradient(&self, sample: &Sample, parameters: &[f32], options: TuneOptions, gradient: &mut [f32]) {
        let (sum, predicted, target) = self.predict(sample, parameters, options);
        let (error, last) = (predicted - target, parameters.len() - 1);
        gradient[last] += error * sum;
        for (stage, factor) in sample.stages {
            let (gradient, step) =
                (&mut gradient[stage * self.start.slots()..], error * factor * parameters[last]);
            for &(slot, count) in &self.counts[sample.counts.clone()] {
                gradient[slot as usize] += step * count;
            }
        }
    }

    fn measure(&self, number: u32, parameters: &[f32], options: TuneOptions) -> Epoch {
        let loss = |sample: &Sample| {
            let (_, predicted, target) = self.predict(sample, parameters, options);
            cross_entropy(predicted, target)
        };
        let mean = |samples: &[Sample]| {
            (!samples.is_empty()).then(|| samples.iter().map(loss).sum::<f64>() / samples.len() as f64)
        };
        Epoch { number, loss: mean(&self.fitted).unwrap_or(0.0), held_out: mean(&self.held_out) }
    }
}
