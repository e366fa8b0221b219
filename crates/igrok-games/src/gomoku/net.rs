//! The built-in network, and what a flat one sees of five in a row: how many empty points each side has of each kind.

use igrok::net::{Active, Net};

use super::board::Counts;
use super::kind::KINDS;
use super::point::Colour;
use super::rules::Gomoku;
use crate::networks::built_in_net;

/// A count has an input for each of these that it exceeds, so a change of one point changes one input at most.
const STEPS: [i16; 8] = [0, 1, 2, 3, 5, 8, 12, 18];

pub(super) const INPUTS: usize = 2 * KINDS * STEPS.len();

/// The network over sites, trained on self-play under several rules together. Its file says how.
pub(super) fn trained() -> Net {
    built_in_net!(Gomoku, "gomoku/gomoku.net")
}

/// The first eight kinds are next to nothing, and are left out. Input 0 says that the side is Black in renju.
#[inline(always)]
pub(super) fn inputs(game: &Gomoku, counts: &Counts, own: Colour, active: &mut Active<'_>) {
    active.set_word(0, u64::from(game.restricts(own)));
    for (side, colour) in [own, own.other()].into_iter().enumerate() {
        // Plain loops over whole arrays, which the compiler turns into vector comparisons.
        let mut steps = [0u8; KINDS];
        for (steps, &count) in steps.iter_mut().zip(&counts[colour as usize]) {
            for (bit, step) in STEPS.into_iter().enumerate() {
                *steps |= u8::from(count > step) << bit;
            }
        }
        for (word, &bytes) in steps.as_chunks::<8>().0.iter().enumerate().skip(1) {
            active.set_word(side * KINDS / 8 + word, u64::from_le_bytes(bytes));
        }
    }
}
