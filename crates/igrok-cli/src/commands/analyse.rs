//! `igrok analyse`

use igrok::Seat;
use igrok::explain::Messages;

use super::{Context, moves, player_spec, review};
use crate::args::{GameArgs, LimitArgs};
use crate::catalogue::{Advice, Ask, Judge, LineView};
use crate::console::{self, BOLD, FAINT, say, table, wrap};
use crate::failure::{At, Result, foreign};
use crate::words::score_text;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Who analyses
    #[arg(long, default_value = "search")]
    player: String,
    /// How many of the best moves to score
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// Judge this move beside the best one, as `review` would
    #[arg(long, value_name = "MOVE", conflicts_with = "lines", allow_hyphen_values = true)]
    why_not: Option<String>,
    /// Also show how the best line changes the evaluation's named terms
    #[arg(long, conflicts_with = "why_not")]
    terms: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let console = context.console;
    let board = &*args.game.board(context.catalogue)?;
    let messages = &console.messages(Some(board));
    let mut player = board
        .player(&player_spec(&args.player)?, args.limits.setup(|limits| limits.movetime = Some(1_000)))?;
    board.seat(&mut player, board.turn().seat().unwrap_or(Seat(0)), context.seed());
    if !console.json {
        console::print(format_args!("{}\n", moves::overview(board, messages)))?;
    }

    if let Some(mv) = &args.why_not {
        let judge = &mut Judge { player: &mut player, limits: args.limits.limits(), signals: None, messages };
        let judged = board.judge(judge, mv).at("--why-not")?;
        return console.report(&judged, || review::explained(&judged, messages));
    }

    let thinking = |so_far: &Advice| {
        let Advice { chosen, depth, millis, .. } = so_far;
        let line = shortened(&chosen.numbered, 56);
        console::progress(format_args!(
            "{FAINT}{depth:>3} {:>7} {:>6.2}s  {line}{FAINT:#}",
            score_text(chosen.exact),
            *millis as f64 / 1e3
        ));
    };
    let ask = Ask {
        limits: args.limits.limits(),
        lines: args.lines.into(),
        progress: (!console.json).then_some(&thinking),
        messages: Some(messages),
        ..Ask::default()
    };
    let advice = board.ask(&mut player, ask)?;
    let mut report = serde_json::to_value(&advice).map_err(foreign)?;
    for (name, figures) in board.counts() {
        report[name.replace('-', "_")] = figures.into();
    }
    console.report(&report, || {
        let row = |line: &LineView| {
            vec![line.name.clone(), value_text(line), percent(line), shortened(&line.numbered, 56)]
        };
        let mut parts = vec![String::new(), explained(&advice, "analyse-best", messages)];
        parts.extend(advice.terms.iter().filter(|_| args.terms).map(|term| wrap("  ", term.text.split(' '))));
        if advice.lines.len() > 1 {
            parts.push(format!("\n{}", table("lrrl", &advice.lines.iter().map(row).collect::<Vec<_>>())));
        }
        for (name, figures) in board.counts() {
            let of_seat = |(seat, figure)| format!("{} {figure}", messages.seat(Seat(seat)));
            let figures: Vec<String> = (0..).zip(figures).map(of_seat).collect();
            parts.push(format!("{}: {}", say(messages, &format!("count-{name}"), &[]), figures.join(", ")));
        }
        if advice.nodes > 0 {
            let effort = say(
                messages,
                "analyse-effort",
                &[("depth", &advice.depth), ("nodes", &advice.nodes), ("millis", &advice.millis)],
            );
            parts.push(format!("{FAINT}{effort}{FAINT:#}"));
        }
        parts.join("\n")
    })
}

/// The move under the message `heading`, with its value and its reasons.
pub(super) fn explained(advice: &Advice, heading: &str, messages: &Messages) -> String {
    let chosen = &advice.chosen;
    let mut text = format!("{BOLD}{}{BOLD:#}", say(messages, heading, &[("move", &chosen.name)]));
    if chosen.exact.is_some() {
        text += &format!(
            "  {}",
            say(messages, "analyse-value", &[("score", &value_text(chosen)), ("win", &percent(chosen))])
        );
    }
    for reason in &advice.reasons {
        text += &format!("\n{}", wrap("  ", reason.text.split(' ')));
    }
    text
}

/// The same, with an exact margin as a whole number.
fn value_text(line: &LineView) -> String {
    match (line.margin, line.mate) {
        (Some(margin), Some(_)) => format!("{margin:+} {}", score_text(line.exact)),
        (Some(margin), None) => format!("{margin:+}"),
        (None, _) => score_text(line.exact),
    }
}

fn percent(line: &LineView) -> String {
    line.win.map_or(String::new(), |win| format!("{:.0}%", win * 100.0))
}

/// As many whole moves of a line as fit a width.
fn shortened(line: &str, width: usize) -> String {
    let mut words: Vec<&str> = line.split(' ').collect();
    while words.join(" ").chars().count() > width || words.last().is_some_and(|word| word.ends_with('.')) {
        words.pop();
    }
    words.join(" ")
}
