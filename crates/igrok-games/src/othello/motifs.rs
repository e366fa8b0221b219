//! The ideas of Othello. The turn changes with every move, a pass included, so a line's even plies are its first mover's.

use igrok::explain::{Figure, Motif, Motifs, Variation};

use super::bits::{self, CORNERS, EDGES, around, each};
use super::guide::X_SQUARES;
use super::notation::square_name;
use super::rules::{Move, Othello, Position};

type Line<'a> = Variation<'a, Othello>;

/// The plies of a line in which a corner counts as its outcome.
const SOON: usize = 6;
const LONG_DIAGONALS: [u64; 2] = [0x8040_2010_0804_0201, 0x0102_0408_1020_4080];
/// Each side, with the step along it.
const SIDES: [(u64, u32); 4] =
    [(0xFF, 1), (0xFF << 56, 1), (0x0101_0101_0101_0101, 8), (0x8080_8080_8080_8080, 8)];

pub(super) struct OthelloMotifs;

impl Motifs<Othello> for OthelloMotifs {
    fn tactics(&self, line: Line<'_>) -> Vec<Motif> {
        let (last, end) = (line.moves.len() - 1, &line.states[line.moves.len()]);
        let is_wipeout = end.is_over && end.own == 0 && last.is_multiple_of(2);
        Vec::from_iter(is_wipeout.then(|| about("wipeout", 6_400, line.moves[last].bit()).at(last)))
    }

    fn effects(&self, line: Line<'_>) -> Vec<Motif> {
        let play = Play::at(line, 0);
        if play.square == 0 {
            return Vec::new();
        }
        let found = [
            play.corner(),
            corner_won(line),
            play.stability(),
            play.mobility(),
            play.wedge(),
            play.diagonal(),
            play.parity(),
            play.quiet(),
        ];
        found.into_iter().flatten().collect()
    }

    fn drawbacks(&self, played: Line<'_>, better: Line<'_>) -> Vec<Motif> {
        let (play, other) = (Play::at(played, 0), Play::at(better, 0));
        let given = corner_of(played, 1).filter(|_| corner_of(better, 1).is_none());
        let mut found =
            Vec::from_iter(given.map(|(ply, corner)| {
                about("corner", 1_100, corner).worded("gives-corner").shown_in(ply + 1)
            }));
        found.extend(play.next_to_corner().filter(|_| other.next_to_corner().is_none()));
        found.extend(play.unbalanced().filter(|_| other.unbalanced().is_none()));

        let counted = |motif: Motif, own: u32, others: u32| {
            motif.with("count", Figure::number(own)).with("other", Figure::number(others))
        };
        let [replies, fewer] = [&play, &other].map(|play| play.after.moves.count_ones());
        if replies >= fewer + 2 {
            let new = play.after.moves & !other.after.moves;
            found.push(counted(
                about("mobility", 130 * (replies - fewer) as i32, new).worded("opens-moves"),
                replies,
                fewer,
            ));
        }
        let [wall, less] = [&play, &other].map(|play| play.frontier());
        if wall.count_ones() >= less.count_ones() + 2 && play.before.empty().count_ones() > 12 {
            let worth = 110 * (wall.count_ones() - less.count_ones()) as i32;
            found.push(counted(
                about("wall", worth, wall & !play.before.own),
                wall.count_ones(),
                less.count_ones(),
            ));
        }
        let region = region(play.square, play.before.empty());
        if other.parity().is_some() && region.count_ones().is_multiple_of(2) {
            found.push(about("parity", 380, region).worded("even-region"));
        }
        found
    }
}

/// A motif about some squares.
fn about(name: &'static str, worth: i32, squares: u64) -> Motif {
    let names = || each(squares).map(square_name);
    let motif = Motif::new(name, worth).with("squares", Figure::List(names().map(Figure::Text).collect()));
    motif.with("size", Figure::number(squares.count_ones())).places(names())
}

/// The first corner that is soon taken by the side whose first ply this is, with its ply.
fn corner_of(line: Line<'_>, first: usize) -> Option<(usize, u64)> {
    let plies = (first..line.moves.len().min(SOON + first)).step_by(2);
    plies.map(|ply| (ply, line.moves[ply].bit() & CORNERS)).find(|&(_, corner)| corner != 0)
}

/// The line goes on to a corner that could not be taken at once.
fn corner_won(line: Line<'_>) -> Option<Motif> {
    let (ply, corner) = corner_of(line, 0).filter(|&(_, corner)| line.states[0].moves & corner == 0)?;
    let motif = match corner_of(line, 1) {
        None => about("corner", 700, corner).worded("wins-corner"),
        // After the X-square, an attack along the edge wins the corner at its other end.
        _ if line.moves[0].bit() & X_SQUARES != 0 && around(line.moves[0].bit()) & corner == 0 => {
            about("stoner-trap", 600, corner)
        }
        Some((earlier, _)) if earlier < ply => about("corner", 350, corner).worded("trades-corners"),
        Some(_) => return None,
    };
    Some(motif.shown_in(ply + 1))
}

