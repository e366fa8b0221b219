//! Runs of steps that repeat or mirror one another.
//!
//! Two runs are alike if they have the same actions in the same order, and what one does to its variables the
//! other does to some others: ferrying the sons is like ferrying the daughters.

use super::world::{State, World};
use super::{Plan, Run};
use crate::error::Faulty;
use crate::value::Val;

/// A step: its action's name, and the variables that it changed.
pub(super) type Move = (Val, Vec<usize>);

/// The longest plan in which repeats are sought.
const LONGEST: usize = 200;

pub(super) fn made(world: &World, action: usize, before: &[u16], after: &[u16]) -> Move {
    (
        world.actions[action].name,
        (0..before.len()).filter(|&variable| before[variable] != after[variable]).collect(),
    )
}

/// What alike runs have in common: the names, and for each variable the steps at which it changes.
pub(super) fn shape<'a>(moves: impl Iterator<Item = &'a Move>) -> (Vec<Val>, Vec<Vec<usize>>) {
    let (mut names, mut changes) = (Vec::new(), std::collections::BTreeMap::<usize, Vec<usize>>::new());
    for (step, (name, variables)) in moves.enumerate() {
        names.push(*name);
        variables.iter().for_each(|&variable| changes.entry(variable).or_default().push(step));
    }
    let mut changes: Vec<_> = changes.into_values().collect();
    changes.sort();
    (names, changes)
}

/// The states that some actions pass through from the start, that one first.
pub(super) fn states(world: &mut World, actions: &[usize]) -> Faulty<Vec<State>> {
    let mut states = vec![world.start.clone()];
    for &action in actions {
        states.extend(world.apply(action, &states[states.len() - 1])?);
    }
    Ok(states)
}

/// The plan's steps, with its declared macros and then its longest mirrored or repeated runs named.
pub(super) fn describe(world: &mut World, actions: &[usize]) -> Faulty<Plan> {
    let states = states(world, actions)?;
    let moves: Vec<Move> = actions
        .iter()
        .zip(states.windows(2))
        .map(|(&action, pair)| made(world, action, &pair[0], &pair[1]))
        .collect();
    let (mut runs, mut place) = (Vec::<Run>::new(), 0);
    while place < actions.len() {
        let declared = world
            .macros
            .iter()
            .filter(|(_, own)| actions[place..].starts_with(own))
            .max_by_key(|(_, own)| own.len());
        runs.extend(declared.map(|(name, own)| Run {
            name: name.clone(),
            steps: place..place + own.len(),
            is_mirrored: false,
        }));
        place += declared.map_or(1, |(_, own)| own.len());
    }

    let mut letters = 'A'..='Z';
    let is_free = |runs: &[Run], start: usize, length: usize| {
        runs.iter().all(|run| run.steps.end <= start || start + length <= run.steps.start)
    };
    for length in (2..=moves.len() / 2).rev().filter(|_| moves.len() <= LONGEST) {
        let shapes: Vec<_> =
            moves.windows(length).map(|run| [shape(run.iter()), shape(run.iter().rev())]).collect();
        for (first, [own, _]) in shapes.iter().enumerate() {
            let (before, mut name) = (runs.len(), None);
            for (start, [forwards, backwards]) in shapes
                .iter()
                .enumerate()
                .skip(first + length)
                .filter(|_| is_free(&runs[..before], first, length))
                .collect::<Vec<_>>()
            {
                if is_free(&runs, start, length) && (forwards == own || backwards == own) {
                    let Some(letter) = name.or_else(|| letters.next()) else { break };
                    name = Some(letter);
                    runs.push(Run {
                        name: letter.to_string(),
                        steps: start..start + length,
                        is_mirrored: forwards != own,
                    });
                }
            }
            runs.extend(name.map(|letter| Run {
                name: letter.to_string(),
                steps: first..first + length,
                is_mirrored: false,
            }));
        }
    }
    runs.sort_by_key(|run| run.steps.start);
    Ok(Plan {
        steps: Some(actions.iter().map(|&action| world.actions[action].text.clone()).collect()),
        runs,
        ..Plan::default()
    })
}
