//! A matchbox machine in text: its boxes and its learning curve.

use igrok::explain::Messages;

use crate::catalogue::MachineView;
use crate::console::{BOLD, FAINT, say, table};

/// How many boxes are shown unless more are asked for.
pub(super) const SHOWN: usize = 12;

pub(super) fn describe(machine: &MachineView, shown: usize, messages: &Messages) -> String {
    let mut rows = Vec::new();
    for (board, beads) in machine.boxes.iter().take(shown) {
        let bag = |(name, count): &(String, u32)| match *count {
            0 => format!("{name} –"),
            1..=5 => format!("{name} {}", "●".repeat(*count as usize)),
            _ => format!("{name} ●×{count}"),
        };
        let mut beads = Some(beads.iter().map(bag).collect::<Vec<_>>().join("   "));
        rows.extend(
            board
                .lines()
                .map(|line| vec![format!("  {line}"), "│".to_owned(), beads.take().unwrap_or_default()]),
        );
        rows.extend((board.lines().count() > 1).then(Vec::new));
    }
    let [wins, draws, losses] = [1, 0, -1].map(|result| machine.count(result));
    let mut parts = vec![
        format!(
            "{BOLD}{}{BOLD:#}",
            say(messages, "matchbox-boxes", &[("boxes", &machine.boxes.len()), ("beads", &machine.beads())])
        ),
        table("lll", &rows).trim_end().to_owned(),
    ];
    if let Some(more @ 1..) = machine.boxes.len().checked_sub(shown) {
        parts.push(format!("  {FAINT}{}{FAINT:#}", say(messages, "matchbox-more", &[("boxes", &more)])));
    }
    if !machine.results.is_empty() {
        let values: [(_, &dyn std::fmt::Display); 4] =
            [("games", &machine.results.len()), ("wins", &wins), ("draws", &draws), ("losses", &losses)];
        parts.extend([
            format!("\n{BOLD}{}{BOLD:#}", say(messages, "matchbox-curve", &values)),
            chart(&machine.curve()),
        ]);
    }
    parts.join("\n")
}

/// A curve of at least one point, as dots on axes.
fn chart(curve: &[i64]) -> String {
    const COLUMNS: usize = 60;
    const ROWS: i64 = 10;
    let columns = curve.len().min(COLUMNS);
    let points: Vec<i64> = (1..=columns).map(|column| curve[column * curve.len() / columns - 1]).collect();
    let (low, high) = points.iter().fold((0, 0), |(low, high), &point| (point.min(low), point.max(high)));
    let step = (high - low) / ROWS + 1;
    let row = |row: i64| {
        let blank = if row == 0 { '·' } else { ' ' };
        let dots: String =
            points.iter().map(|point| if point.div_euclid(step) == row { '●' } else { blank }).collect();
        format!("{:>7} ┤{}", row * step, dots.trim_end())
    };
    let mut lines: Vec<String> = (low.div_euclid(step)..=high.div_euclid(step)).rev().map(row).collect();
    lines.push(format!("{:>9}{} {}", "╰", "─".repeat(columns), curve.len()));
    lines.join("\n")
}
