//! Games that are small enough to solve, and short enough to read as models for your own.

own_errors!(small, "src/small/errors");

/// A game's scripts, with the files that all these games share.
macro_rules! small_page {
    ($($script:literal),*) => {
        crate::page![
            $($script,)* "board.css", "editor.js", "lessons.js", "en.ftl", "ru.ftl", "kk.ftl",
            "lessons/en.ftl", "lessons/ru.ftl", "lessons/kk.ftl"
        ]
    };
}

mod bachet;
mod even_wins;
mod heaps;
mod knight_race;
mod last_wins;
mod morris;
mod nim;
mod scene;
mod square;
mod tictactoe;

pub use bachet::{Bachet, Pile};
pub(crate) use even_wins::EvenWins;
pub(crate) use knight_race::KnightRace;
pub(crate) use last_wins::LastWins;
pub use morris::{Morris, MorrisMove};
pub use nim::{Heaps, Nim, NimSum, Take};
pub use square::Square;
pub use tictactoe::TicTacToe;

use igrok::{Game, Guide};

/// The guide of a game that is solved in no time: all that it says is that the search should solve it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Solvable;

impl<G: Game> Guide<G> for Solvable {
    /// The levels that people's ratings in this game are measured against.
    fn ladder(&self) -> igrok::player::Ladder {
        igrok::player::Ladder::HORIZON
    }

    /// A tenth for each legal move, which a student can check in a drawn tree.
    fn evaluate(&mut self, game: &G, state: &G::State, scratch: &mut Vec<G::Move>) -> i32 {
        10 * game.count_moves(state, scratch) as i32
    }

    const PICKS_CPU: bool = false;

    fn effort(&self, _: &G, _: &G::State) -> Option<u64> {
        Some(100)
    }
}
