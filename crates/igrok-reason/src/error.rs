//! What is wrong, where, and how to mend it.

use std::fmt;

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

    pub(crate) fn fault(self, message: impl Into<String>) -> Fault {
        Fault(Box::new((self, message.into(), None)))
    }
}

/// An error that has not yet been matched with its text: its place, its message and its fix.
#[derive(Debug)]
pub(crate) struct Fault(Box<(Span, String, Option<String>)>);

pub(crate) type Faulty<T> = Result<T, Fault>;

impl Fault {
    pub(crate) fn fix(self, fix: impl Into<String>) -> Self {
        self.maybe_fix(Some(fix.into()))
    }

    pub(crate) fn maybe_fix(mut self, fix: Option<String>) -> Self {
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
            return Err(Error::new("the text is longer than the limit of 256 MB"));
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
        let mut error = Error::new(message);
        (error.0.fix, error.0.line) = (fix, self.line(span));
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

#[derive(Clone, Debug, Default, PartialEq)]
struct Details {
    message: String,
    fix: Option<String>,
    line: usize,
    column: usize,
    excerpt: String,
    proofs: Vec<Proof>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    pub(crate) fn with_proofs(mut self, proofs: Vec<Proof>) -> Self {
        self.0.proofs = proofs;
        self
    }

    pub(crate) fn with_fix(mut self, fix: Option<String>) -> Self {
        self.0.fix = fix;
        self
    }

    /// The same error, for a text that is not the file's, and so has no line in it.
    pub(crate) fn outside(mut self) -> Self {
        (self.0.line, self.0.column) = (0, 0);
        self
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What would probably mend it.
    pub fn fix(&self) -> Option<&str> {
        self.0.fix.as_deref()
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
        if let Some((line, column)) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.message())?;
        self.fix().map_or(Ok(()), |fix| write!(f, "; {fix}"))
    }
}

impl std::error::Error for Error {}

/// "did you mean ...?", if one of the candidates is a slip of the keys away from the word.
pub(crate) fn suggestion<T: AsRef<str>>(
    word: &str,
    candidates: impl IntoIterator<Item = T>,
) -> Option<String> {
    let (word, length) = (word.to_lowercase(), word.chars().count());
    let most = if length < 6 { 1 } else { 2 };
    let near = candidates.into_iter().filter_map(|candidate| {
        let own = candidate.as_ref();
        let distance = (own.chars().count().abs_diff(length) <= most && length < 64)
            .then(|| strsim::osa_distance(&word, &own.to_lowercase()))?;
        (1..=most).contains(&distance).then(|| (distance, own.to_owned()))
    });
    near.min().filter(|_| length > 1).map(|(_, own)| format!("did you mean `{own}`?"))
}

impl igrok::ToPhrase for Error {
    fn to_phrase(&self) -> igrok::Phrase {
        self.to_string().to_phrase()
    }
}
