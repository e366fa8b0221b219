//! `igrok match`

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use igrok::arena::{Conditions, Results, Sprt, TimeControl};
use igrok::explain::Messages;
use igrok::{Outcome, Rng, Team};
use igrok_games::record::{Note, Record};
use serde::Serialize;

use super::analyse::score_text;
use super::openings::Openings;
use super::{Context, jobs, player_spec};
use crate::args::{GameArgs, LimitArgs};
use crate::catalogue::{AnyPlayer, Board, Finished};
use crate::console::{self, BOLD, plain, say};
use crate::failure::{At, Result};
use crate::files;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The player whose results are given: search, classic, uci:cmd=PATH, ...
    first: String,
    /// Its opponent
    second: String,
    /// How many games to play; each opening is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// A game clock in seconds: 2+0.02, or 40/60 for 40 moves a minute [default: 100 ms a move]
    #[arg(long, value_name = "CLOCK", value_parser = time_control)]
    tc: Option<TimeControl>,
    /// Positions, lines of moves or game records to start from, in seeded order [default: random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: u16,
    /// Stop once it is clear which of two Elo differences is nearer the truth
    #[arg(long, value_name = "LOW,HIGH", value_parser = sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// End a game that both players' scores have long called won, or dead level
    #[arg(long)]
    adjudicate: bool,
    /// Call a game drawn after so many plies
    #[arg(long, value_name = "N", default_value_t = Conditions::default().max_plies)]
    max_plies: usize,
    /// Add each game's record to this file as it finishes
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

/// The first player's results.
#[derive(Default, Serialize)]
struct Summary {
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    score: f64,
    elo: f64,
    elo_low: f64,
    elo_high: f64,
    /// Games lost on time, by an illegal move, or by hanging or dying.
    forfeits: u32,
    opponent_forfeits: u32,
    /// How many pairs gave 0, ½, 1, 1½ and 2 points.
    pairs: [u32; 5],
    sprt: Option<SprtView>,
}

#[derive(Serialize)]
struct SprtView {
    llr: f64,
    bound: f64,
    /// `high` or `low`, once one is accepted.
    accepted: Option<&'static str>,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let (start, seed) = (&*args.game.board(context.catalogue)?, context.seed());
    if let Some(ending) = start.ending() {
        return Err(format!("the game is already over ({})", ending.rule)).at("--position");
    }
    let mut openings =
        args.openings.as_deref().map(|path| Openings::read(context.catalogue, start, path)).transpose()?;
    openings.iter_mut().for_each(|openings| openings.shuffle(&mut Rng::new(seed)));
    let tables = (0..u32::from(args.jobs).min(args.games))
        .map(|_| sit_down(start, args))
        .collect::<Result<Vec<_>>>()?;
    let mut out = None;
    if let Some(path) = &args.out {
        files::keep_apart(path, args.openings.as_slice())?;
        out = Some((files::append(path)?, path));
    }
    let mut conditions = Conditions::default();
    (conditions.limits, conditions.time) = (args.limits.limits(), args.tc);
    (conditions.adjudicate, conditions.max_plies) = (args.adjudicate, args.max_plies);

    // The two games of a pair have the same opening and the same dice.
    let play = |table: &mut [Vec<AnyPlayer>; 2], index: u64| {
        let rng = &mut Rng::stream(seed, index / 2);
        let opening = match &openings {
            Some(openings) => openings.board((index / 2) as usize)?,
            None if args.game.position.is_some() || args.game.moves.is_some() => start.fork(),
            None => start.random_opening(rng)?,
        };
        let mut sides = table.each_mut().map(|side| side.iter_mut());
        let seated =
            start.teams().into_iter().filter_map(|team| sides[usize::from(team != first_team(index))].next());
        Ok(opening.play_out(index, seated.collect(), &conditions, rng))
    };

