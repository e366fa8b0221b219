//! Backward chaining: from a goal, through the rules that could still give it, to a question.
//!
//! A goal is *open* if some answer could change which of its facts hold. Goals are expanded from the top, and
//! the facts known so far prune each rule's ways. Openness then spreads up from the unanswered questions, so
//! a cycle of rules keeps nothing open by itself.

use super::facts::{Cause, Support};
use super::forward::{Engine, Trouble};
use super::lower::{binds_all, bound_by};
use super::program::{Flavour, Lit, Origin, Test};
use crate::error::Source;
use crate::language::Ask;
use crate::value::Val;
use crate::{Map, Set, Value};

/// The most ways of meeting goals that are looked at.
const MOST_WAYS: usize = 2_000_000;

/// A question that needs an answer. Give it with [`Knowledge::answer`](crate::Knowledge::answer).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// The attribute.
    pub name: String,
    /// What to ask.
    pub text: String,
    /// What answer it takes.
    pub reply: Reply,
    /// Why it is asked: rules with their lines, from the one that reads it up towards the goal.
    pub why: Vec<(usize, String)>,
}

/// What answer a question takes, beside "don't know".
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reply {
    /// `yes` or `no`.
    YesOrNo,
    /// One of these.
    OneOf(Vec<Value>),
    /// A number.
    Number,
}

/// A relation and some cells, any of which may be unbound.
pub(crate) type Goal = (u32, Vec<Val>);

/// One way in which a rule may meet a goal.
struct Way {
    head: usize,
    rule: u32,
    /// The goals of its conditions, each with whether it has to change for this way to work.
    needs: Vec<(usize, bool)>,
}

struct Search<'a> {
    engine: &'a mut Engine,
    /// The questions that were answered with "don't know".
    skipped: &'a Set<Val>,
    goals: Vec<Goal>,
    places: Map<Goal, usize>,
    ways: Vec<Way>,
    steps: usize,
}

impl Engine {
    /// The first question on which one of the goals depends, with the rules that lead from it up to that goal.
    pub(crate) fn first_question(
        &mut self,
        goals: Vec<Goal>,
        skipped: &Set<Val>,
    ) -> Result<Option<(usize, Vec<u32>)>, Trouble> {
        let mut search = Search::new(self, skipped);
        let roots: Vec<usize> = goals.into_iter().filter_map(|goal| search.goal(goal)).collect();
        let (open, live) = search.expand()?;
        let mut ways_of = vec![Vec::new(); open.len()];
        search
            .ways
            .iter()
            .zip(live)
            .filter(|&(_, is_live)| is_live)
            .for_each(|(way, _)| ways_of[way.head].push(way));

        // A rule that concludes an asked attribute is tried before the question is put.
        let mut came: Vec<Option<Option<(usize, u32)>>> = vec![None; open.len()];
        let mut waiting: Vec<_> = roots.into_iter().rev().map(|root| (root, None, false)).collect();
        while let Some((goal, from, is_back)) = waiting.pop() {
            if let (true, Some(ask)) = (is_back, search.question(goal)) {
                let chain = std::iter::successors(from, |&(above, _): &(usize, u32)| came[above].flatten());
                return Ok(Some((ask, chain.map(|(_, rule)| rule).collect())));
            }
            if open[goal] && came[goal].is_none() {
                came[goal] = Some(from);
                waiting.push((goal, from, true));
                let below = ways_of[goal]
                    .iter()
                    .flat_map(|way| way.needs.iter().map(|&(need, _)| (need, Some((goal, way.rule)), false)));
                waiting.extend(below.rev());
            }
        }
        Ok(None)
    }

    /// The question on which most rules that can still fire are waiting, with those rules.
    pub(crate) fn busiest_question(
        &mut self,
        skipped: &Set<Val>,
    ) -> Result<Option<(usize, Vec<u32>)>, Trouble> {
        let heads: Vec<Goal> =
            self.program.rules.iter().map(|rule| (rule.head.relation, rule.head.under(&[]))).collect();
        let mut search = Search::new(self, skipped);
        for goal in heads {
            search.goal(goal);
        }
        let (_, live) = search.expand()?;
        let mut waiting = std::collections::BTreeMap::<usize, Map<_, u32>>::new();
        for (way, _) in search.ways.iter().zip(live).filter(|&(_, is_live)| is_live) {
            for ask in way.needs.iter().filter_map(|&(need, _)| search.question(need)) {
                waiting
                    .entry(ask)
                    .or_default()
                    .insert(search.engine.program.rules[way.rule as usize].span, way.rule);
            }
        }
        let busiest = waiting.into_iter().min_by_key(|(_, rules)| std::cmp::Reverse(rules.len()));
        Ok(busiest.map(|(ask, rules)| {
            (ask, std::collections::BTreeSet::from_iter(rules.into_values()).into_iter().collect())
        }))
    }

