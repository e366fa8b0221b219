//! A store on a disk that is full or read-only.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use igrok::{Phrase, phrase};
use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

/// Why the store cannot be written, if a trial shows that. SQLite says only "disk I/O error" or "unable to open".
pub(super) fn obstacle(path: &Path) -> Option<Phrase> {
    /// More than SQLite needs beside the store in order to read it.
    const ROOM: usize = 1 << 16;
    let trial = || {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::tempfile_in(folder)?;
        file.write_all(&[1; ROOM])?;
        file.sync_all()
    };
    match trial().err().map(|error| error.kind()) {
        Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => Some(phrase!("disk-full")),
        Some(ErrorKind::FileTooLarge) => Some(phrase!("file-size-limit")),
        Some(ErrorKind::ReadOnlyFilesystem) => Some(phrase!("disk-read-only")),
        Some(ErrorKind::PermissionDenied) => Some(phrase!("folder-read-only")),
        // The store itself is not opened for a trial: on Unix, closing it would give up SQLite's locks.
        _ => {
            path.metadata().is_ok_and(|file| file.permissions().readonly()).then(|| phrase!("file-read-only"))
        }
    }
}

/// A copy in memory, made without writing anything. Even to read a store in WAL mode, SQLite would make files
/// beside it. It is empty if there is no store yet.
pub(super) fn snapshot(path: &Path) -> rusqlite::Result<Connection> {
    let mut copy = Connection::open_in_memory()?;
    if matches!(path.try_exists(), Ok(false)) {
        return Ok(copy);
    }
    let has_log = ["db-wal", "db-journal"]
        .into_iter()
        .any(|log| path.with_extension(log).metadata().is_ok_and(|log| log.len() > 0));
    // An immutable file's log is not read. With no locks and in exclusive mode it is, and its index stays in memory.
    let how = match has_log {
        false => "immutable=1",
        true if cfg!(windows) => "vfs=win32-none",
        true => "vfs=unix-none",
    };
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let source = Connection::open_with_flags(format!("file:{escaped}?{how}"), flags)?;
    source.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    source.pragma_update(None, "locking_mode", "exclusive")?;
    Backup::new(&source, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    Ok(copy)
}
