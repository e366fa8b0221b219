//! The sowing games on the coach's workbench: their phases, drills and diagrams.

use igrok::{History, Seat};

use super::rules::Sowing;
use crate::training::{Drill, Goal, Training, label, svg};

pub(super) const fn training<const PITS: usize>() -> Training<Sowing<PITS>> {
    let is_full = Sowing::<PITS>::HAS_TUZDYK;
    Training {
        opening: 2 * PITS + 2,
        is_ending: |position| position.is_late(),
        puzzles: if is_full { include_str!("puzzles.jsonl") } else { "" },
        drills: if is_full { DRILLS } else { &[] },
        svg: Some(picture),
    }
}

const DRILLS: &[Drill] = &[
    Drill { name: "waiting", position: "1,0,0,0,1,1,0,0,0/0,0,0,1,0,0,0,1,1 76 80 - - w", goal: Goal::Win },
    Drill { name: "counting", position: "2,0,0,1,1,0,0,0,0/0,1,0,1,0,0,0,2,0 74 80 - - w", goal: Goal::Win },
    Drill { name: "atsyrau", position: "1,1,0,0,1,0,1,0,0/1,0,1,1,0,0,0,0,1 76 78 - - w", goal: Goal::Win },
];

/// The seat's row at the bottom with its pit 1 on the left, and each kazan beside its own row.
fn picture<const PITS: usize>(history: &History<Sowing<PITS>>, near: Seat) -> String {
    let (position, far, width) = (history.state(), Seat(1 - near.0), 100 * PITS + 20);
    let hollow = |x: usize, y: usize, width: usize, height: usize, fill: &str| {
        format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"36\" fill=\"{fill}\" \
             stroke=\"#000\" stroke-width=\"3\"/>"
        )
    };
    let mut parts = String::new();
    for (seat, row, numbers, kazan) in [(far, 50, 26, 184), (near, 352, 496, 266)] {
        for (pit, stones) in position.row(seat).into_iter().enumerate() {
            let x = 60 + 100 * if seat == near { pit } else { PITS - 1 - pit };
            let is_tuzdyk = position.tuzdyk(Seat(1 - seat.0)) == Some(pit as u8 + 1);
            parts += &hollow(x - 43, row, 86, 120, if is_tuzdyk { "#c9bba6" } else { "none" });
            parts += &label(x, row + 60, 54, if is_tuzdyk { "X".to_owned() } else { stones.to_string() });
            parts += &label(x, numbers, 30, pit + 1);
        }
        let colour = if seat == Seat(0) { "#fff" } else { "#222" };
        parts += &hollow(width / 2 - 150, kazan, 300, 72, "none");
        parts += &hollow(width / 2 - 128, kazan + 18, 36, 36, colour);
        parts += &label(width / 2, kazan + 36, 54, position.kazan(seat));
    }
    svg(width, 522, &parts)
}
