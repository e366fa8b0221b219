//! The named terms, which come from how many empty points there are of each kind.

use std::sync::LazyLock;

use igrok::terms::{Blend, Tally, Term, Weights};

use super::board::Counts;
use super::kind::{self, KINDS, Kind};
use super::point::Colour;
use super::rules::{Gomoku, Rule};
use super::shape;
use crate::Kit;

/// The unit: having the move.
const TEMPO: Term = Term::unit("tempo");
/// What the move is worth beyond that.
const TEMPO_REST: Term = TEMPO.then("tempo.rest", 1);
/// The kinds that each pair of terms has weights for: the mover's points, then the opponent's.
const BANDS: [(Kind, Kind); 3] =
    [(kind::TWO, kind::THREE), (kind::THREE, kind::FOUR), (kind::FOUR, kind::FIVE + 1)];
const ROOM: Term = TEMPO_REST.then("room", 2 * width(0));
const THREES: Term = ROOM.then("threes", 2 * width(1));
const FOURS: Term = THREES.then("fours", 2 * width(2));
/// For each side, whether it has one, two, three or more points for an open four; for a four with a three; for any four.
const THREATS: Term = FOURS.then("threats", 2 * 3 * MOST);
/// The same for the mover's fours while the opponent has an open three, and so must be kept busy.
const RACE: Term = THREATS.then("threats.race", 2 * MOST);
/// The points that are fouls for Black.
const FOULS: Term = RACE.then("fouls", 1);
const TERMS: &[Term] = &[TEMPO, TEMPO_REST, ROOM, THREES, FOURS, THREATS, RACE, FOULS];
const MOST: usize = 4;

const fn width(band: usize) -> usize {
    (BANDS[band].1 - BANDS[band].0) as usize
}

/// The weights that self-play started from: a guess for each shape, and more for two good ones on a point.
pub(super) fn untuned() -> Weights {
    const SHAPES: [i32; 12] = [0, 0, 0, 1, 3, 4, 5, 11, 14, 10, 120, 300];
    let worth = kind::tabulate(|shapes| {
        let [best, second, third] = shapes.map(|shape| SHAPES[usize::from(shape)]);
        best + second + third + if shapes[1] >= shape::TWO { best * second / 3 } else { 0 }
    });
    let mut weights = Weights::new(TERMS, 2, 200);
    weights.set(TEMPO, 0, &[100]);
    weights.set(TEMPO_REST, 0, &[-80]);
    for (band, term) in [ROOM, THREES, FOURS].into_iter().enumerate() {
        for (index, kind) in (BANDS[band].0..BANDS[band].1).enumerate() {
            let worth = i32::from(worth[usize::from(kind)]);
            weights.set(term, index, &[if kind >= kind::DOUBLE_FOUR { 10 * worth } else { worth * 3 / 2 }]);
            weights.set(
                term,
                width(band) + index,
                &[-if kind >= kind::DOUBLE_FOUR { worth / 4 } else { worth }],
            );
        }
    }
    weights
}

/// The weights fitted to self-play. Renju has its own, since its colours are unequal.
pub(super) fn tuned(rule: Rule) -> Weights {
    static TUNED: LazyLock<[Weights; 2]> = LazyLock::new(|| {
        [include_str!("gomoku.weights"), include_str!("renju.weights")].map(|text| {
            Weights::new(TERMS, 2, 200)
                .parse_like(Gomoku::NAME, text)
                .expect("the built-in weights are tested")
        })
    });
    TUNED[usize::from(rule == Rule::Renju)].clone()
}

/// The second stage is White's move in renju.
#[inline(always)]
pub(super) fn stage(game: &Gomoku, mover: Colour) -> usize {
    usize::from(game.restricts(mover.other()))
}

pub(super) fn blend(game: &Gomoku, mover: Colour) -> Blend {
    Blend::at(stage(game, mover) as u32 * Blend::ONE)
}

pub(super) fn terms(counts: &Counts, mover: Colour, tally: &mut impl Tally) {
    for (side, colour) in [mover, mover.other()].into_iter().enumerate() {
        for (band, term) in [ROOM, THREES, FOURS].into_iter().enumerate() {
            for (index, kind) in (BANDS[band].0..BANDS[band].1).enumerate() {
                tally.add(
                    term,
                    side * width(band) + index,
                    counts[colour as usize][usize::from(kind)].into(),
                );
            }
        }
    }
    other_terms(counts, mover, tally);
}

/// The terms that are not a weight for each point.
#[inline(always)]
fn other_terms(counts: &Counts, mover: Colour, tally: &mut impl Tally) {
    tally.add(TEMPO, 0, 1);
    tally.add(TEMPO_REST, 0, 1);
    tally.add(FOULS, 0, counts[Colour::Black as usize][usize::from(kind::FOUL)].into());
    let (own, other) = (threats(&counts[mover as usize]), threats(&counts[mover.other() as usize]));
    for (row, count) in [own[0], own[1], own[2], other[0], other[1], other[2]].into_iter().enumerate() {
        tally.add(THREATS, row * MOST + count.clamp(1, MOST) - 1, i32::from(count > 0));
    }
    for (row, count) in [own[1], own[2]].into_iter().enumerate() {
        tally.add(RACE, row * MOST + count.clamp(1, MOST) - 1, i32::from((count > 0) & (other[0] > 0)));
    }
}

#[inline(always)]
fn threats(counts: &[i16; KINDS]) -> [usize; 3] {
    [
        sum(counts, kind::DOUBLE_FOUR, kind::FIVE),
        sum(counts, kind::FOUR_THREE, kind::DOUBLE_FOUR),
        sum(counts, kind::FOUR, kind::FOUR_THREE),
    ]
}

#[inline(always)]
fn sum(counts: &[i16; KINDS], from: Kind, to: Kind) -> usize {
    let mut sum = 0;
    for count in &counts[usize::from(from)..usize::from(to)] {
        sum += count;
    }
    sum as usize
}

/// The weights, with those of the points laid out as the counts are.
#[derive(Clone)]
pub(super) struct Evaluator {
    pub(super) weights: Weights,
    /// For each stage, the mover's and the opponent's.
    points: Box<[Counts; 2]>,
}

impl Evaluator {
    pub(super) fn new(weights: Weights) -> Self {
        let mut points = Box::new([[[0; KINDS]; 2]; 2]);
        for (stage, side) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            for (band, term) in [ROOM, THREES, FOURS].into_iter().enumerate() {
                for (index, kind) in (BANDS[band].0..BANDS[band].1).enumerate() {
                    points[stage][side][usize::from(kind)] =
                        weights.get(term, side * width(band) + index, stage) as i16;
                }
            }
        }
        Self { weights, points }
    }

    #[inline(always)]
    pub(super) fn evaluate(&self, game: &Gomoku, counts: &Counts, mover: Colour) -> i32 {
        let mut sum = self.weights.sum(blend(game, mover)).reaching(FOULS);
        other_terms(counts, mover, &mut sum);
        let mut total = sum.total();
        for (weights, colour) in self.points[stage(game, mover)].iter().zip([mover, mover.other()]) {
            for (&weight, &count) in weights.iter().zip(&counts[colour as usize]) {
                total += i32::from(weight) * i32::from(count);
            }
        }
        total
    }
}
