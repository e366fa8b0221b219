//! The tree of questions, drawn.

use igrok::phrase;
use igrok_reason::guess::{Mode, Round, Step};
use serde_json::json;

use super::{Open, worded};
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

/// A question, or the things at a leaf.
struct Node {
    lines: Vec<String>,
    is_leaf: bool,
    depth: usize,
    /// The node above, and the answer that leads here from it.
    from: Option<(usize, bool)>,
}

pub(super) fn run(console: crate::console::Console, open: &Open, format: Format) -> Result<()> {
    let (base, mut nodes) = (&open.base()?, Vec::new());
    let (mut waiting, most) =
        (vec![(Round::new(base, Mode::Tree), 0, None)], [50_000, 50_000, 2_500][format as usize]);
    while let Some((round, depth, from)) = waiting.pop() {
        if nodes.len() == most {
            return Err(phrase!("guess-tree-too-large", most)).at(open.shelf.place());
        }
        let Step::Ask(question) = round.step() else {
            let lines = round.likeliest().into_iter().map(|(thing, _)| base.name(thing).to_owned()).collect();
            nodes.push(Node { lines, is_leaf: true, depth, from });
            continue;
        };
        for (mut round, answer) in [(round.clone(), false), (round, true)] {
            round.answer(question, Some(answer));
            waiting.push((round, depth + 1, Some((nodes.len(), answer))));
        }
        nodes.push(Node { lines: vec![worded(base, question)], is_leaf: false, depth, from });
    }
    nodes.retain(|node| !node.lines.is_empty());

    let words = [open.say("talk-no", &[]), open.say("talk-yes", &[])];
    let listed = |node: &Node| {
        let (parent, answer) = node.from.unzip();
        let (question, things) =
            if node.is_leaf { (None, &node.lines[..]) } else { (node.lines.first(), &[][..]) };
        json!({ "parent": parent, "answer": answer, "question": question, "things": things })
    };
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
    console.report(&json!({ "nodes": nodes.iter().map(listed).collect::<Vec<_>>() }), || match format {
        Format::Text => nodes.iter().map(line).collect::<Vec<_>>().join("\n"),
        Format::Dot => picture().dot(),
        Format::Svg => picture().svg(),
    })
}
