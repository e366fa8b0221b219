//! The tree of questions, drawn.

use igrok::phrase;
use igrok_app::lab::guess::tree::{Node, grow, listed};
use serde_json::json;

use super::Open;
use crate::console::{BOLD, plain};
use crate::failure::{At, Result};
use crate::picture::Picture;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    /// An indented outline
    Text,
    /// For Graphviz
    Dot,
    /// A picture
    Svg,
}

pub(super) fn run(console: crate::console::Console, open: &Open, format: Format) -> Result<()> {
    let most = [50_000, 50_000, 2_500][format as usize];
    let nodes = grow(&open.base()?, most)
        .ok_or_else(|| phrase!("guess-tree-too-large", most))
        .at(open.shelf.place())?;
    let words = [open.say("talk-no", &[]), open.say("talk-yes", &[])];
    let picture = || {
        let arrow = |(place, node): (usize, &Node)| {
            node.from.map(|(parent, yes)| (place, words[usize::from(yes)].clone(), parent))
        };
        Picture {
            boxes: nodes.iter().map(|node| node.lines.clone()).collect(),
            arrows: nodes.iter().enumerate().filter_map(arrow).collect(),
            is_tree: true,
        }
    };
    let line = |node: &Node| {
        let answer = node.from.map(|(_, yes)| format!("{}: ", words[usize::from(yes)])).unwrap_or_default();
        let style = if node.is_leaf { BOLD } else { anstyle::Style::new() };
        format!("{}{answer}{style}{}{style:#}", "  ".repeat(node.depth), plain(node.lines.join(", ")))
    };
    console.report(&json!({ "nodes": listed(&nodes) }), || match format {
        Format::Text => nodes.iter().map(line).collect::<Vec<_>>().join("\n"),
        Format::Dot => picture().dot(),
        Format::Svg => picture().svg(),
    })
}
