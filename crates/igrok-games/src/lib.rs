//! The games that igrok plays, and the records that people keep of them.
//!
//! Each game implements [`Game`](igrok::Game), [`Notation`](igrok::Notation) and [`Kit`], and has a
//! [`Guide`](igrok::Guide) that makes the generic search strong at it.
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

pub mod chess;
pub mod connect4;
pub mod domino;
pub mod gomoku;
mod kit;
mod model;
pub mod record;
pub mod siege;
pub mod small;
mod spec;
mod text;
pub mod togyz;

pub use kit::Kit;
pub use spec::Spec;
pub use text::Lines;
