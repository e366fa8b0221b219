//! A maze, and its text.

use std::fmt;

use igrok::{Phrase, phrase};

use super::Rule;
use crate::Error;
use crate::error::{Source, Span};

/// The most cells on a side, walls included.
const LONGEST: usize = 1024;

/// A board with walls all round, on which the beetle can reach the exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) rule: Rule,
    pub(super) width: usize,
    /// Row by row.
    pub(super) walls: Vec<bool>,
    pub(super) start: usize,
    pub(super) exit: usize,
}

impl Maze {
    /// The rule's usual board, with no wall inside.
    pub fn empty(rule: Rule) -> Self {
        let (width, height) = if rule == Rule::Buglab { (31, 21) } else { (33, 24) };
        let mut maze = Self::of(rule, width, vec![false; width * height]);
        maze.walls = (0..width * height).map(|cell| maze.is_edge(cell)).collect();
        maze
    }

    fn of(rule: Rule, width: usize, walls: Vec<bool>) -> Self {
        let (first, last) = (width + 1, walls.len() - width - 2);
        let (start, exit) = if rule == Rule::Buglab { (first, last) } else { (last, first) };
        Self { rule, width, walls, start, exit }
    }

    /// Reads rows of `#` for a wall and `.` for a free cell, of any size. An `S` sets another start.
    pub fn parse(text: &str, rule: Rule) -> Result<Self, Error> {
        let source = Source::new(text)?;
        let fail = |at: usize, length: usize, cause: Phrase| {
            Err(source.error(Span { start: at as u32, end: (at + length) as u32 }.fault(cause)))
        };
        let (mut walls, mut places, mut start, mut width, mut offset) = (Vec::new(), Vec::new(), None, 0, 0);
        for line in source.text.split_inclusive('\n') {
            let (first, row) = (offset + line.len() - line.trim_start().len(), line.trim());
            offset += line.len();
            let length = row.chars().count();
            width = if width == 0 { length } else { width };
            if length > LONGEST || walls.len() + length > LONGEST * width {
                return fail(first, row.len(), phrase!("maze-too-large", most = LONGEST));
            }
            for (at, mark) in row.char_indices().map(|(at, mark)| (first + at, mark)) {
                match mark {
                    'S' | 's' if start.replace(walls.len()).is_some() => {
                        return fail(at, 1, phrase!("second-start"));
                    }
                    '#' | '.' | 'S' | 's' => walls.push(mark == '#'),
                    _ => {
                        let cause = phrase!("bad-cell", mark = mark.escape_debug().to_string());
                        return fail(at, mark.len_utf8(), cause);
                    }
                }
                places.push(at);
            }
            if length != width && length > 0 {
                return fail(first, row.len(), phrase!("uneven-row", length, width));
            }
        }
        if width < 3 || walls.len() < 3 * width {
            return Err(Error::new(phrase!("maze-too-small")));
        }
        let mut maze = Self::of(rule, width, walls);
        maze.start = start.unwrap_or(maze.start);
        let gap = (0..maze.walls.len()).find(|&cell| maze.is_edge(cell) && !maze.walls[cell]);
        let (cell, cause) = match gap {
            Some(gap) => (gap, phrase!("wall-gap")),
            None if maze.walls[maze.start] => (maze.start, phrase!("start-is-wall")),
            None if maze.walls[maze.exit] => (maze.exit, phrase!("exit-is-wall")),
            None if !maze.is_passable() => (maze.start, phrase!("no-way-out")),
            None => return Ok(maze),
        };
        fail(places[cell], 1, cause)
    }

    /// The columns and the rows, walls included.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.walls.len() / self.width)
    }

    pub(super) fn is_edge(&self, cell: usize) -> bool {
        !(self.width..self.walls.len() - self.width).contains(&cell) || (cell + 1) % self.width < 2
    }

    pub(super) fn is_passable(&self) -> bool {
        let (mut closed, mut waiting) = (self.walls.clone(), vec![self.start]);
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut closed[cell], true) {
                if cell == self.exit {
                    return true;
                }
                waiting.extend([cell - self.width, cell - 1, cell + 1, cell + self.width]);
            }
        }
        false
    }
}

/// The text that [`Maze::parse`] reads.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Self::of(self.rule, self.width, self.walls.clone()).start;
        self.walls.iter().enumerate().try_for_each(|(cell, &is_wall)| {
            let mark =
                if cell == self.start && cell != usual { 'S' } else { ['.', '#'][usize::from(is_wall)] };
            write!(f, "{mark}{}", if (cell + 1) % self.width == 0 { "\n" } else { "" })
        })
    }
}
