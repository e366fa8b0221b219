//! The named terms of a Connect Four position.

use std::sync::LazyLock;

use igrok::Seat;
use igrok::terms::{Blend, Tally, Term, Weights};

use super::rules::{BOARD, BOTTOM, Connect4, DIRECTIONS, Position};
use crate::Kit;

/// The first, third and fifth rows. When the board fills up, they fall to the first player.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;

/// The unit: a threat on a row that will fall to its owner, with no enemy threat below it.
const GOOD_THREAT: Term = Term::unit("threats.good");
/// For the first player and for the second: good threats again, other clear ones, and those above an enemy's.
const THREATS: Term = GOOD_THREAT.then("threats.kinds", 6);
const STACKED: Term = THREATS.then("threats.stacked", 1);
/// Lines of four with at least two own discs and no enemy's, by direction.
const PAIRS: Term = STACKED.then("pairs", 4);
/// Discs by their distance from the middle column, then those on the rows that fall to their owner.
const CELLS: Term = PAIRS.then("cells", 4);
const TEMPO: Term = CELLS.then("tempo", 2);
const TERMS: &[Term] = &[GOOD_THREAT, THREATS, STACKED, PAIRS, CELLS, TEMPO];

/// The weights fitted to self-play.
pub(super) fn tuned() -> Weights {
    static TUNED: LazyLock<Weights> = LazyLock::new(|| {
        let weights =
            Weights::new(TERMS, 2, 100).parse_like(Connect4::NAME, include_str!("connect4.weights"));
        weights.expect("the built-in weights are tested")
    });
    TUNED.clone()
}

#[inline(always)]
pub(super) fn blend(position: &Position) -> Blend {
    Blend::at(position.filled.count_ones() * Blend::ONE / 42)
}

#[inline(always)]
pub(super) fn terms(position: &Position, tally: &mut impl Tally) {
    let (mover, other) = (position.mover(), position.own ^ position.filled);
    tally.add(TEMPO, usize::from(mover.0), 1);
    side_terms(position, mover, [position.own, other], position.threats, 1, tally);
    side_terms(
        position,
        Seat(1 - mover.0),
        [other, position.own],
        [position.threats[1], position.threats[0]],
        -1,
        tally,
    );
}

#[inline(always)]
fn side_terms(
    position: &Position,
    seat: Seat,
    [own, other]: [u64; 2],
    [threats, against]: [u64; 2],
    sign: i32,
    tally: &mut impl Tally,
) {
    let mut add = |term, index, cells: u64| tally.add(term, index, sign * cells.count_ones() as i32);
    let (rows, first) = (if seat == Seat(0) { ODD_ROWS } else { ODD_ROWS << 1 }, 3 * usize::from(seat.0));
    let clear = threats & up_to_lowest(against) & !position.playable();
    add(GOOD_THREAT, 0, clear & rows);
    add(THREATS, first, clear & rows);
    add(THREATS, first + 1, clear & !rows);
    add(THREATS, first + 2, threats & !up_to_lowest(against));
    add(STACKED, 0, threats & threats >> 1 & up_to_lowest(against));
    for (direction, step) in DIRECTIONS.into_iter().enumerate() {
        let (any, both) = (own | own >> step, own & own >> step);
        add(
            PAIRS,
            direction,
            fours(BOARD ^ other, step) & (both | both >> (2 * step) | any & any >> (2 * step)),
        );
    }
    for distance in 0..3 {
        add(CELLS, distance, own & (0x3F << (24 - 8 * distance) | 0x3F << (24 + 8 * distance)));
    }
    add(CELLS, 3, own & rows);
}

/// In each column, the cells up to the lowest of these, or all if it has none.
#[inline(always)]
pub(super) fn up_to_lowest(cells: u64) -> u64 {
    let capped = cells | BOTTOM << 6;
    (capped ^ (capped - BOTTOM)) & BOARD
}

/// The cells that start a line of four within these, in one direction.
#[inline(always)]
pub(super) fn fours(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}
