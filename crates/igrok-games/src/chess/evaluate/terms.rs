//! The names of the terms, and their weights for the middle game and the ending.

use cozy_chess::{File, Piece, Square};
use igrok::terms::{Term, Weights};

use crate::chess::geometry::centrality;

/// Declares terms one after another, each with the number of its weights.
macro_rules! terms {
    ($unit:ident = $unit_name:literal; $($(#[$doc:meta])* $term:ident = $name:literal * $len:expr $(, $how:ident)?;)*) => {
        pub(super) const $unit: Term = Term::unit($unit_name);
        terms!(@after $unit; $($(#[$doc])* $term = $name * $len $(, $how)?;)*);
        const TERMS: &[Term] = &[$unit, $($term),*];
    };
    (@after $previous:ident;) => {};
    (@after $previous:ident; $(#[$doc:meta])* $term:ident = $name:literal * $len:expr $(, $how:ident)?; $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $term: Term = $previous.then($name, $len)$(.$how())?;
        terms!(@after $term; $($rest)*);
    };
}

terms! {
    PAWN = "material.pawn";

    // The classic terms.
    /// Knight, bishop, rook, queen.
    PIECES = "material.pieces" * 4;
    /// By piece, then by square from a1, as White sees the board.
    SQUARES = "placement" * 6 * 64;
    BISHOP_PAIR = "bishop-pair" * 1;
    /// Without and with an enemy queen.
    SHELTERED = "king-shelter.sheltered" * 2;
    NEAR_KING = "king-attack.near" * 1;
    /// Isolated, backward, doubled.
    WEAK_PAWN = "pawn-structure.weak" * 3;
    /// Half-open, open.
    ROOK_FILE = "rooks.file" * 2;
    ROOKS_ON_SEVENTH = "rooks.seventh" * 1;
    /// One, two, and three or more of the waiting side's pieces; then the same of the mover's.
    HANGING = "hanging-pieces" * 6;
    /// Against a beaten king: its nearness to the edge, to our king, and to the bishop's corner.
    /// Every such position is won, so results cannot teach these.
    MATING = "mating-net" * 3, fixed;

    // What the full evaluation adds.
    TEMPO = "tempo" * 1;
    /// By the number of safe squares.
    KNIGHT_MOVES = "mobility.knight" * 9;
    BISHOP_MOVES = "mobility.bishop" * 14;
    ROOK_MOVES = "mobility.rook" * 15;
    QUEEN_MOVES = "mobility.queen" * 28;
    /// Knight and bishop on an outpost, then either behind a pawn.
    POSTED = "minor-pieces.posted" * 3;
    /// Own pawns on the bishop's colour.
    BAD_BISHOP = "minor-pieces.bad-bishop" * 1;
    /// A weak pawn on a half-open file.
    EXPOSED_PAWN = "pawn-structure.exposed" * 1;
    /// By rank.
    PHALANX = "pawn-structure.phalanx" * 8;
    DEFENDED_PAWN = "pawn-structure.defended" * 8;
    PASSED = "passed-pawns.rank" * 8;
    PASSED_BLOCKED = "passed-pawns.blocked" * 8;
    PASSED_SAFE_STEP = "passed-pawns.safe-step" * 8;
    PASSED_FREE_PATH = "passed-pawns.free-path" * 8;
    PASSED_ESCORTED = "passed-pawns.escorted" * 8;
    /// The distance of the own and the enemy king from the square ahead, by rank.
    PASSED_OWN_KING = "passed-pawns.own-king" * 8;
    PASSED_ENEMY_KING = "passed-pawns.enemy-king" * 8;
    PASSED_UNSTOPPABLE = "passed-pawns.unstoppable" * 1;
    /// For the king's file and then for those beside it: by the rank of the nearest pawn, 0 for none.
    SHELTER = "king-shelter.pawns" * 2 * 8;
    /// By the rank of the nearest enemy pawn: free to advance, then blocked.
    STORM = "king-shelter.storm" * 2 * 8;
    /// Attacks on the squares round the king, by knight, bishop, rook and queen.
    KING_HITS = "king-attack.hits" * 4;
    /// By the number of attackers: without our queen, then with it.
    KING_ATTACKERS = "king-attack.attackers" * 2 * 5;
    KING_WEAK_SQUARES = "king-attack.weak-squares" * 1;
    /// By knight, bishop, rook and queen: for the waiting side, then for the mover.
    SAFE_CHECKS = "king-attack.safe-checks" * 2 * 4;
    UNSAFE_CHECKS = "king-attack.unsafe-checks" * 1;
    /// The square of the attack's size, since attackers are worth more together.
    KING_DANGER = "king-attack.danger" * 1;
    /// By victim, from pawn to queen: for the waiting side, then for the mover.
    PAWN_THREATS = "threats.by-pawn" * 2 * 5;
    MINOR_THREATS = "threats.by-minor" * 2 * 5;
    ROOK_THREATS = "threats.by-rook" * 2 * 5;
    KING_THREATS = "threats.by-king" * 1;
    LOOSE_PAWNS = "threats.loose-pawns" * 2;
    PUSH_THREATS = "threats.by-push" * 1;
    /// A bishop and a rook in line with the queen; a bishop in line with the king.
    X_RAYS = "threats.x-rays" * 3;
}

pub(super) const LAST: Term = TERMS[TERMS.len() - 1];

/// The hand-set weights. The terms of the full evaluation weigh nothing.
pub(super) fn classic() -> Weights {
    let mut weights = Weights::new(TERMS, 2, 160);
    let mut set = |term, values: &[i32]| {
        values.iter().enumerate().for_each(|(index, &value)| weights.set(term, index, &[value]))
    };
    set(PAWN, &[100]);
    set(PIECES, &[300, 300, 500, 900]);
    set(BISHOP_PAIR, &[33]);
    set(SHELTERED, &[15, 50]);
    set(NEAR_KING, &[1]);
    set(WEAK_PAWN, &[-25, -25, -25]);
    set(ROOK_FILE, &[5, 10]);
    set(ROOKS_ON_SEVENTH, &[50]);
    set(HANGING, &[-25, -100, -300, -25, -100, -300]);
    set(MATING, &[15, 12, 30]);
    for piece in Piece::ALL {
        for square in Square::ALL {
            weights.set(SQUARES, piece as usize * 64 + square as usize, &classic_square(piece, square));
        }
    }
    weights
}

/// What a square adds to a white man, in the middle game and in the ending.
pub(super) fn classic_square(piece: Piece, square: Square) -> [i32; 2] {
    let (centre, rank) = (centrality(square) - 3, square.rank() as usize);
    let centre_file = i32::from(matches!(square.file(), File::D | File::E));
    let undeveloped = i32::from(rank == 0);
    match piece {
        Piece::Pawn => [
            [0, 0, 2, 4, 10, 25, 60, 0][rank] + centre_file * [0, -10, 3, 18, 18, 12, 0, 0][rank],
            [0, 0, 2, 10, 25, 55, 100, 0][rank],
        ],
        Piece::Knight => [10 * centre + 3 * rank.min(5) as i32, 8 * centre],
        Piece::Bishop => [4 * centre - 10 * undeveloped + 15, 4 * centre + 10],
        Piece::Rook => [6 * centre_file + 15 * i32::from(rank == 6), 10 * i32::from(rank == 6) + 20],
        Piece::Queen => [2 * centre, 6 * centre + 40],
        Piece::King => [
            [15, 25, 10, -15, -5, -10, 25, 15][square.file() as usize] - 25 * rank.min(4) as i32,
            12 * centre,
        ],
    }
}

/// The weights fitted to self-play.
pub(in crate::chess) fn tuned() -> Weights {
    classic().parse_like("chess", include_str!("chess.weights")).expect("the built-in weights are tested")
}
