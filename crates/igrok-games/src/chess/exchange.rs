//! Static exchange: what a move nets once both sides have taken on its square for as long as it pays.

use cozy_chess::{
    Board, Color, Piece, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use super::moves::Move;

/// What each piece counts for in an exchange.
const VALUES: [i32; 6] = [100, 320, 320, 500, 950, 0];

/// What a move takes, with what its promotion adds.
#[inline(always)]
pub(super) fn gain(board: &Board, mv: Move) -> i32 {
    mv.victim(board).map_or(0, |(piece, _)| VALUES[piece as usize])
        + mv.promotion().map_or(0, |piece| VALUES[piece as usize] - VALUES[0])
}

/// Whether the exchange nets at least `threshold`. Pins are ignored.
#[inline(always)]
pub(super) fn nets(board: &Board, mv: Move, threshold: i32) -> bool {
    // `balance` is the lead over the threshold for the side that has just taken.
    let mut balance = gain(board, mv) - threshold;
    if balance < 0 || mv.castling().is_some() {
        return balance >= 0;
    }
    balance -= VALUES[mv.promotion().unwrap_or(mv.piece()) as usize];
    balance >= 0 || survives(board, mv, balance)
}

/// Plays the exchange out, for a move that falls short by `balance` if its piece is simply taken.
#[inline(never)]
fn survives(board: &Board, mv: Move, mut balance: i32) -> bool {
    let (to, us) = (mv.to(), board.side_to_move());
    let diagonal = board.pieces(Piece::Bishop) | board.pieces(Piece::Queen);
    let straight = board.pieces(Piece::Rook) | board.pieces(Piece::Queen);
    let mut occupied = board.occupied() ^ mv.from().bitboard();
    if let Some((_, square)) = mv.victim(board) {
        occupied ^= square.bitboard();
    }
    let mut attackers = get_pawn_attacks(to, Color::Black) & board.colored_pieces(Color::White, Piece::Pawn)
        | get_pawn_attacks(to, Color::White) & board.colored_pieces(Color::Black, Piece::Pawn)
        | get_knight_moves(to) & board.pieces(Piece::Knight)
        | get_king_moves(to) & board.pieces(Piece::King)
        | get_bishop_moves(to, occupied) & diagonal
        | get_rook_moves(to, occupied) & straight;

    // `taker` is losing the argument unless it takes again.
    let mut taker = !us;
    loop {
        attackers &= occupied;
        let own = attackers & board.colors(taker);
        if own.is_empty() {
            break;
        }
        let piece = Piece::ALL
            .into_iter()
            .find(|&piece| !(own & board.pieces(piece)).is_empty())
            .unwrap_or(Piece::King);
        if piece == Piece::King && !(attackers & board.colors(!taker)).is_empty() {
            break;
        }
        taker = !taker;
        balance = -balance - 1 - VALUES[piece as usize];
        if balance >= 0 {
            break;
        }
        // The piece leaves its square, and whatever stood behind it joins in.
        let squares = (own & board.pieces(piece)).0;
        occupied.0 ^= squares & squares.wrapping_neg();
        attackers |= get_bishop_moves(to, occupied) & diagonal | get_rook_moves(to, occupied) & straight;
    }
    taker != us
}

#[cfg(test)]
mod tests {
    use igrok::Notation;

    use crate::chess::Chess;

    #[track_caller]
    fn check(fen: &str, text: &str, expected: i32) {
        let position = Chess::default().parse_position(fen).unwrap();
        let mv = Chess::default().parse_move(&position, text).unwrap();
        assert!(super::nets(&position.board, mv, expected), "{text} nets less than {expected}");
        assert!(!super::nets(&position.board, mv, expected + 1), "{text} nets more than {expected}");
    }

    #[test]
    fn exchanges_are_counted_to_their_end() {
        check("4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100);
        check("4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", -400);
        check("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100);
        check("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -400);
        check("8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", 100);
        check("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 100);
        check("4k3/8/2p5/8/8/4N3/8/4K3 w", "Nd5", -320);
        check("1r2k3/P7/8/8/8/8/8/4K3 w", "a8=Q", -100);
    }
}
