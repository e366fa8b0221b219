//! `igrok learn selfplay`

use std::collections::HashSet;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use igrok::arena::Conditions;
use igrok::learn::DataLine;
use igrok::{Rng, phrase};
use serde::Serialize;

use crate::args::{GameArgs, LimitArgs};
use crate::catalogue::{AnyPlayer, Finished};
use crate::commands::jobs::Sharing;
use crate::commands::{Context, jobs, player_spec};
use crate::console::{self, say};
use crate::failure::{At, Result};
use crate::{files, place};

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The data file. If it has some of the games already, only the others are played
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many games the whole run has, over all its shards
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    games: u64,
    /// Who plays [default limit: 5000 nodes a move]
    #[arg(long, default_value = "search")]
    player: String,
    #[command(flatten)]
    sharing: Sharing,
    /// Play every game to its end, even when the scores have long settled it
    #[arg(long)]
    play_out: bool,
    /// Start each game with so many random plies, or one more, however unequal they leave it [default: a level opening]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1_000))]
    random_plies: Option<u16>,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
pub(super) struct Played {
    games: u64,
    played: u64,
    positions: usize,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let done = play(context, args)?;
    context.console.report(&done, || {
        say(
            &context.console.messages(None),
            "selfplay-done",
            &[("played", &done.played), ("games", &done.games), ("file", &args.out.display())],
        )
    })
}

pub(super) fn play(context: Context<'_>, args: &Args) -> Result<Played> {
    let (start, seed) = (&*args.game.board(context.catalogue)?, context.seed());
    let (spec, setup) =
        (player_spec(&args.player)?, args.limits.or_hash(2).setup(|limits| limits.nodes = Some(5_000)));
    let players = (0..args.sharing.jobs).map(|_| start.player(&spec, setup)).collect::<Result<Vec<_>>>()?;
    let mut conditions = Conditions::default();
    (conditions.limits, conditions.adjudicate) = (args.limits.limits(), !args.play_out);
    conditions.max_plies = start.match_rules().0;

    let scrambling = args.random_plies.map_or(String::new(), |plies| format!("random-plies={plies}"));
    let recipe = format!(
        "game={} player={} seed={seed} {} {scrambling} adjudicate={} from {}",
        start.spec(),
        jobs::identity(&spec),
        args.limits.or_hash(2),
        conditions.adjudicate,
        start.position()
    );
    let recipe = recipe.split_whitespace().collect::<Vec<_>>().join(" ");
    let size = || args.out.metadata().map_or(0, |file| file.len());
    let (size_read, mut done) = (size(), finished_games(&args.out, start.name(), &recipe)?);
    files::check_out(&args.out, phrase!("kind-selfplay"), |_| true)?;
    let mut file = files::append(&args.out, "\n")?;
    // Another run may have added games before this one took hold of the file.
    if size() > size_read + 1 {
        done = finished_games(&args.out, start.name(), &recipe)?;
    }
    let mut write = |line: &str| file.write_all(format!("{line}\n").as_bytes()).at(args.out.display());
    if done.is_none() {
        write(&DataLine::header(start.name(), &recipe))?;
    }

    let done = done.unwrap_or_default();
    let all = args.sharing.size(args.games, 1);
    let kept = done.iter().filter(|&&index| args.sharing.has(index, args.games, 1)).count() as u64;
    let wanted = args.sharing.numbers(args.games, 1).filter(|index| !done.contains(index));
    let play = |player: &mut AnyPlayer, index| {
        let rng = &mut Rng::stream(seed, index);
        let opening = match args.random_plies {
            Some(plies) => start.scrambled(plies.into(), rng),
            None => start.random_opening(rng)?,
        };
        Ok(opening.play_out(index, vec![player], &conditions, rng))
    };
    let bar = console::progress_bar(all - kept);
    let mut positions = 0;
    let played = jobs::share(players, wanted, play, |index, finished: Finished| {
        if let Some(fault) = finished.fault {
            return Err(fault).at(place::numbered_game(index));
        }
        positions += finished.thoughts.iter().flatten().count();
        bar.inc(1);
        write(&finished.lesson).map(ControlFlow::Continue)
    });
    bar.finish_and_clear();
    played?;
    Ok(Played { games: all, played: all - kept, positions })
}

/// The numbers of the games that an earlier run left in the file, or `None` if it has nothing in it yet.
fn finished_games(path: &Path, game: &str, recipe: &str) -> Result<Option<HashSet<u64>>> {
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(None);
    }
    let mut done = HashSet::new();
    let mut has_header = false;
    for line in files::lines(path)? {
        let line = line?;
        match DataLine::read(game, &line.text, !has_header).at(&line.place)? {
            DataLine::Header(own) if own == recipe => has_header = true,
            DataLine::Header(own) => {
                return Err(phrase!("other-games", recipe = super::recipe::difference(&own, recipe)))
                    .at(path.display());
            }
            DataLine::Game(index) => drop(done.insert(index)),
            _ => {}
        }
    }
    if has_header { Ok(Some(done)) } else { Err(phrase!("not-selfplay")).at(path.display()) }
}
