//! The rules. A set of cells is a number with a byte for each column, whose low six bits are its cells from
//! the bottom up. The two spare bits keep lines from running over into the next column.

use igrok::{Game, Rng, Seat, Turn};

pub(super) const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub(super) const BOARD: u64 = BOTTOM * 0x3F;
/// The steps up, along both diagonals, and across.
pub(super) const DIRECTIONS: [u32; 4] = [1, 7, 9, 8];

/// Connect Four.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Connect4;

/// A move: the column that a disc is dropped in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Column(pub(super) u8);

impl Column {
    /// Its number, from 1 at the left.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    #[inline(always)]
    pub(super) fn cells(self) -> u64 {
        0x3F << (8 * self.0)
    }
}

/// A position. Two are equal if their discs are, in whatever order they were played.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// The mover's discs, and everyone's.
    pub(super) own: u64,
    pub(super) filled: u64,
    /// The cells that would complete a line for the mover, and for the other side.
    pub(super) threats: [u64; 2],
    /// The columns played, three bits each, the last one lowest; and in the top bit, whether that one won.
    pub(super) played: u128,
}

const WON: u128 = 1 << 127;

impl Position {
    /// The lowest free cell of each column.
    #[inline(always)]
    pub(super) fn playable(&self) -> u64 {
        (self.filled + BOTTOM) & BOARD
    }

    #[inline(always)]
    pub(super) fn is_won(&self) -> bool {
        self.played >= WON
    }

    #[inline(always)]
    pub(super) fn mover(&self) -> Seat {
        Seat(self.filled.count_ones() as u8 & 1)
    }

    /// The discs as one number: each column has the mover's, with a bit on top of its stack.
    #[inline(always)]
    fn code(&self) -> u64 {
        self.own + self.filled + BOTTOM
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Position {}

impl std::hash::Hash for Position {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.code());
    }
}

/// The cells, on the board or off it, that would make four with three of these discs.
#[inline(always)]
fn completing(discs: u64) -> u64 {
    let along = |step: u32| {
        let (before, after) = (discs << step & discs << (2 * step), discs >> step & discs >> (2 * step));
        before & (discs << (3 * step) | discs >> step) | after & (discs >> (3 * step) | discs << step)
    };
    // The same steps in each direction, so that the four fit one vector.
    DIRECTIONS.map(along).into_iter().fold(0, |cells, found| cells | found)
}

/// Different codes give different keys.
#[inline(always)]
fn mix(code: u64) -> u64 {
    let mixed = (code ^ code >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mixed ^ mixed >> 32
}

impl Game for Connect4 {
    type State = Position;
    type Move = Column;

    fn start(&self) -> Position {
        Position { own: 0, filled: 0, threats: [0; 2], played: 0 }
    }

    #[inline(always)]
    fn turn(&self, position: &Position) -> Turn {
        if position.is_won() || position.filled == BOARD { Turn::Over } else { Turn::Seat(position.mover()) }
    }

    #[inline(always)]
    fn moves(&self, position: &Position, moves: &mut Vec<Column>) {
        moves.extend((0..7).map(Column).filter(|column| position.playable() & column.cells() != 0));
    }

    #[inline(always)]
    fn play(&self, position: &mut Position, column: Column) {
        let cell = position.playable() & column.cells();
        let (own, filled, [wins, losses]) = (position.own | cell, position.filled | cell, position.threats);
        let played = position.played << 3 | u128::from(column.0) | if wins & cell != 0 { WON } else { 0 };
        *position = Position {
            own: own ^ filled,
            filled,
            threats: [losses & !cell, completing(own) & (BOARD ^ filled)],
            played,
        };
    }

    #[inline(always)]
    fn payoff(&self, position: &Position, seat: Seat) -> i32 {
        i32::from(position.is_won()) * if seat == position.mover() { -1 } else { 1 }
    }

    #[inline(always)]
    fn key(&self, position: &Position) -> u64 {
        mix(position.code())
    }

    #[inline(always)]
    fn symmetric_key(&self, position: &Position) -> u64 {
        mix(position.code().min(position.code().swap_bytes() >> 8))
    }

    #[inline(always)]
    fn count_moves(&self, position: &Position, _: &mut Vec<Column>) -> usize {
        position.playable().count_ones() as usize
    }

    #[inline(always)]
    fn random_move(&self, position: &Position, rng: &mut Rng, _: &mut Vec<Column>) -> Column {
        // A second try comes with the first, so that a full column seldom costs a mispredicted branch.
        loop {
            let bits = rng.bits();
            let [first, second] =
                [bits as u32, (bits >> 32) as u32].map(|part| Column(((u64::from(part) * 7) >> 32) as u8));
            let has_room = |column: Column| position.filled >> (8 * column.0) & 0x20 == 0;
            let column = std::hint::select_unpredictable(has_room(first), first, second);
            if has_room(column) {
                return column;
            }
        }
    }

    fn final_rule(&self, position: &Position) -> &'static str {
        if position.is_won() { "line" } else { "full-board" }
    }
}
