//! Learning a concept: which dragons are the kind ones?
//!
//! A concept is one node of each hierarchy, and a dragon is a concept made of leaves alone.

mod learner;

use igrok::phrase;

pub use learner::{Learner, Strategy};

use crate::guess::gist;
use crate::value::Val;
use crate::{Error, Knowledge, Map};

/// The most concepts, and the most pairs of a concept and a dragon.
const MOST_CONCEPTS: usize = 100_000;
const MOST_PAIRS: usize = 50_000_000;

/// One node of each hierarchy of a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Concept(usize);

/// A node of a hierarchy.
#[derive(Clone, Debug)]
struct Node {
    name: String,
    depth: usize,
    /// The place after its last descendant. Each node comes just before its descendants.
    end: usize,
    /// The chance that the hidden concept has it.
    chance: f64,
}

/// The hierarchies, with every concept and dragon that they make.
#[derive(Clone, Debug)]
pub struct World {
    hierarchies: Vec<Vec<Node>>,
    /// Each concept's nodes, and the chance that it is the hidden one.
    concepts: Vec<(Vec<usize>, f64)>,
    dragons: Vec<Concept>,
}

impl World {
    /// A rule file with the classic shapes, colours and homes.
    pub const CLASSIC: &str = include_str!("dragons.rules");

    /// Takes the hierarchies from the frames of a rule file.
    pub fn new(knowledge: &mut Knowledge) -> Result<Self, Error> {
        knowledge.conclude()?;
        let (names, mut parents) = (&knowledge.engine.names, Map::default());
        let (mut children, mut tops) = (Map::<Val, Vec<Val>>::default(), Vec::new());
        for link in knowledge.file.stored.iter().filter(|fact| fact.name == Val::IS) {
            let [child, parent, Val::YES] = *link.cells else { continue };
            match parents.insert(child, parent) {
                None => children.entry(parent).or_default().push(child),
                Some(earlier) if earlier == parent => {}
                Some(_) => {
                    let cause = phrase!("two-parents", name = names.bare(child));
                    return Err(knowledge.source.error(link.span.fault(cause)));
                }
            }
            tops.extend((children[&parent].len() == 1).then_some(parent));
        }
        tops.retain(|top| !parents.contains_key(top));
        tops.dedup();
        if tops.is_empty() {
            return Err(Error::new(phrase!("no-hierarchy")));
        }
        Self::of(tops.into_iter().map(|top| hierarchy(top, &children, |val| names.bare(val))).collect())
    }

    fn of(hierarchies: Vec<Vec<Node>>) -> Result<Self, Error> {
        let mut concepts = vec![(Vec::new(), 1.0)];
        for nodes in &hierarchies {
            if concepts.len() * nodes.len() > MOST_CONCEPTS {
                return Err(Error::new(phrase!("too-many-concepts", most = MOST_CONCEPTS)));
            }
            let longer = |(own, chance): &(Vec<usize>, f64)| {
                let each =
                    |(place, node): (usize, &Node)| ([&own[..], &[place]].concat(), chance * node.chance);
                nodes.iter().enumerate().map(each).collect::<Vec<_>>()
            };
            concepts = concepts.iter().flat_map(longer).collect();
        }
        let mut world = Self { hierarchies, concepts, dragons: Vec::new() };
        let is_dragon = |&own: &Concept| world.nodes(own).all(|(place, node)| node.end == place + 1);
        world.dragons = world.concepts().filter(is_dragon).collect();
        if world.dragons.len() * world.concepts.len() > MOST_PAIRS {
            return Err(Error::new(phrase!("too-many-pairs", most = MOST_PAIRS)));
        }
        Ok(world)
    }

    fn nodes(&self, concept: Concept) -> impl Iterator<Item = (usize, &Node)> {
        self.concepts[concept.0].0.iter().zip(&self.hierarchies).map(|(&place, nodes)| (place, &nodes[place]))
    }

    /// Each hierarchy's nodes with their depths, a node just before its descendants.
    pub fn hierarchies(&self) -> Vec<Vec<(usize, &str)>> {
        self.hierarchies
            .iter()
            .map(|nodes| nodes.iter().map(|node| (node.depth, &*node.name)).collect())
            .collect()
    }

