//! Why a fact holds, and why another does not.

use super::facts::Cause;
use super::forward::{Engine, Trouble};
use super::program::{Flavour, Lit, Origin, Rule, Test};
use crate::error::{Source, Span};
use crate::language::Stored;
use crate::value::Val;
use crate::{Fact, Map};

/// The facts that a fact rests on, each after those that it needs. The last is the one that is proved.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proof {
    /// The steps. A fact that is needed twice stands once.
    pub steps: Vec<ProofStep>,
}

/// One fact of a proof.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProofStep {
    /// The fact.
    pub fact: Fact,
    /// How it is known.
    pub basis: Basis,
    /// The statements that give it, each with its line. Only a score, or `evidence`, has several.
    pub rules: Vec<(usize, String)>,
    /// The places of the earlier steps that it needs.
    pub from: Vec<usize>,
}

/// How a fact is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The file states it, on this line.
    Stated(usize),
    /// It is an answer, or the host set it.
    Given,
    /// Rules conclude it.
    Rule,
    /// It comes from a frame further up.
    Inherited,
    /// `is` and `part of` are transitive.
    Transitive,
    /// It adds up the items of scores.
    Sum,
}

/// What stopped a rule that could have proved a fact.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Obstacle {
    /// The rule's line.
    pub line: usize,
    /// The rule.
    pub rule: String,
    /// Its first condition that fails, with the values that its variables had. `None` if all hold, and the
    /// conclusion is too uncertain.
    pub condition: Option<String>,
    /// Whether its conditions hold, but so do those of a rule of a higher priority. The `condition` is then that rule.
    pub is_outranked: bool,
    /// Whether that is because a question has no answer.
    pub is_unanswered: bool,
    /// The values that the condition's attribute has instead, or the facts that it denies.
    pub instead: Vec<Fact>,
    /// What stopped the rules that could have met the condition, to a depth of five.
    pub behind: Vec<Obstacle>,
}

impl Engine {
    pub(crate) fn fact(&self, fact: u32) -> Fact {
        let record = &self.facts.records[fact as usize];
        self.names.fact(self.program.of(record.relation).name, self.facts.cells(fact), record.cf)
    }

    fn rule_of(&self, fact: u32) -> Option<&Rule> {
        if let Cause::Rule(rule) = self.facts.records[fact as usize].cause() {
            Some(&self.program.rules[rule as usize])
        } else {
            None
        }
    }

    /// The fact of which this one is a mere copy.
    fn original(&self, mut fact: u32) -> u32 {
        while let Some(&earlier) = self
            .rule_of(fact)
            .filter(|rule| rule.origin == Origin::Copy)
            .map(|_| self.premises(fact))
            .unwrap_or_default()
            .first()
        {
            fact = earlier;
        }
        fact
    }

    /// The items that a sum counts.
    fn items(&self, rule: &Rule) -> Vec<u32> {
        let patterns = rule.body.iter().filter_map(Lit::pattern);
        let mut items: Vec<u32> = patterns
            .flat_map(|own| {
                self.facts
                    .all_of(own.relation)
                    .filter(|&item| own.unify(self.facts.cells(item), &mut [Val::NONE; 4]))
            })
            .collect();
        items.sort_by_key(|&item| self.facts.cells(item)[2]);
        items
    }

    /// The facts that met the conditions of the rules that gave a fact.
    pub(crate) fn premises(&self, fact: u32) -> Vec<u32> {
        let met = |rule: &Rule, vals: &[Val]| -> Vec<u32> {
            let mut facts = Vec::new();
            for lit in &rule.body {
                if let Test::Gather(gather) = &lit.test {
                    facts.extend(
                        self.scratch.gathered.get(&gather.key(vals)).into_iter().flat_map(|own| &own.1),
                    );
                }
                facts.extend(lit.pattern().and_then(|own| self.facts.find(own.relation, &own.under(vals))));
            }
            facts
        };
        match (self.rule_of(fact), self.evidence.get(&fact)) {
            (None, _) => Vec::new(),
            (_, Some(parts)) => parts
                .iter()
                .flat_map(|(rule, vals, _)| met(&self.program.rules[*rule as usize], vals))
                .collect(),
            (Some(rule), _) if rule.origin == Origin::Sum => {
                self.items(rule).into_iter().flat_map(|item| self.premises(item)).collect()
            }
            (Some(rule), _) => met(rule, self.facts.binding(fact, rule.vars.len())),
        }
    }

