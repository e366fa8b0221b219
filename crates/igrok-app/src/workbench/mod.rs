//! A coach's chores, for any game: importing, reports, puzzles, the explorer and drills.

pub mod cards;
pub mod document;
pub mod drills;
pub mod explorer;
pub mod import;
mod index;
mod mining;
mod names;
pub mod profile;
pub mod puzzle;
pub mod report;
pub mod reviews;
mod scoresheet;
pub mod sheets;

use igrok::explain::Messages;

pub use names::{Names, Roll, name_key};
pub use scoresheet::Scoresheet;

/// A hash of some texts that is the same on every machine and in every release, so that the store can keep it.
fn stable_hash(texts: &[&str]) -> u128 {
    siphasher::sip128::SipHasher13::new().hash(texts.join("\0").as_bytes()).as_u128()
}

/// A motif's name for people.
pub fn theme(messages: &Messages, motif: &str) -> String {
    let id = format!("theme-{motif}");
    Some(messages.say(&id, &[])).filter(|said| *said != id).unwrap_or_else(|| motif.replace('-', " "))
}
