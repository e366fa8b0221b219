//! From text to statements.

mod ast;
mod block;
mod expression;
mod files;
mod hint;
mod keyword;
mod lexer;
mod statement;
mod text;

use igrok::{Phrase, phrase};

pub(crate) use ast::*;
pub(crate) use files::{Loader, parse_files};
pub(crate) use keyword::{Keyword, Soft};
pub(crate) use lexer::{is_plain, paragraphs};
pub(crate) use text::text_literal;

use lexer::{Kind, Token};

use crate::error::{Fault, Faulty, Source, Span};
use crate::value::{Names, Val};

/// Whether a file starts with `language ru`.
fn is_russian(text: &str, file: Span) -> bool {
    paragraphs(text, file).next().is_some_and(|first| {
        let words: Vec<String> = text[first.range()].split_whitespace().take(2).map(str::to_lowercase).collect();
        matches!(&words[..], [language, code] if ["language", "язык"].contains(&language.as_str()) && code.starts_with("ru"))
    })
}

/// Reads one file, and hands over each statement. Returns the names that it met.
pub(crate) fn parse_file(source: &Source, each: impl FnMut(Statement)) -> Faulty<Names> {
    let mut names = Names::new(is_russian(&source.text, source.main));
    parse_stretch(&source.text, source.main, &mut names, each).map(|()| names)
}

fn parse_stretch(text: &str, file: Span, names: &mut Names, mut each: impl FnMut(Statement)) -> Faulty<()> {
    let mut tokens = Vec::new();
    for (paragraph, number) in paragraphs(text, file).zip(0..) {
        // A few lines ahead, the memory has time to answer.
        const AHEAD: usize = 128;
        let ahead = paragraph.start as usize + AHEAD..paragraph.end as usize + AHEAD + 8;
        names.expect(text.as_bytes().get(ahead).unwrap_or_default());
        lexer::read(text, paragraph, names, &mut tokens)?;
        let mut parser = Parser { text, tokens: &tokens, at: 0, depth: 0, names };
        if number == 0 {
            parser.language()?;
        }
        // A line that is indented by accident starts a statement of its own, if the one before is whole.
        while !parser.is_done() {
            let first = parser.peek();
            each(parser.statement()?);
            parser.end_of_line(first)?;
        }
    }
    Ok(())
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

    fn is_soft(&self, token: Token, soft: Soft) -> bool {
        matches!(token.kind, Kind::Word(_)) && soft.is(&self.text[token.span.range()], self.names.is_russian)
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
        let joints = [keyword, Keyword::And, Keyword::Or, Keyword::Is];
        let near = self.meant_here(if keyword == Keyword::Then { &joints } else { &joints[..1] }, &[]);
        let fix = match self.peek().kind {
            Kind::Sign(",") if self.keyword_of(self.ahead(1)) == Some(keyword) => phrase!("remove-comma"),
            Kind::Sign(",") if matches!(self.ahead(1).kind, Kind::Number(_)) => {
                phrase!("write-decimal-point")
            }
            Kind::Sign(",") if keyword == Keyword::Then => {
                phrase!("join-conditions", word = Keyword::And.text(self.names.is_russian))
            }
            Kind::End => {
                phrase!("put-or-indent", word = text)
            }
            Kind::Sign("<" | "<=" | ">" | ">=") => {
                phrase!("two-comparisons", word = self.names.word(Keyword::And))
            }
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

    /// `first` began the line, and tells what else might have come here.
    fn end_of_line(&self, first: Token) -> Faulty<()> {
        use Keyword::{All, And, Ask, Cf, Choose, Expect, From, Given, Is, Not, Number, Or, Start, State};
        if self.is_done() || self.peek().starts_line {
            return Ok(());
        }
        let near = || match self.keyword_of(first) {
            Some(Ask) => self.meant(self.peek(), &[From, Number], &[]),
            None if self.is_soft(first, Soft::Input) => {
                self.meant(self.peek(), &[From, Number], &[Soft::Text])
            }
            Some(Choose | State) => self.meant(self.peek(), &[From, All, Start], &[]),
            Some(Expect) => self.meant_here(&[Given, And, Or, Cf, Is], &[]),
            _ => self.meant_here(&[And, Or, Cf, Is], &[Soft::Priority]),
        };
        let fix = match self.text[self.peek().span.range()].to_lowercase().as_str() {
            "else" | "иначе" => phrase!("no-else", word = self.names.word(Not)),
            "," => phrase!("no-commas", word = self.names.word(And)),
            _ => near().unwrap_or_else(|| phrase!("one-per-line")),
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
