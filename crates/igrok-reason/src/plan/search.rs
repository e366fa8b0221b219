//! Shortest plans, breadth first from either end or both.

use super::world::{State, World};
use super::{Method, Plan, runs};
use crate::Map;
use crate::error::Faulty;

/// The states that have been reached from one end.
#[derive(Default)]
struct Side {
    places: Map<State, usize>,
    nodes: Vec<Node>,
    /// Where the last layer starts.
    layer: usize,
}

struct Node {
    state: State,
    /// The node one step nearer this side's end, and the action between them.
    from: Option<(usize, usize)>,
    /// How many shortest ways there are to here.
    ways: u64,
}

impl Side {
    fn new(states: Vec<State>) -> Self {
        let places = states.iter().cloned().zip(0..).collect();
        Self {
            places,
            nodes: states.into_iter().map(|state| Node { state, from: None, ways: 1 }).collect(),
            layer: 0,
        }
    }

    fn width(&self) -> usize {
        self.nodes.len() - self.layer
    }

    fn grow(&mut self, world: &mut World, forwards: bool) -> Faulty<()> {
        let next = self.nodes.len();
        for place in std::mem::replace(&mut self.layer, next)..next {
            let Node { state, ways, .. } = &self.nodes[place];
            let (ways, around) = (*ways, if forwards { world.after(state)? } else { world.before(state)? });
            for (action, state) in around {
                match self.places.get(&state) {
                    Some(&known) if known >= next => {
                        self.nodes[known].ways = self.nodes[known].ways.saturating_add(ways)
                    }
                    Some(_) => {}
                    None => {
                        self.places.insert(state.clone(), self.nodes.len());
                        self.nodes.push(Node { state, from: Some((place, action)), ways });
                    }
                }
            }
            world.check_room(self.nodes.len())?;
        }
        Ok(())
    }

    /// The actions between a node and this side's end, the nearest to the node first.
    fn trail(&self, place: usize) -> Vec<usize> {
        std::iter::successors(self.nodes[place].from, |&(earlier, _)| self.nodes[earlier].from)
            .map(|(_, action)| action)
            .collect()
    }
}

fn from_start(world: &World) -> Faulty<Side> {
    Ok(Side::new(world.is_allowed(&world.start)?.then(|| world.start.clone()).into_iter().collect()))
}

pub(super) fn shortest(world: &mut World, method: Method) -> Faulty<Plan> {
    let (actions, ways, states) = actions(world, method)?;
    let plan = actions.map(|actions| runs::describe(world, &actions)).transpose()?.unwrap_or_default();
    Ok(Plan { shortest_plans: Some(ways), states, ..plan })
}

/// A shortest plan's actions, how many such plans there are, and how many states were looked at.
pub(super) fn actions(world: &mut World, method: Method) -> Faulty<(Option<Vec<usize>>, u64, usize)> {
    let mut near = from_start(world)?;
    let mut far = if method == Method::Forwards { Side::default() } else { Side::new(world.ends()?) };
    loop {
        // The sides first touch with their last layers, so every shortest plan passes through both of them once.
        let (mut ways, mut first) = (0u64, None);
        for (place, node) in near.nodes.iter().enumerate().skip(near.layer) {
            let rest = match far.places.get(&node.state) {
                Some(&other) => Some((far.nodes[other].ways, far.trail(other))),
                None => (method == Method::Forwards && world.met(&node.state)? == world.goals.len())
                    .then(|| (1, Vec::new())),
            };
            if let Some((more, rest)) = rest {
                ways = ways.saturating_add(node.ways.saturating_mul(more));
                first.get_or_insert_with(|| near.trail(place).into_iter().rev().chain(rest).collect());
            }
        }
        if first.is_some() || near.width() == 0 || method != Method::Forwards && far.width() == 0 {
            return Ok((first, ways, near.nodes.len() + far.nodes.len()));
        }
        let forwards =
            method == Method::Forwards || method == Method::BothEnds && near.width() <= far.width();
        if forwards { near.grow(world, true)? } else { far.grow(world, false)? }
    }
}

pub(super) fn count(world: &mut World) -> Faulty<usize> {
    let mut near = from_start(world)?;
    while near.width() > 0 {
        near.grow(world, true)?;
    }
    Ok(near.nodes.len())
}
