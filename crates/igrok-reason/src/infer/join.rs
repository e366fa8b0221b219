//! Finding the values of a rule's variables for which its conditions hold.

use super::facts::{Facts, Support};
use super::forward::Trouble;
use super::lower::{binds_all, bound_by};
use super::program::{Calc, Lit, Pattern, Program, Term, Test};
use crate::error::Span;
use crate::language::{LONGEST_TEXT, Miscalculation, Op};
use crate::value::{Names, Val};

/// The most facts that may be tried against conditions in one run.
pub(super) const MOST_WORK: u64 = 200_000_000;

/// Hears of each solution, and says whether more are wanted.
pub(super) type Found<'a> = &'a mut dyn FnMut(&mut Facts, &[Val], Support) -> Result<bool, Trouble>;

/// What a join keeps from one use to the next.
#[derive(Default)]
pub(super) struct Scratch {
    /// Each variable's value so far.
    pub(super) vals: Vec<Val>,
    /// The places of the literals, those that are done first. A `not` has its own after its rule's.
    order: Vec<u16>,
    pub(super) work: u64,
    pub(super) gathered: super::gather::Gathered,
}

pub(super) struct Join<'a> {
    pub(super) program: &'a Program,
    pub(super) facts: &'a mut Facts,
    pub(super) names: &'a mut Names,
    pub(super) scratch: &'a mut Scratch,
}

/// How far a solution has come.
#[derive(Clone, Copy)]
struct Progress {
    /// Where its literals' places start in the order, and how many are done.
    base: usize,
    done: usize,
    support: Support,
    /// Arithmetic that went wrong. It is an error only if the other conditions hold, in whatever order they stand.
    slip: Option<(Span, Miscalculation)>,
}

