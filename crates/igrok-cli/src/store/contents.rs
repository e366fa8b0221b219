//! Reading the whole store, for a backup.

use std::collections::HashMap;

use igrok_app::store::{
    Archive, Blob, Card, Contents, Step, WholeChapter, WholeGame, WholeRecord, WholeStudy,
};
use rusqlite::Row;

use super::{Database, Store};
use crate::failure::Result;

pub(super) fn read(store: &Database) -> Result<Contents> {
    let step =
        |row: &Row<'_>| row.try_into().map(|(kind, name, step, content)| Step { kind, name, step, content });
    let review = |row: &Row<'_>| {
        row.try_into().map(|(line, digest, puzzles, whole)| (line, [digest, puzzles, whole].map(Blob)))
    };
    let card =
        |row: &Row<'_>| row.try_into().map(|(key, puzzle, streak, due)| (key, Card { puzzle, streak, due }));
    Ok(Contents {
        games: games(store)?,
        profiles: store.rows("SELECT * FROM profiles ORDER BY person, game", [], |row| {
            Ok([row.get(0)?, row.get(1)?, row.get(2)?])
        })?,
        unwatched: store.rows("SELECT * FROM unwatched ORDER BY person", [], |row| row.get(0))?,
        bases: store.rows("SELECT * FROM bases ORDER BY kind, name, step", [], step)?,
        studies: studies(store)?,
        records: records(store)?,
        aliases: store
            .rows("SELECT * FROM aliases ORDER BY person, alias", [], |row| Ok([row.get(0)?, row.get(1)?]))?,
        reviews: store.rows("SELECT * FROM reviews ORDER BY line", [], review)?,
        cards: store.rows("SELECT * FROM cards ORDER BY person, puzzle", [], card)?,
    })
}

fn games(store: &Database) -> Result<Vec<WholeGame>> {
    let games = store.rows("SELECT * FROM games ORDER BY id", [], |row| {
        let (id, person, game, start, settings, result, rule, studied, started, updated) = row.try_into()?;
        Ok(WholeGame {
            id,
            person,
            game,
            start,
            settings,
            result,
            rule,
            studied,
            started,
            updated,
            moves: Vec::new(),
        })
    })?;
    games.into_iter().map(|game| Ok(WholeGame { moves: store.game(game.id)?.moves, ..game })).collect()
}

fn studies(store: &Database) -> Result<Vec<WholeStudy>> {
    let study = |(id, name, deleted)| {
        let query = "SELECT deleted, source, summary, content FROM chapters WHERE study = ? ORDER BY id";
        let chapters = store.rows(query, [id], |row| {
            row.try_into().map(|(deleted, source, summary, content)| WholeChapter {
                deleted,
                source,
                summary,
                content,
            })
        })?;
        Ok(WholeStudy { id, name, deleted, chapters })
    };
    store
        .rows("SELECT * FROM studies ORDER BY id", [], |row| row.try_into())?
        .into_iter()
        .map(study)
        .collect()
}

fn records(store: &Database) -> Result<Vec<WholeRecord>> {
    let (mut records, mut counted) = (Vec::new(), HashMap::<i64, Vec<_>>::new());
    for (person, id, stage) in
        store.rows("SELECT * FROM counted ORDER BY person", [], |row| row.try_into())?
    {
        counted.entry(id).or_default().push((person, stage));
    }
    for id in store.rows("SELECT id FROM records WHERE played IS NULL ORDER BY id", [], |row| row.get(0))? {
        records.extend(store.record(id)?.map(|(listed, text)| WholeRecord {
            filed: listed.filed,
            text,
            added: listed.added,
            counted: counted.remove(&id).unwrap_or_default(),
        }));
    }
    Ok(records)
}
