//! Boxes and arrows, for Graphviz or as SVG. Arrows point upwards wherever they can.

use crate::markup::{escaped, quoted};
use crate::words::plain;

pub struct Picture {
    /// Each box's lines, its title first.
    pub boxes: Vec<Vec<String>>,
    /// The places of each arrow's boxes, with its label between them.
    pub arrows: Vec<(usize, String, usize)>,
    /// Whether the arrows lead from branches to their root, and so are drawn pointing away from it.
    pub is_tree: bool,
}

/// A character's size, and the space between boxes, in pixels.
const WIDTH: f64 = 8.0;
const HEIGHT: f64 = 17.0;
const GAP: f64 = 64.0;

impl Picture {
    pub fn dot(&self) -> String {
        let text = |lines: &[String]| quoted(&lines.iter().map(plain).collect::<Vec<_>>().join("\n"));
        let boxes = self
            .boxes
            .iter()
            .enumerate()
            .map(|(place, lines)| format!("  n{place} [label={}];\n", text(lines)));
        let arrows = self
            .arrows
            .iter()
            .map(|(from, label, to)| format!("  n{from} -> n{to} [label={}];\n", quoted(&plain(label))));
        format!(
            "digraph igrok {{\n  rankdir=BT;\n  node [shape=box];\n{}{}}}",
            if self.is_tree { "  edge [dir=back];\n" } else { "" },
            boxes.chain(arrows).collect::<String>()
        )
    }

    /// The boxes in rows from the top. Each goes under those that it points to, unless a cycle forbids it.
    fn rows(&self) -> Vec<Vec<usize>> {
        let mut targets = vec![Vec::new(); self.boxes.len()];
        self.arrows.iter().for_each(|&(from, _, to)| targets[from].push(to));
        let (mut depths, mut rows) = (vec![None::<usize>; targets.len()], Vec::<Vec<usize>>::new());
        let mut seen = vec![false; targets.len()];
        for root in 0..targets.len() {
            let mut path = vec![root];
            while let Some(&last) = path.last() {
                seen[last] = true;
                if let Some(&next) = targets[last].iter().find(|&&next| !seen[next]) {
                    path.push(next);
                } else if path.pop().is_some() && depths[last].is_none() {
                    let depth = targets[last]
                        .iter()
                        .filter_map(|&above| depths[above])
                        .max()
                        .map_or(0, |depth| depth + 1);
                    rows.resize(rows.len().max(depth + 1), Vec::new());
                    rows[depth].push(last);
                    depths[last] = Some(depth);
                }
            }
        }
        // Few arrows cross if a row follows the order of the boxes that it points to.
        let mut across = vec![0.5; targets.len()];
        for row in &mut rows {
            let mean = |place: usize| {
                targets[place].iter().map(|&above| across[above]).sum::<f64>()
                    / targets[place].len().max(1) as f64
            };
            row.sort_by(|&a, &b| mean(a).total_cmp(&mean(b)));
            row.iter()
                .enumerate()
                .for_each(|(index, &place)| across[place] = (index as f64 + 0.5) / row.len() as f64);
        }
        rows
    }

    pub fn svg(&self) -> String {
        let size = |lines: &Vec<String>| {
            let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            (WIDTH * (longest + 2) as f64, HEIGHT * lines.len() as f64 + 10.0)
        };
        let (sizes, rows): (Vec<(f64, f64)>, _) = (self.boxes.iter().map(size).collect(), self.rows());
        let length = |row: &Vec<usize>| row.iter().map(|&place| sizes[place].0 + GAP).sum::<f64>();
        let (width, mut height) = (rows.iter().map(length).fold(0.0, f64::max) + 2.0 * GAP, GAP / 2.0);
        let mut centres = vec![(0.0, 0.0); sizes.len()];
        for row in &rows {
            let (mut x, tallest) =
                ((width - length(row)) / 2.0, row.iter().map(|&place| sizes[place].1).fold(0.0, f64::max));
            for &place in row {
                centres[place] = (x + (sizes[place].0 + GAP) / 2.0, height + tallest / 2.0);
                x += sizes[place].0 + GAP;
            }
            height += tallest + GAP;
        }

        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
             <style>text{{font:13px monospace;text-anchor:middle;fill:#222}}.title{{font-weight:bold}}.label{{fill:#0a5ab4}}\
             rect{{fill:#fff;stroke:#555}}.arrow{{fill:none;stroke:#888;marker-end:url(#head)}}</style>\n\
             <marker id=\"head\" viewBox=\"0 0 10 10\" refX=\"10\" refY=\"5\" markerWidth=\"9\" markerHeight=\"9\" orient=\"auto\">\
             <path d=\"M0 0L10 5L0 10z\" fill=\"#888\"/></marker>\n<rect width=\"100%\" height=\"100%\" style=\"stroke:none\"/>\n"
        );
        // The point of a box's edge that faces another point.
        let edge = |place: usize, (x, y): (f64, f64)| {
            let ((left, top), (wide, tall)) = (centres[place], sizes[place]);
            let share = 0.5 / ((x - left).abs() / wide).max((y - top).abs() / tall).max(0.5);
            (left + (x - left) * share, top + (y - top) * share)
        };
        for (index, (from, label, to)) in self.arrows.iter().enumerate() {
            // Arrows that share their boxes, or pass a row, bend aside so that each can be seen.
            let twins =
                self.arrows[..index].iter().filter(|other| (other.0, other.2) == (*from, *to)).count() as f64;
            let ((x1, y1), (x2, y2)) = (centres[*from], centres[*to]);
            let (distance, is_return) = (
                (x2 - x1).hypot(y2 - y1),
                self.arrows.iter().any(|other| (other.0, other.2) == (*to, *from)),
            );
            let bend =
                GAP * (twins + f64::from(is_return || (y2 - y1).abs() > 3.0 * GAP)) / distance.max(1.0);
            let aside = if from == to { sizes[*from].0 + GAP * (twins + 0.5) } else { 0.0 };
            let via = (x1.midpoint(x2) - (y2 - y1) * bend + aside, y1.midpoint(y2) + (x2 - x1) * bend);
            let (start, end) =
                (edge(*from, (via.0, via.1 + aside / 8.0)), edge(*to, (via.0, via.1 - aside / 8.0)));
            let (start, end) = if self.is_tree { (end, start) } else { (start, end) };
            let middle = (start.0.midpoint(end.0).midpoint(via.0), start.1.midpoint(end.1).midpoint(via.1));
            svg += &format!(
                "<path class=\"arrow\" d=\"M{:.0} {:.0}Q{:.0} {:.0} {:.0} {:.0}\"/>",
                start.0, start.1, via.0, via.1, end.0, end.1
            );
            svg += &format!(
                "<text class=\"label\" x=\"{:.0}\" y=\"{:.0}\">{}</text>\n",
                middle.0,
                middle.1 + 4.0,
                escaped(label)
            );
        }
        for ((lines, (x, y)), (wide, tall)) in self.boxes.iter().zip(&centres).zip(&sizes) {
            let top = y - tall / 2.0;
            svg += &format!(
                "<rect x=\"{}\" y=\"{top}\" width=\"{wide}\" height=\"{tall}\" rx=\"4\"/>",
                x - wide / 2.0
            );
            for (line, number) in lines.iter().zip(1..) {
                let class = if number == 1 { "title" } else { "slot" };
                svg += &format!(
                    "<text class=\"{class}\" x=\"{x}\" y=\"{}\">{}</text>\n",
                    top + HEIGHT * f64::from(number),
                    escaped(line)
                );
            }
        }
        svg + "</svg>"
    }
}
