//! The commands: a module each, with its flags and what it prints.

mod analyse;
mod backup;
mod beetle;
#[cfg(feature = "domino")]
mod beliefs;
mod bench;
mod boxes;
mod classify;
mod count;
mod dragons;
mod games;
#[cfg(feature = "othello")]
mod gtp;
mod guess;
mod history;
mod jobs;
mod learn;
mod matches;
mod moves;
mod odds;
mod openings;
mod perft;
mod play;
mod profile;
mod replay;
mod review;
mod rules;
mod serve;
mod solve;
mod talk;
mod tree;
mod workbench;

use std::io::IsTerminal;

use clap::{CommandFactory, Parser, Subcommand};
use igrok::explain::Language;

use crate::catalogue::Catalogue;
use crate::console::{self, Console};
use crate::failure::Result;
use crate::native::fresh_seed;
use crate::place;
use crate::protocol::{self, Protocol};

/// Computer players for classic games.
///
/// With no command, and with its input from a pipe, igrok is an engine: UCI or Gomocup, by the first command.
#[derive(Parser)]
#[command(name = "igrok", version)]
#[command(allow_negative_numbers = true, mut_subcommands = with_negative_numbers)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print JSON: one object on a line, or a line for each item
    #[arg(long, global = true, help_heading = "General")]
    json: bool,
    /// The language: en, ru or kk [default: the system's]
    #[arg(long, global = true, value_name = "LANG", value_parser = language, help_heading = "General")]
    lang: Option<Language>,
    /// Seed whatever is random. With a node or depth limit on one thread, a run then repeats exactly
    #[arg(long, global = true, value_name = "N", help_heading = "General")]
    seed: Option<u64>,
}

/// A command that takes `-1` as a value and not as a flag, so that the flag before it says what is wrong with that.
fn with_negative_numbers(command: clap::Command) -> clap::Command {
    command.allow_negative_numbers(true).mut_subcommands(with_negative_numbers)
}

#[derive(Subcommand)]
enum Command {
    /// List the games, their settings and their players
    Games,
    /// Play, study and watch it learn, in a browser
    Serve(serve::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Show a position and its legal moves
    Moves(crate::args::GameArgs),
    /// Find the best move, and say why
    #[command(visible_alias = "analyze")]
    Analyse(analyse::Args),
    /// Show who probably holds each unseen domino, and compare that with the truth
    #[cfg(feature = "domino")]
    Beliefs(beliefs::Args),
    /// Read game records and check every move
    Replay(replay::Args),
    /// Mark the mistakes in game records, with reasons
    Review(review::Args),
    /// List, import, export or delete the games in the store
    History(history::Args),
    /// Sum up one person's games: results, accuracy, mistakes, openings, and what to work on
    Report(workbench::report::Args),
    /// Make puzzles from the mistakes in games, and worksheets of them
    Puzzles(workbench::puzzles::Args),
    /// Solve puzzles, which come back until you know them
    Train(workbench::train::Args),
    /// Practise an ending against the exact solver
    Drill(workbench::drill::Args),
    /// Show what was played from a position, and with what results
    Explore(workbench::explore::Args),
    /// Draw a position as SVG
    Diagram(workbench::diagram::Args),
    /// Show what the computer has learnt about you, switch that off, or wipe it
    Profile(profile::Args),
    /// Write all that the store holds to one file, which the web app on a phone reads too
    Backup(backup::SaveArgs),
    /// Add what a backup holds to the store, and take nothing away
    Restore(backup::RestoreArgs),
    /// Count the sequences of so many moves
    Perft(perft::Args),
    /// Prove a position's exact value, or a mate in so many moves
    Solve(solve::Args),
    /// Count the positions of a small game
    Count(count::Args),
    /// Draw the game tree, what alpha-beta visits of it, or a winning strategy
    Tree(tree::Args),
    /// Play games between two players, from each side in turn, and rate them
    Match(matches::Args),
    /// Run a fixed search, and report its nodes and speed
    Bench(bench::Args),
    /// Train an opponent, or make self-play data, weights, a network, a book, endgame databases or a matchbox machine
    #[command(subcommand)]
    Learn(learn::Command),
    /// Reason from a rule file: expert systems, frames, questionnaires, puzzles and plans
    #[command(subcommand)]
    Rules(rules::Command),
    /// "Is it a cat?": a guessing game that you teach, and an identification key for any table
    Guess(guess::Args),
    /// Teach it to tell objects apart by their attributes
    Classify(classify::Args),
    /// Find out which dragons are the kind ones, or watch the program do it
    Dragons(dragons::Args),
    /// A beetle that counts its visits, and mazes that hold it long
    Beetle(beetle::Args),
    /// Probability for game designers
    #[command(subcommand)]
    Odds(odds::Command),
    /// Be a UCI engine, for chess GUIs and bots
    Uci,
    /// Be a Gomocup engine, for Piskvork and other managers of five in a row
    #[cfg(feature = "gomoku")]
    Gomocup,
    /// Be a GTP engine or referee for Othello
    #[cfg(feature = "othello")]
    Gtp(gtp::Args),
    /// Print a script that completes igrok's commands and flags in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// What every command is given.
#[derive(Clone, Copy)]
struct Context<'a> {
    catalogue: &'a Catalogue,
    console: Console,
    seed: Option<u64>,
}

impl Context<'_> {
    fn seed(self) -> u64 {
        self.seed.unwrap_or(0)
    }
}

