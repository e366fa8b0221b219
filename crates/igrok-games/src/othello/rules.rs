//! The rules of Othello.

use igrok::{Game, Rng, Seat, Turn, wide_product};

use super::bits;

/// Othello, on 64 squares. Black has the first seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Othello;

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The mover's discs, the other side's, and the squares that the mover can play on.
    pub(super) own: u64,
    pub(super) other: u64,
    pub(super) moves: u64,
    pub(super) mover: Seat,
    pub(super) is_over: bool,
}

/// A square from 0 for a1 to 63 for h8, or the pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(super) u8);

impl Move {
    /// The only move of a player who can flip nothing.
    pub const PASS: Self = Self(64);

    /// The pass has none.
    #[inline(always)]
    pub(super) fn bit(self) -> u64 {
        1u64.checked_shl(self.0.into()).unwrap_or(0)
    }
}

impl Position {
    #[inline(always)]
    pub(super) fn new(own: u64, other: u64, mover: Seat) -> Self {
        let moves = bits::moves(own, other);
        Self { own, other, moves, mover, is_over: moves == 0 && bits::moves(other, own) == 0 }
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub(super) fn discs(&self, seat: Seat) -> u64 {
        if seat == self.mover { self.own } else { self.other }
    }

    /// Where a seat could play if it were to move.
    #[inline(always)]
    pub(super) fn moves_of(&self, seat: Seat) -> u64 {
        if seat == self.mover { self.moves } else { bits::moves(self.other, self.own) }
    }

    #[inline(always)]
    pub(super) fn flips(&self, mv: Move) -> u64 {
        bits::flips(self.own, self.other, mv.bit())
    }
}

/// The margin of a finished game, with the empty squares going to the winner.
#[inline(always)]
pub(super) fn margin(own: u64, other: u64) -> i32 {
    let lead = own.count_ones() as i32 - other.count_ones() as i32;
    lead + lead.signum() * (own | other).count_zeros() as i32
}

impl Game for Othello {
    type State = Position;
    type Move = Move;

    const IS_OPEN: bool = true;

    fn start(&self) -> Position {
        Position::new(1 << 28 | 1 << 35, 1 << 27 | 1 << 36, Seat(0))
    }

    #[inline(always)]
    fn turn(&self, position: &Position) -> Turn {
        if position.is_over { Turn::Over } else { Turn::Seat(position.mover) }
    }

    #[inline(always)]
    fn moves(&self, position: &Position, moves: &mut Vec<Move>) {
        if position.moves == 0 {
            moves.push(Move::PASS);
        }
        bits::each(position.moves).for_each(|square| moves.push(Move(square)));
    }

    #[inline(always)]
    fn play(&self, position: &mut Position, mv: Move) {
        let flips = position.flips(mv);
        *position = Position::new(
            position.other ^ flips,
            position.own | flips | mv.bit(),
            Seat(position.mover.0 ^ 1),
        );
    }

    #[inline(always)]
    fn payoff(&self, position: &Position, seat: Seat) -> i32 {
        margin(position.discs(seat), position.discs(Seat(seat.0 ^ 1)))
    }

    #[inline(always)]
    fn allows(&self, position: &Position, mv: Move) -> bool {
        if position.moves == 0 { mv == Move::PASS } else { position.moves & mv.bit() != 0 }
    }

    #[inline(always)]
    fn key(&self, position: &Position) -> u64 {
        let mix = |word: u64, factor: u64| {
            let product = wide_product(word, factor);
            product as u64 ^ (product >> 64) as u64
        };
        let own = mix(position.own ^ 0x243F_6A88_85A3_08D3, 0x9E37_79B9_7F4A_7C15);
        mix(own ^ position.other, 0xB7E1_5162_8AED_2A6B).wrapping_add(position.mover.0.into())
    }

    #[inline(always)]
    fn count_moves(&self, position: &Position, _: &mut Vec<Move>) -> usize {
        position.moves.count_ones().max(1) as usize
    }

    #[inline(always)]
    fn random_move(&self, position: &Position, rng: &mut Rng, _: &mut Vec<Move>) -> Move {
        bits::each(position.moves)
            .nth(rng.below(position.moves.count_ones() as usize))
            .map_or(Move::PASS, Move)
    }

    fn final_rule(&self, position: &Position) -> &'static str {
        if position.own == 0 || position.other == 0 { "wipeout" } else { "discs" }
    }
}
