//! A rule file with its stored facts: what a host sets, and what it asks.

mod audit;
mod check;
mod edit;
mod goals;
mod inputs;
mod methods;
mod net;
mod saves;
mod slips;
mod survey;

use igrok::phrase;

pub use audit::{Audit, Verdict};
pub use check::Expectation;
pub use net::{Link, Net};
pub use survey::Survey;

use crate::error::{Faulty, Source, Span, suggestion};
use crate::infer::{Declarations, Engine, Flavour, Lit, Lower, Program, Term, Test, Trouble};
use crate::language::{Block, Expr, Loader, Stored, parse_with};
use crate::value::Val;
use crate::{Error, Fact, Obstacle, Proof, Question, Set, Value};

/// Rules, frames and stored facts, with all that follows from them.
///
/// Conclusions are drawn when they are first asked for. After a change that can only add facts, just the new
/// ones are drawn.
pub struct Knowledge {
    pub(crate) source: Source,
    pub(crate) engine: Engine,
    pub(crate) file: Declarations,
    /// The questions that were answered with "don't know".
    skipped: Set<Val>,
    /// How many of the stored facts the engine has drawn conclusions from, if it still holds for them.
    drawn: Option<usize>,
    /// The places in the text of the facts that have been taken out of store.
    cut: Set<Span>,
    host: methods::Host,
    /// The facts that the file stated when it was read, once it has been compiled again with others.
    original: Option<Vec<Fact>>,
    /// The facts that have been taken out of store since it was compiled, of those that it states.
    removed: Vec<Stored>,
}

impl Query {
    /// What it reads, once its first variables have these values.
    fn goals(&self, given: &[Val]) -> Vec<(u32, Vec<Val>)> {
        let reads = self.ways.iter().flatten().flat_map(Lit::reads);
        reads.map(|(pattern, _)| (pattern.relation, pattern.under(given))).collect()
    }
}

/// A condition in the form that the engine runs: its ways to hold, and its variables' names.
struct Query {
    ways: Vec<Vec<Lit>>,
    vars: Box<[Val]>,
}

