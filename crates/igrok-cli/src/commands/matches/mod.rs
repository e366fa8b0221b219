//! `igrok match`

mod records;
mod summary;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use igrok::arena::{Conditions, Sprt, Standings, TimeControl};
use igrok::{Rng, Team, phrase};

use super::jobs::{self, Sharing};
use super::openings::Openings;
use super::{Context, player_spec};
use crate::args::{GameArgs, LimitArgs, time_control};
use crate::catalogue::{AnyPlayer, Board, Finished};
use crate::console::{self, say};
use crate::failure::{At, Result};
use crate::{files, place};
use summary::{GameResult, Summary};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The player whose results are given: search, classic, uci:cmd=PATH, ...
    first: String,
    /// Its opponent, in all the other seats
    second: String,
    /// How many games to play; each opening is played once from each side
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// A game clock in seconds: 2+0.02, or 40/60 or 40/1:00 for 40 moves a minute [default: 100 ms a move]
    #[arg(long, value_name = "CLOCK", value_parser = time_control)]
    tc: Option<TimeControl>,
    /// Positions, lines of moves or game records to start from, in seeded order [default: random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    sharing: Sharing,
    /// Stop once it is clear which of two Elo differences is nearer the truth
    #[arg(long, value_name = "LOW,HIGH", value_parser = sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// End a game that both players' scores have long called won, or dead level
    #[arg(long)]
    adjudicate: bool,
    /// Call a game drawn after so many plies [default: 2000, or more in a game of long turns]
    #[arg(long, value_name = "N")]
    max_plies: Option<usize>,
    /// Add each game's record to this file as it finishes. Games of this match that it has already are counted, not played
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let summary = play(context, args)?;
    context.console.report(&summary, || summary.for_people(args, &context.console.messages(None)))
}

