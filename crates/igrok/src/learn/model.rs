//! A network in floating point, with its gradient, while it is being trained.
//!
//! The hidden layer is cut into slices of 32 units, each with its own weights, gradient and optimiser. A slice
//! fits the processor's cache, threads share nothing, and the result does not depend on how many there are.

use std::array::from_fn;

use super::adam::Adam;
use super::packed::Samples;
use super::parallel::for_each;
use super::rows::{Rows, add_row, dot, each};
use crate::Rng;
use crate::cpu::{Baseline, Cpu, with_best_cpu};
use crate::net::flat::FlatNet;
use crate::net::simd::{ACTIVATION_MAX, MAX_OUTPUT_WEIGHT, Simd, unpack};
use crate::net::{Net, Phase, Value};

/// The units of a slice, which is as many as stay in registers.
const UNITS: usize = 32;
type Row = [f32; UNITS];

struct Slice {
    /// A row for each input; the hidden biases; two output rows for each phase; and two that all phases add to
    /// theirs, so that a rare phase learns from the others.
    weights: Rows<UNITS>,
    gradient: Rows<UNITS>,
    adam: Adam,
    /// For each sample of the last batch: its two clipped accumulators, and this slice's part of its output.
    clipped: Vec<[Row; 2]>,
    outputs: Vec<f32>,
}

/// Where a phase's two output rows start. Those of the phase after the last are shared.
#[inline(always)]
fn output_row(inputs: usize, phase: usize) -> usize {
    inputs + 1 + 2 * phase
}

#[inline(always)]
fn output_weights(simd: impl Simd, weights: &[Row], inputs: usize, phase: usize, view: usize) -> Row {
    let mut row = weights[output_row(inputs, phase) + view];
    add_row(simd, &mut row, &weights[output_row(inputs, Net::PHASES) + view]);
    row
}

impl Slice {
    /// Random weights. The output weights are of about the given size.
    fn new(inputs: usize, output_size: f32, rng: &mut Rng) -> Self {
        let len = output_row(inputs, Net::PHASES + 1);
        let mut weights = Rows::zeros(len);
        let mut around = |size: f32| from_fn(|_| size * (rng.below(2001) as f32 / 1000.0 - 1.0));
        let rows = weights.get_mut();
        rows[..inputs].fill_with(|| around(0.05));
        rows[inputs] = [0.25; UNITS];
        rows[output_row(inputs, Net::PHASES)..].fill_with(|| around(output_size));
        let (gradient, adam) = (Rows::zeros(len), Adam::new(len * UNITS));
        Self { weights, gradient, adam, clipped: Vec::new(), outputs: Vec::new() }
    }

    #[inline(always)]
    fn forward(&mut self, simd: impl Simd, inputs: usize, batch: &Samples) {
        let weights = self.weights.get();
        self.clipped.resize(batch.list.len(), [[0.0; UNITS]; 2]);
        for (sample, accumulators) in batch.list.iter().zip(&mut self.clipped) {
            for (active, accumulator) in batch.perspectives(sample).into_iter().zip(accumulators) {
                let mut sums = weights[inputs];
                for &input in active {
                    add_row(simd, &mut sums, &weights[usize::from(input)]);
                }
                *accumulator = sums;
            }
        }
        self.clipped
            .as_flattened_mut()
            .as_flattened_mut()
            .iter_mut()
            .for_each(|sum| *sum = sum.clamp(0.0, 1.0));

        self.outputs.clear();
        for (sample, clipped) in batch.list.iter().zip(&self.clipped) {
            let mut total = 0.0;
            for (view, clipped) in clipped.iter().enumerate() {
                let outer = output_weights(simd, weights, inputs, sample.phase.into(), view);
                total += dot(simd, &each(clipped, clipped, |unit, _| unit * unit), &outer);
            }
            self.outputs.push(total);
        }
    }

    #[inline(always)]
    fn backward(&mut self, simd: impl Simd, inputs: usize, batch: &Samples, output_gradients: &[f32]) {
        let (weights, gradient) = (self.weights.get(), self.gradient.get_mut());
        for ((sample, clipped), &error) in batch.list.iter().zip(&self.clipped).zip(output_gradients) {
            for (view, active) in batch.perspectives(sample).into_iter().enumerate() {
                let (clipped, phase) = (clipped[view], usize::from(sample.phase));
                let weights = output_weights(simd, weights, inputs, phase, view);
                let (mut outer, mut inner) = ([0.0; UNITS], [0.0; UNITS]);
                for unit in 0..UNITS {
                    outer[unit] = error * clipped[unit] * clipped[unit];
                    inner[unit] =
                        if clipped[unit] < 1.0 { 2.0 * error * weights[unit] * clipped[unit] } else { 0.0 };
                }
                add_row(simd, &mut gradient[output_row(inputs, phase) + view], &outer);
                add_row(simd, &mut gradient[output_row(inputs, Net::PHASES) + view], &outer);
                add_row(simd, &mut gradient[inputs], &inner);
                for &input in active {
                    add_row(simd, &mut gradient[usize::from(input)], &inner);
                }
            }
        }
    }
}

pub(super) struct Model {
    inputs: usize,
    threads: usize,
    slices: Vec<Slice>,
    biases: [f32; Net::PHASES],
    bias_adam: Adam,
}

impl Model {
    pub(super) fn new(inputs: usize, width: usize, threads: usize, rng: &mut Rng) -> Self {
        let slices = (0..width / UNITS).map(|_| Slice::new(inputs, 0.1, rng)).collect();
        Self { inputs, threads, slices, biases: [0.0; Net::PHASES], bias_adam: Adam::new(Net::PHASES) }
    }

