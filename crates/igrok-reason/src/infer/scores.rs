//! Weighted questionnaires: each item is a rule, and the sums are made once all have had their turn.

use super::compile::Declarations;
use super::facts::{Cause, Support};
use super::forward::{Engine, Trouble};
use super::program::{Flavour, Lit, Origin, Program, Rule, Term, Test};
use crate::error::Faulty;
use crate::language::Keyword;
use crate::value::{Names, Val, tidy};

/// What is known of each score, beside its sum.
const MEASURES: [Keyword; 3] = [Keyword::Share, Keyword::Max, Keyword::Mean];

/// An item's fact is `score(points, place in the file)`.
pub(super) fn compile(program: &mut Program, names: &mut Names, file: &Declarations) -> Faulty<()> {
    for score in &file.scores {
        for (points, condition, span) in &score.items {
            let args = [score.name, names.number(*points), Val(span.start)];
            program.add_hidden(names, condition, *span, Val::NO, Flavour::Item, &args)?;
        }
    }
    program.list_rules();
    for score in &file.scores {
        if program.scores.iter().any(|&(own, _)| own == score.name) {
            continue;
        }
        let most = most(program, names, file, score.name);
        program.scores.push((score.name, most));
        let (name, value, any) = (Term::Const(score.name), Term::Var(0), [1, 2, 3].map(Term::Var));
        for measure in [None].into_iter().chain(MEASURES.map(Some)) {
            let head = match measure {
                None => program.pattern(score.name, Flavour::Plain, &[value]),
                Some(measure) => program.pattern(Val::of(measure), Flavour::Plain, &[name, value]),
            };
            let items =
                [if measure.is_none() { name } else { any[0] }, any[1], any[2], Term::Const(Val::YES)];
            let items = Lit::of(program.pattern(Val::NO, Flavour::Item, &items), score.span);
            let body = (measure != Some(Keyword::Max)).then_some(items).into_iter().collect();
            program.add(Rule {
                head,
                body,
                vars: [Val::NONE; 4].into(),
                cf: 1.0,
                span: score.span,
                origin: Origin::Sum,
            });
        }
    }
    Ok(())
}

/// The most that a score can be. Items that read the same questions are tried together, since they may
/// exclude each other. A condition on anything but a choice of answers is taken to go the way that scores.
fn most(program: &Program, names: &Names, file: &Declarations, score: Val) -> f64 {
    const MOST_TRIES: usize = 100_000;
    let relation = program.find(Val::NO, 4, Flavour::Item);
    let rules = relation
        .iter()
        .flat_map(|&relation| &program.of(relation).rules)
        .map(|&rule| &program.rules[rule as usize]);
    let choice = |pattern: &super::Pattern| {
        program.ask_of(pattern.relation).filter(|&ask| !file.asks[ask].choices.is_empty())
    };
    let mut groups: Vec<(Vec<usize>, Vec<&Rule>)> = Vec::new();
    for rule in rules.filter(|rule| rule.head.terms[0] == Term::Const(score)) {
        let mut group = (
            rule.body
                .iter()
                .flat_map(Lit::reads)
                .filter_map(|(pattern, _)| choice(pattern))
                .collect::<Vec<_>>(),
            vec![rule],
        );
        let own = group.0.clone();
        for (asks, rules) in groups.extract_if(.., |(asks, rules)| {
            asks.iter().any(|ask| own.contains(ask)) || rules.iter().any(|other| other.span == rule.span)
        }) {
            group.0.extend(asks);
            group.1.extend(rules);
        }
        group.0.sort_unstable();
        group.0.dedup();
        groups.push(group);
    }
    let best = |(asks, rules): &(Vec<usize>, Vec<&Rule>)| {
        let size = |ask: &usize| file.asks[*ask].choices.len();
        let tries = asks
            .iter()
            .try_fold(1usize, |tries, ask| tries.checked_mul(size(ask)).filter(|&tries| tries <= MOST_TRIES));
        let total = |number: usize| {
            let answer = |ask: usize| {
                let before: usize =
                    tries.map(|_| asks.iter().take_while(|&&own| own != ask).map(size).product())?;
                Some(file.asks[ask].choices[number / before % size(&ask)])
            };
            let fits = |pattern: &super::Pattern| match pattern.terms[0] {
                Term::Const(value) => Some(answer(choice(pattern)?)? == value),
                Term::Var(_) => choice(pattern).map(|_| true),
            };
            let holds = |lit: &Lit| match &lit.test {
                Test::Match { pattern, .. } => fits(pattern),
                Test::Not(inner) if inner.0.len() == 1 => {
                    inner.0[0].pattern().and_then(fits).map(|holds| !holds)
                }
                _ => None,
            };
            let points = |rule: &Rule| names.as_number(rule.head.terms[1].under(&[])).unwrap_or(0.0);
            let counts = |rule: &&&Rule| rule.body.iter().all(|lit| holds(lit).unwrap_or(points(rule) > 0.0));
            let counted: std::collections::BTreeMap<_, _> =
                rules.iter().filter(counts).map(|rule| (rule.span, points(rule))).collect();
            counted.into_values().sum::<f64>()
        };
        (0..tries.unwrap_or(1)).map(total).fold(f64::MIN, f64::max)
    };
    tidy(groups.iter().map(best).sum())
}

impl Engine {
    /// Adds the fact for which a rule of [`Origin::Sum`] stands.
    pub(super) fn add_up(&mut self, number: u32) -> Result<(), Trouble> {
        let head = &self.program.rules[number as usize].head;
        let (relation, name) = (head.relation, self.program.of(head.relation).name);
        let (score, measure) = if head.terms.len() == 1 {
            (name, None)
        } else {
            (head.terms[0].under(&[]), self.names.keyword(name))
        };
        let place = self.program.scores.iter().position(|&(own, _)| own == score).unwrap_or(0);
        let (mut own, mut all) = (0.0, 0.0);
        for item in
            self.program.find(Val::NO, 4, Flavour::Item).iter().flat_map(|&items| self.facts.all_of(items))
        {
            let cells = self.facts.cells(item);
            let points = self.names.as_number(cells[1]).unwrap_or(0.0);
            (own, all) = (own + if cells[0] == score { points } else { 0.0 }, all + points);
        }
        let share = if tidy(all) == 0.0 { 0.0 } else { own / all };
        let value = match measure {
            None => own,
            Some(Keyword::Max) => self.program.scores[place].1,
            Some(Keyword::Mean) => self.means.get(place).copied().unwrap_or(share),
            Some(_) => share,
        };
        let cells = [score, self.names.number(tidy(value))];
        let support = Support { cf: 1.0, is_firm: false };
        self.facts
            .add(
                &self.program,
                relation,
                &cells[usize::from(measure.is_none())..],
                support,
                Cause::Rule(number),
                &[],
            )
            .map(drop)
    }
}
