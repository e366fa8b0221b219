//! `igrok perft`

use indicatif::ProgressBar;
use serde_json::json;

use super::Context;
use crate::args::GameArgs;
use crate::catalogue::MAX_HASH;
use crate::console::{self, say, table};
use crate::failure::Result;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The length of the sequences, in plies
    #[arg(value_parser = clap::value_parser!(u8).range(0..=64))]
    depth: u8,
    /// Also give the count after each first move
    #[arg(long)]
    divide: bool,
    /// Megabytes in which to remember counts, which is several times faster [default: play every sequence]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(0..=MAX_HASH as i64))]
    hash: Option<u32>,
}

pub(super) fn run(Context { catalogue, console, .. }: Context<'_>, args: &Args) -> Result<()> {
    let mut board = args.game.board(catalogue)?;
    let (started, hash) = (crate::now(), args.hash.unwrap_or(0) as usize);
    let (mut parts, mut progress) = (Vec::new(), Progress::new(started));
    let divided = if args.divide && args.depth > 0 { board.moves() } else { Vec::new() };
    for mv in &divided {
        board.play(&mv.text)?;
        let mut show = |done| progress.show((parts.len() as f64 + done) / divided.len() as f64);
        let nodes = board.perft(args.depth - 1, hash, &mut show);
        parts.push((mv.text.clone(), nodes));
        board.undo();
    }
    let nodes = if parts.is_empty() {
        board.perft(args.depth, hash, &mut |done| progress.show(done))
    } else {
        parts.iter().fold(0u64, |total, (_, nodes)| total.saturating_add(*nodes))
    };
    progress.bar.finish_and_clear();
    let millis = crate::now() - started;

    let mut value = json!({ "nodes": nodes, "millis": millis });
    if args.divide {
        value["moves"] = parts.iter().cloned().collect();
    }
    console.report(&value, || {
        let rows: Vec<_> = parts.into_iter().map(|(text, nodes)| vec![text, nodes.to_string()]).collect();
        let total = say(&console.messages(None), "perft-total", &[("nodes", &nodes), ("millis", &millis)]);
        format!("{}\n{total}", table("lr", &rows)).trim_start().to_owned()
    })
}

/// How far the count has come, on standard error: a bar on a terminal, and otherwise a line now and then.
struct Progress {
    bar: ProgressBar,
    /// When the last line was printed, or the count began.
    told: u64,
}

impl Progress {
    const STEPS: u64 = 10_000;
    /// The milliseconds between lines.
    const PAUSE: u64 = 10_000;

    fn new(started: u64) -> Self {
        Self { bar: console::progress_bar(Self::STEPS), told: started }
    }

    fn show(&mut self, done: f64) {
        self.bar.set_position((done * Self::STEPS as f64) as u64);
        if self.bar.is_hidden() && crate::now() - self.told >= Self::PAUSE {
            self.told = crate::now();
            console::progress(format_args!("{:.2}%", 100.0 * done));
        }
    }
}
