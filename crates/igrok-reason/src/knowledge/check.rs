//! What a writer would want to be told: likely slips, rules that cannot fire, and the `expect` lines.

use igrok::{Phrase, ToPhrase, phrase};

use super::Knowledge;
use crate::error::{Fault, Span, suggestion};
use crate::infer::{Calc, Flavour, Lit, Origin, Pattern, Rule, Term, Test};
use crate::language::{Expect, Op};
use crate::value::{Val, tidy};
use crate::{Error, Map, Set};

/// How an `expect` line came out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expectation {
    /// Its line.
    pub line: usize,
    /// What it expects.
    pub text: String,
    /// What was found instead, if it does not hold.
    pub failure: Option<String>,
    cause: Option<Phrase>,
}

impl Expectation {
    /// The [failure](Self::failure), for any language.
    #[doc(hidden)]
    pub fn failure_phrase(&self) -> Option<Phrase> {
        self.cause.clone()
    }
}

/// What can come to hold: for each name and width, the cells that something states. An unbound one is any value.
#[derive(Default)]
pub(super) struct Supply {
    exact: Set<(Val, Vec<Val>)>,
    all: Map<(Val, usize), Vec<Vec<Val>>>,
    general: Map<(Val, usize), Vec<Vec<Val>>>,
}

impl Supply {
    fn add(&mut self, name: Val, cells: Vec<Val>) {
        if cells.contains(&Val::NONE) {
            self.general.entry((name, cells.len())).or_default().push(cells.clone());
        }
        self.all.entry((name, cells.len())).or_default().push(cells.clone());
        self.exact.insert((name, cells));
    }

    /// The values that an attribute with no arguments can have.
    pub(super) fn values(&self, name: Val) -> impl Iterator<Item = Val> {
        self.all.get(&(name, 1)).into_iter().flatten().map(|cells| cells[0])
    }

    fn has(&self, name: Val, cells: Vec<Val>) -> bool {
        let fits = |own: &Vec<Val>| {
            own.iter().zip(&cells).all(|(&a, &b)| a == b || a == Val::NONE || b == Val::NONE)
        };
        let others = if cells.contains(&Val::NONE) { &self.all } else { &self.general };
        others.get(&(name, cells.len())).is_some_and(|others| others.iter().any(fits))
            || self.exact.contains(&(name, cells))
    }
}

impl Knowledge {
    /// Runs the `expect` lines, those of puzzles and plans too.
    pub fn expectations(&mut self) -> Result<Vec<Expectation>, Error> {
        let mut found = Vec::new();
        for expect in self.file.expects.clone() {
            let before = (self.file.stored.clone(), self.cut.clone(), self.skipped.clone());
            let failure = self.failure(&expect);
            if !expect.given.is_empty() {
                ((self.file.stored, self.cut, self.skipped), self.drawn) = (before, None);
            }
            found.push(self.expectation(expect.span, failure?));
        }
        for block in self.file.blocks.clone() {
            found.extend(if block.is_plan { self.check_plan(&block)? } else { self.check_puzzle(&block)? });
        }
        found.sort_by_key(|expectation| expectation.line);
        Ok(found)
    }

    pub(crate) fn expectation(&self, span: Span, cause: Option<Phrase>) -> Expectation {
        let failure = cause.as_ref().map(Phrase::to_string);
        Expectation { line: self.source.line(span), text: self.source.cite(span), failure, cause }
    }

    fn failure(&mut self, expect: &Expect) -> Result<Option<Phrase>, Error> {
        for fact in &expect.given {
            self.admit(fact.clone()).map_err(|fault| self.source.error(fault))?;
            let attribute =
                |own: &crate::language::Stored| (own.name, own.cells[..own.cells.len() - 1].to_vec());
            self.remove(|old| old.name == fact.name && attribute(old) == attribute(fact));
            self.file.stored.push(fact.clone());
        }
        let query = self.lower(&expect.condition, &[]).map_err(|fault| self.source.error(fault))?;
        match self.conclude() {
            Err(error) if !expect.given.is_empty() => return Ok(Some(error.to_phrase())),
            done => done?,
        }
        let mut best = None::<f64>;
        for way in &query.ways {
            let ran = self.engine.solutions(way, query.vars.len(), &[], |_, _, cf| {
                best = Some(best.map_or(cf, |best| best.max(cf)));
                Ok(())
            });
            ran.map_err(|trouble| self.explain(crate::infer::Trouble::In(expect.span, Box::new(trouble))))?;
        }
        let mut instead = Vec::new();
        for (pattern, _) in query.ways.iter().flatten().flat_map(Lit::reads).filter(|_| best.is_none()) {
            let cells = [&pattern.under(&[])[..pattern.terms.len() - 1], &[Val::NONE]].concat();
            instead.extend(
                self.engine
                    .facts
                    .matching(pattern.relation, &cells)
                    .into_iter()
                    .take(5)
                    .map(|fact| self.engine.fact(fact).to_string()),
            );
        }
        instead.dedup();
        Ok(match (best, expect.cf) {
            (None, _) if instead.is_empty() => Some(phrase!("does-not-hold")),
            (None, _) => Some(phrase!("holds-instead", facts = instead.join("; "))),
            (Some(cf), Some(wanted)) if (cf - wanted).abs() >= 5e-4 => {
                Some(phrase!("other-certainty", cf = tidy(cf)))
            }
            _ => None,
        })
    }

