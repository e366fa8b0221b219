//! `igrok rules why`

use igrok_app::rules::why::Grounds;
pub(super) use igrok_app::rules::why::proof_text;
use igrok_reason::Obstacle;

use super::{FileArgs, Open, listed};
use crate::console::Console;
use crate::failure::Result;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    #[command(flatten)]
    file: FileArgs,
    /// The fact, such as "ancestor(ann, cid)" or advice=sell
    fact: String,
}

pub(super) fn run(console: Console, args: &Args) -> Result<()> {
    explain(console, &mut args.file.open(console)?, &args.fact)
}

pub(super) fn explain(console: Console, open: &mut Open, fact: &str) -> Result<()> {
    let grounds = Grounds::of(open, fact)?;
    let Grounds { proofs, obstacles, instead } = &grounds;
    console.report(&console.json.then(|| grounds.report()), || {
        let mut parts: Vec<String> = proofs.iter().map(|proof| proof_text(proof, &open.messages)).collect();
        if proofs.is_empty() {
            let mut lines = vec![open.say("rules-not", &[("fact", &fact)])];
            lines.extend((obstacles.is_empty() && instead.is_empty()).then(|| no_rule(open, fact)));
            obstacles.iter().for_each(|obstacle| obstacle_lines(open, obstacle, "  ", &mut lines));
            parts.push(lines.join("\n"));
            parts.extend(instead.iter().map(|proof| {
                format!("{}\n{}", open.say("rules-instead", &[]), proof_text(proof, &open.messages))
            }));
        }
        parts.join("\n\n")
    })
}

/// Why no rule speaks of a fact.
fn no_rule(open: &mut Open, fact: &str) -> String {
    match open.knowledge.problems().into_iter().find(|(name, _)| open.knowledge.declares(name, fact)) {
        Some((name, _)) => open.say("rules-in-problem", &[("name", &name)]),
        None => open.say("rules-no-rule", &[]),
    }
}

fn obstacle_lines(open: &Open, obstacle: &Obstacle, indent: &str, lines: &mut Vec<String>) {
    lines.push(format!(
        "{indent}{}",
        open.say("rules-line", &[("line", &obstacle.line), ("text", &obstacle.rule)])
    ));
    let id = match &obstacle.condition {
        None => "rules-too-weak",
        Some(_) if obstacle.is_outranked => "rules-outranked",
        Some(_) if obstacle.is_unanswered => "rules-unanswered",
        Some(_) if obstacle.instead.is_empty() => "rules-lacks",
        Some(_) => "rules-differs",
    };
    let condition = obstacle.condition.as_deref().unwrap_or_default();
    lines.push(format!(
        "{indent}  {}",
        open.say(id, &[("condition", &condition), ("facts", &listed(&obstacle.instead))])
    ));
    obstacle.behind.iter().for_each(|behind| obstacle_lines(open, behind, &format!("{indent}    "), lines));
}
