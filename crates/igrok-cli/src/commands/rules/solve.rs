//! `igrok rules solve`

use igrok::phrase;
use igrok_app::rules::solve::{plan_json, puzzle_json};
use igrok_reason::plan::{Method, Plan};
use igrok_reason::puzzle::{Solution, Step};

use super::{FileArgs, Open, listed};
use crate::console::{BOLD, Console, FAINT, plain, table};
use crate::failure::{At, Result};
use crate::files;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    #[command(flatten)]
    file: FileArgs,
    /// Which puzzle or plan [default: each in turn]
    name: Option<String>,
    /// How a plan is sought
    #[arg(long, value_enum, default_value_t = Way::Forwards)]
    method: Way,
    /// Also count the states that can be reached from a plan's start
    #[arg(long)]
    count: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Way {
    /// From the start
    #[value(alias = "forward")]
    Forwards,
    /// From the goal
    #[value(alias = "backward")]
    Backwards,
    /// From both ends
    Both,
    /// Through middle states, reusing runs of steps; the plan may not be the shortest
    Divide,
}

impl From<Way> for Method {
    fn from(way: Way) -> Self {
        [Self::Forwards, Self::Backwards, Self::BothEnds, Self::Divide][way as usize]
    }
}

pub(super) fn run(console: Console, args: &Args) -> Result<()> {
    let open = &mut args.file.parse(console, &files::text(&args.file.file)?)?;
    let all = open.knowledge.problems();
    let wanted: Vec<_> = all
        .iter()
        .filter(|(name, _)| args.name.as_ref().is_none_or(|own| own.to_lowercase() == name.to_lowercase()))
        .collect();
    if wanted.is_empty() {
        let names: Vec<&String> = all.iter().map(|(name, _)| name).collect();
        return Err(if all.is_empty() {
            phrase!("no-problems")
        } else {
            phrase!("no-such-problem", names = listed(&names))
        })
        .at(&open.name);
    }
    // What a puzzle declares is set as one more clue, and what a plan declares as its start.
    for fact in &args.file.set {
        if !wanted.iter().any(|(name, _)| open.knowledge.declares(name, fact)) {
            open.set_flag(fact)?;
        }
    }
    for (name, is_plan) in wanted {
        let own: Vec<&str> = args
            .file
            .set
            .iter()
            .map(String::as_str)
            .filter(|fact| open.knowledge.declares(name, fact))
            .collect();
        let heading = format!("{BOLD}{}{BOLD:#}", plain(name));
        if *is_plan {
            let plan = open.with(|knowledge| knowledge.solve_plan(name, args.method.into(), &own))?;
            let reachable =
                open.with(|knowledge| args.count.then(|| knowledge.count_states(name, &own)).transpose())?;
            console.report(&plan_json(name, &plan, reachable), || {
                format!("{heading}\n{}", plan_text(open, &plan, reachable))
            })?;
        } else {
            let solution = open.with(|knowledge| knowledge.solve_puzzle(name, &own))?;
            console.report(&puzzle_json(name, &solution), || {
                format!("{heading}\n{}", puzzle_text(open, &solution))
            })?;
        }
    }
    Ok(())
}