/// The empty squares that are joined to one.
fn region(square: u64, empty: u64) -> u64 {
    std::iter::successors(Some(square), |&region| {
        Some(region | around(region) & empty).filter(|&more| more != region)
    })
    .last()
    .unwrap_or(square)
}

/// A move, and the positions round it.
struct Play<'a> {
    before: &'a Position,
    after: &'a Position,
    square: u64,
    flips: u64,
}

impl<'a> Play<'a> {
    fn at(line: Line<'a>, ply: usize) -> Self {
        let (before, mv): (_, Move) = (&line.states[ply], line.moves[ply]);
        Self { before, after: &line.states[ply + 1], square: mv.bit(), flips: before.flips(mv) }
    }

    /// The mover's discs beside empty squares, after the move.
    fn frontier(&self) -> u64 {
        self.after.other & around(self.after.empty())
    }

    fn corner(&self) -> Option<Motif> {
        (self.square & CORNERS != 0).then(|| about("corner", 900, self.square))
    }

    fn stability(&self) -> Option<Motif> {
        let gained = bits::stable(self.after.other, self.after.empty())
            & !bits::stable(self.before.own, self.before.empty());
        (gained.count_ones() >= 3).then(|| about("stable-discs", 90 * gained.count_ones() as i32, gained))
    }

    /// The opponent has to pass, or has few moves and fewer than after most others.
    fn mobility(&self) -> Option<Motif> {
        let replies = |square: u8| {
            let flips = self.before.flips(Move(square));
            bits::moves(self.before.other ^ flips, self.before.own | flips | 1 << square).count_ones()
        };
        let (left, choices) = (self.after.moves.count_ones(), self.before.moves.count_ones());
        let usual = each(self.before.moves).map(replies).sum::<u32>() / choices.max(1);
        match left {
            _ if self.after.is_over => None,
            0 => Some(about("tempo", 500, self.square).worded("forces-pass")),
            _ => (left + 2 <= usual || left <= 3 && left < usual).then(|| {
                about("mobility", 110 * (usual - left) as i32, self.after.moves)
                    .with("other", Figure::number(usual))
            }),
        }
    }

    /// A disc between two of the opponent's on an edge.
    fn wedge(&self) -> Option<Motif> {
        let (side, step) = SIDES.into_iter().find(|(side, _)| side & self.square & !CORNERS != 0)?;
        let beside = (self.square << step | self.square >> step) & side;
        (self.after.own & beside == beside)
            .then(|| about("wedge", 420, beside).place(square_name(self.square.trailing_zeros() as u8)))
    }

    /// An X-square is safe, since the opponent has no disc on its diagonal.
    fn diagonal(&self) -> Option<Motif> {
        let is_held = |position: &Position, own: u64, line: u64| {
            own & line & X_SQUARES != 0 && !position.empty() & !own & line == 0
        };
        let is_new = |&line: &u64| {
            is_held(self.after, self.after.other, line) && !is_held(self.before, self.before.own, line)
        };
        let corners = LONG_DIAGONALS.into_iter().find(is_new)? & CORNERS & self.after.empty();
        (corners != 0).then(|| about("diagonal-control", 400, corners))
    }

    /// Late in the game, a move into one of several regions that has an odd number of squares.
    fn parity(&self) -> Option<Motif> {
        let (empty, region) = (self.before.empty(), region(self.square, self.before.empty()));
        let is_odd = !region.count_ones().is_multiple_of(2) && region != empty && region.count_ones() <= 7;
        (is_odd && empty.count_ones() <= 18).then(|| about("parity", 300, region))
    }

    /// It flips only discs that no empty square touches, or along an edge it gives the opponent no new move.
    fn quiet(&self) -> Option<Motif> {
        let is_free = self.after.moves & !self.before.moves_of(self.after.mover) == 0;
        match self.before.empty().count_ones() {
            ..=12 => None,
            _ if is_free => Some(about("tempo", 260, self.square)),
            _ => (self.flips & around(self.after.empty()) == 0).then(|| about("quiet-move", 220, self.flips)),
        }
    }

    /// An X-square or a C-square of a corner that is still empty.
    fn next_to_corner(&self) -> Option<Motif> {
        let corner = around(self.square) & CORNERS & self.after.empty();
        let (name, worth) = if self.square & EDGES == 0 { ("x-square", 650) } else { ("c-square", 280) };
        (corner != 0).then(|| about(name, worth, corner))
    }

    /// Five in a row on an edge, beside an empty corner and with two empty squares at the other end.
    fn unbalanced(&self) -> Option<Motif> {
        let is_unbalanced = |&(side, step): &(u64, u32)| {
            let inner = side & !CORNERS;
            let fives = [inner & inner << step, inner & inner >> step];
            side & self.square != 0
                && side & self.after.own == 0
                && fives.contains(&(side & self.after.other))
        };
        SIDES
            .into_iter()
            .find(is_unbalanced)
            .map(|(side, _)| about("unbalanced-edge", 300, side & self.after.other))
    }
}
