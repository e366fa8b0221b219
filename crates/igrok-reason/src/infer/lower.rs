//! From a written condition to lists of literals, any one of which is enough.

use igrok::phrase;

use super::program::{Calc, Flavour, Gather, Lit, Pattern, Program, Term, Test};
use crate::error::{Faulty, Span};
use crate::language::{Aggregate, Expr, Form, Keyword, Op};
use crate::value::{Names, Val};

/// The most ways in which one rule's `or`s may combine, and the most literals in a way.
const MOST_WAYS: usize = 4096;
const LONGEST: usize = 250;

pub(crate) struct Lower<'a> {
    pub(super) program: &'a mut Program,
    names: &'a Names,
    /// Each variable's name, and where it first stands.
    vars: Vec<(Val, Span)>,
}

impl<'a> Lower<'a> {
    /// The variables of `given` come first, and are bound from outside.
    pub(crate) fn new(program: &'a mut Program, names: &'a Names, given: &[Val]) -> Self {
        Self { program, names, vars: given.iter().map(|&var| (var, Span::default())).collect() }
    }

    pub(crate) fn vars(&self) -> Box<[Val]> {
        self.vars.iter().map(|&(name, _)| name).collect()
    }

    fn var(&mut self, name: Val, span: Span) -> Faulty<u16> {
        let known = self.vars.iter().position(|&(own, _)| own == name && name != Val::NONE);
        let place = known.unwrap_or_else(|| {
            self.vars.push((name, span));
            self.vars.len() - 1
        });
        if place < 4 * LONGEST { Ok(place as u16) } else { Err(too_long(span)) }
    }

    pub(crate) fn fresh(&mut self) -> Faulty<Term> {
        self.var(Val::NONE, Span::default()).map(Term::Var)
    }

    /// The ways for a condition to hold. With no condition there is one, which is empty.
    pub(crate) fn ways(&mut self, condition: Option<&Expr>) -> Faulty<Vec<Vec<Lit>>> {
        let Some(condition) = condition else { return Ok(vec![Vec::new()]) };
        // An aggregate must know which variables are the rule's, even those that come after it.
        let mut named = Ok(0);
        condition.each_var(&mut |name, span| {
            named = std::mem::replace(&mut named, Ok(0)).and(self.var(name, span))
        });
        named.and_then(|_| self.expand(condition, false))
    }

    /// An aggregate's result. Its variables that the rule does not have are its own.
    fn gather(
        &mut self,
        aggregate: Aggregate,
        [value, condition]: &[Expr; 2],
        span: Span,
        lits: &mut Vec<Lit>,
    ) -> Faulty<Term> {
        let shared = self.vars.len();
        let (mut ways, mut needed) = (self.ways(Some(condition))?, Vec::new());
        let calc = self.calc(value, true, &mut needed)?;
        let term = self.term(calc, value.span, &mut needed)?;
        let own: Vec<u16> = (shared..self.vars.len())
            .filter(|&var| self.vars[var].0 != Val::NONE)
            .map(|var| var as u16)
            .collect();
        for way in &mut ways {
            way.extend_from_slice(&needed);
            self.check(way, &[term], shared, span)?;
        }
        own.iter().for_each(|&var| self.vars[usize::from(var)].0 = Val::NONE);
        let is_used = |&var: &u16| {
            term == Term::Var(var) || ways.iter().flatten().any(|lit| !binds_all(lit, &|own| own != var))
        };
        let waits = (0..shared as u16).filter(is_used).collect();
        let (result, number) = (self.var(Val::NONE, span)?, self.program.gathers);
        self.program.gathers = number.saturating_add(1);
        let gather = Gather { aggregate, number, ways, value: term, waits, own, result };
        lits.push(Lit { test: Test::Gather(Box::new(gather)), span });
        Ok(Term::Var(result))
    }

    fn expand(&mut self, expr: &Expr, denied: bool) -> Faulty<Vec<Vec<Lit>>> {
        let too_many = || {
            expr.span
                .fault(phrase!("too-many-alternatives", most = MOST_WAYS))
                .fix(phrase!("split-alternatives"))
        };
        match (&expr.form, denied) {
            (Form::Not(inner), _) => self.expand(inner, !denied),
            (Form::Any(parts), false) | (Form::All(parts), true) => {
                parts.iter().try_fold(Vec::new(), |mut ways, part| {
                    ways.extend(self.expand(part, denied)?);
                    if ways.len() > MOST_WAYS { Err(too_many()) } else { Ok(ways) }
                })
            }
            (Form::All(parts), false) | (Form::Any(parts), true) => {
                parts.iter().try_fold(vec![Vec::new()], |mut ways, part| {
                    let mut more = self.expand(part, denied)?;
                    if ways[0].len() > LONGEST {
                        Err(too_long(expr.span))
                    } else if let ([way], [rest]) = (&mut ways[..], &mut more[..]) {
                        way.append(rest);
                        Ok(ways)
                    } else if ways.len() * more.len() > MOST_WAYS {
                        Err(too_many())
                    } else {
                        Ok(ways
                            .iter()
                            .flat_map(|way| more.iter().map(move |rest| [&way[..], rest].concat()))
                            .collect())
                    }
                })
            }
            (_, false) => Ok(vec![self.simple(expr)?]),
            (_, true) => self.simple(expr).and_then(|inner| self.deny(inner, expr.span)).map(|way| vec![way]),
        }
    }

