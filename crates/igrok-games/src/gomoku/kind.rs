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

/// The kind for four shapes, four bits each.
pub(super) static TABLE: LazyLock<Box<[Kind; 1 << 16]>> = LazyLock::new(|| {
    let firsts: [[Kind; 10]; 10] = std::array::from_fn(|best| {
        std::array::from_fn(|second| first(best as Shape, second.min(best) as Shape))
    });
    let kind = |code: usize| {
        let mut shapes: [Shape; 4] = std::array::from_fn(|line| (code >> (4 * line) & 15) as Shape);
        shapes.sort_unstable();
        match shapes {
            _ if shapes.contains(&shape::FIVE) => FIVE,
            [.., (shape::FOUL..)] => FOUL,
            [.., (shape::FOUR..), _] => DOUBLE_FOUR,
            [.., shape::OPEN_FOUR] => OPEN_FOUR,
            [_, third, second, best] => firsts[usize::from(best)][usize::from(second)] + thirds(third) - 1,
        }
    };
    (0..1 << 16).map(kind).collect::<Box<[Kind]>>().try_into().expect("there is a kind for each code")
});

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
