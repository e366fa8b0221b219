//! The levels: neighbours play each other, and move along a path of ever more nodes and less noise until their steps
//! are even.

use std::array::from_fn;

use super::School;
use crate::arena::play_match_while;
use crate::learn::Trained;
use crate::player::{Ladder, Level};
use crate::search::Options;
use crate::{Game, Guide};

/// The nodes at the two ends of the path.
const FEWEST_NODES: f64 = 4.0;
const MOST_NODES: f64 = 30_000.0;
/// The noise at its start, in percent of the sigmoid scale.
const MOST_NOISE: f64 = 600.0;
/// The share of the time that the first measuring gets. The second starts from steps that are nearly even.
const FIRST_SHARE: f64 = 0.35;
/// A step counts as at least so many Elo points, so that luck cannot put two levels in the wrong order.
const LEAST_STEP: f64 = 15.0;

impl<G: Game, H: Guide<G>> School<'_, G, H> {
    /// Measures until the budget is spent. Returns the games played, and the mean step in Elo points.
    pub(super) fn space_levels(&self, trained: &mut Trained) -> (u64, f64) {
        let began = self.spent();
        let (mut places, mut games, mut step) = (from_fn(|level| level as f64 / 9.0), 0, 0.0);
        for end in [began + (1.0 - began) * FIRST_SHARE, 1.0] {
            trained.ladder = Some(ladder(places));
            let mut steps = [0.0; 9];
            // The games of high levels cost most, so those get more of the time, though fewer games.
            let weights = from_fn::<f64, 9, _>(|low| (f64::from(rung(places[low + 1]).0) + 300.0).sqrt());
            for (low, step) in steps.iter_mut().enumerate() {
                let now = self.spent();
                let stop = now + (end - now) * weights[low] / weights[low..].iter().sum::<f64>();
                let player = |place: usize| {
                    self.player(
                        trained,
                        Options { level: Some(Level::new(place as f64 + 1.0)), ..Options::default() },
                    )
                };
                let mut series = self.series(u64::MAX, (2 << 32) + games);
                series.opening_plies /= 2;
                let standings =
                    play_match_while(&self.start, [&|| player(low + 1), &|| player(low)], &series, &|| {
                        self.spent() < stop
                    });
                // A few games that the higher level wins by a little are counted in, for a match that is short.
                let played = f64::from(standings.games());
                let score = (standings.score() * played + 7.0) / (played + 10.0);
                *step = (400.0 * (score / (1.0 - score)).log10()).max(LEAST_STEP);
                games += u64::from(standings.games());
            }
            (places, step) = (evened(places, steps), steps.iter().sum::<f64>() / 9.0);
        }
        trained.ladder = Some(ladder(places));
        (games, step)
    }
}

/// The nodes and the noise at a place on the path, from 0 to 1.
fn rung(place: f64) -> (u32, u32) {
    let nodes = FEWEST_NODES * (MOST_NODES / FEWEST_NODES).powf(place);
    (nodes.round() as u32, (MOST_NOISE * (1.0 - place).powi(3)).round() as u32)
}

fn ladder(places: [f64; 10]) -> Ladder {
    Ladder::measured(places.map(rung))
}

/// The places at which the steps would be equal, if strength rises evenly between those that were measured.
fn evened(places: [f64; 10], steps: [f64; 9]) -> [f64; 10] {
    let even = steps.iter().sum::<f64>() / 9.0;
    from_fn(|level| {
        let (mut place, mut left) = (0.0, even * level as f64);
        for (pair, step) in places.windows(2).zip(steps) {
            place += (pair[1] - pair[0]) * (left / step).clamp(0.0, 1.0);
            left -= step;
        }
        place.min(1.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_crowd_where_strength_rises_fast() {
        let places = from_fn(|level| level as f64 / 9.0);
        let even = evened(places, [1_000.0, 100.0, 100.0, 100.0, 100.0, 100.0, 100.0, 100.0, 100.0]);
        let in_ninths = even.map(|place| (place * 90.0).round() / 10.0);
        assert_eq!(in_ninths, [0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 3.0, 5.0, 7.0, 9.0]);
    }
}
