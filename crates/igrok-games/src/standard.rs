//! The list of the games that come with igrok.

use crate::Kit;

/// Something to do with each game, whatever its type.
pub trait Visitor {
    /// Is called once for a game.
    fn visit<G: Kit>(&mut self);
}

macro_rules! games {
    ($($feature:literal: $game:ty,)*) => {
        /// Shows a visitor each game whose cargo feature is on.
        #[allow(unused, reason = "all the features may be off")]
        pub fn each_game(visitor: &mut impl Visitor) {
            $(
                #[cfg(feature = $feature)]
                visitor.visit::<$game>();
            )*
        }

        /// Nobody calls this. It has each game's hot code compiled here, once for all its users: see `kernels`.
        #[cfg(not(test))]
        #[inline(never)]
        pub fn compile_kernels() {
            $(
                #[cfg(feature = $feature)]
                std::hint::black_box(crate::kernels::<$game> as fn() -> _);
            )*
        }
    };
}

games! {
    "togyz": crate::togyz::Togyz,
    "togyz": crate::togyz::Bestemshe,
    "gomoku": crate::gomoku::Gomoku,
    "chess": crate::chess::Chess,
    "connect4": crate::connect4::Connect4,
    "siege": crate::siege::Siege,
    "small": crate::small::TicTacToe,
    "small": crate::small::Morris,
    "small": crate::small::Nim,
    "small": crate::small::Bachet,
    "small": crate::small::LastWins,
    "small": crate::small::EvenWins,
    "small": crate::small::KnightRace,
    "domino": crate::domino::Domino,
    "draughts": crate::draughts::Draughts,
    "othello": crate::othello::Othello,
}
