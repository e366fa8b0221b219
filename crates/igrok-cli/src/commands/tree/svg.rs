//! A tree as a picture. Each leaf has a column, and a parent stands over the middle of its children.

use igrok::tree::Worth;
use igrok::{Diagram, Ink};

use crate::catalogue::NodeView;
use crate::markup::escaped;

/// A character's size, the space round a node's text, and the height of the branches, in pixels.
const WIDTH: usize = 8;
const HEIGHT: usize = 14;
const PAD: usize = 6;
const BRANCH: usize = 56;

const STYLE: &str = "text{font:13px monospace;fill:#222;white-space:pre}.mid{text-anchor:middle}\
    rect{fill:#fff;stroke:#888}path{fill:none;stroke:#888}.chosen rect,.chosen path{stroke:#111;stroke-width:2.5}\
    .cut rect,.cut path{stroke:#c33;stroke-dasharray:4 3}.cut text{opacity:.5}\
    .faint{fill:#999}.seat0{fill:#b4500a;font-weight:bold}.seat1{fill:#0a5ab4;font-weight:bold}";

pub(super) fn draw(nodes: &[NodeView], caption: &str) -> String {
    let (labels, boards): (_, Vec<String>) =
        (super::labels(nodes), nodes.iter().map(|node| node.board.to_string()).collect());
    let moves: Vec<String> = nodes.iter().map(|node| node.moves.clone()).collect();
    let longest = |text: &str| text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let width = WIDTH
        * boards.iter().chain(&labels).chain(&moves).map(|text| longest(text)).max().unwrap_or(0)
        + 2 * PAD;
    let height = HEIGHT * (1 + boards.iter().map(|board| board.lines().count()).max().unwrap_or(0)) + 3 * PAD;

    let top = caption.lines().count() * (HEIGHT + PAD) + 2 * PAD;
    let centres = place(nodes, top, width + 2 * PAD, height + BRANCH);
    let all_width =
        centres.iter().map(|&(x, _)| x + width / 2).fold(WIDTH * longest(caption), usize::max) + 2 * PAD;
    let all_height = centres.iter().map(|&(_, y)| y).max().unwrap_or(0) + height + 2 * PAD;
    let mut parents = vec![0; nodes.len()];
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{all_width}\" height=\"{all_height}\" \
         viewBox=\"0 0 {all_width} {all_height}\" xml:space=\"preserve\">\n<style>{STYLE}</style>\n\
         <rect width=\"100%\" height=\"100%\" style=\"stroke:none\"/>\n"
    );
    for (line, number) in caption.lines().zip(1..) {
        svg += &format!("<text x=\"{PAD}\" y=\"{}\">{}</text>\n", number * (HEIGHT + PAD), escaped(line));
    }
    for (place, (node, &(x, y))) in nodes.iter().zip(&centres).enumerate() {
        node.children.iter().for_each(|&child| parents[child] = place);
        let class =
            if node.worth == Worth::Cut { "cut" } else { ["node", "chosen"][usize::from(node.is_chosen)] };
        svg += &format!("<g class=\"{class}\"><title>{}</title>", escaped(&node.position));
        if place > 0 {
            let (above, end) = (centres[parents[place]].0, y - HEIGHT - PAD);
            svg += &format!("<path d=\"M{above} {} L{x} {end}\"/>", y - BRANCH);
            svg +=
                &format!("<text class=\"mid\" x=\"{x}\" y=\"{}\">{}</text>", y - PAD, escaped(&moves[place]));
        }
        svg += &format!(
            "<rect x=\"{}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"4\"/>",
            x - width / 2
        );
        svg += &board(&node.board, x - WIDTH * longest(&boards[place]) / 2, y + PAD / 2);
        svg += &format!(
            "<text class=\"mid\" x=\"{x}\" y=\"{}\">{}</text></g>\n",
            y + height - PAD,
            escaped(&labels[place])
        );
    }
    svg + "</svg>"
}

/// The middle of each node's top edge.
fn place(nodes: &[NodeView], top: usize, column: usize, row: usize) -> Vec<(usize, usize)> {
    let (mut centres, mut leaves) = (vec![(0, top); nodes.len()], 0);
    for (place, node) in nodes.iter().enumerate() {
        let y = centres[place].1;
        centres[place].0 = leaves * column + column / 2;
        leaves += usize::from(node.children.is_empty());
        node.children.iter().for_each(|&child| centres[child].1 = y + row);
    }
    for (place, node) in nodes.iter().enumerate().rev() {
        if let (Some(&first), Some(&last)) = (node.children.first(), node.children.last()) {
            centres[place].0 = centres[first].0.midpoint(centres[last].0);
        }
    }
    centres
}

fn board(diagram: &Diagram, x: usize, top: usize) -> String {
    let rows = diagram.spans().split(|span| span.text == "\n").filter(|row| !row.is_empty());
    let span = |span: &igrok::Span| match span.ink {
        Ink::Seat(seat) => format!("<tspan class=\"seat{}\">{}</tspan>", seat.0 % 2, escaped(&span.text)),
        Ink::Faint if !span.text.trim().is_empty() => {
            format!("<tspan class=\"faint\">{}</tspan>", escaped(&span.text))
        }
        _ => escaped(&span.text),
    };
    let row = |(row, number): (&[igrok::Span], usize)| {
        format!(
            "<text x=\"{x}\" y=\"{}\">{}</text>",
            top + HEIGHT * number,
            row.iter().map(span).collect::<String>()
        )
    };
    rows.zip(1..).map(row).collect()
}
