//! The archive of the coach's workbench, in SQL.

use igrok_app::store::{Archive, Card, Entrant, Filed, ListedRecord, Part, Wanted};
use rusqlite::{OptionalExtension, Params, Row, params};
use serde_json::json;

use super::queries::NOW;
use super::{Database, Store};
use crate::failure::Result;

const LISTED: &str =
    "SELECT id, person, game, first, second, first_key, second_key, date, result, plies, line, fingerprint,
    played IS NOT NULL, line IN (SELECT line FROM reviews), added";
const BARE_NAME: &str = "substr(game, 1, instr(game || ':', ':') - 1)";

fn listed(row: &Row<'_>) -> rusqlite::Result<ListedRecord> {
    let (
        id,
        person,
        game,
        first,
        second,
        first_key,
        second_key,
        date,
        result,
        plies,
        line,
        fingerprint,
        played,
        reviewed,
        added,
    ) = row.try_into()?;
    let (players, keys) = ([first, second], [first_key, second_key]);
    let filed = Filed { person, game, players, keys, date, result, plies, line, fingerprint };
    Ok(ListedRecord { id, filed, played, reviewed, added })
}

impl Database {
    pub(super) fn rows<T>(
        &self,
        query: &str,
        values: impl Params,
        read: fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.sql(
            self.connection
                .prepare_cached(query)
                .and_then(|mut query| query.query_map(values, read)?.collect()),
        )
    }

    fn cell<T: rusqlite::types::FromSql>(&self, query: &str, values: impl Params) -> Result<Option<T>> {
        let found = self
            .connection
            .prepare_cached(query)
            .and_then(|mut query| query.query_row(values, |row| row.get(0)));
        self.sql(found.optional())
    }

    pub(super) fn change(&self, statement: &str, values: impl Params) -> Result<()> {
        self.sql(
            self.connection.prepare_cached(statement).and_then(|mut statement| statement.execute(values)),
        )
        .map(drop)
    }
}

impl Archive for Database {
    fn find_record(&self, fingerprint: &str) -> Result<Option<i64>> {
        self.cell("SELECT id FROM records WHERE fingerprint = ?", [fingerprint])
    }

    fn add_record(&self, record: &Filed, text: &str, played: Option<(i64, u64)>) -> Result<()> {
        let (mut id, played) = played.unzip();
        if id.is_none() {
            id =
                self.cell("UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'games' RETURNING seq", [])?;
        }
        let Filed { person, game, players, keys, date, result, plies, line, fingerprint } = record;
        self.change(
            &format!("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {NOW}, NULL)"),
            params![
                id,
                person,
                game,
                players[0],
                players[1],
                keys[0],
                keys[1],
                date,
                result,
                plies,
                line,
                fingerprint,
                played
            ],
        )?;
        self.change("INSERT INTO texts VALUES (?, ?)", params![id, text])
    }

    fn set_added(&self, id: i64, millis: u64) -> Result<()> {
        self.change("UPDATE records SET added = ? WHERE id = ?", params![millis, id])
    }

    fn records(&self, wanted: &Wanted<'_>) -> Result<Vec<ListedRecord>> {
        let whose = match wanted.keys {
            Some(_) => "first_key IN keys OR second_key IN keys OR person = ?2",
            None => "?2 IS NULL OR person = ?2",
        };
        let query = format!(
            "WITH keys AS (SELECT value FROM json_each(?1) WHERE value != '') {LISTED} FROM records
            WHERE ({whose}) AND (?3 IS NULL OR game = ?3 OR {BARE_NAME} = ?3) ORDER BY date DESC, id DESC LIMIT ?4"
        );
        let most = wanted.most.map_or(-1, |most| most as i64);
        self.rows(&query, params![json!(wanted.keys).to_string(), wanted.person, wanted.game, most], listed)
    }

    fn record(&self, id: i64) -> Result<Option<(ListedRecord, String)>> {
        let query = format!("{LISTED}, text FROM records JOIN texts USING (id) WHERE id = ?");
        Ok(self.rows(&query, [id], |row| Ok((listed(row)?, row.get("text")?)))?.pop())
    }

    fn delete_record(&self, id: i64) -> Result<bool> {
        <dyn Store>::at_once(self, || {
            let delete = "DELETE FROM records WHERE id = ? RETURNING line, segment";
            let deleted: Vec<(String, Option<i64>)> = self.rows(delete, [id], |row| row.try_into())?;
            for (line, segment) in &deleted {
                segment.map_or(Ok(()), |segment| self.drop_segment(segment))?;
                self.change("DELETE FROM texts WHERE id = ?", [id])?;
                self.change("DELETE FROM counted WHERE record = ?", [id])?;
                // A played game that has only changed its owner keeps its review.
                let forget =
                    "DELETE FROM reviews WHERE line = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = ?2)
                    AND NOT EXISTS (SELECT 1 FROM records WHERE line = ?1)";
                self.change(forget, params![line, id])?;
            }
            Ok(!deleted.is_empty())
        })
    }

