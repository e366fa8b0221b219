//! The tree of questions that a base makes.

use igrok_reason::guess::{Base, Mode, Round, Step};
use serde_json::{Value, json};

use super::worded;

/// A question, or the things at a leaf.
pub struct Node {
    pub lines: Vec<String>,
    pub is_leaf: bool,
    pub depth: usize,
    /// The node above, and the answer that leads here from it.
    pub from: Option<(usize, bool)>,
}

/// The nodes, each before those below it, unless there are more than `most`.
pub fn grow(base: &Base, most: usize) -> Option<Vec<Node>> {
    let (mut nodes, mut waiting) = (Vec::new(), vec![(Round::new(base, Mode::Tree), 0, None)]);
    while let Some((round, depth, from)) = waiting.pop() {
        if nodes.len() == most {
            return None;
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
    Some(nodes)
}

pub fn listed(nodes: &[Node]) -> Value {
    let listed = |node: &Node| {
        let (parent, answer) = node.from.unzip();
        let (question, things) =
            if node.is_leaf { (None, &node.lines[..]) } else { (node.lines.first(), &[][..]) };
        json!({ "parent": parent, "answer": answer, "question": question, "things": things })
    };
    nodes.iter().map(listed).collect()
}