    pub(crate) fn question(&self, ask: &Ask, rules: &[u32], source: &Source) -> Question {
        let reply = match ask.choices[..] {
            [] => Reply::Number,
            [Val::YES, Val::NO] => Reply::YesOrNo,
            _ => Reply::OneOf(ask.choices.iter().map(|&choice| self.names.value(choice).clone()).collect()),
        };
        let stated = rules
            .iter()
            .map(|&rule| &self.program.rules[rule as usize])
            .filter(|rule| matches!(rule.origin, Origin::Stated | Origin::Rank));
        let why = stated.map(|rule| (source.line(rule.span), source.cite(rule.span))).collect();
        Question { name: self.names.bare(ask.name), text: ask.text.clone(), reply, why }
    }
}

impl<'a> Search<'a> {
    fn new(engine: &'a mut Engine, skipped: &'a Set<Val>) -> Self {
        engine.scratch.work = 0;
        Self { engine, skipped, goals: Vec::new(), places: Map::default(), ways: Vec::new(), steps: 0 }
    }

    /// The question that a relation is, if it may still be put.
    fn unanswered(&self, relation: u32) -> Option<usize> {
        let is_waiting = self.engine.facts.all_of(relation).next().is_none()
            && !self.skipped.contains(&self.engine.program.of(relation).name);
        self.engine.program.ask_of(relation).filter(|_| is_waiting)
    }

    fn question(&self, goal: usize) -> Option<usize> {
        self.unanswered(self.goals[goal].0)
    }

    /// The place of a goal, unless no answer could touch it.
    fn goal(&mut self, goal: Goal) -> Option<usize> {
        let relation = self.engine.program.of(goal.0);
        let may_change =
            relation.is_asked && (!relation.rules.is_empty() || self.unanswered(goal.0).is_some());
        may_change.then(|| {
            *self.places.entry(goal).or_insert_with_key(|goal| {
                self.goals.push(goal.clone());
                self.goals.len() - 1
            })
        })
    }

    /// Finds every way to every goal. Returns which goals are open, and which ways can still work.
    fn expand(&mut self) -> Result<(Vec<bool>, Vec<bool>), Trouble> {
        let engine = &self.engine;
        let all_certain = engine.program.rules.iter().all(|rule| rule.cf >= 1.0)
            && engine
                .facts
                .records
                .iter()
                .all(|record| record.cf >= 1.0 || matches!(record.cause(), Cause::Rule(_)));
        // Rules by their conclusions, so that a goal among many plain facts of one name finds its own.
        let mut by_head = Map::<Goal, Vec<u32>>::default();
        let mut general = Map::<u32, Vec<u32>>::default();
        for (number, rule) in (0..)
            .zip(&engine.program.rules)
            .filter(|(_, rule)| engine.program.of(rule.head.relation).is_asked)
        {
            let cells = rule.head.under(&[]);
            if cells.contains(&Val::NONE) {
                general.entry(rule.head.relation).or_default()
            } else {
                by_head.entry((rule.head.relation, cells)).or_default()
            }
            .push(number);
        }
        let mut head = 0;
        while let Some(goal @ (relation, cells)) = self.goals.get(head).cloned().as_ref() {
            let mut rules = match cells.contains(&Val::NONE) {
                true => self.engine.program.of(*relation).rules.to_vec(),
                false => {
                    by_head.get(goal).into_iter().chain(general.get(relation)).flatten().copied().collect()
                }
            };
            rules.sort_unstable();
            for number in rules {
                let rule = &self.engine.program.rules[number as usize];
                let (body, cf, mut vals) = (rule.body.clone(), rule.cf, vec![Val::NONE; rule.vars.len()]);
                if rule.head.unify(cells, &mut vals)
                    && !self.is_settled(*relation, rule.head.under(&vals), cf, all_certain)
                    && !self.is_outdone(number, &vals)
                {
                    self.walk(&body, &vals, &mut Way { head, rule: number, needs: Vec::new() })?;
                }
            }
            head += 1;
        }
        Ok(self.spread())
    }

    /// Whether a rule of this certainty can add nothing, since its conclusion holds for good. Where nothing is
    /// uncertain, any value that holds for good settles its attribute: a second could only contradict it.
    fn is_settled(&mut self, relation: u32, mut cells: Vec<Val>, cf: f64, all_certain: bool) -> bool {
        let value = cells.len() - 1;
        if cells[..value].contains(&Val::NONE) || cells[value] == Val::NONE && !all_certain {
            return false;
        }
        let has_one_value = all_certain && self.engine.program.of(relation).flavour != Flavour::Rank;
        cells[value] = if has_one_value { Val::NONE } else { cells[value] };
        let found = self.engine.facts.matching(relation, &cells);
        found
            .into_iter()
            .map(|fact| &self.engine.facts.records[fact as usize])
            .any(|record| record.is_firm && record.cf >= cf)
    }

