//! Conditions and arithmetic, from the loosest binding to the tightest.

use igrok::phrase;

use super::lexer::{Kind, Token};
use super::{Aggregate, Domain, Expr, Form, Keyword, Op, Parameter, Parser, Quantifier, Soft};
use crate::error::Faulty;
use crate::value::Val;

/// How deeply an expression may nest. Each operator of a sum or a product counts too.
const DEEPEST: usize = 100;
/// The most numbers in a range.
const WIDEST: f64 = 10_000.0;

const COMPARISONS: &[(&str, Op)] = &[
    ("=", Op::Equal),
    ("!=", Op::Unequal),
    ("<", Op::Less),
    ("<=", Op::AtMost),
    (">", Op::More),
    (">=", Op::AtLeast),
];

impl Parser<'_> {
    pub(crate) fn expression(&mut self) -> Faulty<Expr> {
        self.joined(Keyword::Or, Form::Any, |parser| parser.joined(Keyword::And, Form::All, Self::negation))
    }

    fn made(&self, first: Token, form: Form) -> Expr {
        Expr { form, span: self.since(first) }
    }

    fn deeper(&mut self) -> Faulty<()> {
        self.depth += 1;
        if self.depth <= DEEPEST {
            return Ok(());
        }
        Err(self.peek().span.fault(phrase!("too-deep", most = DEEPEST)).fix(phrase!("name-a-part")))
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Faulty<Expr>) -> Faulty<Expr> {
        let depth = self.depth;
        self.deeper()?;
        let found = read(self);
        self.depth = depth;
        found
    }

    fn joined(
        &mut self,
        joint: Keyword,
        form: fn(Vec<Expr>) -> Form,
        part: impl Fn(&mut Self) -> Faulty<Expr>,
    ) -> Faulty<Expr> {
        let (first, only) = (self.peek(), part(self)?);
        if self.keyword() != Some(joint) {
            return Ok(only);
        }
        let mut parts = vec![only];
        while self.eat(joint) {
            parts.push(part(self)?);
        }
        Ok(self.made(first, form(parts)))
    }

    fn negation(&mut self) -> Faulty<Expr> {
        let first = self.peek();
        let form = if self.eat(Keyword::Not) {
            Form::Not(Box::new(self.nested(Self::negation)?))
        } else if self.eat(Keyword::If) {
            let condition = self.nested(Self::expression)?;
            self.need(Keyword::Then)?;
            let unless = Expr { span: condition.span, form: Form::Not(Box::new(condition)) };
            Form::Any(vec![unless, self.nested(Self::expression)?])
        } else {
            return self.comparison();
        };
        Ok(self.made(first, form))
    }

    #[inline]
    fn operator(&mut self, signs: &[(&'static str, Op)]) -> Option<Op> {
        let Kind::Sign(_) = self.peek().kind else { return None };
        signs.iter().find(|(sign, _)| self.eat_sign(sign)).map(|&(_, op)| op)
    }

    fn comparison(&mut self) -> Faulty<Expr> {
        let (first, left) = (self.peek(), self.sum()?);
        if let Some(op) = self.operator(COMPARISONS) {
            let right = self.sum()?;
            return Ok(self.made(first, Form::Binary(op, Box::new([left, right]))));
        }
        let Some(link) = Keyword::LINKS.into_iter().find(|&link| self.eat(link)) else { return Ok(left) };
        let is_denied = self.eat(Keyword::Not);
        let link = if self.eat(Keyword::PartOf) { Keyword::PartOf } else { link };
        let right = self.sum()?;
        let atom = self.made(first, Form::Atom(Val::of(link), vec![left, right]));
        Ok(if is_denied { self.made(first, Form::Not(Box::new(atom))) } else { atom })
    }

    fn chain(
        &mut self,
        signs: &[(&'static str, Op)],
        operand: fn(&mut Self) -> Faulty<Expr>,
    ) -> Faulty<Expr> {
        let (first, depth) = (self.peek(), self.depth);
        let mut left = operand(self)?;
        while let Some(op) = self.operator(signs) {
            self.deeper()?;
            let right = operand(self)?;
            left = self.made(first, Form::Binary(op, Box::new([left, right])));
        }
        self.depth = depth;
        Ok(left)
    }

    pub(super) fn sum(&mut self) -> Faulty<Expr> {
        self.chain(&[("+", Op::Add), ("-", Op::Subtract)], |parser| {
            parser.chain(&[("*", Op::Multiply), ("/", Op::Divide)], Self::slots)
        })
    }

    /// `x.slot`, which is `slot(x)`.
    fn slots(&mut self) -> Faulty<Expr> {
        let (first, depth) = (self.peek(), self.depth);
        let mut owner = self.primary()?;
        while self.eat_sign(".") {
            if self.peek().starts_line {
                return Err(self.tokens[self.at - 1]
                    .span
                    .fault(phrase!("full-stop"))
                    .fix(phrase!("remove-full-stop")));
            }
            self.deeper()?;
            let slot = self.name()?;
            owner = self.made(first, Form::Atom(slot, vec![owner]));
        }
        self.depth = depth;
        Ok(owner)
    }

    fn primary(&mut self) -> Faulty<Expr> {
        let first = self.peek();
        let quantifier = match (self.keyword(), self.ahead(1).kind) {
            (Some(Keyword::Every), Kind::Var(_)) => Some(Quantifier::Every),
            (Some(Keyword::Some), Kind::Var(_)) => Some(Quantifier::Some),
            (Some(Keyword::Count), Kind::Var(_)) => Some(Quantifier::Count),
            _ => None,
        };
        let form = match (first.kind, quantifier) {
            (_, Some(quantifier)) => {
                self.next();
                let parameter = self.parameter(false)?;
                self.need_sign(":")?;
                Form::Over(quantifier, Box::new((parameter, self.nested(Self::expression)?)))
            }
            (Kind::Sign("("), _) => {
                self.next();
                let inner = self.nested(Self::expression)?;
                self.need_sign(")")?;
                inner.form
            }
            (Kind::Sign("-"), _) if !matches!(self.ahead(1).kind, Kind::Number(_)) => {
                self.next();
                let operand = self.nested(Self::slots)?;
                self.with_zero(Op::Subtract, operand)
            }
            (Kind::Number(_) | Kind::Sign("-") | Kind::Text, _) => Form::Const(self.constant()?),
            (Kind::Var(var), _) => {
                self.next();
                Form::Var(var)
            }
            (Kind::Word(_), _) if self.ahead(1).kind == Kind::Text && self.is_soft(first, Soft::Text) => {
                self.next();
                let quoted = self.next();
                self.template(quoted)?
            }
            (Kind::Word(_), _) if let Some(aggregate) = self.aggregate() => {
                self.at += 2;
                let value = self.nested(Self::sum)?;
                self.need_sign(":")?;
                let condition = self.nested(Self::expression)?;
                self.need_sign(")")?;
                Form::Aggregate(aggregate, Box::new([value, condition]))
            }
            (Kind::Word(_) | Kind::Name(_), _) => {
                let (keyword, name) = (self.keyword(), self.name()?);
                let mut args = self.bracketed(|parser| parser.nested(Self::sum))?;
                match (keyword, args.len()) {
                    (Some(Keyword::SelfVar), 0) => Form::Var(name),
                    (Some(Keyword::Abs), 1) => self.with_zero(Op::Distance, args.remove(0)),
                    (_, 0) => Form::Word(name),
                    _ => Form::Atom(name, args),
                }
            }
            _ => return Err(self.unexpected(phrase!("need-operand"))),
        };
        Ok(self.made(first, form))
    }

    /// The aggregate that starts here. The colon in its brackets tells it from an attribute of the same name.
    fn aggregate(&self) -> Option<Aggregate> {
        let aggregate = match self.keyword() {
            _ if self.ahead(1).kind != Kind::Sign("(") => return None,
            Some(Keyword::Count) => Aggregate::Count,
            Some(Keyword::Max) => Aggregate::Max,
            _ if self.is_soft(self.peek(), Soft::Sum) => Aggregate::Sum,
            _ if self.is_soft(self.peek(), Soft::Min) => Aggregate::Min,
            _ => return None,
        };
        let mut depth = 0;
        for token in &self.tokens[self.at + 2..] {
            match token.kind {
                Kind::Sign("(") => depth += 1,
                Kind::Sign(")") if depth == 0 => break,
                Kind::Sign(")") => depth -= 1,
                Kind::Sign(":") if depth == 0 => return Some(aggregate),
                _ => {}
            }
        }
        None
    }

    fn with_zero(&mut self, op: Op, operand: Expr) -> Form {
        Form::Binary(
            op,
            Box::new([Expr { form: Form::Const(self.names.number(0.0)), span: operand.span }, operand]),
        )
    }

    pub(super) fn text(&mut self) -> Option<String> {
        let mut inside =
            (self.peek().kind == Kind::Text).then(|| self.text[self.next().span.range()].chars())?;
        inside.next();
        inside.next_back();
        Some(inside.as_str().to_owned())
    }

    /// A name, a number, or text in quotes.
    pub(crate) fn constant(&mut self) -> Faulty<Val> {
        match (self.peek().kind, self.text()) {
            (_, Some(text)) => Ok(self.names.val(&text.as_str().into())),
            (Kind::Number(_) | Kind::Sign("-"), _) => self.number().map(|number| self.names.number(number)),
            _ => self.name(),
        }
    }

    /// Constants and ranges: one, or if `is_list` several with commas between them.
    pub(super) fn domain(&mut self, is_list: bool) -> Faulty<Domain> {
        let (first, mut items) = (self.peek(), Vec::new());
        while items.is_empty() || is_list && self.eat_sign(",") {
            let low = self.constant()?;
            let Some(low) = self.names.as_number(low).filter(|_| self.eat_sign("..")) else {
                items.push(low);
                continue;
            };
            let size = self.number()? - low;
            if !(0.0..WIDEST).contains(&size) {
                return Err(self.since(first).fault(phrase!("bad-range", most = WIDEST)));
            }
            items.extend((0..=size as u32).map(|step| self.names.number(low + f64::from(step))));
        }
        Ok(Domain { items, span: self.since(first) })
    }

    /// `?x in set`. Inside brackets a comma ends it.
    pub(super) fn parameter(&mut self, is_bracketed: bool) -> Faulty<Parameter> {
        let Kind::Var(var) = self.peek().kind else { return Err(self.unexpected(phrase!("need-variable"))) };
        self.next();
        if !self.eat(Keyword::From) {
            self.need(Keyword::In)?;
        }
        Ok(Parameter { var, domain: self.domain(!is_bracketed)? })
    }
}
