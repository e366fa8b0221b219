//! Probability for game designers. Every chance is from 0 to 1.

mod dice;

pub use dice::{Chance, Roll};

/// The chance of B, and of A once B is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Total {
    /// The chance of B.
    pub probability: f64,
    /// Its natural logarithm, which keeps the digits of a chance that is too near 0 or 1 for a number.
    pub ln_probability: f64,
    /// The chance of A, given B. `None` if B cannot happen.
    pub posterior: Option<f64>,
}

/// Total probability and Bayes' rule, from the chance of A and the chances of B with it and without it.
pub fn total(a: f64, b_with_a: f64, b_without_a: f64) -> Total {
    let probability = a * b_with_a + (1.0 - a) * b_without_a;
    if probability >= f64::MIN_POSITIVE {
        let failure = a * (1.0 - b_with_a) + (1.0 - a) * (1.0 - b_without_a);
        let ln_probability = if failure < 0.5 { (-failure).ln_1p() } else { probability.ln() };
        return Total { probability, ln_probability, posterior: Some(a * b_with_a / probability) };
    }
    // The products have underflowed, so they are added as logarithms.
    let (with, without) = (a.ln() + b_with_a.ln(), (-a).ln_1p() + b_without_a.ln());
    let (larger, smaller) = (with.max(without), with.min(without));
    let ln_probability = if larger.is_finite() { larger + (smaller - larger).exp().ln_1p() } else { larger };
    Total {
        probability,
        ln_probability,
        posterior: larger.is_finite().then(|| (with - ln_probability).exp()),
    }
}

/// What it takes to pass some stages in a row. A mean that is too large for a number is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stages {
    /// The chance of passing all with no failure.
    pub probability: f64,
    /// Its natural logarithm, which keeps the digits of a chance that is too near 0 or 1 for a number.
    pub ln_probability: f64,
    /// The chance at each stage that would make that an even one.
    pub even_chance: f64,
    /// The mean number of attempts at a stage, if a failure sends the player back to the first.
    pub with_restarts: f64,
    /// Its natural logarithm, which is finite unless the stages cannot be passed.
    pub ln_with_restarts: f64,
    /// The mean, if a failure only repeats its stage.
    pub with_checkpoints: f64,
}

/// The odds of one or more stages, each passed with the same chance.
pub fn stages(count: u32, chance: f64) -> Stages {
    Stages::of(count.into(), chance, 1.0 - chance)
}

/// The same, from the chance of failing each. That has all its digits where the chance of passing is near 1.
pub fn stages_by_failure(count: u32, failure: f64) -> Stages {
    Stages::of(count.into(), 1.0 - failure, failure)
}

impl Stages {
    fn of(count: f64, chance: f64, failure: f64) -> Self {
        let is_likely = failure < 0.5;
        let ln_probability = count * if is_likely { (-failure).ln_1p() } else { chance.ln() };
        // The mean with restarts is (1 / probability - 1) / failure, and near 1 the subtraction would lose digits.
        let (probability, odds_against) = match is_likely {
            true => (ln_probability.exp(), (-ln_probability).exp_m1()),
            false => (chance.powf(count), chance.powf(-count) - 1.0),
        };
        let (with_restarts, ln_with_restarts) = match failure > 0.0 {
            true => (odds_against / failure, (-ln_probability.exp_m1()).ln() - ln_probability - failure.ln()),
            false => (count, count.ln()),
        };
        Self {
            probability,
            ln_probability,
            even_chance: 0.5f64.powf(1.0 / count),
            with_restarts,
            ln_with_restarts,
            with_checkpoints: count / chance,
        }
    }
}
