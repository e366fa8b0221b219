//! The application's store, in SQL.

use rusqlite::{OptionalExtension, Row, Transaction, TransactionBehavior, params};

use igrok_app::store::{Archive, Contents, Saved, Studies, WholeGame, changed_elsewhere, no_game};
use igrok_app::workbench::name_key;

use super::{Database, Listed, Store};
use crate::failure::Result;

const LISTED: &str = "SELECT id, person, game, start, terms, result, rule,
    strftime('%Y-%m-%d %H:%M', started / 1000, 'unixepoch'), updated,
    (SELECT count(*) FROM moves WHERE moves.game = games.id) AS plies FROM games";
pub(super) const NOW: &str = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";

fn listed(row: &Row<'_>) -> rusqlite::Result<Listed> {
    let (id, person, game, start, settings, result, rule, started, updated, plies) = row.try_into()?;
    Ok(Listed { id, person, game, start, settings, result, rule, started, updated, plies })
}

impl Database {
    fn set_moves(&self, id: i64, from: usize, moves: &[(String, u64)]) -> Result<()> {
        self.change("DELETE FROM moves WHERE game = ? AND ply >= ?", params![id, from])?;
        moves.iter().zip(from..).try_for_each(|((text, millis), ply)| {
            self.change("INSERT INTO moves VALUES (?, ?, ?, ?)", params![id, ply, text, millis])
        })
    }
}

impl Store for Database {
    fn place(&self) -> String {
        self.path.display().to_string()
    }

