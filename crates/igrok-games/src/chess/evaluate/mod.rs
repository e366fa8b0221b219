//! The evaluation of a chess position, in hundredths of a pawn.
//!
//! Terms are counted for White less Black, and turned to the mover's side last. The classic evaluation counts
//! the first few of them with hand-set weights; the full one counts all, with weights fitted to self-play.

mod ending;
mod king;
mod pawns;
mod pieces;
mod tables;
mod terms;
mod threats;

use cozy_chess::{BitBoard, Board, Color, Piece, Square};
use igrok::Step;
use igrok::terms::{Blend, Part, Tally, Term, Weights};

use super::geometry::sign;
pub(super) use ending::{blend, material};
pub(super) use tables::Tables;
pub(super) use terms::tuned;

use super::moves::Move;
use pieces::Attacks;

/// Counts every term, for the mover.
pub(super) fn all_terms(board: &Board, tally: &mut impl Tally) {
    let tally = &mut Side(tally, sign(board.side_to_move()));
    men(board, |color, piece, square, count| placement(color, piece, square, count, tally));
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
    king::sheltered(board, us, tally);
    threats::hanging(board, us, own, other, tally);
    ending::mating(board, us, tally);
    if FULL {
        king::attack(board, us, own, other, tally);
        threats::threats(board, us, own, other, tally);
        pawns::runners(board, us, passed & board.colors(us), own, other, tally);
    }
}

/// Counts a man's worth and its square, for White.
#[inline(always)]
fn placement(color: Color, piece: Piece, square: Square, count: i32, tally: &mut impl Tally) {
    match piece {
        Piece::Pawn => tally.add(terms::PAWN, 0, count * sign(color)),
        Piece::King => {}
        _ => tally.add(terms::PIECES, piece as usize - 1, count * sign(color)),
    }
    tally.add(terms::SQUARES, piece as usize * 64 + square.relative_to(color) as usize, count * sign(color));
}

/// Calls `count` with 1 for every man on the board.
fn men(board: &Board, mut count: impl FnMut(Color, Piece, Square, i32)) {
    for (color, piece) in Color::ALL.into_iter().flat_map(|color| Piece::ALL.map(|piece| (color, piece))) {
        board.colored_pieces(color, piece).iter().for_each(|square| count(color, piece, square, 1));
    }
}

/// Calls `count` with -1 for each man that a step lifts, and with 1 for each that it puts down.
#[inline(always)]
fn changes(board: &Board, step: Step<Move>, mut count: impl FnMut(Color, Piece, Square, i32)) {
    let (Step::Move(mv), us) = (step, board.side_to_move()) else { return };
    count(us, mv.piece(), mv.from(), -1);
    if let Some((king, rook)) = mv.castling() {
        count(us, Piece::King, king, 1);
        count(us, Piece::Rook, mv.to(), -1);
        count(us, Piece::Rook, rook, 1);
        return;
    }
    count(us, mv.promotion().unwrap_or(mv.piece()), mv.to(), 1);
    if let Some((victim, square)) = mv.victim(board) {
        count(!us, victim, square, -1);
    }
}

/// Sums the terms quickly: the men's squares are kept move by move, and pawn structures are remembered.
#[derive(Clone)]
pub(super) struct Evaluator {
    weights: Weights,
    full: bool,
    /// The sum for material and squares, at each ply of the line being searched.
    placements: Vec<Part>,
    structures: Box<[Structure; STRUCTURES]>,
}

const STRUCTURES: usize = 1 << 13;

/// What is known of one set of pawns and kings.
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
        Self { weights, full: true, placements: Vec::new(), structures }
    }

    pub(super) fn weights(&self) -> &Weights {
        &self.weights
    }

    pub(super) fn prepare(&mut self, root: &Board) {
        let mut sum = self.weights.sum(Blend::at(0));
        men(root, |color, piece, square, count| placement(color, piece, square, count, &mut sum));
        self.placements.clear();
        self.placements.reserve(256);
        self.placements.push(sum.part());
    }

    #[inline(always)]
    pub(super) fn push(&mut self, before: &Board, step: Step<Move>) {
        let mut sum = self.weights.sum(Blend::at(0));
        sum.include(self.placements.last().copied().unwrap_or_default(), 1);
        changes(
            before,
            step,
            #[inline(always)]
            |color, piece, square, count| placement(color, piece, square, count, &mut sum),
        );
        self.placements.push(sum.part());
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
        sum.include(*self.placements.last()?, 1);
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
        sum.include(self.placements.last().copied().unwrap_or_default(), 1);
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
    mix(pawns, board.king(Color::White) as u64 | (board.king(Color::Black) as u64) << 6)
}
