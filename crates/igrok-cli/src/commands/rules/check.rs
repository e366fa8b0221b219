//! `igrok rules check`

use igrok_reason::{Audit, Error, Knowledge, Verdict};
use serde_json::json;

use super::{FileArgs, Open, fact_json, failure, listed};
use crate::commands::Context;
use crate::console::{self, BOLD, plain, table};
use crate::failure::{At, Result};
use crate::files;

pub(super) fn run(context: Context<'_>, args: &FileArgs) -> Result<()> {
    let (console, text) = (context.console, files::text(&args.file)?);
    let refuse = |error: Error| {
        if console.json {
            console::print(json!({ "ok": false, "errors": [error_json(&error)] }))?;
        }
        Err(failure(&args.file.display().to_string(), &error, &console.messages(None)))
    };
    let open = &mut match Knowledge::parse(&text) {
        Ok(knowledge) => Open {
            knowledge,
            name: args.file.display().to_string(),
            console,
            messages: console.messages(None),
        },
        Err(error) => return refuse(error),
    };
    args.set.iter().try_for_each(|fact| open.set_flag(fact))?;
    let expectations = match open.knowledge.conclude().and_then(|()| open.knowledge.expectations()) {
        Ok(expectations) => expectations,
        Err(error) => return refuse(error),
    };
    let (warnings, audit) = (open.knowledge.warnings(), open.knowledge.audit(context.seed()));
    let failed: Vec<_> = expectations.iter().filter_map(|own| Some((own, own.failure.as_ref()?))).collect();

    for warning in warnings.iter().filter(|_| !console.json) {
        console::complain("warning", format_args!("{}, {warning}", open.name));
        warning.excerpt().lines().for_each(|line| console::progress(format_args!("  {line}")));
    }
    if let Some((error, answers)) = &audit.failure {
        console::complain(
            "warning",
            format_args!("{}: with the answers {}: {error}", open.name, listed(answers)),
        );
    }
    for (expected, cause) in &failed {
        console::complain(
            "error",
            format_args!("{}, line {}: `{}` fails: {cause}", open.name, expected.line, expected.text),
        );
    }
    let verdict = |own: &Verdict| json!({ "fact": fact_json(&own.fact), "text": own.fact.to_string(), "line": own.line, "share": own.share, "reachable": own.is_reachable });
    let report = json!({
        "ok": failed.is_empty(),
        "errors": [],
        "warnings": warnings.iter().map(error_json).collect::<Vec<_>>(),
        "expects": expectations.iter().map(|own| json!({ "line": own.line, "text": own.text, "failure": own.failure })).collect::<Vec<_>>(),
        "runs": audit.runs,
        "exhaustive": audit.is_exhaustive,
        "contradictions": audit.failures,
        "verdicts": audit.verdicts.iter().map(verdict).collect::<Vec<_>>(),
    });
    console.report(&report, || {
        let (held, all) = (expectations.len() - failed.len(), expectations.len());
        let summary =
            open.say("rules-checked", &[("warnings", &warnings.len()), ("held", &held), ("all", &all)]);
        if audit.verdicts.is_empty() { summary } else { format!("{}\n\n{summary}", verdicts(open, &audit)) }
    })?;
    if failed.is_empty() {
        Ok(())
    } else {
        Err(format!("{} of its expectations fail", failed.len())).at(&open.name)
    }
}

fn error_json(error: &Error) -> serde_json::Value {
    let (line, column) = error.place().unzip();
    json!({ "line": line, "column": column, "message": error.message(), "fix": error.fix() })
}

fn verdicts(open: &Open, audit: &Audit) -> String {
    let row = |verdict: &Verdict| {
        let note = match verdict.is_reachable {
            Some(true) if verdict.share > 0.0 => String::new(),
            Some(true) => open.say("rules-rare", &[]),
            Some(false) => open.say("rules-unreachable", &[("line", &verdict.line)]),
            None => open.say("rules-unseen", &[("line", &verdict.line)]),
        };
        vec![format!("  {}", plain(&verdict.fact)), format!("{:.1}%", 100.0 * verdict.share), note]
    };
    let heading = open.say(
        if audit.is_exhaustive { "rules-all-answers" } else { "rules-random-answers" },
        &[("runs", &audit.runs)],
    );
    format!("{BOLD}{heading}{BOLD:#}\n{}", table("lrl", &audit.verdicts.iter().map(row).collect::<Vec<_>>()))
}
