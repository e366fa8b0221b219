//! The board of three by three that tic-tac-toe and morris share.

use igrok::grid::Grid;
use igrok::{Diagram, Ground, Ink, ParseError, Seat, Turn};

use crate::encoding::Observation;

pub(super) const GRID: Grid = Grid::new(3, 3);
pub(super) const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const SIGNS: [&str; 2] = ["x", "o"];

/// A position of [`TicTacToe`](super::TicTacToe) or [`Morris`](super::Morris).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// For each seat, a bit for each point that it holds.
    pub(super) men: [u16; 2],
    pub(super) mover: usize,
}

impl Square {
    pub(super) const EMPTY: Self = Self { men: [0; 2], mover: 0 };

    pub(super) fn owner(self, point: usize) -> Option<usize> {
        (0..2).find(|&seat| self.men[seat] >> point & 1 == 1)
    }

    pub(super) fn observation(self, seat: Seat) -> Observation {
        let sides = [seat.0, 1 - seat.0].map(usize::from);
        Observation::planes(3, 3, |rank, file| {
            sides.map(|side| f32::from(self.owner(3 * rank + file) == Some(side)))
        })
    }

    pub(super) fn free(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&point| self.owner(point).is_none())
    }

    pub(super) fn has_line(self, seat: usize) -> bool {
        LINES.iter().any(|&line| line & !self.men[seat] == 0)
    }

    /// Only the seat that has just moved can have made a line.
    pub(super) fn turn(self) -> Turn {
        let is_over = self.has_line(1 - self.mover) || self.free().next().is_none();
        if is_over { Turn::Over } else { Turn::Seat(Seat(self.mover as u8)) }
    }

    pub(super) fn payoff(self, seat: Seat) -> i32 {
        i32::from(self.has_line(usize::from(seat.0))) - i32::from(self.has_line(usize::from(1 - seat.0)))
    }

    /// The least of the board's eight images: four turns, each also mirrored.
    pub(super) fn canonical(self) -> Self {
        let image = |men: [u16; 2], to: [u16; 9]| {
            men.map(|bits| (0..9).map(|from| (bits >> from & 1) << to[from]).sum())
        };
        let turns =
            std::iter::successors(Some(self.men), |&men| Some(image(men, [2, 5, 8, 1, 4, 7, 0, 3, 6])));
        let images = turns.take(4).flat_map(|men| [men, image(men, [2, 1, 0, 5, 4, 3, 8, 7, 6])]);
        Self { men: images.min().unwrap_or(self.men), ..self }
    }

    /// Reads three ranks from the top, then who moves, as in `x.o/.x./... o`. Neither side has more than `most` men.
    pub(super) fn parse(text: &str, most: u32) -> Result<Self, ParseError> {
        // Cyrillic letters look the same, and so does a zero.
        let text = text.to_lowercase().replace('х', "x").replace(['о', '0'], "o").replace(['-', '_'], ".");
        let signs: Vec<char> = text.chars().filter(|&c| c != '/' && !c.is_whitespace()).collect();
        if !(9..=10).contains(&signs.len())
            || signs.iter().any(|&c| !"xo.".contains(c))
            || signs.get(9) == Some(&'.')
        {
            return Err(phrase!("not-a-square").into());
        }
        let men = ['x', 'o']
            .map(|own| (0..9).map(|at| u16::from(signs[at] == own) << (6 - at / 3 * 3 + at % 3)).sum());
        let [x, o] = men.map(u16::count_ones);
        let square =
            Self { men, mover: signs.get(9).map_or(usize::from(x > o), |&sign| usize::from(sign == 'o')) };
        let problem = match () {
            _ if x.max(o) > most => phrase!("too-many-men", most),
            _ if x != o + square.mover as u32 && [x, o] != [most; 2] || x + o > 9 || o > x => {
                phrase!("wrong-mover", x, o, mover = SIGNS[square.mover])
            }
            _ if square.has_line(square.mover) => {
                phrase!("mover-has-line", mover = SIGNS[square.mover])
            }
            _ => return Ok(square),
        };
        Err(problem.into())
    }

    pub(super) fn text(self) -> String {
        let rank = |rank: usize| {
            (0..3).map(|file| self.owner(3 * rank + file).map_or(".", |seat| SIGNS[seat])).collect::<String>()
        };
        format!("{} {}", [2, 1, 0].map(rank).join("/"), SIGNS[self.mover])
    }

    /// Draws the points with `beside` between those of a rank, and one of `between` under each upper rank.
    pub(super) fn draw(
        self,
        small: bool,
        marked: Option<usize>,
        beside: &str,
        between: [&str; 2],
    ) -> Diagram {
        let mut diagram = Diagram::default();
        for rank in (0..3).rev() {
            diagram.faint(&if small { String::new() } else { format!("{}  ", rank + 1) });
            for point in 3 * rank..3 * rank + 3 {
                let ground = if marked == Some(point) { Ground::Marked } else { Ground::Bare };
                match self.owner(point) {
                    Some(seat) => {
                        diagram.paint(&SIGNS[seat].to_uppercase(), Ink::Seat(Seat(seat as u8)), ground)
                    }
                    None => diagram.faint("·"),
                };
                diagram.faint(if point % 3 == 2 {
                    ""
                } else if small {
                    " "
                } else {
                    beside
                });
            }
            diagram.end_row();
            if !small {
                diagram.faint(&format!("   {}", between.get(2 - rank).unwrap_or(&"a   b   c"))).end_row();
            }
        }
        diagram
    }
}
