//! Which verdicts come out, over all the ways to answer the questions.

use std::collections::BTreeMap;

use super::Knowledge;
use crate::error::Span;
use crate::infer::{Calc, Cause, Flavour, Lit, Origin, Rule, Term, Test};
use crate::language::{Keyword, Stored};
use crate::value::Val;
use crate::{Error, Fact, Set, Value};

/// The work that an audit may do, in facts tried and made.
const BUDGET: u64 = 12_000_000;
const MOST_SAMPLES: u64 = 10_000;

/// How often each verdict comes out when every question gets a random answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Audit {
    /// How many sets of answers were counted.
    pub runs: u64,
    /// Whether they were all that there are. Otherwise they are a sample.
    pub is_exhaustive: bool,
    /// The conclusions, in the order of the file, that depend on answers and have no variables. A text that takes
    /// values is one conclusion, with `…` for each. So is a value that is worked out, where other rules name theirs.
    pub verdicts: Vec<Verdict>,
    /// How many runs ended in a contradiction or another error.
    pub failures: u64,
    /// The first such error, with the answers that led to it.
    pub failure: Option<(Error, Vec<Fact>)>,
}

/// A conclusion, and how often it came out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The conclusion.
    pub fact: Fact,
    /// The line of the first rule that has it.
    pub line: usize,
    /// Its share of the runs, from 0 to 1.
    pub share: f64,
    /// Whether any answers give it: `None` if none were found, but not all were tried.
    pub is_reachable: Option<bool>,
}

/// A verdict's relation and cells, the first rule that has it, and how often it was counted and seen.
struct Tally {
    relation: u32,
    cells: Vec<Val>,
    span: Span,
    /// For a value that is worked out: what stands for it, and the rules that work it out.
    worked_out: Option<(Val, Vec<Span>)>,
    counted: u64,
    is_seen: bool,
}

struct Auditor<'a> {
    knowledge: &'a mut Knowledge,
    /// Each open question, with the answers to try.
    choices: Vec<(Val, Vec<Val>)>,
    stored: Vec<Stored>,
    tallies: Vec<Tally>,
    audit: Audit,
    work: u64,
}

impl Knowledge {
    /// Tries the open questions' answers: all of them where that is affordable, else a seeded sample and then a
    /// search for the verdicts that it missed. A number is tried at and around those that the rules name.
    pub fn audit(&mut self, seed: u64) -> Audit {
        let (choices, is_complete) = self.choices();
        let (stored, tallies) = (self.file.stored.clone(), self.tallies());
        let audit = Audit { runs: 0, is_exhaustive: false, verdicts: Vec::new(), failures: 0, failure: None };
        let mut auditor = Auditor { knowledge: self, choices, stored, tallies, audit, work: 0 };
        if !auditor.choices.is_empty() {
            auditor.explore(&mut oorandom::Rand64::new(seed.into()));
        }
        let Auditor { tallies, mut audit, .. } = auditor;
        audit.is_exhaustive &= is_complete;
        self.drawn = None;
        let dead = self.reachable().1;
        for Tally { relation, mut cells, span, worked_out, counted, is_seen } in
            tallies.into_iter().filter(|_| audit.runs > 0)
        {
            let program = &self.engine.program;
            let mut rules = program.of(relation).rules.iter().filter(|&&rule| {
                program.rules[rule as usize]
                    .head
                    .unify(&cells, &mut vec![Val::NONE; program.rules[rule as usize].vars.len()])
            });
            // A fact names only one of the rules that give it, so a rule may have fired unseen.
            let is_sure =
                audit.is_exhaustive && worked_out.is_none() || rules.all(|&rule| dead[rule as usize]);
            if let (Some(value), Some((shown, _))) = (cells.last_mut(), worked_out) {
                *value = shown;
            }
            let (fact, share) = (
                self.engine.names.fact(program.of(relation).name, &cells, 1.0),
                counted as f64 / audit.runs as f64,
            );
            audit.verdicts.push(Verdict {
                fact,
                line: self.source.line(span),
                share,
                is_reachable: (is_seen || is_sure).then_some(is_seen),
            });
        }
        audit
    }

