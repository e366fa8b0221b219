//! A game tree, as an answer.

pub mod numbers;
mod trace;

use igrok::Score;
use igrok::tree::{Method, Worth};
use serde_json::json;

pub use self::trace::Role;
use self::trace::{Branch, trace};
use crate::catalogue::{NodeView, TreeView};
use crate::words::score_text;

pub fn report(TreeView { value, visited, .. }: &TreeView) -> serde_json::Value {
    json!({ "value": f64::from(value.hundredths()) / 100.0, "mate": value.mate(), "nodes": visited })
}

/// The nodes in the order of the search, for a caller that draws them itself.
pub fn listed(nodes: &[NodeView], method: Method) -> serde_json::Value {
    let branch = |node: &NodeView| {
        let value = match node.worth {
            Worth::Exactly(score) | Worth::AtLeast(score) | Worth::AtMost(score) => score,
            Worth::Cut => Score::default(),
        };
        Branch { role: node.role, children: node.children.clone(), value }
    };
    // The search keeps no windows. Going over its tree again finds them, and meets the same cuts.
    let visits = match method {
        Method::Strategy => Vec::new(),
        _ => trace(&nodes.iter().map(branch).collect::<Vec<_>>(), method == Method::AlphaBeta),
    };
    let node = |(place, (node, label)): (usize, (&NodeView, String))| {
        let mut listed = json!({
            "move": node.moves,
            "position": node.position,
            "diagram": node.board.to_string(),
            "label": label,
            "role": node.role,
            "cut": node.worth == Worth::Cut,
            "chosen": node.is_chosen,
            "children": node.children,
        });
        if let Some(Some(visit)) = visits.get(place) {
            visit.describe(&mut listed, value_text);
        }
        listed
    };
    nodes.iter().zip(labels(nodes)).enumerate().map(node).collect()
}

pub fn value_text(score: Score) -> String {
    if score == Score::default() { "0".to_owned() } else { score_text(Some(score)) }
}

/// What is written under a node: its value or bound, and its number or that of the node that it repeats.
fn label(nodes: &[NodeView], place: usize, repeated: &[bool]) -> String {
    let worth = match nodes[place].worth {
        Worth::Exactly(score) => value_text(score),
        Worth::AtLeast(score) => format!("≥{}", value_text(score)),
        Worth::AtMost(score) => format!("≤{}", value_text(score)),
        Worth::Cut => "✂ cut".to_owned(),
    };
    match nodes[place].same_as {
        Some(earlier) => format!("{worth} →[{earlier}]"),
        None if repeated[place] => format!("{worth} [{place}]"),
        None => worth,
    }
}

/// The label of each node.
pub fn labels(nodes: &[NodeView]) -> Vec<String> {
    let mut repeated = vec![false; nodes.len()];
    nodes.iter().filter_map(|node| node.same_as).for_each(|earlier| repeated[earlier] = true);
    (0..nodes.len()).map(|place| label(nodes, place, &repeated)).collect()
}