    /// The model that [`quantise`](Self::quantise) would turn into this network, if it has so many inputs.
    pub(super) fn of(net: &Net, inputs: usize, threads: usize, unit: f32) -> Option<Self> {
        let flat = net.flat().filter(|flat| flat.inputs == inputs)?;
        let (hidden, output, phases) = (unpack(&flat.hidden), unpack(&flat.output), &flat.phases);
        let mut model = Self::new(inputs, net.width(), threads, &mut Rng::new(0));
        let (full, width) = (f32::from(ACTIVATION_MAX), net.width());
        let step =
            |place: usize| phases[place / (2 * width)].scale as f32 * full * full / 2f32.powi(32) / unit;
        let output = output.enumerate().map(|(place, weight)| f32::from(weight) * step(place));
        let shared = std::iter::repeat_n(0.0, 2 * width);
        let weights = hidden.map(|weight| f32::from(weight) / full).chain(output).chain(shared);
        for (place, weight) in weights.enumerate() {
            model.slices[place % width / UNITS].weights.get_mut()[place / width][place % UNITS] = weight;
        }
        model.biases = from_fn(|phase| phases[phase].bias as f32 / unit);
        Some(model)
    }

    /// Adds units up to `width`. They start with no say in the output, so the model gives the same scores.
    pub(super) fn widen(&mut self, width: usize, rng: &mut Rng) {
        let slices = self.slices.len().max(width / UNITS);
        self.slices.resize_with(slices, || Slice::new(self.inputs, 0.0, rng));
    }

    /// The forward pass: the output for each sample.
    pub(super) fn forward(&mut self, batch: &Samples) -> Vec<f32> {
        let inputs = self.inputs;
        for_each(self.threads, &mut self.slices, |slice| {
            with_best_cpu!(cpu => cpu.run(#[inline(always)] || slice.forward(cpu, inputs, batch)));
        });
        let mut outputs: Vec<f32> =
            batch.list.iter().map(|sample| self.biases[usize::from(sample.phase)]).collect();
        for slice in &self.slices {
            outputs.iter_mut().zip(&slice.outputs).for_each(|(output, part)| *output += part);
        }
        outputs
    }

    /// Backpropagation and an optimiser step, for the batch that last went forward. `output_gradients` are the loss's
    /// gradients at its outputs.
    pub(super) fn train_step(&mut self, batch: &Samples, output_gradients: &[f32], learning_rate: f32) {
        let inputs = self.inputs;
        for_each(self.threads, &mut self.slices, |slice| {
            with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
                slice.backward(cpu, inputs, batch, output_gradients);
                let (weights, gradient) = (slice.weights.get_mut(), slice.gradient.get_mut());
                optimiser_step(weights.as_flattened_mut(), gradient.as_flattened_mut(), &mut slice.adam, learning_rate);
            }));
        });
        let mut gradient = [0.0; Net::PHASES];
        batch
            .list
            .iter()
            .zip(output_gradients)
            .for_each(|(sample, error)| gradient[usize::from(sample.phase)] += error);
        optimiser_step(&mut self.biases, &mut gradient, &mut self.bias_adam, learning_rate);
    }

    /// Quantisation: the network in integers. An output of 1 is a score of `unit`.
    pub(super) fn quantise(&self, unit: f32, sigmoid_scale: &[f32]) -> Net {
        let (full, inputs) = (f32::from(ACTIVATION_MAX), self.inputs);
        let slices = || self.slices.iter().map(|slice| slice.weights.get());
        let hidden = (0..=inputs).flat_map(|row| slices().flat_map(move |weights| weights[row]));
        let hidden: Vec<i16> = hidden.map(|weight| (weight * full).round() as i16).collect();
        let mut output = Vec::new();
        let phases = from_fn(|phase| {
            let view = |view| {
                slices().flat_map(move |weights| output_weights(Baseline, weights, inputs, phase, view))
            };
            let weights: Vec<f32> = view(0).chain(view(1)).collect();
            let step = weights.iter().fold(1e-6f32, |most, weight| most.max(weight.abs()))
                / f32::from(MAX_OUTPUT_WEIGHT);
            output.extend(weights.iter().map(|weight| (weight / step).round() as i16));
            Phase {
                scale: (unit * step / (full * full) * 2f32.powi(32)).round() as i32,
                bias: (unit * self.biases[phase]).round() as i32,
                sigmoid_scale: (sigmoid_scale[phase].round() as i32).max(1),
            }
        });
        Value::Flat(FlatNet::new(self.slices.len() * UNITS, &hidden, &output, phases).into()).into()
    }
}

/// The optimiser step (AdamW): moves the weights against the gradient, and clears it.
#[inline(always)]
fn optimiser_step(weights: &mut [f32], gradient: &mut [f32], adam: &mut Adam, learning_rate: f32) {
    /// Weight decay: draws the weights of inputs that are seldom active towards zero.
    const WEIGHT_DECAY: f32 = 0.05;
    /// Weight clipping: keeps the sums of a few dozen rows within sixteen bits.
    const MAX_WEIGHT: f32 = 3.0;
    adam.normalise(gradient);
    for (weight, step) in weights.iter_mut().zip(gradient) {
        *weight = (*weight - learning_rate * (std::mem::take(step) + WEIGHT_DECAY * *weight))
            .clamp(-MAX_WEIGHT, MAX_WEIGHT);
    }
}
