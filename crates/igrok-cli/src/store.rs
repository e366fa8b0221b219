//! The store: one SQLite file in the user's data folder, which several processes can share.

mod archive;
mod contents;
mod location;
mod queries;
mod studies;
mod unwritable;

use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use igrok::{Phrase, phrase};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

pub(crate) use igrok_app::store::{Kept, Listed, Shelf, Store};

use self::location::Location;
use crate::console::warn;
use crate::failure::{At, Failure, Result, foreign};

/// "igrk", which marks the file as ours.
const APPLICATION: i32 = 0x6967_726B;

/// The schema's version is how many of these have been run. One that has been released must never change.
const MIGRATIONS: [&str; 4] = [
    "CREATE TABLE bases (
    kind TEXT NOT NULL, name TEXT NOT NULL, step INTEGER NOT NULL, content TEXT NOT NULL,
    PRIMARY KEY (kind, name, step))",
    "CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, person TEXT NOT NULL, game TEXT NOT NULL, start TEXT, terms TEXT NOT NULL,
    result TEXT, rule TEXT, studied INTEGER NOT NULL DEFAULT 0, started INTEGER NOT NULL, updated INTEGER NOT NULL);
    CREATE TABLE moves (
    game INTEGER NOT NULL, ply INTEGER NOT NULL, move TEXT NOT NULL, millis INTEGER NOT NULL, PRIMARY KEY (game, ply));
    CREATE TABLE profiles (person TEXT NOT NULL, game TEXT NOT NULL, content TEXT NOT NULL, PRIMARY KEY (person, game));
    CREATE TABLE unwatched (person TEXT PRIMARY KEY)",
    "CREATE TABLE studies (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, deleted INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE chapters (
    id INTEGER PRIMARY KEY AUTOINCREMENT, study INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 1, writer TEXT, source TEXT, summary TEXT NOT NULL, content TEXT NOT NULL);
    CREATE INDEX chapters_by_study ON chapters (study, deleted);
    CREATE INDEX chapters_by_source ON chapters (source) WHERE source IS NOT NULL",
    "CREATE TABLE records (
    id INTEGER PRIMARY KEY, person TEXT NOT NULL, game TEXT NOT NULL, first TEXT NOT NULL, second TEXT NOT NULL,
    first_key TEXT NOT NULL, second_key TEXT NOT NULL, date TEXT NOT NULL, result TEXT, plies INTEGER NOT NULL,
    line TEXT NOT NULL, fingerprint TEXT NOT NULL, played INTEGER, added INTEGER NOT NULL, segment INTEGER);
    CREATE INDEX records_by_fingerprint ON records (fingerprint);
    CREATE INDEX records_by_first ON records (first_key);
    CREATE INDEX records_by_second ON records (second_key);
    CREATE INDEX records_by_person ON records (person);
    CREATE INDEX records_by_segment ON records (segment, game);
    CREATE INDEX records_played ON records (played) WHERE played IS NOT NULL;
    CREATE TABLE texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE aliases (person TEXT NOT NULL, alias TEXT NOT NULL, PRIMARY KEY (person, alias));
    CREATE TABLE reviews (line TEXT PRIMARY KEY, digest BLOB NOT NULL, puzzles BLOB NOT NULL, whole BLOB NOT NULL);
    CREATE TABLE counted (
    person TEXT NOT NULL, record INTEGER NOT NULL, stage INTEGER NOT NULL, PRIMARY KEY (person, record));
    CREATE TABLE segments (id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, stamp TEXT NOT NULL);
    CREATE TABLE pages (
    segment INTEGER NOT NULL, number INTEGER NOT NULL, content BLOB NOT NULL, PRIMARY KEY (segment, number));
    CREATE TABLE cards (
    person TEXT NOT NULL, puzzle TEXT NOT NULL, streak INTEGER NOT NULL, due INTEGER NOT NULL,
    PRIMARY KEY (person, puzzle));
    INSERT INTO sqlite_sequence SELECT 'games', 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'games')",
];

/// An open store.
pub(crate) struct Database {
    connection: Connection,
    path: PathBuf,
}

#[derive(clap::Args)]
pub(crate) struct BaseArgs {
    /// The name under which the store keeps what is learnt
    #[arg(long, global = true, value_name = "NAME", default_value = "default")]
    pub(crate) base: String,
}

impl BaseArgs {
    pub(crate) fn open(&self) -> Result<Shelf> {
        Shelf::new(Box::new(Database::open()?), &self.base).at("--base")
    }
}

