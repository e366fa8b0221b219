//! The named terms of a sowing position, in hundredths of a stone in the kazan.

use igrok::terms::{Blend, Tally, Term, Weights};

use super::rules::{NO_PIT, Position, Sowing, filled};
use crate::Kit;

/// How many kinds of pit `SHAPE` tells apart: each count up to 19, then larger even and larger odd.
const SHAPES: usize = 22;

const KAZAN: Term = Term::unit("material");
const STONES: Term = KAZAN.then("row-stones", 1);
const FILLED: Term = STONES.then("filled-pits", 1);
const WAITING: Term = FILLED.then("waiting-moves", 1);
const LARGEST: Term = WAITING.then("largest-pit", 1);
const TUZDYK: Term = LARGEST.then("tuzdyk", 8);
const TEMPO: Term = TUZDYK.then("tempo", 1);
const SHAPE: Term = TEMPO.then("row-shape", 9 * SHAPES);
const TERMS: &[Term] = &[KAZAN, STONES, FILLED, WAITING, LARGEST, TUZDYK, TEMPO, SHAPE];

/// The starting weights, from a logistic fit to the results of 1,972 games between people. Their three
/// stages are for more than 80, 41 to 80, and at most 40 stones on the board.
pub(super) fn classic<const PITS: usize>() -> Weights {
    const TUZDYK_STONES: [[i32; 3]; 8] = [
        [18, 20, 16],
        [14, 14, 13],
        [5, 15, 10],
        [14, 19, 17],
        [21, 23, 20],
        [26, 28, 19],
        [24, 24, 13],
        [14, 11, 8],
    ];
    let mut weights = Weights::new(TERMS, 3, Sowing::<PITS>::STONES as i32 * 7);
    weights.set(KAZAN, 0, &[100]);
    weights.set(STONES, 0, &[-20, 30, 130]);
    weights.set(FILLED, 0, &[-200, 170, 130]);
    weights.set(WAITING, 0, &[-10, 7, 27]);
    weights.set(LARGEST, 0, &[60, 0, -70]);
    for (pit, stones) in TUZDYK_STONES.iter().enumerate() {
        weights.set(TUZDYK, pit, &stones.map(|stones| stones * 100));
    }
    weights
}

/// The weights fitted to self-play.
pub(super) fn tuned<const PITS: usize>() -> Weights {
    let text = if Sowing::<PITS>::HAS_TUZDYK {
        include_str!("togyz.weights")
    } else {
        include_str!("bestemshe.weights")
    };
    classic::<PITS>().parse_like(Sowing::<PITS>::NAME, text).expect("the built-in weights are tested")
}

/// The stages stand at 100, 60 and 20 of 162 stones on the board. Between them the weights shade into each
/// other, since a step would make the search chase or shun the boundary.
#[inline(always)]
pub(super) fn blend<const PITS: usize>(position: &Position<PITS>) -> Blend {
    let taken =
        (u32::from(position.kazans[0]) + u32::from(position.kazans[1])) * 162 / Sowing::<PITS>::STONES as u32;
    Blend::at(taken.saturating_sub(62) * Blend::ONE / 40)
}

#[inline(always)]
pub(super) fn terms<const PITS: usize>(position: &Position<PITS>, tally: &mut impl Tally) {
    tally.add(TEMPO, 0, 1);
    side_terms(position, 0, 1, tally);
    side_terms(position, 1, -1, tally);
}

#[inline(always)]
fn side_terms<const PITS: usize>(position: &Position<PITS>, side: usize, sign: i32, tally: &mut impl Tally) {
    let row = position.rows[side].to_le_bytes();
    let (mut waiting, mut largest) = (0, 0);
    for (pit, &stones) in row[..PITS].iter().enumerate() {
        let [waits, shape] = Sowing::<PITS>::PITS_BY_COUNT[pit][usize::from(stones)];
        waiting += i32::from(waits);
        largest = largest.max(stones);
        tally.add(SHAPE, usize::from(shape), sign);
    }
    tally.add(KAZAN, 0, sign * i32::from(position.kazans[side]));
    tally.add(STONES, 0, sign * position.stones(side));
    tally.add(FILLED, 0, sign * filled::<PITS>(position.rows[side]).count_ones() as i32);
    tally.add(WAITING, 0, sign * waiting);
    tally.add(LARGEST, 0, sign * i32::from(largest));
    let tuzdyk = position.tuzdyks[side];
    tally.add(TUZDYK, usize::from(tuzdyk & 7), sign * i32::from(tuzdyk != NO_PIT));
}

impl<const PITS: usize> Sowing<PITS> {
    /// For a pit and its stones: the waiting moves in them, and the pit's index in `SHAPE`.
    ///
    /// A waiting move sends no stone over. A lone stone has one for each pit between it and the row's end; a
    /// heap that stays at home has one, and then those of the lone stones that it becomes.
    const PITS_BY_COUNT: &'static [[[u8; 2]; 256]; PITS] = &{
        let mut table = [[[0; 2]; 256]; PITS];
        let mut index = 0;
        while index < PITS * 256 {
            let (pit, stones) = (index / 256, index % 256);
            let room = PITS - 1 - pit;
            let waits = match stones {
                1 => room,
                2.. if stones - 1 <= room => 1 + stones * room - stones * (stones - 1) / 2,
                _ => 0,
            };
            let shape = if stones < SHAPES - 2 { stones } else { SHAPES - 2 + stones % 2 };
            table[pit][stones] = [waits as u8, (pit * SHAPES + shape) as u8];
            index += 1;
        }
        table
    };
}
