//! The facts as a semantic net.

use std::collections::VecDeque;

use igrok::phrase;

use super::Knowledge;
use crate::error::{Span, suggestion};
use crate::infer::{Cause, Flavour, Origin};
use crate::value::Val;
use crate::{Error, Map};

/// A relation between two things: a fact with two arguments, or a slot whose value is a thing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Link {
    /// The first thing.
    pub from: String,
    /// The relation, with its value if it has one.
    pub label: String,
    /// The second thing.
    pub to: String,
}

/// Things, and the relations between them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Net {
    /// Each thing, with the slots that it has of its own.
    pub things: Vec<(String, Vec<String>)>,
    /// The relations.
    pub links: Vec<Link>,
}

impl Knowledge {
    /// The facts as a net. What is only inherited or transitive is left out, and so is what rules conclude
    /// unless `derived` is set.
    pub fn net(&mut self, derived: bool) -> Result<Net, Error> {
        self.conclude()?;
        let (engine, names) = (&self.engine, &self.engine.names);
        let is_shown = |&fact: &u32| {
            let record = &engine.facts.records[fact as usize];
            let is_stated = if let Cause::Rule(rule) = record.cause() {
                derived && engine.program.rules[rule as usize].origin == Origin::Stated
            } else {
                true
            };
            is_stated
                && matches!(
                    engine.program.of(record.relation).flavour,
                    Flavour::Plain | Flavour::Own | Flavour::Kind
                )
        };
        let shown = self.sorted((0..engine.facts.records.len() as u32).filter(is_shown).collect());
        let mut things = std::collections::BTreeMap::<String, Vec<String>>::new();
        let pairs =
            shown.iter().map(|&fact| engine.facts.cells(fact)).filter(|cells| (2..=3).contains(&cells.len()));
        for thing in pairs
            .flat_map(|cells| &cells[..cells.len() - 1])
            .chain(self.file.frames.iter().map(|frame| &frame.name))
        {
            things.entry(names.bare(*thing)).or_default();
        }
        let mut links = Vec::new();
        for fact in shown {
            let name = names.text(engine.program.of(engine.facts.records[fact as usize].relation).name);
            let valued = |value: Val| {
                if value == Val::YES { name.clone() } else { format!("{name} = {}", names.text(value)) }
            };
            match *engine.facts.cells(fact) {
                [from, to, value] => {
                    links.push(Link { from: names.bare(from), label: valued(value), to: names.bare(to) })
                }
                [from, to] if things.contains_key(&names.bare(to)) && names.as_number(to).is_none() => {
                    links.push(Link { from: names.bare(from), label: name, to: names.bare(to) })
                }
                [owner, value] => things.entry(names.bare(owner)).or_default().push(valued(value)),
                _ => {}
            }
        }
        for frame in self.file.frames.iter().filter(|_| !derived) {
            things
                .entry(names.bare(frame.name))
                .or_default()
                .extend(frame.computed.iter().map(|&(.., span)| self.source.quote(span)));
        }
        Ok(Net { things: things.into_iter().collect(), links })
    }

    /// A shortest chain of stated links between two things, followed in either direction. Failing that, one
    /// that also has concluded links. `None` if they are not connected.
    pub fn path(&mut self, from: &str, to: &str) -> Result<Option<Vec<Link>>, Error> {
        let [from, to] = [from, to].map(|name| {
            let val = self.engine.names.val(&name.trim_matches(['[', ']']).into());
            self.engine.names.bare(val)
        });
        let Net { things, links: all } = self.net(true)?;
        if let Some(name) = [&from, &to].into_iter().find(|&name| !things.iter().any(|(own, _)| own == name))
        {
            let near = suggestion(name, things.iter().map(|(own, _)| own));
            return Err(self.source.error(Span::default().fault(phrase!("no-thing", name)).maybe_fix(near)));
        }
        Ok(shortest(&self.net(false)?.links, &from, &to).or_else(|| shortest(&all, &from, &to)))
    }
}

fn shortest(links: &[Link], from: &str, to: &str) -> Option<Vec<Link>> {
    let mut around = Map::<&str, Vec<(&Link, &str)>>::default();
    for link in links {
        around.entry(&link.from).or_default().push((link, &link.to));
        around.entry(&link.to).or_default().push((link, &link.from));
    }
    // The search starts from the far end, so that following it back gives the links in order.
    let (mut towards, mut waiting) = (Map::from_iter([(to, None)]), VecDeque::from([to]));
    while let Some(thing) = waiting.pop_front() {
        for (link, next) in around.remove(thing).unwrap_or_default() {
            towards.entry(next).or_insert_with(|| {
                waiting.push_back(next);
                Some((link, thing))
            });
        }
    }
    Some(
        std::iter::successors(*towards.get(from)?, |(_, next)| towards[next])
            .map(|(link, _)| link.clone())
            .collect(),
    )
}
