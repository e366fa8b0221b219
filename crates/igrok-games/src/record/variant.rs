//! The names in PGN's `Variant` tag for the format's own game, whose moves and results are written in ways of their own.

use super::Record;

/// What programs and sites call ordinary chess, from its start or from a position.
pub(crate) const STANDARD: &[&str] = &[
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

pub(crate) const CHESS960: &[&str] = &[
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

/// The tag without its case and its spaces.
pub(crate) fn variant(record: &Record) -> String {
    record.variant().unwrap_or_default().to_lowercase().replace([' ', '-', '_'], "")
}

/// Whether a record's tags name no other game.
pub(crate) fn may_be_chess(record: &Record) -> bool {
    let variant = variant(record);
    STANDARD.contains(&variant.as_str()) || CHESS960.contains(&variant.as_str())
}
