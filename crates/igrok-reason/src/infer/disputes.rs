//! Contradictions, and which queries they touch.
//!
//! An attribute is *disputed* if it has two certain values, or takes part in breaking a `never`. A query is touched if
//! the rules lead from it down to a disputed attribute. Its constants are carried along, so trouble with one character
//! leaves the others alone.

use std::collections::BTreeSet;

use super::backward::Goal;
use super::facts::{Cause, Support};
use super::forward::{Engine, MOST_WAYS, Trouble};
use super::program::{Flavour, Lit};
use crate::value::Val;
use crate::{Map, Set};

/// A contradiction, as the facts that show it.
#[derive(Clone, Copy)]
enum Dispute {
    Never(u32),
    Clash([u32; 2]),
}

impl From<Dispute> for Trouble {
    fn from(dispute: Dispute) -> Self {
        match dispute {
            Dispute::Never(fact) => Self::Never(fact),
            Dispute::Clash(pair) => Self::Clash(pair),
        }
    }
}

impl Engine {
    /// The facts of the broken `never`s, in the order of the file.
    fn broken(&self) -> Vec<u32> {
        let nevers = self.program.find(Val::NO, 2, Flavour::Never);
        let mut broken: Vec<u32> = nevers.iter().flat_map(|&nevers| self.facts.all_of(nevers)).collect();
        broken.sort_by_key(|&fact| self.facts.cells(fact));
        broken
    }

    /// Fails on the first contradiction.
    pub(crate) fn consistent(&self) -> Result<(), Trouble> {
        let never = self.broken().first().map(|&fact| Trouble::Never(fact));
        never.or(self.facts.clashes.first().map(|&pair| Trouble::Clash(pair))).map_or(Ok(()), Err)
    }

    /// Each disputed attribute, with a contradiction that it is part of.
    fn disputed(&mut self) -> Result<Vec<(Goal, Dispute)>, Trouble> {
        let mut all = Vec::new();
        for never in self.broken() {
            let relation = self.facts.records[never as usize].relation;
            let Cause::Rule(first) = self.facts.records[never as usize].cause() else { continue };
            let (span, mut read) = (self.program.rules[first as usize].span, BTreeSet::new());
            for number in self.program.of(relation).rules.clone() {
                let rule = &self.program.rules[number as usize];
                if rule.span != span {
                    continue;
                }
                let body = rule.body.clone();
                (self.scratch.vals, self.scratch.work) = (vec![Val::NONE; rule.vars.len()], 0);
                self.join().run(&body, None, Support::SURE, &mut |_, vals, _| {
                    read.extend(
                        body.iter().flat_map(Lit::reads).map(|(own, _)| (own.relation, own.under(vals))),
                    );
                    if read.len() > MOST_WAYS { Err(Trouble::TooManyWays) } else { Ok(true) }
                })?;
            }
            all.extend(read.into_iter().map(|goal| (goal, Dispute::Never(never))));
        }
        for &pair @ [fact, _] in &self.facts.clashes {
            all.push((
                (self.facts.records[fact as usize].relation, self.facts.cells(fact).to_vec()),
                Dispute::Clash(pair),
            ));
        }
        all.iter_mut().filter_map(|((_, cells), _)| cells.last_mut()).for_each(|value| *value = Val::NONE);
        Ok(all)
    }

    /// Fails on a contradiction that one of the goals depends on.
    pub(crate) fn undisputed(&mut self, mut goals: Vec<Goal>) -> Result<(), Trouble> {
        if self.consistent().is_ok() {
            return Ok(());
        }
        let mut disputed = Map::<u32, Vec<(Vec<Val>, Dispute)>>::default();
        for ((relation, cells), dispute) in self.disputed()? {
            disputed.entry(relation).or_default().push((cells, dispute));
        }
        let (mut seen, mut work) = (Set::default(), 0);
        while let Some(goal) = goals.pop() {
            let (relation, cells) = &goal;
            if !seen.insert(goal.clone()) {
                continue;
            }
            let fits = |own: &[Val]| own.iter().zip(cells).all(|(&a, &b)| a == b || a.max(b) == Val::NONE);
            let near = disputed.get(relation).map_or(&[][..], Vec::as_slice);
            if let Some(&(_, dispute)) = near.iter().find(|(own, _)| fits(own)) {
                return Err(dispute.into());
            }
            let rules = &self.program.of(*relation).rules;
            work += near.len() + rules.len();
            // Where tracing would take too long, the query counts as touched.
            if work > 20 * MOST_WAYS || seen.len() > MOST_WAYS {
                return self.consistent();
            }
            for rule in rules.iter().map(|&number| &self.program.rules[number as usize]) {
                let mut vals = vec![Val::NONE; rule.vars.len()];
                if rule.head.unify(cells, &mut vals) {
                    goals.extend(
                        rule.body
                            .iter()
                            .flat_map(Lit::reads)
                            .map(|(own, _)| (own.relation, own.under(&vals))),
                    );
                }
            }
        }
        Ok(())
    }

    /// Each contradiction, with a description that stays the same when the file is compiled again.
    pub(crate) fn contradictions(
        &mut self,
        source: &crate::error::Source,
    ) -> Result<Vec<(String, Trouble)>, Trouble> {
        let mut all = Vec::new();
        let cause = |this: &Self, fact: u32| match this.facts.records[fact as usize].cause() {
            Cause::Rule(rule) => source.quote(this.program.rules[rule as usize].span),
            Cause::Given(_) => String::new(),
        };
        all.extend(self.broken().into_iter().map(|never| (cause(self, never), Trouble::Never(never))));
        for ((relation, cells), dispute) in self.disputed()? {
            let attribute =
                self.names.fact(self.program.of(relation).name, &cells, 1.0).attribute().to_lowercase();
            let rule = if let Dispute::Never(never) = dispute { cause(self, never) } else { String::new() };
            all.push((rule + &attribute, dispute.into()));
        }
        Ok(all)
    }
}
