//! A game as numbers, for reinforcement learning.

use igrok::{Game, Seat};

/// A fixed number for each move, and an array for each position.
pub struct Encoding<G: Game> {
    /// How many numbers the moves have.
    pub actions: fn(&G) -> usize,
    /// The number of a seat's legal move.
    pub action: fn(&G, &G::State, G::Move) -> usize,
    /// A seat's [view](Game::view), from its side. The shape depends on the game's settings alone.
    pub observe: fn(&G, &G::State, Seat) -> Observation,
}

/// An array of values from 0 to 1, the last axis changing fastest.
pub struct Observation {
    /// The length of each axis.
    pub shape: Vec<usize>,
    /// The values.
    pub values: Vec<f32>,
}

impl Observation {
    pub(crate) fn flat(values: impl IntoIterator<Item = f32>) -> Self {
        let values: Vec<f32> = values.into_iter().collect();
        Self { shape: vec![values.len()], values }
    }

    /// A board, with the planes that `cell` gives for each row and column.
    pub(crate) fn planes<C: IntoIterator<Item = f32>>(
        rows: usize,
        columns: usize,
        cell: impl Fn(usize, usize) -> C,
    ) -> Self {
        let values: Vec<f32> = (0..rows * columns).flat_map(|at| cell(at / columns, at % columns)).collect();
        Self { shape: vec![rows, columns, values.len() / (rows * columns)], values }
    }
}

/// A count as a share of the most that it usually is.
pub(crate) fn share(count: impl Into<f32>, most: impl Into<f32>) -> f32 {
    (count.into() / most.into().max(1.0)).min(1.0)
}
