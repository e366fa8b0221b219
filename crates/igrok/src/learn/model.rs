//! A network in floating point, with its gradient, while it is being trained.

use std::array::from_fn;

use super::adam::Adam;
use crate::Rng;
use crate::net::lanes::{FULL, HEAVIEST};
use crate::net::{Net, Phase};

/// Units are worked on this many at a time, which keeps them in registers.
const BLOCK: usize = 32;
type Block = [f32; BLOCK];

/// The active inputs, as the mover and as the other team see them.
pub(super) type Views<'a> = [&'a [u16]; 2];

pub(super) struct Model {
    inputs: usize,
    /// The blocks in a row.
    blocks: usize,
    /// Rows: one for each input; the hidden biases; two output rows for each phase; and two that all phases
    /// add to theirs, so that a rare phase learns from the others. Last, a block with each phase's bias.
    weights: Vec<Block>,
    slopes: Vec<Block>,
    /// The two views' clipped sums for the last sample.
    clipped: Vec<Block>,
}

impl Model {
    pub(super) fn new(inputs: usize, width: usize, rng: &mut Rng) -> Self {
        let blocks = width / BLOCK;
        let len = (inputs + 1 + 2 * (Net::PHASES + 1)) * blocks + 1;
        let zeros = |len| vec![[0.0; BLOCK]; len];
        let mut model =
            Self { inputs, blocks, weights: zeros(len), slopes: zeros(len), clipped: zeros(2 * blocks) };
        let mut around = |size: f32| from_fn(|_| size * (rng.below(2001) as f32 / 1000.0 - 1.0));
        let shared = model.output(Net::PHASES);
        model.weights[..inputs * blocks].fill_with(|| around(0.05));
        model.weights[inputs * blocks..][..blocks].fill([0.25; BLOCK]);
        model.weights[shared..][..2 * blocks].fill_with(|| around(0.1));
        model
    }

    /// The model that [`quantise`](Self::quantise) would turn into this network, if it has so many inputs.
    pub(super) fn of(net: &Net, inputs: usize, unit: f32) -> Option<Self> {
        let (hidden, output, phases) = net.weights(inputs)?;
        let mut model = Self::new(inputs, net.width(), &mut Rng::new(0));
        let full = f32::from(FULL);
        let step = |place: usize| {
            phases[place / (2 * net.width())].scale as f32 * full * full / 2f32.powi(32) / unit
        };
        let output = output.enumerate().map(|(place, weight)| f32::from(weight) * step(place));
        let shared = std::iter::repeat_n(0.0, 2 * net.width());
        let biases = phases.iter().map(|phase| phase.bias as f32 / unit);
        let weights = hidden.map(|weight| f32::from(weight) / full).chain(output).chain(shared).chain(biases);
        model.weights.as_flattened_mut().iter_mut().zip(weights).for_each(|(own, weight)| *own = weight);
        Some(model)
    }

    pub(super) fn parameters(&self) -> usize {
        self.weights.len() * BLOCK
    }

    /// Where a phase's two output rows start.
    #[inline(always)]
    fn output(&self, phase: usize) -> usize {
        (self.inputs + 1 + 2 * phase) * self.blocks
    }

    /// A block of a phase's output weights.
    #[inline(always)]
    fn output_weights(&self, phase: usize, place: usize) -> Block {
        let mut weights = self.weights[self.output(phase) + place];
        add(&mut weights, &self.weights[self.output(Net::PHASES) + place]);
        weights
    }

    #[inline(always)]
    pub(super) fn forward(&mut self, views: Views<'_>, phase: usize) -> f32 {
        let mut totals = [0.0; BLOCK];
        for (view, active) in views.into_iter().enumerate() {
            for block in 0..self.blocks {
                let mut sums = self.weights[self.inputs * self.blocks + block];
                for &input in active {
                    add(&mut sums, &self.weights[usize::from(input) * self.blocks + block]);
                }
                let place = view * self.blocks + block;
                let weights = self.output_weights(phase, place);
                for unit in 0..BLOCK {
                    sums[unit] = sums[unit].clamp(0.0, 1.0);
                    totals[unit] += sums[unit] * sums[unit] * weights[unit];
                }
                self.clipped[place] = sums;
            }
        }
        totals.iter().sum::<f32>() + self.weights[self.weights.len() - 1][phase]
    }

    /// Adds the gradient of the sample that last went forward. `error` is the loss's slope at its output.
    #[inline(always)]
    pub(super) fn backward(&mut self, views: Views<'_>, phase: usize, error: f32) {
        let (own, shared, biases) = (self.output(phase), self.output(Net::PHASES), self.slopes.len() - 1);
        self.slopes[biases][phase] += error;
        for (view, active) in views.into_iter().enumerate() {
            for block in 0..self.blocks {
                let place = view * self.blocks + block;
                let (clipped, weights) = (self.clipped[place], self.output_weights(phase, place));
                let (mut outer, mut inner) = ([0.0; BLOCK], [0.0; BLOCK]);
                for unit in 0..BLOCK {
                    outer[unit] = error * clipped[unit] * clipped[unit];
                    inner[unit] =
                        if clipped[unit] < 1.0 { 2.0 * error * weights[unit] * clipped[unit] } else { 0.0 };
                }
                add(&mut self.slopes[own + place], &outer);
                add(&mut self.slopes[shared + place], &outer);
                add(&mut self.slopes[self.inputs * self.blocks + block], &inner);
                for &input in active {
                    add(&mut self.slopes[usize::from(input) * self.blocks + block], &inner);
                }
            }
        }
    }

    /// Takes a step against the gradient, and clears it.
    #[inline(always)]
    pub(super) fn descend(&mut self, adam: &mut Adam, rate: f32) {
        /// Draws the weights of inputs that are seldom active towards zero.
        const DECAY: f32 = 0.05;
        /// Keeps the sums of a few dozen rows within sixteen bits.
        const LARGEST: f32 = 3.0;
        adam.steer(self.slopes.as_flattened_mut());
        for (weight, step) in self.weights.as_flattened_mut().iter_mut().zip(self.slopes.as_flattened_mut()) {
            *weight = (*weight - rate * (std::mem::take(step) + DECAY * *weight)).clamp(-LARGEST, LARGEST);
        }
    }

    /// The network in integers. An output of 1 is a score of `unit`.
    pub(super) fn quantise(&self, unit: f32, odds: [f32; Net::PHASES]) -> Net {
        let full = f32::from(FULL);
        let hidden = self.weights[..self.output(0)].as_flattened();
        let hidden: Vec<i16> = hidden.iter().map(|weight| (weight * full).round() as i16).collect();
        let mut output = Vec::new();
        let phases = from_fn(|phase| {
            let weights: Vec<f32> =
                (0..2 * self.blocks).flat_map(|place| self.output_weights(phase, place)).collect();
            let step =
                weights.iter().fold(1e-6f32, |most, weight| most.max(weight.abs())) / f32::from(HEAVIEST);
            output.extend(weights.iter().map(|weight| (weight / step).round() as i16));
            Phase {
                scale: (unit * step / (full * full) * 2f32.powi(32)).round() as i32,
                bias: (unit * self.weights[self.weights.len() - 1][phase]).round() as i32,
                odds: (odds[phase].round() as i32).max(1),
            }
        });
        Net::new(self.blocks * BLOCK, &hidden, &output, phases)
    }
}

#[inline(always)]
fn add(sums: &mut Block, other: &Block) {
    for unit in 0..BLOCK {
        sums[unit] += other[unit];
    }
}
