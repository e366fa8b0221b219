//! `UCI_Elo`: from a rating to a level.

use igrok::player::Level;

/// The Elo by which each level of chess beat the one below it, as `docs/levels.md` has them.
const CHESS_STEPS: [usize; 9] = [301, 308, 230, 205, 230, 269, 308, 241, 203];

/// The ratings of chess's levels 1 to 10. Only their differences are measured: the first is nominal.
fn ratings() -> [usize; 10] {
    let first = Level::new(1.0).rating() as usize;
    std::array::from_fn(|steps| first + CHESS_STEPS[..steps].iter().sum::<usize>())
}

/// The ratings of the weakest level and the strongest.
pub(super) fn range() -> (usize, usize) {
    let [least, .., most] = ratings();
    (least, most)
}

/// The level of a rating. Games other than chess use the nominal scale.
pub(super) fn level(elo: usize, is_chess: bool) -> Level {
    if !is_chess {
        return Level::for_rating(elo as f64);
    }
    let climbed = |(foot, step): (usize, usize)| (elo.saturating_sub(foot) as f64 / step as f64).min(1.0);
    Level::new(1.0 + ratings().into_iter().zip(CHESS_STEPS).map(climbed).sum::<f64>())
}
