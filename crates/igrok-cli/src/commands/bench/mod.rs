//! `igrok bench`

mod epd;

use std::path::PathBuf;

use igrok::search::{Technique, Techniques};
use igrok::{Seat, phrase};
use serde::Serialize;
use serde_json::json;

use self::epd::Puzzle;
use super::openings::Openings;
use super::{Context, player_spec};
use crate::args::LimitArgs;
use crate::catalogue::{Ask, Board, Setup};
use crate::console::{self, say, table};
use crate::failure::{At, Result};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The game [default: each in turn]
    game: Option<String>,
    /// Who searches
    #[arg(long, default_value = "search")]
    player: String,
    /// Search these positions. Where EPD lines say what is right (`bm`, `am`, `dm`), count how many are solved
    #[arg(long, value_name = "FILE", requires = "game")]
    positions: Option<PathBuf>,
    /// Search one position alone
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        requires = "game",
        conflicts_with = "positions"
    )]
    position: Option<String>,
    /// Moves to play from that position, or from the start
    #[arg(long, value_name = "\"M M ...\"", requires = "game", conflicts_with = "positions")]
    moves: Option<String>,
    /// Search again with each technique switched, and show the nodes that it saves
    #[arg(long, requires = "game")]
    techniques: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

struct Case {
    board: Box<dyn Board>,
    puzzle: Puzzle,
}

#[derive(Serialize)]
struct Searched {
    game: &'static str,
    #[serde(rename = "move")]
    chosen: String,
    depth: u32,
    nodes: u64,
    millis: u64,
    solved: Option<bool>,
    id: Option<String>,
    points: Option<u32>,
    max_points: Option<u32>,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    // OpenBench gives no argument, allows a minute and scales its clocks by the speed, so its build names a game.
    let names: Vec<&str> = match args.game.as_deref().or(option_env!("IGROK_BENCH_GAME")) {
        Some(game) => vec![game],
        None => context.catalogue.entries().iter().map(|entry| entry.name).collect(),
    };
    let (mut all, mut rows) = (Vec::new(), Vec::new());
    for name in names {
        let start = &*context.catalogue.open(name)?;
        let cases = cases(context, args, start)?;
        let setup = args.limits.setup(|limits| limits.depth = Some(start.bench().1));
        if args.techniques {
            return compare_techniques(context, args, &cases, setup);
        }
        let searched = search(context, args, &cases, setup)?;
        let (nodes, millis, nps) = totals(&searched);
        rows.push(vec![
            name.to_owned(),
            format!("{nodes} nodes"),
            format!("{millis} ms"),
            format!("{nps} nps"),
        ]);
        all.extend(searched);
    }

    let (nodes, millis, nps) = totals(&all);
    let puzzles = all.iter().filter(|searched| searched.solved.is_some()).count();
    let solved = all.iter().filter(|searched| searched.solved == Some(true)).count();
    let points: u64 = all.iter().filter_map(|searched| searched.points).map(u64::from).sum();
    let most: u64 = all.iter().filter_map(|searched| searched.max_points).map(u64::from).sum();
    let value = json!({
        "nodes": nodes, "nps": nps, "millis": millis, "puzzles": puzzles, "solved": solved,
        "points": points, "max_points": most, "positions": all,
    });
    context.console.report(&value, || {
        let mut lines = vec![table("lrrr", &rows)];
        lines.extend((puzzles > 0).then(|| {
            say(
                &context.console.messages(None),
                "bench-solved",
                &[("solved", &solved), ("puzzles", &puzzles)],
            )
        }));
        lines.extend((most > 0).then(|| {
            say(&context.console.messages(None), "bench-points", &[("points", &points), ("most", &most)])
        }));
        // Testing frameworks read this line, so it is the same in every language.
        lines.push(format!("{nodes} nodes {nps} nps"));
        lines.join("\n")
    })
}

