//! The order of evaluation, and the indexes that let a new fact find its rules.
//!
//! Whatever a rule denies or adds up must be complete before the rule runs, so rules are put on levels. A
//! relation counts as several where its conclusions all have constants in the same columns: `advice = hold`
//! may then depend on `not advice = sell`.

use std::collections::VecDeque;

use igrok::{ToPhrase, phrase};

use super::program::{AHEAD, Calc, Flavour, Origin, Pattern, Program, Rule, Term, Test};
use crate::Map;
use crate::error::{Fault, Faulty};
use crate::memory::prefetch;
use crate::slots::scatter;
use crate::value::{Names, Val};

/// How a conclusion depends on a condition.
#[derive(Clone, Copy, PartialEq)]
enum Tie {
    Plain,
    /// It works out a new number, so a cycle might never end.
    Arithmetic,
    /// The condition must be complete first, for the reason that this key selects in the message `cycle`.
    After(&'static str),
}

#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    tie: Tie,
    rule: u32,
}

/// The first nodes are the relations as wholes, and the rest their parts.
struct Graph<'a> {
    program: &'a Program,
    /// For each relation, the columns in which all its conclusions have constants.
    fixed: Vec<u16>,
    parts: Map<u64, u32>,
    edges: Vec<Vec<Edge>>,
}

/// The columns in which a pattern has constants.
fn constants(pattern: &Pattern) -> u16 {
    pattern
        .terms
        .iter()
        .enumerate()
        .map(|(column, term)| u16::from(matches!(term, Term::Const(_))) << column)
        .sum()
}

/// Each pattern that a rule reads, and how its conclusion depends on it.
fn ties<'a>(program: &Program, rule: &'a Rule) -> impl Iterator<Item = (&'a Pattern, Tie)> {
    let works_out = |lit: &super::Lit| match &lit.test {
        Test::Compare(crate::language::Op::Equal, sides) => matches!(
            **sides,
            [Calc::Term(Term::Var(_)), Calc::Op(..) | Calc::Text(_)]
                | [Calc::Op(..) | Calc::Text(_), Calc::Term(Term::Var(_))]
        ),
        _ => false,
    };
    let makes_numbers =
        rule.body.iter().any(works_out) && constants(&rule.head).count_ones() < rule.head.terms.len() as u32;
    let reads = rule.body.iter().flat_map(|lit| lit.reads().map(move |read| (lit, read)));
    reads.map(move |(lit, (pattern, is_denied))| {
        let is_default =
            rule.origin == Origin::Inherit && program.of(pattern.relation).flavour != Flavour::Plain;
        let is_evidence = |own: &Pattern| program.has_evidence && program.of(own.relation).is_evidence;
        let tie = match () {
            _ if matches!(lit.test, Test::Gather(_)) => Tie::After("aggregate"),
            _ if is_denied && program.of(pattern.relation).flavour == Flavour::Rank => Tie::After("priority"),
            _ if is_denied => Tie::After(if is_default { "default" } else { "not" }),
            _ if rule.origin == Origin::Sum => Tie::After("sum"),
            _ if is_evidence(pattern) || is_evidence(&rule.head) => Tie::After("evidence"),
            _ if makes_numbers => Tie::Arithmetic,
            _ => Tie::Plain,
        };
        (pattern, tie)
    })
}

/// Each rule's level, and the relations that some rule needs complete.
fn stratify(program: &Program, names: &Names) -> Faulty<(Vec<u32>, Vec<u32>)> {
    if program.rules.iter().flat_map(|rule| ties(program, rule)).all(|(_, tie)| tie == Tie::Plain) {
        return Ok((vec![0; program.rules.len()], Vec::new()));
    }
    let (mut graph, mut upsetting) = (Graph::new(program), Vec::new());
    let heads: Vec<u32> = program.rules.iter().map(|rule| graph.node(&rule.head)).collect();
    for ((number, rule), &to) in (0..).zip(&program.rules).zip(&heads) {
        for (pattern, tie) in ties(program, rule) {
            upsetting.extend((matches!(tie, Tie::After(_))).then_some(pattern.relation));
            let from = graph.node(pattern);
            graph.edges[from as usize].push(Edge { to, tie, rule: number });
        }
    }
    let levels = graph.levels(names)?;
    Ok((heads.iter().map(|&node| levels[node as usize]).collect(), upsetting))
}