    fn tallies(&mut self) -> Vec<Tally> {
        let (program, names) = (&self.engine.program, &mut self.engine.names);
        let is_verdict = |rule: &&Rule| {
            let relation = program.of(rule.head.relation);
            let is_shown = matches!(relation.flavour, Flavour::Plain | Flavour::Own | Flavour::Kind);
            let has_constant_args =
                rule.head.terms.iter().rev().skip(1).all(|term| matches!(term, Term::Const(_)));
            rule.origin == Origin::Stated && relation.is_asked && is_shown && has_constant_args
        };
        let is_named = |rule: &&Rule| matches!(rule.head.terms.last(), Some(Term::Const(_)));
        let named: Set<u32> =
            program.rules.iter().filter(is_verdict).filter(is_named).map(|rule| rule.head.relation).collect();
        let (mut tallies, mut places) = (Vec::new(), crate::Map::default());
        for rule in program.rules.iter().filter(is_verdict) {
            let (relation, cells, span) = (rule.head.relation, rule.head.under(&[]), rule.span);
            let piece = |piece: &Calc| match piece {
                Calc::Term(Term::Const(val)) => match names.value(*val) {
                    Value::Name(name) => name.to_string(),
                    number => number.to_string(),
                },
                _ => "…".to_owned(),
            };
            let shown = match text_of(rule) {
                Some(pieces) => Some(pieces.iter().map(piece).collect::<String>()),
                None if is_named(&rule) => None,
                None if named.contains(&relation) => Some("…".to_owned()),
                None => continue,
            };
            let shown = shown.map(|text| names.exact(&text));
            let place = *places.entry((relation, cells.clone(), shown)).or_insert(tallies.len());
            if place == tallies.len() {
                let worked_out = shown.map(|shown| (shown, Vec::new()));
                tallies.push(Tally { relation, cells, span, worked_out, counted: 0, is_seen: false });
            }
            if let Some((_, spans)) = &mut tallies[place].worked_out {
                spans.push(span);
            }
        }
        tallies
    }

    /// The answers to try for each open question, and whether they stand for all that there are.
    fn choices(&mut self) -> (Vec<(Val, Vec<Val>)>, bool) {
        // What the host supplies is not tried.
        let (program, mut is_complete) = (&self.engine.program, self.file.inputs.is_empty());
        let mut numbers = BTreeMap::<usize, Vec<f64>>::new();
        for rule in &program.rules {
            let lits: Vec<&Lit> = rule
                .body
                .iter()
                .flat_map(|lit| {
                    if let Test::Not(inner) = &lit.test { &inner.0[..] } else { std::slice::from_ref(lit) }
                })
                .collect();
            // The numbers that matter inside an aggregate are not sought.
            let mut gathered =
                lits.iter().filter(|lit| matches!(lit.test, Test::Gather(_))).flat_map(|lit| lit.reads());
            is_complete &= !gathered.any(|(own, _)| {
                program.ask_of(own.relation).is_some_and(|ask| self.file.asks[ask].choices.is_empty())
            });
            for (ask, term) in lits
                .iter()
                .filter_map(|lit| lit.pattern())
                .filter_map(|own| Some((program.ask_of(own.relation)?, own.terms[0])))
            {
                let mut named = vec![term];
                let is_number = self.file.asks[ask].choices.is_empty() && matches!(term, Term::Var(_));
                for sides in lits.iter().filter_map(|lit| {
                    if let Test::Compare(_, sides) = &lit.test { Some(sides) } else { None }
                }) {
                    let is_plain = matches!(**sides, [Calc::Term(own), Calc::Term(Term::Const(_))] | [Calc::Term(Term::Const(_)), Calc::Term(own)] if own == term);
                    if sides.iter().any(|side| side.terms().contains(&term)) {
                        named.extend(sides.iter().flat_map(Calc::terms));
                        is_complete &= is_plain || !is_number;
                    }
                }
                let uses = lits
                    .iter()
                    .filter_map(|lit| lit.pattern())
                    .chain([&rule.head])
                    .filter(|own| own.terms.contains(&term))
                    .count();
                is_complete &= uses == 1 || !is_number;
                let constants = named.into_iter().map(|term| term.under(&[])).filter(|&val| val != Val::NONE);
                numbers
                    .entry(ask)
                    .or_default()
                    .extend(constants.filter_map(|val| self.engine.names.as_number(val)));
            }
        }
        let mut choices = Vec::new();
        for (place, ask) in self
            .file
            .asks
            .iter()
            .enumerate()
            .filter(|(_, ask)| !self.file.stored.iter().any(|fact| fact.name == ask.name))
        {
            let mut named = numbers
                .remove(&place)
                .filter(|named| !named.is_empty())
                .unwrap_or_else(|| vec![0.0, 1.0, 100.0, 10_000.0]);
            named.sort_by(f64::total_cmp);
            named.dedup();
            let between = named.windows(2).map(|pair| pair[0].midpoint(pair[1]));
            let around =
                between.chain([named[0] - 1.0, named[named.len() - 1] + 1.0]).chain(named.iter().copied());
            choices.push((
                ask.name,
                if ask.choices.is_empty() {
                    around.map(|number| self.engine.names.number(number)).collect()
                } else {
                    ask.choices.clone()
                },
            ));
        }
        (choices, is_complete)
    }
}

/// The pieces of the text that a rule concludes, if it takes values.
fn text_of(rule: &Rule) -> Option<&[Calc]> {
    let value = rule.head.terms.last().filter(|term| matches!(term, Term::Var(_)))?;
    rule.body.iter().find_map(|lit| {
        let Test::Compare(_, sides) = &lit.test else { return None };
        match &**sides {
            [Calc::Term(own), Calc::Text(pieces)] | [Calc::Text(pieces), Calc::Term(own)] if own == value => {
                Some(&pieces[..])
            }
            _ => None,
        }
    })
}

