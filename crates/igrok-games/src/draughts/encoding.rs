//! Draughts as numbers. Ranks count from the side's own end.

use igrok::{Game, Seat};

use super::rules::{BLACK, Draughts, Move, Position};
use super::square::{Square, turned};
use crate::encoding::{Encoding, Observation, share};

/// How many captures with the same ends are told apart.
const WAYS: usize = 8;

pub(super) const ENCODING: Encoding<Draughts> = Encoding { actions: |_| 32 * 32 * WAYS, action, observe };

fn action(game: &Draughts, position: &Position, mv: Move) -> usize {
    let place = |square: Square| {
        usize::from(if position.mover() == BLACK { 31 - square.dense() } else { square.dense() })
    };
    let mut moves = Vec::new();
    if mv.taken() != 0 {
        game.moves(position, &mut moves);
    }
    let way = moves
        .iter()
        .take_while(|&&own| own != mv)
        .filter(|own| (own.from(), own.to()) == (mv.from(), mv.to()))
        .count();
    (way.min(WAYS - 1) * 32 + place(mv.from())) * 32 + place(mv.to())
}

fn observe(game: &Draughts, position: &Position, seat: Seat) -> Observation {
    let colour = game.colour(seat);
    let [own, other, kings] = [position.sides[colour], position.sides[1 - colour], position.kings]
        .map(|set| if colour == BLACK { turned(set) } else { set });
    Observation::planes(8, 8, |rank, file| {
        let bit = Square::at(file as u8, rank as u8).map_or(0, Square::bit);
        let pieces =
            [own & !kings, own & kings, other & !kings, other & kings].map(|set| f32::from(set & bit != 0));
        pieces
            .into_iter()
            .chain([f32::from(position.mover() == colour), share(position.counters.king_plies, 80u8)])
    })
}
