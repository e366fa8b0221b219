//! A profile for each person and game, where a game is its name with its settings.

use igrok::profile::Profile;
use rusqlite::{OptionalExtension, params};

use super::Store;
use crate::failure::{At, Result};

/// The name without the settings, for a profile's header.
fn name(game: &str) -> &str {
    game.split(':').next().unwrap_or(game)
}

impl Store {
    /// Whether profiles are kept of a person.
    pub(crate) fn is_watched(&self, person: &str) -> Result<bool> {
        self.sql(self.connection.query_row(
            "SELECT count(*) = 0 FROM unwatched WHERE person = ?",
            [person],
            |row| row.get(0),
        ))
    }

    pub(crate) fn set_watched(&self, person: &str, is_watched: bool) -> Result<()> {
        let change = if is_watched {
            "DELETE FROM unwatched WHERE person = ?"
        } else {
            "INSERT OR IGNORE INTO unwatched VALUES (?)"
        };
        self.sql(self.connection.execute(change, [person])).map(drop)
    }

    pub(crate) fn profile(&self, person: &str, game: &str) -> Result<Profile> {
        let query = "SELECT content FROM profiles WHERE person = ? AND game = ?";
        let text: Option<String> =
            self.sql(self.connection.query_row(query, [person, game], |row| row.get(0)).optional())?;
        let place = format_args!("{}: the {game} profile of `{person}` is damaged", self.path.display());
        text.map_or(Ok(Profile::default()), |text| Profile::parse(name(game), &text)).at(place)
    }

    pub(crate) fn change_profile(
        &self,
        person: &str,
        game: &str,
        change: impl FnOnce(&mut Profile) -> Result<()>,
    ) -> Result<()> {
        self.at_once(|| {
            let mut profile = self.profile(person, game)?;
            change(&mut profile)?;
            let insert = "INSERT OR REPLACE INTO profiles VALUES (?, ?, ?)";
            self.sql(self.connection.execute(insert, [person, game, &profile.to_text(name(game))])).map(drop)
        })
    }

    /// The games in which a person has a profile.
    pub(crate) fn profiled(&self, person: &str) -> Result<Vec<String>> {
        let query = self.connection.prepare("SELECT game FROM profiles WHERE person = ? ORDER BY game");
        self.sql(query.and_then(|mut query| query.query_map([person], |row| row.get(0))?.collect()))
    }

    /// Forgets a person's profile in one game, or in all. The games stay, and are not studied again.
    pub(crate) fn wipe(&self, person: &str, game: Option<&str>) -> Result<()> {
        let changes = ["DELETE FROM profiles WHERE", "UPDATE games SET studied = 2 WHERE studied = 1 AND"];
        self.at_once(|| {
            changes.into_iter().try_for_each(|change| {
                let change = format!("{change} person = ?1 AND (?2 IS NULL OR game = ?2)");
                self.sql(self.connection.execute(&change, params![person, game])).map(drop)
            })
        })
    }
}
