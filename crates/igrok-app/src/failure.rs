//! Why a request was not carried out.

use std::fmt;

use igrok::explain::Language;
use igrok::player::NoChoice;
use igrok::{ParseError, Phrase, ToPhrase, phrase};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Failure {
    /// Bad input, or a job that failed. The phrase names the place and the cause.
    Message(Phrase),
    /// The same, with lines that show it.
    Shown(Phrase, String),
    NoChoice(NoChoice),
    /// Whoever was being answered has left.
    Gone,
}

impl Failure {
    pub fn new(cause: impl ToPhrase) -> Self {
        Self::Message(cause.to_phrase())
    }

    /// A fault in a named text, over the line that shows it.
    pub fn in_text(name: impl ToPhrase, error: &igrok_reason::Error) -> Self {
        let phrase = match error.place() {
            Some(_) => phrase!("in-text", name, error),
            None => error.to_phrase().at(name),
        };
        Self::Shown(phrase, error.excerpt().to_owned())
    }

    pub fn say(&self, language: Language) -> String {
        self.to_phrase().say(language)
    }
}

impl ToPhrase for Failure {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Message(phrase) | Self::Shown(phrase, _) => phrase.clone(),
            Self::NoChoice(cause) => cause.to_phrase(),
            Self::Gone => phrase!("gone"),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_phrase().fmt(f)
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::new(error)
    }
}

impl From<Phrase> for Failure {
    fn from(phrase: Phrase) -> Self {
        Self::Message(phrase)
    }
}

/// Puts the place in front of an error's cause.
pub trait At<T> {
    fn at(self, place: impl ToPhrase) -> Result<T>;
}

impl<T, E: ToPhrase> At<T> for Result<T, E> {
    fn at(self, place: impl ToPhrase) -> Result<T> {
        self.map_err(|cause| placed(&cause, &place))
    }
}

/// Not generic, so that it is compiled once for the many places that can fail.
#[cold]
fn placed(cause: &dyn ToPhrase, place: &dyn ToPhrase) -> Failure {
    Failure::Message(cause.to_phrase().at(place))
}

/// The cause of another library's error, which has only its own words.
pub fn foreign(error: impl fmt::Display) -> Phrase {
    error.to_string().to_phrase()
}

/// The place of a request's field. A page leaves it out, since its user has never seen that name.
pub fn field(name: &str) -> Phrase {
    phrase!("field", name)
}
