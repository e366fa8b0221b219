//! What is wrong, where, and how to mend it.

use std::fmt;
use std::sync::OnceLock;

use igrok::{Phrase, ToPhrase, phrase};

use crate::Proof;

mod source;

pub(crate) use source::Source;

/// A stretch of a text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    pub(crate) fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    pub(crate) fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(crate) fn fault(self, message: Phrase) -> Fault {
        Fault(Box::new((self, message, None)))
    }
}

/// An error that has not yet been matched with its text: its place, its message and its fix.
#[derive(Debug)]
pub(crate) struct Fault(Box<(Span, Phrase, Option<Phrase>)>);

pub(crate) type Faulty<T> = Result<T, Fault>;

impl Fault {
    pub(crate) fn fix(self, fix: Phrase) -> Self {
        self.maybe_fix(Some(fix))
    }

    pub(crate) fn maybe_fix(mut self, fix: Option<Phrase>) -> Self {
        self.0.2 = fix;
        self
    }
}

/// A fault in a rule file or another text, in a request, or in what follows from them. Warnings have the same form.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

/// A phrase, and its English once that has been asked for. Many errors are dropped unread.
#[derive(Clone)]
struct Wording {
    phrase: Phrase,
    english: OnceLock<String>,
}

impl Wording {
    fn new(phrase: Phrase) -> Self {
        Self { phrase, english: OnceLock::new() }
    }

    fn english(&self) -> &str {
        self.english.get_or_init(|| self.phrase.to_string())
    }
}

impl fmt::Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.english().fmt(f)
    }
}

impl PartialEq for Wording {
    fn eq(&self, other: &Self) -> bool {
        self.english() == other.english()
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Details {
    message: Wording,
    fix: Option<Wording>,
    file: Option<String>,
    line: usize,
    column: usize,
    excerpt: String,
    proofs: Vec<Proof>,
}

impl Error {
    pub(crate) fn new(message: Phrase) -> Self {
        Self(Box::new(Details {
            message: Wording::new(message),
            fix: None,
            file: None,
            line: 0,
            column: 0,
            excerpt: String::new(),
            proofs: Vec::new(),
        }))
    }

    pub(crate) fn with_proofs(mut self, proofs: Vec<Proof>) -> Self {
        self.0.proofs = proofs;
        self
    }

    pub(crate) fn with_fix(mut self, fix: Option<Phrase>) -> Self {
        self.0.fix = fix.map(Wording::new);
        self
    }

    /// The same error, for a text that is not the file's, and so has no line in it.
    pub(crate) fn outside(mut self) -> Self {
        (self.0.line, self.0.column) = (0, 0);
        self
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        self.0.message.english()
    }

    /// What would probably mend it.
    pub fn fix(&self) -> Option<&str> {
        self.0.fix.as_ref().map(Wording::english)
    }

    /// The [message](Self::message), for any language.
    #[doc(hidden)]
    pub fn message_phrase(&self) -> Phrase {
        self.0.message.phrase.clone()
    }

    /// The [fix](Self::fix), for any language.
    #[doc(hidden)]
    pub fn fix_phrase(&self) -> Option<Phrase> {
        self.0.fix.as_ref().map(|fix| fix.phrase.clone())
    }

    /// The line and column in the rule file, counted from 1, if the fault has a place there.
    pub fn place(&self) -> Option<(usize, usize)> {
        (self.0.line > 0).then_some((self.0.line, self.0.column))
    }

    /// The included file that the [place](Self::place) is in, unless it is in the main one.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The faulty line over a line that points at the fault, or nothing.
    pub fn excerpt(&self) -> &str {
        &self.0.excerpt
    }

    /// The proofs of both sides of a contradiction, or of what breaks a `never`.
    pub fn proofs(&self) -> &[Proof] {
        &self.0.proofs
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_phrase().fmt(f)
    }
}

impl std::error::Error for Error {}

/// "did you mean ...?", if one of the candidates is a slip of the keys away from the word.
pub(crate) fn suggestion<T: AsRef<str>>(
    word: &str,
    candidates: impl IntoIterator<Item = T>,
) -> Option<Phrase> {
    let near =
        candidates.into_iter().filter_map(|own| Some((slips(word, own.as_ref())?, own.as_ref().to_owned())));
    near.min().map(|(_, own)| phrase!("did-you-mean", name = own))
}

/// How many slips of the keys turn one word into the other, if they differ by few enough.
pub(crate) fn slips(word: &str, meant: &str) -> Option<usize> {
    let length = word.chars().count();
    let most = if length < 6 { 1 } else { 2 };
    let distance = (meant.chars().count().abs_diff(length) <= most && (2..64).contains(&length))
        .then(|| strsim::osa_distance(&word.to_lowercase(), &meant.to_lowercase()))?;
    (1..=most).contains(&distance).then_some(distance)
}

impl ToPhrase for Error {
    fn to_phrase(&self) -> Phrase {
        let whole = match self.fix_phrase() {
            Some(fix) => phrase!("with-fix", cause = self.message_phrase(), fix),
            None => self.message_phrase(),
        };
        match (self.place(), self.file()) {
            (Some((line, column)), Some(file)) => whole.at(phrase!("file-line-column", file, line, column)),
            (Some((line, column)), None) => whole.at(phrase!("line-column", line, column)),
            (None, _) => whole,
        }
    }
}
