//! Going through a plan's world step by step: to show a plan, or to let someone play.

use igrok::phrase;

use super::world::World;
use crate::error::Faulty;
use crate::value::Names;
use crate::{Error, Knowledge, Map, Value};

/// Where some steps lead.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Walk {
    /// The start, and then the scene after each step.
    pub scenes: Vec<Scene>,
    /// The actions that can be taken next.
    pub actions: Vec<String>,
    /// Whether the last scene meets the goal.
    pub is_done: bool,
}

/// A state of a plan.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// The variables that the step changed, with their new values. The start has them all.
    pub changes: Vec<(String, Value)>,
    /// The sentences of the `tell` lines that hold in it.
    pub told: Vec<String>,
}

impl Knowledge {
    /// Takes some steps, written as in [`Plan::steps`](super::Plan::steps), from the named plan's start. Each of `start`
    /// changes that, as for [`solve_plan`](Self::solve_plan).
    pub fn walk(&mut self, name: &str, start: &[&str], steps: &[&str]) -> Result<Walk, Error> {
        let block = self.block(name, true)?;
        let start = self.extras(&block, start)?;
        World::new(&mut self.engine, &block, &start)
            .and_then(|mut world| walk(&mut world, &self.engine.names, steps))
            .map_err(|fault| self.source.error(fault))
    }
}

fn walk(world: &mut World, names: &Names, steps: &[&str]) -> Faulty<Walk> {
    let scene = |world: &World, before: &[u16], state: &[u16]| {
        let changed = (0..state.len()).filter(|&own| before.get(own) != Some(&state[own]));
        let change = |own: usize| {
            let variable = &world.variables[own];
            (variable.text.clone(), names.value(variable.values[usize::from(state[own])]).clone())
        };
        Ok(Scene {
            changes: changed.map(change).collect(),
            told: world.tells.told(&world.variables, state, names)?,
        })
    };
    // Several lines may declare one action, each for its own conditions.
    let mut named = Map::<String, Vec<usize>>::default();
    for (place, action) in world.actions.iter().enumerate() {
        named.entry(action.text.to_lowercase()).or_default().push(place);
    }
    let mut state = world.start.clone();
    let mut scenes = vec![scene(world, &[], &state)?];
    for &action in steps {
        let span = world.span;
        let versions =
            named.get(&action.to_lowercase()).ok_or_else(|| span.fault(phrase!("unknown-action", action)))?;
        let next = versions.iter().find_map(|&own| world.apply(own, &state).transpose());
        let next = next.ok_or_else(|| span.fault(phrase!("cannot-act", action)))??;
        scenes.push(scene(world, &state, &next)?);
        state = next;
    }
    let (mut actions, mut seen) = (Vec::new(), crate::Set::default());
    for action in 0..world.actions.len() {
        if world.apply(action, &state)?.is_some() && seen.insert(world.actions[action].text.clone()) {
            actions.push(world.actions[action].text.clone());
        }
    }
    Ok(Walk { scenes, actions, is_done: world.met(&state)? == world.goals.len() })
}