    pub(crate) fn proof(&self, fact: u32, source: &Source, stored: &[Stored]) -> Proof {
        let (mut places, mut steps) = (Map::default(), Vec::new());
        let mut waiting = vec![self.original(fact)];
        while let Some(&fact) = waiting.last() {
            let needs: Vec<u32> =
                self.premises(fact).into_iter().map(|premise| self.original(premise)).collect();
            let before = waiting.len();
            waiting.extend(needs.iter().rev().filter(|premise| !places.contains_key(*premise)));
            if waiting.len() == before && waiting.pop().is_some() && !places.contains_key(&fact) {
                let mut from: Vec<usize> = needs.iter().map(|premise| places[premise]).collect();
                from.sort_unstable();
                from.dedup();
                places.insert(fact, steps.len());
                steps.push(self.step(fact, from, source, stored));
            }
        }
        Proof { steps }
    }

    fn step(&self, fact: u32, from: Vec<usize>, source: &Source, stored: &[Stored]) -> ProofStep {
        let (basis, spans): (Basis, Vec<Span>) =
            match (self.facts.records[fact as usize].cause(), self.rule_of(fact)) {
                (Cause::Given(place), _) => {
                    let span = stored.get(place as usize).map(|fact| fact.span).unwrap_or_default();
                    match source.line(span) {
                        0 => (Basis::Given, Vec::new()),
                        // A line alone would not say which file states it.
                        line => (Basis::Stated(line), Vec::from_iter(source.file_of(span).map(|_| span))),
                    }
                }
                (_, Some(rule)) if rule.origin == Origin::Sum => (
                    Basis::Sum,
                    self.items(rule).into_iter().filter_map(|item| Some(self.rule_of(item)?.span)).collect(),
                ),
                (_, Some(rule)) if rule.origin == Origin::Chain => (Basis::Transitive, Vec::new()),
                (_, Some(rule)) if rule.span != Span::default() => match self.evidence.get(&fact) {
                    Some(parts) => (
                        Basis::Rule,
                        parts.iter().map(|part| self.program.rules[part.0 as usize].span).collect(),
                    ),
                    None => (Basis::Rule, vec![rule.span]),
                },
                _ => (Basis::Inherited, Vec::new()),
            };
        ProofStep {
            fact: self.fact(fact),
            basis,
            rules: spans.into_iter().map(|span| (source.line(span), source.cite(span))).collect(),
            from,
        }
    }