fn cases(context: Context<'_>, args: &Args, start: &dyn Board) -> Result<Vec<Case>> {
    let plain = |board| Case { board, puzzle: Puzzle::default() };
    if let Some(path) = &args.positions {
        let file = Openings::read(context.catalogue, start, path)?;
        let case = |index| {
            let board = file.board(index)?;
            let puzzle = Puzzle::read(&*board, file.position(index).unwrap_or_default());
            Ok(Case {
                puzzle: puzzle.at(phrase!("position-in-file", file = path.display(), number = index + 1))?,
                board,
            })
        };
        return (0..file.len()).map(case).collect();
    }
    if args.position.is_some() || args.moves.is_some() || start.bench().0.is_empty() {
        let game = crate::args::GameArgs {
            game: start.spec(),
            position: args.position.clone(),
            moves: args.moves.clone(),
        };
        return Ok(vec![plain(game.board(context.catalogue)?)]);
    }
    let case = |position| {
        let mut board = start.fork();
        board.set_position(position)?;
        Ok(plain(board))
    };
    start.bench().0.lines().map(case).collect()
}

/// Searches each position with an empty table.
fn search(context: Context<'_>, args: &Args, cases: &[Case], setup: Setup) -> Result<Vec<Searched>> {
    let mut player = cases[0].board.player(&player_spec(&args.player)?, setup)?;
    let bar = console::progress_bar(cases.len() as u64);
    let searched = bar.wrap_iter(cases.iter()).map(|Case { board, puzzle }| {
        board.seat(&mut player, board.turn().seat().unwrap_or(Seat(0)), context.seed());
        let advice = board.ask(&mut player, Ask { limits: args.limits.limits(), ..Ask::default() })?;
        let solved = puzzle.is_solved_by(&advice.chosen);
        let (points, max_points) = puzzle.points_for(&advice.chosen.first).unzip();
        Ok(Searched {
            game: board.name(),
            chosen: advice.chosen.first,
            depth: advice.depth,
            nodes: advice.nodes,
            millis: advice.millis,
            solved,
            id: puzzle.id.clone(),
            points,
            max_points,
        })
    });
    let searched = searched.collect();
    bar.finish_and_clear();
    searched
}

/// The nodes, the milliseconds and the nodes a second.
fn totals(searched: &[Searched]) -> (u64, u64, u64) {
    let (nodes, millis): (u64, u64) =
        (searched.iter().map(|one| one.nodes).sum(), searched.iter().map(|one| one.millis).sum());
    (nodes, millis, nodes.saturating_mul(1000) / millis.max(1))
}

/// The nodes with each technique off and on, all the others being as the game has them.
fn compare_techniques(context: Context<'_>, args: &Args, cases: &[Case], setup: Setup) -> Result<()> {
    let (usual, _, nps) = totals(&search(context, args, cases, setup)?);
    let mut compared = Vec::new();
    // Solving takes the place of the search, and never does under a depth limit.
    for &technique in Technique::ALL.iter().filter(|&&technique| technique != Technique::Solving) {
        let switched = |on: bool| {
            let mut setup = setup;
            *(if on { &mut setup.options.on } else { &mut setup.options.off }) = Techniques::of(&[technique]);
            search(context, args, cases, setup).map(|searched| totals(&searched).0)
        };
        // If switching it off changes nothing, the game does not use it.
        let without = switched(false)?;
        let used = without != usual;
        compared.push((technique.name(), used, without, if used { usual } else { switched(true)? }));
    }
    let listed = compared.iter().map(
        |(name, used, without, with)| json!({ "name": name, "used": used, "without": without, "with": with }),
    );
    context.console.report(
        &json!({ "nodes": usual, "nps": nps, "techniques": listed.collect::<Vec<_>>() }),
        || {
            let messages = context.console.messages(None);
            let mut rows = vec![
                ["technique", "used", "without", "with", "saved"]
                    .map(|column| say(&messages, &format!("bench-{column}"), &[]))
                    .to_vec(),
            ];
            for &(name, used, without, with) in &compared {
                let saved = format!("{:.0}%", 100.0 * (1.0 - with as f64 / without.max(1) as f64));
                rows.push(vec![
                    name.to_owned(),
                    if used { "+" } else { "" }.to_owned(),
                    without.to_string(),
                    with.to_string(),
                    saved,
                ]);
            }
            format!("{}\n{usual} nodes {nps} nps", table("llrrr", &rows))
        },
    )
}
