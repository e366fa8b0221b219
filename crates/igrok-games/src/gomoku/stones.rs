//! The stones on a board, and Black's fouls among them.

use igrok::ones;

use super::point::{Colour, DIRECTIONS, MAX_SIZE, Move};
use super::rules::Victory;
use super::shape::{self, Shapes, Window};

/// The low bit of every point of a line.
pub(super) const LOW_BITS: u64 = u64::MAX / 3;

/// A row is a number with two bits for each point, and five points off the board at each end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stones([u64; MAX_SIZE]);

impl Stones {
    pub(super) fn new(size: usize) -> Self {
        Self(std::array::from_fn(|y| if y < size { !(((1 << (2 * size)) - 1) << 10) } else { u64::MAX }))
    }

    #[inline(always)]
    fn bits(&self, point: Move) -> u64 {
        self.0
            .get(point.y())
            .filter(|_| point.x() < MAX_SIZE)
            .map_or(3, |row| row >> (2 * point.x() + 10) & 3)
    }

    /// Whether the move is a point of the board with no stone on it.
    #[inline(always)]
    pub(super) fn is_empty(&self, point: Move) -> bool {
        self.bits(point) == 0
    }

    pub(super) fn get(&self, point: Move) -> Option<Colour> {
        [Colour::Black, Colour::White].into_iter().find(|colour| colour.bits() == self.bits(point))
    }

    #[inline(always)]
    pub(super) fn put(&mut self, point: Move, colour: Colour) {
        self.0[point.y()] |= colour.bits() << (2 * point.x() + 10);
    }

    /// The points that have a stone of a colour, or none, row by row.
    pub(super) fn points(&self, colour: Option<Colour>) -> impl Iterator<Item = Move> {
        let wanted = LOW_BITS * colour.map_or(0, Colour::bits);
        self.0.iter().enumerate().flat_map(move |(y, row)| {
            let differs = row ^ wanted;
            ones(!(differs | differs >> 1) & LOW_BITS).map(move |bit| Move::new(bit / 2 - 5, y))
        })
    }

    /// The same as a bit for each point of each row.
    pub(super) fn rows(&self, colour: Option<Colour>) -> [u32; MAX_SIZE] {
        self.0.map(|row| {
            let differs = (row ^ (LOW_BITS * colour.map_or(0, Colour::bits))) >> 10;
            let mut bits = !(differs | differs >> 1) & LOW_BITS >> 20;
            for (shift, keep) in
                [(1, u64::MAX / 5), (2, u64::MAX / 17), (4, u64::MAX / 257), (8, u64::MAX / 65_537)]
            {
                bits = (bits | bits >> shift) & keep;
            }
            (bits | bits >> 16) as u32
        })
    }

    #[inline(always)]
    pub(super) fn window(&self, point: Move, direction: usize) -> Window {
        let (x, y) = (point.x(), point.y());
        if direction == 0 {
            return Window(self.0[y] >> (2 * x));
        }
        let mut bits = 0;
        for steps in -5..=5 {
            let row = self.0.get(y.wrapping_add_signed(steps as isize)).copied().unwrap_or(u64::MAX);
            bits |= (row >> (2 * (x as i32 + 5 + steps * DIRECTIONS[direction].0)) & 3) << (2 * (5 + steps));
        }
        Window(bits)
    }

    #[inline(always)]
    pub(super) fn makes_five(&self, shapes: &Shapes, point: Move, colour: Colour) -> bool {
        self.joins_four(point, colour)
            && (0..4).any(|direction| shapes.get(self.window(point, direction), colour) == shape::FIVE)
    }

    /// Whether a stone would join four or more of its colour in a line.
    #[inline(always)]
    fn joins_four(&self, point: Move, colour: Colour) -> bool {
        // The nine rows about the point, with a colour's stones as low bits, and the point's column at bit 10.
        let mut rows = [0; 9];
        for (step, own) in rows.iter_mut().enumerate() {
            let row = self.0.get((point.y() + step).wrapping_sub(4)).map_or(0, |row| row >> (2 * point.x()));
            *own = row >> colour as u32 & !(row >> colour.other() as u32);
        }
        let mut found = 0;
        for (dx, dy) in DIRECTIONS {
            let at = |steps: i32| rows[(4 + steps * dy) as usize] >> (10 + 2 * steps * dx);
            let [before, after] = [at(-1) & at(-2), at(1) & at(2)];
            found |= before & (after | at(-3) & (at(-4) | at(1))) | after & at(3) & (at(4) | at(-1));
        }
        found & 1 == 1
    }

    /// The foul that a black stone on an empty point would be, under the shapes of renju.
    pub(super) fn foul(&self, shapes: &Shapes, point: Move) -> Option<Victory> {
        let windows: [Window; 4] = std::array::from_fn(|direction| self.window(point, direction));
        let made = windows.map(|window| shapes.get(window, Colour::Black));
        let count = |wanted: [u8; 2]| made.iter().filter(|shape| wanted.contains(shape)).count();
        if made.contains(&shape::FIVE) {
            return None;
        } else if made.contains(&shape::FOUL) && windows.iter().any(|window| window.run(Colour::Black) > 5) {
            return Some(Victory::Overline);
        } else if made.contains(&shape::FOUL) || count([shape::FOUR, shape::OPEN_FOUR]) > 1 {
            return Some(Victory::DoubleFour);
        } else if count([shape::OPEN_THREE, shape::WIDE_THREE]) < 2 {
            return None;
        }

        // A three is real only if Black may turn it into a straight four.
        let mut after = *self;
        after.put(point, Colour::Black);
        let is_real = |&direction: &usize| {
            (shape::OPEN_THREE..=shape::WIDE_THREE).contains(&made[direction])
                && windows[direction].empties(4).any(|steps| {
                    let next = point.step(direction, steps);
                    shapes.get(windows[direction].with(steps, Colour::Black), Colour::Black)
                        == shape::OPEN_FOUR
                        && !after.makes_five(shapes, next, Colour::Black)
                        && after.foul(shapes, next).is_none()
                })
        };
        (0..4).filter(is_real).nth(1).map(|_| Victory::DoubleThree)
    }
}
