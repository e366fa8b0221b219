//! `igrok tree`

mod dot;
mod svg;
mod text;

use igrok::player::Limits;
use igrok::tree::{MAX_DEPTH, Method, NoTree};
use igrok::{ToPhrase, phrase};
use igrok_app::lab::tree::{labels, report, value_text};

use super::Context;
use crate::args::GameArgs;
use crate::catalogue::TreeView;
use crate::console::say;
use crate::failure::{At, Result};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Plies to look ahead [default: 2, or all of a strategy]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=i64::from(MAX_DEPTH)))]
    depth: Option<u32>,
    /// Which tree
    #[arg(long, value_enum, default_value_t = Kind::Alphabeta)]
    method: Kind,
    /// How to draw it; the drawing goes to standard output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// The most positions to draw
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    size: u32,
    /// The most positions to visit, or for a strategy to solve
    #[arg(long, value_name = "N", default_value_t = 20_000_000)]
    nodes: u64,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    /// Every line, with the values that minimax backs up
    Minimax,
    /// What alpha-beta visits, and what it cuts off
    Alphabeta,
    /// One move for the winner and every reply for the loser, symmetric replies folded
    Strategy,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// An outline
    Text,
    /// For Graphviz
    Dot,
    /// A picture
    Svg,
}

pub(super) fn run(Context { catalogue, console, .. }: Context<'_>, args: &Args) -> Result<()> {
    let board = &*args.game.board(catalogue)?;
    let (method, usual_depth) = match args.method {
        Kind::Minimax => (Method::Minimax, 2),
        Kind::Alphabeta => (Method::AlphaBeta, 2),
        Kind::Strategy => (Method::Strategy, MAX_DEPTH),
    };
    let mut limits = Limits::default();
    limits.nodes = Some(args.nodes);
    let tree = board.tree(
        method,
        args.depth.unwrap_or(usual_depth),
        if console.json { 0 } else { args.size as usize },
        limits,
        &crate::now,
    )?;
    let explained = |refusal| match refusal {
        NoTree::TooLarge => phrase!("node-limit", nodes = args.nodes).at(refusal),
        NoTree::NoTurn if board.ending().is_some() => phrase!("no-tree-after-end"),
        _ => refusal.to_phrase(),
    };
    let tree = tree.map_err(explained).at(board.name())?;
    let TreeView { value, visited, nodes } = &tree;
    if nodes.is_empty() && !console.json {
        return Err(phrase!("tree-too-large", visited, size = args.size)).at(board.name());
    }

    console.report(&report(&tree), || {
        let messages = &console.messages(Some(board));
        let seat = messages.seat(board.turn().seat().unwrap_or(igrok::Seat(0)));
        let caption = say(
            messages,
            "tree-total",
            &[("value", &value_text(*value)), ("seat", &seat), ("nodes", visited)],
        );
        let mut caption = format!("{caption}\n{}", say(messages, "tree-legend", &[]));
        if nodes.iter().any(|node| node.moves.contains(' ')) {
            caption += &format!("\n{}", say(messages, "tree-folded", &[]));
        }
        match args.format {
            Format::Text => format!("{}\n{caption}", text::draw(nodes)),
            Format::Dot => dot::draw(nodes, &caption),
            Format::Svg => svg::draw(nodes, &caption),
        }
    })
}
