//! From text to tokens.

use igrok::{Phrase, phrase};
use unicode_normalization::char::is_combining_mark;

use super::{Keyword, Soft};
use crate::error::{Faulty, Span};
use crate::value::{Names, Val};

/// The largest number. Up to it, every whole number is exact.
pub(crate) const LARGEST: f64 = 9_007_199_254_740_991.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// A bare word, which may be a keyword.
    Word(Val),
    /// A name in brackets.
    Name(Val),
    /// Text in quotes.
    Text,
    Var(Val),
    Number(f64),
    Sign(&'static str),
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Span,
    pub(super) starts_line: bool,
}

/// Each way to write a sign other than the three commonest, the longer ones first, with the sign that it stands for.
const SIGNS: &[(&str, &str)] = &[
    ("==", "="),
    ("=", "="),
    ("!=", "!="),
    ("<>", "!="),
    ("≠", "!="),
    ("<=", "<="),
    ("≤", "<="),
    (">=", ">="),
    ("≥", ">="),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("−", "-"),
    ("–", "-"),
    ("*", "*"),
    ("/", "/"),
    ("..", ".."),
    ("…", ".."),
    (".", "."),
    (":", ":"),
    (";", ";"),
];

fn starts_word(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || !c.is_ascii() && is_combining_mark(c)
}

/// Whether a name can be written without brackets. `?` stands for a value that is not known.
pub(crate) fn is_plain(name: &str) -> bool {
    let is_reserved =
        |keyword: &Keyword| keyword.is_reserved() && [false, true].iter().any(|&ru| keyword.text(ru) == name);
    name == "?"
        || name.starts_with(starts_word)
            && name.chars().all(is_in_word)
            && !Keyword::ALL.iter().any(is_reserved)
}

/// Each line that is not indented, with the indented ones that follow it.
pub(crate) fn paragraphs(text: &str, file: Span) -> impl Iterator<Item = Span> {
    let mut end = file.start;
    let lines = text[file.range()].split_inclusive('\n').filter_map(move |line| {
        let (start, bare) = (end, line.trim_start());
        end += line.len() as u32;
        (!bare.is_empty() && !bare.starts_with('#')).then_some((line.len() - bare.len(), Span { start, end }))
    });
    let mut lines = lines.peekable();
    std::iter::from_fn(move || {
        let (indent, mut span) = lines.next()?;
        while let Some((_, more)) = lines.next_if(|&(own, _)| own > indent) {
            span = span.to(more);
        }
        Some(span)
    })
}

