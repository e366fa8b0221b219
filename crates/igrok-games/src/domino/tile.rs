//! The 28 tiles, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use igrok::ParseError;

/// A tile. It prints as `2-5`, the lower number first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

/// A set of tiles. It lists them from 0-0, 0-1 and so on to 6-6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tiles(pub(super) u32);

/// The pips of a set, and how many tiles it has of each suit.
#[derive(Clone, Copy)]
pub(super) struct Tally(u64);

struct Tables {
    numbers: [[u8; 2]; 32],
    places: [[u8; 8]; 8],
    suits: [u32; 8],
    doubles: u32,
    /// The tally of each set of the first seven tiles, of the next seven, and so on.
    tallies: [[u64; 128]; 4],
    /// For the same sets, a byte for each suit: the pips of its tiles, and 1 more for 0-0.
    weights: [[u64; 128]; 4],
}

static TABLES: Tables = {
    let mut tables = Tables {
        numbers: [[0; 2]; 32],
        places: [[0; 8]; 8],
        suits: [0; 8],
        doubles: 0,
        tallies: [[0; 128]; 4],
        weights: [[0; 128]; 4],
    };
    let (mut place, mut low, mut high) = (0, 0, 0);
    while place < 28 {
        tables.numbers[place] = [low as u8, high as u8];
        (tables.places[low][high], tables.places[high][low]) = (place as u8, place as u8);
        tables.suits[low] |= 1 << place;
        tables.suits[high] |= 1 << place;
        tables.doubles |= ((low == high) as u32) << place;
        let (tally, mut set) = (((low + high) as u64) << 32 | 1 << (4 * low) | 1 << (4 * high), 0);
        while set < 128 {
            tables.tallies[place / 7][set] += tally * (set >> (place % 7) & 1) as u64;
            let weight = (1 << (8 * low) | 1 << (8 * high)) * (low + high + (high == 0) as usize) as u64;
            tables.weights[place / 7][set] += weight * (set >> (place % 7) & 1) as u64;
            set += 1;
        }
        place += 1;
        (low, high) = if high == 6 { (low + 1, low + 1) } else { (low, high + 1) };
    }
    tables
};

impl Tile {
    /// The tile with these numbers, in either order, if both are at most 6.
    pub fn new(a: u8, b: u8) -> Option<Self> {
        (a.max(b) < 7).then(|| Self::of(a, b))
    }

    #[inline(always)]
    pub(super) fn of(a: u8, b: u8) -> Self {
        Self(TABLES.places[usize::from(a & 7)][usize::from(b & 7)])
    }

    /// Its numbers, the lower first.
    #[inline(always)]
    pub fn numbers(self) -> [u8; 2] {
        TABLES.numbers[self.place()]
    }

    /// The sum of its numbers.
    #[inline(always)]
    pub fn pips(self) -> u8 {
        self.numbers()[0] + self.numbers()[1]
    }

    /// Whether its numbers are the same.
    #[inline(always)]
    pub fn is_double(self) -> bool {
        self.numbers()[0] == self.numbers()[1]
    }

    /// Its place among the 28.
    #[inline(always)]
    pub(super) fn place(self) -> usize {
        usize::from(self.0 & 31)
    }

    /// The number across from `number`.
    #[inline(always)]
    pub(super) fn other(self, number: u8) -> u8 {
        self.pips() - number
    }

    /// Its two digits.
    pub(super) fn digits(self) -> String {
        format!("{}{}", self.numbers()[0], self.numbers()[1])
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.numbers()[0], self.numbers()[1])
    }
}

impl FromStr for Tile {
    type Err = ParseError;

    /// Reads `25`, `2-5`, `2:5` or `2|5`, with the numbers in either order.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        match *text.as_bytes() {
            [a @ b'0'..=b'6', b @ b'0'..=b'6'] | [a @ b'0'..=b'6', b'-' | b':' | b'|', b @ b'0'..=b'6'] => {
                Ok(Self::of(a - b'0', b - b'0'))
            }
            _ => Err(phrase!("not-a-tile", text).into()),
        }
    }
}

impl Tiles {
    /// The whole set.
    pub const ALL: Self = Self((1 << 28) - 1);
    /// No tile.
    pub const NONE: Self = Self(0);

    /// The seven tiles that have a number.
    #[inline(always)]
    pub(super) fn suit(number: u8) -> Self {
        Self(TABLES.suits[usize::from(number & 7)])
    }

    /// The tiles that have any of the numbers whose bits are set.
    pub(super) fn suits(numbers: u8) -> Self {
        (0..7).filter(|number| numbers >> number & 1 != 0).fold(Self::NONE, |all, own| all | Self::suit(own))
    }

    pub(super) fn doubles() -> Self {
        Self(TABLES.doubles)
    }

    /// Whether the tile is in the set.
    #[inline(always)]
    pub fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.place() & 1 != 0
    }

    /// How many tiles there are.
    #[inline(always)]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether there are none.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The sum of their pips.
    #[inline(always)]
    pub fn pips(self) -> u16 {
        self.tally().pips()
    }

    /// The tiles, in order.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Tile> + Clone {
        std::iter::from_fn(move || {
            let tile = (self.0 != 0).then_some(Tile(self.0.trailing_zeros() as u8));
            self.0 &= self.0.wrapping_sub(1);
            tile
        })
    }

    /// No more than the pips of any suit that the set has tiles of.
    #[inline(always)]
    pub(super) fn lightest_suit(self) -> u16 {
        let part = |part: usize| TABLES.weights[part][(self.0 >> (7 * part) & 127) as usize];
        let suits = (part(0) + part(1) + part(2) + part(3)).to_le_bytes();
        suits.into_iter().fold(u8::MAX, |least, pips| least.min(pips.wrapping_sub(1))).into()
    }

    #[inline(always)]
    pub(super) fn tally(self) -> Tally {
        let part = |part: usize| TABLES.tallies[part][(self.0 >> (7 * part) & 127) as usize];
        Tally(part(0) + part(1) + part(2) + part(3))
    }
}

impl Tally {
    #[inline(always)]
    pub(super) fn of(self, number: u8) -> u8 {
        (self.0 >> (4 * number) & 15) as u8
    }

    /// How many tiles the set has of each suit, in some order, with a zero among them.
    #[inline(always)]
    pub(super) fn suits(self) -> [u8; 8] {
        (self.0 & 0x0F0F_0F0F | (self.0 & 0xF0F0_F0F0) << 28).to_le_bytes()
    }

    /// How many different numbers the set has.
    #[inline(always)]
    pub(super) fn numbers(self) -> usize {
        let suits = self.0 as u32;
        (((suits | suits >> 1 | suits >> 2) & 0x0111_1111).wrapping_mul(0x1111_1111) >> 28) as usize
    }

    #[inline(always)]
    pub(super) fn pips(self) -> u16 {
        (self.0 >> 32) as u16
    }
}

impl From<Tile> for Tiles {
    #[inline(always)]
    fn from(tile: Tile) -> Self {
        Self(1 << tile.place())
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::NONE, |all, tile| all | tile)
    }
}

impl<T: Into<Self>> BitOr<T> for Tiles {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitAnd<T> for Tiles {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Tiles {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
