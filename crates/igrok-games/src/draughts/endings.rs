//! How positions with few pieces are numbered, for the library's endgame databases.
//!
//! A class is the material. The board is turned so that White has the larger, or with equal material so that White is to
//! move. Files depend on these numbers, so they must never change.

use igrok::solve::Indexed;

use super::rules::{BLACK, Draughts, Duty, Position, WHITE};
use super::square::{DIRECTIONS, Square, each, step_back, turned};

/// How many squares each group of pieces can stand on, and the first of them: White's men, White's kings, and Black's.
const GROUPS: [(usize, u8); 4] = [(28, 0), (32, 0), (28, 4), (32, 0)];
const MOST_PIECES: u32 = 5;
const GROUP_SIZES: usize = MOST_PIECES as usize;

/// `CHOOSE[k][n]` is the number of ways to choose k of n.
const CHOOSE: [[u32; 33]; GROUP_SIZES] = {
    let (mut table, mut cell) = ([[1; 33]; GROUP_SIZES], 33);
    while cell < 33 * GROUP_SIZES {
        let (k, n) = (cell / 33, cell % 33);
        table[k][n] = if n == 0 { 0 } else { table[k][n - 1] + table[k - 1][n - 1] };
        cell += 1;
    }
    table
};

/// A class has the size of each group in a byte.
fn counts(class: u32) -> [usize; 4] {
    class.to_be_bytes().map(usize::from)
}

fn is_even(class: u32) -> bool {
    class >> 16 == class & 0xFFFF
}

impl Indexed for Draughts {
    const MOST_PIECES: u32 = MOST_PIECES;

    fn classes(&self, pieces: u32) -> Vec<u32> {
        let sides =
            || (0..pieces).flat_map(move |men| (0..pieces).map(move |kings| (men << 8 | kings, men + kings)));
        let pairs = sides().flat_map(|white| sides().map(move |black| (white, black)));
        let is_class = |&(white, black): &((u32, u32), (u32, u32))| {
            white.0 >= black.0 && black.1 > 0 && white.1 + black.1 <= pieces
        };
        pairs.filter(is_class).map(|(white, black)| white.0 << 16 | black.0).collect()
    }

    fn size(&self, class: u32) -> u64 {
        let ways = counts(class)
            .into_iter()
            .zip(GROUPS)
            .map(|(count, (squares, _))| u64::from(CHOOSE[count][squares]));
        ways.product::<u64>() * if is_even(class) { 1 } else { 2 }
    }

    #[inline(always)]
    fn locate(&self, position: &Position) -> (u32, u32) {
        if position.pieces() > MOST_PIECES {
            return (u32::MAX, 0);
        }
        let [white, black] = position.sides.map(|side| [side & !position.kings, side & position.kings]);
        let material = |[men, kings]: [u64; 2]| men.count_ones() << 8 | kings.count_ones();
        let (groups, class, mover) =
            match (material(white), position.mover() == WHITE) > (material(black), false) {
                true => ([white, black], material(white) << 16 | material(black), position.mover()),
                false => {
                    let groups = [black.map(turned), white.map(turned)];
                    (groups, material(black) << 16 | material(white), 1 - position.mover())
                }
            };
        let mut number = mover as u32;
        for (&pieces, (squares, first)) in groups.as_flattened().iter().zip(GROUPS) {
            // The combinatorial number system.
            let ranks = each(pieces)
                .zip(&CHOOSE[1..])
                .map(|(square, ways)| ways[usize::from(square.dense() - first)]);
            number =
                number * CHOOSE[pieces.count_ones() as usize % GROUP_SIZES][squares] + ranks.sum::<u32>();
        }
        (class, number)
    }

    fn position(&self, class: u32, mut number: u32) -> Option<Position> {
        let (mut groups, mut taken) = ([0; 4], 0);
        for ((group, count), (squares, first)) in groups.iter_mut().zip(counts(class)).zip(GROUPS).rev() {
            let mut rank = number % CHOOSE[count][squares];
            number /= CHOOSE[count][squares];
            for ways in CHOOSE[1..=count].iter().rev() {
                let place = ways.iter().filter(|&&ways| ways <= rank).count() - 1;
                rank -= ways[place];
                *group |= Square::from_dense(place as u8 + first).bit();
            }
            if taken & *group != 0 {
                return None;
            }
            taken |= *group;
        }
        Some(self.setup(
            [groups[0] | groups[1], groups[2] | groups[3]],
            groups[1] | groups[3],
            number as usize,
        ))
    }

    #[inline(always)]
    fn each_earlier(&self, position: &Position, mut visit: impl FnMut(&Position)) {
        let (mover, empty) = (if position.mover() == WHITE { BLACK } else { WHITE }, position.empty());
        for to in each(position.theirs()) {
            let is_king = position.kings & to.bit() != 0;
            let behind =
                step_back(to.bit(), DIRECTIONS[2 * mover]) | step_back(to.bit(), DIRECTIONS[2 * mover + 1]);
            for from in each(if is_king { self.king_reach(to, empty) } else { behind & empty }) {
                let (moved, mut sides) = (from.bit() | to.bit(), position.sides);
                sides[mover] ^= moved;
                let earlier = self.setup(sides, position.kings ^ if is_king { moved } else { 0 }, mover);
                if earlier.duty == Duty::Step {
                    visit(&earlier);
                }
            }
        }
    }

    #[inline(always)]
    fn patience(&self, position: &Position) -> u32 {
        self.plies_before_draw(position)
    }
}
