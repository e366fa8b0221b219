//! A move in sixteen bits, and listing moves.

use cozy_chess::{BitBoard, Board, File, Piece, PieceMoves, Rank, Square};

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
        let piece = board.piece_on(mv.from).filter(|_| board.is_legal(mv))?;
        let kind = match (piece, mv.promotion) {
            (_, Some(promotion)) => PROMOTION + promotion as u16 - Piece::Knight as u16,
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

    /// The piece that the move takes, and its square.
    #[inline(always)]
    pub(super) fn victim(self, board: &Board) -> Option<(Piece, Square)> {
        if self.is_en_passant() {
            return Some((Piece::Pawn, Square::new(self.to().file(), self.from().rank())));
        }
        if !board.colors(!board.side_to_move()).has(self.to()) {
            return None;
        }
        // At most one of the sets has the square, so their sum finds the piece without a branch.
        let index = |piece: Piece| usize::from(board.pieces(piece).has(self.to())) * piece as usize;
        let index = index(Piece::Knight) + index(Piece::Bishop) + index(Piece::Rook) + index(Piece::Queen);
        Some((Piece::ALL[index.min(5)], self.to()))
    }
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
    let (own, passed) = (board.colors(board.side_to_move()), en_passant_square(board));
    board.generate_moves_for(
        from,
        #[inline(always)]
        |PieceMoves { piece, from, to }| {
            let mut plain = to & targets(piece);
            let (special, kind) = match piece {
                Piece::Pawn => (plain & passed, EN_PASSANT),
                Piece::King => (plain & own, CASTLE),
                _ => (BitBoard::EMPTY, 0),
            };
            if piece == Piece::Pawn && !(to & LAST_RANKS).is_empty() {
                for to in to {
                    moves.extend(
                        promotions.iter().map(|&piece| {
                            Move::new(from, to, PROMOTION + piece as u16 - Piece::Knight as u16)
                        }),
                    );
                }
                return false;
            }
            plain ^= special;
            for to in plain {
                moves.push(Move::new(from, to, piece as u16));
            }
            for to in special {
                moves.push(Move::new(from, to, kind));
            }
            false
        },
    );
}