fn puzzle_text(open: &Open, solution: &Solution) -> String {
    if !solution.is_possible {
        let clashing = solution.clues.iter().filter(|(label, _)| solution.conflict.contains(label));
        let id = if solution.conflict.is_empty() { "puzzle-too-few" } else { "puzzle-conflict" };
        return open.say(id, &[])
            + &clashing
                .map(|(label, text)| plain(format_args!("{label}: {text}")))
                .map(|line| format!("\n  {line}"))
                .collect::<String>();
    }
    let by = |clues: &[String]| {
        open.say(
            if clues.is_empty() { "puzzle-elimination" } else { "puzzle-clues" },
            &[("clues", &listed(clues))],
        )
    };
    let step = |(step, number): (&Step, usize)| {
        let with = if step.known.is_empty() {
            String::new()
        } else {
            format!("; {}", open.say("puzzle-with", &[("facts", &step.known.join("; "))]))
        };
        let quoted = solution.clues.iter().filter(|(label, _)| step.clues.contains(label));
        let quoted: Vec<String> =
            quoted.map(|(label, text)| plain(format_args!("{label} ({text})"))).collect();
        let reason = if quoted.len() > 1 {
            open.say("puzzle-otherwise", &[("clues", &listed(&quoted))])
        } else {
            by(&quoted)
        };
        format!("{number:>3}. {}\n     {FAINT}{}{with}{FAINT:#}", plain(step.found.join("; ")), reason)
    };
    let forced: Vec<_> = solution
        .forced
        .iter()
        .map(|own| vec![plain(format_args!("  {} = {}", own.name, own.value)), by(&own.clues)])
        .collect();
    let lines = |lines: Vec<String>| {
        lines.into_iter().map(|line| format!("  {}", plain(line))).collect::<Vec<_>>().join("\n")
    };
    let proved = |(text, is_proved): &(String, bool)| {
        open.say(if *is_proved { "puzzle-follows" } else { "puzzle-does-not-follow" }, &[("text", text)])
    };
    let is_sorites =
        !solution.conclusions.is_empty() || !solution.proved.is_empty() && solution.forced.is_empty();
    let sections = [
        ("puzzle-steps", solution.steps.iter().zip(1..).map(step).collect::<Vec<_>>().join("\n")),
        ("puzzle-forced", table("ll", &forced)),
        (
            "puzzle-open",
            lines(
                solution
                    .open
                    .iter()
                    .filter(|_| !is_sorites)
                    .map(|(name, values)| format!("{name}: {}", listed(values)))
                    .collect(),
            ),
        ),
        (
            "puzzle-conclusion",
            lines(
                solution
                    .proved
                    .iter()
                    .map(proved)
                    .chain(solution.conclusions.iter().chain(&solution.told).cloned())
                    .collect(),
            ),
        ),
    ];
    sections
        .iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(id, text)| format!("{}\n{text}", open.say(id, &[])))
        .collect::<Vec<_>>()
        .join("\n")
}

fn plan_text(open: &Open, plan: &Plan, reachable: Option<usize>) -> String {
    let mut lines = Vec::new();
    let width = plan.steps.iter().flatten().map(|step| step.chars().count()).max().unwrap_or(0);
    for (place, step) in plan.steps.iter().flatten().enumerate() {
        let mark = plan.runs.iter().find(|run| run.steps.contains(&place)).map(|run| match place {
            _ if place == run.steps.start => format!(
                "╮ {}",
                open.say(if run.is_mirrored { "plan-mirrored" } else { "plan-run" }, &[("name", &run.name)])
            ),
            _ => if place + 1 == run.steps.end { "╯" } else { "│" }.to_owned(),
        });
        lines.push(
            format!("{:>3}. {:width$}  {}", place + 1, plain(step), mark.unwrap_or_default())
                .trim_end()
                .to_owned(),
        );
        for subgoal in plan.subgoals.iter().filter(|subgoal| subgoal.after == place + 1) {
            let text = open.say(
                "plan-subgoal",
                &[("met", &subgoal.met.0), ("parts", &subgoal.met.1), ("facts", &listed(&subgoal.changes))],
            );
            lines.push(format!("     {FAINT}{text}{FAINT:#}"));
        }
    }
    let (steps, ways) = (plan.steps.as_ref().map(Vec::len), plan.shortest_plans.unwrap_or(0));
    let id =
        if steps.is_none() { "plan-none" } else { ["plan-found", "plan-shortest"][usize::from(ways > 0)] };
    lines.push(open.say(id, &[("steps", &steps.unwrap_or(0)), ("ways", &ways), ("states", &plan.states)]));
    lines.extend(reachable.map(|states| open.say("plan-reachable", &[("states", &states)])));
    lines.join("\n")
}