pub(super) fn arrange(program: &mut Program, names: &Names) -> Faulty<()> {
    let mut upsetting;
    (program.level_of, upsetting) = stratify(program, names)?;
    program.levels = vec![Vec::new(); program.level_of.iter().max().map_or(0, |&last| last as usize + 1)];
    for (rule, &level) in (0..).zip(&program.level_of) {
        program.levels[level as usize].push(rule);
    }
    upsetting.extend(
        (0..).zip(&program.relations).filter(|(_, relation)| relation.is_evidence).map(|(place, _)| place),
    );
    mark(program, upsetting);
    index(program);
    Ok(())
}

/// Marks the relations that lead to one of `upsetting`, and those that a question leads to.
fn mark(program: &mut Program, mut upsetting: Vec<u32>) {
    let sources = |program: &Program, rule: u32| -> Vec<u32> {
        program.rules[rule as usize]
            .body
            .iter()
            .flat_map(super::Lit::reads)
            .map(|(pattern, _)| pattern.relation)
            .collect()
    };
    while let Some(relation) = upsetting.pop() {
        if !std::mem::replace(&mut program.relations[relation as usize].upsets, true) {
            upsetting.extend(program.of(relation).rules.iter().flat_map(|&rule| sources(program, rule)));
        }
    }
    let mut asked: Vec<u32> =
        program.asks.keys().filter_map(|&name| program.find(name, 1, Flavour::Plain)).collect();
    let mut readers = vec![Vec::new(); if asked.is_empty() { 0 } else { program.relations.len() }];
    for (number, rule) in (0..).zip(&program.rules).filter(|_| !asked.is_empty()) {
        sources(program, number)
            .into_iter()
            .for_each(|source| readers[source as usize].push(rule.head.relation));
    }
    while let Some(relation) = asked.pop() {
        program.relations[relation as usize].is_asked = true;
        asked.append(&mut readers[relation as usize]);
    }
}

fn index(Program { rules, relations, triggers, .. }: &mut Program) {
    triggers.reserve(rules.len());
    for (number, rule) in rules.iter().enumerate().filter(|(_, rule)| rule.origin != Origin::Sum) {
        for later in
            rules.get(number + AHEAD).iter().flat_map(|later| &later.body).filter_map(super::Lit::pattern)
        {
            prefetch(relations, later.relation as usize);
            triggers.prefetch(scatter(later.key(constants(later))));
        }
        for (place, pattern) in (0..).zip(&rule.body).filter_map(|(place, lit)| Some((place, lit.pattern()?)))
        {
            let (mask, masks) = (constants(pattern), &mut relations[pattern.relation as usize].trigger_masks);
            if !masks.contains(&mask) {
                masks.push(mask);
            }
            triggers.entry(scatter(pattern.key(mask)), |_| true).0.push((number as u32, place));
        }
    }
}

impl<'a> Graph<'a> {
    fn new(program: &'a Program) -> Self {
        let fixed = program.relations.iter().map(|relation| {
            let masks = relation.rules.iter().map(|&rule| constants(&program.rules[rule as usize].head));
            masks.reduce(|a, b| a & b).unwrap_or(0)
        });
        Self {
            program,
            fixed: fixed.collect(),
            parts: Map::default(),
            edges: vec![Vec::new(); program.relations.len()],
        }
    }

    /// The part of its relation that a pattern lies in, or the whole.
    fn node(&mut self, pattern: &Pattern) -> u32 {
        let (relation, fixed) = (pattern.relation, self.fixed[pattern.relation as usize]);
        if fixed == 0 || constants(pattern) & fixed != fixed {
            return relation;
        }
        *self.parts.entry(pattern.key(fixed)).or_insert_with(|| {
            self.edges.push(vec![Edge { to: relation, tie: Tie::Plain, rule: u32::MAX }]);
            self.edges.len() as u32 - 1
        })
    }

