//! What a random game is worth to a team.

use crate::game::{outcome, play_at_random, team_count};
use crate::{Game, Rng, Seat, Turn};

/// A random game that lasts longer is a draw.
pub(super) const PLY_CAP: usize = 500;

/// Whether a game is played for its payoffs, and not only for a win: it has three teams or more, or one with a score.
pub(super) fn is_for_payoffs<G: Game>(game: &G, state: &G::State) -> bool {
    /// The random games in which a game for one can show that it has scores.
    const PROBES: u64 = 8;
    let has_score = |seed| {
        let rng = &mut Rng::new(seed);
        let (mut end, scratch) = (game.sample(state, rng), &mut Vec::new());
        for _ in 0..PLY_CAP {
            if game.turn(&end) == Turn::Over {
                return game.payoff(&end, Seat(0)).unsigned_abs() > 1;
            }
            play_at_random(game, &mut end, rng, scratch);
        }
        false
    };
    match team_count(game) {
        1 => (0..PROBES).any(has_score),
        teams => teams > 2,
    }
}

/// The results of the latest random game, and the range of all so far.
#[derive(Default)]
pub(super) struct Payoffs {
    /// If not, a result is 1 for a win, a half for a draw and 0 for a loss.
    pub(super) are_scores: bool,
    /// For each team.
    pub(super) latest: Vec<f64>,
    range: Option<(f64, f64)>,
}

impl Payoffs {
    pub(super) fn new<G: Game>(game: &G, state: &G::State) -> Self {
        let are_scores = is_for_payoffs(game, state);
        Self { are_scores, latest: vec![0.0; team_count(game)], range: (!are_scores).then_some((0.0, 1.0)) }
    }

    /// Takes the results of a random game's last position. One that was cut short is worth the middle of the range.
    pub(super) fn read<G: Game>(&mut self, game: &G, end: &G::State) {
        let (is_scored, (low, high)) = (self.are_scores && game.turn(end) == Turn::Over, self.range());
        let outcome = if is_scored { None } else { outcome(game, end, 0) };
        for seat in (0..game.seats()).map(Seat) {
            let team = game.team(seat);
            self.latest[usize::from(team.0)] = match is_scored {
                true => game.payoff(end, seat).into(),
                false => low + (high - low) * outcome.map_or(0.5, |outcome| outcome.points(team)),
            };
        }
        for &payoff in self.latest.iter().filter(|_| is_scored) {
            let (low, high) = self.range.unwrap_or((payoff, payoff));
            self.range = Some((low.min(payoff), high.max(payoff)));
        }
    }

    fn range(&self) -> (f64, f64) {
        self.range.unwrap_or_default()
    }

    /// How far the best result so far lies from the worst.
    pub(super) fn span(&self) -> f64 {
        (self.range().1 - self.range().0).max(1.0)
    }

    /// Where a mean result lies in the range, from 0 to 1.
    pub(super) fn share(&self, mean: f64) -> f64 {
        let (low, high) = self.range();
        (0.5 + (mean - (low + high) / 2.0) / self.span()).clamp(0.0, 1.0)
    }
}
