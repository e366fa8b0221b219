//! Every igrok command, for any list of games.
//!
//! A game that implements [`Kit`] gets all of them from a `main` of one line:
//!
//! ```no_run
//! use igrok_cli::Catalogue;
//! # use igrok_games::togyz::Togyz as MyGame;
//!
//! fn main() -> std::process::ExitCode {
//!     igrok_cli::run(Catalogue::default().with::<MyGame>())
//! }
//! ```

mod args;
mod catalogue;
mod commands;
mod console;
mod failure;
mod files;
mod input;
mod number;
mod protocol;
mod server;
mod sheet;
mod sitting;
mod store;

use std::process::ExitCode;

pub use catalogue::Catalogue;
pub use igrok_games::{Kit, Spec};

use failure::Failure;

/// Runs the command that the process's arguments ask for.
///
/// The exit code is 0 for success, 1 for bad input or a failed job, and 2 for bad usage.
pub fn run(catalogue: Catalogue) -> ExitCode {
    match commands::dispatch(&catalogue, clap::Parser::parse()) {
        // Whoever closed the pipe has read all they wanted.
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(failure) => {
            console::fail(&failure);
            ExitCode::FAILURE
        }
    }
}

/// Milliseconds since the first call: the clock that the library is lent.
fn now() -> u64 {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_millis() as u64
}
