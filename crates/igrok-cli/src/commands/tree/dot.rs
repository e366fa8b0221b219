//! A tree in Graphviz's language.

use igrok::tree::Worth;

use crate::catalogue::NodeView;
use crate::markup::quoted;

pub(super) fn draw(nodes: &[NodeView], caption: &str) -> String {
    let look = |node: &NodeView| match node.worth {
        Worth::Cut => ", style=dashed, color=red, fontcolor=gray",
        _ if node.is_chosen => ", penwidth=2.5",
        _ => "",
    };
    let mut lines = vec![
        "digraph tree {".to_owned(),
        format!("  graph [label={}, labelloc=t, ordering=out];", quoted(caption)),
        "  node [shape=box, fontname=monospace];".to_owned(),
    ];
    for ((place, node), label) in nodes.iter().enumerate().zip(super::labels(nodes)) {
        lines.push(format!(
            "  n{place} [label={}{}];",
            quoted(&format!("{}{label}", node.board)),
            look(node)
        ));
        for &child in &node.children {
            lines.push(format!(
                "  n{place} -> n{child} [label={}{}];",
                quoted(&nodes[child].moves),
                look(&nodes[child])
            ));
        }
    }
    lines.join("\n") + "\n}"
}
