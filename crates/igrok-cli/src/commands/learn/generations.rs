//! `igrok learn generations`
//!
//! Each step leaves a file and can take up where it stopped, so the whole run can.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use igrok::net::Net;
use igrok::phrase;
use igrok_games::Spec;
use serde_json::json;

use super::net::{self, Training};
use super::selfplay;
use crate::commands::{Context, matches, player_spec};
use crate::console::{self, say};
use crate::failure::{At, Result, foreign};
use crate::files;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The game
    game: String,
    /// Where to keep the best network so far
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The folder for each generation's games and network. Given it again, a run goes on [default: FILE.work]
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
    /// How many generations
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    generations: u16,
    /// The player that the first network learns from and has to beat. If it has a network file, training goes on
    /// from that; with `built-in`, from the game's own network
    #[arg(long, value_name = "PLAYER", default_value = "search")]
    from: String,
    /// Self-play games in each generation
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Nodes for each move, in self-play and in the match
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    nodes: u64,
    /// A soft node limit for self-play, which leaves --nodes to the match
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    soft_nodes: Option<u64>,
    /// Start each self-play game with so many random plies, or one more [default: a level opening]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1_000))]
    random_plies: Option<u16>,
    /// Train on the games of at least so many generations, the newest included
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    window: u16,
    /// Games in each match between the new network and the best so far
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    match_games: u32,
    /// Play the matches at so many milliseconds a move, which counts a network's speed too
    #[arg(long, value_name = "MS")]
    match_movetime: Option<u64>,
    /// How many games to play at once, and how many threads train
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: u16,
    #[command(flatten)]
    training: Training,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let Args { game, nodes, match_games, jobs, .. } = args;
    let board = context.catalogue.open(game)?;
    let is_built_in = args.from == net::BUILT_IN;
    let mut best = player_spec(if is_built_in { "search" } else { &args.from })?;
    board.player(&best, crate::catalogue::Setup::new(&crate::Native))?;
    if !board.has_inputs() {
        return Err(phrase!("no-inputs")).at(game);
    }
    if is_built_in {
        // A game with no network is refused now, and not after its self-play.
        board.built_in_net()?;
    }
    // The first player's file must outlast the run, since a run that is taken up again plays from it.
    files::keep_apart(&args.out, best.get("model").as_slice())?;
    let dir = &args.dir.clone().unwrap_or_else(|| args.out.with_added_extension("work"));
    let newest = generation_in(&args.out, dir)?;
    claim(dir, args, context.seed())?;

    let messages = &context.console.messages(None);
    let mut data = Vec::new();
    for generation in 1..=args.generations {
        let file = |kind: &str| dir.join(format!("{generation}.{kind}"));
        let context = Context { seed: Some(context.seed().wrapping_add(generation.into())), ..context };
        selfplay::play(context, &selfplay_step(args, best.clone(), &file("data"))?)?;
        data.push(file("data"));
        if !file("net").exists() {
            net::train(
                context,
                game,
                &data,
                starting_network(&best, is_built_in),
                args.training,
                usize::from(*jobs),
                &file("net"),
            )?;
        }

        let mut new = Spec::new("search");
        new.set("model", file("net").to_str().ok_or_else(|| phrase!("name-not-unicode")).at(dir.display())?);
        let limit =
            args.match_movetime.map_or(format!("--nodes {nodes}"), |millis| format!("--movetime {millis}"));
        let flags = format!("--games {match_games} {limit} --jobs {jobs} --hash 2 --adjudicate");
        let summary = matches::play(
            context,
            &step(&[game, &new.to_string(), &best.to_string()], &flags, &file("pgn"))?,
        )?;
        let is_kept = summary.score > 0.5;
        if is_kept && generation > newest {
            files::replace(&args.out, &std::fs::read(file("net")).at(file("net").display())?)?;
        }
        if is_kept {
            // The winner knows what these games teach, and plays better ones. After a loss, all are kept.
            data.drain(..data.len().saturating_sub(usize::from(args.window) - 1));
            best = new;
        }
        let value =
            json!({ "generation": generation, "net": file("net"), "match": summary, "kept": is_kept });
        context.console.report(&value, || {
            let (score, elo) = (format!("{:.1}%", summary.score * 100.0), format!("{:+.0}", summary.elo));
            let id = if is_kept { "generation-kept" } else { "generation-dropped" };
            say(
                messages,
                id,
                &[
                    ("number", &generation),
                    ("score", &score),
                    ("games", &summary.games),
                    ("elo", &elo),
                    ("file", &args.out.display()),
                ],
            )
        })?;
    }
    if !args.out.exists() {
        console::warn(phrase!("no-generation-won", player = args.from).at(args.out.display()));
        if starting_network(&best, is_built_in).is_none() && board.built_in_net().is_ok() {
            console::warn(phrase!("from-random-weights").at("--from"));
        }
    }
    Ok(())
}

