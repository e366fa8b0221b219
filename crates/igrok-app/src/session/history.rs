//! A stored game as a row of the history.

use serde::Serialize;

use super::Settings;
use crate::store::{Listed, ListedRecord};

/// Who played is unknown if the game's settings are damaged.
#[derive(Serialize)]
pub struct Entry<'a> {
    #[serde(flatten)]
    listed: &'a Listed,
    seats: Option<Vec<u8>>,
    pub opponent: Option<String>,
    /// Those of an imported game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<&'a [String; 2]>,
}

impl<'a> Entry<'a> {
    pub fn of(listed: &'a Listed) -> Self {
        let (seats, opponent) = Settings::of(listed).ok().map(|own| (own.seats, own.opponent)).unzip();
        Self { listed, seats, opponent, players: None }
    }

    /// The same for a game that was imported, if it was.
    pub fn with(self, imported: Option<&'a ListedRecord>) -> Self {
        Self { players: imported.map(|record| &record.filed.players), ..self }
    }
}

impl From<&ListedRecord> for Listed {
    fn from(ListedRecord { id, filed, added, .. }: &ListedRecord) -> Self {
        Self {
            id: *id,
            person: filed.person.clone(),
            game: filed.game.clone(),
            start: None,
            settings: String::new(),
            result: filed.result.clone(),
            rule: None,
            started: filed.date.clone(),
            updated: *added,
            plies: filed.plies,
        }
    }
}

/// The day on which a game began, as a record's `Date` tag has it.
pub fn date(listed: &Listed) -> String {
    listed.started.split(' ').next().unwrap_or_default().replace('-', ".")
}
