//! Which records are of chess, and which of Chess960.

use cozy_chess::Color;
use igrok::Notation;

use super::rules::{Chess, STANDARD_START};
use crate::record::Record;

/// What programs and sites call ordinary chess, from its start or from a position.
const STANDARD: &[&str] = &[
    "",
    "standard",
    "standardchess",
    "chess",
    "normal",
    "classic",
    "classical",
    "orthodox",
    "fromposition",
    "position",
    "setup",
    "setupposition",
    "custom",
    "customposition",
    "thematic",
    "odds",
    "oddschess",
    "handicap",
    "illegal",
    "nocastle",
    "шахматы",
    // Shuffled or uneven arrays on the Internet chess servers.
    "wild/2",
    "wild/3",
    "wild/4",
    "wild/5",
    "wild/7",
    "wild/8",
    "wild/8a",
];

const CHESS960: &[&str] = &[
    "chess960",
    "960",
    "chess9lx",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "frc",
    "dfrc",
    "freestyle",
    "freestylechess",
    "wild/fr",
    "шахматы960",
];

fn variant(record: &Record) -> String {
    record.variant().unwrap_or_default().to_lowercase().replace([' ', '-', '_'], "")
}

/// Whether a record's tags name no other game.
pub(crate) fn may_be_chess(record: &Record) -> bool {
    let variant = variant(record);
    STANDARD.contains(&variant.as_str()) || CHESS960.contains(&variant.as_str())
}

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
