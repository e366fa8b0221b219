//! The games that igrok plays, and the records that people keep of them.
//!
//! Each game implements [`Game`](igrok::Game), [`Notation`](igrok::Notation) and [`Kit`], and has a
//! [`Guide`](igrok::Guide) that makes the generic search strong at it. Each module of games is a cargo feature, and
//! all are on by default.
//!
//! ```
//! use igrok::History;
//! use igrok::player::{Player, Request};
//! use igrok::search::Search;
//! use igrok_games::chess::{Chess, ChessGuide};
//!
//! let mut game = History::new(Chess::default());
//! for text in ["f3", "e5", "g4"] {
//!     game.play_text(text)?;
//! }
//! let choice = Search::new(ChessGuide::default()).choose(&game, &Request::depth(4))?;
//! game.play(choice.mv)?;
//! assert_eq!(game.numbered(0), "1. f3 e5 2. g4 Qh4#");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some helpers serve only games that can be left out.
#![cfg_attr(not(feature = "default"), allow(dead_code))]

/// Gives a game's module a `phrase!` like the library's, with the messages of its own folder. It must stand before
/// the modules that use it.
#[allow(unused_macros, reason = "every game can be left out")]
macro_rules! own_errors {
    // A macro that defines another has to be handed the dollar sign.
    ($game:ident, $folder:literal) => { own_errors!($game, $folder, $); };
    ($game:ident, $folder:literal, $d:tt) => {
        fn error_messages(language: igrok::explain::Language) -> &'static str {
            igrok::messages_in!($folder, language)
        }

        macro_rules! phrase {
            ($d id:expr $d(, $d name:ident $d(= $d value:expr)?)* $d(,)?) => {
                igrok::Phrase::message(
                    crate::$game::error_messages,
                    $d id,
                    &[$d((stringify!($d name), &igrok::phrase!(@value $d name $d($d value)?) as &dyn igrok::ToPhrase)),*],
                )
            };
        }
    };
}

#[cfg(feature = "chess")]
pub mod chess;
#[cfg(feature = "connect4")]
pub mod connect4;
#[cfg(feature = "domino")]
pub mod domino;
#[cfg(feature = "draughts")]
pub mod draughts;
#[doc(hidden)]
pub mod encoding;
mod endings;
#[cfg(feature = "gomoku")]
pub mod gomoku;
mod kernels;
mod kit;
mod model;
#[doc(hidden)]
pub mod networks;
#[cfg(feature = "othello")]
pub mod othello;
pub mod record;
#[cfg(feature = "siege")]
pub mod siege;
#[cfg(feature = "small")]
pub mod small;
mod spec;
mod standard;
mod text;
#[cfg(feature = "togyz")]
pub mod togyz;
#[doc(hidden)]
pub mod training;

pub use endings::Databases;
#[doc(hidden)]
pub use kernels::{Kernels, kernels};
pub use kit::Kit;
#[doc(hidden)]
pub use kit::{Formats, Insight};
pub use serde_json;
pub use spec::Spec;
#[cfg(not(test))]
#[doc(hidden)]
pub use standard::compile_kernels;
pub use standard::{Visitor, each_game};
pub use text::Lines;

fn error_messages(language: igrok::explain::Language) -> &'static str {
    igrok::messages_in!("errors", language)
}