    fn out_of_step(&self) -> Result<(Vec<i64>, Vec<i64>)> {
        const TRUE_COPY: &str = "records.id = games.id AND played = updated";
        let stale = format!(
            "SELECT id FROM records WHERE played IS NOT NULL AND NOT EXISTS (SELECT 1 FROM games WHERE {TRUE_COPY})"
        );
        let missing = format!(
            "SELECT id FROM games WHERE result IS NOT NULL AND NOT EXISTS (SELECT 1 FROM records WHERE {TRUE_COPY})
            AND EXISTS (SELECT 1 FROM moves WHERE moves.game = games.id)"
        );
        Ok((self.rows(&stale, [], |row| row.get(0))?, self.rows(&missing, [], |row| row.get(0))?))
    }

    fn players(&self, most: usize) -> Result<Vec<Entrant>> {
        // The computer is not listed: in a game that was played here, only the person counts.
        let query = format!(
            "SELECT min(name), {BARE_NAME} AS bare, count(*) AS games FROM (
                SELECT first AS name, first_key AS key, game FROM records WHERE played IS NULL OR first = person
                UNION ALL SELECT second, second_key, game FROM records WHERE played IS NULL OR second = person)
            WHERE key != '' GROUP BY key, bare ORDER BY games DESC, key LIMIT ?"
        );
        self.rows(&query, [most], |row| {
            Ok(Entrant { name: row.get(0)?, game: row.get(1)?, games: row.get(2)? })
        })
    }

    fn aliases(&self, key: &str) -> Result<Vec<String>> {
        self.rows("SELECT alias FROM aliases WHERE person = ? ORDER BY alias", [key], |row| row.get(0))
    }

    fn set_alias(&self, key: &str, alias: &str, is_set: bool) -> Result<()> {
        let change = match is_set {
            true => "INSERT OR IGNORE INTO aliases VALUES (?, ?)",
            false => "DELETE FROM aliases WHERE person = ? AND alias = ?",
        };
        self.change(change, [key, alias])
    }

    fn review(&self, line: &str, part: Part) -> Result<Option<Vec<u8>>> {
        let column = ["digest", "puzzles", "whole"][part as usize];
        self.cell(&format!("SELECT {column} FROM reviews WHERE line = ?"), [line])
    }

    fn keep_review(&self, line: &str, [digest, puzzles, whole]: [&[u8]; 3]) -> Result<()> {
        self.change(
            "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)",
            params![line, digest, puzzles, whole],
        )
    }

    fn counted(&self, person: &str) -> Result<Vec<(i64, u8)>> {
        self.rows("SELECT record, stage FROM counted WHERE person = ?", [person], |row| row.try_into())
    }

    fn set_counted(&self, person: &str, record: i64, stage: u8) -> Result<()> {
        self.change("INSERT OR REPLACE INTO counted VALUES (?, ?, ?)", params![person, record, stage])
    }

    fn segments(&self, game: &str) -> Result<Vec<(i64, String)>> {
        self.rows("SELECT id, stamp FROM segments WHERE game = ?", [game], |row| row.try_into())
    }

    fn drop_segment(&self, id: i64) -> Result<()> {
        let changes = [
            "UPDATE records SET segment = NULL WHERE segment = ?",
            "DELETE FROM pages WHERE segment = ?",
            "DELETE FROM segments WHERE id = ?",
        ];
        <dyn Store>::at_once(self, || changes.into_iter().try_for_each(|change| self.change(change, [id])))
    }

    fn unindexed(&self, game: &str, most: usize) -> Result<Vec<i64>> {
        self.rows(
            "SELECT id FROM records WHERE segment IS NULL AND game = ? LIMIT ?",
            params![game, most],
            |row| row.get(0),
        )
    }

    fn add_segment(&self, game: &str, stamp: &str, records: &[i64], pages: &[(u16, &[u8])]) -> Result<()> {
        self.change("INSERT INTO segments (game, stamp) VALUES (?, ?)", [game, stamp])?;
        let id = self.connection.last_insert_rowid();
        records.iter().try_for_each(|record| {
            self.change("UPDATE records SET segment = ? WHERE id = ?", [id, *record])
        })?;
        pages.iter().try_for_each(|(number, page)| {
            self.change("INSERT INTO pages VALUES (?, ?, ?)", params![id, number, page])
        })
    }

    fn page(&self, segment: i64, number: u16) -> Result<Vec<u8>> {
        Ok(self
            .cell("SELECT content FROM pages WHERE segment = ? AND number = ?", params![segment, number])?
            .unwrap_or_default())
    }

    fn cards(&self, key: &str) -> Result<Vec<Card>> {
        let card = |row: &Row<'_>| Ok(Card { puzzle: row.get(0)?, streak: row.get(1)?, due: row.get(2)? });
        self.rows("SELECT puzzle, streak, due FROM cards WHERE person = ?", [key], card)
    }

    fn set_card(&self, key: &str, Card { puzzle, streak, due }: &Card) -> Result<()> {
        self.change("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?)", params![key, puzzle, streak, due])
    }
}
