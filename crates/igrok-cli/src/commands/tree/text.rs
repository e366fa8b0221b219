//! A tree as an outline.

use igrok::tree::Worth;

use crate::catalogue::NodeView;
use crate::console::{BOLD, FAINT};

pub(super) fn draw(nodes: &[NodeView]) -> String {
    let labels = super::labels(nodes);
    let mut text = format!("{}{}\n", nodes[0].board, labels[0]);
    // For each node: the lines that run down past it, and whether it is its parent's last child.
    let mut stems = vec![(String::new(), true); nodes.len()];
    for (place, node) in nodes.iter().enumerate() {
        let (stem, is_last) = std::mem::take(&mut stems[place]);
        let [branch, below] = match (place, is_last) {
            (0, _) => ["", ""],
            (_, true) => ["└─", "   "],
            (_, false) => ["├─", "│  "],
        };
        for &child in &node.children {
            stems[child] = (format!("{stem}{below}"), node.children.last() == Some(&child));
        }
        let (style, mark) = match node.worth {
            Worth::Cut => (FAINT, ' '),
            _ if node.is_chosen => (BOLD, '*'),
            _ => (anstyle::Style::new(), ' '),
        };
        if place > 0 {
            let (moves, label, position) = (&node.moves, &labels[place], &node.position);
            text += &format!(
                "{FAINT}{stem}{branch}{FAINT:#}{style}{mark}{moves}  {label}{style:#}  {FAINT}{position}{FAINT:#}\n"
            );
        }
    }
    text
}
