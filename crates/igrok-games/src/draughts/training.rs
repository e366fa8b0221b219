//! Draughts on the coach's workbench: its phases, drills and diagrams.

use std::array::from_fn;

use igrok::{History, Seat};

use super::rules::{BLACK, Draughts, WHITE};
use super::square::Square;
use crate::training::{Drill, Goal, Training, disc, grid, label};

pub(super) fn training(game: Draughts) -> Training<Draughts> {
    Training {
        opening: 16,
        is_ending: |position| position.pieces() <= 9,
        puzzles: if game.is_english { include_str!("english.jsonl") } else { include_str!("russian.jsonl") },
        drills: if game.is_english { ENGLISH } else { RUSSIAN },
        svg: Some(picture),
    }
}

const RUSSIAN: &[Drill] = &[
    Drill { name: "opposition", position: "W:Wd2:Be7", goal: Goal::Win },
    Drill { name: "noose", position: "W:WKb6,Kc7:BKg1", goal: Goal::Win },
    Drill { name: "triangle", position: "W:WKa1,Kc1,Ke1:BKb8", goal: Goal::Win },
    Drill { name: "long-diagonal", position: "W:WKc3:BKb8,Kd8,Kf8", goal: Goal::Hold(5) },
];

const ENGLISH: &[Drill] = &[
    Drill { name: "opposition", position: "B:W26:B7", goal: Goal::Win },
    Drill { name: "two-kings", position: "B:WK1:BK14,K15", goal: Goal::Win },
    Drill { name: "double-corner", position: "B:WK18:BK10", goal: Goal::Hold(12) },
];

/// In checkers the empty squares have their numbers, and the board has no coordinates.
fn picture(history: &History<Draughts>, seat: Seat) -> String {
    let (game, position) = (history.game(), history.state());
    let seen = |place: usize| if game.colour(seat) == BLACK { 7 - place } else { place } as u8;
    let coordinate = |first: u8, place: u8| {
        if game.is_english { String::new() } else { char::from(first + place).to_string() }
    };
    let (files, ranks) =
        (from_fn(|column| coordinate(b'a', seen(column))), from_fn(|row| coordinate(b'1', seen(7 - row))));
    grid(files, ranks, |[column, row], [x, y]| {
        let Some(square) = Square::at(seen(column), seen(7 - row)) else { return ("#fff", String::new()) };
        let [is_white, is_black, is_king] =
            [position.sides[WHITE], position.sides[BLACK], position.kings].map(|set| set & square.bit() != 0);
        let content = match is_white || is_black {
            true if is_king => {
                disc(x, y, 40, is_white, false)
                    + &disc(x, y, 26, is_white, true)
                    + &disc(x, y, 12, is_white, true)
            }
            true => disc(x, y, 40, is_white, false),
            false if game.is_english => label(x + 50, y + 50, 30, square.number()),
            false => String::new(),
        };
        ("#c9bba6", content)
    })
}
