//! Learning from games: [`train`], which goes from rules to an opponent in one call; self-play data, the tuner, the network trainer, SPSA, opening books, classes of
//! positions and the matchbox machine.

mod adam;
mod book;
pub mod classes;
mod course;
mod explore;
pub(crate) mod header;
pub mod matchbox;
mod model;
mod packed;
mod parallel;
mod pool;
mod repertoire;
mod replay;
mod rows;
mod samples;
mod selfplay;
mod spsa;
mod train;
mod trained;
mod tune;

#[doc(hidden)]
pub use adam::Adam;
pub use adam::Epoch;
pub use book::{Book, BookEntry};
pub use course::{Course, Stage, train};
pub use explore::explore;
pub use header::Header;
pub use repertoire::Repertoire;
pub use replay::ReplayTrainer;
pub use selfplay::{DataLine, Lesson};
pub use spsa::Spsa;
pub(crate) use train::is_symmetry;
pub use train::{TrainOptions, Trainer};
pub use trained::Trained;
pub use tune::{TuneOptions, Tuner};
