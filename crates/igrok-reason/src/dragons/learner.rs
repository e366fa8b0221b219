//! The program as the player: it keeps the concepts that still fit.

use super::{Concept, World};

/// How the program comes by its dragons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// It meets them at random, some more than once.
    Random,
    /// It chooses the one whose answer is hardest to foresee.
    Greedy,
    /// The same, after it has been shown a random kind one, which is not counted.
    Shown,
}

/// The concepts that fit every dragon seen so far.
#[derive(Clone, Debug)]
pub struct Learner<'a> {
    world: &'a World,
    /// Each with a weight in proportion to its probability.
    left: Vec<(Concept, f64)>,
}

impl<'a> Learner<'a> {
    /// One who has seen no dragon.
    pub fn new(world: &'a World) -> Self {
        Self { world, left: world.concepts().map(|concept| (concept, world.chance(concept))).collect() }
    }

    /// Learns whether a dragon is kind.
    pub fn meet(&mut self, dragon: Concept, is_kind: bool) {
        self.left.retain(|&(concept, _)| self.world.covers(concept, dragon) == is_kind);
    }

    /// Learns of a dragon that was drawn from among the kind ones, which speaks for the narrower concepts.
    pub fn be_shown(&mut self, dragon: Concept) {
        self.meet(dragon, true);
        self.left
            .iter_mut()
            .for_each(|(concept, weight)| *weight /= self.world.kind(*concept).count() as f64);
    }

    /// The concepts that still fit with their probabilities, the likeliest first.
    pub fn possible(&self) -> Vec<(Concept, f64)> {
        let total: f64 = self.left.iter().map(|(_, weight)| weight).sum();
        let mut left: Vec<_> = self.left.iter().map(|&(concept, weight)| (concept, weight / total)).collect();
        left.sort_by(|a, b| b.1.total_cmp(&a.1));
        left
    }

    /// The dragon with the greatest expected information. `None` once no dragon could teach anything.
    pub fn best_dragon(&self) -> Option<Concept> {
        let total: f64 = self.left.iter().map(|(_, weight)| weight).sum();
        let unevenness = |&dragon: &Concept| {
            let kind = self.left.iter().filter(|&&(concept, _)| self.world.covers(concept, dragon));
            let (count, weight) = kind.fold((0, 0.0), |(count, sum), (_, weight)| (count + 1, sum + weight));
            // Rounded, so that the order of a sum does not choose between equals.
            (1..self.left.len())
                .contains(&count)
                .then_some((((1.0 - 2.0 * weight / total).abs() * 1e9).round() as u64, dragon))
        };
        self.world.dragons.iter().filter_map(unevenness).min_by_key(|&(gap, _)| gap).map(|(_, dragon)| dragon)
    }

    /// Whether every dragon's answer is known. In a hierarchy with an only child, several concepts may still fit.
    pub fn is_certain(&self) -> bool {
        let agree = |dragon: &Concept| {
            self.left
                .windows(2)
                .all(|pair| self.world.covers(pair[0].0, *dragon) == self.world.covers(pair[1].0, *dragon))
        };
        self.left.len() < 2 || self.world.dragons.iter().all(agree)
    }
}

impl World {
    /// The dragons under a concept.
    pub fn kind(&self, concept: Concept) -> impl Iterator<Item = Concept> {
        self.dragons.iter().copied().filter(move |&dragon| self.covers(concept, dragon))
    }

    /// How many dragons certainty takes on average. For [`Strategy::Random`] it is the mean of so many seeded
    /// games, and otherwise it is exact.
    pub fn mean_dragons(&self, strategy: Strategy, games: usize, seed: u64) -> f64 {
        match strategy {
            Strategy::Random => {
                let mut rng = oorandom::Rand64::new(seed.into());
                let lengths = (0..games).map(|_| {
                    let (hidden, mut learner, mut met) = (self.hide(rng.rand_float()), Learner::new(self), 0);
                    while !learner.is_certain() {
                        let dragon = self.dragons[rng.rand_range(0..self.dragons.len() as u64) as usize];
                        learner.meet(dragon, self.covers(hidden, dragon));
                        met += 1;
                    }
                    f64::from(met)
                });
                lengths.sum::<f64>() / games as f64
            }
            Strategy::Greedy => weighted_length(Learner::new(self)),
            Strategy::Shown => {
                let after = |&dragon: &Concept| {
                    let mut learner = Learner::new(self);
                    learner.be_shown(dragon);
                    weighted_length(learner)
                };
                self.dragons.iter().map(after).sum()
            }
        }
    }
}

/// The sum, over the concepts, of each one's weight times the dragons that it takes.
fn weighted_length(learner: Learner<'_>) -> f64 {
    let (mut waiting, mut sum) = (vec![learner], 0.0);
    while let Some(learner) = waiting.pop() {
        let Some(dragon) = learner.best_dragon() else { continue };
        sum += learner.left.iter().map(|(_, weight)| weight).sum::<f64>();
        for (mut learner, is_kind) in [(learner.clone(), true), (learner, false)] {
            learner.meet(dragon, is_kind);
            waiting.push(learner);
        }
    }
    sum
}
