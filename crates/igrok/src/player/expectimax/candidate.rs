//! The plans at the root, and the race between them.

use super::{Planner, ROUND};
use crate::Game;

/// A plan at the root.
pub(super) struct Candidate<G: Game, P: Planner<G>> {
    pub(super) first: G::Move,
    /// The plan as it is after `first`, and before it. With none, the move was forced on the planner.
    pub(super) plan: Option<(P::Plan, P::Plan)>,
    /// The error of judgement of a level.
    pub(super) noise: f64,
    /// What each throw gave, at the depth in hand.
    pub(super) values: Vec<f64>,
    /// The depth and the mean of its latest values.
    pub(super) worth: (u32, f64),
    /// The throws that it has met, at any depth.
    pub(super) throws: usize,
    pub(super) is_open: bool,
}

/// How many standard errors behind the leader a plan is dropped.
const BEHIND: f64 = 2.5;

impl<G: Game, P: Planner<G>> Candidate<G, P> {
    /// The better candidate comes first.
    pub(super) fn compare(&self, other: &Self) -> std::cmp::Ordering {
        other
            .is_open
            .cmp(&self.is_open)
            .then((other.worth.1 + other.noise).total_cmp(&(self.worth.1 + self.noise)))
    }
}

/// Racing: closes the candidates that are clearly behind the first, or that every throw has shown to be the same as it.
/// The best one for each of `lines` first moves stays open.
pub(super) fn eliminate<G: Game, P: Planner<G>>(candidates: &mut [Candidate<G, P>], lines: usize) {
    let Some((leader, others)) = candidates.split_first_mut() else { return };
    let mut shown = vec![leader.first];
    for other in others.iter_mut().filter(|other| other.is_open) {
        if shown.len() < lines && !shown.contains(&other.first) {
            shown.push(other.first);
            continue;
        }
        let gaps = leader.values.iter().zip(&other.values).map(|(own, other)| own - other);
        let gap = mean(gaps.clone());
        let error =
            (mean(gaps.map(|one| (one - gap) * (one - gap))) / (other.values.len() - 1) as f64).sqrt();
        // One round can easily miss a rare outcome, and then its error looks smaller than it is.
        other.is_open = other.values.len() <= ROUND || gap + leader.noise - other.noise < BEHIND * error;
    }
}

pub(super) fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
