//! `igrok guess`

mod edit;
mod layout;
mod play;
mod table;
mod tree;

use std::path::PathBuf;

use igrok::phrase;
use igrok_app::lab::guess::{Open, Stored, lesson, worded};
use igrok_reason::guess::{Base, Mode};
use serde_json::json;

use super::{Context, odds};
use crate::console::{self, Console, plain};
use crate::failure::Result;
use crate::store::BaseArgs;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    base: BaseArgs,
    /// How questions are chosen
    #[arg(long, global = true, value_enum, default_value_t = Way::Tree)]
    mode: Way,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Way {
    /// Down a tree, which trusts every answer
    Tree,
    /// By probabilities, which survive wrong answers
    Bayes,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Read a CSV file: a row for each thing, its name first, and a column for each question
    Import {
        /// The file. Its things update those of the same name
        file: PathBuf,
        /// Drop what the base held before
        #[arg(long)]
        replace: bool,
    },
    /// Write the base as CSV
    Export {
        /// A file to write [default: standard output]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Play every distinct thing, and report the questions needed and the share guessed
    Test {
        /// The share of answers that are wrong
        #[arg(long, value_name = "P", default_value = "0", value_parser = odds::probability)]
        noise: f64,
    },
    /// Draw the tree of questions
    Tree {
        /// How to draw it; the drawing goes to standard output
        #[arg(long, value_enum, default_value_t = tree::Format::Text)]
        format: tree::Format,
    },
    /// List the things and the questions, or one thing's answers
    List {
        /// A thing
        thing: Option<String>,
    },
    #[command(flatten)]
    Edit(edit::Command),
    /// Take back the last lesson, edit or import
    Undo,
    /// List the bases
    Bases,
}

fn report_size(console: Console, open: &Open) -> Result<()> {
    let base = open.base()?;
    let (things, questions) = (base.names().len(), base.questions().len());
    console.report(&json!({ "things": things, "questions": questions }), || {
        open.say("guess-size", &[("things", &things), ("questions", &questions)])
    })
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let console = context.console;
    let open = &Open { shelf: args.base.open()?, messages: console.messages(None) };
    let mode = [Mode::Tree, Mode::Bayes][args.mode as usize];
    let Some(command) = &args.command else { return play::run(console, open, mode) };
    let names = open.shelf.names::<Stored>()?;
    let is_new = !names.contains(&open.shelf.name);
    if is_new && !names.is_empty() && !matches!(command, Command::Import { .. } | Command::Bases) {
        console::warn(phrase!("new-base", base = open.shelf.place(), others = names.join(", ")));
    }
    match command {
        Command::Import { file, replace } => {
            let theirs = table::read(file, &if *replace { Base::default() } else { open.base()? })?;
            open.shelf.change(|stored: Option<Stored>| {
                let mut base = stored.filter(|_| !replace).map(Base::from).unwrap_or_default();
                base.merge(&theirs);
                Ok(Stored::from(&base))
            })?;
            report_size(console, open)
        }
        Command::Export { out } => table::write(&open.base()?, out.as_deref()),
        Command::Test { noise } => test(console, open, mode, *noise, context.seed()),
        Command::Tree { format } => tree::run(console, open, *format),
        Command::List { thing } => edit::list(console, open, thing.as_deref()),
        Command::Edit(command) => {
            open.shelf.change(open.applying(|base| edit::apply(base, command)))?;
            report_size(console, open)
        }
        Command::Undo => open.shelf.undo::<Stored>().and_then(|()| report_size(console, open)),
        Command::Bases => console
            .report(&json!({ "bases": names }), || names.iter().map(plain).collect::<Vec<_>>().join("\n")),
    }
}

fn test(console: Console, open: &Open, mode: Mode, noise: f64, seed: u64) -> Result<()> {
    let bar = console::progress_bar(0);
    let trial = open.base()?.test(mode, noise, seed, |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    let floor = (trial.things.max(1) as f64).log2();
    let report = json!({
        "things": trial.things,
        "rounds": trial.rounds,
        "mean_questions": trial.mean_questions,
        "floor": floor,
        "accuracy": trial.accuracy,
    });
    console.report(&report, || {
        let (mean, floor) = (format!("{:.3}", trial.mean_questions), format!("{floor:.3}"));
        let share = format!("{:.1}%", 100.0 * trial.accuracy);
        open.say(
            "guess-tested",
            &[
                ("things", &trial.things),
                ("rounds", &trial.rounds),
                ("mean", &mean),
                ("floor", &floor),
                ("share", &share),
            ],
        )
    })
}
