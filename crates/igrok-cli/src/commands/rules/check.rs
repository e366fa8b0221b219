//! `igrok rules check`

use igrok::phrase;
use igrok_app::rules::check::{Checked, refusal};
use igrok_reason::{Audit, Error, Verdict};

use super::{FileArgs, Open, failure, listed, sources};
use crate::commands::Context;
use crate::console::{self, BOLD, plain, table};
use crate::failure::{At, Result};
use crate::place;

pub(super) fn run(context: Context<'_>, args: &FileArgs) -> Result<()> {
    let (console, text) = (context.console, sources::text(&args.file)?);
    let refuse = |error: Error| {
        if console.json {
            console::print(refusal(&error, console.language))?;
        }
        Err(failure(args.file.display(), &error, &console.messages(None)))
    };
    let open = &mut match sources::parse(&args.file, &text, console.language) {
        Ok(knowledge) => args.start(console, Ok(knowledge))?,
        Err(error) => return refuse(error),
    };
    args.set.iter().try_for_each(|fact| open.set_flag(fact))?;
    let checked = match Checked::of(&mut open.knowledge, context.seed()) {
        Ok(checked) => checked,
        Err(error) => return refuse(error),
    };
    let Checked { expectations, warnings, audit, .. } = &checked;
    let failed: Vec<_> = expectations.iter().filter_map(|own| Some((own, own.failure_phrase()?))).collect();

    for warning in warnings.iter().filter(|_| !console.json) {
        console::warn(phrase!("in-file", file = open.name, fault = warning));
        warning.excerpt().lines().for_each(|line| console::progress(format_args!("  {line}")));
    }
    if let Some((error, answers)) = &audit.failure {
        console::warn(phrase!("with-answers", answers = listed(answers), error).at(&open.name));
    }
    for (expected, cause) in &failed {
        console::complain(
            phrase!("expectation-fails", text = expected.text, cause)
                .at(place::line(&open.name, expected.line)),
        );
    }
    console.report(&checked.report(console.language), || {
        let (held, all) = (expectations.len() - failed.len(), expectations.len());
        let summary =
            open.say("rules-checked", &[("warnings", &warnings.len()), ("held", &held), ("all", &all)]);
        if audit.verdicts.is_empty() { summary } else { format!("{}\n\n{summary}", verdicts(open, audit)) }
    })?;
    if failed.is_empty() {
        Ok(())
    } else {
        Err(phrase!("expectations-fail", count = failed.len())).at(&open.name)
    }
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
