//! `igrok odds`

mod figures;

use igrok::explain::Messages;
use igrok::phrase;
use igrok_reason::odds::{self, Chance, Roll};
use serde_json::json;

pub(super) use self::figures::probability;
use self::figures::{percent, share, shown, tidy};
use crate::console::{Console, say, table};
use crate::failure::{At, Failure, Result};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// The chance of B by the total-probability rule, and of A once B is seen
    Total {
        /// The chance of A, as 0.25, 25% or 1/4
        a: String,
        /// The chance of B if A happens
        b1: String,
        /// The chance of B if it does not
        b2: String,
    },
    /// The chance of passing N stages in a row, and the attempts that it takes
    Stages {
        /// How many stages there are
        #[arg(value_parser = clap::value_parser!(u32).range(1..))]
        n: u32,
        /// The chance of passing each
        p: String,
    },
    /// The exact distribution of some dice, and the single roll that can replace them
    Dice {
        /// A roll, such as "3d6+2>=12" or "d20>2d6"
        #[arg(required = true)]
        roll: Vec<String>,
    },
}

pub(super) fn run(console: Console, command: &Command) -> Result<()> {
    let messages = &console.messages(None);
    let read = |name: &str, text: &str| figures::read(text).at(format_args!("{name} `{text}`"));
    let log10 = |ln: f64| tidy(ln / std::f64::consts::LN_10);
    match command {
        Command::Total { a, b1, b2 } => {
            let total = odds::total(read("A", a)?.0, read("B1", b1)?.0, read("B2", b2)?.0);
            let report = json!({
                "probability": tidy(total.probability),
                "log10_probability": log10(total.ln_probability),
                "posterior": total.posterior.map(tidy),
            });
            console.report(&report, || {
                let line = |id, chance, ln| {
                    let text = format!("{} ({})", share(chance, ln, 1.0, 6), percent(chance, ln));
                    say(messages, id, &[("chance", &text)])
                };
                let lines = [line("odds-total", total.probability, total.ln_probability)]
                    .into_iter()
                    .chain(total.posterior.map(|own| line("odds-posterior", own, own.ln())));
                lines.collect::<Vec<_>>().join("\n")
            })
        }
        Command::Stages { n, p } => {
            let (chance, failure) = read("P", p)?;
            let stages = if failure < chance {
                odds::stages_by_failure(*n, failure)
            } else {
                odds::stages(*n, chance)
            };
            let report = json!({
                "probability": tidy(stages.probability),
                "log10_probability": log10(stages.ln_probability),
                "even_chance": tidy(stages.even_chance),
                "with_restarts": tidy(stages.with_restarts),
                "log10_with_restarts": log10(stages.ln_with_restarts),
                "with_checkpoints": tidy(stages.with_checkpoints),
            });
            console.report(&report, || {
                let all = percent(stages.probability, stages.ln_probability);
                let even = percent(stages.even_chance, stages.even_chance.ln());
                let restarts = shown(stages.with_restarts, stages.ln_with_restarts, 6);
                let checkpoints = shown(stages.with_checkpoints, f64::from(*n).ln() - chance.ln(), 6);
                say(
                    messages,
                    "odds-stages",
                    &[("all", &all), ("even", &even), ("restarts", &restarts), ("checkpoints", &checkpoints)],
                )
            })
        }
        Command::Dice { roll } => dice(console, messages, &roll.join(" ")),
    }
}

fn dice(console: Console, messages: &Messages, text: &str) -> Result<()> {
    let roll = Roll::parse(text).map_err(|error| Failure::in_text(phrase!("the-roll"), &error))?;
    let (chance, rows) = (roll.chance(), roll.distribution());
    let die = chance.as_ref().map(nearest_die);
    let totals =
        rows.iter().map(|(total, chance, _)| json!({ "total": total, "probability": chance.value() }));
    let report = json!({
        "probability": chance.as_ref().map(Chance::value),
        "fraction": chance.as_ref().map(Chance::to_string),
        "single_roll": die.map(|(faces, sides, is_exact)| json!({ "sides": sides, "at_most": faces, "exact": is_exact })),
        "mean": roll.mean(),
        "distribution": totals.collect::<Vec<_>>(),
    });
    console.report(&report, || {
        let mut lines =
            vec![distribution(messages, &roll, &rows), say(messages, "odds-mean", &[("mean", &roll.mean())])];
        let Some((chance, (faces, sides, is_exact))) = chance.as_ref().zip(die) else {
            return lines.join("\n");
        };
        let fraction = chance.die().map(|_| format!(" = {chance}")).unwrap_or_default();
        lines.push(say(
            messages,
            "odds-chance",
            &[("chance", &format_args!("{}{fraction}", percent(chance.value(), chance.ln())))],
        ));
        let id = if is_exact { "odds-die" } else { "odds-near-die" };
        lines.extend(
            (1..sides).contains(&faces).then(|| say(messages, id, &[("faces", &faces), ("sides", &sides)])),
        );
        lines.join("\n")
    })
}

/// The common die that comes nearest to a chance: its winning faces, all its faces, and whether it is exact.
fn nearest_die(chance: &Chance) -> (u64, u64, bool) {
    let exact = |sides: u64| {
        chance
            .die()
            .filter(|(_, own)| sides.is_multiple_of(*own))
            .map(|(faces, own)| (faces * sides / own, sides, true))
    };
    [6, 4, 8, 10, 12, 20, 100].into_iter().find_map(exact).unwrap_or((
        (100.0 * chance.value()).round() as u64,
        100,
        false,
    ))
}

/// Each total with its chance, and the faces of a d100 that stand for it. A long table leaves out its thin ends.
fn distribution(messages: &Messages, roll: &Roll, rows: &[(i64, Chance, Chance)]) -> String {
    let most = rows.iter().map(|(_, chance, _)| chance.value()).fold(0.0, f64::max);
    let (mut lines, mut last) =
        (vec![vec![say(messages, "odds-sum", &[]), String::new(), "d100".to_owned()]], 0);
    for (total, chance, passed) in
        rows.iter().filter(|(_, chance, _)| rows.len() <= 100 || chance.value() >= most / 1e3)
    {
        let first = std::mem::replace(&mut last, (100.0 * passed.value()).round() as u64) + 1;
        let faces = match first.cmp(&last) {
            std::cmp::Ordering::Less => format!("{first}-{last}"),
            std::cmp::Ordering::Equal => last.to_string(),
            std::cmp::Ordering::Greater => String::new(),
        };
        let bar = if roll.passes(*total) == Some(false) { "░" } else { "█" }
            .repeat((30.0 * chance.value() / most).ceil() as usize);
        lines.push(vec![total.to_string(), percent(chance.value(), chance.ln()), faces, bar]);
    }
    table("rrrl", &lines)
}
