//! From results to ratings: Elo with its interval, and the sequential test.

use std::collections::HashMap;

/// One player's results in a match of paired games.
///
/// Games `2n` and `2n + 1` share an opening, so they are not independent. The spread is therefore measured
/// over pairs, which takes the openings' luck out of the interval.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// How many pairs gave 0, ½, 1, 1½ and 2 points.
    pairs: [u32; 5],
    /// The half-points of games whose twin has not finished, by pair.
    waiting: HashMap<u64, usize>,
}

/// A rating difference, with its 95% interval. A clean sweep has no finite rating, so all are capped at ±1200.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The difference that the score implies.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Elo {
    /// That of a score whose estimate has this variance.
    pub(super) fn of(score: f64, variance: f64) -> Self {
        let reach = 1.96 * variance.sqrt();
        Self { value: elo(score), low: elo(score - reach), high: elo(score + reach) }
    }
}

impl Results {
    /// Adds game number `index`, counted from 0, in which the player got 0, ½ or 1 point.
    pub fn add(&mut self, index: u64, points: f64) {
        let halves = ((points * 2.0).round() as usize).min(2);
        self.games[halves] += 1;
        match self.waiting.remove(&(index / 2)) {
            Some(twin) => self.pairs[twin + halves] += 1,
            None => drop(self.waiting.insert(index / 2, halves)),
        }
    }

    /// Wins, draws and losses.
    pub fn counts(&self) -> (u32, u32, u32) {
        (self.games[2], self.games[1], self.games[0])
    }

    /// How many pairs gave 0, ½, 1, 1½ and 2 points.
    pub fn pairs(&self) -> [u32; 5] {
        self.pairs
    }

    /// The share of the points, from 0 to 1. It is a half before any game.
    pub fn score(&self) -> f64 {
        match self.games.iter().sum::<u32>() {
            0 => 0.5,
            games => (f64::from(self.games[2]) + f64::from(self.games[1]) / 2.0) / f64::from(games),
        }
    }

    /// The rating difference to the opponent.
    pub fn elo(&self) -> Elo {
        let (pairs, _, variance) = self.spread();
        Elo::of(self.score(), variance / pairs)
    }

    /// The number of pairs, their mean score and its variance. Half a lost pair and half a won pair are
    /// added, so that a short run of equal results does not pass for certainty.
    fn spread(&self) -> (f64, f64, f64) {
        let count =
            |kind: usize| f64::from(self.pairs[kind]) + if kind.is_multiple_of(4) { 0.5 } else { 0.0 };
        let total: f64 = (0..5).map(count).sum();
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            (0..5).map(|kind| count(kind) * value(kind as f64 / 4.0)).sum::<f64>() / total
        };
        let mean = mean_of(&|score| score);
        (total, mean, mean_of(&|score| (score - mean).powi(2)))
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(1.0 / 1001.0, 1000.0 / 1001.0);
    400.0 * (score / (1.0 - score)).log10()
}

/// A sequential probability ratio test between two rating differences, with 5% errors of either kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl Sprt {
    /// The log-likelihood ratio, either way, at which the test ends: ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944_438_979_166_44;

    /// A test of "the difference is `low`" against "it is `high`". `None` unless `low < high`, within ±1000.
    pub fn new(low: f64, high: f64) -> Option<Self> {
        (-1000.0 <= low && low < high && high <= 1000.0).then_some(Self { low, high })
    }

    /// The log-likelihood ratio of `high` against `low`, by the normal approximation over pairs.
    pub fn ratio(&self, results: &Results) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let (pairs, mean, variance) = results.spread();
        pairs * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// `Some(true)` once `high` is accepted, `Some(false)` once `low` is, and `None` while the test goes on.
    pub fn verdict(&self, results: &Results) -> Option<bool> {
        let ratio = self.ratio(results);
        (ratio.abs() >= Self::BOUND).then_some(ratio > 0.0)
    }
}
