//! SPSA: tuning many numbers at once by games alone.

use crate::Rng;

/// Simultaneous perturbation stochastic approximation.
///
/// Each trial moves every value up or down at random, and plays that against the opposite change. The values
/// then take a small step towards the winner's. They move by ratios, so they stay positive and need no scale.
///
/// ```
/// use igrok::Rng;
/// use igrok::learn::Spsa;
///
/// // The nearer to 200 and 30, the stronger.
/// let strength = |values: &[i32]| -((values[0] - 200).abs() + 6 * (values[1] - 30).abs());
/// let (mut spsa, mut rng) = (Spsa::new(&[140, 40]), Rng::new(1));
/// for _ in 0..4_000 {
///     let trial = spsa.trial(&mut rng);
///     spsa.learn(&trial, f64::from((strength(&trial[0]) - strength(&trial[1])).signum()));
/// }
/// let [first, second] = spsa.values()[..] else { unreachable!() };
/// assert!((180..=220).contains(&first) && (27..=33).contains(&second));
/// ```
#[derive(Clone, Debug)]
pub struct Spsa {
    /// The values' natural logarithms.
    logs: Vec<f64>,
    trials: u32,
}

impl Spsa {
    /// By how much a trial changes a logarithm. Smaller changes drown in the luck of the games.
    const PERTURBATION: f64 = 0.25;
    /// The step of a logarithm for each game of lead, at first.
    const STEP: f64 = 0.005;
    /// The trials after which the step has fallen to half.
    const HALF_LIFE: f64 = 4_000.0;

    /// Starts from these values. One that is below 1 counts as 1.
    pub fn new(values: &[i32]) -> Self {
        Self { logs: values.iter().map(|&value| f64::from(value.max(1)).ln()).collect(), trials: 0 }
    }

    /// The best guess so far.
    pub fn values(&self) -> Vec<i32> {
        self.logs.iter().map(|log| log.exp().round() as i32).collect()
    }

    /// Two sets of values to play against each other.
    pub fn trial(&self, rng: &mut Rng) -> [Vec<i32>; 2] {
        let mut trial = [Vec::new(), Vec::new()];
        for log in &self.logs {
            let (change, rounding) =
                (if rng.chance(0.5) { 1.0 } else { -1.0 }, rng.below(1_000) as f64 / 1e3);
            // Rounding at random lets a small whole number, such as 2, be tried at 1 and 3.
            for (values, sign) in trial.iter_mut().zip([change, -change]) {
                values.push(((log + sign * Self::PERTURBATION).exp() + rounding) as i32);
            }
        }
        trial
    }

    /// Learns that the trial's first set won so many games more than it lost.
    pub fn learn(&mut self, [first, second]: &[Vec<i32>; 2], lead: f64) {
        let step = Self::STEP * lead / (1.0 + f64::from(self.trials) / Self::HALF_LIFE);
        for ((log, first), second) in self.logs.iter_mut().zip(first).zip(second) {
            *log += step * f64::from(first.cmp(second) as i8);
        }
        self.trials = self.trials.saturating_add(1);
    }
}
