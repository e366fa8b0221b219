//! Seeded random openings.

use crate::player::{Player, Request};
use crate::{Game, History, Rng, Seat};

/// A game after up to `plies` random moves, in which neither side is yet far ahead.
///
/// `judge` takes a short look at each candidate. After many rejections the opening is made shorter, so that
/// even a tiny game gets one.
pub fn random_opening<G: Game>(
    start: &History<G>,
    plies: usize,
    judge: &mut dyn Player<G>,
    rng: &mut Rng,
) -> History<G> {
    const TRIES: usize = 20;
    const NODES: u64 = 3_000;
    /// The most that the mover's expected points may differ from a half.
    const LEAN: f64 = 0.22;
    for length in (1..=plies).rev().flat_map(|length| [length; TRIES]) {
        let mut opening = start.clone();
        let all_played =
            (0..length).all(|_| opening.random_move(rng).is_some_and(|mv| opening.play(mv).is_ok()));
        if !all_played || opening.ending().is_some() {
            continue;
        }
        judge.new_game(Seat(0), 0);
        let verdict = judge.choose(&opening, &Request::nodes(NODES));
        if verdict
            .ok()
            .and_then(|choice| choice.line().map(|line| line.win))
            .is_none_or(|win| (win - 0.5).abs() <= LEAN)
        {
            return opening;
        }
    }
    start.clone()
}
