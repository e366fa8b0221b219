//! Forward chaining: each new fact is tried only against the conditions that it may fit.

use std::collections::BTreeMap;

use igrok::{ToPhrase, phrase};

use super::facts::{Cause, Facts, MOST_CELLS, MOST_FACTS, Support, key};
use super::join::{Join, MOST_WORK, Scratch};
use super::program::{Flavour, Lit, Origin, Program};
use super::strata::loop_among;
use crate::error::{Source, Span};
use crate::language::{Miscalculation, Stored};
use crate::memory::prefetch;
use crate::slots::scatter;
use crate::value::{Names, Val, tidy};
use crate::{Error, Map};

/// The most ways in which conditions may hold, where each of them has to be kept.
pub(crate) const MOST_WAYS: usize = 1_000_000;

/// Why a run stopped.
#[derive(Debug)]
pub(crate) enum Trouble {
    Arithmetic(Span, Miscalculation),
    TooMany,
    TooWide,
    /// One rule's evidence, or one method's changes, in more than [`MOST_WAYS`].
    TooManyWays,
    /// The system gave no more memory, at so many facts.
    NoMemory(usize),
    TooSlow,
    /// One of those, in the rule at this place.
    In(Span, Box<Trouble>),
    Clash([u32; 2]),
    Never(u32),
    /// A link that goes round, and what it goes through.
    Loop(Val, Vec<Val>),
}

/// One rule's part in the evidence for a fact: the rule, its variables' values, and its certainty.
pub(super) type Evidence = (u32, Vec<Val>, f64);

pub(crate) struct Engine {
    pub(crate) program: Program,
    pub(crate) names: Names,
    pub(crate) facts: Facts,
    pub(super) scratch: Scratch,
    /// For a rule with no variables, the place of a condition that was missing when it was last tried. No other new
    /// fact can make it fire, so it is passed over without a fetch from memory.
    watched: Vec<Option<u8>>,
    pub(super) evidence: Map<u32, Vec<Evidence>>,
    /// Each score's mean share in a group. With none, the group is the one respondent.
    pub(crate) means: Vec<f64>,
}

impl Engine {
    pub(crate) fn new(program: Program, names: Names) -> Self {
        Self {
            program,
            names,
            facts: Facts::default(),
            scratch: Scratch::default(),
            watched: Vec::new(),
            evidence: Map::default(),
            means: Vec::new(),
        }
    }

