//! Priorities, as rules: a rule gives its attribute a value only if no rule of a higher priority gives it one.

use super::program::{Flavour, Lit, Origin, Pattern, Program, Rule, Term, Test};
use crate::Map;
use crate::error::Span;
use crate::language;
use crate::value::{Names, Val};

/// For each name and number of arguments that some rule gives a priority, those of all its rules, from the lowest up.
#[derive(Default)]
pub(super) struct Priorities(Map<(Val, usize), Vec<(f64, Val)>>);

impl Priorities {
    /// Also puts the rules in order of priority, so that a consultation starts with the questions that may decide it.
    pub(super) fn of(rules: &mut [language::Rule], names: &mut Names) -> Self {
        let mut all = Self::default();
        let attributes = |rule: &language::Rule| {
            let parts = rule.conclusion.parts().iter().filter_map(language::Expr::assignment);
            parts.map(|(name, args, _)| (name, args.len())).collect::<Vec<_>>()
        };
        all.0.extend(
            rules
                .iter()
                .filter(|rule| rule.priority.is_some())
                .flat_map(attributes)
                .map(|own| (own, Vec::new())),
        );
        if all.0.is_empty() {
            return all;
        }
        let priority = |rule: &language::Rule| rule.priority.unwrap_or(0.0) + 0.0;
        rules.sort_by(|a, b| priority(b).total_cmp(&priority(a)));
        for rule in rules.iter().rev() {
            for attribute in attributes(rule) {
                if let Some(ranks) = all.0.get_mut(&attribute)
                    && ranks.last().is_none_or(|&(last, _)| last < priority(rule))
                {
                    ranks.push((priority(rule), names.number(priority(rule))));
                }
            }
        }
        all
    }

    /// Adds a stated rule. If its attribute has priorities, the rule notes its own, and gives way to the next above.
    pub(super) fn add(&self, program: &mut Program, mut rule: Rule, priority: Option<f64>) {
        let (name, args) =
            (program.of(rule.head.relation).name, &rule.head.terms[..rule.head.terms.len() - 1]);
        let Some(ranks) = self.0.get(&(name, args.len())) else { return program.add(rule) };
        let place = ranks.partition_point(|&(own, _)| own < priority.unwrap_or(0.0));
        if place > 0 {
            let head = rank(program, name, args, ranks[place].1);
            program.add(Rule {
                head,
                body: rule.body.clone(),
                vars: rule.vars.clone(),
                origin: Origin::Rank,
                ..rule
            });
        }
        if let Some(&(_, above)) = ranks.get(place + 1) {
            let waits =
                args.iter().filter_map(|&term| if let Term::Var(var) = term { Some(var) } else { None });
            let denied = vec![Lit::of(rank(program, name, args, above), Span::default())];
            let unless = Lit { test: Test::Not(Box::new((denied, waits.collect()))), span: Span::default() };
            rule.body = rule.body.iter().cloned().chain([unless]).collect();
        }
        program.add(rule);
    }

    /// Adds the rules by which reaching a priority is reaching each one below it.
    pub(super) fn chain(&self, program: &mut Program) {
        for (&(name, args), ranks) in &self.0 {
            let vars: Vec<Term> = (0..args as u16).map(Term::Var).collect();
            for pair in ranks[1..].windows(2) {
                let [head, above] = [0, 1].map(|side| rank(program, name, &vars, pair[side].1));
                let (body, span) = ([Lit::of(above, Span::default())].into_iter().collect(), Span::default());
                program.add(Rule {
                    head,
                    body,
                    vars: vec![Val::NONE; args].into(),
                    cf: 1.0,
                    span,
                    origin: Origin::Copy,
                });
            }
        }
    }
}

/// The priority stands in the place of the value.
fn rank(program: &mut Program, name: Val, args: &[Term], priority: Val) -> Pattern {
    program.pattern(name, Flavour::Rank, &[args, &[Term::Const(priority)]].concat())
}