    /// The nodes in groups that reach one another, each group before those that it leads to (Kosaraju).
    fn groups(&self) -> (Vec<u32>, Vec<u32>) {
        let size = self.edges.len();
        let (mut finished, mut seen, mut sources) = (Vec::new(), vec![false; size], vec![Vec::new(); size]);
        for root in 0..size as u32 {
            let mut path =
                Vec::from_iter((!std::mem::replace(&mut seen[root as usize], true)).then_some((root, 0)));
            while let Some((node, next)) = path.pop() {
                let Some(edge) = self.edges[node as usize].get(next) else {
                    finished.push(node);
                    continue;
                };
                sources[edge.to as usize].push(node);
                path.push((node, next + 1));
                path.extend((!std::mem::replace(&mut seen[edge.to as usize], true)).then_some((edge.to, 0)));
            }
        }
        let (mut group, mut order) = (vec![u32::MAX; size], Vec::new());
        for &root in finished.iter().rev() {
            let mut waiting = vec![root];
            while let Some(node) = waiting.pop() {
                if group[node as usize] == u32::MAX {
                    group[node as usize] = root;
                    order.push(node);
                    waiting.append(&mut sources[node as usize]);
                }
            }
        }
        (order, group)
    }

    fn levels(&self, names: &Names) -> Faulty<Vec<u32>> {
        let (order, group) = self.groups();
        let mut levels = vec![0; group.len()];
        for node in order {
            let own = group[node as usize] as usize;
            for edge in &self.edges[node as usize] {
                let next = group[edge.to as usize] as usize;
                if next == own && edge.tie != Tie::Plain {
                    return Err(self.cycle(names, node, *edge));
                }
                levels[next] = levels[next].max(levels[own] + u32::from(matches!(edge.tie, Tie::After(_))));
            }
        }
        Ok(group.iter().map(|&group| levels[group as usize]).collect())
    }

    /// The error for an edge from `start` that lies on a cycle, with the shortest such cycle.
    fn cycle(&self, names: &Names, start: u32, first: Edge) -> Fault {
        const SHOWN: usize = 12;
        let (mut came, mut waiting) = (Map::<u32, (u32, Edge)>::default(), VecDeque::from([first.to]));
        while let Some(node) = waiting.pop_front().filter(|&node| node != start) {
            for &edge in self.edges[node as usize].iter().filter(|edge| edge.to != first.to) {
                came.entry(edge.to).or_insert_with(|| {
                    waiting.push_back(edge.to);
                    (node, edge)
                });
            }
        }
        let back = std::iter::successors(came.get(&start), |(node, _)| came.get(node)).map(|&(_, edge)| edge);
        let rules: Vec<_> =
            back.chain([first]).filter_map(|edge| self.program.rules.get(edge.rule as usize)).collect();
        let name = |rule: &&Rule| match self.program.of(rule.head.relation) {
            relation if relation.flavour == Flavour::Item => names.text(rule.head.terms[0].under(&[])),
            relation => names.text(relation.name),
        };
        let mut steps: Vec<String> = rules.iter().map(name).collect();
        steps.dedup();
        let shown = steps[..steps.len().min(SHOWN)].join(" → ");
        let shown = match steps.len().saturating_sub(SHOWN) {
            0 => shown.to_phrase(),
            count => phrase!("more-steps", steps = shown, count),
        };
        let tie = if let Tie::After(reason) = first.tie { reason } else { "arithmetic" };
        let place = rules
            .iter()
            .rev()
            .map(|rule| rule.span)
            .find(|&span| span != Default::default())
            .unwrap_or_default();
        place.fault(phrase!("cycle", tie, steps = shown, first = steps[0])).fix(phrase!("rename-conclusion"))
    }
}

/// A cycle among the pairs, if there is one, with its first member again at its end.
pub(crate) fn loop_among(links: impl Iterator<Item = (Val, Val)>) -> Option<Vec<Val>> {
    let mut next = Map::<Val, Vec<Val>>::default();
    links.for_each(|(from, to)| next.entry(from).or_default().push(to));
    let mut roots: Vec<Val> = next.keys().copied().collect();
    roots.sort();
    for root in roots {
        let (mut path, mut on_path) = (vec![root], crate::Set::from_iter([root]));
        while let Some(&last) = path.last() {
            match next.get_mut(&last).and_then(Vec::pop) {
                Some(to) if !on_path.insert(to) => {
                    return Some(path.into_iter().skip_while(|&own| own != to).chain([to]).collect());
                }
                Some(to) => path.push(to),
                None => drop((path.pop(), on_path.remove(&last))),
            }
        }
    }
    None
}
