//! `igrok learn margins`
//!
//! The file keeps the result of each trial. The seed gives the rest, so a run can be taken up again or extended.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use igrok::arena::{Conditions, TimeControl};
use igrok::learn::{Header, Spsa};
use igrok::{Margins, ParseError, Rng, Team, phrase};
use igrok_games::Spec;
use serde_json::json;

use crate::args::{LimitArgs, time_control};
use crate::catalogue::{Board, LARGEST_MARGIN, Setup};
use crate::commands::{Context, jobs, player_spec};
use crate::console::{self, say};
use crate::failure::{At, Result};
use crate::files;

const HEADER: Header = Header::new("igrok-margins", 1, "a tuning of margins");
/// The trials that are played with the same values, and so can be played at once.
const ROUND: usize = 32;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The game
    game: String,
    /// Where to keep the run. Given it again, the run goes on
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The search whose margins to start from
    #[arg(long, default_value = "search")]
    player: String,
    /// How many pairs of games the whole run has
    #[arg(long, value_name = "N", default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// The margins to tune, with commas between them [default: all but the depths]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    only: Vec<String>,
    /// A game clock in seconds, such as 1+0.01 [default: 10 ms a move]
    #[arg(long, value_name = "CLOCK", value_parser = time_control)]
    tc: Option<TimeControl>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: u16,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let (board, seed) = (&*context.catalogue.open(&args.game)?, context.seed());
    let base = player_spec(&args.player)?;
    let (names, start): (Vec<_>, Vec<_>) = chosen(board, &base, &args.only)?.into_iter().unzip();
    let with = |values: &[i32]| {
        let mut spec = base.clone();
        for (name, value) in names.iter().zip(values) {
            spec.set(&format!("margin.{name}"), &value.min(&LARGEST_MARGIN).to_string());
        }
        spec
    };
    let limits = args.limits.or_hash(2);
    let setup = limits.setup(|limits| limits.movetime = Some(10));
    board.player(&base, setup)?;
    let mut conditions = Conditions::default();
    (conditions.limits, conditions.time) = (limits.limits(), args.tc);
    (conditions.adjudicate, conditions.max_plies) = (true, board.match_rules().0);

    let clock = args.tc.map(|time| (time.base, time.increment, time.period));
    let recipe =
        format!("{} {} {limits} clock={clock:?} seed={seed}", board.spec(), jobs::identity(&with(&start)));
    files::check_out(&args.out, phrase!("kind-margins"), |head| head.starts_with(b"igrok-margins"))?;
    let mut leads = kept_leads(&args.out, board.name(), &recipe)?;

    let (pairs, mut spsa) = (leads.len().max(args.pairs as usize), Spsa::new(&start));
    let bar = console::progress_bar((pairs - leads.len()) as u64);
    for first in (0..pairs).step_by(ROUND) {
        let round = first..pairs.min(first + ROUND);
        let trials: Vec<_> =
            round.clone().map(|pair| spsa.trial(&mut Rng::stream(!seed, pair as u64))).collect();
        if leads.len() < round.end {
            let wanted = leads.len() as u64..round.end as u64;
            leads.resize(round.end, 0.0);
            let play = |_: &mut (), pair: u64| {
                let specs = trials[pair as usize - first].each_ref().map(|values| with(values));
                play_pair(board, &specs, setup, &conditions, seed, pair)
            };
            jobs::share(vec![(); args.jobs.into()], wanted, play, |pair, lead| {
                leads[pair as usize] = lead;
                bar.inc(1);
                Ok(ControlFlow::Continue(()))
            })?;
            files::replace(&args.out, to_text(board.name(), &recipe, &leads).as_bytes())?;
        }
        trials.iter().zip(&leads[round]).for_each(|(trial, &lead)| spsa.learn(trial, lead));
    }
    bar.finish_and_clear();

    let (values, player) = (spsa.values(), with(&spsa.values()).to_string());
    let margins: serde_json::Map<_, _> = names
        .iter()
        .zip(values)
        .map(|(&name, value)| (name.to_owned(), value.min(LARGEST_MARGIN).into()))
        .collect();
    context.console.report(&json!({ "pairs": pairs, "margins": margins, "player": player }), || {
        say(&context.console.messages(None), "margins-done", &[("pairs", &pairs), ("player", &player)])
    })
}

/// The margins to tune, with the values that the player has.
fn chosen(board: &dyn Board, player: &Spec, only: &[String]) -> Result<Vec<(&'static str, i32)>> {
    let mut margins = board.margins(player)?;
    if let Some(unknown) = only.iter().find(|&wanted| margins.iter().all(|(name, _)| name != wanted)) {
        let names: Vec<_> = margins.iter().map(|&(name, _)| name).collect();
        return Err(phrase!("no-such-margin", name = unknown, margins = names.join(", "))).at("--only");
    }
    // A margin of 0, or beyond the largest, is how a game turns a guess off.
    let is_usual = |name: &str, value: i32| !Margins::is_depth(name) && (1..LARGEST_MARGIN).contains(&value);
    margins.retain(
        |&(name, value)| {
            if only.is_empty() { is_usual(name, value) } else { only.iter().any(|own| own == name) }
        },
    );
    Ok(margins)
}

/// How many more games the first player wins than it loses, from one opening with each side.
fn play_pair(
    board: &dyn Board,
    specs: &[Spec; 2],
    setup: Setup,
    conditions: &Conditions,
    seed: u64,
    pair: u64,
) -> Result<f64> {
    let rng = &mut Rng::stream(seed, pair);
    let (opening, dice, mut lead) = (board.random_opening(rng)?, rng.bits(), 0.0);
    for first in [Team(0), Team(1)] {
        let seat = |team: Team| board.player(&specs[usize::from(team != first)], setup);
        let mut players = board.teams().into_iter().map(seat).collect::<Result<Vec<_>>>()?;
        let finished = opening.play_out(pair, players.iter_mut().collect(), conditions, &mut Rng::new(dice));
        lead += 2.0 * finished.ending.outcome.points(first) - 1.0;
    }
    Ok(lead)
}

fn to_text(game: &str, recipe: &str, leads: &[f64]) -> String {
    let line =
        |round: &[f64]| round.iter().fold("leads".to_owned(), |line, lead| format!("{line} {lead}")) + "\n";
    let rounds: String = leads.chunks(ROUND).map(line).collect();
    HEADER.write_text(game, "", &format!("run {recipe}\n{rounds}"))
}

/// The results that an earlier run with the same recipe left in the file.
fn kept_leads(path: &Path, game: &str, recipe: &str) -> Result<Vec<f64>> {
    let mut leads = Vec::new();
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(leads);
    }
    let read = |line: &str| match line.split_once(' ') {
        Some(("run", own)) if own == recipe => Ok(()),
        Some(("run", own)) => Err(ParseError::from(phrase!(
            "other-run-in-file",
            recipe = super::recipe::difference(own, recipe)
        ))),
        Some(("leads", round)) => round.split_whitespace().try_for_each(|word| {
            let lead = word.parse().ok().filter(|lead: &f64| lead.abs() <= 2.0);
            leads.push(lead.ok_or_else(|| ParseError::from(phrase!("bad-lead", word)))?);
            Ok(())
        }),
        _ => Err(ParseError::from(phrase!("bad-margins-line"))),
    };
    HEADER.read_text(game, &files::text(path)?, read).at(path.display())?;
    Ok(leads)
}