impl Knowledge {
    /// Reads a rule file that includes no others.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_with(text, |_| None)
    }

    /// Reads a rule file and those that it includes. `load` is given each one's path from the main file's folder, with
    /// `/` between folders. It returns the text or why it cannot be read, or `None` if there is no such file.
    pub fn parse_with(
        text: &str,
        mut load: impl FnMut(&str) -> Option<Result<String, String>>,
    ) -> Result<Self, Error> {
        Self::compile(Source::new(text)?, &mut load, &[])
    }

    fn compile(mut source: Source, load: Loader<'_>, hosted: &[[Value; 2]]) -> Result<Self, Error> {
        let (program, names, file) =
            Program::compile(&mut source, load, hosted).map_err(|fault| source.error(fault))?;
        let (skipped, cut, host, original, removed) = Default::default();
        let mut knowledge = Self {
            source,
            engine: Engine::new(program, names),
            file,
            skipped,
            drawn: None,
            cut,
            host,
            original,
            removed,
        };
        for fact in &knowledge.file.stored {
            knowledge.check_answer(fact).map_err(|fault| knowledge.source.error(fault))?;
        }
        knowledge.check_methods().map_err(|fault| knowledge.source.error(fault))?;
        Ok(knowledge)
    }

    /// Stores a fact such as `dollar = falls` or `parent(ann, bob) cf 0.9`, in place of any other stored value of
    /// its attribute. If the file declares inputs, an attribute that it does not know is refused.
    pub fn set(&mut self, fact: &str) -> Result<(), Error> {
        let fact = self.read(fact, |parser| parser.stored(), |this, fact| this.admit(fact))?;
        self.store(fact)
    }

    /// The same for a fact in parts, which needs no quoting.
    pub fn set_value(&mut self, name: &str, args: &[Value], value: Value) -> Result<(), Error> {
        let mut fact = self.stored(name, args, &value)?;
        if let Value::Name(text) = &value
            && self.input_of(&fact).is_some_and(|input| input.is_text)
        {
            fact.cells[args.len()] = self.engine.names.exact(text);
        }
        let fact = self.admit(fact).map_err(|fault| self.source.error(fault))?;
        self.store(fact)
    }

    /// Answers a question. `None` is "don't know", after which it is not asked again.
    pub fn answer(&mut self, name: &str, answer: Option<Value>) -> Result<(), Error> {
        let ask = self.engine.names.val(&name.into());
        if !self.engine.program.asks.contains_key(&ask) {
            let near = suggestion(name, self.file.asks.iter().map(|ask| self.engine.names.bare(ask.name)));
            return Err(self.source.error(Span::default().fault(phrase!("not-asked", name)).maybe_fix(near)));
        }
        if let Some(answer) = answer {
            return self.set_value(name, &[], answer);
        }
        self.remove(|fact| fact.name == ask && fact.cells.len() == 1);
        self.skipped.insert(ask);
        Ok(())
    }

    /// Takes out of store the facts that fit a pattern such as `parent(ann, ?x)`, and returns how many there were.
    /// With no value given, any fits.
    pub fn forget(&mut self, pattern: &str) -> Result<usize, Error> {
        let (name, terms, vars) = self.read(
            pattern,
            |parser| parser.expression(),
            |this, stated| {
                let (name, args, value) =
                    stated.assignment().ok_or_else(|| stated.span.fault(phrase!("not-a-fact")))?;
                let (mut lower, mut lookups) =
                    (Lower::new(&mut this.engine.program, &this.engine.names, &[]), Vec::new());
                let mut terms = lower.terms(args, value, &mut lookups)?;
                terms[args.len()] = if value.is_none() { lower.fresh()? } else { terms[args.len()] };
                if lookups.is_empty() {
                    Ok((name, terms, lower.vars().len()))
                } else {
                    Err(stated.span.fault(phrase!("not-a-plain-fact")))
                }
            },
        )?;
        let pattern = crate::infer::Pattern { relation: 0, terms: terms.into() };
        self.skipped.remove(&name);
        let fits = |fact: &Stored| {
            fact.name == name
                && fact.cells.len() == pattern.terms.len()
                && pattern.unify(&fact.cells, &mut vec![Val::NONE; vars])
        };
        Ok(self.remove(fits))
    }

    /// Every fact that holds, in order of name and arguments.
    pub fn facts(&mut self) -> Result<impl ExactSizeIterator<Item = Fact>, Error> {
        let shown = self.shown()?;
        Ok(self.sorted(shown).into_iter().map(|fact| self.engine.fact(fact)))
    }

    /// The facts that meet a condition such as `ancestor(ann, ?x)`. An attribute alone stands for any value of it
    /// but `no`. An attribute's values come in order of certainty.
    pub fn query(&mut self, condition: &str) -> Result<Vec<Fact>, Error> {
        let found = self.matches(condition)?;
        Ok(self.sorted(found).into_iter().map(|fact| self.engine.fact(fact)).collect())
    }

    /// How many facts meet a condition, or with none how many there are.
    pub fn count(&mut self, condition: Option<&str>) -> Result<usize, Error> {
        Ok(match condition {
            Some(condition) => self.matches(condition)?.len(),
            None => self.shown()?.len(),
        })
    }

    /// Backward chaining: the next question on which a goal depends, or `None` once no answer could change it.
    pub fn next_question(&mut self, goal: &str) -> Result<Option<Question>, Error> {
        let query = self.lower_text(goal)?;
        self.conclude_for(&query)?;
        let found = self.engine.first_question(query.goals(&[]), &self.skipped);
        self.put(found)
    }

    /// Forward chaining: the question on which most rules are waiting, if any is.
    pub fn best_question(&mut self) -> Result<Option<Question>, Error> {
        self.conclude()?;
        let found = self.engine.busiest_question(&self.skipped);
        self.put(found)
    }

    /// Fails if a condition has a name that the file lacks, but that is a slip away from one that it has.
    /// Queries make this check themselves.
    pub fn check_names(&mut self, condition: &str) -> Result<(), Error> {
        self.lower_text(condition).map(drop)
    }

    /// Every question of the file.
    pub fn questions(&self) -> Vec<Question> {
        self.file.asks.iter().map(|ask| self.engine.question(ask, &[], &self.source)).collect()
    }

    /// The proofs of the facts that meet a condition, up to `most` of them.
    pub fn why(&mut self, condition: &str, most: usize) -> Result<Vec<Proof>, Error> {
        let found = self.matches(condition)?;
        Ok(self
            .sorted(found)
            .into_iter()
            .take(most)
            .map(|fact| self.engine.proof(fact, &self.source, &self.file.stored))
            .collect())
    }

    /// What stopped each rule that could have proved a fact, up to a hundred of them and twelve deep.
    pub fn why_not(&mut self, fact: &str) -> Result<Vec<Obstacle>, Error> {
        let query = self.lower_text(fact)?;
        self.conclude_for(&query)?;
        let (mut obstacles, mut room) = (Vec::new(), 100);
        for pattern in query.ways.iter().flatten().filter_map(Lit::pattern) {
            let found =
                self.engine.obstacles(pattern.relation, &pattern.under(&[]), &[], &mut room, &self.source);
            obstacles.extend(found.map_err(|trouble| self.explain(trouble))?);
        }
        Ok(obstacles)
    }

    /// Draws whatever conclusions are not yet drawn. It fails on a contradiction, a broken `never` or bad arithmetic.
    /// A query fails on the first two only if its answer depends on them.
    pub fn conclude(&mut self) -> Result<(), Error> {
        self.draw()?;
        self.engine.consistent().map_err(|trouble| self.explain(trouble))
    }

    fn conclude_for(&mut self, query: &Query) -> Result<(), Error> {
        self.draw()?;
        self.engine.undisputed(query.goals(&[])).map_err(|trouble| self.explain(trouble))
    }

    /// The same for a puzzle or a plan, which reads the attributes that it names, and `is` for its sets.
    pub(crate) fn conclude_for_block(&mut self, block: &Block, more: &[Expr]) -> Result<(), Error> {
        self.draw()?;
        let (mut waiting, mut named): (Vec<&Expr>, _) =
            (block.exprs().chain(more).collect(), vec![(Val::IS, 3)]);
        while let Some(expr) = waiting.pop() {
            named.extend(expr.atom().map(|(name, args)| (name, args.len() + 1)));
            waiting.extend(expr.inner());
        }
        let goal = |(name, width)| {
            Some((self.engine.program.find(name, width, Flavour::Plain)?, vec![Val::NONE; width]))
        };
        let goals = named.into_iter().filter_map(goal).collect();
        self.engine.undisputed(goals).map_err(|trouble| self.explain(trouble))
    }

    /// Draws the conclusions, whether or not they contradict each other.
    fn draw(&mut self) -> Result<(), Error> {
        if self.host.refresh(&self.file.stored, &mut self.engine.names) {
            self.drawn = None;
        }
        let stored = &self.file.stored;
        let mut draw = || {
            let mut is_current = self.drawn.is_some();
            let first = self.drawn.take().unwrap_or(stored.len());
            for (fact, place) in stored[first..].iter().zip(first as u32..) {
                is_current = is_current && self.engine.extend(place, fact)?;
            }
            if is_current { Ok(()) } else { self.engine.rebuild(stored, &self.host.values) }
        };
        draw().map_err(|trouble| self.explain(trouble))?;
        self.drawn = Some(self.file.stored.len());
        Ok(())
    }

    fn explain(&self, trouble: Trouble) -> Error {
        self.engine.explain(trouble, &self.source, &self.file.stored)
    }

    fn put(&self, found: Result<Option<(usize, Vec<u32>)>, Trouble>) -> Result<Option<Question>, Error> {
        let found = found.map_err(|trouble| self.explain(trouble))?;
        Ok(found.map(|(ask, rules)| self.engine.question(&self.file.asks[ask], &rules, &self.source)))
    }

    /// Parses a text that is not part of the file, and does something with it. A fault in either is shown in that text.
    pub(crate) fn read<T, U>(
        &mut self,
        text: &str,
        parse: impl FnOnce(&mut crate::language::Parser<'_>) -> Faulty<T>,
        then: impl FnOnce(&mut Self, T) -> Faulty<U>,
    ) -> Result<U, Error> {
        let own = Source::new(text)?;
        parse_with(&own.text, &mut self.engine.names, parse)
            .and_then(|parsed| then(self, parsed))
            .map_err(|fault| own.error(fault).outside())
    }

    /// The variables of `given` come first.
    fn lower(&mut self, condition: &Expr, given: &[Val]) -> Faulty<Query> {
        let mut lower = Lower::new(&mut self.engine.program, &self.engine.names, given);
        let ways = lower.ways(Some(condition))?;
        ways.iter().try_for_each(|way| lower.check(way, &[], given.len(), condition.span))?;
        Ok(Query { ways, vars: lower.vars() })
    }

    fn lower_text(&mut self, condition: &str) -> Result<Query, Error> {
        self.read(
            condition,
            |parser| parser.expression(),
            |this, condition| {
                let mut query = this.lower(&condition, &[])?;
                if let (Some(_), Some(Lit { test: Test::Match { pattern, .. }, .. })) =
                    (condition.atom(), query.ways[0].last_mut())
                {
                    let value = pattern.terms.len() - 1;
                    pattern.terms[value] = Term::Var(query.vars.len() as u16);
                    query.vars = [&query.vars[..], &[Val::NO]].concat().into();
                }
                query.ways.iter().flatten().try_for_each(|lit| {
                    lit.reads().try_for_each(|(pattern, _)| this.check_known(pattern.relation, lit.span))
                })?;
                Ok(query)
            },
        )
    }

    /// A name that nothing in the file uses is taken for a slip, if it is close to one that something does.
    fn check_known(&self, relation: u32, span: Span) -> Faulty<()> {
        let (program, names) = (&self.engine.program, &self.engine.names);
        let is_used = |own: u32| {
            own < program.stated
                || self.file.stored.iter().any(|fact| {
                    (fact.name, fact.cells.len()) == (program.of(own).name, program.of(own).width)
                })
        };
        if is_used(relation) {
            return Ok(());
        }
        let (name, known) = (
            program.of(relation).name,
            program.relations[..program.stated as usize].iter().filter(|own| own.flavour == Flavour::Plain),
        );
        let other_width = known
            .clone()
            .find(|own| own.name == name)
            .map(|own| phrase!("arguments-in-file", count = own.width - 1));
        match other_width.or_else(|| suggestion(&names.bare(name), known.map(|own| names.bare(own.name)))) {
            Some(fix) if !names.bare(name).ends_with(|c: char| c.is_ascii_digit()) => {
                Err(span.fault(phrase!("unknown-name", name = names.text(name))).fix(fix))
            }
            _ => Ok(()),
        }
    }

    fn matches(&mut self, condition: &str) -> Result<Vec<u32>, Error> {
        let query = self.lower_text(condition)?;
        self.conclude_for(&query)?;
        // An attribute that stands alone has `no` as the name of its value's variable.
        let is_denial = |vals: &[Val]| query.vars.last() == Some(&Val::NO) && vals.last() == Some(&Val::NO);
        let mut is_found = vec![false; self.engine.facts.records.len()];
        for way in &query.ways {
            // A lone pattern needs no join, and no second look for the facts that it has met.
            if let [Lit { test: Test::Match { pattern, .. }, .. }] = &way[..] {
                let (cells, vals) = (pattern.under(&[]), &mut vec![Val::NONE; query.vars.len()]);
                let (facts, matching) = self.engine.facts.each_matching(pattern.relation, &cells);
                for fact in matching {
                    vals.fill(Val::NONE);
                    is_found[fact as usize] |= pattern.unify(facts.cells(fact), vals) && !is_denial(vals);
                }
                continue;
            }
            let patterns = || way.iter().filter_map(Lit::pattern);
            let ran = self.engine.solutions(way, query.vars.len(), &[], |facts, vals, _| {
                patterns()
                    .filter(|_| !is_denial(vals))
                    .filter_map(|pattern| facts.find(pattern.relation, &pattern.under(vals)))
                    .for_each(|fact| is_found[fact as usize] = true);
                Ok(())
            });
            ran.map_err(|trouble| {
                Error::new(phrase!("in-condition", cause = self.explain(trouble).message_phrase(), condition))
            })?;
        }
        Ok((0..).zip(is_found).filter_map(|(fact, is_found)| is_found.then_some(fact)).collect())
    }

    fn shown(&mut self) -> Result<Vec<u32>, Error> {
        self.conclude()?;
        let Engine { facts, program, .. } = &self.engine;
        Ok((0..)
            .zip(&facts.records)
            .filter(|(_, record)| program.of(record.relation).flavour == Flavour::Plain)
            .map(|(fact, _)| fact)
            .collect())
    }

    /// The facts in an order that depends on nothing but themselves.
    fn sorted(&self, mut shown: Vec<u32>) -> Vec<u32> {
        let Engine { facts, program, names, .. } = &self.engine;
        let name = |fact: u32| program.of(facts.records[fact as usize].relation).name;
        let mut vals: Vec<Val> = Set::from_iter(
            shown.iter().flat_map(|&fact| facts.cells(fact).iter().copied().chain([name(fact)])),
        )
        .into_iter()
        .collect();
        vals.sort_by(|&a, &b| names.order(a, b));
        let mut ranks = vec![0; names.len()];
        vals.into_iter().zip(0u32..).for_each(|(val, rank)| ranks[val.0 as usize] = rank);
        shown.sort_by_cached_key(|&fact| {
            let (value, args) = facts.cells(fact).split_last().unwrap_or((&Val::YES, &[]));
            let args: Box<[u32]> = [name(fact)].iter().chain(args).map(|val| ranks[val.0 as usize]).collect();
            (args, !facts.records[fact as usize].cf.to_bits(), ranks[value.0 as usize])
        });
        shown
    }

    fn stored(&mut self, name: &str, args: &[Value], value: &Value) -> Result<Stored, Error> {
        if args.len() > 15
            || args
                .iter()
                .chain([value])
                .any(|own| matches!(own, Value::Number(number) if !number.is_finite()))
        {
            return Err(Error::new(phrase!("bad-arguments", name)));
        }
        let cells = args.iter().chain([value]).map(|own| self.engine.names.val(own)).collect();
        Ok(Stored { name: self.engine.names.val(&name.into()), cells, cf: 1.0, span: Span::default() })
    }

    fn store(&mut self, fact: Stored) -> Result<(), Error> {
        let relation = self.engine.program.relation(
            fact.name,
            fact.cells.len(),
            self.engine.program.home(fact.name, fact.cells.len()),
        );
        let attribute = &fact.cells[..fact.cells.len() - 1];
        // Once conclusions are drawn, the index says whether there is anything to replace.
        let is_current = self.drawn == Some(self.file.stored.len()) && self.file.stored.len() > 100;
        let is_new = is_current
            && self.engine.program.of(relation).rules.is_empty()
            && fact.cf >= 1.0
            && self.engine.facts.matching(relation, &[attribute, &[Val::NONE]].concat()).is_empty();
        if !is_new {
            self.remove(|old| {
                old.name == fact.name && old.cells.split_last().is_some_and(|(_, own)| own == attribute)
            });
        }
        let makes_slot = fact.cells.len() == 2
            && !self.engine.program.slots.contains(&fact.name)
            && self.has_heirs(fact.cells[0]);
        let is_link = fact.name == Val::IS;
        self.skipped.remove(&fact.name);
        self.file.stored.push(Stored { span: Span::default(), ..fact });
        // Which attributes are inherited is settled when the rules are compiled.
        if makes_slot || is_link && self.lacks_slots() { self.reload(&self.text()) } else { Ok(()) }
    }

    fn remove(&mut self, is_gone: impl Fn(&Stored) -> bool) -> usize {
        let before = self.file.stored.len();
        for fact in self.file.stored.extract_if(.., |fact| is_gone(fact)) {
            if fact.span != Span::default() && self.cut.insert(fact.span) {
                self.removed.push(fact);
            }
        }
        self.drawn = self.drawn.filter(|_| self.file.stored.len() == before);
        before - self.file.stored.len()
    }

    fn has_heirs(&self, frame: Val) -> bool {
        let has_links = self.engine.program.find(Val::IS, 3, Flavour::Own).is_some_and(|links| {
            self.drawn != Some(self.file.stored.len()) || self.engine.facts.all_of(links).next().is_some()
        });
        has_links
            && self.file.stored.iter().any(|fact| fact.name == Val::IS && fact.cells.get(1) == Some(&frame))
    }

    /// Whether the newest link makes something a frame whose facts are not yet inherited.
    fn lacks_slots(&self) -> bool {
        let parent = self.file.stored.last().and_then(|link| link.cells.get(1));
        self.file.stored.iter().any(|fact| {
            fact.cells.len() == 2
                && fact.cells.first() == parent
                && !self.engine.program.slots.contains(&fact.name)
        })
    }
}
