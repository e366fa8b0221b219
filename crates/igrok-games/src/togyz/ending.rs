//! Endings, which are races to run the other side out of waiting moves.

use igrok::{Game, Points, Seat};

use super::rules::{NO_PIT, Pit, Position, Sowing, filled, hand, stones_in};

/// Whether playing a pit gives the opponent nothing: no stone leaves the row or falls in a tuzdyk.
#[inline(always)]
fn is_waiting<const PITS: usize>(position: &Position<PITS>, pit: usize) -> bool {
    let (stones, tuzdyk) = (usize::from(stones_in(position.rows[0], pit)), usize::from(position.tuzdyks[1]));
    let last = pit + hand(stones);
    stones > 0 && last < PITS && !(pit..=last).contains(&tuzdyk)
}

/// How many waiting moves a seat can make in a row if nothing is sown into its pits meanwhile. It plays the
/// highest pit first, which clears the way for those behind.
pub(super) fn waiting_moves<const PITS: usize>(position: &Position<PITS>, seat: Seat) -> i32 {
    let mut position = *position;
    if position.side(seat) != 0 {
        position.hand_over();
    }
    let mut count = 0;
    while let Some(pit) = (0..PITS).rev().find(|&pit| is_waiting(&position, pit)) {
        Sowing::<PITS>.play(&mut position, Pit(pit as u8));
        position.hand_over();
        count += 1;
    }
    count
}

/// Empties the kazans.
#[inline(always)]
pub(super) fn bank<const PITS: usize>(position: &mut Position<PITS>) -> Points {
    let lead = position.lead(Seat(0));
    position.kazans = [0; 2];
    Points { lead, open: position.stones(0) + position.stones(1) }
}

/// Roughly the nodes that the exact margin takes, as measured on endings of real games.
pub(super) fn effort<const PITS: usize>(position: &Position<PITS>) -> u64 {
    let stones = f64::from(position.stones(0) + position.stones(1));
    // Without a tuzdyk stones can go round for ever, and the search has far more to show.
    let growth: f64 = if Sowing::<PITS>::HAS_TUZDYK && position.tuzdyks == [NO_PIT; 2] { 3.0 } else { 2.0 };
    (8.0 * growth.powf(stones)) as u64
}

/// Every move: captures, then waiting moves, then the rest, each kind from the highest pit down.
#[inline(always)]
pub(super) fn in_order<const PITS: usize>(position: &Position<PITS>, moves: &mut Vec<Pit>) {
    let taking = position.taking();
    let waiting = (0..PITS).fold(0, |bits, pit| bits | u32::from(is_waiting(position, pit)) << pit);
    for mut bits in [taking, waiting, filled(position.rows[0]) & !taking & !waiting] {
        while bits != 0 {
            moves.push(Pit(bits.ilog2() as u8));
            bits ^= 1 << bits.ilog2();
        }
    }
}
