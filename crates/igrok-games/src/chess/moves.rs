//! A move in sixteen bits, and listing moves.

use cozy_chess::{
    BitBoard, Board, CastleRights, File, Piece, PieceMoves, Rank, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_rook_moves,
};

use super::geometry::{ahead, pawn_attacks, sideways, sign};

/// A chess move. Write it with [`Notation`](igrok::Notation).
///
/// From the low bits up: the square left, the square reached, and the kind: the piece that moves, or one of
/// the special moves. Castling is held as the king moving to its rook.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(pub(super) u16);

const EN_PASSANT: u16 = 6;
const CASTLE: u16 = 7;
/// Promotion to a knight; bishop, rook and queen follow.
const PROMOTION: u16 = 8;

pub(super) const LAST_RANKS: BitBoard = BitBoard(Rank::First.bitboard().0 | Rank::Eighth.bitboard().0);

impl Move {
    #[inline(always)]
    fn new(from: Square, to: Square, kind: u16) -> Self {
        Self(from as u16 | (to as u16) << 6 | kind << 12)
    }

    /// The move of a cozy-chess move, if that is legal.
    #[inline(always)]
    pub(super) fn legal(board: &Board, mv: cozy_chess::Move) -> Option<Self> {
        let piece = board.is_legal(mv).then(|| piece_on(board, mv.from))?;
        let kind = match (piece, mv.promotion) {
            (_, Some(promotion)) => promotion_kind(promotion),
            (Piece::King, _) if board.colors(board.side_to_move()).has(mv.to) => CASTLE,
            (Piece::Pawn, _) if en_passant_square(board).has(mv.to) => EN_PASSANT,
            _ => piece as u16,
        };
        Some(Self::new(mv.from, mv.to, kind))
    }

    #[inline(always)]
    pub(super) fn cozy(self) -> cozy_chess::Move {
        cozy_chess::Move { from: self.from(), to: self.to(), promotion: self.promotion() }
    }

    #[inline(always)]
    pub(super) fn from(self) -> Square {
        Square::index_const(usize::from(self.0 & 63))
    }

    #[inline(always)]
    pub(super) fn to(self) -> Square {
        Square::index_const(usize::from(self.0 >> 6 & 63))
    }

    #[inline(always)]
    fn kind(self) -> u16 {
        self.0 >> 12
    }

    /// The piece that moves.
    #[inline(always)]
    pub(super) fn piece(self) -> Piece {
        use Piece::*;
        const PIECES: [Piece; 16] = [
            Pawn, Knight, Bishop, Rook, Queen, King, Pawn, King, Pawn, Pawn, Pawn, Pawn, Pawn, Pawn, Pawn,
            Pawn,
        ];
        PIECES[usize::from(self.kind())]
    }

    #[inline(always)]
    pub(super) fn promotion(self) -> Option<Piece> {
        const PIECES: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];
        (self.kind() >= PROMOTION).then(|| PIECES[usize::from(self.kind() & 3)])
    }

    #[inline(always)]
    pub(super) fn is_en_passant(self) -> bool {
        self.kind() == EN_PASSANT
    }

    /// Where the king and the rook end up, if the move castles.
    #[inline(always)]
    pub(super) fn castling(self) -> Option<(Square, Square)> {
        (self.kind() == CASTLE).then(|| {
            let (king, rook) = if self.to() > self.from() { (File::G, File::F) } else { (File::C, File::D) };
            (Square::new(king, self.from().rank()), Square::new(rook, self.from().rank()))
        })
    }

    /// Where the move's victim stands, if it has one.
    #[inline(always)]
    pub(super) fn victim_square(self) -> Square {
        // En passant takes on the rank next to the one reached: the fifth for the sixth, the fourth for the third.
        Square::index_const(self.to() as usize ^ usize::from(self.is_en_passant()) << 3)
    }

    /// The piece that the move takes, and its square.
    #[inline(always)]
    pub(super) fn victim(self, board: &Board) -> Option<(Piece, Square)> {
        let square = self.victim_square();
        board.colors(!board.side_to_move()).has(square).then(|| (piece_on(board, square), square))
    }
}

/// The piece on a square; an empty one gives a pawn. The sum needs no branch.
#[inline(always)]
pub(super) fn piece_on(board: &Board, square: Square) -> Piece {
    let index = |piece: Piece| usize::from(board.pieces(piece).has(square)) * piece as usize;
    let index = index(Piece::Knight)
        + index(Piece::Bishop)
        + index(Piece::Rook)
        + index(Piece::Queen)
        + index(Piece::King);
    Piece::ALL[index.min(5)]
}

impl std::fmt::Debug for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.cozy())
    }
}

/// The square that a pawn has just passed over, if any.
#[inline(always)]
pub(super) fn en_passant_square(board: &Board) -> BitBoard {
    let rank = Rank::Sixth.relative_to(board.side_to_move());
    board.en_passant().map_or(BitBoard::EMPTY, |file| Square::new(file, rank).bitboard())
}

