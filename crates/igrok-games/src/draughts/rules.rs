//! The rules of both games.

use igrok::{Ending, Game, Seat, Turn, wide_product};

use super::captures;
use super::draws::Counters;
use super::square::{BOARD, DIRECTIONS, LAST_RANKS, Square, each, step, step_back};

pub(super) const WHITE: usize = 0;
pub(super) const BLACK: usize = 1;

/// Draughts on 64 squares. The default is Russian draughts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draughts {
    pub(super) is_english: bool,
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// White's pieces and Black's.
    pub(super) sides: [u64; 2],
    pub(super) kings: u64,
    is_blacks_turn: bool,
    pub(super) duty: Duty,
    pub(super) counters: Counters,
}

/// What the mover has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Duty {
    Step,
    Capture,
    /// It has no move, and has lost.
    Nothing,
}

/// A step or a whole capture. Captures with the same ends and victims are one move, whichever way they go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(u64);

impl Move {
    #[inline(always)]
    pub(super) fn new(from: Square, to: Square, taken: u64, crowns: bool) -> Self {
        Self(taken | u64::from(from.0) << 36 | u64::from(to.0) << 42 | u64::from(crowns) << 48)
    }

    #[inline(always)]
    pub(super) fn from(self) -> Square {
        Square((self.0 >> 36) as u8 & 63)
    }

    #[inline(always)]
    pub(super) fn to(self) -> Square {
        Square((self.0 >> 42) as u8 & 63)
    }

    #[inline(always)]
    pub(super) fn taken(self) -> u64 {
        self.0 & BOARD
    }

    #[inline(always)]
    pub(super) fn crowns(self) -> bool {
        self.0 >> 48 != 0
    }
}

impl Position {
    /// The colour that is to move.
    #[inline(always)]
    pub(super) fn mover(&self) -> usize {
        self.is_blacks_turn.into()
    }

    #[inline(always)]
    pub(super) fn own(&self) -> u64 {
        self.sides[self.mover()]
    }

    #[inline(always)]
    pub(super) fn theirs(&self) -> u64 {
        self.sides[1 - self.mover()]
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> u64 {
        BOARD & !(self.sides[WHITE] | self.sides[BLACK])
    }

    #[inline(always)]
    pub(super) fn pieces(&self) -> u32 {
        (self.sides[WHITE] | self.sides[BLACK]).count_ones()
    }

    /// The mover's pieces that may step in the direction with this place among [`DIRECTIONS`].
    #[inline(always)]
    pub(super) fn steppers(&self, way: usize) -> u64 {
        if way / 2 == self.mover() { self.own() } else { self.own() & self.kings }
    }
}

impl Draughts {
    /// Men capture backwards too, and kings fly.
    pub const RUSSIAN: Self = Self { is_english: false };
    /// Checkers: men capture forwards only, and kings go one square.
    pub const ENGLISH: Self = Self { is_english: true };

    /// The first seat has White in Russian draughts, and Black in checkers.
    #[inline(always)]
    pub(super) fn seat(self, colour: usize) -> Seat {
        Seat(colour as u8 ^ u8::from(self.is_english))
    }

    #[inline(always)]
    pub(super) fn colour(self, seat: Seat) -> usize {
        usize::from(seat.0 & 1) ^ usize::from(self.is_english)
    }

    /// The position with these pieces, and its counters at zero.
    #[inline(always)]
    pub(super) fn setup(self, sides: [u64; 2], kings: u64, mover: usize) -> Position {
        let mut position = Position {
            sides,
            kings,
            is_blacks_turn: mover == BLACK,
            duty: Duty::Step,
            counters: Counters::default(),
        };
        position.duty = self.duty(&position);
        position
    }

    #[inline(always)]
    fn duty(self, position: &Position) -> Duty {
        let steps = (0..4).fold(0, |steps, way| steps | step(position.steppers(way), DIRECTIONS[way]));
        match () {
            _ if captures::capturers(self, position) != 0 => Duty::Capture,
            _ if steps & position.empty() != 0 => Duty::Step,
            _ => Duty::Nothing,
        }
    }

