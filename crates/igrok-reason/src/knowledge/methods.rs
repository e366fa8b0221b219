//! Methods, which change the stored facts, and the slots and methods that the host supplies.

use igrok::phrase;

use super::Knowledge;
use crate::error::{Faulty, Span, suggestion};
use crate::infer::{Lower, MOST_WAYS, Term, Trouble};
use crate::language::{Effect, Expr, Form, Keyword, Method, Stored};
use crate::value::{Names, Val};
use crate::{Error, Map, Set, Value};

type SlotFunction = Box<dyn FnMut(&str) -> Option<Value> + Send>;
type MethodFunction = Box<dyn FnMut(&mut Knowledge, &[Value]) -> Result<(), Error> + Send>;

#[derive(Default)]
pub(super) struct Host {
    /// Each with its frame and its slot.
    slots: Vec<([Value; 2], SlotFunction)>,
    /// Each with its frame and its name. One that is running has no function.
    methods: Vec<([Value; 2], Option<MethodFunction>)>,
    /// What the slots' functions last gave: the slot, its owner and the value.
    pub(super) values: Vec<[Val; 3]>,
}

impl Host {
    pub(super) fn slot_names(&self) -> Vec<[Value; 2]> {
        self.slots.iter().map(|(names, _)| names.clone()).collect()
    }

    /// Calls the slots' functions for their frames and all their heirs. Returns whether any value has changed.
    pub(super) fn refresh(&mut self, stored: &[Stored], names: &mut Names) -> bool {
        let mut values = Vec::new();
        for ([frame, slot], function) in &mut self.slots {
            let slot = names.val(slot);
            for owner in reach(stored, names.val(frame), [1, 0]) {
                let value = function(&names.bare(owner))
                    .filter(|value| !matches!(value, Value::Number(number) if !number.is_finite()));
                values.extend(value.map(|value| [slot, owner, names.val(&value)]));
            }
        }
        std::mem::replace(&mut self.values, values) != self.values
    }
}

/// Something and all that stored `is` links lead to from it: upwards with `[0, 1]`, downwards with `[1, 0]`.
fn reach(stored: &[Stored], start: Val, [from, to]: [usize; 2]) -> Vec<Val> {
    let mut next = Map::<Val, Vec<Val>>::default();
    for link in stored.iter().filter(|fact| fact.name == Val::IS && fact.cells.len() == 3) {
        next.entry(link.cells[from]).or_default().push(link.cells[to]);
    }
    let (mut found, mut seen, mut place) = (vec![start], Set::from_iter([start]), 0);
    while let Some(thing) = found.get(place) {
        found.extend(next.remove(thing).into_iter().flatten().filter(|&other| seen.insert(other)));
        place += 1;
    }
    found
}

/// A version of a method: the frame that it wants for each argument, and its place in the file or with the host.
struct Version {
    frames: Vec<Option<Val>>,
    place: Result<usize, usize>,
}

impl Knowledge {
    /// Lets a function work out a slot for a frame and its heirs, as a computed slot would. It is given the
    /// owner's name, and is called again before each query.
    pub fn bind_slot(
        &mut self,
        frame: &str,
        slot: &str,
        function: impl FnMut(&str) -> Option<Value> + Send + 'static,
    ) -> Result<(), Error> {
        self.host.slots.retain(|(own, _)| *own != [frame.into(), slot.into()]);
        self.host.slots.push(([frame.into(), slot.into()], Box::new(function)));
        self.reload(&self.text()).inspect_err(|_| drop(self.host.slots.pop()))
    }

    /// Lets a function be the version of a method whose first argument is of this frame, in place of the file's.
    pub fn bind_method(
        &mut self,
        frame: &str,
        name: &str,
        function: impl FnMut(&mut Self, &[Value]) -> Result<(), Error> + Send + 'static,
    ) {
        self.host.methods.retain(|(own, _)| *own != [frame.into(), name.into()]);
        self.host.methods.push(([frame.into(), name.into()], Some(Box::new(function))));
    }

