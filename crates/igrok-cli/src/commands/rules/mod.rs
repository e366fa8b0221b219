//! `igrok rules`

mod ask;
mod check;
mod graph;
mod respondents;
mod run;
mod shell;
mod solve;
mod sources;
mod survey;
mod why;

use std::path::PathBuf;

use igrok_app::rules::{Open, fact_json, fact_text, facts_json, failure, findings, listed, read_answer};
use igrok_reason::{Error, Knowledge};

use super::Context;
use crate::console::Console;
use crate::failure::Result;
use crate::files;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Find errors and likely slips, run the `expect` lines, and show how often each verdict comes out
    Check(FileArgs),
    /// Draw every conclusion
    Run(run::Args),
    /// Work towards a goal, asking only what it depends on
    Ask(ask::Args),
    /// Show a fact's proof, or what stopped each rule that could have proved it
    Why(why::Args),
    /// Solve a puzzle, or find a plan
    Solve(solve::Args),
    /// Draw the frames and relations, a proof, or the path between two things
    Graph(graph::Args),
    /// Add, list, change and remove facts and frames; query; save
    Shell(FileArgs),
    /// Do one piece of work for the web server
    #[command(hide = true)]
    Job,
}

#[derive(clap::Args)]
pub(super) struct FileArgs {
    /// A rule file
    file: PathBuf,
    /// Store a fact or answer a question first, as in dollar=falls; NAME=? is "don't know". May be repeated
    #[arg(long, value_name = "FACT")]
    set: Vec<String>,
    /// Load a game's save of the stored facts first
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
}

pub(super) fn run(context: Context<'_>, command: &Command) -> Result<()> {
    let console = context.console;
    match command {
        Command::Check(args) => check::run(context, args),
        Command::Run(args) => run::run(console, args),
        Command::Ask(args) => ask::run(console, args),
        Command::Why(args) => why::run(console, args),
        Command::Solve(args) => solve::run(console, args),
        Command::Graph(args) => graph::run(console, args),
        Command::Shell(args) => shell::run(console, args),
        Command::Job => crate::server::rules::work(console.language),
    }
}

impl FileArgs {
    /// Reads the file, and applies `--set`.
    fn open(&self, console: Console) -> Result<Open> {
        let mut open = self.parse(console, &sources::text(&self.file)?)?;
        self.set.iter().try_for_each(|fact| open.set_flag(fact))?;
        Ok(open)
    }

    fn parse(&self, console: Console, text: &str) -> Result<Open> {
        self.start(console, sources::parse(&self.file, text, console.language))
    }

    /// Opens what was read, and applies `--load`.
    fn start(&self, console: Console, parsed: Result<Knowledge, Error>) -> Result<Open> {
        let mut open = Open::new(self.file.display(), parsed, console.messages(None))?;
        if let Some(path) = &self.load {
            let loaded = open.knowledge.load(&files::text(path)?);
            loaded.map_err(|error| failure(path.display(), &error, &open.messages))?;
        }
        Ok(open)
    }
}
