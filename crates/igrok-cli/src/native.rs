//! This machine, as the application's players see it.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::{LazyLock, OnceLock};
use std::time::Instant;

use igrok::player::Clock;
use igrok::search::Options;
use igrok_app::host::{Engine, System};
use igrok_games::Spec;

use crate::catalogue::Board;
use crate::failure::Result;
use crate::{files, protocol};

/// Its clock, files and outside engines.
pub struct Native;

impl System for Native {
    fn clock(&self) -> Clock<'_> {
        &now
    }

    fn has_file(&self, path: &str) -> bool {
        Path::new(path).metadata().is_ok_and(|file| file.len() > 0)
    }

    fn write_file(&self, path: &str, bytes: &[u8]) -> Result<()> {
        files::replace(Path::new(path), bytes)
    }

    fn start_engine(
        &self,
        start: &dyn Board,
        spec: &mut Spec,
        options: Options,
    ) -> Result<Option<Box<dyn Engine>>> {
        Ok(match spec.name() {
            "uci" => Some(Box::new(protocol::OutsideEngine::start(start, spec, options)?)),
            #[cfg(feature = "gomoku")]
            "gomocup" => Some(Box::new(protocol::OutsideBrain::start(start, spec, options)?)),
            #[cfg(feature = "othello")]
            "gtp" => Some(Box::new(protocol::gtp::OutsideGtp::start(start, spec)?)),
            _ => None,
        })
    }
}

/// The words that start this program, where its process is an interpreter's.
pub(crate) static PROGRAM: OnceLock<Vec<OsString>> = OnceLock::new();

/// Another process of this program.
pub(crate) fn itself() -> std::io::Result<Command> {
    let Some([program, words @ ..]) = PROGRAM.get().map(Vec::as_slice) else {
        return std::env::current_exe().map(Command::new);
    };
    let mut command = Command::new(program);
    command.args(words);
    Ok(command)
}

/// Milliseconds since the first call: the clock that the library is lent.
pub(crate) fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}

/// A different seed in each run, for games against people.
pub(crate) fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}

/// Milliseconds since 1970.
pub(crate) fn wall_clock() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}