impl Auditor<'_> {
    fn explore(&mut self, rng: &mut oorandom::Rand64) {
        let sizes: Vec<u64> = self.choices.iter().map(|(_, answers)| answers.len() as u64).collect();
        let mut random = || sizes.iter().map(|&size| rng.rand_range(0..size) as usize).collect::<Vec<_>>();
        self.run(&random(), false);
        let affordable = BUDGET / self.work.max(1);
        if let Some(all) =
            sizes.iter().try_fold(1u64, |all, &size| all.checked_mul(size)).filter(|&all| all <= affordable)
        {
            for number in 0..all {
                let digits = sizes.iter().scan(number, |rest, &size| {
                    Some((std::mem::replace(rest, *rest / size) % size) as usize)
                });
                self.run(&digits.collect::<Vec<_>>(), true);
            }
            self.audit.is_exhaustive = true;
            return;
        }
        (0..(affordable / 2).clamp(1, MOST_SAMPLES)).for_each(|_| self.run(&random(), true));

        // A rare verdict is usually at one end of a score, or needs the answers that its rule names.
        let program = &self.knowledge.engine.program;
        let scores: Vec<Val> = program.scores.iter().map(|&(name, _)| name).collect();
        let wishes: Vec<Vec<(Val, Val)>> = program
            .rules
            .iter()
            .filter(|rule| {
                self.tallies.iter().any(|tally| {
                    !tally.is_seen
                        && tally.relation == rule.head.relation
                        && tally.cells == rule.head.under(&[])
                })
            })
            .map(|rule| {
                rule.body
                    .iter()
                    .flat_map(Lit::reads)
                    .map(|(own, is_denied)| {
                        (
                            program.of(own.relation).name,
                            if is_denied { Val::NO } else { own.terms[0].under(&[]) },
                        )
                    })
                    .collect()
            })
            .collect();
        for wish in wishes {
            let mut answers = random();
            let wished: Vec<Option<usize>> = self
                .choices
                .iter()
                .map(|(ask, own)| own.iter().position(|&answer| wish.contains(&(*ask, answer))))
                .collect();
            answers.iter_mut().zip(&wished).for_each(|(answer, wished)| *answer = wished.unwrap_or(*answer));
            self.run(&answers, false);
            for (&score, aim) in scores.iter().flat_map(|score| {
                [(true, 1.0), (true, -1.0), (false, 1.0), (false, -1.0)].map(|aim| (score, aim))
            }) {
                self.climb(answers.clone(), &wished, score, aim);
            }
        }
    }

    /// Changes one answer at a time for as long as a score, or its share, moves the way of `sign`.
    fn climb(
        &mut self,
        mut answers: Vec<usize>,
        fixed: &[Option<usize>],
        score: Val,
        (by_share, sign): (bool, f64),
    ) {
        let mut best = f64::MIN;
        for place in
            (0..answers.len()).cycle().take(2 * answers.len()).filter(|&place| fixed[place].is_none())
        {
            for answer in 0..self.choices[place].1.len() {
                if self.work > 2 * BUDGET || self.tallies.iter().all(|tally| tally.is_seen) {
                    return;
                }
                let before = std::mem::replace(&mut answers[place], answer);
                self.run(&answers, false);
                let value = if by_share {
                    self.knowledge.measure(Val::of(Keyword::Share), &[score])
                } else {
                    self.knowledge.measure(score, &[])
                };
                if sign * value > best { best = sign * value } else { answers[place] = before }
            }
        }
    }

    fn run(&mut self, answers: &[usize], counts: bool) {
        let Knowledge { engine, source, host, .. } = &mut *self.knowledge;
        let given = self.choices.iter().zip(answers).map(|((name, own), &answer)| Stored {
            name: *name,
            cells: [own[answer]].into(),
            cf: 1.0,
            span: Span::default(),
        });
        let before = self.stored.len();
        self.stored.extend(given);
        let done = engine.rebuild(&self.stored, &host.values).and_then(|()| engine.consistent());
        self.work += engine.work();
        self.audit.runs += u64::from(counts);
        match done {
            Ok(()) => {
                let mut holds = |tally: &Tally| {
                    match &tally.worked_out {
                    None => engine.facts.find(tally.relation, &tally.cells).is_some(),
                    Some((_, spans)) => engine.facts.matching(tally.relation, &tally.cells).into_iter().any(|fact| {
                        let cause = engine.facts.records[fact as usize].cause();
                        matches!(cause, Cause::Rule(rule) if spans.contains(&engine.program.rules[rule as usize].span))
                    }),
                }
                };
                for tally in self.tallies.iter_mut().filter(|tally| holds(tally)) {
                    (tally.counted, tally.is_seen) = (tally.counted + u64::from(counts), true);
                }
            }
            Err(trouble) => {
                self.audit.failures += u64::from(counts);
                let answers = || {
                    self.stored[before..]
                        .iter()
                        .map(|fact| engine.names.fact(fact.name, &fact.cells, 1.0))
                        .collect()
                };
                self.audit
                    .failure
                    .get_or_insert_with(|| (engine.explain(trouble, source, &self.stored), answers()));
            }
        }
        self.stored.truncate(before);
    }
}
