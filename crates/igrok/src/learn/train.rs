//! Training a network on self-play.

use std::array::from_fn;

use super::Lesson;
use super::adam::{Adam, Epoch, cross_entropy, is_held_out, logistic};
use super::model::Model;
use crate::cpu::{Cpu, with_best_cpu};
use crate::net::{Net, look, ones, words};
use crate::{Game, Guide, Notation, Rng};

/// How a network is trained.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrainOptions {
    /// The size of the hidden layer. It is rounded up to one of [`Net::WIDTHS`], or down to the last.
    pub width: usize,
    /// Passes over the positions.
    pub epochs: u32,
    /// How much of the target is the game's result, from 0 to 1. The rest is the search's score.
    pub result_share: f32,
    /// Seeds the first weights and the shuffling.
    pub seed: u64,
}

impl Default for TrainOptions {
    fn default() -> Self {
        Self { width: 64, epochs: 10, result_share: 0.2, seed: 0 }
    }
}

/// Collects positions, then trains a network on them. A position takes 20 bytes, and 4 for each active input.
pub struct Trainer {
    inputs: usize,
    /// The guide's odds, which are the scale of the network's output.
    unit: f32,
    /// The active inputs, sample after sample: as the mover sees them, then as the other team does.
    active: Vec<u16>,
    fitted: Vec<Sample>,
    held_out: Vec<Sample>,
}

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Sample {
    first: usize,
    counts: [u16; 2],
    /// The mover's search score and its material, in hundredths of a unit.
    score: i16,
    material: i16,
    /// The mover's points in the game, in halves.
    halves: u8,
    phase: u8,
}

/// The odds of each phase, and how much the result counts.
#[derive(Clone, Copy)]
struct Targets {
    odds: [f32; Net::PHASES],
    result_share: f32,
}

impl Trainer {
    const BATCH: usize = 2048;

    /// A trainer for a guide's inputs. `None` if it lists none.
    pub fn new<G: Game, H: Guide<G>>(guide: &H) -> Option<Self> {
        (H::INPUTS > 0).then(|| Self {
            inputs: 64 * const { words(H::INPUTS) },
            unit: guide.odds().max(1) as f32,
            active: Vec::new(),
            fitted: Vec::new(),
            held_out: Vec::new(),
        })
    }

    /// How many positions have been added.
    pub fn positions(&self) -> usize {
        self.fitted.len() + self.held_out.len()
    }

    /// Adds a game's calm positions: those with no threat, no noisy best move and no decided score.
    pub fn add<G: Notation>(&mut self, guide: &impl Guide<G>, lesson: &Lesson<G>) {
        let samples = if is_held_out(lesson.history.keys()) { &mut self.held_out } else { &mut self.fitted };
        let (game, mut bits) = (lesson.history.game(), vec![0; self.inputs / 64]);
        for (state, seat, score) in lesson.calm_positions(guide) {
            let Some(phase) = guide.phase(game, state) else { continue };
            let (first, team) = (self.active.len(), game.team(seat));
            let counts = [team, team.other()].map(|team| {
                look(guide, game, state, team, &mut bits);
                let before = self.active.len();
                for (word, &bits) in bits.iter().enumerate() {
                    self.active.extend(ones(bits).map(|bit| (64 * word + bit) as u16));
                }
                (self.active.len() - before) as u16
            });
            samples.push(Sample {
                first,
                counts,
                score: score.0 as i16,
                material: (guide.material(game, state, seat).unwrap_or(0).clamp(-300, 300) * 100) as i16,
                halves: (2.0 * lesson.outcome.points(team)) as u8,
                phase: phase.min(Net::PHASES - 1) as u8,
            });
        }
    }

