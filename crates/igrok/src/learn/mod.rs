//! Learning from games: self-play data, the tuner, the network trainer, SPSA, opening books, classes of
//! positions and the matchbox machine.

mod adam;
mod book;
pub mod classes;
mod explore;
pub(crate) mod header;
pub mod matchbox;
mod model;
mod packed;
mod parallel;
mod pool;
mod repertoire;
mod selfplay;
mod spsa;
mod train;
mod tune;

#[doc(hidden)]
pub use adam::Adam;
pub use adam::Epoch;
pub use book::{Book, BookEntry};
pub use explore::explore;
pub use header::Header;
pub use repertoire::Repertoire;
pub use selfplay::{DataLine, Lesson};
pub use spsa::Spsa;
pub use train::{TrainOptions, Trainer};
pub use tune::{TuneOptions, Tuner};
