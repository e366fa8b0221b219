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
    let candidate = |length| {
        let mut opening = start.clone();
        (0..length)
            .all(|_| opening.random_move(rng).is_some_and(|mv| opening.play(mv).is_ok()))
            .then_some(opening)
    };
    let lengths = (1..=plies).rev().flat_map(|length| [length; TRIES]);
    level_opening(lengths.filter_map(candidate), judge).unwrap_or_else(|| start.clone())
}

/// The first of some openings in which `judge`, after a short look, sees neither side far ahead.
pub fn level_opening<G: Game>(
    mut candidates: impl Iterator<Item = History<G>>,
    judge: &mut dyn Player<G>,
) -> Option<History<G>> {
    const NODES: u64 = 3_000;
    /// The most that the mover's expected points may differ from a half.
    const LEAN: f64 = 0.22;
    candidates.find(|opening| {
        opening.ending().is_none() && {
            judge.new_game(Seat(0), 0);
            let verdict = judge.choose(opening, &Request::nodes(NODES)).ok();
            verdict.and_then(|choice| Some(choice.line()?.win)).is_none_or(|win| (win - 0.5).abs() <= LEAN)
        }
    })
}