    pub(super) fn join(&mut self) -> Join<'_> {
        Join {
            program: &self.program,
            facts: &mut self.facts,
            names: &mut self.names,
            scratch: &mut self.scratch,
        }
    }

    /// The facts tried and made in the last run.
    pub(crate) fn work(&self) -> u64 {
        self.scratch.work + (self.facts.records.len() + self.program.rules.len()) as u64
    }

    /// Draws every conclusion afresh, and leaves contradictions to be looked for. Each of `hosted` is a slot, its owner and its value.
    pub(crate) fn rebuild(&mut self, stored: &[Stored], hosted: &[[Val; 3]]) -> Result<(), Trouble> {
        self.facts.clear();
        self.evidence.clear();
        self.watched.clear();
        self.watched.resize(self.program.rules.len(), None);
        self.scratch.gathered.clear();
        self.scratch.work = 0;
        for link in [Val::IS, Val::PART] {
            let links = stored.iter().filter(|fact| fact.name == link && fact.cells.len() == 3);
            loop_among(links.map(|fact| (fact.cells[0], fact.cells[1])))
                .map_or(Ok(()), |cycle| Err(Trouble::Loop(link, cycle)))?;
        }
        for (place, fact) in (0..).zip(stored) {
            self.give(place, fact)?;
        }
        for &[slot, owner, value] in hosted {
            let relation = self.program.relation(slot, 2, Flavour::Host);
            self.facts.add(
                &self.program,
                relation,
                &[owner, value],
                Support::SURE,
                Cause::Given(u32::MAX),
                &[],
            )?;
        }
        self.facts.skip_waiting();
        for level in 0..self.program.levels.len() {
            self.seed(level)?;
            self.spread((self.program.levels.len() > 1).then_some(level as u32))?;
        }
        self.refuse_loops()
    }

    /// Draws the conclusions of one more stored fact, if it can only add to them. Returns whether it could.
    pub(crate) fn extend(&mut self, place: u32, fact: &Stored) -> Result<bool, Trouble> {
        let relation = self.home(fact);
        if self.program.of(relation).upsets || [Val::IS, Val::PART].contains(&fact.name) {
            return Ok(false);
        }
        self.scratch.work = 0;
        self.give(place, fact)?;
        self.spread(None)?;
        self.refuse_loops().map(|()| true)
    }

    fn home(&mut self, fact: &Stored) -> u32 {
        self.program.relation(fact.name, fact.cells.len(), self.program.home(fact.name, fact.cells.len()))
    }

    fn give(&mut self, place: u32, fact: &Stored) -> Result<(), Trouble> {
        let (relation, support) = (self.home(fact), Support { cf: fact.cf, is_firm: true });
        self.facts.add(&self.program, relation, &fact.cells, support, Cause::Given(place), &[]).map(drop)
    }

    /// Runs each rule of a level on the facts that there are.
    fn seed(&mut self, level: usize) -> Result<(), Trouble> {
        // For each fact, by each statement and the values of its named variables, so that an `or` counts once.
        let mut gathered = BTreeMap::<(u32, Vec<Val>), BTreeMap<(Span, Vec<Val>), Evidence>>::new();
        for index in 0..self.program.levels[level].len() {
            let number = self.program.levels[level][index];
            let rule = &self.program.rules[number as usize];
            if rule.origin == Origin::Sum {
                self.add_up(number)?;
            } else if !self.program.has_evidence || !self.program.of(rule.head.relation).is_evidence {
                self.fire(number, None)?;
            } else {
                self.scratch.vals = vec![Val::NONE; rule.vars.len()];
                let mut join = Join {
                    program: &self.program,
                    facts: &mut self.facts,
                    names: &mut self.names,
                    scratch: &mut self.scratch,
                };
                let mut count = 0;
                let ran = join.run(&rule.body, None, Support::SURE, &mut |_, vals, support| {
                    let named = vals
                        .iter()
                        .zip(&rule.vars)
                        .filter(|&(_, &name)| name != Val::NONE)
                        .map(|(&val, _)| val)
                        .collect();
                    let parts = gathered.entry((rule.head.relation, rule.head.under(vals))).or_default();
                    let part = parts.entry((rule.span, named)).or_insert((number, Vec::new(), -1.0));
                    if support.cf * rule.cf > part.2 {
                        *part = (number, vals.to_vec(), support.cf * rule.cf);
                    }
                    count += 1;
                    if count > MOST_WAYS { Err(Trouble::TooManyWays) } else { Ok(true) }
                });
                ran.map_err(|trouble| Trouble::In(rule.span, Box::new(trouble)))?;
            }
        }
        for ((relation, cells), parts) in gathered {
            let given =
                self.facts.find(relation, &cells).map_or(0.0, |fact| self.facts.records[fact as usize].cf);
            let parts: Vec<Evidence> = parts.into_values().collect();
            let doubt: f64 = parts.iter().map(|part| 1.0 - part.2).product();
            let support = Support { cf: tidy(1.0 - doubt * (1.0 - given)), is_firm: false };
            if let Some(fact) = self.facts.add(
                &self.program,
                relation,
                &cells,
                support,
                Cause::Rule(parts[0].0),
                &parts[0].1,
            )? {
                self.evidence.insert(fact, parts);
            }
        }
        Ok(())
    }

    /// Draws the consequences of the waiting facts, by the rules of one level or of all.
    fn spread(&mut self, level: Option<u32>) -> Result<(), Trouble> {
        let mut triggers = Vec::new();
        while let Some(fact) = self.facts.next_waiting() {
            let relation = self.facts.records[fact as usize].relation;
            for &mask in &self.program.of(relation).trigger_masks {
                let list = self
                    .program
                    .triggers
                    .find(scatter(key(relation, mask, self.facts.cells(fact))), |_| true);
                for &(rule, place) in list.into_iter().flatten() {
                    if self.is_watching(rule, place)
                        && level.is_none_or(|level| self.program.level_of[rule as usize] == level)
                    {
                        prefetch(&self.program.rules, rule as usize);
                        triggers.push((rule, place));
                    }
                }
            }
            for (rule, place) in triggers.drain(..) {
                self.fire(rule, Some((place, fact)))?;
            }
        }
        Ok(())
    }

    /// Adds all that a rule concludes, or all that it does with one of its conditions met by one fact.
    #[inline]
    fn fire(&mut self, number: u32, met: Option<(u16, u32)>) -> Result<(), Trouble> {
        self.scratch.work += 1;
        if self.program.rules[number as usize].vars.is_empty()
            && self.must_wait(number, met.map(|(place, _)| place))
        {
            return Ok(());
        }
        let (program, rule) = (&self.program, &self.program.rules[number as usize]);
        self.scratch.vals.clear();
        self.scratch.vals.resize(rule.vars.len(), Val::NONE);
        let mut support = Support::SURE;
        if let Some((place, fact)) = met {
            let record = &self.facts.records[fact as usize];
            let Lit { test: super::Test::Match { pattern, counts }, .. } = &rule.body[usize::from(place)]
            else {
                return Ok(());
            };
            if pattern.relation != record.relation
                || !pattern.unify(self.facts.cells(fact), &mut self.scratch.vals)
            {
                return Ok(());
            }
            support = Support { cf: if *counts { record.cf } else { 1.0 }, is_firm: record.is_firm };
        }
        let mut conclude = |facts: &mut Facts, vals: &[Val], support: Support| {
            let mut cells = [Val::NONE; 16];
            rule.head.terms.iter().zip(&mut cells).for_each(|(term, cell)| *cell = term.under(vals));
            let support = Support {
                cf: if rule.cf < 1.0 { tidy(support.cf * rule.cf) } else { support.cf },
                ..support
            };
            facts
                .add(
                    program,
                    rule.head.relation,
                    &cells[..rule.head.terms.len()],
                    support,
                    Cause::Rule(number),
                    vals,
                )
                .map(|_| true)
        };
        let mut join =
            Join { program, facts: &mut self.facts, names: &mut self.names, scratch: &mut self.scratch };
        join.run(&rule.body, met.map(|(place, _)| place), support, &mut conclude)
            .map(drop)
            .map_err(|trouble| Trouble::In(rule.span, Box::new(trouble)))
    }

    /// Whether a rule with no variables lacks one of its facts, which it then watches for.
    #[inline]
    fn must_wait(&mut self, number: u32, met: Option<u16>) -> bool {
        let (program, rule) = (&self.program, &self.program.rules[number as usize]);
        let others = (0..).zip(&rule.body).filter(|&(place, _)| met != Some(place));
        let mut others = others.filter_map(|(place, lit)| Some((place, lit.pattern()?)));
        // All that firing will need is known already, so it is fetched at once, down to the rules that come next.
        if met.is_some() {
            let key = rule.head.key(u16::MAX);
            program.triggers.prefetch(scatter(key));
            others.clone().for_each(|(_, own)| self.facts.expect(own.relation, own.key(u16::MAX)));
            self.facts.expect(rule.head.relation, key);
            prefetch(&program.relations, rule.head.relation as usize);
            for &(next, place) in program.triggers.find(scatter(key), |_| true).into_iter().flatten().take(8)
            {
                if self.is_watching(next, place) {
                    prefetch(&program.rules, next as usize);
                }
            }
        }
        let missing = others.find(|(_, own)| !self.facts.has(own));
        self.watched[number as usize] = missing.and_then(|(place, _)| place.try_into().ok());
        missing.is_some()
    }

    #[inline]
    fn is_watching(&self, rule: u32, place: u16) -> bool {
        self.watched[rule as usize].is_none_or(|own| u16::from(own) == place)
    }

    fn refuse_loops(&mut self) -> Result<(), Trouble> {
        // Stored links were checked first, but rules may conclude parts too.
        if let Some(parts) = self
            .program
            .find(Val::PART, 3, Flavour::Own)
            .filter(|&parts| !self.program.of(parts).rules.is_empty())
        {
            let links =
                self.facts.all_of(parts).map(|fact| (self.facts.cells(fact)[0], self.facts.cells(fact)[1]));
            loop_among(links).map_or(Ok(()), |cycle| Err(Trouble::Loop(Val::PART, cycle)))?;
        }
        Ok(())
    }

    /// Each way in which some literals hold, as its variables' values and its certainty. `given` are the first values.
    pub(crate) fn solutions(
        &mut self,
        body: &[Lit],
        vars: usize,
        given: &[Val],
        mut each: impl FnMut(&Facts, &[Val], f64) -> Result<(), Trouble>,
    ) -> Result<(), Trouble> {
        self.scratch.vals = given.iter().copied().chain(std::iter::repeat(Val::NONE)).take(vars).collect();
        self.scratch.work = 0;
        let mut found =
            |facts: &mut Facts, vals: &[Val], support: Support| each(facts, vals, support.cf).map(|()| true);
        self.join().run(body, None, Support::SURE, &mut found).map(drop)
    }

    pub(crate) fn explain(&self, trouble: Trouble, source: &Source, stored: &[Stored]) -> Error {
        let rule_of = |fact: u32| match self.facts.records[fact as usize].cause() {
            Cause::Rule(rule) => self.program.rules[rule as usize].span,
            Cause::Given(place) => stored.get(place as usize).map(|fact| fact.span).unwrap_or_default(),
        };
        let (fault, shown) = match trouble {
            Trouble::In(span, inner) => {
                let rule: String = source.quote(span).chars().take(200).collect();
                let place = if let Trouble::Arithmetic(own, _) = *inner { own } else { span };
                let cause = self.explain(*inner, source, stored).message_phrase();
                (
                    place.fault(if rule.is_empty() { cause } else { phrase!("in-rule", cause, rule) }),
                    Vec::new(),
                )
            }
            Trouble::Arithmetic(_, cause) => (Span::default().fault(cause.to_phrase()), Vec::new()),
            Trouble::TooMany => {
                (Span::default().fault(phrase!("too-many-facts", most = MOST_FACTS)), Vec::new())
            }
            Trouble::TooWide => {
                (Span::default().fault(phrase!("too-many-values", most = MOST_CELLS)), Vec::new())
            }
            Trouble::TooManyWays => {
                let cause = phrase!("too-many-ways", most = MOST_WAYS);
                (Span::default().fault(cause), Vec::new())
            }
            Trouble::NoMemory(facts) => (Span::default().fault(phrase!("no-memory", facts)), Vec::new()),
            Trouble::TooSlow => {
                (Span::default().fault(phrase!("too-much-work", most = MOST_WORK)), Vec::new())
            }
            Trouble::Clash([a, b]) => {
                let with_value = |fact| {
                    format!(
                        "{} = {}",
                        self.fact(fact).attribute(),
                        self.names.text(self.facts.cells(fact).last().copied().unwrap_or(Val::YES))
                    )
                };
                let is_by_rule = |fact: u32| {
                    let cause = self.facts.records[fact as usize].cause();
                    matches!(cause, Cause::Rule(rule) if self.program.rules[rule as usize].origin == Origin::Stated)
                };
                let is_tie = is_by_rule(a) && is_by_rule(b) && rule_of(a) != rule_of(b);
                (
                    rule_of(b)
                        .fault(phrase!("clash", first = with_value(a), second = with_value(b)))
                        .maybe_fix(is_tie.then(|| phrase!("rank-the-rules"))),
                    vec![a, b],
                )
            }
            Trouble::Never(fact) => (
                rule_of(fact).fault(phrase!("never-broken", rule = source.quote(rule_of(fact)))),
                self.premises(fact),
            ),
            Trouble::Loop(link, cycle) => {
                let place = stored
                    .iter()
                    .find(|fact| fact.name == link && fact.cells.starts_with(&cycle[..2]))
                    .map(|fact| fact.span);
                let names: Vec<String> = cycle.iter().take(13).map(|&val| self.names.text(val)).collect();
                let link = self.names.text(link);
                (
                    place.unwrap_or_default().fault(phrase!(
                        "link-cycle",
                        link,
                        chain = names.join(&format!(" {link} "))
                    )),
                    Vec::new(),
                )
            }
        };
        source
            .error(fault)
            .with_proofs(shown.into_iter().map(|fact| self.proof(fact, source, stored)).collect())
    }
}
