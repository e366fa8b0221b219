//! Chess as numbers. Ranks count from the side's own end.

use cozy_chess::{Color, File, Piece, Rank, Square};
use igrok::Seat;

use super::moves::Move;
use super::rules::{Chess, FIFTY_MOVES, Position};
use crate::encoding::{Encoding, Observation, share};

/// From any square to any other. Underpromotions come after these.
const PLAIN: usize = 64 * 64;

pub(super) const ENCODING: Encoding<Chess> = Encoding { actions: |_| PLAIN + 8 * 3 * 3, action, observe };

fn action(_: &Chess, position: &Position, mv: Move) -> usize {
    let [from, to] =
        [mv.from(), mv.to()].map(|square| square.relative_to(position.board.side_to_move()) as usize);
    match mv.promotion() {
        None | Some(Piece::Queen) => 64 * from + to,
        Some(piece) => PLAIN + 9 * (from % 8) + 3 * (to % 8 + 1 - from % 8) + piece as usize - 1,
    }
}

fn observe(_: &Chess, position: &Position, seat: Seat) -> Observation {
    let (board, us) = (&position.board, Color::index(seat.0.into()));
    Observation::planes(8, 8, |rank, file| {
        let square = Square::new(File::index(file), Rank::index(rank)).relative_to(us);
        let men = [us, !us]
            .into_iter()
            .flat_map(|side| Piece::ALL.map(|piece| board.colored_pieces(side, piece).has(square)));
        let can_castle = Color::ALL.into_iter().any(|side| {
            let rights = board.castle_rights(side);
            square.rank() == Rank::First.relative_to(side)
                && [rights.short, rights.long].contains(&Some(square.file()))
        });
        let flags =
            men.chain([can_castle, position.en_passant() == Some(square), board.side_to_move() == us]);
        flags.map(f32::from).chain([share(position.calm_plies, FIFTY_MOVES)]).collect::<Vec<_>>()
    })
}
