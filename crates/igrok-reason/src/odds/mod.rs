//! Probability for game designers. Every chance is from 0 to 1.

mod dice;

pub use dice::{Chance, Roll};

/// The chance of B, and of A once B is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Total {
    /// The chance of B.
    pub probability: f64,
    /// The chance of A, given B. `None` if B cannot happen.
    pub posterior: Option<f64>,
}

/// Total probability and Bayes' rule, from the chance of A and the chances of B with it and without it.
pub fn total(a: f64, b_with_a: f64, b_without_a: f64) -> Total {
    let probability = a * b_with_a + (1.0 - a) * b_without_a;
    Total { probability, posterior: (probability > 0.0).then(|| a * b_with_a / probability) }
}

/// What it takes to pass some stages in a row. A mean that is too large for a number is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stages {
    /// The chance of passing all with no failure.
    pub probability: f64,
    /// The chance at each stage that would make that an even one.
    pub even_chance: f64,
    /// The mean number of attempts at a stage, if a failure sends the player back to the first.
    pub with_restarts: f64,
    /// The same, if a failure only repeats its stage.
    pub with_checkpoints: f64,
}

/// The odds of one or more stages, each passed with the same chance.
pub fn stages(count: u32, chance: f64) -> Stages {
    let count = f64::from(count);
    Stages {
        probability: chance.powf(count),
        even_chance: 0.5f64.powf(1.0 / count),
        with_restarts: if chance < 1.0 { (chance.powf(-count) - 1.0) / (1.0 - chance) } else { count },
        with_checkpoints: count / chance,
    }
}
