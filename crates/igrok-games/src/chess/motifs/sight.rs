//! What a player sees on a board: attacks, guards and pins.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_between_rays, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};
use igrok::explain::{Figure, Variation};

use crate::chess::evaluate::material;
use crate::chess::exchange;
use crate::chess::geometry::{beside, front};
use crate::chess::moves::{self, Move, piece_on};
use crate::chess::rules::{Chess, Position};

/// A line of play. The side that starts it is "us".
#[derive(Clone, Copy)]
pub(super) struct Line<'a>(pub(super) Variation<'a, Chess>);

impl<'a> Line<'a> {
    pub(super) fn len(self) -> usize {
        self.0.moves.len()
    }

    pub(super) fn us(self) -> Color {
        self.board(0).side_to_move()
    }

    /// After how many plies something holds, if it then holds to the line's end.
    pub(super) fn lasting(self, holds: impl Fn(&Position) -> bool) -> Option<usize> {
        (1..=self.len()).rev().take_while(|&ply| holds(&self.0.states[ply])).last()
    }

    /// The board before a ply.
    pub(super) fn board(self, ply: usize) -> &'a Board {
        &self.0.states[ply].board
    }

    pub(super) fn end(self) -> &'a Board {
        self.board(self.len())
    }

    pub(super) fn mv(self, ply: usize) -> Option<Move> {
        self.0.moves.get(ply).copied()
    }

    /// What the move at a ply takes.
    pub(super) fn victim(self, ply: usize) -> Option<Piece> {
        Some(self.mv(ply)?.victim(self.board(ply))?.0)
    }

    /// The capture made at a ply.
    pub(super) fn capture(self, ply: usize) -> Option<Move> {
        self.victim(ply).and(self.mv(ply))
    }

    /// Our plies from this one on.
    pub(super) fn ours(self, from: usize) -> impl Iterator<Item = usize> {
        (from..self.len()).step_by(2)
    }

    /// Our ply that takes the man who stands on a square before ply `from`, wherever he goes.
    pub(super) fn takes(self, mut square: Square, from: usize) -> Option<usize> {
        (from..self.len()).find(|&ply| {
            let mv = self.0.moves[ply];
            square = if ply % 2 == 1 && mv.from() == square { mv.to() } else { square };
            ply % 2 == 0 && self.victim(ply).is_some() && mv.victim_square() == square
        })
    }

    /// The material that we gain over the whole line, in pawns.
    pub(super) fn gain(self) -> i32 {
        self.gain_by(self.len())
    }

    /// The same over its first plies.
    pub(super) fn gain_by(self, plies: usize) -> i32 {
        let lead = |board| material(board, self.us()) - material(board, !self.us());
        lead(self.board(plies)) - lead(self.board(0))
    }

    /// Whether we give mate at its end.
    pub(super) fn mates(self) -> bool {
        self.len() % 2 == 1 && is_mate(self.end())
    }

    /// Whether the first move takes back no more than was taken.
    pub(super) fn is_evening(self) -> bool {
        self.avenged().zip(self.victim(0)).is_some_and(|(lost, victim)| value(lost) >= value(victim))
    }

    /// What the opponent has just taken, if the first move takes back on that square.
    pub(super) fn avenged(self) -> Option<Piece> {
        let (before, last) = self.0.previous?;
        let (piece, _) = last.victim(&before.board)?;
        (self.capture(0)?.to() == last.to()).then_some(piece)
    }
}

/// In pawns. The king outweighs everything.
pub(in crate::chess) fn value(piece: Piece) -> i32 {
    [1, 3, 3, 5, 9, 99][piece as usize]
}

pub(in crate::chess) fn worth(board: &Board, square: Square) -> i32 {
    value(piece_on(board, square))
}

pub(super) fn owner(board: &Board, square: Square) -> Color {
    if board.colors(Color::White).has(square) { Color::White } else { Color::Black }
}

/// A side's men, without its pawns.
pub(in crate::chess) fn pieces(board: &Board, color: Color) -> BitBoard {
    board.colors(color) & !board.pieces(Piece::Pawn)
}

fn attacks_through(board: &Board, square: Square, occupied: BitBoard) -> BitBoard {
    match board.piece_on(square) {
        Some(Piece::Pawn) => get_pawn_attacks(square, owner(board, square)),
        Some(Piece::Knight) => get_knight_moves(square),
        Some(Piece::Bishop) => get_bishop_moves(square, occupied),
        Some(Piece::Rook) => get_rook_moves(square, occupied),
        Some(Piece::Queen) => get_bishop_moves(square, occupied) | get_rook_moves(square, occupied),
        Some(Piece::King) => get_king_moves(square),
        None => BitBoard::EMPTY,
    }
}

