//! Games against people, saved move by move.

use rusqlite::{OptionalExtension, Row, params};
use serde::Serialize;

use super::Store;
use crate::failure::{At, Result};

/// What the list of games says of one.
#[derive(Clone, Serialize)]
pub(crate) struct Listed {
    pub(crate) id: i64,
    pub(crate) person: String,
    /// Its name with its settings.
    pub(crate) game: String,
    /// The first position, unless it is the usual one.
    #[serde(skip)]
    pub(crate) start: Option<String>,
    /// Who plays and how, as JSON.
    #[serde(skip)]
    pub(crate) terms: String,
    pub(crate) result: Option<String>,
    pub(crate) rule: Option<String>,
    /// In UTC, as `2026-01-31 18:05`.
    pub(crate) started: String,
    /// When it last changed, in milliseconds since 1970.
    pub(crate) updated: u64,
    pub(crate) plies: usize,
}

impl Listed {
    /// Whether it is this game. One that is named without settings stands for all its variants.
    pub(crate) fn is_of(&self, game: &str) -> bool {
        self.game == game || self.game.split(':').next() == Some(game)
    }
}

/// A game with its moves, and the milliseconds that each took.
pub(crate) struct Saved {
    pub(crate) listed: Listed,
    pub(crate) moves: Vec<(String, u64)>,
}

const LISTED: &str = "SELECT id, person, game, start, terms, result, rule,
    strftime('%Y-%m-%d %H:%M', started / 1000, 'unixepoch'), updated,
    (SELECT count(*) FROM moves WHERE moves.game = games.id) AS plies FROM games";
const NOW: &str = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";

fn listed(row: &Row<'_>) -> rusqlite::Result<Listed> {
    let (id, person, game, start, terms, result, rule, started, updated, plies) = row.try_into()?;
    Ok(Listed { id, person, game, start, terms, result, rule, started, updated, plies })
}

impl Store {
    pub(crate) fn add_game(&self, person: &str, game: &str, start: Option<&str>, terms: &str) -> Result<i64> {
        let insert = format!(
            "INSERT INTO games (person, game, start, terms, started, updated) VALUES (?, ?, ?, ?, {NOW}, {NOW})"
        );
        self.sql(self.connection.execute(&insert, params![person, game, start, terms]))?;
        Ok(self.connection.last_insert_rowid())
    }

    pub(crate) fn game(&self, id: i64) -> Result<Saved> {
        let found = self.connection.query_row(&format!("{LISTED} WHERE id = ?"), [id], listed).optional();
        let listed =
            self.sql(found)?.ok_or("there is no such game in the store").at(format_args!("game {id}"))?;
        let query = self.connection.prepare("SELECT move, millis FROM moves WHERE game = ? ORDER BY ply");
        let moves =
            self.sql(query.and_then(|mut query| query.query_map([id], |row| row.try_into())?.collect()))?;
        Ok(Saved { listed, moves })
    }

    /// The games that have a move, the latest first: everyone's, or one person's.
    pub(crate) fn games(&self, person: Option<&str>) -> Result<Vec<Listed>> {
        let query = self
            .connection
            .prepare(&format!("{LISTED} WHERE plies > 0 AND (?1 IS NULL OR person = ?1) ORDER BY id DESC"));
        self.sql(query.and_then(|mut query| query.query_map([person], listed)?.collect()))
    }

    /// Makes a game's moves from `from` on these, and sets its result and the rule for it. Unless it is new, it must
    /// not have changed since the time `known`. Returns the time of this change, which is always a later one.
    pub(crate) fn save_game(
        &self,
        id: i64,
        known: Option<u64>,
        from: usize,
        moves: &[(String, u64)],
        end: Option<(String, &str)>,
    ) -> Result<u64> {
        self.at_once(|| {
            let (result, rule) = end.unzip();
            let update = format!(
                "UPDATE games SET result = ?, rule = ?, updated = max({NOW}, updated + 1)
                WHERE id = ? AND updated = coalesce(?, updated) RETURNING updated"
            );
            let updated =
                self.connection.query_row(&update, params![result, rule, id, known], |row| row.get(0));
            let Some(updated) = self.sql(updated.optional())? else {
                return Err("it has been changed or deleted elsewhere; open it again")
                    .at(format_args!("game {id}"));
            };
            self.sql(
                self.connection.execute("DELETE FROM moves WHERE game = ? AND ply >= ?", params![id, from]),
            )?;
            for ((text, millis), ply) in moves.iter().zip(from..) {
                let insert = "INSERT INTO moves VALUES (?, ?, ?, ?)";
                self.sql(self.connection.execute(insert, params![id, ply, text, millis]))?;
            }
            Ok(updated)
        })
    }

    /// Moves a game on from one stage of study to the next: 0 is new, 1 counted in its profile, 2 gone over.
    /// Returns whether it was at that stage, so that two processes never both take the step.
    pub(crate) fn advance_study(&self, id: i64, from: u8) -> Result<bool> {
        let update = "UPDATE games SET studied = studied + 1 WHERE id = ? AND studied = ?";
        Ok(self.sql(self.connection.execute(update, params![id, from]))? == 1)
    }

    /// A person's latest finished games that are counted but not yet gone over.
    pub(crate) fn unstudied(&self, person: &str, game: &str, most: usize) -> Result<Vec<i64>> {
        let query = "SELECT id FROM games WHERE person = ? AND game = ? AND studied = 1 AND result IS NOT NULL ORDER BY id DESC LIMIT ?";
        let query = self.connection.prepare(query);
        self.sql(
            query.and_then(|mut query| {
                query.query_map(params![person, game, most], |row| row.get(0))?.collect()
            }),
        )
    }

    pub(crate) fn delete_game(&self, id: i64) -> Result<()> {
        self.at_once(|| {
            self.sql(self.connection.execute("DELETE FROM moves WHERE game = ?", [id]))?;
            let deleted = self.sql(self.connection.execute("DELETE FROM games WHERE id = ?", [id]))?;
            if deleted == 0 {
                Err("there is no such game in the store").at(format_args!("game {id}"))
            } else {
                Ok(())
            }
        })
    }
}