/// Replaces `tokens` with those of a stretch of the text, and the end.
pub(super) fn read(text: &str, stretch: Span, names: &mut Names, tokens: &mut Vec<Token>) -> Faulty<()> {
    tokens.clear();
    let (mut rest, mut starts_line) = (&text[stretch.range()], true);
    while let Some(first) = rest.chars().next() {
        let start = stretch.end - rest.len() as u32;
        let span = |len: usize| Span { start, end: start + len as u32 };
        let word = |from: usize| rest[from..].find(|c| !is_in_word(c)).map_or(rest.len(), |len| from + len);
        let line = || &rest[..rest.find('\n').unwrap_or(rest.len())];
        let (kind, len) = match first {
            ' ' | '\n' => (None, 1),
            '(' => (Some(Kind::Sign("(")), 1),
            ')' => (Some(Kind::Sign(")")), 1),
            ',' => (Some(Kind::Sign(",")), 1),
            '#' => (None, line().len()),
            _ if first.is_whitespace() => (None, first.len_utf8()),
            _ if starts_word(first) => match word(0) {
                4 if rest.get(..7).is_some_and(|two| two.eq_ignore_ascii_case("part of")) && word(5) == 7 => {
                    (Some(Kind::Word(Val::PART)), 7)
                }
                len => (Some(Kind::Word(names.name(&rest[..len]))), len),
            },
            '?' if word(1) > 1 => (Some(Kind::Var(names.name(&rest[1..word(1)]))), word(1)),
            '0'..='9' => number(rest, names).map_err(|(len, cause)| span(len).fault(cause))?,
            '[' => {
                let len = bracket(line())
                    .ok_or_else(|| span(1).fault(phrase!("open-bracket")).fix(phrase!("close-name")))?;
                let words: Vec<&str> = rest[1..len - 1].split_whitespace().collect();
                (Some(Kind::Name(names.name(&words.join(" ").replace("]]", "]")))), len)
            }
            '"' | '“' | '„' | '«' => {
                let closers: &[char] = if first == '«' {
                    &['»']
                } else if first == '"' {
                    &['"']
                } else {
                    &['“', '”', '"']
                };
                let (has_escapes, mut is_escaped) = (opens_text(text, tokens, names), false);
                let closed = line().char_indices().skip(1).find(|&(_, c)| {
                    let was_escaped = is_escaped;
                    is_escaped = has_escapes && c == '\\' && !was_escaped;
                    closers.contains(&c) && !was_escaped
                });
                let (at, last) = closed.ok_or_else(|| {
                    span(first.len_utf8()).fault(phrase!("open-quote")).fix(phrase!("close-quote"))
                })?;
                (Some(Kind::Text), at + last.len_utf8())
            }
            _ => match SIGNS.iter().find(|(written, _)| rest.starts_with(written)) {
                Some(&(written, sign)) => (Some(Kind::Sign(sign)), written.len()),
                None => {
                    return Err(span(first.len_utf8())
                        .fault(phrase!("stray-sign", sign = first.escape_debug().to_string()))
                        .fix(advice(first, names)));
                }
            },
        };
        if let Some(kind) = kind {
            tokens.push(Token { kind, span: span(len), starts_line });
        }
        starts_line = first == '\n' || starts_line && kind.is_none();
        rest = &rest[len..];
    }
    let end = tokens.last().map_or(stretch.start, |last| last.span.end);
    tokens.push(Token { kind: Kind::End, span: Span { start: end, end }, starts_line: true });
    Ok(())
}

/// Whether the last token is `text` as a keyword, and not as the name of a question.
fn opens_text(text: &str, tokens: &[Token], names: &Names) -> bool {
    let Some((last, earlier)) = tokens.split_last() else { return false };
    let is_ask =
        |token: &Token| matches!(token.kind, Kind::Word(val) if names.keyword(val) == Some(Keyword::Ask));
    Soft::Text.is(&text[last.span.range()], names.is_russian) && !earlier.last().is_some_and(is_ask)
}

/// A number and its length, or a name if letters follow the digits, as in `2nd`.
fn number(text: &str, names: &mut Names) -> Result<(Option<Kind>, usize), (usize, Phrase)> {
    let digits =
        |from: usize| text[from..].find(|c: char| !c.is_ascii_digit()).map_or(text.len(), |len| from + len);
    let whole = digits(0);
    if text[whole..].starts_with(is_in_word) {
        let len = text.find(|c| !is_in_word(c)).unwrap_or(text.len());
        return Ok((Some(Kind::Name(names.name(&text[..len]))), len));
    }
    let len = if text[whole..].starts_with('.') && digits(whole + 1) > whole + 1 {
        digits(whole + 1)
    } else {
        whole
    };
    let number = text[..len].parse().ok().filter(|&number| number <= LARGEST);
    number
        .map(|number| (Some(Kind::Number(number)), len))
        .ok_or_else(|| (len, phrase!("number-too-large", most = LARGEST)))
}

/// The length of a name in brackets, inside which `]]` stands for a bracket.
fn bracket(line: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += line[at..].find(']')? + 1;
        if !line[at..].starts_with(']') {
            return Some(at);
        }
        at += 1;
    }
}

fn advice(sign: char, names: &Names) -> Phrase {
    match sign {
        '&' => phrase!("write-keyword", word = names.word(Keyword::And)),
        '|' => phrase!("write-keyword", word = names.word(Keyword::Or)),
        '!' | '~' => phrase!("write-keyword", word = names.word(Keyword::Not)),
        '%' => phrase!("write-fraction"),
        '?' => phrase!("lone-question-mark"),
        _ => phrase!("bracket-sign"),
    }
}
