//! A stored game as a row of the history.

use serde::Serialize;

use super::Settings;
use crate::store::Listed;

/// Who played is unknown if the game's settings are damaged.
#[derive(Serialize)]
pub struct Entry<'a> {
    #[serde(flatten)]
    listed: &'a Listed,
    seats: Option<Vec<u8>>,
    pub opponent: Option<String>,
}

impl<'a> Entry<'a> {
    pub fn of(listed: &'a Listed) -> Self {
        let (seats, opponent) = Settings::of(listed).ok().map(|own| (own.seats, own.opponent)).unzip();
        Self { listed, seats, opponent }
    }
}

/// The day on which a game began, as a record's `Date` tag has it.
pub fn date(listed: &Listed) -> String {
    listed.started.split(' ').next().unwrap_or_default().replace('-', ".")
}
