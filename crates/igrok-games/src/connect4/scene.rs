//! What the board in the browser needs beside the position: the lines that won.

use serde_json::{Value, json};

use super::Position;
use super::rules::DIRECTIONS;

/// A line is its four cells, named as in `d1`.
pub(super) fn scene(position: &Position) -> Value {
    let discs = position.filled ^ position.own;
    let name = |cell: u32| format!("{}{}", char::from(b'a' + (cell / 8) as u8), cell % 8 + 1);
    let lines: Vec<_> = (0..56)
        .flat_map(|first| DIRECTIONS.map(|step| [0, 1, 2, 3].map(|place| first + place * step)))
        .filter(|cells| cells.iter().all(|&cell| cell < 56 && discs >> cell & 1 == 1))
        .map(|cells| cells.map(name))
        .collect();
    json!({ "lines": lines })
}
