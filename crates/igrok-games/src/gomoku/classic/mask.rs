//! Small masks, and where they match.

use std::fmt;

use igrok::ParseError;

use crate::gomoku::point::{Colour, DIRECTIONS};
use crate::gomoku::rules::Position;

/// The most rows and columns of a mask.
pub(super) const WIDEST: usize = 9;
/// How an own stone, an enemy stone and an empty point are written. Any other point is `?`.
const MARKS: [char; 3] = ['X', 'O', '.'];
pub(super) const EMPTY: u8 = 2;

/// A column, a row, and the place among [`MARKS`] of what must be there.
pub(super) type Cell = (i8, i8, u8);

/// A position as a bit for each point: the mover's stones, the opponent's, and the empty points.
#[derive(Clone)]
pub(super) struct Planes([[u32; 36]; 3]);

impl Planes {
    pub(super) fn of(position: &Position) -> Self {
        let (own, mut planes) = (position.colour, [[0; 36]; 3]);
        for (plane, colour) in planes.iter_mut().zip([Some(own), Some(own.other()), None::<Colour>]) {
            plane.iter_mut().zip(position.stones.rows(colour)).for_each(|(row, bits)| *row = bits);
        }
        Self(planes)
    }

    /// What is on a point, if it is on the board.
    pub(super) fn at(&self, x: i32, y: i32) -> Option<u8> {
        let has =
            |&plane: &u8| self.0[usize::from(plane)].get(y as usize).is_some_and(|row| row >> x & 1 == 1);
        (0..3).filter(|_| (0..32).contains(&x)).find(has)
    }
}

/// A mask with all its images: the eight symmetries, and for a mask that is one line, all four directions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mask(Vec<Vec<Cell>>);

/// One of the eight symmetries.
pub(super) fn turned(symmetry: usize, x: i8, y: i8) -> (i8, i8) {
    let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
    (if symmetry & 1 == 0 { x } else { -x }, if symmetry & 2 == 0 { y } else { -y })
}

impl Mask {
    /// The mask of some cells, of which there is at least one.
    pub(super) fn new(cells: &[Cell]) -> Self {
        let (x0, y0, _) = cells[0];
        let along = |&(dx, dy): &(i32, i32)| {
            cells.iter().all(|&(x, y, _)| i32::from(x - x0) * dy == i32::from(y - y0) * dx)
        };
        let mut bases = vec![cells.to_vec()];
        if let Some((_, dy)) = DIRECTIONS.into_iter().find(along) {
            let steps = |&(x, y, mark): &Cell| (if dy == 0 { x } else { y }, mark);
            let laid =
                |rise: i8| cells.iter().map(steps).map(|(step, mark)| (step, step * rise, mark)).collect();
            bases = vec![laid(0), laid(1)];
        }
        let image = |cells: &Vec<Cell>, symmetry| {
            let turn = |&(x, y, mark): &Cell| (turned(symmetry, x, y), mark);
            let (left, top) = cells
                .iter()
                .map(turn)
                .fold((i8::MAX, i8::MAX), |least, ((x, y), _)| (least.0.min(x), least.1.min(y)));
            let mut image: Vec<Cell> =
                cells.iter().map(turn).map(|((x, y), mark)| (x - left, y - top, mark)).collect();
            image.sort_unstable();
            image
        };
        let mut images: Vec<_> =
            bases.iter().flat_map(|cells| (0..8).map(move |symmetry| image(cells, symmetry))).collect();
        // The flattest image is the one that is written.
        images.sort_by_cached_key(|image| (image.iter().map(|cell| cell.1).max(), image.clone()));
        images.dedup();
        Self(images)
    }

    /// Reads rows with `/` between them.
    pub(super) fn parse(text: &str) -> Result<Self, ParseError> {
        let shown = || text.chars().take(40).collect::<String>();
        let mut cells = Vec::new();
        for (y, row) in text.split('/').enumerate() {
            for (x, c) in row.to_uppercase().replace('Х', "X").replace(['О', '0'], "O").chars().enumerate()
            {
                if x.max(y) >= WIDEST {
                    return Err(phrase!("mask-too-large", mask = shown()).into());
                }
                match MARKS.iter().position(|&mark| mark == c) {
                    Some(mark) => cells.push((x as i8, y as i8, mark as u8)),
                    None if c == '?' => {}
                    None => return Err(phrase!("mask-bad-sign", mask = shown()).into()),
                }
            }
        }
        if cells.iter().all(|cell| cell.2 == EMPTY) {
            Err(phrase!("mask-empty", mask = shown()).into())
        } else {
            Ok(Self::new(&cells))
        }
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.0[0]
    }

    /// In how many places it matches, with `X` as the mover's stones or else as the opponent's.
    pub(super) fn count(&self, planes: &Planes, for_mover: bool) -> u32 {
        let order = if for_mover { [0, 1, 2] } else { [1, 0, 2] };
        let mut count = 0;
        for image in &self.0 {
            let mut matches = [u32::MAX; 24];
            for &(x, y, mark) in image {
                let rows = &planes.0[order[usize::from(mark)]][y as usize..][..24];
                matches.iter_mut().zip(rows).for_each(|(found, row)| *found &= row >> x);
            }
            if matches.iter().fold(0, |any, found| any | found) != 0 {
                count += matches.iter().map(|found| found.count_ones()).sum::<u32>();
            }
        }
        count
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (right, bottom) =
            self.cells().iter().fold((0, 0), |most, &(x, y, _)| (most.0.max(x), most.1.max(y)));
        let mark = |x, y| {
            self.cells()
                .iter()
                .find(|cell| (cell.0, cell.1) == (x, y))
                .map_or('?', |cell| MARKS[usize::from(cell.2)])
        };
        let rows: Vec<String> = (0..=bottom).map(|y| (0..=right).map(|x| mark(x, y)).collect()).collect();
        f.write_str(&rows.join("/"))
    }
}
