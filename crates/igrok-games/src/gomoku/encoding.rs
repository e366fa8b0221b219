//! Five in a row as numbers: the points row by row, and then the two choices of Swap2.

use igrok::Seat;

use super::point::{Colour, Move};
use super::rules::{Gomoku, Position, Stage};
use crate::encoding::{Encoding, Observation};

pub(super) const ENCODING: Encoding<Gomoku> =
    Encoding { actions: |game| game.size.pow(2) + 2, action, observe };

fn action(game: &Gomoku, _: &Position, mv: Move) -> usize {
    mv.point().map_or(game.size.pow(2) + usize::from(mv == Move::TWO), |_| game.size * mv.y() + mv.x())
}

fn observe(game: &Gomoku, position: &Position, seat: Seat) -> Observation {
    let own = if position.black == seat { Colour::Black } else { Colour::White };
    Observation::planes(game.size, game.size, |y, x| {
        let stone = position.stone(Move::new(x, y));
        let is_opening = position.stage != Stage::Settled;
        [
            stone == Some(own),
            stone == Some(own.other()),
            own == Colour::Black,
            position.colour == own,
            is_opening,
        ]
        .map(f32::from)
    })
}