    /// Whether a rule is one side of an `or` whose other side is already met, so that it can add nothing.
    fn is_outdone(&mut self, number: u32, vals: &[Val]) -> bool {
        /// The rules of one statement stand together. Only so many on each side are compared.
        const NEAR: u32 = 32;
        let rules = &self.engine.program.rules;
        let own = &rules[number as usize];
        if !matches!(own.origin, Origin::Stated | Origin::Rank)
            || own.vars.iter().zip(vals).any(|(&name, &val)| name != Val::NONE && val == Val::NONE)
        {
            return false;
        }
        let is_sibling = |&other: &u32| {
            rules
                .get(other as usize)
                .is_some_and(|rule| (rule.span, &rule.head, &rule.vars) == (own.span, &own.head, &own.vars))
        };
        let others = (number.saturating_sub(NEAR)..number + NEAR).filter(|&other| other != number);
        let siblings: Vec<u32> = others.filter(is_sibling).collect();
        siblings.into_iter().any(|other| {
            self.covers(other, number, vals) && (other < number || !self.covers(number, other, vals))
        })
    }

    /// Whether all that one rule needs beyond another's conditions holds for good, and with certainty.
    fn covers(&mut self, one: u32, another: u32, vals: &[Val]) -> bool {
        let [one, another] = [one, another].map(|number| &self.engine.program.rules[number as usize].body);
        let beyond: Vec<Lit> = one.iter().filter(|lit| !another.contains(lit)).cloned().collect();
        // Whatever an absence needs may still come to hold.
        if beyond.iter().any(|lit| matches!(lit.test, Test::Not(_) | Test::Gather(_))) {
            return false;
        }
        self.engine.scratch.vals = vals.to_vec();
        let went_through = self.engine.join().run(&beyond, None, Support::SURE, &mut |_, found, support| {
            let is_whole =
                beyond.iter().all(|lit| binds_all(lit, &|var| found[usize::from(var)] != Val::NONE));
            Ok(!(is_whole && support.is_firm && support.cf >= 1.0))
        });
        went_through.is_ok_and(|went_through| !went_through)
    }

    /// Goes through a rule's conditions as they are written: by each fact that fits, and by one yet to come.
    fn walk(&mut self, body: &[Lit], vals: &[Val], way: &mut Way) -> Result<(), Trouble> {
        self.steps += 1;
        if self.steps > 10 * MOST_WAYS || self.ways.len() > MOST_WAYS {
            return Err(Trouble::TooSlow);
        }
        let Some((lit, rest)) = body.split_first() else {
            self.ways.extend((!way.needs.is_empty()).then(|| Way { needs: way.needs.clone(), ..*way }));
            return Ok(());
        };
        let goals: Vec<usize> = lit
            .reads()
            .filter_map(|(pattern, _)| self.goal((pattern.relation, pattern.under(vals))))
            .collect();
        let is_bound = |var: u16| vals[usize::from(var)] != Val::NONE;
        let (is_ready, loose) = (binds_all(lit, &is_bound), bound_by(lit, &is_bound));
        self.engine.scratch.vals = vals.to_vec();
        let now: Vec<Vec<Val>> = match &lit.test {
            Test::Match { pattern, .. } => {
                let facts = self.engine.facts.matching(pattern.relation, &pattern.under(vals));
                let bind = |fact| {
                    Some(vals.to_vec()).and_then(|mut vals| {
                        pattern.unify(self.engine.facts.cells(fact), &mut vals).then_some(vals)
                    })
                };
                facts.into_iter().filter_map(bind).collect()
            }
            Test::Not(inner) if is_ready && self.engine.join().holds(&inner.0).unwrap_or(false) => Vec::new(),
            Test::Compare(op, sides) if is_ready || loose.is_some() => {
                match self.engine.join().compare(*op, sides, loose) {
                    Ok(false) => Vec::new(),
                    _ => vec![self.engine.scratch.vals.clone()],
                }
            }
            _ => vec![vals.to_vec()],
        };

        let before = way.needs.len();
        way.needs.extend(goals.iter().map(|&goal| (goal, false)));
        for vals in &now {
            self.walk(rest, vals, way)?;
        }
        for goal in goals.into_iter().filter(|_| now.is_empty() || lit.pattern().is_some() && !is_ready) {
            way.needs.truncate(before);
            way.needs.push((goal, true));
            self.walk(rest, vals, way)?;
        }
        way.needs.truncate(before);
        Ok(())
    }

    fn spread(&self) -> (Vec<bool>, Vec<bool>) {
        let mut lacking: Vec<usize> =
            self.ways.iter().map(|way| way.needs.iter().filter(|&&(_, must)| must).count()).collect();
        let mut readers = vec![Vec::new(); self.goals.len()];
        for (place, way) in self.ways.iter().enumerate() {
            way.needs.iter().for_each(|&(goal, must)| readers[goal].push((place, must)));
        }
        let mut open = vec![false; self.goals.len()];
        let mut waiting: Vec<usize> = (0..open.len()).filter(|&goal| self.question(goal).is_some()).collect();
        while let Some(goal) = waiting.pop() {
            open[goal] = true;
            for (way, must) in std::mem::take(&mut readers[goal]) {
                lacking[way] -= usize::from(must);
                waiting.extend((lacking[way] == 0).then_some(self.ways[way].head));
            }
        }
        (open, lacking.into_iter().map(|count| count == 0).collect())
    }
}
