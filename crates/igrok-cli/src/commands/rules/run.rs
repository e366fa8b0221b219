//! `igrok rules run`

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use igrok_reason::{Fact, Knowledge};
use serde_json::json;

use super::{FileArgs, ask, fact_json, fact_text, survey};
use crate::console::{self, Console};
use crate::failure::{At, Result};
use crate::number::Decimal;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    #[command(flatten)]
    file: FileArgs,
    /// Show only the facts that meet a condition, such as "ancestor(ann, ?x)"
    #[arg(long, value_name = "CONDITION")]
    query: Option<String>,
    /// Only count the facts
    #[arg(long)]
    count: bool,
    /// When stuck, ask the question on which most rules are waiting
    #[arg(long)]
    ask: bool,
    /// Score many respondents: a CSV file with a row for each, and a column for each question
    #[arg(long, value_name = "FILE", conflicts_with_all = ["query", "count", "ask"])]
    answers: Option<PathBuf>,
    /// That file's decimal mark, which decides a number such as 2.500 [default: as its other numbers show]
    #[arg(long, value_name = "MARK", requires = "answers", value_parser = decimal())]
    decimal: Option<Decimal>,
}

fn decimal() -> impl TypedValueParser<Value = Decimal> {
    PossibleValuesParser::new(["point", "comma"])
        .map(|mark| if mark == "point" { Decimal::Point } else { Decimal::Comma })
}

pub(super) fn run(console: Console, args: &Args) -> Result<()> {
    // Freeing a large file's rules one by one takes a tenth of the run, and the process is about to end.
    let open = &mut *std::mem::ManuallyDrop::new(args.file.open(console)?);
    if let Some(path) = &args.answers {
        return survey::run(console, open, path, args.decimal);
    }
    if args.ask {
        ask::dialogue(console, open, Knowledge::best_question)?;
    }
    let count = open.with(|knowledge| {
        if args.count { knowledge.count(args.query.as_deref()) } else { knowledge.conclude().map(|()| 0) }
    })?;
    match &args.query {
        _ if args.count => console.report(&json!({ "count": count }), || count.to_string()),
        Some(query) => print(console, open.with(|knowledge| knowledge.query(query))?.into_iter()),
        None => print(console, open.knowledge.facts().at(&open.name)?),
    }
}

/// Prints facts as they come, since there may be millions.
fn print(console: Console, facts: impl ExactSizeIterator<Item = Fact>) -> Result<()> {
    if facts.len() == 0 && !console.json {
        return console::print(console::say(&console.messages(None), "rules-nothing", &[]));
    }
    let out = &mut std::io::BufWriter::new(std::io::stdout().lock());
    let write = move || {
        out.write_all(if console.json { b"{\"facts\":[" } else { b"" })?;
        for (place, fact) in facts.enumerate() {
            match console.json {
                true => write!(out, "{}{}", if place > 0 { "," } else { "" }, fact_json(&fact))?,
                false => writeln!(out, "{}", fact_text(&fact))?,
            }
        }
        out.write_all(if console.json { b"]}\n" } else { b"" })?;
        out.flush()
    };
    console::written(write())
}