    /// Trains a network by Adam on shuffled batches: from random weights, or on from `start`, whose width it
    /// then has. A `start` with other inputs is ignored.
    pub fn fit(mut self, start: Option<&Net>, options: TrainOptions, mut progress: impl FnMut(Epoch)) -> Net {
        const RATE: f32 = 0.003;
        let widths = Net::WIDTHS.iter().copied();
        let width = widths.clone().find(|&width| width >= options.width).or(widths.max()).unwrap_or_default();
        let rng = &mut Rng::new(options.seed);
        let targets = Targets { odds: from_fn(|phase| self.odds(phase)), result_share: options.result_share };
        let start = start.and_then(|net| Model::of(net, self.inputs, self.unit));
        // Large steps would wipe out what a trained network knows.
        let first_rate = if start.is_some() { RATE / 3.0 } else { RATE };
        let mut model = start.unwrap_or_else(|| Model::new(self.inputs, width, rng));
        let mut adam = Adam::new(model.parameters());
        let all_steps = options.epochs as usize * self.fitted.len().div_ceil(Self::BATCH);
        let mut steps = 0;
        for number in 0..=options.epochs {
            rng.shuffle(&mut self.fitted);
            let mut loss = 0.0;
            for batch in self.fitted.chunks(Self::BATCH) {
                let rate = (number > 0).then_some(first_rate * (1.0 - steps as f32 / all_steps as f32));
                steps += usize::from(number > 0);
                loss += self.run(batch, &mut model, targets, rate.map(|rate| (&mut adam, rate)));
            }
            let held_out: f64 = self
                .held_out
                .chunks(Self::BATCH)
                .map(|batch| self.run(batch, &mut model, targets, None))
                .sum();
            progress(Epoch {
                number,
                loss: loss / self.fitted.len().max(1) as f64,
                held_out: (!self.held_out.is_empty()).then(|| held_out / self.held_out.len() as f64),
            });
        }
        model.quantise(self.unit, targets.odds)
    }

    /// The sum of a batch's losses. Given the optimiser and a rate, the model then learns from the batch.
    fn run(
        &self,
        batch: &[Sample],
        model: &mut Model,
        targets: Targets,
        learn: Option<(&mut Adam, f32)>,
    ) -> f64 {
        // The samples lie all over memory. Fetched together, their waits overlap.
        let mut active = Vec::new();
        for &Sample { first, counts, .. } in batch {
            active.extend_from_slice(&self.active[first..][..usize::from(counts[0] + counts[1])]);
        }
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
            let (mut rest, mut loss) = (active.as_slice(), 0.0);
            for sample in batch {
                let views = sample.counts.map(|count| rest.split_off(..usize::from(count)).unwrap_or_default());
                let (phase, result) = (usize::from(sample.phase), f32::from(sample.halves) / 2.0);
                let odds = targets.odds[phase];
                let predicted = logistic((f32::from(sample.material) + self.unit * model.forward(views, phase)) / odds);
                let expected = logistic(f32::from(sample.score) / odds);
                let target = expected + (result - expected) * targets.result_share;
                loss += cross_entropy(predicted, target);
                if learn.is_some() {
                    model.backward(views, phase, (predicted - target) * self.unit / odds / Self::BATCH as f32);
                }
            }
            if let Some((adam, rate)) = learn {
                model.descend(adam, rate);
            }
            loss
        }))
    }

    /// The odds at which a phase's scores best predict the results. A lead is worth more near the end; with
    /// odds for each phase, the network can learn that and still score in the game's unit.
    fn odds(&self, phase: usize) -> f32 {
        /// The guide's own odds count as this many positions.
        const RESTRAINT: f64 = 200.0;
        const ENOUGH: usize = 200_000;
        let samples =
            self.fitted.iter().filter(|sample| usize::from(sample.phase) == phase).rev().take(ENOUGH);
        let points: Vec<(f32, f32)> = samples
            .map(|sample| (f32::from(sample.score) / self.unit, f32::from(sample.halves) / 2.0))
            .collect();
        // The loss is convex in the slope, so its lowest point is found by halving, here on a log scale.
        let (mut low, mut high) = (0.25f32, 16.0f32);
        for _ in 0..12 {
            let slope = (low * high).sqrt();
            let error: f64 = points
                .iter()
                .map(|&(score, result)| f64::from((logistic(slope * score) - result) * score))
                .sum();
            if error + 0.2 * RESTRAINT * f64::from(slope.ln()) > 0.0 { high = slope } else { low = slope }
        }
        self.unit / low
    }
}
