//! The evaluation of a chess position, in hundredths of a pawn.
//!
//! Terms are counted for White less Black, and turned to the mover's side last. The classic evaluation counts
//! the first few of them with hand-set weights; the full one counts all, with weights fitted to self-play.

mod ending;
mod king;
mod pawns;
mod pieces;
mod placements;
mod tables;
mod terms;
mod threats;

use cozy_chess::{BitBoard, Board, Color, Piece, Square};
use igrok::Step;
use igrok::terms::{Blend, Part, Tally, Term, Weights};

use super::geometry::sign;
pub(super) use ending::{blend, material, nearness_to_corner};
pub(super) use placements::Placements;
pub(super) use tables::around as tables_around;
pub(super) use terms::tuned;

use super::moves::Move;
use pieces::Attacks;
use placements::men;

/// Counts every term, for the mover.
pub(super) fn all_terms(board: &Board, tally: &mut impl Tally) {
    let tally = &mut Side(tally, sign(board.side_to_move()));
    men(board).for_each(|(color, piece, square)| placement(color, piece, square, tally));
    let passed = pawns::structure::<true>(board, tally);
    moving_terms::<true>(board, passed, tally);
}

/// A tally that counts for one side: the other's counts go in negated.
struct Side<'a, T>(&'a mut T, i32);

impl<T: Tally> Tally for Side<'_, T> {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, count: i32) {
        self.0.add(term, index, count * self.1);
    }
}

/// The terms that change with nearly every move, and so are not kept. `FULL` adds those beyond the classic ones.
#[inline(always)]
fn moving_terms<const FULL: bool>(board: &Board, passed: BitBoard, tally: &mut impl Tally) {
    let white = pieces::activity::<FULL>(board, Color::White, &mut Side(tally, 1));
    let black = pieces::activity::<FULL>(board, Color::Black, &mut Side(tally, -1));
    side_terms::<FULL>(board, Color::White, (&white, &black), passed, &mut Side(tally, 1));
    side_terms::<FULL>(board, Color::Black, (&black, &white), passed, &mut Side(tally, -1));
    if FULL {
        tally.add(terms::TEMPO, 0, sign(board.side_to_move()));
    }
}

#[inline(always)]
fn side_terms<const FULL: bool>(
    board: &Board,
    us: Color,
    (own, other): (&Attacks, &Attacks),
    passed: BitBoard,
    tally: &mut impl Tally,
) {
    ending::mating(board, us, tally);
    king::sheltered(board, us, tally);
    threats::hanging(board, us, own, other, tally);
    if FULL {
        king::attack(board, us, own, other, tally);
        threats::threats(board, us, own, other, tally);
        pawns::runners(board, us, passed & board.colors(us), own, other, tally);
    }
}

/// Counts a man's worth and its square, for White.
#[inline(always)]
fn placement(color: Color, piece: Piece, square: Square, tally: &mut impl Tally) {
    match piece {
        Piece::Pawn => tally.add(terms::PAWN, 0, sign(color)),
        Piece::King => {}
        _ => tally.add(terms::PIECES, piece as usize - 1, sign(color)),
    }
    tally.add(terms::SQUARES, piece as usize * 64 + square.relative_to(color) as usize, sign(color));
}

/// Sums the terms quickly: the men's squares are kept move by move, and pawn structures are remembered.
#[derive(Clone)]
pub(super) struct Evaluator {
    weights: Weights,
    full: bool,
    /// The sum for material and squares.
    placements: Placements<Part>,
    structures: Box<[Structure; STRUCTURES]>,
}

const STRUCTURES: usize = 1 << 13;

/// What is known of one set of pawns, with the kings that they shelter.
#[derive(Clone, Copy, Default)]
struct Structure {
    key: u64,
    part: Part,
    passed: BitBoard,
}

impl Evaluator {
    pub(super) fn classic() -> Self {
        Self { full: false, ..Self::full(terms::classic()) }
    }

    pub(super) fn full(weights: Weights) -> Self {
        let structures = vec![Structure::default(); STRUCTURES].try_into().ok().expect("the length is right");
        let placements = Placements::new(|color, piece, square| {
            let mut sum = weights.sum(Blend::at(0));
            placement(color, piece, square, &mut sum);
            sum.part()
        });
        Self { weights, full: true, placements, structures }
    }

    pub(super) fn weights(&self) -> &Weights {
        &self.weights
    }

    pub(super) fn prepare(&mut self, root: &Board) {
        self.placements.prepare(root);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, before: &Board, step: Step<Move>) {
        self.placements.push(before, step);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) {
        self.placements.pop();
    }

    /// Material and squares alone, for White. In an ending, passed pawns and drawishness outweigh them.
    #[inline(always)]
    pub(super) fn glance(&self, board: &Board) -> Option<i32> {
        let progress = ending::progress(board);
        let mut sum = self.weights.sum(Blend::at(progress));
        sum.include(self.placements.sum(), 1);
        (progress < Blend::ONE * 3 / 4).then(|| sum.total())
    }

    /// The evaluation for White.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, board: &Board) -> i32 {
        if self.full { self.sum::<true>(board) } else { self.sum::<false>(board) }
    }

    #[inline(always)]
    fn sum<const FULL: bool>(&mut self, board: &Board) -> i32 {
        let mut sum = self.weights.sum(blend(board)).reaching(terms::LAST);
        let key = structure_key(board);
        let structure = &mut self.structures[key as usize % STRUCTURES];
        if structure.key == key {
            sum.include(structure.part, 1);
        } else {
            let passed = pawns::structure::<FULL>(board, &mut sum);
            *structure = Structure { key, part: sum.part(), passed };
        }
        sum.include(self.placements.sum(), 1);
        moving_terms::<FULL>(board, structure.passed, &mut sum);
        sum.total()
    }
}

#[inline(always)]
fn structure_key(board: &Board) -> u64 {
    let mix = |a: u64, b: u64| {
        let product = u128::from(a ^ 0x2D35_8DCC_AA6C_78A5) * u128::from(b ^ 0x8BB8_4B93_962E_ACC9);
        product as u64 ^ (product >> 64) as u64
    };
    let pawns = mix(
        board.colored_pieces(Color::White, Piece::Pawn).0,
        board.colored_pieces(Color::Black, Piece::Pawn).0,
    );
    let king = |color| king::under_fire(board, color).map_or(64, |square| square as u64);
    mix(pawns, king(Color::White) | king(Color::Black) << 8)
}
