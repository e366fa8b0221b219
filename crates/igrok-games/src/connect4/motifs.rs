//! The ideas of Connect Four. A cell is marked by its column's letter and its row, as in `d3`.

use igrok::explain::{Figure, Motif, Motifs, Variation};

use super::evaluate::{ODD_ROWS, fours};
use super::rules::{BOARD, Connect4, DIRECTIONS, Position};

type Line<'a> = Variation<'a, Connect4>;

pub(super) struct Connect4Motifs;

impl Motifs<Connect4> for Connect4Motifs {
    fn tactics(&self, line: Line<'_>) -> Vec<Motif> {
        let Some(last) = line.moves.len().checked_sub(1).filter(|&last| line.states[last + 1].is_won())
        else {
            return Vec::new();
        };
        let blow = last.checked_sub(2).and_then(|ply| Some(Drop::at(line, ply).trap()?.at(ply)));
        // With no trap, the opponent had to fill the cell below a threat.
        let forced = || {
            let cell = Drop::at(line, last).cell;
            let is_forced = last > 0 && Drop::at(line, last - 1).cell << 1 == cell;
            is_forced.then(|| about("zugzwang", 900, cell))
        };
        let mut found = vec![blow.or_else(forced).unwrap_or_else(|| Drop::at(line, last).four().at(last))];
        found.extend(Drop::at(line, 0).threat().filter(|_| last > 2).map(|motif| motif.shown_in(1)));
        found
    }

    fn effects(&self, line: Line<'_>) -> Vec<Motif> {
        let drop = Drop::at(line, 0);
        [drop.block(), drop.trap().or_else(|| drop.threat()), drop.room()].into_iter().flatten().collect()
    }

    fn drawbacks(&self, played: Line<'_>, better: Line<'_>) -> Vec<Motif> {
        let (drop, other) = (Drop::at(played, 0), Drop::at(better, 0));
        let (above, [own, theirs]) = (drop.cell << 1, drop.before.threats);
        let found = match () {
            _ if above & theirs != 0 => Some(about("under-threat", 1_100, above).shown_in(2)),
            _ if above & own != 0 => Some(about("spoils-threat", 200, above)),
            _ => (lines_through(drop.before, drop.cell, false) + 3
                <= lines_through(other.before, other.cell, false))
            .then(|| drop.with_lines(about("edge", 25, drop.cell))),
        };
        Vec::from_iter(found)
    }
}

fn cells(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = set & set.wrapping_neg();
        set ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// A cell's column and row, both from 1.
fn coordinates(cell: u64) -> (u8, u8) {
    (cell.trailing_zeros() as u8 / 8 + 1, cell.trailing_zeros() as u8 % 8 + 1)
}

fn place(cell: u64) -> String {
    let (column, row) = coordinates(cell);
    format!("{}{row}", char::from(b'a' + column - 1))
}

/// A motif about some cells.
fn about(name: &'static str, worth: i32, set: u64) -> Motif {
    let figure = |cell| {
        let (column, row) = coordinates(cell);
        Figure::Phrase("cell", vec![("column", Figure::number(column)), ("row", Figure::number(row))])
    };
    Motif::new(name, worth)
        .with("cells", Figure::List(cells(set).map(figure).collect()))
        .places(cells(set).map(place))
}

/// The lines of four within a set of cells that pass through one of them.
fn lines(set: u64, cell: u64) -> impl Iterator<Item = u64> {
    let from = move |step: u32| {
        cells(fours(set, step)).map(move |first| (0..4).fold(0, |line, disc| line | first << (disc * step)))
    };
    DIRECTIONS.into_iter().flat_map(from).filter(move |line| line & cell != 0)
}

/// How many lines through a cell the mover, or else the opponent, could still fill.
fn lines_through(position: &Position, cell: u64, is_theirs: bool) -> usize {
    lines(BOARD ^ position.own ^ if is_theirs { 0 } else { position.filled }, cell).count()
}

/// A disc, and the positions round it.
struct Drop<'a> {
    before: &'a Position,
    after: &'a Position,
    cell: u64,
}

impl<'a> Drop<'a> {
    fn at(line: Line<'a>, ply: usize) -> Self {
        let (before, after) = (&line.states[ply], &line.states[ply + 1]);
        Self { before, after, cell: before.filled ^ after.filled }
    }

    fn four(&self) -> Motif {
        let line = lines(self.before.own | self.cell, self.cell).next().unwrap_or(self.cell);
        about("four", 1_000, self.cell).places(cells(line).map(place))
    }

    /// Two threats that cannot both be blocked: side by side, or one on top of the other.
    fn trap(&self) -> Option<Motif> {
        let (threats, open) = (self.after.threats[1], self.after.threats[1] & self.after.playable());
        let stacked = open & threats >> 1;
        match open.count_ones() {
            2.. => Some(about("double-threat", 950, open)),
            _ => (stacked != 0).then(|| about("stacked-threats", 950, stacked | stacked << 1)),
        }
    }

    fn threat(&self) -> Option<Motif> {
        let fresh = self.after.threats[1] & !self.before.threats[0];
        let rows = if self.before.mover().0 == 0 { ODD_ROWS } else { ODD_ROWS << 1 };
        let waiting = fresh & !self.after.playable();
        match () {
            _ if waiting & rows != 0 => Some(about("threat", 150, waiting & rows).worded("good-threat")),
            _ if waiting != 0 => Some(about("threat", 70, waiting).worded("hidden-threat")),
            _ => (fresh != 0).then(|| about("threat", 80, fresh)),
        }
    }

    fn block(&self) -> Option<Motif> {
        if self.before.threats[1] & self.cell != 0 {
            return Some(about("block", 800, self.cell).defensive());
        }
        let (open, theirs) = (BOARD ^ self.before.own, self.before.own ^ self.before.filled);
        let pairs = lines(open, self.cell).filter(|line| (line & theirs).count_ones() == 2);
        let discs = pairs.fold(0, |discs, line| discs | line & theirs);
        (discs != 0).then(|| {
            about("block", 35, self.cell).worded("blocks-pair").defensive().places(cells(discs).map(place))
        })
    }

    fn with_lines(&self, motif: Motif) -> Motif {
        motif.with("lines", Figure::number(lines_through(self.before, self.cell, false)))
    }

    /// A cell that many lines run through.
    fn room(&self) -> Option<Motif> {
        (lines_through(self.before, self.cell, false) >= 5)
            .then(|| self.with_lines(about("centre", 30, self.cell)))
    }
}
