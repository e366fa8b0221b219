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
mod commands;
mod console;
mod files;
mod input;
mod native;
mod protocol;
mod server;
mod sheet;
mod store;

use std::process::ExitCode;

pub use igrok_app::Catalogue;
pub use igrok_games::{Kit, Spec, page, serde_json};

use igrok_app::failure::Failure;
use igrok_app::{catalogue, clock, failure, markup, number, picture, place, session, words};
use native::{Native, now};

/// Runs the command that the process's arguments ask for.
///
/// The exit code is 0 for success, 1 for bad input or a failed job, and 2 for bad usage.
pub fn run(catalogue: Catalogue) -> ExitCode {
    match commands::dispatch(&catalogue, clap::Parser::parse()) {
        // Whoever closed the pipe has read all they wanted.
        Ok(()) | Err(Failure::Gone) => ExitCode::SUCCESS,
        Err(failure) => {
            console::fail(&failure);
            ExitCode::FAILURE
        }
    }
}

fn error_messages(language: igrok::explain::Language) -> &'static str {
    igrok::messages_in!("errors", language)
}
