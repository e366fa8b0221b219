//! `igrok rules`

mod ask;
mod check;
mod graph;
pub(crate) mod job;
mod respondents;
mod run;
mod shell;
mod solve;
mod survey;
mod why;

use std::path::PathBuf;

use igrok::explain::Messages;
use igrok_reason::{Error, Fact, Knowledge, Reply, Value};
use serde_json::json;

use super::Context;
use crate::console::{Console, plain, say};
use crate::failure::{At, Failure, Result};
use crate::number::{self, Decimal};
use crate::{files, input};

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
        Command::Job => job::run(console),
    }
}

/// A rule file that has been read, and how to speak of it.
struct Open {
    knowledge: Knowledge,
    name: String,
    console: Console,
    messages: Messages,
}

impl Open {
    /// Reads the file, and applies `--set`.
    fn new(console: Console, args: &FileArgs) -> Result<Self> {
        let mut open = Self::of_text(console, args, &files::text(&args.file)?)?;
        args.set.iter().try_for_each(|fact| open.set_flag(fact))?;
        Ok(open)
    }

    fn of_text(console: Console, args: &FileArgs, text: &str) -> Result<Self> {
        let (name, messages) = (args.file.display().to_string(), console.messages(None));
        let knowledge = Knowledge::parse(text).map_err(|error| failure(&name, &error, &messages))?;
        Ok(Self { knowledge, name, console, messages })
    }

    /// Does something with the knowledge, and words its error.
    fn with<T>(&mut self, work: impl FnOnce(&mut Knowledge) -> Result<T, Error>) -> Result<T> {
        work(&mut self.knowledge).map_err(|error| failure(&self.name, &error, &self.messages))
    }

    fn say(&self, id: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
        say(&self.messages, id, values)
    }

    /// A name that is a slip away from one of the file's is refused, since setting it would change nothing.
    fn set_flag(&mut self, fact: &str) -> Result<()> {
        let attribute = fact.split('=').next().unwrap_or_default().split(" cf ").next().unwrap_or_default();
        let is_known =
            self.knowledge.check_names(attribute.split(" уверенность ").next().unwrap_or_default());
        is_known.map_err(|error| failure(&format!("--set {fact}"), &error, &self.messages))?;
        self.set(fact).map_err(|failure| match failure {
            Failure::Shown(cause, lines) => Failure::Shown(format!("--set {fact}: {cause}"), lines),
            failure => Failure::new(format_args!("--set {fact}: {failure}")),
        })
    }

    /// Stores a fact. An answer to a question may be written in any way that a person would.
    fn set(&mut self, fact: &str) -> Result<()> {
        let (name, text) = fact.split_once('=').unwrap_or_default();
        let name = name.trim().trim_matches(['[', ']']).to_lowercase();
        let question =
            self.knowledge.questions().into_iter().find(|question| question.name.to_lowercase() == name);
        match question.and_then(|question| read_answer(&question.reply, text, Decimal::Point).ok()) {
            Some(answer) => self.with(|knowledge| knowledge.answer(&name, answer)),
            None => self.with(|knowledge| knowledge.set(fact)),
        }
    }
}

fn failure(name: &str, error: &Error, messages: &Messages) -> Failure {
    let proofs = error.proofs().iter().map(|proof| format!("\n{}", why::proof_text(proof, messages)));
    let lines = [error.excerpt().to_owned()].into_iter().chain(proofs).collect::<Vec<_>>().join("\n");
    Failure::Shown(Failure::in_text(name, error).to_string(), lines)
}

/// The answer that some text gives, or `None` for "don't know". `mark` decides a number such as `2.500`.
fn read_answer(reply: &Reply, text: &str, mark: Decimal) -> Result<Option<Value>> {
    let bare = text.trim().trim_matches(['[', ']']).to_lowercase();
    let (found, takes) = match reply {
        Reply::OneOf(choices) => {
            let is_it = |choice: &&Value| match choice {
                Value::Name(name) => {
                    name.to_lowercase() == bare
                        || input::truth(&bare).is_some_and(|truth| **choice == truth.into())
                }
                &&Value::Number(number) => number::read(text, mark) == Some(number),
            };
            (choices.iter().find(is_it).cloned(), format!("one of: {}", listed(choices)))
        }
        Reply::Number => (number::read(text, mark).map(Value::Number), "a number".to_owned()),
        _ => (input::truth(text).map(Value::from), "yes or no".to_owned()),
    };
    if found.is_some() || input::is_dont_know(text) {
        Ok(found)
    } else {
        Err(format!("the answer is {takes}")).at(format_args!("`{}`", text.trim()))
    }
}

fn listed(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn fact_text(fact: &Fact) -> String {
    plain(if fact.cf < 1.0 {
        format!("{fact}  cf {}", (fact.cf * 1e4).round() / 1e4)
    } else {
        fact.to_string()
    })
}

fn value_json(value: &Value) -> serde_json::Value {
    match value {
        Value::Name(name) => name.as_str().into(),
        &Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e16 => (number as i64).into(),
        &Value::Number(number) => number.into(),
    }
}

fn fact_json(fact: &Fact) -> serde_json::Value {
    let args: Vec<_> = fact.args.iter().map(value_json).collect();
    json!({ "name": fact.name, "args": args, "value": value_json(&fact.value), "cf": fact.cf })
}

fn facts_json(facts: &[Fact]) -> serde_json::Value {
    facts.iter().map(fact_json).collect()
}