/// The squares that the man on a square attacks.
pub(in crate::chess) fn attacks(board: &Board, square: Square) -> BitBoard {
    attacks_through(board, square, board.occupied())
}

pub(in crate::chess) fn attackers(board: &Board, square: Square, color: Color) -> BitBoard {
    board.colors(color).iter().filter(|&from| attacks(board, from).has(square)).collect()
}

/// Whether nobody guards the man on a square, not even from behind an attacker.
pub(in crate::chess) fn is_loose(board: &Board, square: Square) -> bool {
    let color = owner(board, square);
    let occupied = board.occupied() & !attackers(board, square, !color);
    !board.colors(color).iter().any(|from| attacks_through(board, from, occupied).has(square))
}

/// The legal moves of the men on some squares, with promotions to a queen only.
pub(super) fn moves_of(board: &Board, from: BitBoard) -> Vec<Move> {
    let mut list = Vec::new();
    moves::list(board, from, &mut list, |_| BitBoard::FULL, &[Piece::Queen]);
    list.retain(|mv| from.has(mv.from()));
    list
}

pub(in crate::chess) fn after(board: &Board, mv: Move) -> Board {
    let mut board = board.clone();
    board.play_unchecked(mv.cozy());
    board
}

pub(super) fn is_mate(board: &Board) -> bool {
    !board.checkers().is_empty() && !board.generate_moves(|_| true)
}

/// Whether the other side, were it to move, would gain by taking the man on a square.
pub(super) fn is_en_prise(board: &Board, square: Square) -> bool {
    let passed = (owner(board, square) == board.side_to_move()).then(|| board.null_move());
    let pays = |board: &Board| {
        let takes = |mv: Move| mv.to() == square && mv.victim(board).is_some();
        moves_of(board, BitBoard::FULL).into_iter().any(|mv| takes(mv) && exchange::nets(board, mv, 50))
    };
    passed.map_or_else(|| pays(board), |passed| passed.as_ref().is_some_and(pays))
}

/// Two men of one side in line with an enemy bishop, rook or queen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Alignment {
    pub(super) by: Square,
    pub(super) front: Square,
    pub(super) back: Square,
}

impl Alignment {
    /// Whether the front man uncovers the back one by going to a square.
    pub(super) fn is_left_for(self, square: Square) -> bool {
        square != self.by && !get_between_rays(self.by, self.back).has(square)
    }
}

/// The pins on a side's men: the one behind is the king, or is worth more and would be won.
pub(super) fn pins(board: &Board, color: Color) -> Vec<Alignment> {
    let mut found = Vec::new();
    for by in pieces(board, !color) {
        let seen = attacks(board, by);
        for front in seen & board.colors(color) {
            let behind = attacks_through(board, by, board.occupied() ^ front.bitboard()) & !seen;
            let is_pin = |&back: &Square| {
                worth(board, back) > worth(board, front)
                    && (worth(board, back) > worth(board, by) || is_loose(board, back))
            };
            let backs = (behind & board.colors(color)).iter().filter(is_pin);
            found.extend(backs.map(|back| Alignment { by, front, back }));
        }
    }
    found
}

/// Whether no enemy pawn can stop the pawn on a square.
pub(in crate::chess) fn is_passed(board: &Board, square: Square) -> bool {
    let color = owner(board, square);
    let way = front(square.bitboard(), color);
    board.pieces(Piece::Pawn).has(square)
        && (way | beside(way)).is_disjoint(board.colored_pieces(!color, Piece::Pawn))
}

pub(super) fn word(piece: Piece) -> Figure {
    let ids = ["piece-pawn", "piece-knight", "piece-bishop", "piece-rook", "piece-queen", "piece-king"];
    Figure::Word(ids[piece as usize])
}

/// "The knight on e4", or "the king".
pub(super) fn man(board: &Board, square: Square) -> Figure {
    match piece_on(board, square) {
        Piece::King => Figure::Word("the-king"),
        piece => Figure::Phrase("man", vec![("piece", word(piece)), ("square", Figure::text(square))]),
    }
}

/// The men on some squares, the most valuable first.
pub(super) fn by_value(board: &Board, squares: BitBoard) -> Vec<Square> {
    let mut squares: Vec<Square> = squares.iter().collect();
    squares.sort_by_key(|&square| -worth(board, square));
    squares
}
