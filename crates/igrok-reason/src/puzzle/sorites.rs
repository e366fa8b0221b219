//! The conclusion of a sorites, after Carroll: the terms that stand on both sides cancel, and it is about the rest.

use super::Puzzle;
use crate::error::Faulty;
use crate::finite::Node;
use crate::language::Keyword;
use crate::value::Val;

/// The most terms that a conclusion is sought among.
const MOST_TERMS: usize = 10;

impl Puzzle<'_> {
    /// The shortest statements about the terms that occur only once, or only with one sign, that take several clues.
    pub(super) fn conclusions(&mut self) -> Faulty<Vec<String>> {
        let mut signs = vec![[false; 2]; self.variables.len()];
        let is_sorites = self.formulas.iter().all(|formula| note(formula, true, &mut signs))
            && self.variables.iter().all(|variable| variable.values == [Val::NO, Val::YES]);
        let terms: Vec<(usize, bool)> = signs
            .iter()
            .enumerate()
            .filter(|(_, [no, yes])| no != yes)
            .map(|(variable, signs)| (variable, signs[1]))
            .collect();
        if !is_sorites || terms.len() > MOST_TERMS {
            return Ok(Vec::new());
        }
        let mut subsets: Vec<u32> = (1..1 << terms.len()).collect();
        subsets.sort_by_key(|subset| subset.count_ones());
        let (mut implied, mut conclusions) = (Vec::<u32>::new(), Vec::new());
        for subset in subsets {
            let chosen: Vec<(usize, bool)> = terms
                .iter()
                .enumerate()
                .filter(|(place, _)| subset >> place & 1 == 1)
                .map(|(_, &term)| term)
                .collect();
            let denied: Vec<_> = chosen
                .iter()
                .map(|&(variable, sign)| self.sat.values[variable][usize::from(!sign)])
                .collect();
            if implied.iter().all(|&smaller| smaller & !subset != 0)
                && !self.sat.allows(&[&self.switches[..], &denied].concat())?
            {
                implied.push(subset);
                if self.sat.core(&denied, &self.switches)?.len() > 1 {
                    conclusions.push(self.as_implication(chosen));
                }
            }
        }
        Ok(conclusions)
    }

    /// "One of these holds", as a person would say it.
    fn as_implication(&self, mut terms: Vec<(usize, bool)>) -> String {
        let word = |keyword: Keyword| keyword.text(self.names.is_russian);
        let term = |(variable, sign): (usize, bool)| {
            if sign {
                self.variables[variable].text.clone()
            } else {
                format!("{} {}", word(Keyword::Not), self.variables[variable].text)
            }
        };
        terms.sort_by_key(|&(_, sign)| sign);
        let conclusion = terms.pop().map(term).unwrap_or_default();
        let conditions: Vec<String> =
            terms.into_iter().map(|(variable, sign)| term((variable, !sign))).collect();
        match conditions.is_empty() {
            true => conclusion,
            false => format!(
                "{} {} {} {conclusion}",
                word(Keyword::If),
                conditions.join(&format!(" {} ", word(Keyword::And))),
                word(Keyword::Then)
            ),
        }
    }
}

/// Notes the sign with which each variable stands. Returns whether the formula has only `and`, `or` and `not`.
fn note(node: &Node, sign: bool, signs: &mut [[bool; 2]]) -> bool {
    match node {
        &Node::Variable(variable) => {
            signs[variable][usize::from(sign)] = true;
            true
        }
        Node::Not(inner) => note(inner, !sign, signs),
        Node::All(parts) | Node::Any(parts) => parts.iter().all(|part| note(part, sign, signs)),
        _ => false,
    }
}
