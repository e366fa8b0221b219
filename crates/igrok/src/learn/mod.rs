//! Learning from games: self-play data, the tuner, and opening books.

mod book;
pub(crate) mod header;
mod selfplay;
mod tune;

pub use book::{Book, BookEntry};
pub use selfplay::{DataLine, Lesson};
pub use tune::{Epoch, TuneOptions, Tuner};
