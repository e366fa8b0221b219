//! Errors, slips and verdicts of a rule file.

use igrok_reason::{Audit, Error, Expectation, Knowledge, Verdict};
use serde_json::json;

use super::fact_json;

/// What is found in a file that has no error.
pub struct Checked {
    pub expectations: Vec<Expectation>,
    pub warnings: Vec<Error>,
    pub audit: Audit,
}

impl Checked {
    pub fn of(knowledge: &mut Knowledge, seed: u64) -> Result<Self, Error> {
        let expectations = knowledge.conclude().and_then(|()| knowledge.expectations())?;
        Ok(Self { expectations, warnings: knowledge.warnings(), audit: knowledge.audit(seed) })
    }

    pub fn report(&self) -> serde_json::Value {
        let Self { expectations, warnings, audit } = self;
        let verdict = |own: &Verdict| json!({ "fact": fact_json(&own.fact), "text": own.fact.to_string(), "line": own.line, "share": own.share, "reachable": own.is_reachable });
        json!({
            "ok": expectations.iter().all(|own| own.failure.is_none()),
            "errors": [],
            "warnings": warnings.iter().map(error_json).collect::<Vec<_>>(),
            "expects": expectations.iter().map(|own| json!({ "line": own.line, "text": own.text, "failure": own.failure })).collect::<Vec<_>>(),
            "runs": audit.runs,
            "exhaustive": audit.is_exhaustive,
            "contradictions": audit.failures,
            "verdicts": audit.verdicts.iter().map(verdict).collect::<Vec<_>>(),
        })
    }
}

pub fn refusal(error: &Error) -> serde_json::Value {
    json!({ "ok": false, "errors": [error_json(error)] })
}

fn error_json(error: &Error) -> serde_json::Value {
    let (line, column) = error.place().unzip();
    json!({ "line": line, "column": column, "message": error.message(), "fix": error.fix() })
}
