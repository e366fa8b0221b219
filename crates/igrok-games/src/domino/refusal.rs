//! Why a move cannot have been made.

use super::position::{Move, Position};
use super::settings::Domino;
use super::tile::Tile;

/// The cause for which a move is not legal.
pub(super) fn cause(game: &Domino, position: &Position, mv: Move) -> String {
    let (seat, [left, right]) = (usize::from(position.mover), position.ends);
    let Some(tile) = mv.tile() else {
        return match (position.held[seat] & position.fitting()).iter().next() {
            _ if position.laid == 0 => format!("seat {seat} leads, and cannot pass"),
            Some(tile) => format!("seat {seat} cannot pass, holding {tile}"),
            None => {
                format!("seat {seat} cannot pass: the tile counts and the passes leave it a tile that fits")
            }
        };
    };
    if let Some(earlier) = position.moves().iter().position(|(_, own)| own.tile() == Some(tile)) {
        return format!("{tile} is already on the table, since move {}", earlier + 1);
    }
    match mv {
        Move::Deal(_) if position.unseen().contains(tile) => {
            format!("{tile} cannot be in the hand being shown")
        }
        Move::Deal(_) => format!("{tile} is already in a hand"),
        Move::Lead(_) if position.is_forced => format!("the hand must open with {}", game.opener),
        Move::Lay { from, .. } if !position.ends.contains(&from) => {
            format!("no end shows {from}: the ends are {left} and {right}")
        }
        _ if position.unknown(seat) == 0 => format!("seat {seat} does not hold {tile}"),
        _ if !position.unseen().contains(tile) => format!("{tile} is in another hand than seat {seat}'s"),
        _ => match denial(position, tile) {
            Some((number, at)) => {
                format!("seat {seat} cannot hold {tile}: it passed on {number} at move {at}")
            }
            None => {
                format!("seat {seat} cannot hold {tile}: the tile counts and the passes put it elsewhere")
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
