//! What a network sees of a chess position.

use cozy_chess::{Board, Color, File, Piece};
use igrok::net::{Active, Net};

use crate::networks::built_in_net;

/// Own and enemy men, of six kinds, on 64 squares.
pub(super) const INPUTS: usize = 2 * 6 * 64;

/// The network trained on self-play. Its file says how.
pub(super) fn trained() -> Net {
    built_in_net!(super::Chess, "chess/chess.net")
}

/// The network that the levels were measured with.
pub(super) fn for_levels() -> Net {
    built_in_net!(super::Chess, "chess/levels.net")
}

/// The board is turned so that the side plays upwards, and mirrored so that its king is on the right.
#[inline(always)]
pub(super) fn inputs(board: &Board, us: Color, active: &mut Active<'_>) {
    let mirrored = board.king(us).file() < File::E;
    let turn = |bits: cozy_chess::BitBoard| {
        let bits = if us == Color::Black { bits.flip_ranks() } else { bits };
        (if mirrored { bits.flip_files() } else { bits }).0
    };
    let own = turn(board.colors(us));
    for piece in Piece::ALL {
        let men = turn(board.pieces(piece));
        active.set_word(piece as usize, men & own);
        active.set_word(Piece::NUM + piece as usize, men & !own);
    }
}

/// By the number of men. Mating a bare king, or nearly bare, is left to the named terms: self-play games are
/// adjudicated before they get there.
#[inline(always)]
pub(super) fn phase(board: &Board) -> Option<usize> {
    let is_bare =
        |color| board.colors(color).len() <= 2 && board.colored_pieces(color, Piece::Pawn).is_empty();
    let men = board.occupied().len() as usize;
    (!is_bare(Color::White) && !is_bare(Color::Black)).then_some((men - 1) / 4)
}
