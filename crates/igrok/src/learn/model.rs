//! A network in floating point, with its gradient, while it is being trained.
//!
//! The hidden layer is cut into slices of 32 units, each with its own weights, gradient and optimiser. A slice
//! fits the processor's cache, threads share nothing, and the result does not depend on how many there are.

use std::array::from_fn;

use super::adam::Adam;
use super::parallel::for_each;
use super::rows::{Rows, add_row, add_scaled_row, each, total};
use super::samples::{LONGEST_RUN, Samples};
use crate::Rng;
use crate::cpu::{Baseline, Cpu, with_best_cpu};
use crate::net::flat::FlatNet;
use crate::net::simd::{ACTIVATION_MAX, LANES, MAX_OUTPUT_WEIGHT, Simd, unpack};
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
    /// For each sample of the last batch: each team's accumulator, and this slice's part of its output.
    accumulators: Vec<[Row; 2]>,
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
        Self { weights, gradient, adam, accumulators: Vec::new(), outputs: Vec::new() }
    }

    /// For each phase, the output weights of the mover's view and of the other.
    #[inline(always)]
    fn output_layer(&self, simd: impl Simd, inputs: usize) -> [[Row; 2]; Net::PHASES] {
        from_fn(|phase| from_fn(|view| output_weights(simd, self.weights.get(), inputs, phase, view)))
    }

    #[inline(always)]
    fn forward(&mut self, simd: impl Simd, inputs: usize, batch: &Samples) {
        let (weights, output_layer) = (self.weights.get(), self.output_layer(simd, inputs));
        self.accumulators.resize(batch.list.len(), [[0.0; UNITS]; 2]);
        self.outputs.clear();
        for run in &batch.runs {
            let accumulators = &mut self.accumulators[run.samples()];
            for (team, view) in batch.views(run).iter().enumerate() {
                let mut sums = weights[inputs];
                for &input in view.active {
                    add_row(simd, &mut sums, &weights[usize::from(input)]);
                }
                accumulators[0][team] = sums;
                // Each change writes its position's sums, which is quicker than finding out whether it is the last.
                for (place, input, sign) in view.changes() {
                    add_scaled_row(simd, &mut sums, &weights[input], sign);
                    accumulators[place][team] = sums;
                }
            }
            for (sample, accumulators) in batch.list[run.samples()].iter().zip(accumulators) {
                let output_rows = &output_layer[usize::from(sample.phase)];
                let mut terms = [0.0; UNITS];
                for (team, sums) in accumulators.iter().enumerate() {
                    let row = &output_rows[team ^ usize::from(sample.mover)];
                    add_row(simd, &mut terms, &each(sums, row, |sum, weight| clip(sum) * clip(sum) * weight));
                }
                self.outputs.push(total(simd, &terms));
            }
        }
    }

    #[inline(always)]
    fn backward(&mut self, simd: impl Simd, inputs: usize, batch: &Samples, output_gradients: &[f32]) {
        let output_layer = self.output_layer(simd, inputs);
        let gradient = self.gradient.get_mut();
        // A change holds for the rest of its run, so its gradient is the sum of those of all positions from there on.
        let mut from_here = [[0.0; UNITS]; LONGEST_RUN];
        for run in &batch.runs {
            for (team, view) in batch.views(run).iter().enumerate() {
                let mut sums = [0.0; UNITS];
                for (place, at) in run.samples().enumerate().rev() {
                    let (sample, error) = (&batch.list[at], output_gradients[at]);
                    let (phase, side) = (usize::from(sample.phase), team ^ usize::from(sample.mover));
                    let (accumulator, weights) = (&self.accumulators[at][team], &output_layer[phase][side]);
                    let outer = each(accumulator, accumulator, |sum, _| clip(sum) * clip(sum));
                    add_scaled_row(simd, &mut gradient[output_row(inputs, phase) + side], &outer, error);
                    let inner = each(accumulator, weights, |sum, weight| {
                        weight * if sum < 1.0 { clip(sum) } else { 0.0 }
                    });
                    add_scaled_row(simd, &mut sums, &inner, 2.0 * error);
                    from_here[place] = sums;
                }
                add_row(simd, &mut gradient[inputs], &sums);
                for &input in view.active {
                    add_row(simd, &mut gradient[usize::from(input)], &sums);
                }
                for (place, input, sign) in view.changes() {
                    add_scaled_row(simd, &mut gradient[input], &from_here[place], sign);
                }
            }
        }
        let (own, shared) = gradient[output_row(inputs, 0)..].split_at_mut(2 * Net::PHASES);
        for (row, own) in own.iter().enumerate() {
            add_row(simd, &mut shared[row % 2], own);
        }
    }
}

