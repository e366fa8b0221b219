//! The programs that show how they think and learn. A dialogue is sent whole each time, and played again.

pub mod beetle;
pub mod classify;
pub mod dragons;
pub mod guess;
pub mod matchbox;
pub mod tree;

/// A change to something that was taught.
#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Rename(String),
    Remove,
    /// `None` is "don't know".
    Answer(Option<bool>),
}
