//! Weights that are being trained, with their gradient and optimiser.

use crate::Rng;
use crate::learn::adam::Adam;
use crate::learn::rows::Rows;
use crate::net::simd::{Lanes, pack, unpack};

pub(super) struct Weights<const UNITS: usize> {
    pub(super) rows: Rows<UNITS>,
    pub(super) gradient: Rows<UNITS>,
    adam: Adam,
    /// What a weight of 1 is in the network, and the largest that it has room for there.
    one: f32,
    most: f32,
    decay: f32,
}

impl<const UNITS: usize> Weights<UNITS> {
    /// Rows of zeros. In the network they will be multiplied by `one`, and be at most `most`.
    pub(super) fn new(rows: usize, one: f32, most: i16) -> Self {
        /// Most features are seldom seen, and Adam would move one as far for a single sighting as for thousands.
        const EPSILON: f32 = 0.3;
        let mut adam = Adam::new(rows * UNITS);
        adam.epsilon = EPSILON;
        Self {
            rows: Rows::zeros(rows),
            gradient: Rows::zeros(rows),
            adam,
            one,
            most: f32::from(most) / one,
            decay: 0.0,
        }
    }

    /// The same with weight decay, for the rows of features: what few games have shown then fades again.
    pub(super) fn decaying(self) -> Self {
        Self { decay: 0.04, ..self }
    }

    /// The same, within `spread` of `middle` from the row `first` on.
    pub(super) fn random(mut self, first: usize, (middle, spread): (f32, f32), rng: &mut Rng) -> Self {
        let mut draw = || middle + spread * (rng.below(2_001) as f32 / 1_000.0 - 1.0);
        self.rows.get_mut()[first..].as_flattened_mut().fill_with(&mut draw);
        self
    }

    pub(super) fn load(&mut self, weights: impl Iterator<Item = i16>) {
        let own = self.rows.get_mut().as_flattened_mut();
        own.iter_mut().zip(weights).for_each(|(own, weight)| *own = f32::from(weight) / self.one);
    }

    pub(super) fn quantised(&self) -> Vec<i16> {
        self.rows.get().as_flattened().iter().map(|weight| (weight * self.one).round() as i16).collect()
    }

    /// Steps against the gradient if there is a rate, and clears it.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: Option<f32>) {
        let gradient = self.gradient.get_mut().as_flattened_mut();
        let Some(rate) = rate else { return gradient.fill(0.0) };
        self.adam.normalise(gradient);
        for (weight, step) in self.rows.get_mut().as_flattened_mut().iter_mut().zip(gradient) {
            let step = std::mem::take(step) + self.decay * *weight;
            *weight = (*weight - rate * step).clamp(-self.most, self.most);
        }
    }
}

/// A layer with a row of biases and a row of weights for each phase.
pub(super) struct Output<const UNITS: usize> {
    pub(super) biases: Weights<UNITS>,
    pub(super) weights: Weights<UNITS>,
}

impl<const UNITS: usize> Output<UNITS> {
    pub(super) fn load(&mut self, output: &[Lanes]) {
        let all: Vec<i16> = unpack(output).collect();
        self.biases.load(all.chunks(UNITS).step_by(2).flatten().copied());
        self.weights.load(all.chunks(UNITS).skip(1).step_by(2).flatten().copied());
    }

    pub(super) fn quantised(&self) -> Vec<Lanes> {
        let (biases, weights) = (self.biases.quantised(), self.weights.quantised());
        biases
            .chunks(UNITS)
            .zip(weights.chunks(UNITS))
            .flat_map(|rows| pack(&[rows.0, rows.1].concat()))
            .collect()
    }

    #[inline(always)]
    pub(super) fn step(&mut self, rate: Option<f32>) {
        self.biases.step(rate);
        self.weights.step(rate);
    }
}
