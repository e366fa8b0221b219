//! A sowing game as numbers. The side's own row comes first.

use igrok::Seat;

use super::rules::{Position, Sowing};
use crate::encoding::{Encoding, Observation, share};

pub(super) const fn encoding<const PITS: usize>() -> Encoding<Sowing<PITS>> {
    Encoding { actions: |_| PITS, action: |_, _, pit| pit.0.into(), observe }
}

fn observe<const PITS: usize>(_: &Sowing<PITS>, position: &Position<PITS>, seat: Seat) -> Observation {
    let all = Sowing::<PITS>::STONES as f32;
    Observation::planes(2, PITS, |row, pit| {
        let owner = Seat(seat.0 ^ row as u8);
        let (stones, is_tuzdyk) =
            (position.row(owner)[pit], position.tuzdyk(Seat(1 - owner.0)) == Some(pit as u8 + 1));
        let flags = [stones % 2 == 1, is_tuzdyk, position.side(owner) == 0].map(f32::from);
        [share(stones, all), share(position.kazan(owner), all)].into_iter().chain(flags)
    })
}
