//! What every empty point would make for each colour, kept up to date as stones come and go.

use std::borrow::Cow;

use igrok::net::Features;
use igrok::ones;

use super::features::{self, FreeShapes, Kinds, Lines};
use super::kind::{self, KINDS, Kind, KindTable};
use super::point::{Colour, DIRECTIONS, MAX_SIZE, Move};
use super::rules::{Gomoku, Position, Rule};
use super::shape::{Shape, Shapes, Window};

/// How many points there are of each kind, for each colour.
pub(super) type Counts = [[i16; KINDS]; 2];

/// Points are numbered below this. A power of two, so that no index needs a check.
const CELLS: usize = 1024;
/// The same for their places, which have no gap between the rows.
const SITES: usize = (MAX_SIZE * MAX_SIZE).next_power_of_two();

#[derive(Clone)]
pub(super) struct Board {
    /// The [`Position::stones_key`] of the stones that it has.
    pub(super) key: u64,
    /// Each colour's strongest kind of point.
    strongest: [Kind; 2],
    /// If they are kept up to date.
    counts: Option<Counts>,
    /// For each direction its lines, laid out as the rows of [`Stones`](super::stones::Stones) are.
    lines: [[u64; 64]; 4],
    /// For each point, a byte a direction with both colours' shapes.
    shapes: [u32; CELLS],
    kinds: [[Kind; CELLS]; 2],
    /// The points' features, row by row with no gap.
    sites: [Features; SITES],
    features: (&'static Lines, &'static Kinds),
    size: usize,
    /// In freestyle a stone changes the points up to four steps away, not five, and their features tell their shapes.
    free_shapes: Option<&'static FreeShapes>,
    /// The kind that is a foul for Black, beside those that the table calls so.
    also_foul: Kind,
    tables: (&'static Shapes, &'static KindTable),
    /// What each stone changed, to be put back.
    undos: Vec<Undo>,
}

#[derive(Clone, Copy, Default)]
struct Change {
    shapes: u32,
    point: u16,
    place: u16,
    kinds: [Kind; 2],
    site: Features,
}

impl Change {
    #[inline(always)]
    fn cell(&self) -> usize {
        usize::from(self.point) % CELLS
    }

    #[inline(always)]
    fn place(&self) -> usize {
        usize::from(self.place) % SITES
    }
}

/// A stone's own point, and ten on each of its lines.
const CHANGES: usize = 41;