    /// The squares that a king can go to without capturing.
    #[inline(always)]
    pub(super) fn king_reach(self, king: Square, empty: u64) -> u64 {
        let mut reach = 0;
        for direction in DIRECTIONS {
            let mut ray = step(king.bit(), direction) & empty;
            reach |= ray;
            while ray != 0 && !self.is_english {
                ray = step(ray, direction) & empty;
                reach |= ray;
            }
        }
        reach
    }

    /// Appends the steps of a mover who has nothing to capture.
    #[inline(always)]
    pub(super) fn steps(self, position: &Position, moves: &mut Vec<Move>) {
        let (mover, empty) = (position.mover(), position.empty());
        for direction in [DIRECTIONS[2 * mover], DIRECTIONS[2 * mover + 1]] {
            for to in each(step(position.own() & !position.kings, direction) & empty) {
                let from = Square::of(step_back(to.bit(), direction));
                moves.push(Move::new(from, to, 0, to.bit() & LAST_RANKS[mover] != 0));
            }
        }
        for king in each(position.own() & position.kings) {
            each(self.king_reach(king, empty)).for_each(|to| moves.push(Move::new(king, to, 0, false)));
        }
    }
}

impl Game for Draughts {
    type State = Position;
    type Move = Move;

    const IS_OPEN: bool = true;

    fn start(&self) -> Position {
        self.setup([BOARD & 0x1FFF, BOARD >> 23 << 23], 0, self.colour(Seat(0)))
    }

    #[inline(always)]
    fn turn(&self, position: &Position) -> Turn {
        if position.duty == Duty::Nothing { Turn::Over } else { Turn::Seat(self.seat(position.mover())) }
    }

    #[inline(always)]
    fn moves(&self, position: &Position, moves: &mut Vec<Move>) {
        match position.duty {
            Duty::Capture => captures::list(*self, position, moves),
            _ => self.steps(position, moves),
        }
    }

    #[inline(always)]
    fn play(&self, position: &mut Position, mv: Move) {
        let (mover, from, to) = (position.mover(), mv.from().bit(), mv.to().bit());
        let was_king = position.kings & from != 0;
        position.sides[mover] ^= from ^ to;
        position.sides[1 - mover] ^= mv.taken();
        position.kings = position.kings & !(from | mv.taken()) | if was_king || mv.crowns() { to } else { 0 };
        position.is_blacks_turn ^= true;
        position.duty = self.duty(position);
        position.counters = self.count(position, mv, was_king);
    }

    #[inline(always)]
    fn payoff(&self, position: &Position, seat: Seat) -> i32 {
        if seat == self.seat(position.mover()) { -1 } else { 1 }
    }

    #[inline(always)]
    fn key(&self, position: &Position) -> u64 {
        let fold = |a: u64, b: u64| {
            let product = wide_product(a ^ 0x243F_6A88_85A3_08D3, b ^ 0xB7E1_5162_8AED_2A6B);
            product as u64 ^ (product >> 64) as u64
        };
        let [white, black] = position.sides;
        // The kings' 36 bits go above the two sides'.
        let (low, high) =
            (position.kings << 46, position.kings >> 18 << 46 | (position.mover() as u64) << 40);
        fold(fold(white | low, black | high), 0x9E37_79B9_7F4A_7C15)
    }

    fn final_rule(&self, position: &Position) -> &'static str {
        if position.own() == 0 { "no-pieces" } else { "blocked" }
    }

    #[inline(always)]
    fn reversible_plies(&self, position: &Position) -> usize {
        position.counters.king_plies.into()
    }

    #[inline(always)]
    fn adjudicate(&self, position: &Position, repeats: usize) -> Option<Ending> {
        self.draw_by_rule(position, repeats)
    }

    fn pretend_pass(&self, position: &Position) -> Option<Position> {
        let passed = self.setup(position.sides, position.kings, 1 - position.mover());
        (position.duty == Duty::Step && passed.duty != Duty::Nothing).then_some(passed)
    }
}
