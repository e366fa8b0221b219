//! Texts, which keep their case and spacing, and may have values put into them: `text "Hello, {?who}"`.

use igrok::phrase;

use super::lexer::{self, Token};
use super::{Expr, Form, Parser, Soft};
use crate::error::{Faulty, Span};

/// A text as a file would write it.
pub(crate) fn text_literal(text: &str, in_russian: bool) -> String {
    let mut literal = format!("{} \"", Soft::Text.text(in_russian));
    for c in text.chars() {
        match c {
            '\n' => literal += "\\n",
            '\r' => literal += "\\r",
            '"' | '\\' | '{' | '}' => literal.extend(['\\', c]),
            _ => literal.push(c),
        }
    }
    literal + "\""
}

impl Parser<'_> {
    /// What is between the quotes of a token. With no value in it, that is a constant.
    pub(super) fn template(&mut self, quoted: Token) -> Faulty<Form> {
        let mut letters = self.text[quoted.span.range()].char_indices();
        letters.next();
        letters.next_back();
        let (mut parts, mut plain) = (Vec::new(), String::new());
        while let Some((at, letter)) = letters.next() {
            let start = quoted.span.start + at as u32;
            let here = Span { start, end: start + 1 };
            match letter {
                '\\' => plain.push(match letters.next() {
                    Some((_, 'n')) => '\n',
                    Some((_, 'r')) => '\r',
                    Some((_, own)) if !own.is_alphanumeric() => own,
                    _ => return Err(here.fault(phrase!("bad-escape")).fix(phrase!("double-backslash"))),
                }),
                '{' => {
                    let open = || here.fault(phrase!("open-brace")).fix(phrase!("close-brace"));
                    let (end, _) = letters.find(|&(_, own)| own == '}').ok_or_else(open)?;
                    let before = self.names.exact(&std::mem::take(&mut plain));
                    parts.push(Expr { form: Form::Const(before), span: here });
                    parts.push(self.placed(Span { start: here.end, end: quoted.span.start + end as u32 })?);
                }
                _ => plain.push(letter),
            }
        }
        let last = Form::Const(self.names.exact(&plain));
        if parts.is_empty() {
            return Ok(last);
        }
        parts.push(Expr { form: last, span: quoted.span });
        Ok(Form::Text(parts))
    }

    /// The value between two braces.
    fn placed(&mut self, stretch: Span) -> Faulty<Expr> {
        let mut tokens = Vec::new();
        lexer::read(self.text, stretch, self.names, &mut tokens)?;
        let mut inner =
            Parser { text: self.text, tokens: &tokens, at: 0, depth: self.depth, names: self.names };
        let value = inner.sum()?;
        if inner.is_done() { Ok(value) } else { Err(inner.unexpected(phrase!("need-token", token = "}"))) }
    }
}