    /// Likely misspellings, and rules that cannot fire unless the host sets facts that no `input` declares.
    pub fn warnings(&self) -> Vec<Error> {
        /// Each suggestion looks through all the names.
        const MOST: usize = 100;
        let (supply, dead) = self.reachable();
        let (program, mut seen) = (&self.engine.program, Set::default());
        let is_missing =
            |pattern: &Pattern| !supply.has(program.of(pattern.relation).name, pattern.under(&[]));
        let mut faults = self.slips(&supply);
        for (number, rule) in program
            .rules
            .iter()
            .enumerate()
            .filter(|(_, rule)| rule.span != Span::default() && rule.origin == Origin::Stated)
        {
            let reads = rule.body.iter().flat_map(|lit| {
                let is_not = matches!(lit.test, Test::Not(_));
                lit.reads().map(move |(pattern, _)| (lit.span, pattern, is_not))
            });
            let is_guard = program.of(rule.head.relation).flavour == Flavour::Never;
            for (span, pattern, is_denied) in
                reads.filter(|&(span, pattern, _)| span != Span::default() && is_missing(pattern))
            {
                if faults.len() < MOST && seen.insert(span) {
                    let (fix, text) = (self.likely(pattern, &supply), self.source.quote(span));
                    let message = if is_denied {
                        phrase!("denial-always-holds", text)
                    } else {
                        phrase!("never-holds", text)
                    };
                    faults.extend((!is_guard || fix.is_some()).then(|| span.fault(message).maybe_fix(fix)));
                }
            }
            let mistaken = rule.body.iter().filter_map(|lit| self.word_for_number(lit, &supply));
            faults.extend(mistaken.take(MOST.saturating_sub(faults.len())));
            if dead[number] && faults.len() < MOST {
                faults.extend(self.flaw(rule).filter(|_| seen.insert(rule.span)));
            }
        }
        let read: Set<u32> = program
            .rules
            .iter()
            .flat_map(|rule| &rule.body)
            .flat_map(Lit::reads)
            .map(|(pattern, _)| pattern.relation)
            .collect();
        let is_idle = |name: Val| {
            program.find(name, 1, Flavour::Plain).is_some_and(|relation| !read.contains(&relation))
                && self.file.blocks.is_empty()
        };
        faults.extend(
            self.file
                .asks
                .iter()
                .filter(|ask| is_idle(ask.name))
                .map(|ask| ask.span.fault(phrase!("unread-answer"))),
        );
        let mut warnings: Vec<Error> = faults.into_iter().map(|fault| self.source.error(fault)).collect();
        warnings.sort_by_cached_key(|own| (own.file().map(str::to_owned), own.place()));
        warnings
    }

    /// `gold != price` compares with the word `price`, which is a slip if that is the name of a number.
    fn word_for_number(&self, lit: &Lit, supply: &Supply) -> Option<Fault> {
        let (Test::Compare(Op::Unequal, sides), names) = (&lit.test, &self.engine.names) else { return None };
        let Calc::Term(Term::Const(word)) = sides[1] else { return None };
        supply.all.get(&(word, 1))?.iter().find_map(|cells| names.as_number(cells[0]))?;
        let word = names.text(word);
        let fault = lit.span.fault(phrase!("word-for-number", word));
        Some(fault.fix(phrase!("add-zero", word)))
    }

    /// What rules out a rule whatever the facts are.
    fn flaw(&self, rule: &Rule) -> Option<Fault> {
        let program = &self.engine.program;
        let needed = || rule.body.iter().filter_map(Lit::pattern);
        let denies = |lit: &Lit| matches!(&lit.test, Test::Not(inner) if inner.0.len() == 1 && needed().any(|own| Some(own) == inner.0[0].pattern()));
        let differs = |a: &Pattern, b: &Pattern| {
            a.relation == b.relation
                && a != b
                && !a.under(&[]).contains(&Val::NONE)
                && !b.under(&[]).contains(&Val::NONE)
        };
        let two_answers = needed().any(|a| {
            program.ask_of(a.relation).is_some()
                && program.of(a.relation).rules.is_empty()
                && needed().any(|b| differs(a, b))
        });
        let cause = match () {
            _ if rule.cf < program.threshold => {
                phrase!("below-threshold", threshold = program.threshold)
            }
            _ if rule.body.iter().any(denies) || two_answers => {
                phrase!("exclusive-conditions")
            }
            _ => return None,
        };
        Some(rule.span.fault(cause))
    }

