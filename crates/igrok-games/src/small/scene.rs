//! What the boards of three by three need beside the position: the lines that won.

use serde_json::{Value, json};

use super::square::{LINES, Square};

/// A line is its three points, named as in `b2`.
pub(super) fn scene(square: Square) -> Value {
    let name = |point: u8| format!("{}{}", char::from(b'a' + point % 3), point / 3 + 1);
    let points = |line: u16| (0..9).filter(|point| line >> point & 1 == 1).map(name).collect::<Vec<_>>();
    let held = LINES.into_iter().filter(|line| square.men.iter().any(|men| line & !men == 0));
    json!({ "lines": held.map(points).collect::<Vec<_>>() })
}
