//! Dominoes as numbers. Seats count from the observer, in the order of play.

use igrok::Seat;

use super::position::{Move, Position};
use super::settings::Domino;
use super::tile::{Tile, Tiles};
use crate::encoding::{Encoding, Observation, share};

const PASS: usize = 7 * 7;

pub(super) const ENCODING: Encoding<Domino> = Encoding { actions: |_| PASS + 1, action, observe };

fn action(_: &Domino, _: &Position, mv: Move) -> usize {
    let [from, to] = match mv {
        Move::Lead(tile) => tile.numbers(),
        Move::Lay { from, to } => [from, to],
        Move::Pass | Move::Deal(_) => return PASS,
    };
    usize::from(7 * from + to)
}

fn observe(game: &Domino, view: &Position, seat: Seat) -> Observation {
    let (line, seats) = (view.line(), [0, 1, 2, 3].map(|step| Seat((seat.0 + step) % 4)));
    let mut flags: Vec<bool> = Tiles::ALL.iter().map(|tile| view.hand(seat).contains(tile)).collect();
    for own in seats {
        let has_laid =
            |tile| line.iter().any(|laid| laid.seat == own && Tile::of(laid.from, laid.to) == tile);
        flags.extend(Tiles::ALL.iter().map(has_laid));
    }
    for end in 0..2 {
        flags.extend((0..7).map(|number| view.ends().is_some_and(|ends| ends[end] == number)));
    }
    for own in seats {
        flags.extend((0..7).map(|number| view.voids(own).contains(&number)));
    }
    let counts = seats.map(|own| share(view.count(own), 7u8));
    let scores = [0, 1].map(|step| share(view.sheet.scores[usize::from(seat.0 + step) % 2], game.target));
    Observation::flat(flags.into_iter().map(f32::from).chain(counts).chain(scores))
}
