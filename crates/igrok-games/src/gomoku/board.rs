//! What every empty point would make for each colour, kept up to date as stones come and go.

use igrok::net::Features;
use igrok::ones;

use super::features::{self, Kinds, Lines};
use super::kind::{self, KINDS, Kind};
use super::point::{Colour, MAX_SIZE, Move};
use super::rules::{Gomoku, Position, Rule};
use super::shape::{Shape, Shapes, Window};

/// How many points there are of each kind, for each colour.
pub(super) type Counts = [[i16; KINDS]; 2];

/// Points are numbered below this. A power of two, so that no index needs a check.
const CELLS: usize = 1024;

#[derive(Clone)]
pub(super) struct Board {
    /// The [`Position::stones_key`] of the stones that it has.
    pub(super) key: u64,
    pub(super) counts: Counts,
    /// For each direction its lines, laid out as the rows of [`Stones`](super::stones::Stones) are.
    lines: [[u64; 64]; 4],
    /// For each point, a byte a direction with both colours' shapes.
    shapes: [u32; CELLS],
    kinds: [[Kind; CELLS]; 2],
    /// The points' features, row by row with no gap.
    sites: [Features; MAX_SIZE * MAX_SIZE],
    features: (&'static Lines, &'static Kinds),
    size: usize,
    /// How far along a line a stone changes anything.
    reach: u32,
    /// The kind that is a foul for Black, beside those that the table calls so.
    also_foul: Kind,
    tables: (&'static Shapes, &'static [Kind; 1 << 16]),
    /// What each stone changed, to be put back.
    undos: Vec<Undo>,
}

#[derive(Clone, Copy, Default)]
struct Change {
    shapes: u32,
    point: u16,
    kinds: [Kind; 2],
    site: Features,
}

#[derive(Clone)]
struct Undo {
    key: u64,
    counts: Counts,
    /// The stone's own point comes first.
    changes: [Change; 41],
    len: usize,
}

/// A point's line in a direction, and its place along it.
#[inline(always)]
fn locate(point: Move, direction: usize) -> (usize, usize) {
    let (x, y) = (point.x(), point.y());
    let (line, place) = [(y, x), (x, y), (x + MAX_SIZE - y, y), (x + y, y)][direction];
    (line % 64, place)
}

impl Board {
    /// A board that matches no position.
    pub(super) fn blank() -> Box<Self> {
        Box::new(Self {
            key: 0,
            counts: [[0; KINDS]; 2],
            lines: [[u64::MAX; 64]; 4],
            shapes: [0; CELLS],
            kinds: [[kind::TAKEN; CELLS]; 2],
            sites: [Features::default(); _],
            features: (Lines::get(), features::of_kinds(Rule::Freestyle)),
            size: 0,
            reach: 0,
            also_foul: kind::FOUL,
            tables: (Shapes::of(Rule::Freestyle), &kind::TABLE),
            undos: Vec::new(),
        })
    }

    #[cold]
    pub(super) fn of(game: &Gomoku, position: &Position) -> Box<Self> {
        let mut board = Self::blank();
        (board.key, board.size, board.tables.0) = (position.stones_key, game.size, game.shapes);
        board.reach = if game.rule == Rule::Freestyle { 4 } else { 5 };
        board.also_foul = if game.rule == Rule::Renju { kind::DOUBLE_FOUR } else { kind::FOUL };
        board.features.1 = features::of_kinds(game.rule);
        for colour in [None, Some(Colour::Black), Some(Colour::White)] {
            position
                .stones
                .points(colour)
                .for_each(|point| board.write(point, colour.map_or(0, Colour::bits)));
        }
        for point in position.stones.points(None) {
            let windows = [0, 1, 2, 3].map(|direction| board.window(point, direction));
            let (site, lines) = (board.place(point), board.features.0);
            board.sites[site][..4].copy_from_slice(&windows.map(|window| lines.feature(window)));
            board.set(point, u32::from_le_bytes(windows.map(|window| game.shapes.both(window))));
        }
        board
    }

    #[inline(always)]
    fn write(&mut self, point: Move, bits: u64) {
        for direction in 0..4 {
            let (line, place) = locate(point, direction);
            let line = &mut self.lines[direction][line];
            *line = *line & !(3 << (2 * place + 10)) | bits << (2 * place + 10);
        }
    }

    #[inline(always)]
    pub(super) fn window(&self, point: Move, direction: usize) -> Window {
        let (line, place) = locate(point, direction);
        Window(self.lines[direction][line] >> (2 * place))
    }

    #[inline(always)]
    pub(super) fn kind(&self, point: Move, colour: Colour) -> Kind {
        self.kinds[colour as usize][point.index() % CELLS]
    }

    #[inline(always)]
    pub(super) fn shapes(&self, point: Move, colour: Colour) -> [Shape; 4] {
        (self.shapes[point.index() % CELLS] >> (4 * colour as u32) & 0x0F0F_0F0F).to_le_bytes()
    }

    #[inline(always)]
    fn place(&self, point: Move) -> usize {
        point.y() * self.size + point.x()
    }

    #[inline(always)]
    pub(super) fn sites(&self) -> &[Features] {
        &self.sites[..self.size * self.size]
    }

    /// A point's features, as a colour sees them.
    #[inline(always)]
    pub(super) fn features(&self, point: Move, colour: Colour) -> Features {
        let mut features = self.sites[self.place(point)];
        features.iter_mut().for_each(|feature| *feature ^= colour as u16);
        features
    }

    /// How many points are of the kinds from `least` on.
    #[inline(always)]
    pub(super) fn count(&self, colour: Colour, least: Kind) -> i16 {
        let mut sum = 0;
        for count in &self.counts[colour as usize][usize::from(least)..usize::from(kind::FIVE + 1)] {
            sum += count;
        }
        sum
    }

