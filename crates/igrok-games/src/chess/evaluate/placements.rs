//! Piece-square tables, with their sum kept move by move.

use std::ops::{AddAssign, Mul};

use cozy_chess::{Board, Color, Piece, Square};
use igrok::Step;

use crate::chess::moves::{Move, piece_on};

/// A value for each man on each square.
#[derive(Clone)]
pub(in crate::chess) struct Placements<T> {
    values: Box<[[[T; Square::NUM]; Piece::NUM]; Color::NUM]>,
    /// The sum over the men, at each ply of the line being searched.
    sums: Vec<T>,
}

impl<T: Copy + Default + AddAssign + Mul<i32, Output = T>> Placements<T> {
    pub(super) fn new(value: impl Fn(Color, Piece, Square) -> T) -> Self {
        let table = |color| Piece::ALL.map(|piece| Square::ALL.map(|square| value(color, piece, square)));
        Self { values: Box::new(Color::ALL.map(table)), sums: Vec::new() }
    }

    pub(super) fn prepare(&mut self, root: &Board) {
        let mut sum = T::default();
        men(root).for_each(|(color, piece, square)| {
            sum += self.values[color as usize][piece as usize][square as usize]
        });
        self.sums.clear();
        self.sums.reserve(256);
        self.sums.push(sum);
    }

    #[inline(always)]
    pub(in crate::chess) fn push(&mut self, before: &Board, step: Step<Move>) {
        let (mut sum, us) = (self.sum(), before.side_to_move());
        let mut add = |color: Color, piece: Piece, square: Square, count: i32| {
            sum += self.values[color as usize][piece as usize][square as usize] * count;
        };
        if let Step::Move(mv) = step {
            add(us, mv.piece(), mv.from(), -1);
            if let Some((king, rook)) = mv.castling() {
                add(us, Piece::King, king, 1);
                add(us, Piece::Rook, mv.to(), -1);
                add(us, Piece::Rook, rook, 1);
            } else {
                // Counting an empty square's victim zero times is quicker than guessing whether there is one.
                let taken = mv.victim_square();
                add(us, mv.promotion().unwrap_or(mv.piece()), mv.to(), 1);
                add(!us, piece_on(before, taken), taken, -i32::from(before.occupied().has(taken)));
            }
        }
        self.sums.push(sum);
    }

    #[inline(always)]
    pub(in crate::chess) fn pop(&mut self) {
        self.sums.pop();
    }

    #[inline(always)]
    pub(in crate::chess) fn sum(&self) -> T {
        self.sums.last().copied().unwrap_or_default()
    }
}

/// Every man on the board.
pub(super) fn men(board: &Board) -> impl Iterator<Item = (Color, Piece, Square)> {
    Color::ALL.into_iter().flat_map(move |color| {
        board.colors(color).iter().map(move |square| (color, piece_on(board, square), square))
    })
}
