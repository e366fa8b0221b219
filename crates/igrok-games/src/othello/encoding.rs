//! Othello as numbers. Rows count from the top, and the last action is the pass.

use igrok::Seat;

use super::rules::{Othello, Position};
use crate::encoding::{Encoding, Observation};

pub(super) const ENCODING: Encoding<Othello> =
    Encoding { actions: |_| 65, action: |_, _, mv| mv.0.into(), observe };

fn observe(_: &Othello, position: &Position, seat: Seat) -> Observation {
    let sides = [seat, Seat(seat.0 ^ 1)].map(|seat| position.discs(seat));
    Observation::planes(8, 8, |row, file| sides.map(|discs| f32::from(discs >> (8 * row + file) & 1 == 1)))
}
