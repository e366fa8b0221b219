//! `igrok solve`

use std::path::PathBuf;

use igrok::explain::Messages;
use igrok::player::Limits;
use igrok::solve::{Detail, MAX_PLIES, Question, Value};
use serde_json::json;

use super::{Context, moves};
use crate::args::{GameArgs, LimitArgs};
use crate::catalogue::{Board, Verdict};
use crate::console::{self, BOLD, say, table};
use crate::failure::{At, Failure, Result};
use crate::files;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Look for a forced result in at most so many plies; a mate in three is 5 [default: as far as ten seconds reach]
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u32).range(0..=i64::from(MAX_PLIES)))]
    within: Option<u32>,
    /// Give every move's value
    #[arg(long, conflicts_with = "value_only")]
    all: bool,
    /// Give the position's value alone, which is quicker
    #[arg(long)]
    value_only: bool,
    /// Solve each position of a file, one on a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves"])]
    batch: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let mut board = args.game.board(context.catalogue)?;
    let messages = &context.console.messages(Some(&*board));
    let Some(path) = &args.batch else { return solve(context, args, &*board, messages) };
    let mut bad = 0;
    for line in files::lines(path)? {
        let line = line?;
        match board.set_position(&line.text).at(&line.place) {
            Ok(()) => solve(context, args, &*board, messages)?,
            Err(error) => {
                bad += 1;
                console::complain("error", &error);
                let value = json!({ "value": "unknown", "plies": null, "error": error.to_string() });
                context.console.report(&value, || console::plain(&line.text))?;
            }
        }
    }
    if bad > 0 {
        Err(Failure::new(format_args!("{}: {bad} of its positions could not be read", path.display())))
    } else {
        Ok(())
    }
}

fn solve(
    Context { console, .. }: Context<'_>,
    args: &Args,
    board: &dyn Board,
    messages: &Messages,
) -> Result<()> {
    let setup = args.limits.setup(|limits| limits.movetime = Some(10_000));
    let mut limits = args.limits.limits();
    let within = args.within.or(limits.depth);
    if within.is_none() && limits == Limits::default() {
        limits = setup.fallback;
    }
    let mut question = Question::within(within.unwrap_or(MAX_PLIES));
    question.hash = setup.options.hash;
    question.moves = match (args.value_only, args.all || within.is_some()) {
        (true, _) => Detail::None,
        (false, true) => Detail::All,
        (false, false) => Detail::Best,
    };
    let started = crate::now();
    let Verdict { value, moves: values, nodes, complete } = board.solve(question, limits)?;
    let valued: Vec<_> = board.moves().into_iter().zip(values).collect();
    let those = |wanted: &dyn Fn(Value) -> bool| {
        valued.iter().filter(|&&(_, own)| wanted(own)).map(|(mv, _)| mv).collect::<Vec<_>>()
    };
    let best = those(&|own| own == value && own != Value::Unknown);
    let keys = those(&|own| matches!(own, Value::Win(_)));

    let mut report = to_json(value);
    if !args.value_only {
        report["best"] = best.iter().map(|mv| mv.text.as_str()).collect();
    }
    if question.moves == Detail::All {
        report["keys"] = keys.iter().map(|mv| mv.text.as_str()).collect();
    }
    if args.all {
        report["moves"] = valued.iter().map(|(mv, value)| (mv.text.clone(), to_json(*value))).collect();
    }
    (report["position"], report["complete"]) = (board.position().into(), complete.into());
    (report["nodes"], report["millis"]) = (nodes.into(), (crate::now() - started).into());

    console.report(&report, || {
        let heading =
            if args.batch.is_some() { board.position() } else { moves::overview(board, messages) + "\n" };
        let mut lines = vec![heading, format!("{BOLD}{}{BOLD:#}", in_words(value, messages))];
        for (id, list) in [("solve-best", &best), ("solve-keys", &keys)] {
            let names: Vec<&str> = list.iter().map(|mv| mv.name.as_str()).collect();
            if names.len() > usize::from(id == "solve-keys") {
                lines.push(say(messages, id, &[("moves", &names.join(" ")), ("count", &names.len())]));
            }
        }
        if args.all {
            lines.push(table(
                "ll",
                &valued
                    .iter()
                    .map(|(mv, value)| vec![mv.name.clone(), in_words(*value, messages)])
                    .collect::<Vec<_>>(),
            ));
        }
        lines.extend((!complete).then(|| say(messages, "solve-stopped", &[])));
        lines.join("\n")
    })
}

fn parts(value: Value) -> (&'static str, Option<u32>) {
    match value {
        Value::Win(plies) => ("win", Some(plies)),
        Value::Draw => ("draw", None),
        Value::Loss(plies) => ("loss", Some(plies)),
        Value::Unknown => ("unknown", None),
    }
}

fn to_json(value: Value) -> serde_json::Value {
    let (value, plies) = parts(value);
    json!({ "value": value, "plies": plies })
}

fn in_words(value: Value, messages: &Messages) -> String {
    let (value, plies) = parts(value);
    messages
        .say(&format!("solve-{value}"), &[("plies", igrok::explain::Arg::Number(plies.unwrap_or(0).into()))])
}