/// The network that training goes on from. With none, it starts from random weights.
fn starting_network(best: &Spec, is_built_in: bool) -> Option<&Path> {
    let file = best.get("model").filter(|path| std::fs::read(path).is_ok_and(|bytes| Net::is_file(&bytes)));
    file.or(is_built_in.then_some(net::BUILT_IN)).map(Path::new)
}

fn selfplay_step(args: &Args, mut player: Spec, out: &Path) -> Result<selfplay::Args> {
    let mut flags = format!("--games {} --jobs {}", args.games, args.jobs);
    match args.soft_nodes {
        Some(nodes) => player.set("soft-nodes", &nodes.to_string()),
        None => flags += &format!(" --nodes {}", args.nodes),
    }
    if let Some(plies) = args.random_plies {
        flags += &format!(" --random-plies {plies}");
    }
    step(&[&args.game, "--player", &player.to_string()], &flags, out)
}

/// Which of the folder's networks `out` holds, or 0 if it holds nothing. Any other would be lost unplayed.
fn generation_in(out: &Path, dir: &Path) -> Result<u16> {
    files::check_out(out, phrase!("kind-network"), Net::is_file)?;
    let Some(own) = std::fs::read(out).ok().filter(|bytes| !bytes.is_empty()) else { return Ok(0) };
    let mut nets = (1..=u16::MAX)
        .map_while(|number| Some((number, std::fs::read(dir.join(format!("{number}.net"))).ok()?)));
    let cause = phrase!("other-network");
    nets.find(|(_, net)| *net == own).map(|(number, _)| number).ok_or(cause).at(out.display())
}

/// Makes the folder, or checks that an earlier run with the same settings did.
fn claim(dir: &Path, args: &Args, seed: u64) -> Result<()> {
    let Args { game, from, games, nodes, match_games, match_movetime, training, .. } = args;
    let mut recipe = format!(
        "{game} --from {from} --games {games} --nodes {nodes} --match-games {match_games} {training} --seed {seed}\n\
         match-movetime {match_movetime:?}\n"
    );
    let Args { soft_nodes, random_plies, window, .. } = args;
    if (soft_nodes, random_plies, window) != (&None, &None, &1) {
        recipe += &format!("soft-nodes {soft_nodes:?} random-plies {random_plies:?} window {window}\n");
    }
    std::fs::create_dir_all(dir).at(dir.display())?;
    let path = dir.join("recipe.txt");
    match std::fs::read_to_string(&path) {
        Ok(own) if own == recipe => Ok(()),
        Ok(own) => {
            let recipe = super::recipe::flag_difference(&own, &recipe);
            Err(phrase!("other-run-in-folder", recipe)).at(dir.display())
        }
        Err(_) if dir.read_dir().at(dir.display())?.next().is_none() => {
            files::replace(&path, recipe.as_bytes())
        }
        Err(_) => Err(phrase!("other-files")).at(dir.display()),
    }
}

/// The arguments of a step, as its own command would take them.
fn step<A: clap::Args>(words: &[&str], flags: &str, out: &Path) -> Result<A> {
    let mut out_flag = OsString::from("--out=");
    out_flag.push(out);
    let words = words.iter().copied().chain(flags.split(' ')).map(OsString::from).chain([out_flag]);
    let command = A::augment_args(clap::Command::new("step").no_binary_name(true));
    command
        .try_get_matches_from(words)
        .and_then(|found| A::from_arg_matches(&found))
        .map_err(foreign)
        .at(phrase!("a-step"))
}
