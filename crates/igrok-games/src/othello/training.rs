//! Othello on the coach's workbench: its phases, drills and diagrams.

use std::array::from_fn;

use igrok::{History, Seat};

use super::rules::Othello;
use crate::training::{Drill, Goal, Training, disc, grid};

pub(super) const TRAINING: Training<Othello> = Training {
    opening: 20,
    is_ending: |position| position.empty().count_ones() <= 20,
    puzzles: include_str!("puzzles.jsonl"),
    drills: &[
        Drill {
            name: "counting",
            position: "OOOOOOOOOXOOOXOXOXOOOOXXOXOXOOXXOOXOOXXXO-OXXOXXOOOOXXXX---OXXXX X",
            goal: Goal::Win,
        },
        Drill {
            name: "parity",
            position: "OOOOOOXXXOOOOOX-XXOXOOO-XXXOXOOXXXXOXOO-XXXXXXO---XXOOXO-XXXXXXX O",
            goal: Goal::Win,
        },
        Drill {
            name: "sacrifice",
            position: "--XXXXXXO-XXOOOOOOXOOXO-OXOXOOOXOXXXXOXXOXOOOXO-O-OOOOOOOOOOOX-- X",
            goal: Goal::Win,
        },
    ],
    svg: Some(picture),
};

/// a1 is at the top left for both players.
fn picture(history: &History<Othello>, _: Seat) -> String {
    let (files, rows) =
        (from_fn(|file| char::from(b'a' + file as u8).to_string()), from_fn(|row| (row + 1).to_string()));
    grid(files, rows, |[file, row], [x, y]| {
        let owner = (0..2).find(|&seat| history.state().discs(Seat(seat)) >> (8 * row + file) & 1 == 1);
        ("#dfe8dc", owner.map_or(String::new(), |seat| disc(x, y, 41, seat == 1, false)))
    })
}
