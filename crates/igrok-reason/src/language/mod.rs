//! From text to statements.

mod ast;
mod block;
mod expression;
mod keyword;
mod lexer;
mod statement;

use igrok::{Phrase, phrase};

pub(crate) use ast::*;
pub(crate) use keyword::Keyword;
pub(crate) use lexer::{is_plain, paragraphs};

use lexer::{Kind, Token};

use crate::error::{Fault, Faulty, Span};
use crate::value::{Names, Val};

/// Reads a file, and hands over each statement. Returns the names that it met.
pub(crate) fn parse_file(text: &str, mut each: impl FnMut(Statement)) -> Faulty<Names> {
    let mut paragraphs = lexer::paragraphs(text).peekable();
    let is_russian = paragraphs.peek().is_some_and(|&first| {
        let words: Vec<String> = text[first.range()].split_whitespace().take(2).map(str::to_lowercase).collect();
        matches!(&words[..], [language, code] if ["language", "язык"].contains(&language.as_str()) && code.starts_with("ru"))
    });
    let (mut names, mut tokens) = (Names::new(is_russian), Vec::new());
    for (paragraph, number) in paragraphs.zip(0..) {
        lexer::read(text, paragraph, &mut names, &mut tokens)?;
        let mut parser = Parser { text, tokens: &tokens, at: 0, depth: 0, names: &mut names };
        if number == 0 {
            parser.language()?;
        }
        // A line that is indented by accident starts a statement of its own, if the one before is whole.
        while !parser.is_done() {
            each(parser.statement()?);
            parser.end_of_line()?;
        }
    }
    Ok(names)
}

/// Reads a short text that is not part of the file, such as a query.
pub(crate) fn parse_with<T>(
    text: &str,
    names: &mut Names,
    read: impl FnOnce(&mut Parser<'_>) -> Faulty<T>,
) -> Faulty<T> {
    let mut tokens = Vec::new();
    lexer::read(text, Span { start: 0, end: text.len() as u32 }, names, &mut tokens)?;
    let mut parser = Parser { text, tokens: &tokens, at: 0, depth: 0, names };
    let found = read(&mut parser)?;
    if parser.is_done() { Ok(found) } else { Err(parser.unexpected(phrase!("need-end"))) }
}

pub(crate) struct Parser<'a> {
    text: &'a str,
    /// The last one is always the end.
    tokens: &'a [Token],
    at: usize,
    depth: usize,
    names: &'a mut Names,
}

impl Parser<'_> {
    fn ahead(&self, count: usize) -> Token {
        self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> Token {
        self.ahead(0)
    }

    fn next(&mut self) -> Token {
        let token = self.peek();
        self.at += usize::from(token.kind != Kind::End);
        token
    }

    pub(crate) fn is_done(&self) -> bool {
        self.peek().kind == Kind::End
    }

    /// From a token to the last one that was taken.
    fn since(&self, first: Token) -> Span {
        first.span.to(self.tokens[self.at.saturating_sub(1)].span)
    }

    fn keyword_of(&self, token: Token) -> Option<Keyword> {
        if let Kind::Word(val) = token.kind { self.names.keyword(val) } else { None }
    }

    fn keyword(&self) -> Option<Keyword> {
        self.keyword_of(self.peek())
    }

    fn eat(&mut self, keyword: Keyword) -> bool {
        let is_next = self.keyword() == Some(keyword);
        self.at += usize::from(is_next);
        is_next
    }

    pub(crate) fn eat_sign(&mut self, sign: &'static str) -> bool {
        let is_next = self.peek().kind == Kind::Sign(sign);
        self.at += usize::from(is_next);
        is_next
    }

    fn need(&mut self, keyword: Keyword) -> Faulty<()> {
        let text = keyword.text(self.names.is_russian);
        if self.eat(keyword) {
            return Ok(());
        }
        let near = crate::error::suggestion(&self.text[self.peek().span.range()], [text]);
        let fix = match self.peek().kind {
            Kind::Sign(",") if keyword == Keyword::Then => {
                phrase!("join-conditions", word = Keyword::And.text(self.names.is_russian))
            }
            Kind::End => {
                phrase!("put-or-indent", word = text)
            }
            Kind::Sign("<" | "<=" | ">" | ">=") => phrase!("two-comparisons"),
            _ => near.unwrap_or_else(|| phrase!("put-keyword", word = text)),
        };
        Err(self.unexpected(phrase!("need-token", token = text)).fix(fix))
    }

    fn need_sign(&mut self, sign: &'static str) -> Faulty<()> {
        if self.eat_sign(sign) {
            Ok(())
        } else {
            Err(self.unexpected(phrase!("need-token", token = sign)).fix(phrase!("put-sign", sign)))
        }
    }

    fn unexpected(&self, need: Phrase) -> Fault {
        let token = self.peek();
        let found: String = self.text[token.span.range()].chars().take(40).collect();
        token.span.fault(if token.kind == Kind::End {
            phrase!("but-ends", need)
        } else {
            phrase!("but-found", need, found)
        })
    }

    fn end_of_line(&self) -> Faulty<()> {
        if self.is_done() || self.peek().starts_line {
            return Ok(());
        }
        let fix = match self.text[self.peek().span.range()].to_lowercase().as_str() {
            "else" | "иначе" => phrase!("no-else"),
            "," => phrase!("no-commas"),
            _ => phrase!("one-per-line"),
        };
        Err(self.unexpected(phrase!("need-statement-end")).fix(fix))
    }

    fn name(&mut self) -> Faulty<Val> {
        match self.peek().kind {
            Kind::Word(_) if self.keyword().is_some_and(Keyword::is_reserved) => {
                Err(self.unexpected(phrase!("need-name")).fix(phrase!("bracket-keyword")))
            }
            Kind::Word(val) | Kind::Name(val) => {
                self.at += 1;
                Ok(val)
            }
            _ => Err(self.unexpected(phrase!("need-name"))),
        }
    }

    fn number(&mut self) -> Faulty<f64> {
        let sign = if self.eat_sign("-") { -1.0 } else { 1.0 };
        let Kind::Number(number) = self.peek().kind else {
            return Err(self.unexpected(phrase!("need-number")));
        };
        self.at += 1;
        Ok(sign * number)
    }

    /// Items with commas between them.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Faulty<T>) -> Faulty<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat_sign(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Such a list in round brackets, if one comes next.
    fn bracketed<T>(&mut self, item: impl FnMut(&mut Self) -> Faulty<T>) -> Faulty<Vec<T>> {
        /// The most arguments that anything may have.
        const MOST: usize = 15;
        let first = self.peek();
        if first.starts_line || !self.eat_sign("(") || self.eat_sign(")") {
            return Ok(Vec::new());
        }
        let items = self.list(item)?;
        if !self.eat_sign(")") {
            return Err(self.unexpected(phrase!("need-comma-or-bracket")).fix(phrase!("close-bracket")));
        }
        if items.len() > MOST {
            Err(self.since(first).fault(phrase!("too-many-arguments", most = MOST)))
        } else {
            Ok(items)
        }
    }

    /// Items with semicolons or line ends between them.
    fn series<T>(&mut self, mut item: impl FnMut(&mut Self) -> Faulty<T>) -> Faulty<Vec<T>> {
        let mut items = Vec::new();
        while !self.is_done()
            && (items.is_empty() || self.eat_sign(";") || self.peek().starts_line)
            && !self.is_done()
            && !self.opens_statement()
        {
            items.push(item(self)?);
        }
        Ok(items)
    }
}
