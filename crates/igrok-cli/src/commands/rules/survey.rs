//! `igrok rules run --answers`

use std::path::Path;

use igrok::phrase;
use igrok_reason::Fact;
use serde_json::json;

use super::respondents::{self, Respondent};
use super::{Open, fact_text, facts_json, failure};
use crate::console::{self, BOLD, Console, plain};
use crate::failure::{At, Result};
use crate::number::Decimal;
use crate::place;

pub(super) fn run(console: Console, open: &mut Open, path: &Path, decimal: Option<Decimal>) -> Result<()> {
    let respondents = respondents::read(path, &open.knowledge.questions(), decimal)?;
    let readable: Vec<_> = respondents.iter().filter_map(|one| one.answers.as_ref().ok().cloned()).collect();
    let survey = open.with(|knowledge| knowledge.survey(&readable))?;
    let mut found = survey.respondents.into_iter();
    let (mut listed, mut lines, mut bad) = (Vec::new(), Vec::new(), 0);
    for Respondent { line, name, answers } in respondents {
        let place = open.name.clone().at(place::line(path.display(), line));
        let facts = answers.and_then(|_| {
            found.next().unwrap_or(Ok(Vec::new())).map_err(|error| failure(&place, &error, &open.messages))
        });
        bad += usize::from(facts.as_ref().inspect_err(|failure| console::fail(failure)).is_err());
        let (error, facts) = (facts.as_ref().err().map(console::worded), facts.unwrap_or_default());
        lines.push(block(&name, &facts));
        listed.push(json!({ "name": name, "facts": facts_json(&facts), "error": error }));
    }
    lines.push(block(&open.say("rules-group", &[]), &survey.group));
    console
        .report(&json!({ "respondents": listed, "facts": facts_json(&survey.group) }), || lines.join("\n"))?;
    if bad > 0 {
        Err(phrase!("rows-not-scored", bad, rows = listed.len())).at(path.display())
    } else {
        Ok(())
    }
}

/// Facts under a heading. A score's `max` is the same for everyone, so it is left out.
fn block(heading: &str, facts: &[Fact]) -> String {
    let lines = facts.iter().filter(|fact| fact.name != "max").map(|fact| format!("\n  {}", fact_text(fact)));
    format!("{BOLD}{}{BOLD:#}{}", plain(heading), lines.collect::<String>())
}
