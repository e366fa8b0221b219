//! Games between players, and what their results say about strength.

mod opening;
mod referee;
mod stats;

pub use opening::{level_opening, random_opening};
pub use referee::{Conditions, Played, Thought, TimeControl, play, show};
pub use stats::{Elo, Results, Sprt};
