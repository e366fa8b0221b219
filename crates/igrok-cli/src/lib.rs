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

use std::ffi::OsString;
use std::process::ExitCode;

pub use igrok_app::Catalogue;
pub use igrok_games::{Kit, Spec, page, serde_json};

use igrok_app::failure::Failure;
use igrok_app::{catalogue, clock, failure, markup, number, picture, place, session, words};
#[doc(hidden)]
pub use native::Native;
use native::now;

/// Runs the command that the process's arguments ask for.
///
/// The exit code is 0 for success, 1 for bad input or a failed job, and 2 for bad usage.
pub fn run(catalogue: Catalogue) -> ExitCode {
    carry_out(&catalogue, clap::Parser::parse()).into()
}

/// The same inside an interpreter. `program` is the words that start this command again.
#[doc(hidden)]
pub fn run_within(catalogue: &Catalogue, program: Vec<OsString>, arguments: Vec<OsString>) -> u8 {
    native::PROGRAM.get_or_init(|| program);
    carry_out(catalogue, clap::Parser::parse_from(["igrok".into()].into_iter().chain(arguments)))
}

fn carry_out(catalogue: &Catalogue, cli: commands::Cli) -> u8 {
    match commands::dispatch(catalogue, cli) {
        // Whoever closed the pipe has read all they wanted.
        Ok(()) | Err(Failure::Gone) => 0,
        Err(failure) => {
            console::fail(&failure);
            1
        }
    }
}

fn error_messages(language: igrok::explain::Language) -> &'static str {
    igrok::messages_in!("errors", language)
}
