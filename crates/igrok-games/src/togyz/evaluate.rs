//! The named terms of a sowing position, in hundredths of a stone in the kazan.

use std::array::from_fn;

use igrok::terms::{Blend, Part, Tally, Term, Weights};

use super::rules::{NO_PIT, Position, Sowing, stones_in};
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

/// What a tuzdyk on each pit is worth at each stage of the [`classic`] weights.
pub(super) const TUZDYK_STONES: [[i32; 3]; 8] = [
    [18, 20, 16],
    [14, 14, 13],
    [5, 15, 10],
    [14, 19, 17],
    [21, 23, 20],
    [26, 28, 19],
    [24, 24, 13],
    [14, 11, 8],
];

/// The starting weights, from a logistic fit to the results of 1,972 games between people. Their three
/// stages are for more than 80, 41 to 80, and at most 40 stones on the board.
pub(super) fn classic<const PITS: usize>() -> Weights {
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
pub(super) fn progress<const PITS: usize>(position: &Position<PITS>) -> u32 {
    let taken =
        (u32::from(position.kazans[0]) + u32::from(position.kazans[1])) * 162 / Sowing::<PITS>::STONES as u32;
    taken.saturating_sub(62) * Blend::ONE / 40
}

/// Counts every term, for the mover.
pub(super) fn terms<const PITS: usize>(position: &Position<PITS>, tally: &mut impl Tally) {
    for (side, sign) in [(0, 1), (1, -1)] {
        for (pit, &stones) in position.rows[side].to_le_bytes()[..PITS].iter().enumerate() {
            pit_terms::<PITS>(pit, stones.into(), sign, tally);
        }
    }
    whole_board_terms(position, tally);
}

/// The terms that one pit settles by itself.
fn pit_terms<const PITS: usize>(pit: usize, stones: usize, sign: i32, tally: &mut impl Tally) {
    // A waiting move sends no stone over. A lone stone has one for each pit between it and the row's end; a
    // heap that stays at home has one, and then those of the lone stones that it becomes.
    let room = PITS - 1 - pit;
    let waiting = match stones {
        1 => room,
        2.. if stones - 1 <= room => 1 + stones * room - stones * (stones - 1) / 2,
        _ => 0,
    };
    tally.add(STONES, 0, sign * stones as i32);
    tally.add(FILLED, 0, sign * i32::from(stones > 0));
    tally.add(WAITING, 0, sign * waiting as i32);
    tally.add(SHAPE, pit * SHAPES + if stones < SHAPES - 2 { stones } else { SHAPES - 2 + stones % 2 }, sign);
}

#[inline(always)]
fn whole_board_terms<const PITS: usize>(position: &Position<PITS>, tally: &mut impl Tally) {
    tally.add(TEMPO, 0, 1);
    tally.add(KAZAN, 0, i32::from(position.kazans[0]) - i32::from(position.kazans[1]));
    tally.add(LARGEST, 0, largest::<PITS>(position.rows[0]) - largest::<PITS>(position.rows[1]));
    for (tuzdyk, sign) in [(position.tuzdyks[0], 1), (position.tuzdyks[1], -1)] {
        tally.add(TUZDYK, usize::from(tuzdyk & 7), sign * i32::from(tuzdyk != NO_PIT));
    }
}

#[inline(always)]
fn largest<const PITS: usize>(row: u128) -> i32 {
    (0..PITS).fold(0, |most, pit| most.max(i32::from(stones_in(row, pit))))
}

/// Sums the terms quickly: what each pit adds with each number of stones is worked out once.
#[derive(Clone, Debug)]
pub(super) struct Evaluator<const PITS: usize> {
    weights: Weights,
    /// Between the first two stages and between the last two: by the stones, then by the pit.
    pits: Box<[[[Part; PITS]; 256]; 2]>,
}

impl<const PITS: usize> Evaluator<PITS> {
    pub(super) fn new(weights: Weights) -> Self {
        let part = |stage: u32, stones, pit| {
            let mut sum = weights.sum(Blend::at(stage * Blend::ONE));
            pit_terms::<PITS>(pit, stones, 1, &mut sum);
            sum.part()
        };
        let pits = Box::new([0, 1].map(|stage| from_fn(|stones| from_fn(|pit| part(stage, stones, pit)))));
        Self { weights, pits }
    }

    pub(super) fn weights(&self) -> &Weights {
        &self.weights
    }

    #[inline(always)]
    pub(super) fn evaluate(&self, position: &Position<PITS>) -> i32 {
        self.evaluate_at(position, progress(position))
    }

    /// The evaluation as in an ending, whatever the kazans hold.
    #[inline(always)]
    pub(super) fn late(&self, position: &Position<PITS>) -> i32 {
        self.evaluate_at(position, 2 * Blend::ONE)
    }

    #[inline(always)]
    fn evaluate_at(&self, position: &Position<PITS>, progress: u32) -> i32 {
        let (mut sum, parts) = (
            self.weights.sum(Blend::at(progress)).reaching(SHAPE),
            &self.pits[usize::from(progress >= Blend::ONE)],
        );

        for pit in 0..PITS {
            sum.include(parts[usize::from(stones_in(position.rows[0], pit))][pit], 1);
            sum.include(parts[usize::from(stones_in(position.rows[1], pit))][pit], -1);
        }
        whole_board_terms(position, &mut sum);
        sum.total()
    }
}
