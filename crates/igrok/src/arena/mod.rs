//! Games between players, and what their results say about strength.

mod opening;
mod referee;
mod series;
mod standings;
mod stats;

pub use opening::{level_opening, random_opening};
pub use referee::{Conditions, Played, Thought, TimeControl, play, show};
pub use series::{Series, play_match, self_play};
pub(crate) use series::{play_match_while, self_play_while};
pub use standings::Standings;
pub use stats::{Elo, Results, Sprt};
