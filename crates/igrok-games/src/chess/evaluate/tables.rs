//! The fast searcher's evaluation: nothing but piece-square tables. All its knowledge is put into them once,
//! at the root, around the kings and the weak pawns as they stand there.

use cozy_chess::{BitBoard, Board, Color, Piece, Square};

use igrok::terms::Blend;

use super::terms::classic_square;
use super::{Placements, ending, king, pawns};
use crate::chess::geometry::{beside, distance, files, front, sign};

/// What each man on each square is worth to White, while the search stays near this root.
pub(in crate::chess) fn around(root: &Board) -> Placements<i32> {
    let plans = Color::ALL.map(|us| Plan::new(root, us));
    let mut tables = Placements::new(|us, piece, square| sign(us) * plans[us as usize].value(piece, square));
    tables.prepare(root);
    tables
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
