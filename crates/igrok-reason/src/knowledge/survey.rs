//! One questionnaire, answered by many.

use super::Knowledge;
use crate::infer::{Cause, Flavour, Origin};
use crate::language::Keyword;
use crate::value::{Val, tidy};
use crate::{Error, Fact, Value};

/// What follows for a group of respondents.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Survey {
    /// For each respondent, the scores and conclusions; or why there are none.
    pub respondents: Vec<Result<Vec<Fact>, Error>>,
    /// Each score's `mean`, and what follows from the means alone.
    pub group: Vec<Fact>,
}

/// A respondent's answers: each the name of a question, and its value.
type Answers = Vec<(String, Value)>;

impl Knowledge {
    /// Scores each respondent's answers. Rules can read `mean(SCORE)`, the group's mean share. A respondent
    /// whose answers lead to an error is left out of it. The stored facts are left as they were.
    pub fn survey(&mut self, respondents: &[Answers]) -> Result<Survey, Error> {
        let scores: Vec<Val> = self.engine.program.scores.iter().map(|&(name, _)| name).collect();
        let shares = |this: &mut Self| {
            scores.iter().map(|&score| this.measure(Val::of(Keyword::Share), &[score])).collect::<Vec<_>>()
        };
        let all: Vec<Vec<f64>> =
            respondents.iter().filter_map(|answers| self.suppose(answers, shares).ok()).collect();
        self.engine.means = (0..scores.len())
            .map(|score| tidy(all.iter().map(|own| own[score]).sum::<f64>() / all.len().max(1) as f64))
            .collect();

        let group = self.suppose(&Vec::new(), |this| this.concluded(true));
        let respondents =
            respondents.iter().map(|answers| self.suppose(answers, |this| this.concluded(false))).collect();
        self.engine.means.clear();
        Ok(Survey { respondents, group: group? })
    }

    /// Looks at what would follow from some answers.
    fn suppose<T>(&mut self, answers: &Answers, look: impl FnOnce(&mut Self) -> T) -> Result<T, Error> {
        let before = (self.file.stored.clone(), self.cut.clone(), self.skipped.clone());
        self.drawn = None;
        let given = answers.iter().try_for_each(|(name, value)| self.answer(name, Some(value.clone())));
        let seen = given.and_then(|()| self.conclude()).map(|()| look(self));
        ((self.file.stored, self.cut, self.skipped), self.drawn) = (before, None);
        seen
    }

    /// The number that an attribute has, or 0.
    pub(super) fn measure(&mut self, name: Val, args: &[Val]) -> f64 {
        let relation = self.engine.program.relation(name, args.len() + 1, Flavour::Plain);
        let found = self.engine.facts.matching(relation, &[args, &[Val::NONE]].concat());
        found
            .first()
            .and_then(|&fact| self.engine.names.as_number(self.engine.facts.cells(fact)[args.len()]))
            .unwrap_or(0.0)
    }

    /// The conclusions that are the group's, which rest on a mean and on no one's own score; or all the others.
    fn concluded(&self, of_group: bool) -> Vec<Fact> {
        let engine = &self.engine;
        let rule = |fact: u32| {
            if let Cause::Rule(rule) = engine.facts.records[fact as usize].cause() {
                Some(&engine.program.rules[rule as usize])
            } else {
                None
            }
        };
        let relation = |fact: u32| engine.program.of(engine.facts.records[fact as usize].relation);
        let is_groups = |fact: u32| {
            let (mut waiting, mut seen, mut has_mean) = (vec![fact], crate::Set::default(), false);
            while let Some(fact) = waiting.pop() {
                let (name, is_sum) =
                    (relation(fact).name, rule(fact).is_some_and(|rule| rule.origin == Origin::Sum));
                has_mean |= is_sum && name == Val::of(Keyword::Mean);
                if engine.program.asks.contains_key(&name)
                    || is_sum && ![Keyword::Mean, Keyword::Max].map(Val::of).contains(&name)
                {
                    return false;
                }
                waiting.extend(
                    engine.premises(fact).into_iter().filter(|&premise| !is_sum && seen.insert(premise)),
                );
            }
            has_mean
        };
        let derived = (0..engine.facts.records.len() as u32).filter(|&fact| {
            relation(fact).flavour == Flavour::Plain && relation(fact).is_asked && rule(fact).is_some()
        });
        self.sorted(derived.filter(|&fact| is_groups(fact) == of_group).collect())
            .into_iter()
            .map(|fact| engine.fact(fact))
            .collect()
    }
}
