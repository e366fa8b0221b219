//! The statements of a file.

use igrok::phrase;

use super::lexer::{Kind, Token};
use super::{
    Ask, Effect, Expect, Expr, Form, Frame, Keyword, Method, Parser, Rule, Score, Statement, Stored,
};
use crate::error::{Faulty, suggestion};
use crate::value::Val;

const OPENERS: &[Keyword] = {
    use Keyword::*;
    &[If, Ask, Threshold, Evidence, Expect, Frame, Never, On, Kind, Score, Puzzle, Plan, Language]
};

impl Parser<'_> {
    /// Takes a first line `language en` or `language ru`.
    pub(super) fn language(&mut self) -> Faulty<()> {
        if self.keyword_as_opener() != Some(Keyword::Language)
            && !self.text[self.peek().span.range()].to_lowercase().eq("язык")
        {
            return Ok(());
        }
        self.next();
        let code = self.next().span;
        match self.text[code.range()].to_lowercase().as_str() {
            "en" | "ru" => self.end_of_line(),
            _ => Err(code.fault(phrase!("unknown-language"))),
        }
    }

    /// The keyword that starts a statement here. Before `(`, `=` or the line's end, most are ordinary names.
    pub(super) fn keyword_as_opener(&self) -> Option<Keyword> {
        let (keyword, after) = (self.keyword()?, self.ahead(1));
        let is_name = match after.kind {
            Kind::Sign("(") => after.span.start == self.peek().span.end,
            Kind::Sign(sign) => sign != ":" && sign != "-",
            _ => {
                after.starts_line
                    || self
                        .keyword_of(after)
                        .is_some_and(|own| own == Keyword::Cf || Keyword::LINKS.contains(&own))
            }
        };
        (keyword.is_reserved() || !is_name).then_some(keyword)
    }

    /// Whether a line starts here that can only be a statement, and not the next slot or effect.
    pub(super) fn opens_statement(&self) -> bool {
        self.peek().starts_line
            && self.keyword_as_opener().is_some_and(|keyword| OPENERS[1..].contains(&keyword))
    }

    pub(super) fn statement(&mut self) -> Faulty<Statement> {
        let first = self.peek();
        let Some(keyword) = self.keyword_as_opener().filter(|keyword| OPENERS.contains(keyword)) else {
            return self.fact(first);
        };
        self.next();
        Ok(match keyword {
            Keyword::If => {
                let condition = Some(self.expression()?);
                self.need(Keyword::Then)?;
                let (conclusion, cf) = (self.expression()?, self.certainty()?.unwrap_or(1.0));
                Statement::Rule(Box::new(Rule { condition, conclusion, cf, span: self.since(first) }))
            }
            Keyword::Kind => {
                let kind = Expr { span: self.peek().span, form: Form::Const(self.name()?) };
                self.need_sign(":")?;
                let subject = self.tokens[self.at..].iter().find_map(|token| {
                    if let Kind::Var(var) = token.kind {
                        Some(Expr { form: Form::Var(var), span: token.span })
                    } else {
                        None
                    }
                });
                let subject = subject.ok_or_else(|| self.unexpected(phrase!("need-condition")))?;
                let conclusion = Expr { span: kind.span, form: Form::Atom(Val::IS, vec![subject, kind]) };
                let (condition, cf) = (Some(self.expression()?), self.certainty()?.unwrap_or(1.0));
                Statement::Rule(Box::new(Rule { condition, conclusion, cf, span: self.since(first) }))
            }
            Keyword::Ask => Statement::Ask(Box::new(self.ask(first)?)),
            Keyword::Threshold => Statement::Threshold(self.fraction()?),
            Keyword::Evidence => Statement::Evidence(self.list(Self::name)?),
            Keyword::Expect => {
                self.eat_sign(":");
                let (condition, cf) = (self.expression()?, self.certainty()?);
                let given = if self.eat(Keyword::Given) { self.list(Self::stored)? } else { Vec::new() };
                Statement::Expect(Box::new(Expect { condition, cf, given, span: self.since(first) }))
            }
            Keyword::Never => {
                self.eat_sign(":");
                Statement::Never(Box::new(self.expression()?), self.since(first))
            }
            Keyword::Frame => Statement::Frame(Box::new(self.frame(first)?)),
            Keyword::On => Statement::Method(Box::new(self.method(first)?)),
            Keyword::Score => {
                let name = self.name()?;
                self.need_sign(":")?;
                let items = self.series(|parser| {
                    let (start, points) = (parser.peek(), parser.number()?);
                    parser.need(Keyword::If)?;
                    Ok((points, parser.expression()?, parser.since(start)))
                })?;
                Statement::Score(Box::new(Score { name, items, span: self.since(first) }))
            }
            Keyword::Language => {
                return Err(first.span.fault(phrase!("language-not-first")).fix(phrase!("move-to-top")));
            }
            _ => Statement::Block(Box::new(self.block(first, keyword == Keyword::Plan)?)),
        })
    }

    /// A statement with no keyword: a fact, or a rule with no condition if its value is worked out.
    fn fact(&mut self, first: Token) -> Faulty<Statement> {
        let conclusion = self.expression()?;
        if matches!(conclusion.form, Form::Word(_))
            && !self.peek().starts_line
            && self.keyword() != Some(Keyword::Cf)
        {
            let word = &self.text[first.span.range()];
            let near = suggestion(word, OPENERS.iter().map(|keyword| keyword.text(self.names.is_russian)));
            let is_russian =
                OPENERS.iter().any(|keyword| keyword.russian().any(|own| own == word.to_lowercase()));
            let fix = match self.keyword_of(first) {
                _ if is_russian => Some(phrase!("declare-russian")),
                Some(_) => Some(phrase!("belongs-in-block")),
                None => near,
            };
            if let Some(fix) = fix {
                return Err(first.span.fault(phrase!("unknown-opener", word)).fix(fix));
            }
        }
        let cf = self.certainty()?.unwrap_or(1.0);
        Ok(match self.as_stored(&conclusion, cf, first) {
            Some(fact) => Statement::Fact(fact),
            None => {
                Statement::Rule(Box::new(Rule { condition: None, conclusion, cf, span: self.since(first) }))
            }
        })
    }

    fn as_stored(&self, stated: &Expr, cf: f64, first: Token) -> Option<Stored> {
        let constant =
            |expr: &Expr| if let Form::Const(val) | Form::Word(val) = expr.form { Some(val) } else { None };
        let (name, args, value) = match &stated.form {
            Form::Not(denied) => denied.atom().map(|(name, args)| (name, args, Val::NO))?,
            _ => stated.assignment().and_then(|(name, args, value)| {
                Some((name, args, value.map_or(Some(Val::YES), constant)?))
            })?,
        };
        let cells = args.iter().map(constant).chain([Some(value)]).collect::<Option<_>>()?;
        Some(Stored { name, cells, cf, span: self.since(first) })
    }

    /// A fact of constants alone.
    pub(crate) fn stored(&mut self) -> Faulty<Stored> {
        let (first, stated) = (self.peek(), self.expression()?);
        let cf = self.certainty()?.unwrap_or(1.0);
        self.as_stored(&stated, cf, first)
            .ok_or_else(|| stated.span.fault(phrase!("not-a-plain-fact")).fix(phrase!("write-fact")))
    }

    fn certainty(&mut self) -> Faulty<Option<f64>> {
        self.eat(Keyword::Cf).then(|| self.fraction()).transpose()
    }

    fn fraction(&mut self) -> Faulty<f64> {
        let (first, number) = (self.peek(), self.number()?);
        let has_comma = self.peek().kind == Kind::Sign(",") && matches!(self.ahead(1).kind, Kind::Number(_));
        if (0.0..=1.0).contains(&number) && !has_comma {
            return Ok(number);
        }
        Err(self.since(first).fault(phrase!("bad-certainty")).fix(phrase!("write-point")))
    }

    fn ask(&mut self, first: Token) -> Faulty<Ask> {
        let name = self.name()?;
        let text = self
            .text()
            .ok_or_else(|| self.unexpected(phrase!("need-question")).fix(phrase!("quote-question")))?;
        let choices = match () {
            _ if self.eat(Keyword::From) => self.domain(true)?.items,
            _ if self.eat(Keyword::Number) => Vec::new(),
            _ => vec![Val::YES, Val::NO],
        };
        Ok(Ask { name, text, choices, span: self.since(first) })
    }

    fn frame(&mut self, first: Token) -> Faulty<Frame> {
        let name = self.name()?;
        let mut frame = Frame { name, stored: Vec::new(), computed: Vec::new(), span: first.span };
        if self.eat(Keyword::Is) {
            frame.stored = self.list(|parser| {
                let (span, parent) = (parser.peek().span, parser.name()?);
                Ok(Stored { name: Val::IS, cells: [name, parent, Val::YES].into(), cf: 1.0, span })
            })?;
        }
        if self.eat_sign(":") {
            self.series(|parser| {
                let (start, slot) = (parser.peek(), parser.name()?);
                let formula = parser.eat_sign("=").then(|| parser.sum()).transpose()?;
                let value = match formula {
                    None => Val::YES,
                    Some(Expr { form: Form::Const(val) | Form::Word(val), .. }) => val,
                    Some(formula) => {
                        frame.computed.push((slot, formula, parser.since(start)));
                        return Ok(());
                    }
                };
                let cf = parser.certainty()?.unwrap_or(1.0);
                frame.stored.push(Stored {
                    name: slot,
                    cells: [name, value].into(),
                    cf,
                    span: parser.since(start),
                });
                Ok(())
            })?;
        }
        Ok(Frame { span: self.since(first), ..frame })
    }

    fn method(&mut self, first: Token) -> Faulty<Method> {
        let name = self.name()?;
        let parameters = self.bracketed(|parser| {
            let Kind::Var(var) = parser.peek().kind else {
                return Err(parser.unexpected(phrase!("need-variable")));
            };
            parser.next();
            Ok((var, parser.eat(Keyword::Is).then(|| parser.name()).transpose()?))
        })?;
        self.need_sign(":")?;
        let effects = self.series(|parser| {
            let condition = parser.condition()?;
            let is_new = parser.keyword_as_opener() == Some(Keyword::New) && parser.eat(Keyword::New);
            Ok(Effect { condition, changes: parser.expression()?, is_new })
        })?;
        Ok(Method { name, parameters, effects, span: self.since(first) })
    }

    /// `if CONDITION then`, if it comes next.
    pub(super) fn condition(&mut self) -> Faulty<Option<Expr>> {
        let condition = self.eat(Keyword::If).then(|| self.expression()).transpose()?;
        condition.map(|condition| self.need(Keyword::Then).map(|()| condition)).transpose()
    }
}
