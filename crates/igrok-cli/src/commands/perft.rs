//! `igrok perft`

use serde_json::json;

use super::Context;
use crate::args::GameArgs;
use crate::catalogue::MAX_HASH;
use crate::console::{say, table};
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
    let mut parts = Vec::new();
    for mv in board.moves().into_iter().filter(|_| args.divide && args.depth > 0) {
        board.play(&mv.text)?;
        parts.push((mv.text, board.perft(args.depth - 1, hash)));
        board.undo();
    }
    let nodes = if parts.is_empty() {
        board.perft(args.depth, hash)
    } else {
        parts.iter().map(|(_, nodes)| nodes).sum()
    };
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
