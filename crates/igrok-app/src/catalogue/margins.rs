//! The search's margins as settings of a player.

use igrok::{Margins, ParseError};
use igrok_games::Spec;

/// The largest value that a setting takes.
pub const LARGEST_MARGIN: i32 = 10_000;

/// Each margin with its name.
pub(super) fn named(margins: &mut Margins) -> [(&'static str, &mut i32); 14] {
    [
        ("aspiration", &mut margins.aspiration),
        ("reverse-futility", &mut margins.reverse_futility),
        ("futility", &mut margins.futility),
        ("delta", &mut margins.delta),
        ("exchange", &mut margins.exchange),
        ("singular", &mut margins.singular),
        ("late-moves", &mut margins.late_moves),
        ("reduction", &mut margins.reduction),
        ("glance", &mut margins.glance),
        ("probcut", &mut margins.probcut),
        ("razoring", &mut margins.razoring),
        ("history", &mut margins.history),
        ("table-depth", &mut margins.table_depth),
        ("shared-depth", &mut margins.shared_depth),
    ]
}

/// The game's margins, with those that the settings change.
pub(super) fn take_margins(spec: &mut Spec, mut margins: Margins) -> Result<Margins, ParseError> {
    for (name, margin) in named(&mut margins) {
        *margin = spec.take_number(&format!("margin.{name}"), 0..=LARGEST_MARGIN)?.unwrap_or(*margin);
    }
    Ok(margins)
}
