//! Which records are of chess, and which of Chess960.

use cozy_chess::Color;
use igrok::Notation;

use super::rules::{Chess, STANDARD_START};
use crate::record::Record;
use crate::record::variant::{CHESS960, STANDARD, variant};

pub(super) fn recognise(record: &Record) -> Option<Chess> {
    let variant = variant(record);
    let is_standard = STANDARD.contains(&variant.as_str());
    if CHESS960.contains(&variant.as_str()) || is_standard && shows_chess960(record) {
        return Some(Chess::chess960(STANDARD_START));
    }
    is_standard.then(Chess::default)
}

/// Whether a record gives castling rights that only Chess960 has, and means them. In ordinary chess they are
/// stale flags, so the array must be one of the 960, or else the moves must need the rights.
fn shows_chess960(record: &Record) -> bool {
    let games = [Chess::default(), Chess::chess960(STANDARD_START)];
    let [Some(standard), Some(shuffled)] = games.map(|game| game.parse_position(record.position()?).ok())
    else {
        return false;
    };
    if standard == shuffled {
        return false;
    }
    let board = &shuffled.board;
    let has_all_rights = Color::ALL
        .map(|color| board.castle_rights(color))
        .iter()
        .all(|rights| rights.short.is_some() && rights.long.is_some());
    let [standard_plies, shuffled_plies] = games.map(|game| record.replay(game).0.steps().len());
    has_all_rights && board.occupied() == cozy_chess::Board::default().occupied()
        || shuffled_plies > standard_plies
}
