//! `igrok solve`

use std::path::PathBuf;

use igrok::explain::{Arg, Messages};
use igrok::solve::{Detail, MAX_PLIES, Question, Value};
use igrok::{Known, phrase};
use serde_json::json;

use super::{Context, moves};
use crate::args::{GameArgs, LimitArgs};
use crate::catalogue::{Board, Verdict, Worth};
use crate::console::{self, BOLD, say, table};
use crate::failure::{At, Failure, Result};
use crate::files;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Look for a forced result in at most so many plies; a mate in three is 5
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u32).range(0..=i64::from(MAX_PLIES)))]
    within: Option<u32>,
    /// Give every move's value
    #[arg(long, conflicts_with = "value_only")]
    all: bool,
    /// Give the position's value alone, which is quicker
    #[arg(long)]
    value_only: bool,
    /// In a game for points, give the exact margin and not how long the game lasts, which is far quicker
    #[arg(long, conflicts_with = "within")]
    margin_only: bool,
    /// In five in a row, stop at the first win by threats that is proved, though another may be shorter
    #[arg(long, conflicts_with_all = ["all", "margin_only"])]
    result_only: bool,
    /// Solve each position of a file, one on a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves"])]
    batch: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

/// The default of `--hash`. The table starts small, and grows only as it fills.
pub(super) const HASH: u32 = 512;

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let mut board = args.game.board(context.catalogue)?;
    let messages = &context.console.messages(Some(&*board));
    let Some(path) = &args.batch else { return solve(context, args, &*board, messages) };
    let (mut all, mut bad) = (0, 0);
    for line in files::lines(path)? {
        let line = line?;
        all += 1;
        // Test sets put the expected score after the position.
        let bare =
            line.text.rsplit_once(char::is_whitespace).filter(|(_, score)| score.parse::<i32>().is_ok());
        let read = board.set_position(&line.text);
        match read
            .or_else(|error| bare.and_then(|(text, _)| board.set_position(text).ok()).ok_or(error))
            .at(&line.place)
        {
            Ok(()) => solve(context, args, &*board, messages)?,
            Err(error) => {
                bad += 1;
                console::complain(&error);
                let value = json!({ "value": "unknown", "plies": null, "error": console::worded(&error) });
                context.console.report(&value, || console::plain(&line.text))?;
            }
        }
    }
    if all == 0 {
        Err(phrase!("no-position-in-file")).at(path.display())
    } else if bad > 0 {
        Err(Failure::new(phrase!("positions-not-read", bad).at(path.display())))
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
    let setup = args.limits.or_hash(HASH).setup(|_| {});
    let mut limits = args.limits.limits();
    board.check_known().at(format_args!("`{}`", board.position()))?;
    let mut question = Question::default();
    question.within = args.within.or(limits.depth);
    if limits.nodes.is_none() && limits.movetime.is_none() {
        limits.movetime = Some(if question.within.is_some() { 60_000 } else { 10_000 });
    }
    (question.hash, question.margin_only) = (setup.options.hash, args.margin_only);
    (question.threads, question.result_only) = (setup.options.threads, args.result_only);
    question.moves = match (args.value_only, args.all || question.within.is_some()) {
        (true, _) => Detail::None,
        (false, true) => Detail::All,
        (false, false) => Detail::Best,
    };
    let started = crate::now();
    let spinner = args.batch.is_none().then(console::spinner);
    let Verdict { worth, moves, line, has_points, nodes, complete } =
        board.solve(question, limits, &crate::now)?;
    drop(spinner);
    if args.margin_only && !has_points {
        return Err(phrase!("not-for-points", game = board.name())).at("--margin-only");
    }
    let those = |wanted: &dyn Fn(Worth) -> bool| {
        moves.iter().filter(|&&(_, own)| wanted(own)).map(|(mv, _)| mv).collect::<Vec<_>>()
    };
    let by_margin = those(&|own| own.margin.is_some() && own.margin == worth.margin);
    let best = match worth.value {
        Value::Unknown if worth.result.is_some() => by_margin.clone(),
        value => those(&|own| own.value == value && value != Value::Unknown),
    };
    let keys = those(&|own| own.result == Some(Known::Win));

    let mut report = to_json(worth, has_points);
    let lists = [
        ("best", &best, !args.value_only),
        ("best_by_margin", &by_margin, !args.value_only && has_points),
        ("keys", &keys, question.moves == Detail::All),
    ];
    for (name, list, _) in lists.iter().filter(|(.., is_wanted)| *is_wanted) {
        report[name] = list.iter().map(|mv| mv.text.as_str()).collect();
    }
    if let Some(view) = &line {
        report["line"] = json!(view.line);
    }
    if args.all {
        report["moves"] =
            moves.iter().map(|(mv, own)| (mv.text.clone(), to_json(*own, has_points))).collect();
    }
    (report["position"], report["complete"]) = (board.position().into(), complete.into());
    (report["nodes"], report["millis"]) = (nodes.into(), (crate::now() - started).into());

    console.report(&report, || {
        let heading =
            if args.batch.is_some() { board.position() } else { moves::overview(board, messages) + "\n" };
        let mut lines = vec![heading, format!("{BOLD}{}{BOLD:#}", in_words(worth, complete, messages))];
        for (id, list, is_news) in [
            ("solve-best", &best, !best.is_empty()),
            ("solve-best-by-margin", &by_margin, !by_margin.is_empty() && worth.value != Value::Unknown),
            ("solve-keys", &keys, keys.len() > 1 && question.within.is_some()),
        ] {
            let names: Vec<&str> = list.iter().map(|mv| mv.name.as_str()).collect();
            lines.extend(
                is_news.then(|| say(messages, id, &[("moves", &names.join(" ")), ("count", &names.len())])),
            );
        }
        lines.extend(line.iter().map(|view| say(messages, "solve-line", &[("line", &view.numbered)])));
        if args.result_only && line.is_some() {
            lines.push(say(messages, "solve-first-proof", &[]));
        }
        if args.all {
            let rows: Vec<_> = moves
                .iter()
                .map(|(mv, own)| vec![mv.name.clone(), in_words(*own, complete, messages)])
                .collect();
            lines.push(table("ll", &rows));
        }
        if !complete {
            let stated = [("--movetime", limits.movetime), ("--nodes", limits.nodes)];
            let stated: Vec<_> =
                stated.iter().filter_map(|(flag, limit)| Some(format!("{flag} {}", (*limit)?))).collect();
            lines.push(say(
                messages,
                if parts(worth).1.is_some() { "solve-proved" } else { "solve-stopped" },
                &[("limits", &stated.join(", ")), ("hash", &question.hash)],
            ));
        }
        lines.join("\n")
    })
}

fn parts(worth: Worth) -> (&'static str, Option<u32>) {
    let name = match worth.result {
        Some(Known::Win) => "win",
        Some(Known::Draw) => "draw",
        Some(Known::Loss) => "loss",
        None => "unknown",
    };
    (name, if let Value::Win(plies) | Value::Loss(plies) = worth.value { Some(plies) } else { None })
}

fn to_json(worth: Worth, has_points: bool) -> serde_json::Value {
    let (value, plies) = parts(worth);
    let mut report = json!({ "value": value, "plies": plies });
    if has_points {
        report["margin"] = worth.margin.into();
    }
    report
}

fn in_words(worth: Worth, complete: bool, messages: &Messages) -> String {
    let (value, plies) = parts(worth);
    let value = if worth.result.is_none() && !complete { "open" } else { value };
    let plies = plies.map_or(Arg::Text("unknown"), |plies| Arg::Number(plies.into()));
    let margin =
        worth.margin.map(|margin| say(messages, "solve-margin", &[("margin", &format!("{margin:+}"))]));
    format!("{} {}", messages.say(&format!("solve-{value}"), &[("plies", plies)]), margin.unwrap_or_default())
        .trim_end()
        .to_owned()
}
