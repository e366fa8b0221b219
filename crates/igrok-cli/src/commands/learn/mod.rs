//! `igrok learn`

mod book;
#[cfg(feature = "gomoku")]
mod classes;
mod endings;
mod fit;
mod generations;
mod margins;
mod matchbox;
mod net;
mod opponent;
mod recipe;
mod selfplay;
#[cfg(feature = "domino")]
mod tactics;
mod tune;

use super::Context;
use crate::failure::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Go from the rules to an opponent: a network, the search's margins and ten even levels, in one file
    Opponent(opponent::Args),
    /// Let a player play itself, and keep the games with their scores
    Selfplay(selfplay::Args),
    /// Fit the evaluation's weights to self-play data
    Tune(tune::Args),
    /// Train a network on self-play data
    Net(net::Args),
    /// Improve a network in rounds: play, train, match against the best so far, keep the winner
    Generations(generations::Args),
    /// Tune the search's margins by playing games (SPSA)
    Margins(margins::Args),
    /// Build an opening book, from game records or by search
    Book(book::Args),
    /// Solve every ending with few pieces, and keep the databases in a file
    Endings(endings::Args),
    /// Find the patterns, features and classes of five in a row, from games
    #[cfg(feature = "gomoku")]
    Classes(classes::Args),
    /// Train a matchbox machine, and show its boxes and its learning curve
    Matchbox(matchbox::Args),
    /// Learn the increments and the order of the filters of the classic dominoes player
    #[cfg(feature = "domino")]
    Tactics(tactics::Args),
    /// Learn the policy by which the dominoes search expects others to play
    #[cfg(feature = "domino")]
    Policy(tactics::PolicyArgs),
}

/// The threads that `--jobs` asks for, or one for each core.
fn threads(jobs: Option<u16>) -> usize {
    jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
}

pub(super) fn run(context: Context<'_>, command: &Command) -> Result<()> {
    match command {
        Command::Opponent(args) => opponent::run(context, args),
        Command::Endings(args) => endings::run(context, args),
        Command::Selfplay(args) => selfplay::run(context, args),
        Command::Tune(args) => tune::run(context, args),
        Command::Net(args) => net::run(context, args),
        Command::Generations(args) => generations::run(context, args),
        Command::Margins(args) => margins::run(context, args),
        Command::Matchbox(args) => matchbox::run(context, args),
        #[cfg(feature = "gomoku")]
        Command::Classes(args) => classes::run(context, args),
        Command::Book(args) => book::run(context, args),
        #[cfg(feature = "domino")]
        Command::Tactics(args) => tactics::run(context, args),
        #[cfg(feature = "domino")]
        Command::Policy(args) => tactics::run_policy(context, args),
    }
}
