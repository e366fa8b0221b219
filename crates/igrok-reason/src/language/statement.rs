//! The statements of a file.

use igrok::phrase;

use super::lexer::{Kind, Token};
use super::{
    Ask, Effect, Expect, Expr, Form, Frame, Input, Keyword, Method, Parser, Rule, Score, Soft, Statement,
    Stored,
};
use crate::error::Faulty;
use crate::value::Val;

const OPENERS: &[Keyword] = {
    use Keyword::*;
    &[If, Ask, Threshold, Evidence, Expect, Frame, Never, On, Kind, Score, Puzzle, Plan, Language]
};

const SOFT_OPENERS: &[Soft] = &[Soft::Input, Soft::Include, Soft::Forget];

impl Parser<'_> {
    /// Takes a first line `language en` or `language ru`.
    pub(super) fn language(&mut self) -> Faulty<()> {
        if self.keyword_as_opener() != Some(Keyword::Language)
            && !self.text[self.peek().span.range()].to_lowercase().eq("язык")
        {
            return Ok(());
        }
        let (first, code) = (self.next(), self.next().span);
        match self.text[code.range()].to_lowercase().as_str() {
            "en" | "ru" => self.end_of_line(first),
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
            return match self.soft_opener() {
                Some(soft) => self.soft_statement(soft),
                None => self.fact(first),
            };
        };
        self.next();
        Ok(match keyword {
            Keyword::If => {
                let condition = Some(self.expression()?);
                self.need(Keyword::Then)?;
                let (conclusion, (cf, priority)) = (self.expression()?, self.strength()?);
                Statement::Rule(Box::new(Rule {
                    condition,
                    conclusion,
                    cf,
                    priority,
                    span: self.since(first),
                }))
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
                Statement::Rule(Box::new(Rule {
                    condition,
                    conclusion,
                    cf,
                    priority: None,
                    span: self.since(first),
                }))
            }
            Keyword::Ask => Statement::Ask(Box::new(self.ask(first)?)),
            Keyword::Threshold => Statement::Threshold(self.fraction()?, first.span),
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

    /// The soft keyword that starts a statement here: one before a word that could not go on with a fact.
    fn soft_opener(&self) -> Option<Soft> {
        let after = self.ahead(1);
        let goes_on = |keyword: Keyword| keyword.is_reserved() || Keyword::LINKS.contains(&keyword);
        if after.starts_line
            || matches!(after.kind, Kind::Sign(_))
            || self.keyword_of(after).is_some_and(goes_on)
        {
            return None;
        }
        SOFT_OPENERS.iter().copied().find(|&soft| self.is_soft(self.peek(), soft))
    }

    fn soft_statement(&mut self, soft: Soft) -> Faulty<Statement> {
        let first = self.next();
        Ok(match soft {
            Soft::Include => {
                let name = self.text().ok_or_else(|| self.unexpected(phrase!("need-file-name")))?;
                Statement::Include(Box::new((name, self.since(first))))
            }
            Soft::Forget => Statement::Forget(self.stored()?),
            _ => {
                let stated = self.sum()?;
                let (name, args) = stated.atom().ok_or_else(|| stated.span.fault(phrase!("not-a-fact")))?;
                let is_text = !self.peek().starts_line && self.is_soft(self.peek(), Soft::Text);
                self.at += usize::from(is_text);
                let choices = if is_text { Vec::new() } else { self.choices()? };
                let span = self.since(first);
                Statement::Input(Box::new(Input { name, width: args.len() + 1, choices, is_text, span }))
            }
        })
    }

    /// A statement with no keyword: a fact, or a rule with no condition if its value is worked out or has a priority.
    fn fact(&mut self, first: Token) -> Faulty<Statement> {
        let conclusion = self.expression()?;
        let has_priority = self.is_soft(self.peek(), Soft::Priority);
        if matches!(conclusion.form, Form::Word(_))
            && !self.peek().starts_line
            && self.keyword() != Some(Keyword::Cf)
            && !has_priority
        {
            let fix = match self.keyword_of(first) {
                Some(_) => {
                    let [puzzle, plan] = [Keyword::Puzzle, Keyword::Plan].map(|own| self.names.word(own));
                    Some(phrase!("belongs-in-block", puzzle, plan))
                }
                None => self.meant(first, OPENERS, SOFT_OPENERS),
            };
            if let Some(fix) = fix {
                let word = &self.text[first.span.range()];
                return Err(first.span.fault(phrase!("unknown-opener", word)).fix(fix));
            }
        }
        let (cf, priority) = self.strength()?;
        Ok(match self.as_stored(&conclusion, cf, first).filter(|_| priority.is_none()) {
            Some(fact) => Statement::Fact(fact),
            None => Statement::Rule(Box::new(Rule {
                condition: None,
                conclusion,
                cf,
                priority,
                span: self.since(first),
            })),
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

    /// A rule's certainty and its priority, in either order.
    fn strength(&mut self) -> Faulty<(f64, Option<f64>)> {
        let (before, cf) = (self.priority()?, self.certainty()?);
        Ok((cf.unwrap_or(1.0), if before.is_some() { before } else { self.priority()? }))
    }

    fn priority(&mut self) -> Faulty<Option<f64>> {
        // At the start of a line, the word may be the name of a fact.
        let is_next = self.is_soft(self.peek(), Soft::Priority)
            && (!self.peek().starts_line || matches!(self.ahead(1).kind, Kind::Number(_)));
        self.at += usize::from(is_next);
        is_next.then(|| self.number()).transpose()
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
        let text = self.text().ok_or_else(|| {
            let comes_later = self.tokens[self.at..].iter().any(|token| token.kind == Kind::Text);
            let fix = if comes_later { phrase!("bracket-words") } else { phrase!("quote-question") };
            self.unexpected(phrase!("need-question")).fix(fix)
        })?;
        Ok(Ask { name, text, choices: self.choices()?, span: self.since(first) })
    }

    /// The values that a question or an input takes, or none for a number.
    fn choices(&mut self) -> Faulty<Vec<Val>> {
        Ok(match () {
            _ if self.eat(Keyword::From) => self.domain(true)?.items,
            _ if self.eat(Keyword::Number) => Vec::new(),
            _ => vec![Val::YES, Val::NO],
        })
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