/// A command whose `game` arguments list the games, for completion alone: a real one may have settings too.
fn with_games(command: clap::Command, catalogue: &Catalogue) -> clap::Command {
    let names: Vec<&'static str> = catalogue.entries().iter().map(|entry| entry.name).collect();
    command
        .mut_args(|arg| if arg.get_id() == "game" { arg.value_parser(names.clone()) } else { arg })
        .mut_subcommands(|command| with_games(command, catalogue))
}

pub(crate) fn dispatch(catalogue: &Catalogue, cli: Cli) -> Result<()> {
    let language = cli.lang.or_else(|| Language::from_locale(&sys_locale::get_locale()?)).unwrap_or_default();
    console::speak(language);
    let context = Context { catalogue, console: Console { json: cli.json, language }, seed: cli.seed };
    let engine = |protocol| protocol::serve(catalogue, protocol, cli.seed.unwrap_or_else(fresh_seed));
    match cli.command {
        None if std::io::stdin().is_terminal() => console::print(Cli::command().render_help().ansi()),
        None => engine(None),
        Some(Command::Uci) => engine(Some(Protocol::Uci)),
        #[cfg(feature = "gomoku")]
        Some(Command::Gomocup) => engine(Some(Protocol::Gomocup)),
        #[cfg(feature = "othello")]
        Some(Command::Gtp(args)) => gtp::run(context, &args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut with_games(Cli::command(), catalogue), "igrok", &mut script);
            console::print(String::from_utf8_lossy(&script).trim_end())
        }
        Some(Command::Games) => games::run(context),
        Some(Command::Serve(args)) => serve::run(context, &args),
        Some(Command::Play(args)) => play::run(context, &args),
        Some(Command::Moves(args)) => moves::run(context, &args),
        Some(Command::Analyse(args)) => analyse::run(context, &args),
        #[cfg(feature = "domino")]
        Some(Command::Beliefs(args)) => beliefs::run(context, &args),
        Some(Command::Replay(args)) => replay::run(context, &args),
        Some(Command::Review(args)) => review::run(context, &args),
        Some(Command::History(args)) => history::run(context, &args),
        Some(Command::Report(args)) => workbench::report::run(context, &args),
        Some(Command::Puzzles(args)) => workbench::puzzles::run(context, &args),
        Some(Command::Train(args)) => workbench::train::run(context, &args),
        Some(Command::Drill(args)) => workbench::drill::run(context, &args),
        Some(Command::Explore(args)) => workbench::explore::run(context, &args),
        Some(Command::Diagram(args)) => workbench::diagram::run(context, &args),
        Some(Command::Profile(args)) => profile::run(context, &args),
        Some(Command::Backup(args)) => backup::save(context, &args),
        Some(Command::Restore(args)) => backup::restore(context, &args),
        Some(Command::Perft(args)) => perft::run(context, &args),
        Some(Command::Solve(args)) => solve::run(context, &args),
        Some(Command::Count(args)) => count::run(context, &args),
        Some(Command::Tree(args)) => tree::run(context, &args),
        Some(Command::Match(args)) => matches::run(context, &args),
        Some(Command::Bench(args)) => bench::run(context, &args),
        Some(Command::Rules(command)) => rules::run(context, &command),
        Some(Command::Guess(args)) => guess::run(context, &args),
        Some(Command::Classify(args)) => classify::run(context.console, &args),
        Some(Command::Dragons(args)) => dragons::run(context, &args),
        Some(Command::Beetle(args)) => beetle::run(context, &args),
        Some(Command::Odds(command)) => odds::run(context.console, &command),
        Some(Command::Learn(command)) => learn::run(context, &command),
    }
}

fn language(code: &str) -> Result<Language, String> {
    Language::from_locale(code).ok_or_else(|| "the languages are en, ru and kk".to_owned())
}

/// Reads a player's name and settings.
fn player_spec(text: &str) -> Result<igrok_games::Spec> {
    crate::failure::At::at(text.parse(), place::player(text))
}