    /// `not` waits for its variables, and for an answer to each question that it reads.
    fn deny(&mut self, inner: Vec<Lit>, span: Span) -> Faulty<Vec<Lit>> {
        let mut way = Vec::new();
        for asked in inner.iter().filter_map(Lit::pattern) {
            if self.program.ask_of(asked.relation).is_some() {
                let pattern = Pattern { relation: asked.relation, terms: [self.fresh()?][..].into() };
                way.push(Lit { test: Test::Match { pattern, counts: false }, span });
            }
        }
        let is_used = |var: u16| inner.iter().any(|lit| !binds_all(lit, &|own| own != var));
        let waits = (0..)
            .zip(&self.vars)
            .filter(|&(var, &(name, _))| name != Val::NONE && is_used(var))
            .map(|(var, _)| var)
            .collect();
        way.push(Lit { test: Test::Not(Box::new((inner, waits))), span });
        Ok(way)
    }

    /// An atom or a comparison.
    fn simple(&mut self, expr: &Expr) -> Faulty<Vec<Lit>> {
        let mut lits = Vec::new();
        match (&expr.form, expr.assignment()) {
            (_, Some((name, args, value))) => {
                let terms = self.terms(args, value, &mut lits)?;
                lits.push(Lit::of(self.read(name, &terms), expr.span));
            }
            (Form::Binary(op, sides), _) if op.compares() => {
                let is_ordering = !matches!(op, Op::Equal | Op::Unequal);
                let sides =
                    [self.calc(&sides[0], true, &mut lits)?, self.calc(&sides[1], is_ordering, &mut lits)?];
                lits.push(Lit { test: Test::Compare(*op, Box::new(sides)), span: expr.span });
            }
            (Form::Over(..), _) => {
                return Err(expr
                    .span
                    .fault(phrase!("quantifier-in-rule"))
                    .fix(phrase!("variable-is-any", word = self.names.word(Keyword::Count))));
            }
            _ => {
                return Err(expr.span.fault(phrase!("value-for-condition")).fix(phrase!("compare-it")));
            }
        }
        Ok(lits)
    }

    /// The pattern by which a condition reads an attribute.
    pub(crate) fn read(&mut self, name: Val, terms: &[Term]) -> Pattern {
        let flavour = match *terms {
            [_, Term::Const(frame), _] if name == Val::IS && self.program.kinds.contains(&frame) => {
                Flavour::Kind
            }
            [_, Term::Const(_), _] if name == Val::IS => Flavour::Under,
            _ => Flavour::Plain,
        };
        self.program.pattern(name, flavour, terms)
    }

    /// The arguments, then the value. Whatever must be looked up or worked out for them goes into `lits`.
    pub(crate) fn terms(
        &mut self,
        args: &[Expr],
        value: Option<&Expr>,
        lits: &mut Vec<Lit>,
    ) -> Faulty<Vec<Term>> {
        let mut terms = Vec::with_capacity(args.len() + 1);
        for expr in args.iter().chain(value) {
            let calc = self.calc(expr, false, lits)?;
            terms.push(self.term(calc, expr.span, lits)?);
        }
        terms.extend(value.is_none().then_some(Term::Const(Val::YES)));
        Ok(terms)
    }

    fn term(&mut self, calc: Calc, span: Span, lits: &mut Vec<Lit>) -> Faulty<Term> {
        if let Calc::Term(term) = calc {
            return Ok(term);
        }
        let term = self.fresh()?;
        lits.push(Lit { test: Test::Compare(Op::Equal, Box::new([Calc::Term(term), calc])), span });
        Ok(term)
    }