/// Appends the legal moves of the pieces on `from`. `targets` narrows the squares for each piece, and a pawn
/// that reaches the last rank, whatever the targets, becomes each of `promotions`.
#[inline(always)]
pub(super) fn list(
    board: &Board,
    from: BitBoard,
    moves: &mut Vec<Move>,
    targets: impl Fn(Piece) -> BitBoard,
    promotions: &[Piece],
) {
    let (us, occupied) = (board.side_to_move(), board.occupied());
    let men = from & board.colors(us);
    // Out of check, a man that is not pinned may go wherever it reaches, and needs no test.
    let mut free = men & !board.pinned() & !board.pieces(Piece::King);
    free &=
        !(board.pieces(Piece::Pawn) & (pawn_attacks(en_passant_square(board), !us) | ahead(LAST_RANKS, !us)));
    if !board.checkers().is_empty() {
        free = BitBoard::EMPTY;
    }

    let (pawns, forward) = (free & board.pieces(Piece::Pawn), 8 * sign(us));
    let [left, right] = sideways(ahead(pawns, us));
    let steps = ahead(pawns, us) & !occupied;
    let jumps = ahead(steps & Rank::Third.relative_to(us).bitboard(), us) & !occupied;
    let theirs = board.colors(!us);
    for (to, offset) in
        [(left & theirs, forward - 1), (right & theirs, forward + 1), (steps, forward), (jumps, 2 * forward)]
    {
        extend(moves, to & targets(Piece::Pawn), |to| Move((i32::from(to) - offset) as u16 | to << 6));
    }
    let mut add = |piece: Piece, from: Square, to: BitBoard| {
        extend(moves, to & targets(piece) & !board.colors(us), |to| {
            Move(from as u16 | to << 6 | (piece as u16) << 12)
        });
    };
    for from in free & board.pieces(Piece::Knight) {
        add(Piece::Knight, from, get_knight_moves(from));
    }
    for from in free & board.pieces(Piece::Bishop) {
        add(Piece::Bishop, from, get_bishop_moves(from, occupied));
    }
    for from in free & board.pieces(Piece::Rook) {
        add(Piece::Rook, from, get_rook_moves(from, occupied));
    }
    for from in free & board.pieces(Piece::Queen) {
        add(Piece::Queen, from, get_bishop_moves(from, occupied) | get_rook_moves(from, occupied));
    }
    // Most often only the king is left, with no castling to think of.
    if men == free | board.king(us).bitboard()
        && men != free
        && *board.castle_rights(us) == CastleRights::EMPTY
    {
        let (king, without_king) = (board.king(us), occupied ^ board.king(us).bitboard());
        let guarded =
            pawn_attacks(board.colored_pieces(!us, Piece::Pawn), !us) | get_king_moves(board.king(!us));
        let mut steps = get_king_moves(king) & targets(Piece::King) & !guarded & !board.colors(us);
        for to in steps {
            let diagonal = get_bishop_moves(to, without_king)
                & (board.pieces(Piece::Bishop) | board.pieces(Piece::Queen));
            let straight =
                get_rook_moves(to, without_king) & (board.pieces(Piece::Rook) | board.pieces(Piece::Queen));
            let attackers =
                (diagonal | straight | get_knight_moves(to) & board.pieces(Piece::Knight)) & theirs;
            steps.0 ^= u64::from(!attackers.is_empty()) << to as u32;
        }
        add(Piece::King, king, steps);
    } else if men != free {
        list_with_tests(board, men & !free, moves, Piece::ALL.map(targets), promotions);
    }
}

/// Appends a move for each of the squares.
#[inline(always)]
fn extend(moves: &mut Vec<Move>, BitBoard(mut squares): BitBoard, to_move: impl Fn(u16) -> Move) {
    while squares != 0 {
        moves.push(to_move(squares.trailing_zeros() as u16));
        squares &= squares - 1;
    }
}

/// The moves that may be illegal or special, which cozy-chess decides.
#[inline(never)]
fn list_with_tests(
    board: &Board,
    from: BitBoard,
    moves: &mut Vec<Move>,
    targets: [BitBoard; Piece::NUM],
    promotions: &[Piece],
) {
    let (own, passed) = (board.colors(board.side_to_move()), en_passant_square(board));
    board.generate_moves_for(from, |PieceMoves { piece, from, to }| {
        if piece == Piece::Pawn && !to.is_disjoint(LAST_RANKS) {
            for to in to {
                moves.extend(promotions.iter().map(|&piece| Move::new(from, to, promotion_kind(piece))));
            }
            return false;
        }
        for to in to & targets[piece as usize] {
            let kind = match piece {
                Piece::Pawn if passed.has(to) => EN_PASSANT,
                Piece::King if own.has(to) => CASTLE,
                _ => piece as u16,
            };
            moves.push(Move::new(from, to, kind));
        }
        false
    });
}

#[inline(always)]
fn promotion_kind(piece: Piece) -> u16 {
    PROMOTION + piece as u16 - Piece::Knight as u16
}
