//! The fast searcher's evaluation: nothing but piece-square tables. All its knowledge is put into them once,
//! at the root, around the kings and the weak pawns as they stand there.

use cozy_chess::{BitBoard, Board, Color, Piece, Square};
use igrok::Step;
use igrok::terms::Blend;

use super::terms::classic_square;
use super::{changes, ending, king, men, pawns};
use crate::chess::geometry::{beside, distance, files, front, sign};
use crate::chess::moves::Move;

#[derive(Clone)]
pub(in crate::chess) struct Tables {
    /// What each man on each square is worth to White.
    values: [[[i32; Square::NUM]; Piece::NUM]; Color::NUM],
    /// Their sum, at each ply of the line being searched.
    sums: Vec<i32>,
}

impl Default for Tables {
    fn default() -> Self {
        Self { values: [[[0; Square::NUM]; Piece::NUM]; Color::NUM], sums: Vec::new() }
    }
}

impl Tables {
    pub(in crate::chess) fn prepare(&mut self, root: &Board) {
        for us in Color::ALL {
            let plan = Plan::new(root, us);
            for piece in Piece::ALL {
                self.values[us as usize][piece as usize] =
                    Square::ALL.map(|square| sign(us) * plan.value(piece, square));
            }
        }
        let mut sum = 0;
        men(root, |color, piece, square, _| {
            sum += self.values[color as usize][piece as usize][square as usize]
        });
        self.sums.clear();
        self.sums.reserve(256);
        self.sums.push(sum);
    }

    #[inline(always)]
    pub(in crate::chess) fn push(&mut self, before: &Board, step: Step<Move>) {
        let mut sum = self.evaluate();
        changes(before, step, |color, piece, square, count| {
            sum += count * self.values[color as usize][piece as usize][square as usize]
        });
        self.sums.push(sum);
    }

    #[inline(always)]
    pub(in crate::chess) fn pop(&mut self) {
        self.sums.pop();
    }

    /// The evaluation for White.
    #[inline(always)]
    pub(in crate::chess) fn evaluate(&self) -> i32 {
        self.sums.last().copied().unwrap_or(0)
    }
}

/// What one side makes of the root position.
struct Plan {
    us: Color,
    /// From 0 in the opening to `Blend::ONE` in a pawn ending.
    progress: i32,
    enemy_king: Square,
    /// The enemy has nothing left but its king.
    hunting: bool,
    shelter: BitBoard,
    /// The enemy's weak pawns.
    targets: BitBoard,
    /// The files without a pawn of ours, and those without any.
    open: [BitBoard; 2],
    /// Where a pawn of ours would be passed.
    clear: BitBoard,
}

impl Plan {
    fn new(root: &Board, us: Color) -> Self {
        let opposed = front(root.colored_pieces(!us, Piece::Pawn), !us);
        Self {
            us,
            progress: ending::progress(root) as i32,
            enemy_king: root.king(!us),
            hunting: root.colors(!us).len() == 1,
            shelter: king::zone(root, us),
            targets: pawns::weak(root, !us).into_iter().fold(BitBoard::EMPTY, |all, weak| all | weak),
            open: [!files(root.colored_pieces(us, Piece::Pawn)), !files(root.pieces(Piece::Pawn))],
            clear: !(opposed | beside(opposed)),
        }
    }

    fn value(&self, piece: Piece, square: Square) -> i32 {
        let [mut early, mut late] = classic_square(piece, square.relative_to(self.us));
        let to_king = 4 - distance(square, self.enemy_king) as i32;
        let to_target =
            self.targets.iter().map(|pawn| 3 - distance(square, pawn).min(3) as i32).max().unwrap_or(0);
        let on = |squares: BitBoard| i32::from(squares.has(square));
        match piece {
            Piece::Pawn => (early, late) = (early + 12 * on(self.shelter), late + late / 2 * on(self.clear)),
            Piece::Knight => (early, late) = (early + 4 * to_king + 4 * to_target, late + 5 * to_target),
            Piece::Bishop => early += to_king,
            Piece::Rook => {
                early += 8 * on(self.open[0]) + 10 * on(self.open[1]) + 8 * on(files(self.targets))
            }
            Piece::Queen => (early, late) = (early + 4 * to_king, late + 4 * to_king),
            Piece::King => late += 8 * to_target + 15 * to_king * i32::from(self.hunting),
        }
        [100, 300, 300, 500, 900, 0][piece as usize]
            + early
            + (late - early) * self.progress / Blend::ONE as i32
    }
}
