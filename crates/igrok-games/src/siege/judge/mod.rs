//! The judge: a small network that expects a level of victory from a position.

mod features;
mod fit;

use std::sync::LazyLock;

use igrok::{Game, Seat};

pub use fit::fit_judge;

use super::rules::ATTACKER;
use super::{Position, Siege};
use features::{FEATURES, Features};

/// The hundredths of a level at which a side expects 73% of the points.
pub(super) const ODDS: i32 = 80;
const HIDDEN: usize = 24;

/// One hidden layer. The first feature is always 1, and serves as its bias.
#[derive(Clone)]
struct Judge {
    inputs: [[f32; HIDDEN]; FEATURES],
    output: [f32; HIDDEN],
}

static BUILT_IN: LazyLock<Judge> = LazyLock::new(|| {
    let rows = include_str!("siege.judge").lines().filter(|line| !line.starts_with('#'));
    let mut numbers = rows.flat_map(str::split_whitespace).filter_map(|word| word.parse().ok());
    Judge::from_fn(|| numbers.next().unwrap_or(0.0))
});

/// The level that a seat can expect, in hundredths.
pub(super) fn estimate(game: &Siege, position: &Position, seat: Seat) -> i32 {
    if game.is_over(position) {
        return 100 * game.payoff(position, seat);
    }
    let level = BUILT_IN.level(&BUILT_IN.hidden(&features::of(game, position)));
    // The post's fate bounds the result, whatever the network makes of a position unlike those that it learnt from.
    let least = if position.post().is_none() && position.tank.hex.is_some() { 1.0 } else { -3.0 };
    let hundredths = (100.0 * level.clamp(least, 3.0)).round() as i32;
    if seat == ATTACKER { hundredths } else { -hundredths }
}

impl Judge {
    fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        let mut row = || std::array::from_fn(|_| weight());
        Self { inputs: std::array::from_fn(|_| row()), output: row() }
    }

    fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        let mut sums = [0.0; HIDDEN];
        for (feature, row) in features.iter().zip(&self.inputs) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += feature * weight);
        }
        sums.map(|sum: f32| sum.max(0.0))
    }

    /// The attacker's level.
    fn level(&self, hidden: &[f32; HIDDEN]) -> f32 {
        hidden.iter().zip(&self.output).map(|(value, weight)| value * weight).sum()
    }
}