    /// A bare name is a constant, unless it is declared or stands where a constant would make no sense.
    fn calc(&mut self, expr: &Expr, is_attribute: bool, lits: &mut Vec<Lit>) -> Faulty<Calc> {
        Ok(Calc::Term(match (&expr.form, expr.atom()) {
            (&Form::Const(val), _) => Term::Const(val),
            (&Form::Word(val), _) if !is_attribute && !self.program.is_declared(val) => Term::Const(val),
            (&Form::Var(name), _) => Term::Var(self.var(name, expr.span)?),
            (_, Some((name, args))) => {
                let mut terms = self.terms(args, None, lits)?;
                terms[args.len()] = self.fresh()?;
                lits.push(Lit::of(self.read(name, &terms), expr.span));
                terms[args.len()]
            }
            (Form::Binary(op, sides), _) if !op.compares() => {
                return Ok(Calc::Op(
                    *op,
                    Box::new([self.calc(&sides[0], true, lits)?, self.calc(&sides[1], true, lits)?]),
                ));
            }
            (Form::Aggregate(aggregate, inner), _) => self.gather(*aggregate, inner, expr.span, lits)?,
            (Form::Text(pieces), _) => {
                return pieces
                    .iter()
                    .map(|piece| self.calc(piece, true, lits))
                    .collect::<Faulty<_>>()
                    .map(Calc::Text);
            }
            _ => return Err(expr.span.fault(phrase!("condition-for-value"))),
        }))
    }

    /// Checks that every variable of the literals and the head gets a value, beyond the first `given`.
    pub(crate) fn check(&self, lits: &[Lit], head: &[Term], given: usize, span: Span) -> Faulty<()> {
        if lits.len() > LONGEST {
            return Err(too_long(span));
        }
        let mut bound: Vec<bool> = (0..self.vars.len()).map(|var| var < given).collect();
        let vars_of = |terms: &[Term]| {
            terms
                .iter()
                .filter_map(|&term| if let Term::Var(var) = term { Some(usize::from(var)) } else { None })
                .collect::<Vec<_>>()
        };
        lits.iter()
            .filter_map(Lit::pattern)
            .flat_map(|pattern| vars_of(&pattern.terms))
            .for_each(|var| bound[var] = true);
        while let Some(var) = lits.iter().find_map(|lit| bound_by(lit, &|var| bound[usize::from(var)])) {
            bound[usize::from(var)] = true;
        }
        let is_used = |var: u16| {
            head.contains(&Term::Var(var)) || lits.iter().any(|lit| !binds_all(lit, &|own| own != var))
        };
        let loose = (0..)
            .zip(&self.vars)
            .find(|&(var, &(name, _))| name != Val::NONE && !bound[usize::from(var)] && is_used(var));
        let Some((_, &(name, place))) = loose else { return Ok(()) };
        let (name, others) = (
            self.names.bare(name),
            self.vars.iter().zip(&bound).filter(|&(&(name, _), &is_bound)| is_bound && name != Val::NONE),
        );
        let near = crate::error::suggestion(
            &format!("?{name}"),
            others.map(|(&(own, _), _)| format!("?{}", self.names.bare(own))),
        )
        .filter(|_| name.chars().count() > 2);
        let fix =
            near.unwrap_or_else(|| phrase!("bind-by-condition", name, word = self.names.word(Keyword::Not)));
        Err(place.fault(phrase!("unbound-variable", name)).fix(fix))
    }
}

/// Whether all the variables that a literal needs, or binds, pass a test.
pub(super) fn binds_all(lit: &Lit, test: &impl Fn(u16) -> bool) -> bool {
    match &lit.test {
        Test::Match { pattern, .. } => pattern.terms.iter().all(|&term| Calc::Term(term).all_vars(test)),
        Test::Compare(_, sides) => sides.iter().all(|side| side.all_vars(test)),
        Test::Not(inner) => inner.1.iter().all(|&var| test(var)),
        Test::Gather(gather) => test(gather.result) && gather.waits.iter().all(|&var| test(var)),
    }
}

/// The unbound variable to which a literal can now give a value.
pub(super) fn bound_by(lit: &Lit, is_bound: &impl Fn(u16) -> bool) -> Option<u16> {
    if let Test::Gather(gather) = &lit.test {
        return (!is_bound(gather.result) && gather.waits.iter().all(|&var| is_bound(var)))
            .then_some(gather.result);
    }
    let Test::Compare(Op::Equal, sides) = &lit.test else { return None };
    [0, 1].into_iter().find_map(|side| match sides[side] {
        Calc::Term(Term::Var(var)) if !is_bound(var) && sides[1 - side].all_vars(is_bound) => Some(var),
        _ => None,
    })
}

fn too_long(span: Span) -> crate::error::Fault {
    span.fault(phrase!("too-many-conditions", most = LONGEST)).fix(phrase!("split-conditions"))
}
