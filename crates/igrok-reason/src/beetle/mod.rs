//! A beetle that counts its visits. At each step it adds one to its cell's count, and moves to the free
//! neighbour with the lowest. The sport is to build a maze that holds it long.
//!
//! ```
//! use igrok_reason::beetle::{Maze, Rule, Walk};
//!
//! let mut walk = Walk::new(&Maze::empty(Rule::Classic), 0);
//! assert!(walk.advance(u64::MAX));
//! assert_eq!(walk.steps(), 51);
//! ```

mod design;
mod maze;
mod walk;

pub use design::Designer;
pub use maze::Maze;
pub use walk::Walk;

/// Where the beetle starts and leaves, and how it chooses between equal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// From the bottom right to the top left. It prefers up, left, down, right.
    Classic,
    /// From the top left to the bottom right. It prefers straight on, then down, right, up, left.
    Buglab,
    /// As `Classic`, but it chooses by lot.
    Random,
}
