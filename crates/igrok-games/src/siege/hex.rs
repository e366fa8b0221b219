//! Hexes, their names and their neighbours.

use std::fmt;
use std::str::FromStr;

use igrok::ParseError;

/// A hex, named `CCRR` by its column and row. `0101` is the north-west corner, and even columns sit half a hex
/// further south.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex(u16);

/// A side of a flat-topped hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Side {
    North,
    NorthEast,
    SouthEast,
    South,
    SouthWest,
    NorthWest,
}

/// What a column adds to a hex's index.
const STRIDE: u16 = 32;

impl Hex {
    /// The most columns, and the most rows, that a map can have.
    pub const MOST: u8 = 30;

    /// The hex of a column and a row, each from 1 to [`MOST`](Self::MOST).
    pub fn new(column: u8, row: u8) -> Option<Self> {
        let fits = |number| (1..=Self::MOST).contains(&number);
        (fits(column) && fits(row)).then(|| Self(u16::from(column) * STRIDE + u16::from(row)))
    }

    /// The column, from 1 in the west.
    pub fn column(self) -> u8 {
        (self.0 / STRIDE) as u8
    }

    /// The row, from 1 in the north.
    pub fn row(self) -> u8 {
        (self.0 % STRIDE) as u8
    }

    /// The steps to another hex, ignoring terrain.
    pub fn distance(self, other: Self) -> u8 {
        let axial = |hex: Self| {
            let column = i32::from(hex.column());
            (column, i32::from(hex.row()) - (column + 1) / 2)
        };
        let ((q, r), (other_q, other_r)) = (axial(self), axial(other));
        let (across, down) = (q - other_q, r - other_r);
        across.abs().max(down.abs()).max((across + down).abs()) as u8
    }

    /// The hex beyond a side. It may lie just off the map.
    pub(super) fn beyond(self, side: Side) -> Self {
        const ACROSS: i16 = STRIDE as i16;
        const STEPS: [[i16; 6]; 2] = [
            [-1, ACROSS, ACROSS + 1, 1, 1 - ACROSS, -ACROSS],
            [-1, ACROSS - 1, ACROSS, 1, -ACROSS, -ACROSS - 1],
        ];
        Self(self.0.wrapping_add_signed(STEPS[usize::from(self.column() % 2)][side as usize]))
    }

    /// The place in a table of hexes.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The length of a table for a map of so many columns, with a border around it.
    pub(super) fn table_len(columns: u8) -> usize {
        (usize::from(columns) + 2) * usize::from(STRIDE)
    }
}

impl Side {
    /// The sides, clockwise from the north.
    pub const ALL: [Self; 6] =
        [Self::North, Self::NorthEast, Self::SouthEast, Self::South, Self::SouthWest, Self::NorthWest];

    /// Its point of the compass, such as `NE`.
    pub fn name(self) -> &'static str {
        ["N", "NE", "SE", "S", "SW", "NW"][self as usize]
    }

    pub(super) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}{:02}", self.column(), self.row())
    }
}

impl fmt::Debug for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Hex {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_name = text.len() == 4 && text.bytes().all(|byte| byte.is_ascii_digit());
        let read = || Self::new(text[..2].parse().ok()?, text[2..].parse().ok()?);
        is_name.then(read).flatten().ok_or_else(|| ParseError::from(phrase!("not-a-hex", text)))
    }
}
