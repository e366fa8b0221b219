//! `igrok learn opponent`

use std::path::PathBuf;

use igrok::learn::{Course, Stage, Trained};
use igrok::net::Net;
use igrok::phrase;
use serde_json::json;

use crate::commands::Context;
use crate::console::{self, say};
use crate::failure::{At, Result};
use crate::files;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The game
    game: String,
    /// Where to write the opponent, after each step; play it as search:model=FILE
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How long to train
    #[arg(long, value_name = "N", default_value_t = 10.0, value_parser = minutes)]
    minutes: f64,
    /// The size of the network's hidden layer: 32, 64, 128, 256 or 512 [default: 64, or that of the network to go on from]
    #[arg(long, value_name = "N", value_parser = super::net::width)]
    width: Option<usize>,
    /// Go on from this opponent or network, which may be the file of --out [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many threads play and train [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let (board, messages) = (context.catalogue.open(&args.game)?, &context.console.messages(None));
    files::check_out(&args.out, phrase!("kind-network"), Net::is_file)?;
    let start = args
        .from
        .as_deref()
        .map(|path| files::bytes(path).map(|bytes| (path.display().to_string(), bytes)))
        .transpose()?;
    // A network that took hours must not give way to the first seconds of a new one.
    if std::fs::read(&args.out)
        .is_ok_and(|old| !old.is_empty() && start.as_ref().is_none_or(|start| start.1 != old))
    {
        return Err(phrase!("opponent-exists")).at(format_args!("--out {}", args.out.display()));
    }
    let mut course = Course::minutes(args.minutes);
    (course.threads, course.seed) = (super::threads(args.jobs), context.seed());
    course.width = args.width.unwrap_or(if start.is_some() { Net::WIDTHS[0] } else { course.width });
    let mut note = format!(
        "igrok learn opponent {} --minutes {} --jobs {} --seed {}",
        args.game, args.minutes, course.threads, course.seed
    );
    if let Some((_, bytes)) = &start {
        note += &format!(", going on from {}", Net::note(bytes).lines().next().unwrap_or_default());
    }

    files::keep_earlier(&args.out)?;
    let (mut games, mut step, mut written) = (0, 0.0, Ok(()));
    let mut progress = |stage: Stage, trained: &Trained| {
        let (id, played) = match stage {
            Stage::Network(played) => {
                games = played;
                ("opponent-network", played)
            }
            Stage::Margins(played) => ("opponent-margins", played),
            Stage::Ladder(played, elo) => {
                step = elo.round();
                ("opponent-ladder", played)
            }
            _ => return,
        };
        console::progress(say(messages, id, &[("games", &played), ("seconds", &(crate::now() / 1_000))]));
        written =
            files::replace(&args.out, &trained.to_bytes(board.name(), &format!("{note}; {games} games")));
    };
    let trained = board.train_opponent(course, start, &crate::now, &mut progress)?;
    written?;
    context.console.report(&json!({ "games": games, "width": trained.net.width(), "elo_step": step }), || {
        say(messages, "opponent-done", &[("file", &args.out.display()), ("step", &step)])
    })
}

fn minutes(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|&minutes| minutes > 0.0 && minutes <= 1e6)
        .ok_or_else(|| "it takes a number above 0, such as 10 or 0.5".to_owned())
}