fn trouble(path: &Path, error: &rusqlite::Error) -> Failure {
    let cause = match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            let error = match error {
                // SQLite words the damage that it meets, but not what `check` finds.
                rusqlite::Error::SqliteFailure(_, None) => phrase!("unsound-pages"),
                _ => foreign(error),
            };
            Some(phrase!("store-damaged", error))
        }
        Some(ErrorCode::DiskFull) => Some(phrase!("disk-full")),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::SystemIoFailure) => {
            unwritable::obstacle(path)
        }
        _ => None,
    };
    cause.unwrap_or_else(|| foreign(error)).at(path.display()).into()
}

/// Looks for damage anywhere in the file, before anything is written to it. Once in a process is enough.
fn check(connection: &Connection) -> rusqlite::Result<()> {
    static IS_SOUND: AtomicBool = AtomicBool::new(false);
    if IS_SOUND.load(Relaxed) {
        return Ok(());
    }
    if connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        let corrupt = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT);
        return Err(rusqlite::Error::SqliteFailure(corrupt, None));
    }
    IS_SOUND.store(true, Relaxed);
    Ok(())
}

/// Brings the schema up to date. Returns why the file may not be touched, if it may not.
fn migrate(connection: &mut Connection) -> rusqlite::Result<Option<Phrase>> {
    let marks = |connection: &Connection| {
        let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
            FROM pragma_application_id, pragma_user_version";
        connection.query_row(query, [], |row| <(i32, u32, u32)>::try_from(row))
    };
    connection.busy_timeout(Duration::from_secs(30))?;
    check(connection)?;
    if matches!(marks(connection)?, (APPLICATION, version, _) if version as usize == MIGRATIONS.len()) {
        return Ok(None);
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let (application, version, tables) = marks(&transaction)?;
    if application != APPLICATION && (application, version, tables) != (0, 0, 0) {
        return Ok(Some(phrase!("foreign-store")));
    }
    let Some(needed) = MIGRATIONS.get(version as usize..) else {
        return Ok(Some(phrase!("newer-store", version)));
    };
    needed.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
    transaction.pragma_update(None, "application_id", APPLICATION)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    transaction.commit().map(|()| None)
}

impl Database {
    /// Opens the store. Where nothing can be written, it warns, and gives one that can only be read.
    pub(crate) fn open() -> Result<Self> {
        static WARNING: Once = Once::new();
        let location = Location::find()?;
        Self::at(&location).or_else(|failure| {
            let (path, obstacle) = (&location.path, unwritable::obstacle(&location.path).ok_or(failure)?);
            let store = Self::of(unwritable::snapshot(path), path)?;
            store.sql(store.connection.pragma_update(None, "query_only", true))?;
            WARNING.call_once(|| warn(phrase!("store-read-only", obstacle).at(path.display())));
            Ok(store)
        })
    }

    /// Opens the store for work that is no use unless it is kept.
    pub(crate) fn open_to_write() -> Result<Self> {
        Self::at(&Location::find()?)
    }

    /// A store that keeps nothing past its own life.
    pub(crate) fn in_memory() -> Result<Self> {
        Self::of(Connection::open_in_memory(), Path::new(":memory:"))
    }

    fn at(Location { path, is_roaming }: &Location) -> Result<Self> {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder).at(phrase!("store-folder", folder = folder.display()))?;
        let store = Self::of(Connection::open(path), path)?;
        // With a log, a move is saved without waiting for the disk. Where there can be none, it only takes longer.
        // A roaming store has none: the log needs shared memory, and could be copied apart from its store.
        let mode = if *is_roaming { "delete" } else { "wal" };
        if store.connection.pragma_update_and_check(None, "journal_mode", mode, |row| row.get(0))
            == Ok("wal".to_owned())
        {
            store.sql(store.connection.pragma_update(None, "synchronous", "normal"))?;
        }
        Ok(store)
    }

    fn of(connection: rusqlite::Result<Connection>, path: &Path) -> Result<Self> {
        let mut connection = connection.map_err(|error| trouble(path, &error))?;
        let refusal = migrate(&mut connection).map_err(|error| trouble(path, &error))?;
        refusal.map_or(Ok(()), Err).at(path.display())?;
        Ok(Self { connection, path: path.to_owned() })
    }

    fn sql<T>(&self, result: rusqlite::Result<T>) -> Result<T> {
        result.map_err(|error| trouble(&self.path, &error))
    }
}