#[derive(Clone)]
struct Undo {
    key: u64,
    strongest: [Kind; 2],
    /// The stone's own point comes first.
    changes: [Change; CHANGES],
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
            strongest: [kind::TAKEN; 2],
            counts: None,
            lines: [[u64::MAX; 64]; 4],
            shapes: [0; CELLS],
            kinds: [[kind::TAKEN; CELLS]; 2],
            sites: [Features::default(); _],
            features: (Lines::get(), features::of_kinds(Rule::Freestyle)),
            size: 0,
            free_shapes: None,
            also_foul: kind::FOUL,
            tables: (Shapes::of(Rule::Freestyle), KindTable::get()),
            undos: Vec::new(),
        })
    }

    #[cold]
    pub(super) fn of(game: &Gomoku, position: &Position) -> Box<Self> {
        let mut board = Self::blank();
        (board.key, board.size, board.tables.0) = (position.stones_key, game.size, game.shapes);
        board.free_shapes = (game.rule == Rule::Freestyle).then(Lines::free_shapes);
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
            let (blank, lines) = (board.saved(point, board.place(point)), board.features.0);
            board.sites[blank.place()][..4].copy_from_slice(&windows.map(|window| lines.feature(window)));
            board.shapes[blank.cell()] = u32::from_le_bytes(windows.map(|window| game.shapes.both(window)));
            board.set_kinds(&blank, board.kinds_of(board.shapes[blank.cell()]));
        }
        board.find_strongest();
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
        let mut features = self.sites[self.place(point) % SITES];
        features.iter_mut().for_each(|feature| *feature ^= colour as u16);
        features
    }

    /// Whether a colour has a point of this kind or a stronger one.
    #[inline(always)]
    pub(super) fn has(&self, colour: Colour, least: Kind) -> bool {
        self.strongest[colour as usize] >= least
    }

    #[inline(always)]
    fn find_strongest(&mut self) {
        for (strongest, kinds) in self.strongest.iter_mut().zip(&self.kinds) {
            // Plain loops over whole rows, which the compiler turns into vector instructions.
            let mut columns = [kind::TAKEN; 32];
            for row in &kinds.as_chunks::<32>().0[..self.size.min(MAX_SIZE)] {
                for column in 0..32 {
                    columns[column] = columns[column].max(row[column]);
                }
            }
            *strongest = columns.into_iter().fold(kind::TAKEN, Kind::max);
        }
    }

    #[inline(always)]
    pub(super) fn counts(&self) -> Cow<'_, Counts> {
        self.counts.as_ref().map_or_else(|| Cow::Owned(self.count()), Cow::Borrowed)
    }

    /// Keeps the counts up to date from now on. That slows every move, and pays if they are asked for after most.
    pub(super) fn keep_counts(&mut self) {
        self.counts = Some(self.count());
    }

    fn count(&self) -> Counts {
        let mut counts = [[0; KINDS]; 2];
        for point in (0..self.size).flat_map(|y| (0..self.size).map(move |x| Move::new(x, y))) {
            for colour in [Colour::Black, Colour::White] {
                counts[colour as usize][usize::from(self.kind(point, colour)) % KINDS] += 1;
            }
        }
        counts
    }

    /// Moves the changed points from the counts of their old kinds to those of their new ones, or back if `by` is -1.
    #[inline(always)]
    fn recount(counts: &mut Counts, kinds: &[[Kind; CELLS]; 2], changes: &[Change], by: i16) {
        for change in changes {
            for colour in 0..2 {
                counts[colour][usize::from(change.kinds[colour]) % KINDS] -= by;
                counts[colour][usize::from(kinds[colour][change.cell()]) % KINDS] += by;
            }
        }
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

    /// The kinds of a point with these shapes.
    #[inline(always)]
    fn kinds_of(&self, shapes: u32) -> [Kind; 2] {
        let [black, white] = [self.tables.1.kind(shapes), self.tables.1.kind(shapes >> 4)];
        [if black == self.also_foul { kind::FOUL } else { black }, white]
    }

    #[inline(always)]
    fn set_kinds(&mut self, was: &Change, kinds: [Kind; 2]) {
        let features = self.features.1;
        for colour in 0..2 {
            let kind = usize::from(kinds[colour]) % KINDS;
            self.kinds[colour][was.cell()] = kinds[colour];
            self.sites[was.place()][4 + colour] = features[colour][kind];
        }
    }

    #[inline(always)]
    fn saved(&self, point: Move, place: usize) -> Change {
        Change {
            shapes: self.shapes[point.index() % CELLS],
            point: point.0,
            place: place as u16,
            kinds: [self.kind(point, Colour::Black), self.kind(point, Colour::White)],
            site: self.sites[place % SITES],
        }
    }

    /// Makes room for a line of so many plies.
    pub(super) fn reserve(&mut self, plies: usize) {
        let blank = Undo { key: 0, strongest: self.strongest, changes: [Change::default(); _], len: 0 };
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
        (undo.key, undo.strongest, undo.len) = (std::mem::replace(&mut self.key, key), self.strongest, 0);
        if let Some((stone, colour)) = stone {
            let middle = self.place(stone);
            undo.changes[0] = self.saved(stone, middle);
            self.set_kinds(&undo.changes[0], [kind::TAKEN; 2]);
            self.sites[middle % SITES] = Features::default();
            self.write(stone, colour.bits());
            // The shapes come first and then the kinds: in a short loop, more look-ups are under way at once.
            let (shapes, changes) = (self.tables.0, &mut undo.changes);
            let len = match self.free_shapes {
                Some(free) => {
                    self.reshape(stone, 4, changes, |_, feature| free[usize::from(feature) % free.len()])
                }
                None => self.reshape(stone, 5, changes, |window, _| shapes.both(window)),
            };
            for saved in &undo.changes[1..len] {
                self.set_kinds(saved, self.kinds_of(self.shapes[saved.cell()]));
            }
            undo.len = len;
            self.find_strongest();
            if let Some(counts) = &mut self.counts {
                Self::recount(counts, &self.kinds, &undo.changes[..len], 1);
            }
        }
        self.undos = undos;
    }

    /// Gives the empty points within `reach` of a new stone their lines' features, and the shapes that `both` finds.
    /// What they had is listed after the first of `changes`. Returns the length of that list.
    #[inline(always)]
    fn reshape(
        &mut self,
        stone: Move,
        reach: u32,
        changes: &mut [Change; CHANGES],
        both: impl Fn(Window, u16) -> u8,
    ) -> usize {
        let (lines, middle, mut len) = (self.features.0, self.place(stone) as i32, 1);
        for (direction, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            let (line, along) = locate(stone, direction);
            let (line, stride) = (self.lines[direction][line], self.size as i32 * dy + dx);
            for steps in Window(line >> (2 * along)).empties(reach) {
                let window = Window(line >> (2 * (along as i32 + steps)));
                let saved = self.saved(stone.step(direction, steps), (middle + steps * stride) as usize);
                let feature = lines.feature(window);
                changes[len] = saved;
                len += 1;
                self.sites[saved.place()][direction] = feature;
                self.shapes[saved.cell()] = saved.shapes & !(0xFF << (8 * direction))
                    | u32::from(both(window, feature)) << (8 * direction);
            }
        }
        len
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
        (self.key, self.strongest) = (undo.key, undo.strongest);
        if let Some(counts) = &mut self.counts {
            Self::recount(counts, &self.kinds, &undo.changes[..undo.len], -1);
        }
        for change in &undo.changes[..undo.len] {
            let index = change.cell();
            self.shapes[index] = change.shapes;
            [self.kinds[0][index], self.kinds[1][index]] = change.kinds;
            self.sites[change.place()] = change.site;
        }
        if undo.len > 0 {
            self.write(Move(undo.changes[0].point), 0);
        }
    }
}
