//! Errors, slips and verdicts of a rule file.

use igrok::explain::Language;
use igrok_reason::{Audit, Error, Expectation, Knowledge, Verdict};
use serde_json::json;

use super::fact_json;

/// What is found in a file that has no error.
pub struct Checked {
    pub expectations: Vec<Expectation>,
    pub warnings: Vec<Error>,
    pub audit: Audit,
    goals: Vec<String>,
    plans: Vec<String>,
}

impl Checked {
    pub fn of(knowledge: &mut Knowledge, seed: u64) -> Result<Self, Error> {
        let expectations = knowledge.conclude().and_then(|()| knowledge.expectations())?;
        let plans =
            knowledge.problems().into_iter().filter_map(|(name, is_plan)| is_plan.then_some(name)).collect();
        Ok(Self {
            expectations,
            warnings: knowledge.warnings(),
            audit: knowledge.audit(seed),
            goals: knowledge.goals(),
            plans,
        })
    }

    pub fn report(&self, language: Language) -> serde_json::Value {
        let Self { expectations, warnings, audit, goals, plans } = self;
        let contradiction = audit.failure.as_ref().map(|(error, answers)| {
            let mut report = error_json(error, language);
            report["answers"] = answers.iter().map(ToString::to_string).collect();
            report
        });
        let verdict = |own: &Verdict| {
            json!({
                "fact": fact_json(&own.fact),
                "text": own.fact.to_string(),
                "line": own.line,
                "share": own.share,
                "reachable": own.is_reachable,
            })
        };
        let expectation = |own: &Expectation| {
            let failure = own.failure_phrase().map(|failure| failure.say(language));
            json!({ "line": own.line, "text": own.text, "failure": failure })
        };
        json!({
            "ok": expectations.iter().all(|own| own.failure.is_none()),
            "errors": [],
            "warnings": warnings.iter().map(|own| error_json(own, language)).collect::<Vec<_>>(),
            "expects": expectations.iter().map(expectation).collect::<Vec<_>>(),
            "runs": audit.runs,
            "exhaustive": audit.is_exhaustive,
            "contradictions": audit.failures,
            "contradiction": contradiction,
            "goals": goals,
            "plans": plans,
            "verdicts": audit.verdicts.iter().map(verdict).collect::<Vec<_>>(),
        })
    }
}

pub fn refusal(error: &Error, language: Language) -> serde_json::Value {
    json!({ "ok": false, "errors": [error_json(error, language)] })
}

fn error_json(error: &Error, language: Language) -> serde_json::Value {
    let (line, column) = error.place().unzip();
    let (message, fix) =
        (error.message_phrase().say(language), error.fix_phrase().map(|fix| fix.say(language)));
    json!({ "file": error.file(), "line": line, "column": column, "message": message, "fix": fix })
}