    /// What can come to hold, and which rules cannot fire. Each rule waits on the first condition that it lacks.
    pub(super) fn reachable(&self) -> (Supply, Vec<bool>) {
        let (program, mut supply) = (&self.engine.program, Supply::default());
        let inherited = |name: Val, mut cells: Vec<Val>| {
            match program.home(name, cells.len()) {
                Flavour::Own if cells.len() == 2 => cells[0] = Val::NONE,
                Flavour::Own => cells[..2].fill(Val::NONE),
                _ => {}
            }
            cells
        };
        self.file
            .stored
            .iter()
            .for_each(|fact| supply.add(fact.name, inherited(fact.name, fact.cells.to_vec())));
        for ask in &self.file.asks {
            ask.choices
                .iter()
                .chain(ask.choices.is_empty().then_some(&Val::NONE))
                .for_each(|&choice| supply.add(ask.name, vec![choice]));
        }
        for input in &self.file.inputs {
            for &value in input.choices.iter().chain(input.choices.is_empty().then_some(&Val::NONE)) {
                supply.add(input.name, [vec![Val::NONE; input.width - 1], vec![value]].concat());
            }
        }
        let effects = self
            .file
            .methods
            .iter()
            .flat_map(|method| &method.effects)
            .flat_map(|effect| effect.changes.parts());
        effects
            .filter_map(|part| part.assignment())
            .for_each(|(name, args, _)| supply.add(name, vec![Val::NONE; args.len() + 1]));

        let mut dead = vec![true; program.rules.len()];
        let mut blocked = Map::<(Val, Option<Vec<Val>>), Vec<usize>>::default();
        let mut ready: Vec<usize> = (0..dead.len())
            .filter(|&rule| matches!(program.rules[rule].origin, Origin::Stated | Origin::Sum))
            .collect();
        while let Some(number) = ready.pop() {
            let (rule, name_of) =
                (&program.rules[number], |pattern: &Pattern| program.of(pattern.relation).name);
            let mut needed = rule
                .body
                .iter()
                .filter(|lit| lit.span != Span::default() && rule.origin == Origin::Stated)
                .filter_map(Lit::pattern);
            if let Some(lacking) = needed.find(|pattern| !supply.has(name_of(pattern), pattern.under(&[]))) {
                blocked
                    .entry((
                        name_of(lacking),
                        Some(lacking.under(&[])).filter(|cells| !cells.contains(&Val::NONE)),
                    ))
                    .or_default()
                    .push(number);
            } else if self.flaw(rule).is_none() {
                let (name, cells) =
                    (name_of(&rule.head), inherited(name_of(&rule.head), rule.head.under(&[])));
                if cells.contains(&Val::NONE) && !supply.exact.contains(&(name, cells.clone())) {
                    ready.extend(blocked.extract_if(|(own, _), _| *own == name).flat_map(|(_, rules)| rules));
                }
                ready.extend(
                    [None, Some(cells.clone())]
                        .into_iter()
                        .filter_map(|cells| blocked.remove(&(name, cells)))
                        .flatten(),
                );
                dead[number] = false;
                supply.add(name, cells);
            }
        }
        (supply, dead)
    }

    /// What a pattern that nothing supplies was probably meant to be.
    fn likely(&self, pattern: &Pattern, supply: &Supply) -> Option<Phrase> {
        let (names, name) = (&self.engine.names, self.engine.program.of(pattern.relation).name);
        let Some(known) = supply.all.get(&(name, pattern.terms.len())) else {
            let other = supply.all.keys().filter(|&&(own, _)| own == name).map(|(_, width)| width - 1).min();
            let is_concluded = !self.engine.program.of(pattern.relation).rules.is_empty();
            let near = || {
                suggestion(&names.bare(name), supply.all.keys().map(|&(own, _)| names.bare(own)))
                    .filter(|_| !is_concluded)
            };
            return other.map(|count| phrase!("arguments-elsewhere", count)).or_else(near);
        };
        let cells = pattern.under(&[]);
        (0..cells.len()).filter(|&column| cells[column] != Val::NONE).find_map(|column| {
            let others = known.iter().map(|own| own[column]).filter(|&own| own != Val::NONE);
            suggestion(&names.bare(cells[column]), others.map(|own| names.bare(own)))
                .filter(|_| names.as_number(cells[column]).is_none())
        })
    }
}