    /// Appends the points whose kind is at least `own` for a colour or at least `other` for its opponent, and
    /// below `beyond` for the colour. Eight points are compared at a time.
    #[inline(always)]
    pub(super) fn list(&self, colour: Colour, [own, other, beyond]: [Kind; 3], points: &mut Vec<Move>) {
        const BYTES: u64 = u64::MAX / 255;
        let [own, other, beyond] = [own, other, beyond].map(|least| BYTES * (128 - u64::from(least)));
        let ours = self.kinds[colour as usize].as_chunks::<8>().0;
        let theirs = self.kinds[colour.other() as usize].as_chunks::<8>().0;
        let words = self.size.div_ceil(8);
        // Two rows make one set of bits, which halves the branches that cannot be foreseen.
        for first in (0..self.size.min(MAX_SIZE)).step_by(2) {
            let mut bits = 0;
            for word in 0..words.min(3) {
                for place in [word, word + 4] {
                    let [ours, theirs] =
                        [ours, theirs].map(|kinds| u64::from_le_bytes(kinds[(4 * first + place) % 128]));
                    let tops = ((ours + own) | (theirs + other)) & !(ours + beyond) & BYTES << 7;
                    bits |= (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) << (8 * place);
                }
            }
            for bit in ones(bits) {
                points.push(Move((32 * first + bit) as u16));
            }
        }
    }

    /// Gives an empty point its shapes, and counts it under its new kinds.
    #[inline(always)]
    fn set(&mut self, point: Move, shapes: u32) {
        let fold = |nibbles: u32| usize::from((nibbles | nibbles >> 12) as u16);
        let black = self.tables.1[fold(shapes & 0x0F0F_0F0F)];
        let white = self.tables.1[fold(shapes >> 4 & 0x0F0F_0F0F)];
        self.shapes[point.index() % CELLS] = shapes;
        self.recount(point, [if black == self.also_foul { kind::FOUL } else { black }, white]);
    }

    #[inline(always)]
    fn recount(&mut self, point: Move, kinds: [Kind; 2]) {
        for (colour, kind) in kinds.into_iter().enumerate() {
            let old = std::mem::replace(&mut self.kinds[colour][point.index() % CELLS], kind);
            self.counts[colour][usize::from(old) % KINDS] -= 1;
            self.counts[colour][usize::from(kind) % KINDS] += 1;
            self.sites[self.place(point)][4 + colour] = self.features.1[colour][usize::from(kind) % KINDS];
        }
    }

    #[inline(always)]
    fn saved(&self, point: Move) -> Change {
        let kinds = [self.kind(point, Colour::Black), self.kind(point, Colour::White)];
        Change {
            shapes: self.shapes[point.index() % CELLS],
            point: point.0,
            kinds,
            site: self.sites[self.place(point)],
        }
    }

    /// Makes room for a line of so many plies.
    pub(super) fn reserve(&mut self, plies: usize) {
        let blank = Undo { key: 0, counts: self.counts, changes: [Change::default(); 41], len: 0 };
        self.undos.resize(plies.max(self.undos.len()), blank);
    }

    /// Takes the stones of another board, and keeps its own room for plies.
    pub(super) fn replace(&mut self, other: Self) {
        *self = Self { undos: std::mem::take(&mut self.undos), ..other };
    }

    /// Makes ply number `ply` of a line: a stone, or nothing. `key` is that of the stones afterwards.
    #[inline(always)]
    pub(super) fn push(&mut self, ply: usize, stone: Option<(Move, Colour)>, key: u64) {
        if ply >= self.undos.len() {
            self.reserve(2 * ply + 16);
        }
        let mut undos = std::mem::take(&mut self.undos);
        let undo = &mut undos[ply];
        (undo.key, undo.counts, undo.len) = (std::mem::replace(&mut self.key, key), self.counts, 0);
        if let Some((stone, colour)) = stone {
            let mut len = 1;
            undo.changes[0] = self.saved(stone);
            self.recount(stone, [kind::TAKEN; 2]);
            self.sites[self.place(stone)] = Features::default();
            self.write(stone, colour.bits());
            for direction in 0..4 {
                let (line, place) = locate(stone, direction);
                let line = self.lines[direction][line];
                for steps in Window(line >> (2 * place)).empties(self.reach) {
                    let point = stone.step(direction, steps);
                    let window = Window(line >> (2 * (place as i32 + steps)));
                    let (both, saved) = (self.tables.0.both(window), self.saved(point));
                    self.sites[self.place(point)][direction] = self.features.0.feature(window);
                    undo.changes[len] = saved;
                    len += 1;
                    self.set(
                        point,
                        saved.shapes & !(0xFF << (8 * direction)) | u32::from(both) << (8 * direction),
                    );
                }
            }
            undo.len = len;
        }
        self.undos = undos;
    }

    /// The point that got a stone in ply number `ply` of the line.
    #[inline(always)]
    pub(super) fn played(&self, ply: usize) -> Option<Move> {
        self.undos.get(ply).filter(|undo| undo.len > 0).map(|undo| Move(undo.changes[0].point))
    }

    /// Takes back ply number `ply`, which was the last.
    #[inline(always)]
    pub(super) fn pop(&mut self, ply: usize) {
        let undo = &self.undos[ply];
        (self.key, self.counts) = (undo.key, undo.counts);
        for change in &undo.changes[..undo.len] {
            let index = usize::from(change.point) % CELLS;
            self.shapes[index] = change.shapes;
            [self.kinds[0][index], self.kinds[1][index]] = change.kinds;
            self.sites[self.place(Move(change.point))] = change.site;
        }
        if undo.len > 0 {
            self.write(Move(undo.changes[0].point), 0);
        }
    }
}
