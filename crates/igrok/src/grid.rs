//! Moves on a rectangular board, from a table of directions.
//!
//! ```
//! use igrok::grid::{DIAGONAL, Gait, Grid, Occupant};
//!
//! let (board, bishop) = (Grid::new(8, 8), Gait::new(DIAGONAL, 7).capturing());
//! let occupant = |point| if board.name(point) == "c3" { Occupant::Enemy } else { Occupant::Nobody };
//! let mut targets = Vec::new();
//! board.moves(0, bishop, occupant, |to| targets.push(board.name(to)));
//! assert_eq!(targets, ["b2", "c3"]);
//! ```

/// One step: so many files to the right, and so many ranks up.
pub type Direction = (i8, i8);

/// Along files and ranks.
pub const STRAIGHT: &[Direction] = COMPASS.split_at(4).0;
/// Along diagonals.
pub const DIAGONAL: &[Direction] = COMPASS.split_at(4).1;
/// Both of those.
pub const COMPASS: &[Direction] = &[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
/// A chess knight's jumps.
pub const KNIGHT: &[Direction] = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// How a piece moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gait<'a> {
    directions: &'a [Direction],
    steps: u8,
    captures: bool,
}

impl<'a> Gait<'a> {
    /// Up to so many steps in one of these directions, over empty points.
    pub const fn new(directions: &'a [Direction], steps: u8) -> Self {
        Self { directions, steps, captures: false }
    }

    /// The same, and it may also stop on an enemy.
    pub const fn capturing(self) -> Self {
        Self { captures: true, ..self }
    }
}

/// What stands on a point, as the moving piece sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// The point is free.
    Nobody,
    /// A piece that cannot be taken.
    Friend,
    /// A piece that can.
    Enemy,
}

/// A board. Its points are numbered from 0 at the bottom left, rank by rank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    files: usize,
    ranks: usize,
    /// The steps that may not be made, in order.
    barred: Vec<(usize, usize)>,
}

impl Grid {
    /// A board on which any step may be made.
    ///
    /// # Panics
    /// Unless there are 1 to 26 files.
    pub const fn new(files: usize, ranks: usize) -> Self {
        assert!(1 <= files && files <= 26, "a grid has 1 to 26 files");
        Self { files, ranks, barred: Vec::new() }
    }

    /// Forbids the step between two points, either way.
    pub fn bar(&mut self, a: usize, b: usize) {
        self.barred.extend([(a, b), (b, a)]);
        self.barred.sort_unstable();
    }

    /// Calls `each` for every point that a piece can move to.
    #[inline]
    pub fn moves(
        &self,
        from: usize,
        gait: Gait<'_>,
        occupant: impl Fn(usize) -> Occupant,
        mut each: impl FnMut(usize),
    ) {
        for &direction in gait.directions {
            let path = std::iter::successors(Some(from), |&point| self.step(point, direction));
            for to in path.skip(1).take(gait.steps.into()) {
                let met = occupant(to);
                if met == Occupant::Nobody || met == Occupant::Enemy && gait.captures {
                    each(to);
                }
                if met != Occupant::Nobody {
                    break;
                }
            }
        }
    }

    #[inline]
    fn step(&self, from: usize, (right, up): Direction) -> Option<usize> {
        let file = (from % self.files).checked_add_signed(right.into()).filter(|&file| file < self.files)?;
        let rank = (from / self.files).checked_add_signed(up.into()).filter(|&rank| rank < self.ranks)?;
        Some(rank * self.files + file).filter(|&to| self.barred.binary_search(&(from, to)).is_err())
    }

    /// A point's name, such as `b2`.
    pub fn name(&self, point: usize) -> String {
        format!("{}{}", char::from(b'a' + (point % self.files) as u8), point / self.files + 1)
    }

    /// The point with this name, in either letter case.
    pub fn point(&self, name: &str) -> Option<usize> {
        (0..self.files * self.ranks).find(|&point| self.name(point).eq_ignore_ascii_case(name))
    }
}
