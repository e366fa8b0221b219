//! Why a move cannot have been made.

use igrok::Phrase;

use super::position::{Move, Position};
use super::settings::Domino;
use super::tile::Tile;

/// The cause for which a move is not legal.
pub(super) fn cause(game: &Domino, position: &Position, mv: Move) -> Phrase {
    let (seat, [left, right]) = (usize::from(position.mover), position.ends);
    let Some(tile) = mv.tile() else {
        return match (position.held[seat] & position.fitting()).iter().next() {
            _ if position.laid == 0 => phrase!("leader-cannot-pass", seat),
            Some(tile) => phrase!("pass-with-tile", seat, tile = tile.to_string()),
            None => {
                phrase!("pass-with-some-tile", seat)
            }
        };
    };
    if let Some(earlier) = position.moves().iter().position(|(_, own)| own.tile() == Some(tile)) {
        return phrase!("already-laid", tile = tile.to_string(), number = earlier + 1);
    }
    match mv {
        Move::Deal(_) if position.unseen().contains(tile) => {
            phrase!("not-in-shown-hand", tile = tile.to_string())
        }
        Move::Deal(_) => phrase!("already-dealt", tile = tile.to_string()),
        Move::Lead(_) if position.is_forced => phrase!("must-open-with", tile = game.opener.to_string()),
        Move::Lay { from, .. } if !position.ends.contains(&from) => {
            phrase!("no-such-end", from, left, right)
        }
        _ if position.unknown(seat) == 0 => phrase!("not-held", seat, tile = tile.to_string()),
        _ if !position.unseen().contains(tile) => phrase!("held-by-another", tile = tile.to_string(), seat),
        _ => match denial(position, tile) {
            Some((number, at)) => {
                phrase!("denied-by-pass", seat, tile = tile.to_string(), number, at)
            }
            None => {
                phrase!("denied-by-counts", seat, tile = tile.to_string())
            }
        },
    }
}

/// The number of a tile that the mover has passed on, and the move at which it did.
fn denial(position: &Position, tile: Tile) -> Option<(u8, usize)> {
    let (mut table, mut moves) = (position.restarted(), position.moves().into_iter().zip(1..));
    moves.find_map(|((seat, mv), at)| {
        table.follow(mv);
        let denied = tile.numbers().into_iter().find(|number| table.ends.contains(number));
        Some((denied.filter(|_| mv == Move::Pass && seat.0 == position.mover)?, at))
    })
}
