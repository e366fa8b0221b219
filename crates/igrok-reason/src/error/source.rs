//! The text of a rule file, followed by those that it includes, so that one span can point into any of them.

use std::sync::OnceLock;

use igrok::phrase;

use super::{Error, Fault, Span};

#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) text: String,
    /// Each included file's name, and its stretch of the text.
    pub(crate) included: Vec<(String, Span)>,
    /// The main file's stretch.
    pub(crate) main: Span,
    /// Where the lines start. A run that cites no line never needs them.
    starts: OnceLock<Vec<u32>>,
}

impl Source {
    /// The longest text, in bytes.
    const LONGEST: usize = 256 << 20;

    pub(crate) fn new(text: &str) -> Result<Self, Error> {
        let mut source = Self {
            text: String::new(),
            included: Vec::new(),
            main: Span::default(),
            starts: OnceLock::new(),
        };
        source.main = source.append(text).ok_or_else(|| Error::new(phrase!("text-too-long")))?;
        Ok(source)
    }

    /// Adds an included file. Returns whether there was room.
    pub(crate) fn include(&mut self, name: String, text: &str) -> bool {
        self.text.push('\n');
        self.starts.take();
        self.append(text).map(|stretch| self.included.push((name, stretch))).is_some()
    }

    fn append(&mut self, text: &str) -> Option<Span> {
        let start = self.text.len();
        if start + text.len() > Self::LONGEST {
            return None;
        }
        let text = text.trim_start_matches('\u{feff}');
        if text.contains('\r') {
            self.text += &text.replace("\r\n", "\n").replace('\r', "\n");
        } else {
            self.text += text;
        }
        Some(Span { start: start as u32, end: self.text.len() as u32 })
    }

    /// The included file that a span lies in, with its stretch.
    pub(crate) fn file_of(&self, span: Span) -> Option<&(String, Span)> {
        self.included.iter().rfind(|(_, stretch)| stretch.start <= span.start)
    }

    /// The text of a file that has been included.
    pub(crate) fn included_text(&self, name: &str) -> Option<&str> {
        self.included.iter().find(|(own, _)| own == name).map(|(_, stretch)| &self.text[stretch.range()])
    }

    /// How many lines start up to an offset.
    fn lines_to(&self, offset: u32) -> usize {
        let after_ends = || self.text.match_indices('\n').map(|(at, _)| at as u32 + 1).collect();
        1 + self.starts.get_or_init(after_ends).partition_point(|&start| start <= offset)
    }

    /// The number of a span's first line in its own file, counted from 1; or 0 for what stands nowhere in the text.
    pub(crate) fn line(&self, span: Span) -> usize {
        if span == Span::default() {
            return 0;
        }
        self.lines_to(span.start) - self.file_of(span).map_or(0, |(_, file)| self.lines_to(file.start) - 1)
    }

    /// A span's text on one line, without comments.
    pub(crate) fn quote(&self, span: Span) -> String {
        let (mut quoted, mut is_escaped) = (false, false);
        let mut is_comment = |c| {
            quoted ^= "\"“”«»[]".contains(c) && !(is_escaped && c == '"');
            is_escaped = quoted && c == '\\' && !is_escaped;
            c == '#' && !quoted
        };
        let lines = self.text[span.range()].lines().filter_map(|line| line.split(&mut is_comment).next());
        lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    /// A statement as it is shown beside its line: after the name of its file, if that is an included one.
    pub(crate) fn cite(&self, span: Span) -> String {
        match self.file_of(span) {
            Some((name, _)) => format!("{name}: {}", self.quote(span)),
            None => self.quote(span),
        }
    }

    pub(crate) fn error(&self, fault: Fault) -> Error {
        let (span, message, fix) = *fault.0;
        let mut error = Error::new(message).with_fix(fix);
        if span != Span::default() {
            let start = self.text[..span.start as usize].rfind('\n').map_or(0, |end| end + 1);
            let line = self.text[start..].lines().next().unwrap_or_default();
            let column = self.text[start..span.start as usize].chars().count();
            let length = self.text[span.range()].chars().take_while(|&c| c != '\n').count();
            (error.0.line, error.0.column) = (self.line(span), column + 1);
            error.0.excerpt = excerpt(line, column, length);
            error.0.file = self.file_of(span).map(|(name, _)| name.clone());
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
