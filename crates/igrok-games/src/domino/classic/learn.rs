//! What Pervin left for the future: choosing the increments and the order of the filters from experience.
//!
//! A challenger differs from the champion by one small change. The two play each deal twice, with the teams
//! swapped, and the challenger takes over only if a sequential test (SPRT) finds it stronger.

use igrok::arena::{Results, Sprt};
use igrok::{Game, Rng, Seat, Turn};

use super::Classic;
use super::tactics::{Filter, Tactics};
use crate::domino::position::Position;
use crate::domino::settings::Domino;

impl Tactics {
    /// Improves the tactics by so many trials, each of up to `deals` deals. `progress` hears of each trial, and
    /// whether its change was kept.
    pub fn learn(
        self,
        game: &Domino,
        trials: u32,
        deals: u32,
        seed: u64,
        progress: &mut dyn FnMut(bool),
    ) -> Self {
        let (game, rng) = (&game.single(), &mut Rng::new(seed));
        let mut champion = Classic::new(self);
        for _ in 0..trials {
            let challenger = Classic::new(champion.tactics.changed(rng));
            let is_better = beats(game, [&challenger, &champion], deals, rng);
            if is_better {
                champion = challenger;
            }
            progress(is_better);
        }
        champion.tactics
    }

    /// The tactics with another increment, or with one filter moved, added or taken out.
    fn changed(&self, rng: &mut Rng) -> Self {
        let mut next = self.clone();
        while next == *self {
            let filters = &mut next.filters[rng.below(4)];
            match rng.below(8) {
                0 | 1 => {
                    let increment = &mut next.increments[rng.below(self.increments.len())];
                    let step = [-15.0, -10.0, -5.0, 5.0, 10.0, 15.0][rng.below(6)];
                    *increment = ((100.0 * *increment).round() + step).clamp(-40.0, 40.0) / 100.0;
                }
                2 if filters.len() > 1 => _ = filters.remove(rng.below(filters.len().min(4))),
                kind => {
                    let choices = if kind < 6 { filters.clone() } else { Filter::all().collect() };
                    let filter = rng.pick(&choices).unwrap_or(Filter::Cover);
                    filters.retain(|&own| own != filter);
                    // The later filters seldom decide, so no trial could tell a change among them.
                    filters.insert(rng.below(filters.len().min(3) + 1), filter);
                }
            }
        }
        next
    }
}

/// Whether the first player is clearly the better. The trial stops as soon as that is clear, or unlikely.
fn beats(game: &Domino, [first, second]: [&Classic; 2], deals: u32, rng: &mut Rng) -> bool {
    /// The gain that the test looks for, in Elo. One change seldom gives more.
    const GAIN: f64 = 3.0;
    let (test, mut results) = (Sprt::new(0.0, GAIN).expect("the bounds are in order"), Results::default());
    for pair in 0..u64::from(deals) {
        let deal = game.shuffled(rng);
        results.add(2 * pair, f64::from(1 + result(game, deal, [first, second])) / 2.0);
        results.add(2 * pair + 1, f64::from(1 - result(game, deal, [second, first])) / 2.0);
        if let Some(is_better) = test.verdict(&results) {
            return is_better;
        }
    }
    results.elo().low > 0.0
}

/// The sign of a hand's result for team 0.
fn result(game: &Domino, mut position: Position, teams: [&Classic; 2]) -> i32 {
    let mut moves = Vec::new();
    while let Turn::Seat(seat) = game.turn(&position) {
        moves.clear();
        game.moves(&position, &mut moves);
        let (mv, _) = teams[usize::from(seat.0 % 2)].decide(game, &game.view(&position, seat), &moves);
        game.play(&mut position, mv);
    }
    game.payoff(&position, Seat(0)).signum()
}
