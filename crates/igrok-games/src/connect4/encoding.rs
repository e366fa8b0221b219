//! Connect Four as numbers. Rows count from the bottom.

use igrok::Seat;

use super::rules::{Connect4, Position};
use crate::encoding::{Encoding, Observation};

pub(super) const ENCODING: Encoding<Connect4> =
    Encoding { actions: |_| 7, action: |_, _, column| column.0.into(), observe };

fn observe(_: &Connect4, position: &Position, seat: Seat) -> Observation {
    let own = if position.mover() == seat { position.own } else { position.own ^ position.filled };
    Observation::planes(6, 7, |row, column| {
        [own, own ^ position.filled].map(|discs| f32::from(discs >> (8 * column + row) & 1 == 1))
    })
}
