//! What the board in the browser needs beside the position: why a move is barred, and what may be premoved.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Rank, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_pawn_quiets, get_rook_moves,
};
use igrok::History;
use serde_json::{Map, Value, json};

use super::Chess;

pub(super) fn scene(history: &History<Chess>) -> Value {
    let board = &history.state().board;
    json!({
        "check": (!board.checkers().is_empty()).then(|| board.king(board.side_to_move()).to_string()),
        "barred": barred(history.game(), board),
        "premoves": premoves(history.game(), board),
    })
}

/// Where a piece goes if its king is left out of account. A pawn may take only on `prey`.
fn reach(board: &Board, colour: Color, from: Square, blockers: BitBoard, prey: BitBoard) -> BitBoard {
    match board.piece_on(from) {
        Some(Piece::Pawn) => get_pawn_quiets(from, colour, blockers) | get_pawn_attacks(from, colour) & prey,
        Some(Piece::Knight) => get_knight_moves(from),
        Some(Piece::Bishop) => get_bishop_moves(from, blockers),
        Some(Piece::Rook) => get_rook_moves(from, blockers),
        Some(Piece::Queen) => get_bishop_moves(from, blockers) | get_rook_moves(from, blockers),
        Some(Piece::King) => get_king_moves(from),
        None => BitBoard::EMPTY,
    }
}

/// Each castling that a side still has the right to: its rook's square, and its text.
fn castlings(game: &Chess, board: &Board, colour: Color) -> impl Iterator<Item = (Square, String)> {
    let (king, rights) = (board.king(colour), board.castle_rights(colour));
    [(rights.short, File::G), (rights.long, File::C)].into_iter().filter_map(move |(rook, usual)| {
        let rook = rook?;
        let is_usual = game.start.is_none() && king.file() == File::E && matches!(rook, File::A | File::H);
        let to = Square::new(if is_usual { usual } else { rook }, king.rank());
        Some((Square::new(rook, king.rank()), format!("{king}{to}")))
    })
}

/// The moves that look right and are not, each with the reason.
fn barred(game: &Chess, board: &Board) -> Map<String, Value> {
    let us = board.side_to_move();
    let is_legal = |from, to| {
        [None, Some(Piece::Queen)]
            .iter()
            .any(|&promotion| board.is_legal(cozy_chess::Move { from, to, promotion }))
    };
    let mut barred = Map::new();
    for from in board.colors(us) {
        let why = match () {
            _ if from == board.king(us) => "attacked",
            _ if !board.checkers().is_empty() => "check",
            _ => "pinned",
        };
        let squares = reach(board, us, from, board.occupied(), board.colors(!us)) & !board.colors(us);
        barred.extend(
            squares.iter().filter(|&to| !is_legal(from, to)).map(|to| (format!("{from}{to}"), why.into())),
        );
    }
    let stopped = castlings(game, board, us).filter(|&(rook, _)| !is_legal(board.king(us), rook));
    barred.extend(stopped.map(|(_, text)| (text, "castling".into())));
    barred
}

/// The waiting side's moves on an empty board, since the reply may clear a line or put a piece in reach.
fn premoves(game: &Chess, board: &Board) -> Vec<String> {
    let them = !board.side_to_move();
    let mut moves: Vec<String> = castlings(game, board, them).map(|(_, text)| text).collect();
    for from in board.colors(them) {
        for to in reach(board, them, from, BitBoard::EMPTY, BitBoard::FULL) {
            let promotes =
                board.piece_on(from) == Some(Piece::Pawn) && to.rank() == Rank::Eighth.relative_to(them);
            let roles: &[&str] = if promotes { &["q", "n", "r", "b"] } else { &[""] };
            moves.extend(roles.iter().map(|role| format!("{from}{to}{role}")));
        }
    }
    // In Chess960 a king may castle with the rook that is next to it.
    moves.sort();
    moves.dedup();
    moves
}
