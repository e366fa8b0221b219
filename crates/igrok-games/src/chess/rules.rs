//! The rules of chess: cozy-chess moves the pieces, and the draws are decided here.

use cozy_chess::{BitBoard, Board, Color, Piece, Square, get_king_moves, get_pawn_attacks};
use igrok::{Ending, Game, Outcome, Seat, Turn};

use super::geometry::{ahead, pawn_attacks, spans_both_colours};
use super::moves::{self, LAST_RANKS, Move, en_passant_square};

/// The number of the usual array among those of Chess960.
pub(super) const STANDARD_START: u32 = 518;
/// Plies without a capture or a pawn move that draw the game.
pub(super) const FIFTY_MOVES: u16 = 100;

/// Chess. The default is the standard game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chess {
    /// The starting array's number, in Chess960.
    pub(super) start: Option<u32>,
}

impl Chess {
    /// Chess960 from the array with this number, taken modulo 960. The usual array is 518.
    pub fn chess960(start: u32) -> Self {
        Self { start: Some(start % 960) }
    }
}

/// A chess position, with its move counters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    /// Plies since a capture or a pawn move. The board's own count stops at 100, and records go on.
    pub(super) calm_plies: u16,
}

impl Position {
    pub(super) fn seat(&self) -> Seat {
        Seat(self.board.side_to_move() as u8)
    }

    /// The plies until the fifty-move rule applies.
    #[inline(always)]
    pub(super) fn plies_left(&self) -> u32 {
        FIFTY_MOVES.saturating_sub(self.calm_plies).into()
    }

    /// The en-passant square, only if the capture is legal: otherwise it makes no difference to the position.
    #[inline(always)]
    pub(super) fn en_passant(&self) -> Option<Square> {
        let (board, us) = (&self.board, self.board.side_to_move());
        let to = en_passant_square(board).next_square()?;
        let takers = get_pawn_attacks(to, !us) & board.colored_pieces(us, Piece::Pawn);
        takers.iter().any(|from| board.is_legal(cozy_chess::Move { from, to, promotion: None })).then_some(to)
    }
}

impl Game for Chess {
    type State = Position;
    type Move = Move;

    fn start(&self) -> Position {
        Position { board: Board::chess960_startpos(self.start.unwrap_or(STANDARD_START)), calm_plies: 0 }
    }

    #[inline(always)]
    fn turn(&self, position: &Position) -> Turn {
        let (board, us) = (&position.board, position.board.side_to_move());
        // Nearly always a free pawn can step forward, which is far cheaper to see than to list a move.
        let steps = ahead(board.colored_pieces(us, Piece::Pawn) & !board.pinned(), us) & !board.occupied();
        let can_move = board.checkers().is_empty() && !steps.is_empty() || board.generate_moves(|_| true);
        if can_move { Turn::Seat(position.seat()) } else { Turn::Over }
    }

    #[inline(always)]
    fn moves(&self, position: &Position, moves: &mut Vec<Move>) {
        let promotions = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];
        moves::list(&position.board, BitBoard::FULL, moves, |_| BitBoard::FULL, &promotions);
    }

    fn allows(&self, position: &Position, mv: Move) -> bool {
        Move::legal(&position.board, mv.cozy()) == Some(mv)
    }

    #[inline(always)]
    fn count_moves(&self, position: &Position, _scratch: &mut Vec<Move>) -> usize {
        // The bits are counted out here, where the processor's own instruction is to be had.
        let (mut targets, mut pieces, mut promotions) = ([BitBoard::EMPTY; 32], 0, 0);
        position.board.generate_moves(|moves| {
            targets[pieces % 32] = moves.to;
            pieces += 1;
            if moves.piece == Piece::Pawn && !moves.to.is_disjoint(LAST_RANKS) {
                promotions += moves.to.len();
            }
            false
        });
        (targets[..pieces].iter().map(|to| to.len()).sum::<u32>() + 3 * promotions) as usize
    }

    #[inline(always)]
    fn play(&self, position: &mut Position, mv: Move) {
        position.board.play_unchecked(mv.cozy());
        position.calm_plies =
            if position.board.halfmove_clock() == 0 { 0 } else { position.calm_plies.saturating_add(1) };
    }

    #[inline(always)]
    fn payoff(&self, position: &Position, seat: Seat) -> i32 {
        let is_mate = !position.board.checkers().is_empty();
        i32::from(is_mate) * if seat == position.seat() { -1 } else { 1 }
    }

    #[inline(always)]
    fn key(&self, position: &Position) -> u64 {
        if position.en_passant().is_some() { position.board.hash() } else { position.board.hash_without_ep() }
    }

    fn final_rule(&self, position: &Position) -> &'static str {
        if position.board.checkers().is_empty() { "stalemate" } else { "checkmate" }
    }

    #[inline(always)]
    fn reversible_plies(&self, position: &Position) -> usize {
        // Both sides have to move away and back.
        if position.calm_plies < 4 { 0 } else { usize::from(position.calm_plies) }
    }

    /// Draws that a player could claim are claimed at once, so the fivefold and 75-move rules never come up.
    #[inline(always)]
    fn adjudicate(&self, position: &Position, repeats: usize) -> Option<Ending> {
        let board = &position.board;
        let rule = if repeats >= 2 {
            "repetition"
        } else if position.calm_plies >= FIFTY_MOVES {
            "fifty-moves"
        } else if !(board.pieces(Piece::Rook) | board.pieces(Piece::Queen)).is_empty() {
            return None;
        } else if lacks_mating_material(board) {
            "insufficient-material"
        } else if (board.pieces(Piece::Knight) | board.pieces(Piece::Bishop)).is_empty()
            && is_walled_in(position)
        {
            "dead-position"
        } else {
            return None;
        };
        Some(Ending::new(Outcome::Draw, rule))
    }

    #[inline(always)]
    fn pretend_pass(&self, position: &Position) -> Option<Position> {
        Some(Position {
            board: position.board.null_move()?,
            calm_plies: position.calm_plies.saturating_add(1),
        })
    }
}

/// With no rook or queen: at most one knight, or only bishops on squares of one colour.
#[inline(always)]
fn lacks_mating_material(board: &Board) -> bool {
    let (knights, bishops) = (board.pieces(Piece::Knight), board.pieces(Piece::Bishop));
    board.pieces(Piece::Pawn).is_empty()
        && ((knights | bishops).len() <= 1 || knights.is_empty() && !spans_both_colours(bishops))
}

/// With only kings and pawns: every pawn locked, and no king able ever to take one.
#[inline(never)]
fn is_walled_in(position: &Position) -> bool {
    let board = &position.board;
    let pawns = |color| board.colored_pieces(color, Piece::Pawn);
    if ahead(pawns(Color::White), Color::White) != pawns(Color::Black)
        || !(pawn_attacks(pawns(Color::White), Color::White) & pawns(Color::Black)).is_empty()
        || !board.checkers().is_empty()
        || position.en_passant().is_some()
    {
        return false;
    }
    Color::ALL.into_iter().all(|us| {
        let open = !(pawns(us) | pawn_attacks(pawns(!us), !us));
        let (mut reached, mut fresh) = (BitBoard::EMPTY, board.king(us).bitboard());
        while let Some(square) = fresh.next_square() {
            reached |= square.bitboard();
            fresh = (fresh | get_king_moves(square) & open) & !reached;
        }
        reached.is_disjoint(pawns(!us))
    })
}
