//! What a stone would make on all four lines together.

use std::sync::LazyLock;

use super::shape::{self, Shape};

/// A point's two best shapes, and a hint of its third. A stronger best shape has a higher number.
pub(super) type Kind = u8;

/// How many numbers are set aside for kinds.
pub(super) const KINDS: usize = 128;
/// The point has a stone, or is off the board.
pub(super) const TAKEN: Kind = 0;
/// For Black in renju: an overline or a double four.
pub(super) const FOUL: Kind = 1;
pub(super) const TWO: Kind = first(shape::TWO, shape::DEAD);
pub(super) const THREE: Kind = first(shape::THREE, shape::DEAD);
pub(super) const OPEN_THREE: Kind = first(shape::OPEN_THREE, shape::DEAD);
pub(super) const FOUR: Kind = first(shape::FOUR, shape::DEAD);
/// A four that leaves a three behind, from which another four can be made.
pub(super) const STRONG_FOUR: Kind = first(shape::FOUR, shape::THREE);
pub(super) const FOUR_THREE: Kind = first(shape::FOUR, shape::OPEN_THREE);
pub(super) const DOUBLE_FOUR: Kind = first(shape::FOUR, shape::FOUR);
pub(super) const OPEN_FOUR: Kind = DOUBLE_FOUR + 1;
pub(super) const FIVE: Kind = OPEN_FOUR + 1;

/// How many kinds share two best shapes: the third may be less than a two, a two, or better.
const fn thirds(second: Shape) -> u8 {
    1 + (second >= shape::TWO) as u8 + (second >= shape::OPEN_TWO) as u8
}

/// The first kind with these two best shapes.
pub(super) const fn first(best: Shape, second: Shape) -> Kind {
    match (best, second) {
        (0, 0) => FOUL + 1,
        (_, 0) => first(best - 1, best - 1) + thirds(best - 1),
        _ => first(best, second - 1) + thirds(second - 1),
    }
}

/// Pairs of shapes, in either order, are numbered below this.
const PAIRS: usize = 128;

/// The kinds of any four shapes. They go in two pairs, which keeps the table small enough for the processor's cache.
pub(super) struct KindTable {
    /// The number of each pair of shapes, four bits each.
    pairs: [u8; 256],
    kinds: [[Kind; PAIRS]; PAIRS],
}

impl KindTable {
    pub(super) fn get() -> &'static Self {
        static TABLE: LazyLock<Box<KindTable>> = LazyLock::new(KindTable::new);
        &TABLE
    }

    /// The kind for the shapes in the low four bits of each byte.
    #[inline(always)]
    pub(super) fn kind(&self, shapes: u32) -> Kind {
        let nibbles = shapes & 0x0F0F_0F0F;
        let [first, second, ..] = (nibbles | nibbles >> 12).to_le_bytes();
        let pair = |code: u8| usize::from(self.pairs[usize::from(code)]) % PAIRS;
        self.kinds[pair(first)][pair(second)]
    }

    fn new() -> Box<Self> {
        let mut table = Box::new(Self { pairs: [0; _], kinds: [[TAKEN; _]; _] });
        let pairs = (0..=shape::FOUL).flat_map(|high| (0..=high).map(move |low| [high, low])).enumerate();
        for (number, [a, b]) in pairs.clone() {
            for code in [a << 4 | b, b << 4 | a] {
                table.pairs[usize::from(code)] = number as u8;
            }
            for (other, [c, d]) in pairs.clone() {
                table.kinds[number][other] = of([a, b, c, d]);
            }
        }
        table
    }
}

fn of(mut shapes: [Shape; 4]) -> Kind {
    shapes.sort_unstable();
    match shapes {
        _ if shapes.contains(&shape::FIVE) => FIVE,
        [.., (shape::FOUL..)] => FOUL,
        [.., (shape::FOUR..), _] => DOUBLE_FOUR,
        [.., shape::OPEN_FOUR] => OPEN_FOUR,
        [_, third, second, best] => first(best, second) + thirds(third) - 1,
    }
}

/// A value for each kind, from its three best shapes. A double four counts as an open one.
pub(super) fn tabulate(value: impl Fn([Shape; 3]) -> i32) -> [i16; KINDS] {
    let mut values = [0; KINDS];
    for (best, second) in (0..=shape::FOUR).flat_map(|best| (0..=best).map(move |second| (best, second))) {
        for (place, third) in (0..thirds(second)).zip([shape::DEAD, shape::TWO, shape::OPEN_TWO]) {
            values[usize::from(first(best, second) + place)] = value([best, second, third]) as i16;
        }
    }
    for (kind, best) in [(DOUBLE_FOUR, shape::OPEN_FOUR), (OPEN_FOUR, shape::OPEN_FOUR), (FIVE, shape::FIVE)]
    {
        values[usize::from(kind)] = value([best, shape::DEAD, shape::DEAD]) as i16;
    }
    values
}
