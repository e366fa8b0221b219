//! What a network sees of a sowing position.
//!
//! It does not see the kazans. So it estimates the stones that are still to be won, and the lead is added to that.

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

/// By the stones on the board, in smaller steps towards the end.
#[inline(always)]
pub(super) fn phase<const PITS: usize>(position: &Position<PITS>) -> usize {
    const STARTS: [u8; Net::PHASES - 1] = [14, 22, 30, 40, 52, 70, 100];
    let stones = ((position.stones(0) + position.stones(1)) as usize * 162 / Sowing::<PITS>::STONES) as u8;
    STARTS.iter().filter(|&&start| stones >= start).count()
}
