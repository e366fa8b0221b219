//! The search's margins as settings of a player.

use igrok::{Margins, ParseError};
use igrok_games::Spec;

/// The largest value that a setting takes.
pub const LARGEST_MARGIN: i32 = Margins::LARGEST;

/// The game's margins, with those that the settings change.
pub(super) fn take_margins(spec: &mut Spec, mut margins: Margins) -> Result<Margins, ParseError> {
    for (name, margin) in margins.named() {
        *margin = spec.take_number(&format!("margin.{name}"), 0..=LARGEST_MARGIN)?.unwrap_or(*margin);
    }
    Ok(margins)
}
