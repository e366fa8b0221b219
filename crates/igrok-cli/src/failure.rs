//! Why a command stopped.

use std::fmt::Display;

use igrok::ParseError;
use igrok::player::NoChoice;

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Bad input, or a job that failed. The text names the place and the cause.
    #[error("{0}")]
    Message(String),
    /// The same, with lines that show it.
    #[error("{0}")]
    Shown(String, String),
    #[error(transparent)]
    NoChoice(NoChoice),
    #[error("standard output is closed")]
    ClosedPipe,
    /// The person has left a dialogue.
    #[error("the input has ended")]
    Goodbye,
}

impl Failure {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
    }

    /// A fault in a named text, over the line that shows it.
    pub(crate) fn in_text(name: &str, error: &igrok_reason::Error) -> Self {
        let joint = if error.place().is_some() { ", " } else { ": " };
        Self::Shown(format!("{name}{joint}{error}"), error.excerpt().to_owned())
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::new(error)
    }
}

/// Puts the place in front of an error's cause.
pub(crate) trait At<T> {
    fn at(self, place: impl Display) -> Result<T>;
}

impl<T, E: Display> At<T> for Result<T, E> {
    fn at(self, place: impl Display) -> Result<T> {
        self.map_err(|cause| Failure::new(format_args!("{place}: {cause}")))
    }
}
