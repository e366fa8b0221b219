//! Alpha-beta over a tree that is already laid out, noting the window at every step.

use serde::Serialize;
use serde_json::{Value, json};

/// Who chooses among a node's children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Max,
    Min,
    Chance,
}

pub(super) struct Branch<V> {
    pub(super) role: Option<Role>,
    pub(super) children: Vec<usize>,
    /// Read only where nobody chooses: at a leaf, and where chance acts.
    pub(super) value: V,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extended<V> {
    MinusInfinity,
    Finite(V),
    PlusInfinity,
}

/// Alpha and beta.
type Window<V> = (Extended<V>, Extended<V>);

/// What the search knew at a node that it reached.
#[derive(Clone, Copy)]
pub(super) struct Visit<V> {
    /// On the way down.
    pub(super) window: Window<V>,
    pub(super) value: Extended<V>,
    /// Its parent's window and best value, once this one has come back. There are none where chance acts.
    returned: Option<(Window<V>, Extended<V>)>,
    pub(super) is_chosen: bool,
}

/// The visit to each node, or `None` for one that is cut off. The root comes first.
pub(super) fn trace<V: Copy + Ord>(nodes: &[Branch<V>], prunes: bool) -> Vec<Option<Visit<V>>> {
    let mut visits = vec![None; nodes.len()];
    if !nodes.is_empty() {
        visit(nodes, 0, (Extended::MinusInfinity, Extended::PlusInfinity), prunes, &mut visits);
    }
    visits
}

fn visit<V: Copy + Ord>(
    nodes: &[Branch<V>],
    place: usize,
    window: Window<V>,
    prunes: bool,
    visits: &mut [Option<Visit<V>>],
) -> Extended<V> {
    let (Branch { role, children, value }, (mut alpha, mut beta)) = (&nodes[place], window);
    let (is_max, mut best) = (*role == Some(Role::Max), None);
    for &child in children {
        if *role == Some(Role::Chance) {
            visit(nodes, child, (Extended::MinusInfinity, Extended::PlusInfinity), prunes, visits);
            continue;
        }
        if alpha >= beta {
            break;
        }
        let found = visit(nodes, child, (alpha, beta), prunes, visits);
        let is_better = |&(own, _): &(Extended<V>, usize)| if is_max { own >= found } else { own <= found };
        let (so_far, _) = *best.insert(best.filter(is_better).unwrap_or((found, child)));
        if prunes {
            (alpha, beta) = if is_max { (alpha.max(so_far), beta) } else { (alpha, beta.min(so_far)) };
        }
        visits[child].iter_mut().for_each(|own| own.returned = Some(((alpha, beta), so_far)));
    }
    if let Some((_, chosen)) = best {
        visits[chosen].iter_mut().for_each(|own| own.is_chosen = true);
    }
    let value = best.map_or(Extended::Finite(*value), |(value, _)| value);
    visits[place] = Some(Visit { window, value, returned: None, is_chosen: false });
    value
}

impl<V: Copy> Extended<V> {
    pub(super) fn text(self, finite: fn(V) -> String) -> String {
        match self {
            Self::MinusInfinity => "-∞".to_owned(),
            Self::Finite(value) => finite(value),
            Self::PlusInfinity => "+∞".to_owned(),
        }
    }
}

impl<V: Copy> Visit<V> {
    /// Adds `window` and `returned` to a listed node.
    pub(super) fn describe(&self, node: &mut Value, finite: fn(V) -> String) {
        let pair =
            |(alpha, beta): Window<V>| json!({ "alpha": alpha.text(finite), "beta": beta.text(finite) });
        node["window"] = pair(self.window);
        if let Some((window, best)) = self.returned {
            node["returned"] = pair(window);
            node["returned"]["best"] = best.text(finite).into();
        }
    }
}