    /// Calls the most specific version of a method. A call that would break a `never`, or lead to a
    /// contradiction, is refused and changes nothing.
    pub fn call(&mut self, name: &str, args: &[Value]) -> Result<(), Error> {
        self.draw()?;
        let call = self.stored(name, args, &true.into())?;
        let vals = &call.cells[..args.len()];
        match self.version(call.name, vals)? {
            Ok(place) => {
                let changes = self.changes(&self.file.methods[place].clone(), vals)?;
                self.attempt(|this| {
                    changes.iter().try_for_each(|(fact, is_set)| {
                        let own = this.engine.names.stored(fact);
                        if *is_set {
                            this.check_answer(&own).map_err(|fault| this.source.error(fault))?;
                            return this.store(own);
                        }
                        let known = own.cells.len() - usize::from(own.cells.last() == Some(&Val::YES));
                        this.remove(|old| {
                            old.name == own.name
                                && old.cells.len() == own.cells.len()
                                && old.cells[..known] == own.cells[..known]
                        });
                        Ok(())
                    })
                })
            }
            Err(place) => {
                let mut function = self.host.methods[place]
                    .1
                    .take()
                    .ok_or_else(|| Error::new(phrase!("method-calls-itself", name)))?;
                let (own, done) =
                    (self.host.methods[place].0.clone(), self.attempt(|this| function(this, args)));
                if let Some((_, slot @ None)) = self.host.methods.iter_mut().find(|(names, _)| *names == own)
                {
                    *slot = Some(function);
                }
                done
            }
        }
    }

    /// The same for a call that is written out, such as `feed(tux, 200)`.
    pub fn call_text(&mut self, call: &str) -> Result<(), Error> {
        let call = self.read(
            call,
            |parser| parser.stored(),
            |this, call| Ok(this.engine.names.fact(call.name, &call.cells, 1.0)),
        )?;
        self.call(&call.name, &call.args)
    }

    fn version(&mut self, name: Val, args: &[Val]) -> Result<Result<usize, usize>, Error> {
        let mut versions = Vec::new();
        for (place, ([frame, own], _)) in self.host.methods.iter().enumerate().filter(|_| !args.is_empty()) {
            let frames =
                [Some(self.engine.names.val(frame))].into_iter().chain(vec![None; args.len() - 1]).collect();
            versions.extend(
                (self.engine.names.val(own) == name).then_some(Version { frames, place: Err(place) }),
            );
        }
        for (place, method) in self.file.methods.iter().enumerate().filter(|(_, method)| method.name == name)
        {
            let frames: Vec<_> = method.parameters.iter().map(|&(_, frame)| frame).collect();
            if !versions.iter().any(|version| version.place.is_err() && version.frames == frames) {
                versions.push(Version { frames, place: Ok(place) });
            }
        }
        let (names, is_any) = (&self.engine.names, !versions.is_empty());
        let links = self.engine.program.find(Val::IS, 3, crate::infer::Flavour::Plain);
        let is = |thing: Val, frame: Val| {
            thing == frame
                || links.and_then(|links| self.engine.facts.find(links, &[thing, frame, Val::YES])).is_some()
        };
        versions.retain(|version| {
            version.frames.len() == args.len()
                && version
                    .frames
                    .iter()
                    .zip(args)
                    .all(|(frame, &arg)| frame.is_none_or(|frame| is(arg, frame)))
        });
        let is_nearer = |a: &Version, b: &Version| {
            a.frames != b.frames
                && a.frames.iter().zip(&b.frames).all(|(a, b)| b.is_none_or(|b| a.is_some_and(|a| is(a, b))))
        };
        if let Some(best) = versions
            .iter()
            .find(|own| versions.iter().all(|other| other.place == own.place || is_nearer(own, other)))
        {
            return Ok(best.place);
        }
        let call = names.fact(name, &[args, &[Val::YES]].concat(), 1.0);
        let fault = match versions.iter().find_map(|version| version.place.ok()) {
            Some(place) => self.file.methods[place]
                .span
                .fault(phrase!("several-versions", call = call.to_string()))
                .fix(phrase!("add-version")),
            None if is_any => Span::default().fault(phrase!("no-version", call = call.to_string())),
            None => Span::default().fault(phrase!("no-method", name = call.name)).maybe_fix(suggestion(
                &call.name,
                self.file.methods.iter().map(|method| names.bare(method.name)),
            )),
        };
        Err(self.source.error(fault))
    }

