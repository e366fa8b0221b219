//! Studies and their chapters, in SQL.

use igrok_app::store::{Chapter, ListedChapter, Studies, Study, Version, no_chapter, no_study};
use rusqlite::{OptionalExtension, Row, params};

use super::Database;
use crate::failure::Result;

const STUDIES: &str = "SELECT id, name, deleted,
    (SELECT count(*) FROM chapters WHERE chapters.study = studies.id AND chapters.deleted = 0) FROM studies";

fn study(row: &Row<'_>) -> rusqlite::Result<Study> {
    let (id, name, deleted, count) = row.try_into()?;
    Ok(Study { id, name, deleted, count })
}

impl Studies for Database {
    fn list(&self) -> Result<Vec<Study>> {
        let query = self.connection.prepare(&format!("{STUDIES} ORDER BY id DESC"));
        self.sql(query.and_then(|mut query| query.query_map([], study)?.collect()))
    }

    fn study(&self, id: i64) -> Result<Study> {
        let found = self.connection.query_row(&format!("{STUDIES} WHERE id = ?"), [id], study).optional();
        self.sql(found)?.ok_or_else(|| no_study(id))
    }

    fn add_study(&self, name: &str) -> Result<i64> {
        self.sql(self.connection.execute("INSERT INTO studies (name) VALUES (?)", [name]))?;
        Ok(self.connection.last_insert_rowid())
    }

    fn change_study(&self, id: i64, name: Option<&str>, is_deleted: Option<bool>) -> Result<()> {
        let update =
            "UPDATE studies SET name = coalesce(?, name), deleted = coalesce(?, deleted) WHERE id = ?";
        self.sql(self.connection.execute(update, params![name, is_deleted, id])).map(drop)
    }

    fn chapters(&self, study: i64) -> Result<Vec<ListedChapter>> {
        let listed = |row: &Row<'_>| {
            let (id, is_deleted, summary) = row.try_into()?;
            Ok(ListedChapter { id, is_deleted, summary })
        };
        let query =
            self.connection.prepare("SELECT id, deleted, summary FROM chapters WHERE study = ? ORDER BY id");
        self.sql(query.and_then(|mut query| query.query_map([study], listed)?.collect()))
    }

    fn chapter(&self, id: i64) -> Result<Chapter> {
        let chapter = |row: &Row<'_>| {
            let (study, is_deleted, revision, writer, summary, content) = row.try_into()?;
            Ok(Chapter { study, is_deleted, revision, version: Version { writer, summary, content } })
        };
        let query = "SELECT study, deleted, revision, writer, summary, content FROM chapters WHERE id = ?";
        let found = self.sql(self.connection.query_row(query, [id], chapter).optional())?;
        found.ok_or_else(|| no_chapter(id))
    }

    fn chapter_from(&self, source: &str) -> Result<Option<i64>> {
        let query = "SELECT min(id) FROM chapters WHERE source = ?";
        self.sql(self.connection.query_row(query, [source], |row| row.get(0)))
    }

    fn add_chapter(&self, study: i64, source: Option<&str>, version: &Version) -> Result<i64> {
        let insert = "INSERT INTO chapters (study, source, writer, summary, content) VALUES (?, ?, ?, ?, ?)";
        let Version { writer, summary, content } = version;
        self.sql(self.connection.execute(insert, params![study, source, writer, summary, content]))?;
        Ok(self.connection.last_insert_rowid())
    }

    fn save_chapter(&self, id: i64, Version { writer, summary, content }: &Version) -> Result<()> {
        let update =
            "UPDATE chapters SET revision = revision + 1, writer = ?, summary = ?, content = ? WHERE id = ?";
        self.sql(self.connection.execute(update, params![writer, summary, content, id])).map(drop)
    }

    fn set_chapter_deleted(&self, id: i64, is_deleted: bool) -> Result<()> {
        let update = "UPDATE chapters SET deleted = ? WHERE id = ?";
        self.sql(self.connection.execute(update, params![is_deleted, id])).map(drop)
    }
}
