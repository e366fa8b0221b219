//! What a network sees of a sowing position.
//!
//! It estimates the stones that are still to be won, and the lead is added to that. Trained networks depend on the
//! meaning of every input.

use igrok::net::{Active, Net};

use super::rules::{Position, Sowing, stones_in};
use crate::networks::built_in_net;

/// Each pit has a word of inputs: one for each number of stones, and the last for being a tuzdyk.
const TUZDYK: usize = 63;

/// A pit's input for each number of stones. A huge heap counts as the largest that lands in the same pit.
const HEAPS: [u64; 256] = {
    let (mut heaps, mut stones) = ([0; 256], 0);
    while stones < 256 {
        heaps[stones] = if stones < TUZDYK { 1 << stones } else { heaps[stones - 18] };
        stones += 1;
    }
    heaps
};

/// The network trained on self-play. Its file says how.
pub(super) fn trained<const PITS: usize>() -> Net {
    if Sowing::<PITS>::HAS_TUZDYK {
        built_in_net!(super::Togyz, "togyz/togyz.net")
    } else {
        built_in_net!(super::Bestemshe, "togyz/bestemshe.net")
    }
}

/// The network that togyzkumalak's levels were measured with. Bestemshe's were measured with its terms.
pub(super) fn for_levels() -> Net {
    built_in_net!(super::Togyz, "togyz/levels.net")
}

/// The side's own pits come first.
#[inline(always)]
pub(super) fn inputs<const PITS: usize>(position: &Position<PITS>, side: usize, active: &mut Active<'_>) {
    for (first, side) in [(0, side), (PITS, 1 - side)] {
        for pit in 0..PITS {
            active.set_word(first + pit, HEAPS[usize::from(stones_in(position.rows[side], pit))]);
        }
        let tuzdyk = usize::from(position.tuzdyks[1 - side]);
        if tuzdyk < PITS {
            active.set(64 * (first + tuzdyk) + TUZDYK);
        }
    }
}

/// The sizes of a threat: none, captures from small to large, and a tuzdyk.
const THREATS: u8 = 12;

/// The size of the threat to take each number of stones.
const THREAT_SIZES: [u8; 256] = {
    let (mut sizes, mut taken) = ([0; 256], 0);
    while taken < 256 {
        sizes[taken] = match taken {
            3 => THREATS - 1,
            ..=14 => taken as u8 / 2,
            15..=18 => 8,
            19..=24 => 9,
            _ => 10,
        };
        taken += 1;
    }
    sizes
};

/// The first player's facts, then the second's.
#[inline(always)]
pub(super) fn summary<const PITS: usize>(position: &Position<PITS>) -> [u64; 2] {
    let mut passed = *position;
    passed.hand_over();
    let (mover, other) = (facts(position), facts(&passed));
    if position.mover == 0 { [mover, other] } else { [other, mover] }
}

/// One bit for the most that the mover can take, and one for its kazan. What a position is worth depends on who is ahead
/// and on how near the win is, which the lead alone cannot say.
#[inline(always)]
fn facts<const PITS: usize>(position: &Position<PITS>) -> u64 {
    let mut threat = 0;
    for from in 0..PITS {
        threat = threat.max(THREAT_SIZES[usize::from(position.landing(from).taken)]);
    }
    1 << threat | 1 << (THREATS + position.kazans[0].min(81) / 2)
}

/// By the stones on the board, in smaller steps towards the end.
#[inline(always)]
pub(super) fn phase<const PITS: usize>(position: &Position<PITS>) -> usize {
    const STARTS: [u8; Net::PHASES - 1] = [14, 22, 30, 40, 52, 70, 100];
    let stones = ((position.stones(0) + position.stones(1)) as usize * 162 / Sowing::<PITS>::STONES) as u8;
    STARTS.iter().filter(|&&start| stones >= start).count()
}

#[cfg(test)]
mod tests {
    use igrok::Notation;

    use super::super::Togyz;
    use super::*;

    /// Each player's size of threat, and half its kazan.
    fn read(text: &str) -> [(u32, u32); 2] {
        summary(&Togyz::default().parse_position(text).unwrap()).map(|facts| {
            assert_eq!(facts.count_ones(), 2);
            (facts.trailing_zeros(), facts.ilog2() - u32::from(THREATS))
        })
    }

    #[test]
    fn each_fact_has_its_bit_whoever_moves() {
        assert_eq!(read("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 - - w"), [(5, 0); 2]);
        for mover in ["w", "b"] {
            // The first player can take 26 stones, and the second can make a tuzdyk.
            assert_eq!(
                read(&format!("2,0,0,0,0,0,0,0,1/25,0,0,0,0,0,0,0,1 81 52 - - {mover}")),
                [(10, 40), (11, 26)]
            );
            assert_eq!(
                read(&format!("1,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0 79 81 - - {mover}")),
                [(0, 39), (0, 40)]
            );
        }
    }
}