    /// The facts that a call stores, or else forgets. All are worked out before any is changed.
    fn changes(&mut self, method: &Method, args: &[Val]) -> Result<Vec<(crate::Fact, bool)>, Error> {
        let (mut vars, mut given): (Vec<Val>, Vec<Val>) =
            (method.parameters.iter().map(|&(var, _)| var).collect(), args.to_vec());
        let mut changes = Vec::new();
        for effect in &method.effects {
            if let Some((var, frame)) = new_variable(effect).filter(|(var, _)| !vars.contains(var)) {
                let taken: Set<Val> =
                    self.file.stored.iter().flat_map(|fact| &fact.cells).chain(&given).copied().collect();
                let stem = self.engine.names.bare(frame);
                vars.push(var);
                given.extend(
                    (1..)
                        .map(|number| self.engine.names.name(&format!("{stem}{number}")))
                        .find(|name| !taken.contains(name)),
                );
            }
            for part in effect.changes.parts() {
                let Change { name, terms, query, is_set } =
                    self.change(effect, part, &vars).map_err(|fault| self.source.error(fault))?;
                self.engine.undisputed(query.goals(&given)).map_err(|trouble| self.explain(trouble))?;
                let mut found = std::collections::BTreeSet::new();
                for way in &query.ways {
                    let ran = self.engine.solutions(way, query.vars.len(), &given, |_, vals, _| {
                        found.extend([terms.iter().map(|term| term.under(vals)).collect::<Vec<_>>()]);
                        if found.len() > MOST_WAYS { Err(Trouble::TooManyWays) } else { Ok(()) }
                    });
                    ran.map_err(|trouble| self.explain(Trouble::In(method.span, Box::new(trouble))))?;
                }
                if found.is_empty() && effect.condition.is_none() && is_set {
                    return Err(self.source.error(
                        part.span.fault(phrase!("unknown-value", effect = self.source.quote(part.span))),
                    ));
                }
                changes.extend(
                    found.into_iter().map(|cells| (self.engine.names.fact(name, &cells, 1.0), is_set)),
                );
            }
        }
        Ok(changes)
    }

    fn change(&mut self, effect: &Effect, part: &Expr, vars: &[Val]) -> Faulty<Change> {
        let (stated, is_set) =
            if let Form::Not(inner) = &part.form { (&**inner, false) } else { (part, true) };
        let [not, new, is] = [Keyword::Not, Keyword::New, Keyword::Is].map(|own| self.engine.names.word(own));
        let wrong = || part.span.fault(phrase!("no-change")).fix(phrase!("write-change", not, new, is));
        let (name, args, value) = stated.assignment().ok_or_else(wrong)?;
        let mut lower = Lower::new(&mut self.engine.program, &self.engine.names, vars);
        let (mut ways, mut needed) = (lower.ways(effect.condition.as_ref())?, Vec::new());
        let terms = lower.terms(args, value, &mut needed)?;
        for way in &mut ways {
            way.extend_from_slice(&needed);
            lower.check(way, &terms, vars.len(), part.span)?;
        }
        Ok(Change { name, terms, query: super::Query { ways, vars: lower.vars() }, is_set })
    }

    /// Fails on an effect that no call could carry out.
    pub(super) fn check_methods(&mut self) -> Faulty<()> {
        for method in self.file.methods.clone() {
            let mut vars: Vec<Val> = method.parameters.iter().map(|&(var, _)| var).collect();
            for effect in &method.effects {
                vars.extend(new_variable(effect).map(|(var, _)| var));
                effect
                    .changes
                    .parts()
                    .iter()
                    .try_for_each(|part| self.change(effect, part, &vars).map(drop))?;
            }
        }
        Ok(())
    }
}

/// A fact to store or to forget, for each way in which the query holds.
struct Change {
    name: Val,
    terms: Vec<Term>,
    query: super::Query,
    is_set: bool,
}

/// The variable and the frame of `new ?x is FRAME`, which makes up a name.
fn new_variable(effect: &Effect) -> Option<(Val, Val)> {
    match effect.changes.parts()[0].atom().filter(|_| effect.is_new)? {
        (Val::IS, [Expr { form: Form::Var(var), .. }, Expr { form: Form::Word(frame), .. }]) => {
            Some((*var, *frame))
        }
        _ => None,
    }
}