    /// What stopped each rule that could have given these cells, any of which may be unbound. `path` has the goals
    /// that led here.
    pub(crate) fn obstacles(
        &mut self,
        relation: u32,
        cells: &[Val],
        path: &[(u32, &[Val])],
        room: &mut usize,
        source: &Source,
    ) -> Result<Vec<Obstacle>, Trouble> {
        const DEEPEST: usize = 12;
        let (name, width) = (self.program.of(relation).name, cells.len());
        let homes = [Flavour::Plain, Flavour::Own, Flavour::Kind]
            .into_iter()
            .filter_map(|flavour| self.program.find(name, width, flavour));
        let rules: Vec<u32> = homes.flat_map(|home| self.program.of(home).rules.clone()).collect();
        let mut obstacles = Vec::new();
        let is_shown = |&(own, above): &(u32, &[Val])| {
            own == relation && above.iter().zip(cells).all(|(&a, &b)| a == b || a == Val::NONE)
        };
        if path.len() == DEEPEST || path.iter().any(is_shown) {
            return Ok(obstacles);
        }
        let path = [path, &[(relation, cells)]].concat();
        for number in rules {
            let rule = &self.program.rules[number as usize];
            let (span, body, mut vals) = (rule.span, rule.body.clone(), vec![Val::NONE; rule.vars.len()]);
            if rule.origin != Origin::Stated || *room == 0 || !rule.head.unify(cells, &mut vals) {
                continue;
            }
            *room -= 1;
            let mut obstacle = Obstacle {
                line: source.line(span),
                rule: source.cite(span),
                condition: None,
                is_outranked: false,
                is_unanswered: false,
                instead: Vec::new(),
                behind: Vec::new(),
            };
            let start = vals.clone();
            // The longest run of conditions that holds, and the values under which it does.
            for (place, lit) in body.iter().enumerate() {
                self.scratch.vals.clone_from(&start);
                let went_through = self.join().run(
                    &body[..=place],
                    None,
                    super::facts::Support::SURE,
                    &mut |_, found, _| {
                        vals = found.to_vec();
                        Ok(false)
                    },
                );
                if went_through? {
                    match self.outranking(lit, &vals) {
                        Some(span) => {
                            (obstacle.is_outranked, obstacle.condition) = (true, Some(source.cite(span)))
                        }
                        None => self.describe(number, lit, &vals, &mut obstacle, source),
                    }
                    if let Some(pattern) = lit.pattern() {
                        obstacle.behind =
                            self.obstacles(pattern.relation, &pattern.under(&vals), &path, room, source)?;
                    }
                    break;
                }
            }
            // A rule that did fire has not been stopped, even if it gave another value than the one that is sought.
            let head = &self.program.rules[number as usize].head;
            let has_fired =
                obstacle.condition.is_none() && self.facts.find(head.relation, &head.under(&vals)).is_some();
            if !has_fired
                && !obstacles.contains(&obstacle)
                && obstacle.condition.as_ref().is_none_or(|text| !text.is_empty())
            {
                obstacles.push(obstacle);
            }
        }
        Ok(obstacles)
    }

    /// The place of the rule of a higher priority, if this literal is the one that gives way to it.
    fn outranking(&self, lit: &Lit, vals: &[Val]) -> Option<Span> {
        let (pattern, _) =
            lit.reads().find(|(own, _)| self.program.of(own.relation).flavour == Flavour::Rank)?;
        let (cells, args) = (pattern.under(vals), pattern.terms.len() - 1);
        let ranks = self
            .facts
            .all_of(pattern.relation)
            .filter(|&own| self.facts.cells(own).starts_with(&cells[..args]));
        let highest =
            ranks.max_by(|&a, &b| self.names.order(self.facts.cells(a)[args], self.facts.cells(b)[args]))?;
        Some(self.rule_of(highest)?.span)
    }

    fn describe(&mut self, rule: u32, lit: &Lit, vals: &[Val], obstacle: &mut Obstacle, source: &Source) {
        const SHOWN: usize = 5;
        let rule = &self.program.rules[rule as usize];
        let mut text = source.quote(lit.span) + " ";
        for (&name, &val) in
            rule.vars.iter().zip(vals).filter(|&(&name, &val)| name != Val::NONE && val != Val::NONE)
        {
            for end in [" ", ",", ")", "."] {
                text = text.replace(
                    &format!("?{}{end}", self.names.bare(name)),
                    &format!("{}{end}", self.names.text(val)),
                );
            }
        }
        let is_denial =
            !matches!(lit.test, Test::Match { counts: true, .. } | Test::Compare(..) | Test::Gather(_))
                && lit.span != Span::default();
        let not = if is_denial {
            format!("{} ", crate::language::Keyword::Not.text(self.names.is_russian))
        } else {
            String::new()
        };
        obstacle.condition = Some(format!("{not}{}", text.trim_end()));
        // A comparison fails by the values that were looked up for it.
        let inside = |other: &&Lit| other.span.start >= lit.span.start && other.span.end <= lit.span.end;
        let read: Vec<_> = rule
            .body
            .iter()
            .filter(inside)
            .flat_map(Lit::reads)
            .map(|(pattern, _)| (pattern.relation, pattern.under(vals)))
            .collect();
        for (relation, mut cells) in read {
            cells.pop();
            let found = self.facts.matching(relation, &[&cells[..], &[Val::NONE]].concat());
            obstacle.is_unanswered |= found.is_empty() && self.program.ask_of(relation).is_some();
            for fact in found.into_iter().take(SHOWN).map(|fact| self.fact(fact)).collect::<Vec<_>>() {
                obstacle.instead.extend((!obstacle.instead.contains(&fact)).then_some(fact));
            }
        }
    }
}
