//! The search for a harder maze: annealing over small changes.

use super::{Maze, Walk};

/// At first, a change that costs this share of the steps is accepted about one time in three.
const DARING: f64 = 0.06;
/// A change flips up to so many cells, this near to one point.
const MOST_FLIPS: usize = 3;
const REACH: usize = 2;

/// A search that can be stopped at any time. Its seed and its number of tries decide what it finds.
#[derive(Clone, Debug)]
pub struct Designer {
    current: (Maze, u64),
    best: (Maze, u64),
    rng: oorandom::Rand32,
    seed: u64,
}

impl Designer {
    /// Starts from a maze, whose size, start and rule are kept. The seed also serves each walk.
    pub fn new(maze: Maze, seed: u64) -> Self {
        let mut walk = Walk::new(&maze, seed);
        walk.advance(u64::MAX);
        let current = (maze, walk.steps());
        Self { best: current.clone(), current, rng: oorandom::Rand32::new(seed), seed }
    }

    /// The hardest maze so far, and its steps.
    pub fn best(&self) -> (&Maze, u64) {
        (&self.best.0, self.best.1)
    }

    /// Tries one change. `progress` runs from 0 to 1 over the whole search, which grows less daring with it.
    pub fn try_change(&mut self, progress: f64) {
        let mut maze = self.current.0.clone();
        let (size, width) = (maze.walls.len(), maze.width);
        let mut below = |bound: usize| self.rng.rand_range(0..bound as u32) as usize;
        let centre = below(size);
        for _ in 0..=below(MOST_FLIPS) {
            let cell = (centre + below(2 * REACH + 1) * width + below(2 * REACH + 1))
                .wrapping_sub(REACH * width + REACH);
            if cell < size && !maze.is_edge(cell) && cell != maze.start && cell != maze.exit {
                maze.walls[cell] ^= true;
            }
        }
        if maze.walls == self.current.0.walls || !maze.is_passable() {
            return;
        }
        let mut walk = Walk::new(&maze, self.seed);
        walk.advance(u64::MAX);
        let gain = (walk.steps() as f64 / self.current.1 as f64).ln();
        if gain >= DARING * (1.0 - progress).max(0.0) * f64::from(self.rng.rand_float()).ln() {
            self.current = (maze, walk.steps());
            if self.current.1 > self.best.1 {
                self.best = self.current.clone();
            }
        }
    }
}
