//! Five in a row on the coach's workbench: its phases, drills and diagrams.

use igrok::{History, Seat};

use super::{Colour, Gomoku};
use crate::training::{Drill, Goal, Training, label, svg};

pub(super) const TRAINING: Training<Gomoku> = Training {
    opening: 10,
    is_ending: |position| position.count >= 50,
    puzzles: include_str!("puzzles.jsonl"),
    drills: &[
        Drill {
            name: "four-three",
            position: "h10i9k9f7j8i8h7f6i6f8f9g8h8h9i10g10f11f5f4d8i7e6d5",
            goal: Goal::WinIn(3),
        },
        Drill {
            name: "fours",
            position: "j13l10j14i10k14l13j12j10m10j11m14l14k12i14n9l11l12k10h10i12",
            goal: Goal::WinIn(4),
        },
        Drill {
            name: "long-fours",
            position: "j13l10j14i10k14l13j12j10m10j11m14l14k12i14n9l11",
            goal: Goal::WinIn(6),
        },
    ],
    svg: Some(picture),
};

fn picture(history: &History<Gomoku>, _: Seat) -> String {
    const STEP: usize = 60;
    let (size, mut parts) = (history.game().size(), String::new());
    let (across, down) = (|x: usize| 90 + STEP * x, |y: usize| 40 + STEP * (size - 1 - y));
    for (line, letter) in (0..size).zip('a'..) {
        let (x, y, length) = (across(line), down(line), STEP * (size - 1));
        parts +=
            &format!("<path d=\"M{x} 40v{length}M90 {y}h{length}\" stroke=\"#777\" stroke-width=\"2\"/>");
        parts += &(label(x, down(0) + 56, 34, letter) + &label(30, y, 34, line + 1));
    }
    for (point, colour) in history.state().stones() {
        let (x, y, fill) =
            (across(point.x()), down(point.y()), if colour == Colour::Black { "#222" } else { "#fff" });
        parts += &format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"26\" fill=\"{fill}\" stroke=\"#000\" stroke-width=\"3\"/>"
        );
    }
    svg(STEP * size + 70, STEP * size + 70, &parts)
}
