//! `igrok guess`

mod edit;
mod layout;
mod lesson;
mod play;
mod table;
pub(crate) mod told;
mod tree;

use std::path::PathBuf;

use igrok_reason::guess::{Base, Mode};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Context, odds};
use crate::console::{self, Console, plain, say};
use crate::failure::Result;
use crate::store::{BaseArgs, Kept, Shelf};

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

/// A base in the store. A thing's answers are a letter for each question: `y`, `n`, or `-` for unknown.
#[derive(Serialize, Deserialize)]
struct Stored {
    questions: Vec<String>,
    things: Vec<(String, String)>,
}

impl Kept for Stored {
    const KIND: &'static str = "guess";
}

impl From<&Base> for Stored {
    fn from(base: &Base) -> Self {
        let row = |(thing, name): (usize, &str)| {
            let mut letters = String::new();
            for (question, answer) in base.answers(thing) {
                letters.extend(std::iter::repeat_n('-', question - letters.len()));
                letters.push(if answer { 'y' } else { 'n' });
            }
            (name.to_owned(), letters)
        };
        Self { questions: base.questions().to_vec(), things: base.names().enumerate().map(row).collect() }
    }
}

impl From<Stored> for Base {
    fn from(stored: Stored) -> Self {
        let mut base = Self::default();
        let questions: Vec<usize> = stored.questions.iter().map(|text| base.question(text)).collect();
        for (name, letters) in &stored.things {
            let known = questions.iter().zip(letters.bytes()).filter(|&(_, letter)| letter != b'-');
            base.add(name, known.map(|(&question, letter)| (question, letter == b'y')));
        }
        base
    }
}

/// A named base. One that has never been stored has a cat.
struct Open {
    shelf: Shelf,
    console: Console,
}

impl Open {
    fn or_new(&self, stored: Option<Stored>) -> Base {
        let cat =
            || Stored { questions: Vec::new(), things: vec![(self.say("guess-cat", &[]), String::new())] };
        stored.unwrap_or_else(cat).into()
    }

    fn base(&self) -> Result<Base> {
        Ok(self.or_new(self.shelf.get()?))
    }

    /// A change of the base, as one of what is stored.
    fn applying(
        &self,
        change: impl FnOnce(&mut Base) -> Result<()>,
    ) -> impl FnOnce(Option<Stored>) -> Result<Stored> {
        |stored| {
            let mut base = self.or_new(stored);
            change(&mut base).map(|()| Stored::from(&base))
        }
    }

    fn say(&self, id: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
        say(&self.console.messages(None), id, values)
    }

    fn report_size(&self) -> Result<()> {
        let base = self.base()?;
        let (things, questions) = (base.names().len(), base.questions().len());
        self.console.report(&json!({ "things": things, "questions": questions }), || {
            self.say("guess-size", &[("things", &things), ("questions", &questions)])
        })
    }
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let open = &Open { shelf: Shelf::open(&args.base)?, console: context.console };
    let mode = [Mode::Tree, Mode::Bayes][args.mode as usize];
    let Some(command) = &args.command else { return play::run(open, mode) };
    let names = open.shelf.names::<Stored>()?;
    let is_new = !names.contains(&open.shelf.name);
    if is_new && !names.is_empty() && !matches!(command, Command::Import { .. } | Command::Bases) {
        let place = open.shelf.place();
        console::complain("warning", format_args!("{place} is new; the others are: {}", names.join(", ")));
    }
    match command {
        Command::Import { file, replace } => {
            let theirs = table::read(file, &if *replace { Base::default() } else { open.base()? })?;
            open.shelf.change(|stored: Option<Stored>| {
                let mut base = stored.filter(|_| !replace).map(Base::from).unwrap_or_default();
                base.merge(&theirs);
                Ok(Stored::from(&base))
            })?;
            open.report_size()
        }
        Command::Export { out } => table::write(&open.base()?, out.as_deref()),
        Command::Test { noise } => test(open, mode, *noise, context.seed()),
        Command::Tree { format } => tree::run(open, *format),
        Command::List { thing } => edit::list(open, thing.as_deref()),
        Command::Edit(command) => {
            open.shelf.change(open.applying(|base| edit::apply(base, command)))?;
            open.report_size()
        }
        Command::Undo => open.shelf.undo::<Stored>().and_then(|()| open.report_size()),
        Command::Bases => open
            .console
            .report(&json!({ "bases": names }), || names.iter().map(plain).collect::<Vec<_>>().join("\n")),
    }
}

fn test(open: &Open, mode: Mode, noise: f64, seed: u64) -> Result<()> {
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
    open.console.report(&report, || {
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

/// A question as it is put to a person. A column's heading has no question mark of its own.
fn worded(base: &Base, question: usize) -> String {
    format!("{}?", base.questions()[question].trim_end_matches('?'))
}
