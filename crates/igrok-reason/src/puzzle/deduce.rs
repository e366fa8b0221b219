//! A deduction that a person can follow. Each step uses as few clues as will give anything new.

use batsat::Lit;

use super::sat::MOST_STEPS;
use super::{Puzzle, Step};
use crate::Set;
use crate::error::Faulty;
use crate::language::Keyword;
use crate::value::Val;

/// A finding: that a variable has a value, or has not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Finding {
    variable: usize,
    value: usize,
    has: bool,
    lit: Lit,
}

/// The clues of a step, and each of its findings with the earlier ones that it rests on.
struct Stride {
    clues: Vec<usize>,
    found: Vec<(Finding, Vec<Finding>)>,
}

impl Puzzle<'_> {
    /// The steps to all that is forced, or as many as the solver's budget allows.
    pub(super) fn deduce(&mut self) -> Vec<Step> {
        let mut strides = Vec::new();
        self.stride(&mut strides).unwrap_or_default();

        // An exclusion is told if a later step uses it, or if a clue gives it and its variable stays open.
        let findings = strides.iter().flat_map(|stride| &stride.found).map(|(finding, _)| finding);
        let settled: Set<usize> = findings.filter(|own| own.has).map(|own| own.variable).collect();
        let (mut needed, mut steps) = (Set::default(), Vec::new());
        for Stride { clues, found } in strides.into_iter().rev() {
            let is_told = |own: &Finding| {
                own.has || needed.contains(own) || !clues.is_empty() && !settled.contains(&own.variable)
            };
            let (found, used): (Vec<_>, Vec<_>) = found.into_iter().filter(|(own, _)| is_told(own)).unzip();
            if !found.is_empty() {
                let used = used.concat();
                let mark = |own: &Finding| {
                    let variable = &self.variables[own.variable];
                    (variable.text.clone(), self.names.value(variable.values[own.value]).clone(), own.has)
                };
                let marks = found.iter().map(mark).collect();
                let (known, found) = (self.worded(&used), self.worded(&found));
                steps.push(Step { clues: self.labelled(clues), known, found, marks });
                needed.extend(used);
            }
        }
        steps.reverse();
        steps
    }

    fn stride(&mut self, strides: &mut Vec<Stride>) -> Faulty<()> {
        let last_step = self.sat.steps() + MOST_STEPS / 4;
        if !self.sat.allows(&self.switches)? {
            return Ok(());
        }
        let mut wanted = Vec::new();
        for (variable, lits) in self.sat.values.iter().enumerate() {
            for (value, &lit) in lits.iter().enumerate() {
                wanted.extend([
                    Finding { variable, value, has: true, lit },
                    Finding { variable, value, has: false, lit: !lit },
                ]);
            }
        }
        wanted = self.following(&self.switches.clone(), &wanted)?;
        let mut known: Vec<Finding> = Vec::new();
        while !wanted.is_empty() && self.sat.steps() < last_step {
            let (clues, mut found) = self.easiest(&known, &wanted)?;
            if clues.len() > 1 {
                found = self.plainest(&clues, &known, &found)?.into_iter().collect();
            }
            let settled: Vec<usize> =
                found.iter().filter(|finding| finding.has).map(|finding| finding.variable).collect();
            wanted.retain(|finding| !found.contains(finding) && !settled.contains(&finding.variable));
            found.retain(|finding| finding.has || !settled.contains(&finding.variable));

            // A value is used before the exclusions that it implies, so those are spared first.
            known.sort_by_key(|finding| !finding.has);
            let lits: Vec<Lit> = known.iter().map(|finding| finding.lit).collect();
            let mut stride = Stride { clues, found: Vec::new() };
            for &finding in &found {
                let used = self.grounds(finding, &stride.clues, &lits)?;
                stride.found.push((finding, used.into_iter().map(|place| known[place]).collect()));
            }
            strides.push(stride);
            known.retain(|finding| !settled.contains(&finding.variable));
            known.extend(found);
        }
        Ok(())
    }

    fn following(&mut self, assumed: &[Lit], wanted: &[Finding]) -> Faulty<Vec<Finding>> {
        let forced: Set<Lit> = self
            .sat
            .forced(assumed, wanted.iter().map(|finding| finding.lit).collect())?
            .into_iter()
            .collect();
        Ok(wanted.iter().copied().filter(|finding| forced.contains(&finding.lit)).collect())
    }

    /// The fewest clues that give something new with what is known, and all that they give.
    fn easiest(&mut self, known: &[Finding], wanted: &[Finding]) -> Faulty<(Vec<usize>, Vec<Finding>)> {
        let known: Vec<Lit> = known.iter().map(|finding| finding.lit).collect();
        let with = |this: &mut Self, clues: Vec<usize>| {
            let assumed: Vec<Lit> =
                known.iter().copied().chain(clues.iter().map(|&clue| this.switches[clue])).collect();
            this.following(&assumed, wanted).map(|found| (clues, found))
        };
        let mut best = with(self, Vec::new())?;
        let worth = |found: &[Finding]| (found.iter().any(|finding| finding.has), !found.is_empty());
        for clue in (0..self.switches.len()).take(if best.1.is_empty() { usize::MAX } else { 0 }) {
            let step = with(self, vec![clue])?;
            best = if worth(&step.1) > worth(&best.1) { step } else { best };
            if worth(&best.1).0 {
                break;
            }
        }
        if !best.1.is_empty() {
            return Ok(best);
        }
        let mut fewest: Vec<usize> = (0..self.switches.len()).collect();
        for finding in wanted {
            let clues = self.sat.core(&[&known[..], &[!finding.lit]].concat(), &self.switches)?;
            fewest = if clues.len() < fewest.len() { clues } else { fewest };
            if fewest.len() <= 2 {
                break;
            }
        }
        with(self, fewest)
    }

    /// A step with several clues is hard, so it gives one finding: that which rests on the fewest known ones.
    fn plainest(&mut self, clues: &[usize], known: &[Finding], found: &[Finding]) -> Faulty<Option<Finding>> {
        let (known, mut costs): (Vec<Lit>, _) =
            (known.iter().map(|finding| finding.lit).collect(), Vec::new());
        for &finding in found {
            costs.push((self.grounds(finding, clues, &known)?.len(), finding));
        }
        Ok(costs.into_iter().min_by_key(|&(cost, finding)| (cost, !finding.has)).map(|(_, finding)| finding))
    }

    /// The places of the known findings that the clues need to give another.
    fn grounds(&mut self, finding: Finding, clues: &[usize], known: &[Lit]) -> Faulty<Vec<usize>> {
        let fixed: Vec<Lit> = clues.iter().map(|&clue| self.switches[clue]).chain([!finding.lit]).collect();
        self.sat.core(&fixed, known)
    }

    /// The findings as text, with a variable's exclusions together.
    fn worded(&self, findings: &[Finding]) -> Vec<String> {
        let mut findings = findings.to_vec();
        findings.sort_by_key(|finding| (finding.variable, finding.value));
        findings.dedup();
        let word = |group: &[Finding]| {
            let variable = &self.variables[group[0].variable];
            let values: Vec<String> =
                group.iter().map(|finding| self.names.text(variable.values[finding.value])).collect();
            match (group[0].has, variable.values[group[0].value]) {
                (true, Val::YES) => variable.text.clone(),
                (true, Val::NO) => format!("{} {}", Keyword::Not.text(self.names.is_russian), variable.text),
                (has, _) => {
                    format!("{} {} {}", variable.text, if has { "=" } else { "!=" }, values.join(", "))
                }
            }
        };
        findings.chunk_by(|a, b| a.variable == b.variable && a.has == b.has).map(word).collect()
    }
}