    /// Every concept.
    pub fn concepts(&self) -> impl ExactSizeIterator<Item = Concept> + use<> {
        (0..self.concepts.len()).map(Concept)
    }

    /// Every dragon.
    pub fn dragons(&self) -> &[Concept] {
        &self.dragons
    }

    /// The chance that a concept is the hidden one. That starts at a random leaf of each hierarchy, and climbs
    /// while a fair coin says so.
    pub fn chance(&self, concept: Concept) -> f64 {
        self.concepts[concept.0].1
    }

    /// The hidden concept for a number drawn evenly from 0 to 1.
    pub fn hide(&self, draw: f64) -> Concept {
        let mut passed = 0.0;
        let found = self.concepts().find(|&concept| {
            passed += self.chance(concept);
            draw < passed
        });
        found.unwrap_or(Concept(0))
    }

    /// Whether a dragon lies under a concept, and so is kind if that is the hidden one.
    pub fn covers(&self, concept: Concept, dragon: Concept) -> bool {
        let leaves = &self.concepts[dragon.0].0;
        self.nodes(concept).zip(leaves).all(|((place, node), leaf)| (place..node.end).contains(leaf))
    }

    /// A concept's nodes, by name.
    pub fn names(&self, concept: Concept) -> Vec<&str> {
        self.nodes(concept).map(|(_, node)| node.name.as_str()).collect()
    }

    /// Reads names in any order, with spaces or commas between them. A hierarchy that is left out is at its top.
    pub fn parse(&self, text: &str) -> Result<Concept, Error> {
        let mut chosen = vec![None; self.hierarchies.len()];
        let all: Vec<(String, usize, usize)> = (self.hierarchies.iter().enumerate())
            .flat_map(|(own, nodes)| {
                nodes.iter().enumerate().map(move |(place, node)| (gist(&node.name), own, place))
            })
            .collect();
        let text = gist(&text.replace([',', ';'], " ")) + " ";
        let mut rest = text.trim_start();
        while let Some((word, _)) = rest.split_once(' ') {
            let fits = all
                .iter()
                .filter(|(name, ..)| rest.strip_prefix(name).is_some_and(|after| after.starts_with(' ')));
            let Some((name, own, place)) = fits.max_by_key(|(name, ..)| name.len()) else {
                let near = crate::error::suggestion(word, all.iter().map(|(name, ..)| name));
                return Err(Error::new(phrase!("not-in-hierarchy", word)).with_fix(near));
            };
            if let Some(other) = chosen[*own].replace(*place).filter(|other| other != place) {
                let other = &self.hierarchies[*own][other].name;
                return Err(Error::new(phrase!("same-hierarchy", other, name)));
            }
            rest = &rest[name.len() + 1..];
        }
        let places = chosen.into_iter().zip(&self.hierarchies);
        Ok(Concept(places.fold(0, |index, (place, nodes)| index * nodes.len() + place.unwrap_or(0))))
    }
}

fn hierarchy(top: Val, children: &Map<Val, Vec<Val>>, name: impl Fn(Val) -> String) -> Vec<Node> {
    let (mut nodes, mut parents, mut waiting) = (Vec::new(), Vec::new(), vec![(top, 0, 0)]);
    while let Some((val, depth, parent)) = waiting.pop() {
        let (place, below) = (nodes.len(), children.get(&val).map_or(&[][..], Vec::as_slice));
        waiting.extend(below.iter().rev().map(|&child| (child, depth + 1, place)));
        nodes.push(Node { name: name(val), depth, end: place + 1, chance: f64::from(below.is_empty()) });
        parents.push(parent);
    }
    // Half of what reaches a node climbs on, and all that reaches the top stays.
    let leaves: f64 = nodes.iter().map(|node| node.chance).sum();
    for (place, parent) in parents.into_iter().enumerate().skip(1).rev() {
        nodes[place].chance /= 2.0;
        nodes[parent].chance += nodes[place].chance;
        nodes[parent].end = nodes[parent].end.max(nodes[place].end);
    }
    nodes.iter_mut().for_each(|node| node.chance /= leaves);
    nodes
}
