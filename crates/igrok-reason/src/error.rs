//! What is wrong, where, and how to mend it.

use std::fmt;
use std::sync::OnceLock;

use igrok::{Phrase, ToPhrase, phrase};

use crate::Proof;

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

/// A text, and where its lines start.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) text: String,
    starts: Vec<u32>,
}

impl Source {
    /// The longest text, in bytes.
    const LONGEST: usize = 256 << 20;

    pub(crate) fn new(text: &str) -> Result<Self, Error> {
        if text.len() > Self::LONGEST {
            return Err(Error::new(phrase!("text-too-long")));
        }
        let mut text = text.trim_start_matches('\u{feff}').to_owned();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect();
        Ok(Self { text, starts })
    }

    /// The number of a span's first line, counted from 1; or 0 for what stands nowhere in the text.
    pub(crate) fn line(&self, span: Span) -> usize {
        if span == Span::default() { 0 } else { self.starts.partition_point(|&start| start <= span.start) }
    }

    /// A span's text on one line, without comments.
    pub(crate) fn quote(&self, span: Span) -> String {
        let mut quoted = false;
        let mut is_comment = |c| {
            quoted ^= "\"“”«»[]".contains(c);
            c == '#' && !quoted
        };
        let lines = self.text[span.range()].lines().filter_map(|line| line.split(&mut is_comment).next());
        lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn error(&self, fault: Fault) -> Error {
        let (span, message, fix) = *fault.0;
        let mut error = Error::new(message).with_fix(fix);
        error.0.line = self.line(span);
        if let Some(&start) = error.0.line.checked_sub(1).and_then(|line| self.starts.get(line)) {
            let line = self.text[start as usize..].lines().next().unwrap_or_default();
            let column = self.text[start as usize..span.start as usize].chars().count();
            let length = self.text[span.range()].chars().take_while(|&c| c != '\n').count();
            (error.0.column, error.0.excerpt) = (column + 1, excerpt(line, column, length));
        }
        error
    }
}

/// As much of a line as fits a terminal, over a mark under some of its characters.
fn excerpt(line: &str, column: usize, length: usize) -> String {
    const WIDTH: usize = 100;
    let skip = column.saturating_sub(WIDTH / 2);
    let shown: String =
        line.chars().skip(skip).take(WIDTH).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("{shown}\n{}{}", " ".repeat(column - skip), "^".repeat(length.clamp(1, WIDTH - (column - skip))))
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
    let (word, length) = (word.to_lowercase(), word.chars().count());
    let most = if length < 6 { 1 } else { 2 };
    let near = candidates.into_iter().filter_map(|candidate| {
        let own = candidate.as_ref();
        let distance = (own.chars().count().abs_diff(length) <= most && length < 64)
            .then(|| strsim::osa_distance(&word, &own.to_lowercase()))?;
        (1..=most).contains(&distance).then(|| (distance, own.to_owned()))
    });
    near.min().filter(|_| length > 1).map(|(_, own)| phrase!("did-you-mean", name = own))
}

impl ToPhrase for Error {
    fn to_phrase(&self) -> Phrase {
        let whole = match self.fix_phrase() {
            Some(fix) => phrase!("with-fix", cause = self.message_phrase(), fix),
            None => self.message_phrase(),
        };
        match self.place() {
            Some((line, column)) => whole.at(phrase!("line-column", line, column)),
            None => whole,
        }
    }
}
