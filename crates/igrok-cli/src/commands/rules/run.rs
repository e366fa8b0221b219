//! `igrok rules run`

use std::io::Write;
use std::path::{Path, PathBuf};

use igrok_reason::{Fact, Knowledge, Question};
use serde_json::json;

use super::{FileArgs, Open, ask, fact_json, fact_text, facts_json, failure, read_answer};
use crate::console::{self, BOLD, Console, plain};
use crate::failure::{At, Failure, Result};
use crate::sheet::Sheet;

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
}

pub(super) fn run(console: Console, args: &Args) -> Result<()> {
    // Freeing a large file's rules one by one takes a tenth of the run, and the process is about to end.
    let open = &mut *std::mem::ManuallyDrop::new(Open::new(console, &args.file)?);
    if let Some(path) = &args.answers {
        return survey(open, path);
    }
    if args.ask {
        ask::dialogue(open, Knowledge::best_question)?;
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

/// A column's heading is a question's name or its text. The first other column names the respondents.
fn survey(open: &mut Open, path: &Path) -> Result<()> {
    let questions = open.knowledge.questions();
    let is_it = |question: &Question, cell: &str| {
        [&question.name, &question.text].iter().any(|own| own.to_lowercase() == cell.to_lowercase())
    };
    let asked = |cell: &str| questions.iter().find(|question| is_it(question, cell));
    let names: Vec<&str> = questions.iter().map(|question| question.name.as_str()).collect();
    let no_header = || format!("no row names the questions, which are: {}", names.join(", "));
    let Sheet { header, rows } =
        Sheet::read(path, |cell| asked(cell).is_some())?.ok_or_else(no_header).at(path.display())?;
    for question in questions.iter().filter(|question| !header.iter().any(|cell| is_it(question, cell))) {
        console::complain(
            "warning",
            format_args!("{}: no column answers `{}`", path.display(), question.name),
        );
    }

    let read = |(line, cells): &(u64, Vec<String>)| {
        if cells.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            return Err("it has more cells than there are headings")
                .at(format_args!("{}, line {line}", path.display()));
        }
        let answers =
            header.iter().zip(cells).filter(|(_, cell)| !cell.is_empty()).filter_map(|(heading, cell)| {
                let question = asked(heading)?;
                let answer = read_answer(&question.reply, cell)
                    .at(format_args!("{}, line {line}, column `{heading}`", path.display()));
                answer.map(|answer| Some((question.name.clone(), answer?))).transpose()
            });
        answers.collect::<Result<Vec<_>>>()
    };
    let answers: Vec<_> = rows.iter().map(read).collect();
    let readable: Vec<_> = answers.iter().flatten().cloned().collect();
    let survey = open.with(|knowledge| knowledge.survey(&readable))?;
    let mut found = survey.respondents.into_iter();
    let label = header.iter().position(|cell| asked(cell).is_none());
    let (mut listed, mut lines, mut bad) = (Vec::new(), Vec::new(), 0);
    for (((line, cells), answers), number) in rows.iter().zip(answers).zip(1..) {
        let name = label
            .and_then(|column| cells.get(column))
            .filter(|name| !name.is_empty())
            .cloned()
            .unwrap_or_else(|| format!("{number}"));
        let place = format!("{}, line {line}: {}", path.display(), open.name);
        let facts = answers.and_then(|_| {
            found.next().unwrap_or(Ok(Vec::new())).map_err(|error| failure(&place, &error, &open.messages))
        });
        bad += usize::from(facts.as_ref().inspect_err(|failure| console::fail(failure)).is_err());
        let (error, facts) = (facts.as_ref().err().map(Failure::to_string), facts.unwrap_or_default());
        lines.push(block(&name, &facts));
        listed.push(json!({ "name": name, "facts": facts_json(&facts), "error": error }));
    }
    lines.push(block(&open.say("rules-group", &[]), &survey.group));
    open.console
        .report(&json!({ "respondents": listed, "facts": facts_json(&survey.group) }), || lines.join("\n"))?;
    if bad > 0 {
        Err(format!("{bad} of its {} rows could not be scored", rows.len())).at(path.display())
    } else {
        Ok(())
    }
}

/// Facts under a heading. A score's `max` is the same for everyone, so it is left out.
fn block(heading: &str, facts: &[Fact]) -> String {
    let lines = facts.iter().filter(|fact| fact.name != "max").map(|fact| format!("\n  {}", fact_text(fact)));
    format!("{BOLD}{}{BOLD:#}{}", plain(heading), lines.collect::<String>())
}