impl Join<'_> {
    /// Goes through the solutions that extend the current values. The literal at `met` is known to hold.
    /// Returns whether it went through all.
    pub(super) fn run(
        &mut self,
        body: &[Lit],
        met: Option<u16>,
        support: Support,
        found: Found<'_>,
    ) -> Result<bool, Trouble> {
        let base = self.scratch.order.len();
        // The commonest join has one pattern left, and so no order to choose.
        if let (Some(met), [_, _]) = (met, body)
            && let Test::Match { pattern, counts } = &body[usize::from(1 - met)].test
        {
            return self.each_fact(
                body,
                pattern,
                *counts,
                Progress { base, done: 2, support, slip: None },
                found,
            );
        }
        self.scratch
            .order
            .extend(met.into_iter().chain((0..body.len() as u16).filter(|&place| Some(place) != met)));
        let ended = self.step(body, Progress { base, done: met.iter().len(), support, slip: None }, found);
        self.scratch.order.truncate(base);
        ended
    }

    pub(super) fn holds(&mut self, body: &[Lit]) -> Result<bool, Trouble> {
        self.run(body, None, Support::SURE, &mut |_, _, _| Ok(false)).map(|went_through| !went_through)
    }

    /// The literal to try next: one that only has to be checked, or else the pattern with most arguments bound.
    fn pick(&self, body: &[Lit], open: &[u16]) -> Option<usize> {
        let is_bound = |var: u16| self.scratch.vals[usize::from(var)] != Val::NONE;
        let mut best = None;
        for (index, lit) in open.iter().map(|&place| &body[usize::from(place)]).enumerate() {
            if binds_all(lit, &is_bound) || bound_by(lit, &is_bound).is_some() {
                return Some(index);
            }
            let bound = |pattern: &Pattern| {
                pattern
                    .terms
                    .iter()
                    .rev()
                    .skip(1)
                    .chain(pattern.terms.last().filter(|term| matches!(term, Term::Var(_))))
                    .filter(|term| term.under(&self.scratch.vals) != Val::NONE)
                    .count()
            };
            best = best.max(lit.pattern().map(|pattern| (bound(pattern), std::cmp::Reverse(index))));
        }
        best.map(|(_, index)| index.0)
    }

    fn step(&mut self, body: &[Lit], at: Progress, found: Found<'_>) -> Result<bool, Trouble> {
        let next = at.base + at.done;
        let Some(index) = self.pick(body, &self.scratch.order[next..at.base + body.len()]) else {
            return match at.slip {
                Some((span, cause)) => Err(Trouble::Arithmetic(span, cause)),
                None => found(self.facts, &self.scratch.vals, at.support),
            };
        };
        self.scratch.order.swap(next, next + index);
        let (lit, at) = (&body[usize::from(self.scratch.order[next])], Progress { done: at.done + 1, ..at });
        match &lit.test {
            Test::Match { pattern, counts } => self.each_fact(body, pattern, *counts, at, found),
            Test::Not(inner) => match self.holds(&inner.0) {
                Ok(true) => Ok(true),
                Ok(false) => {
                    // An answer is never taken back, but any other absence may end.
                    let is_answer = |pattern: &Pattern| {
                        self.program.of(pattern.relation).rules.is_empty()
                            || !self.program.of(pattern.relation).is_asked
                    };
                    let is_firm =
                        at.support.is_firm && inner.0.iter().filter_map(Lit::pattern).all(is_answer);
                    self.step(body, Progress { support: Support { is_firm, ..at.support }, ..at }, found)
                }
                Err(Trouble::Arithmetic(span, cause)) => {
                    self.step(body, Progress { slip: Some((span, cause)), ..at }, found)
                }
                Err(trouble) => Err(trouble),
            },
            Test::Gather(gather) => match self.gather(gather, lit.span) {
                Ok(Some(result)) => {
                    let var = usize::from(gather.result);
                    let before = std::mem::replace(&mut self.scratch.vals[var], result);
                    let is_open = lit.reads().any(|(pattern, _)| self.program.of(pattern.relation).is_asked);
                    let support = Support { is_firm: at.support.is_firm && !is_open, ..at.support };
                    let fits = before == Val::NONE || before == result;
                    let ended =
                        if fits { self.step(body, Progress { support, ..at }, found) } else { Ok(true) };
                    self.scratch.vals[var] = before;
                    ended
                }
                Ok(None) => Ok(true),
                Err(Trouble::Arithmetic(span, cause)) => {
                    self.step(body, Progress { slip: Some((span, cause)), ..at }, found)
                }
                Err(trouble) => Err(trouble),
            },
            Test::Compare(op, sides) => {
                let loose = bound_by(lit, &|var| self.scratch.vals[usize::from(var)] != Val::NONE);
                let ended = match self.compare(*op, sides, loose) {
                    Ok(true) => self.step(body, at, found),
                    Ok(false) => Ok(true),
                    Err(cause) => self.step(body, Progress { slip: Some((lit.span, cause)), ..at }, found),
                };
                loose.inspect(|&var| self.scratch.vals[usize::from(var)] = Val::NONE);
                ended
            }
        }
    }

    fn each_fact(
        &mut self,
        body: &[Lit],
        pattern: &Pattern,
        counts: bool,
        at: Progress,
        found: Found<'_>,
    ) -> Result<bool, Trouble> {
        let mut sought = [Val::NONE; 16];
        pattern.terms.iter().zip(&mut sought).for_each(|(term, cell)| *cell = term.under(&self.scratch.vals));
        let mut cursor = self.facts.seek(pattern.relation, &sought[..pattern.terms.len()]);
        while let Some(fact) = self.facts.next(&mut cursor) {
            self.scratch.work += 1;
            if self.scratch.work > MOST_WORK {
                return Err(Trouble::TooSlow);
            }
            let record = &self.facts.records[fact as usize];
            let cf = if counts { at.support.cf.min(record.cf) } else { at.support.cf };
            let support = Support { cf, is_firm: at.support.is_firm && record.is_firm };
            let fits = record.relation == pattern.relation
                && pattern.unify(self.facts.cells(fact), &mut self.scratch.vals);
            let goes_on = match fits {
                true if at.done == body.len() && at.slip.is_none() => {
                    found(self.facts, &self.scratch.vals, support)
                }
                true => self.step(body, Progress { support, ..at }, found),
                false => Ok(true),
            };
            for (&term, &before) in pattern.terms.iter().zip(&sought) {
                if let Term::Var(var) = term {
                    self.scratch.vals[usize::from(var)] = before;
                }
            }
            if !goes_on? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Checks a comparison, or gives the variable `loose` the value of the other side.
    pub(super) fn compare(
        &mut self,
        op: Op,
        sides: &[Calc; 2],
        loose: Option<u16>,
    ) -> Result<bool, Miscalculation> {
        let (a, b) = (self.work_out(&sides[0])?, self.work_out(&sides[1])?);
        let Some(var) = loose else {
            return Ok(op.holds(a == b, self.names.as_number(a).zip(self.names.as_number(b))));
        };
        self.scratch.vals[usize::from(var)] = a.min(b);
        Ok(true)
    }

    fn work_out(&mut self, calc: &Calc) -> Result<Val, Miscalculation> {
        match calc {
            Calc::Term(term) => Ok(term.under(&self.scratch.vals)),
            Calc::Op(op, sides) => {
                let (a, b) = (self.work_out(&sides[0])?, self.work_out(&sides[1])?);
                // A new number costs about as much as this many tries.
                self.scratch.work += 20;
                op.work_out(self.names.as_number(a).zip(self.names.as_number(b)))
                    .map(|number| self.names.number(number))
            }
            Calc::Text(pieces) => {
                let mut text = String::new();
                for piece in pieces {
                    let val = self.work_out(piece)?;
                    text += &self.names.shown(val);
                    if text.len() > LONGEST_TEXT {
                        return Err(Miscalculation::LongText);
                    }
                }
                // Its length counts as work, which bounds the memory that texts take.
                self.scratch.work += 20 + text.len() as u64;
                Ok(self.names.exact(&text))
            }
        }
    }
}
