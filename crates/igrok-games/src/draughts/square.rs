//! The dark squares, as bits.
//!
//! A square is bit `(9 × rank + file) / 2`. That leaves a gap after every two ranks, so a step along a diagonal is a
//! shift by 4 or 5, and one off the side falls into a gap.

pub(super) const BOARD: u64 = ((1 << 36) - 1) & !(1 << 4 | 1 << 13 | 1 << 22 | 1 << 31);
/// Where each colour's men are crowned: White's first.
pub(super) const LAST_RANKS: [u64; 2] = [0xF << 32, 0xF];
/// From a1 to h8.
pub(super) const LONG_DIAGONAL: u64 = 0x8_4210_8421;
/// As rotations to the left. White's men go the first two ways, and Black's the others.
pub(super) const DIRECTIONS: [u32; 4] = [4, 5, 64 - 4, 64 - 5];

/// The squares one step on. Some may be off the board.
#[inline(always)]
pub(super) fn step(squares: u64, direction: u32) -> u64 {
    squares.rotate_left(direction)
}

#[inline(always)]
pub(super) fn step_back(squares: u64, direction: u32) -> u64 {
    squares.rotate_right(direction)
}

/// The squares as the other side sees them.
#[inline(always)]
pub(super) fn turned(squares: u64) -> u64 {
    squares.reverse_bits() >> 28
}

#[inline(always)]
pub(super) fn each(mut squares: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let square = (squares != 0).then(|| Square::of(squares));
        squares &= squares.wrapping_sub(1);
        square
    })
}

/// A dark square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Square(pub(super) u8);

impl Square {
    /// The lowest of some squares.
    #[inline(always)]
    pub(super) fn of(squares: u64) -> Self {
        Self(squares.trailing_zeros() as u8)
    }

    /// From 0 each. `None` for a light square.
    pub(super) fn at(file: u8, rank: u8) -> Option<Self> {
        (file < 8 && rank < 8 && (file + rank).is_multiple_of(2)).then(|| Self((9 * rank + file) / 2))
    }

    /// From 1 for b8 to 32 for g1.
    pub(super) fn numbered(number: u8) -> Option<Self> {
        let place = number.checked_sub(1).filter(|&place| place < 32)?;
        let rank = 7 - place / 4;
        Self::at(place % 4 * 2 + rank % 2, rank)
    }

    #[inline(always)]
    pub(super) fn bit(self) -> u64 {
        1 << self.0
    }

    pub(super) fn file(self) -> u8 {
        2 * self.0 % 9
    }

    pub(super) fn rank(self) -> u8 {
        2 * self.0 / 9
    }

    pub(super) fn number(self) -> u8 {
        (7 - self.rank()) * 4 + self.file() / 2 + 1
    }

    /// Its place among the 32, from a1.
    #[inline(always)]
    pub(super) fn dense(self) -> u8 {
        self.0 - (self.0 + 5) / 9
    }

    #[inline(always)]
    pub(super) fn from_dense(dense: u8) -> Self {
        Self(dense + (dense + 4) / 8)
    }

    /// Whether it lies between two squares of one diagonal.
    pub(super) fn is_between(self, one: Self, other: Self) -> bool {
        let is_in_line = |end: Self| self.file().abs_diff(end.file()) == self.rank().abs_diff(end.rank());
        let is_inside = |own: u8, ends: [u8; 2]| ends[0].min(ends[1]) < own && own < ends[0].max(ends[1]);
        is_in_line(one)
            && is_inside(self.file(), [one.file(), other.file()])
            && is_inside(self.rank(), [one.rank(), other.rank()])
    }

    /// As in `c3`.
    pub(super) fn name(self) -> String {
        format!("{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}