pub(super) fn play(context: Context<'_>, args: &Args) -> Result<Summary> {
    let (start, seed) = (&*args.game.board(context.catalogue)?, context.seed());
    if let Some(ending) = start.ending() {
        return Err(phrase!("already-over", rule = ending.rule)).at("--position");
    }
    let (max_plies, by_pairs) = start.match_rules();
    if args.sprt.is_some() {
        start.check_two_teams().at("--sprt")?;
    }
    // A round has a game for each team, and goes to one shard.
    let (teams, round) = (start.team_count(), start.team_count() as u64);
    let games = u64::from(args.games).next_multiple_of(if by_pairs || teams > 2 { round } else { 1 });
    let mut openings =
        args.openings.as_deref().map(|path| Openings::read(context.catalogue, start, path)).transpose()?;
    openings.iter_mut().for_each(|openings| openings.shuffle(&mut Rng::new(seed)));
    let tables = (0..u32::from(args.sharing.jobs).min(args.games))
        .map(|_| sit_down(start, args))
        .collect::<Result<Vec<_>>>()?;
    if args.sharing.size(games, round) == 0 {
        return Err(phrase!("empty-shard")).at("--shard");
    }
    let name = name(args, start, openings.as_ref(), seed)?;
    let (mut out, mut done) = (None, std::collections::BTreeMap::new());
    if let Some(path) = &args.out {
        files::keep_apart(path, args.openings.as_slice())?;
        files::check_records_out(context.catalogue, path)?;
        files::format(path).write(&start.record()).at(path.display())?;
        // The file is held first, so that nobody adds a game after its games are counted.
        out = Some((records::append(path)?, path));
        done = records::finished(path, &name)?;
    }
    let mut conditions = Conditions::default();
    (conditions.limits, conditions.time) = (args.limits.limits(), args.tc);
    (conditions.adjudicate, conditions.max_plies) = (args.adjudicate, args.max_plies.unwrap_or(max_plies));

    // The games of a round have the same opening and the same dice.
    let play = |table: &mut [Vec<AnyPlayer>; 2], index: u64| {
        let rng = &mut Rng::stream(seed, index / round);
        let opening = match &openings {
            Some(openings) => openings.board((index / round) as usize)?,
            None if args.game.position.is_some() || args.game.moves.is_some() => start.fork(),
            None => start.random_opening(rng)?,
        };
        let mut sides = table.each_mut().map(|side| side.iter_mut());
        let seated = start
            .teams()
            .into_iter()
            .filter_map(|team| sides[usize::from(team != Standings::team(index, teams))].next());
        let finished = opening.play_out(index, seated.collect(), &conditions, rng);
        table.iter_mut().flatten().try_for_each(|player| start.keep(player))?;
        Ok(finished)
    };

    let mut summary = Summary::new(teams, by_pairs);
    done.retain(|&index, _| args.sharing.has(index, games, round));
    done.iter().for_each(|(&index, result)| summary.add(index, result, args.sprt));
    summary.resumed = summary.games;
    if let Some(path) = args.out.as_ref().filter(|_| !done.is_empty()) {
        let values: [(_, &dyn std::fmt::Display); 2] = [("games", &done.len()), ("file", &path.display())];
        console::progress(say(&context.console.messages(None), "match-resumed", &values));
    }
    let is_open = !summary.is_decided();
    let wanted =
        args.sharing.numbers(games, round).take_while(|_| is_open).filter(|index| !done.contains_key(index));

    let bar = console::progress_bar(args.sharing.size(games, round) - done.len() as u64);
    let played = jobs::share(tables, wanted, play, |index, finished: Finished| {
        if let Some((file, path)) = &mut out {
            let text = files::format(path).write(&records::record(args, &name, index, &finished));
            file.write_all(text.at(path.display())?.as_bytes()).at(path.display())?;
        }
        if let Some(fault) = &finished.fault {
            let loser = if finished.ranking.points(Standings::team(index, teams)) > 0.0 {
                &args.second
            } else {
                &args.first
            };
            bar.suspend(|| {
                console::warn(phrase!("forfeit", player = loser, fault).at(place::numbered_game(index + 1)))
            });
        }
        summary.add(index, &GameResult::of(&finished), args.sprt);
        bar.set_message(summary.in_short());
        bar.inc(1);
        Ok(if summary.is_decided() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    });
    bar.finish_and_clear();
    played.map(|()| summary)
}

/// A checksum of all that decides how the games go. The number of games and their sharing out do not.
fn name(args: &Args, start: &dyn Board, openings: Option<&Openings<'_>>, seed: u64) -> Result<String> {
    let [first, second] =
        [player_spec(&args.first)?, player_spec(&args.second)?].map(|spec| jobs::identity(&spec));
    let time = args.tc.map(|time| (time.base, time.increment, time.period));
    let Args { limits, adjudicate, max_plies, game, .. } = args;
    let max_plies = max_plies.unwrap_or(start.match_rules().0);
    let is_fixed = game.position.is_some() || game.moves.is_some();
    let recipe = format!(
        "{} {} {is_fixed} {first} {second} {seed} {limits} {time:?} {adjudicate} {max_plies} {}",
        start.spec(),
        start.position(),
        openings.map_or(String::new(), Openings::text)
    );
    Ok(format!("{:08x}", crc32fast::hash(recipe.as_bytes())))
}

/// The players of one job: enough copies of the first for any team, and of the second for the rest.
fn sit_down(board: &dyn Board, args: &Args) -> Result<[Vec<AnyPlayer>; 2]> {
    let teams = board.teams();
    let sizes =
        (0..board.team_count()).map(|own| teams.iter().filter(|&&team| team == Team(own as u8)).count());
    let (smallest, largest) = (sizes.clone().min().unwrap_or(0), sizes.max().unwrap_or(0));
    if smallest == 0 || largest == teams.len() {
        return Err(phrase!("needs-two-teams")).at(board.name());
    }
    let specs = [player_spec(&args.first)?, player_spec(&args.second)?];
    if let Some(spec) = specs.iter().find(|spec| !board.suits(spec.name())) {
        board.check_two_teams().at(place::player(spec))?;
        return Err(phrase!("needs-open-game", game = board.name())).at(place::player(spec));
    }
    let jobs = specs.iter().cycle().take(2 * usize::from(args.sharing.jobs));
    files::keep_distinct(jobs.filter_map(|spec| spec.get("file")).map(Path::new).chain(args.out.as_deref()))?;
    let setup = args.limits.setup(|limits| limits.movetime = Some(100));
    let side = |text: &str, seats: usize| {
        (0..seats).map(|_| board.player(&player_spec(text)?, setup)).collect::<Result<_>>()
    };
    Ok([side(&args.first, largest)?, side(&args.second, teams.len() - smallest)?])
}

fn sprt(text: &str) -> Result<Sprt, String> {
    let read = || {
        text.split_once(',')
            .and_then(|(low, high)| Sprt::new(low.trim().parse().ok()?, high.trim().parse().ok()?))
    };
    read().ok_or_else(|| "it takes two Elo differences, the lower first, as in 0,5".to_owned())
}