/// A sum within 0 and 1.
#[inline(always)]
fn clip(sum: f32) -> f32 {
    let raised = if sum > 0.0 { sum } else { 0.0 };
    if raised < 1.0 { raised } else { 1.0 }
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

    /// The model that [`quantise`](Self::quantise) would turn into this network. Any inputs that it lacks start with no
    /// effect.
    pub(super) fn of(flat: &FlatNet, inputs: usize, threads: usize, unit: f32) -> Self {
        let (full, width) = (f32::from(ACTIVATION_MAX), flat.vectors * LANES);
        let (rows, biases) = flat.hidden.split_at(flat.inputs * flat.vectors);
        let new_rows = std::iter::repeat_n(0, (inputs - flat.inputs) * width);
        let hidden = unpack(rows).chain(new_rows).chain(unpack(biases));
        let (output, phases) = (unpack(&flat.output), &flat.phases);
        let mut model = Self::new(inputs, width, threads, &mut Rng::new(0));
        let step =
            |place: usize| phases[place / (2 * width)].scale as f32 * full * full / 2f32.powi(32) / unit;
        let output = output.enumerate().map(|(place, weight)| f32::from(weight) * step(place));
        let shared = std::iter::repeat_n(0.0, 2 * width);
        let weights = hidden.map(|weight| f32::from(weight) / full).chain(output).chain(shared);
        for (place, weight) in weights.enumerate() {
            model.slices[place % width / UNITS].weights.get_mut()[place / width][place % UNITS] = weight;
        }
        model.biases = from_fn(|phase| phases[phase].bias as f32 / unit);
        model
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

#[cfg(test)]
mod tests {
    use super::super::samples::{RunBuilder, Sample};
    use super::*;

    /// Twenty positions of about 30 inputs, of which a few change at each ply, in runs of up to `longest`.
    fn batch(longest: usize) -> Samples {
        let (mut batch, mut runs, mut rng) = (Samples::default(), RunBuilder::new(1, longest), Rng::new(1));
        for ply in 0..20 {
            let differing: [Vec<u16>; 2] = from_fn(|_| {
                let mut inputs: Vec<u16> = (0..64).collect();
                rng.shuffle(&mut inputs);
                inputs[..if ply == 0 { 30 } else { ply as usize % 13 }].to_vec()
            });
            let sample =
                Sample { score: 0, material: 0, target: 0.0, halves: 1, phase: ply / 7, mover: ply % 2 };
            runs.push(&mut batch, sample, [&differing[0], &differing[1]]);
        }
        runs.finish(&mut batch);
        batch
    }

    #[test]
    fn long_runs_give_the_outputs_and_the_gradient_of_single_positions() {
        let errors: Vec<f32> = (0..20).map(|sample| (sample as f32).sin()).collect();
        let [single, long] = [1, LONGEST_RUN].map(|longest| {
            let (batch, mut slice) = (batch(longest), Slice::new(64, 0.1, &mut Rng::new(2)));
            assert_eq!(batch.runs.len() < 10, longest > 1);
            slice.forward(Baseline, 64, &batch);
            slice.backward(Baseline, 64, &batch, &errors);
            [&slice.outputs, slice.gradient.get().as_flattened()].concat()
        });
        assert!(single.iter().filter(|number| number.abs() > 0.01).count() > 500);
        assert!(single.iter().zip(long).all(|(single, long)| (single - long).abs() < 1e-4));
    }
}
