//! `igrok rules ask`

use igrok_reason::{Error, Knowledge, Question, Reply};
use serde_json::json;

use super::{FileArgs, Open, fact_text, facts_json, findings, listed, read_answer, why};
use crate::console::{self, BOLD, Console, FAINT, plain};
use crate::failure::Result;
use crate::input::Input;
use crate::number::Decimal;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    #[command(flatten)]
    file: FileArgs,
    /// What to find out, such as advice or "ancestor(ann, ?x)"
    goal: String,
}

pub(super) fn run(console: Console, args: &Args) -> Result<()> {
    let open = &mut args.file.open(console)?;
    let goal = &open.goal(&args.goal);
    let asked = dialogue(console, open, |knowledge| knowledge.next_question(goal))?;
    let facts = findings(open, goal)?;
    let proofs = open.with(|knowledge| knowledge.why(goal, 3))?;
    console.report(&json!({ "facts": facts_json(&facts), "asked": asked }), || {
        let mut lines: Vec<String> =
            facts.iter().map(|fact| format!("{BOLD}{}{BOLD:#}", fact_text(fact))).collect();
        lines.extend(facts.is_empty().then(|| open.say("rules-nothing", &[])));
        lines.extend(
            proofs
                .iter()
                .filter(|proof| proof.steps.len() <= 30)
                .map(|proof| format!("\n{}", why::proof_text(proof, &open.messages))),
        );
        format!("\n{}", lines.join("\n"))
    })
}

/// Puts each next question until there is none or the input ends, and returns their names.
pub(super) fn dialogue(
    console: Console,
    open: &mut Open,
    mut next: impl FnMut(&mut Knowledge) -> Result<Option<Question>, Error>,
) -> Result<Vec<String>> {
    let (mut input, mut asked) = (Input::new()?, Vec::new());
    while let Some(question) = open.with(&mut next)? {
        asked.push(question.name.clone());
        if !put(console, open, &mut input, &question)? {
            break;
        }
    }
    Ok(asked)
}

/// Asks until there is an answer. Returns false if the input ends first.
pub(super) fn put(console: Console, open: &mut Open, input: &mut Input, question: &Question) -> Result<bool> {
    // With --json, standard output is for the result alone.
    let is_json = console.json;
    let tell = |text: String| {
        if is_json {
            console::progress(text);
            Ok(())
        } else {
            console::print(text)
        }
    };
    let offered = match &question.reply {
        Reply::OneOf(choices) => listed(choices),
        Reply::Number => open.say("rules-number", &[]),
        _ => open.say("rules-yes-no", &[]),
    };
    loop {
        tell(format!(
            "{BOLD}{}{BOLD:#} {FAINT}{}{FAINT:#}",
            plain(&question.text),
            open.say("rules-offer", &[("answers", &offered)])
        ))?;
        let Some(line) = input.line()? else { return Ok(false) };
        match (
            read_answer(&question.reply, &line, Decimal::Point),
            line.trim().trim_end_matches('?').to_lowercase().as_str(),
        ) {
            (Ok(answer), _) => {
                return open.with(|knowledge| knowledge.answer(&question.name, answer)).map(|()| true);
            }
            (_, "why" | "почему" | "зачем" | "неге") => {
                let rules = question.why.iter().take(20).map(|(line, rule)| {
                    format!("\n  {}", open.say("rules-line", &[("line", line), ("text", rule)]))
                });
                tell(
                    open.say(if question.why.is_empty() { "rules-is-goal" } else { "rules-needed" }, &[])
                        + &rules.collect::<String>(),
                )?;
            }
            (_, "quit" | "exit") => return Ok(false),
            (Err(failure), _) => console::fail(&failure),
        }
    }
}
