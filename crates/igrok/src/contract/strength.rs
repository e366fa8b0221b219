//! The check that a guide makes play stronger.

use crate::arena::{Series, Standings, play_match};
use crate::player::{Level, NoChoice, Random, check_two_teams};
use crate::search::{Options, Search};
use crate::{Game, Guide, History};

/// The nodes a move.
const NODES: u64 = 1_000;

/// A match that a guide should not have lost.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Weakness {
    /// It was lost by more than luck explains.
    #[error("{pairing} scores {:.0}% of {games} games", score * 100.0)]
    Lost {
        /// Who played whom.
        pairing: &'static str,
        /// The share of the points.
        score: f64,
        /// How many games were played.
        games: u32,
    },
    /// The search cannot play this game.
    #[error(transparent)]
    Unsuited(#[from] NoChoice),
}

/// Plays three matches of so many games, and fails if any is clearly lost: the search with the guide against random
/// moves, the same against the search with no guide, and its level 4 against its level 1. It finds an evaluation with
/// the wrong sign, or advice that prunes the good moves. A hundred games are enough for those.
///
/// With `Matches`, the game on the [front page](crate):
///
/// ```
#[doc = include_str!("../../doctests/matches.txt")]
///
/// igrok::contract::check_strength(&Matches, &(), 20, 1)?;
/// # Ok::<(), igrok::contract::Weakness>(())
/// ```
pub fn check_strength<G: Game, H: Guide<G> + Sync>(
    game: &G,
    guide: &H,
    games: u64,
    seed: u64,
) -> Result<(), Weakness> {
    check_two_teams(game)?;
    let (start, series) = (&History::new(game.clone()), &Series { seed, ..Series::new(games, NODES) });
    let options =
        |level: Option<f64>| Options { hash: 1, level: level.map(Level::new), ..Options::default() };
    let guided = |level| move || Search::with_options(guide.clone(), options(level));
    let unguided = || Search::with_options((), options(None));
    judge("against random moves, the guide", play_match(start, guided(None), Random::default, series))?;
    judge("against no guide, the guide", play_match(start, guided(None), unguided, series))?;
    judge("against level 1, level 4", play_match(start, guided(Some(4.0)), guided(Some(1.0)), series))
}

fn judge(pairing: &'static str, standings: Standings) -> Result<(), Weakness> {
    match standings.elo().high < 0.0 {
        true => Err(Weakness::Lost { pairing, score: standings.score(), games: standings.games() }),
        false => Ok(()),
    }
}