    fn transaction(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        if !self.connection.is_autocommit() {
            return work();
        }
        let transaction =
            self.sql(Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate))?;
        work()?;
        self.sql(transaction.commit())
    }

    fn add_game(&self, person: &str, game: &str, start: Option<&str>, settings: &str) -> Result<i64> {
        let insert = format!(
            "INSERT INTO games (person, game, start, terms, started, updated) VALUES (?, ?, ?, ?, {NOW}, {NOW})"
        );
        self.sql(self.connection.execute(&insert, params![person, game, start, settings]))?;
        Ok(self.connection.last_insert_rowid())
    }

    fn game(&self, id: i64) -> Result<Saved> {
        let found = self.connection.query_row(&format!("{LISTED} WHERE id = ?"), [id], listed).optional();
        let listed = self.sql(found)?.ok_or_else(|| no_game(id))?;
        let query = self.connection.prepare("SELECT move, millis FROM moves WHERE game = ? ORDER BY ply");
        let moves =
            self.sql(query.and_then(|mut query| query.query_map([id], |row| row.try_into())?.collect()))?;
        Ok(Saved { listed, moves })
    }

    fn games(&self, person: Option<&str>) -> Result<Vec<Listed>> {
        let query = self
            .connection
            .prepare(&format!("{LISTED} WHERE plies > 0 AND (?1 IS NULL OR person = ?1) ORDER BY id DESC"));
        self.sql(query.and_then(|mut query| query.query_map([person], listed)?.collect()))
    }

    fn save_game(
        &self,
        id: i64,
        known: Option<u64>,
        from: usize,
        moves: &[(String, u64)],
        end: Option<(String, &str)>,
    ) -> Result<u64> {
        <dyn Store>::at_once(self, || {
            let (result, rule) = end.unzip();
            let update = format!(
                "UPDATE games SET result = ?, rule = ?, updated = max({NOW}, updated + 1)
                WHERE id = ? AND updated = coalesce(?, updated) RETURNING updated"
            );
            let updated =
                self.connection.query_row(&update, params![result, rule, id, known], |row| row.get(0));
            let Some(updated) = self.sql(updated.optional())? else {
                return Err(changed_elsewhere(id));
            };
            self.set_moves(id, from, moves).map(|()| updated)
        })
    }

    fn put_game(&self, replaced: Option<i64>, whole: &WholeGame) -> Result<i64> {
        let WholeGame { person, game, start, settings, result, rule, studied, started, updated, .. } = whole;
        <dyn Store>::at_once(self, || {
            self.change(
                "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![replaced, person, game, start, settings, result, rule, studied, started, updated],
            )?;
            let id = self.connection.last_insert_rowid();
            self.set_moves(id, 0, &whole.moves).map(|()| id)
        })
    }

    fn contents(&self) -> Result<Contents> {
        super::contents::read(self)
    }

    fn advance_study(&self, id: i64, from: u8) -> Result<bool> {
        let update = "UPDATE games SET studied = studied + 1 WHERE id = ? AND studied = ?";
        Ok(self.sql(self.connection.execute(update, params![id, from]))? == 1)
    }

    fn unstudied(&self, person: &str, game: &str, most: usize) -> Result<Vec<i64>> {
        let query = "SELECT id FROM games WHERE person = ? AND game = ? AND studied = 1 AND result IS NOT NULL ORDER BY id DESC LIMIT ?";
        let query = self.connection.prepare(query);
        self.sql(
            query.and_then(|mut query| {
                query.query_map(params![person, game, most], |row| row.get(0))?.collect()
            }),
        )
    }

    fn delete_game(&self, id: i64) -> Result<()> {
        <dyn Store>::at_once(self, || {
            self.sql(self.connection.execute("DELETE FROM moves WHERE game = ?", [id]))?;
            let deleted = self.sql(self.connection.execute("DELETE FROM games WHERE id = ?", [id]))?;
            if deleted + usize::from(self.delete_record(id)?) == 0 { Err(no_game(id)) } else { Ok(()) }
        })
    }

    fn is_watched(&self, person: &str) -> Result<bool> {
        self.sql(self.connection.query_row(
            "SELECT count(*) = 0 FROM unwatched WHERE person = ?",
            [person],
            |row| row.get(0),
        ))
    }

    fn set_watched(&self, person: &str, is_watched: bool) -> Result<()> {
        let change = if is_watched {
            "DELETE FROM unwatched WHERE person = ?"
        } else {
            "INSERT OR IGNORE INTO unwatched VALUES (?)"
        };
        self.sql(self.connection.execute(change, [person])).map(drop)
    }

    fn profile_text(&self, person: &str, game: &str) -> Result<Option<String>> {
        let query = "SELECT content FROM profiles WHERE person = ? AND game = ?";
        self.sql(self.connection.query_row(query, [person, game], |row| row.get(0)).optional())
    }

    fn set_profile_text(&self, person: &str, game: &str, text: &str) -> Result<()> {
        self.sql(
            self.connection.execute("INSERT OR REPLACE INTO profiles VALUES (?, ?, ?)", [person, game, text]),
        )
        .map(drop)
    }

    fn rename_person(&self, old: &str, new: &str) -> Result<()> {
        self.transaction(&mut || {
            let (by_name, by_key) = ([new, old].map(str::to_owned), [new, old].map(name_key));
            for table in ["games", "profiles", "unwatched", "records", "counted", "aliases", "cards"] {
                let update = format!("UPDATE OR IGNORE {table} SET person = ? WHERE person = ?");
                let names = if ["aliases", "cards"].contains(&table) { &by_key } else { &by_name };
                self.sql(self.connection.execute(&update, rusqlite::params_from_iter(names)))?;
            }
            // The copies of their games have the old name in them.
            self.sql(
                self.connection
                    .execute("UPDATE records SET played = 0 WHERE played > 0 AND person = ?", [new]),
            )?;
            Ok(())
        })
    }

    fn profiled(&self, person: &str) -> Result<Vec<String>> {
        let query = self.connection.prepare("SELECT game FROM profiles WHERE person = ? ORDER BY game");
        self.sql(query.and_then(|mut query| query.query_map([person], |row| row.get(0))?.collect()))
    }

    fn wipe(&self, person: &str, game: Option<&str>) -> Result<()> {
        let changes = ["DELETE FROM profiles WHERE", "UPDATE games SET studied = 2 WHERE studied = 1 AND"];
        <dyn Store>::at_once(self, || {
            changes.into_iter().try_for_each(|change| {
                let change = format!("{change} person = ?1 AND (?2 IS NULL OR game = ?2)");
                self.sql(self.connection.execute(&change, params![person, game])).map(drop)
            })
        })
    }

    fn base(&self, kind: &str, name: &str) -> Result<Option<(i64, String)>> {
        let query = "SELECT step, content FROM bases WHERE kind = ? AND name = ? ORDER BY step DESC LIMIT 1";
        self.sql(self.connection.query_row(query, [kind, name], |row| row.try_into()).optional())
    }

    fn set_base(&self, kind: &str, name: &str, step: i64, content: &str, oldest: i64) -> Result<()> {
        let insert = "INSERT OR REPLACE INTO bases VALUES (?, ?, ?, ?)";
        self.sql(self.connection.execute(insert, params![kind, name, step, content]))?;
        let prune = "DELETE FROM bases WHERE kind = ? AND name = ? AND step < ?";
        self.sql(self.connection.execute(prune, params![kind, name, oldest])).map(drop)
    }

    fn undo_base(&self, kind: &str, name: &str) -> Result<bool> {
        let delete = "DELETE FROM bases WHERE kind = ?1 AND name = ?2 AND step =
            (SELECT max(step) FROM bases WHERE kind = ?1 AND name = ?2 HAVING count(*) > 1 OR max(step) = 1)";
        Ok(self.sql(self.connection.execute(delete, [kind, name]))? > 0)
    }

    fn base_names(&self, kind: &str) -> Result<Vec<String>> {
        let query = self.connection.prepare("SELECT DISTINCT name FROM bases WHERE kind = ? ORDER BY name");
        self.sql(query.and_then(|mut query| query.query_map([kind], |row| row.get(0))?.collect()))
    }

    fn base_steps(&self, kind: &str, name: &str) -> Result<usize> {
        let query = "SELECT count(*) FROM bases WHERE kind = ? AND name = ?";
        self.sql(self.connection.query_row(query, [kind, name], |row| row.get(0)))
    }

    fn move_base(&self, from: (&str, &str), to: (&str, &str)) -> Result<()> {
        let update = "UPDATE bases SET kind = ?, name = ? WHERE kind = ? AND name = ?";
        self.sql(self.connection.execute(update, [to.0, to.1, from.0, from.1])).map(drop)
    }

    fn archive(&self) -> Result<&dyn Archive> {
        Ok(self)
    }

    fn studies(&self) -> Result<&dyn Studies> {
        Ok(self)
    }
}