    let messages = &context.console.messages(Some(start));
    let bar = console::progress_bar(args.games.into());
    let (mut results, mut summary) = (Results::default(), Summary::default());
    let played = jobs::share(tables, 0..u64::from(args.games), play, |index, finished: Finished| {
        if let Some((file, path)) = &mut out {
            file.write_all(record(args, index, &finished).to_string().as_bytes()).at(path.display())?;
        }
        if let Some(fault) = &finished.fault {
            let first_won = finished.ending.outcome == Outcome::Win(first_team(index));
            *(if first_won { &mut summary.opponent_forfeits } else { &mut summary.forfeits }) += 1;
            let loser = if first_won { &args.second } else { &args.first };
            bar.suspend(|| {
                console::complain("warning", format_args!("game {}: `{loser}` forfeits: {fault}", index + 1))
            });
        }
        results.add(index, finished.ending.outcome.points(first_team(index)));
        summary.update(&results, args.sprt);
        bar.set_message(format!(
            "+{} ={} -{}  Elo {:+.0}",
            summary.wins, summary.draws, summary.losses, summary.elo
        ));
        bar.inc(1);
        let is_decided = summary.sprt.as_ref().is_some_and(|sprt| sprt.accepted.is_some());
        Ok(if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    });
    bar.finish_and_clear();
    played?;
    context.console.report(&summary, || summary.for_people(args, messages))
}

/// The first player's team in a game.
fn first_team(index: u64) -> Team {
    Team((index % 2) as u8)
}

/// The players of one job: for each of the two, enough copies to fill the larger team's seats.
fn sit_down(board: &dyn Board, args: &Args) -> Result<[Vec<AnyPlayer>; 2]> {
    let teams = board.teams();
    let seats = [0, 1].map(|side| teams.iter().filter(|&&team| team == Team(side)).count());
    if seats.contains(&0) || seats[0] + seats[1] != teams.len() {
        return Err("a match needs a game of two teams").at(board.name());
    }
    let setup = args.limits.setup(|limits| limits.movetime = Some(100));
    let side = |text: &str| {
        (0..seats[0].max(seats[1])).map(|_| board.player(&player_spec(text)?, setup)).collect::<Result<_>>()
    };
    Ok([side(&args.first)?, side(&args.second)?])
}

fn record(args: &Args, index: u64, finished: &Finished) -> Record {
    let mut record = finished.record();
    let [white, black] =
        if first_team(index) == Team(0) { [&args.first, &args.second] } else { [&args.second, &args.first] };
    let termination = match finished.ending.rule {
        "time" => "time forfeit",
        "forfeit" => "rules infraction",
        "adjudication" | "move-limit" => "adjudication",
        _ => "normal",
    };
    let round = (index + 1).to_string();
    for (name, value) in [
        ("Event", "igrok match"),
        ("Round", &round),
        ("White", white),
        ("Black", black),
        ("Termination", termination),
    ] {
        record.set_tag(name, value);
    }
    if let Some(time) = args.tc {
        let period = time.period.map_or(String::new(), |moves| format!("{moves}/"));
        record.set_tag(
            "TimeControl",
            &format!("{period}{}+{}", time.base as f64 / 1e3, time.increment as f64 / 1e3),
        );
    }
    // Times are left out of games that have none, so that a seeded match writes the same file again.
    let is_timed = args.tc.is_some() || args.limits.limits().movetime.is_some();
    for (written, thought) in record.moves.iter_mut().zip(&finished.thoughts) {
        written.notes.extend(thought.map(|thought| {
            let time = if is_timed { format!(" {:.3}s", thought.millis as f64 / 1e3) } else { String::new() };
            Note::Comment(format!("{}/{}{time}", score_text(Some(thought.score)), thought.depth))
        }));
    }
    let last_word = finished.fault.as_deref().unwrap_or(finished.ending.rule);
    record
        .moves
        .last_mut()
        .map_or(&mut record.notes, |written| &mut written.notes)
        .push(Note::Comment(last_word.to_owned()));
    record
}

impl Summary {
    fn update(&mut self, results: &Results, sprt: Option<Sprt>) {
        let (elo, rounded) = (results.elo(), |value: f64| (value * 100.0).round() / 100.0);
        (self.wins, self.draws, self.losses) = results.counts();
        (self.games, self.score, self.pairs) =
            (self.wins + self.draws + self.losses, results.score(), results.pairs());
        (self.elo, self.elo_low, self.elo_high) = (rounded(elo.value), rounded(elo.low), rounded(elo.high));
        // The test ends when it first crosses a bound, whatever the games still in progress bring.
        if let Some(sprt) = sprt.filter(|_| self.sprt.as_ref().is_none_or(|view| view.accepted.is_none())) {
            let accepted = sprt.verdict(results).map(|high| if high { "high" } else { "low" });
            self.sprt =
                Some(SprtView { llr: rounded(sprt.ratio(results)), bound: rounded(Sprt::BOUND), accepted });
        }
    }

    fn for_people(&self, args: &Args, messages: &Messages) -> String {
        let Self { games, wins, draws, losses, forfeits, opponent_forfeits, .. } = self;
        let [elo, low, high] = [self.elo, self.elo_low, self.elo_high].map(|elo| format!("{elo:+.0}"));
        let score = format!("{:.1}%", self.score * 100.0);
        let mut lines = vec![
            format!("{BOLD}{}{BOLD:#}", plain(format_args!("{} – {}", args.first, args.second))),
            say(
                messages,
                "match-score",
                &[("games", games), ("wins", wins), ("draws", draws), ("losses", losses), ("score", &score)],
            ),
            say(messages, "match-elo", &[("elo", &elo), ("low", &low), ("high", &high)]),
        ];
        if forfeits + opponent_forfeits > 0 {
            lines.push(say(
                messages,
                "match-forfeits",
                &[("first", forfeits), ("second", opponent_forfeits)],
            ));
        }
        if let Some(SprtView { llr, bound, accepted }) = &self.sprt {
            lines.push(say(
                messages,
                "match-sprt",
                &[("llr", llr), ("bound", bound), ("accepted", &accepted.unwrap_or("none"))],
            ));
        }
        lines.join("\n")
    }
}

fn time_control(text: &str) -> Result<TimeControl, String> {
    let read = || {
        let (period, clock) = match text.split_once('/') {
            Some((moves, clock)) => (Some(moves.parse().ok().filter(|&moves| moves > 0)?), clock),
            None => (None, text),
        };
        let (base, increment) = clock.split_once('+').unwrap_or((clock, "0"));
        let millis = |text: &str| {
            text.trim()
                .parse::<f64>()
                .ok()
                .filter(|seconds| (0.0..=1e7).contains(seconds))
                .map(|seconds| (seconds * 1e3).round() as u64)
        };
        let mut time = TimeControl::new(millis(base).filter(|&base| base > 0)?, millis(increment)?);
        time.period = period;
        Some(time)
    };
    read().ok_or_else(|| "a clock is SECONDS, SECONDS+INCREMENT or MOVES/SECONDS, as in 2+0.02".to_owned())
}

fn sprt(text: &str) -> Result<Sprt, String> {
    let read = || {
        text.split_once(',')
            .and_then(|(low, high)| Sprt::new(low.trim().parse().ok()?, high.trim().parse().ok()?))
    };
    read().ok_or_else(|| "it takes two Elo differences, the lower first, as in 0,5".to_owned())
}
