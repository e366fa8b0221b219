//! Finding patterns and features. A candidate is judged by what it adds to the features that are already kept.

use std::collections::BTreeMap;

use igrok::Rng;
use igrok::learn::classes::Evidence;

use super::knowledge::{Atom, Feature, Knowledge, Pattern};
use super::mask::{Cell, EMPTY, Mask, Planes, turned};
use crate::gomoku::point::DIRECTIONS;
use crate::gomoku::{Gomoku, Move};

/// More features than this would cut the positions into classes too small to trust.
const MOST_FEATURES: usize = 28;
/// The gain in log-likelihood that a feature must bring on the games that it was not found in.
const CONFIRMED: f64 = 3.0;
/// What each cell of a mask must add to its gain.
const CELL_COST: f64 = 1.5;
/// The highest count that a feature asks for.
const MOST_MATCHES: usize = 7;

struct Sample {
    planes: Planes,
    /// The last two stones of each side, the opponent's first. What decided a game is likely to be near them.
    recent: Vec<Move>,
    share: f64,
    weight: f64,
    is_held_out: bool,
    /// The log-odds that the kept features give it.
    odds: f64,
}

impl Sample {
    fn expected(&self) -> f64 {
        1.0 / (1.0 + (-self.odds).exp())
    }
}

/// A feature that might be kept. A new pattern comes with its mask.
struct Candidate {
    gain: f64,
    feature: Feature,
    mask: Option<Mask>,
    holds: Vec<bool>,
}

pub(super) struct Discovery<'a> {
    knowledge: &'a mut Knowledge,
    samples: Vec<Sample>,
    /// For each sample, the slope and the curvature of its loss.
    slopes: Vec<(f64, f64)>,
    /// For each feature, the samples that have it.
    holds: Vec<Vec<bool>>,
    /// For each mask, its matches in each sample for the opponent and for the mover.
    counts: BTreeMap<Mask, [Vec<u8>; 2]>,
}

impl<'a> Discovery<'a> {
    /// Every fourth game is held out.
    pub(super) fn new(knowledge: &'a mut Knowledge, games: &[Vec<Evidence<Gomoku>>], rng: &mut Rng) -> Self {
        const SAMPLES: usize = 8_000;
        let mut picked: Vec<_> = (0..)
            .zip(games)
            .flat_map(|(game, all)| all.iter().map(move |one| (game % 4 == 3, one)))
            .collect();
        // Unproved values are many, and say little that is new.
        picked.retain(|(_, (_, record))| record.weight >= 1.0 || rng.chance(0.1));
        rng.shuffle(&mut picked);
        let sample = |(is_held_out, (position, record)): (bool, &Evidence<Gomoku>)| Sample {
            planes: Planes::of(position),
            recent: position.stones().iter().rev().take(4).map(|&(point, _)| point).collect(),
            share: record.points / record.weight,
            weight: record.weight,
            is_held_out,
            odds: 0.0,
        };
        let samples: Vec<Sample> = picked
            .into_iter()
            .filter(|(_, (_, record))| record.weight > 0.0)
            .take(SAMPLES)
            .map(sample)
            .collect();
        let holds =
            |feature| samples.iter().map(|sample| knowledge.holds(feature, &sample.planes, true)).collect();
        let holds = knowledge.features.iter().map(holds).collect();
        let mut discovery = Self { knowledge, samples, slopes: Vec::new(), holds, counts: BTreeMap::new() };
        discovery.fit();
        discovery
    }

    /// The mean loss on the games that are held out.
    pub(super) fn loss(&self) -> Option<f64> {
        let loss = |sample: &Sample| {
            let expected = sample.expected().clamp(1e-6, 1.0 - 1e-6);
            -sample.weight * (sample.share * expected.ln() + (1.0 - sample.share) * (1.0 - expected).ln())
        };
        let held_out = || self.samples.iter().filter(|sample| sample.is_held_out);
        held_out()
            .next()
            .map(|_| held_out().map(loss).sum::<f64>() / held_out().map(|sample| sample.weight).sum::<f64>())
    }

    /// Keeps the best new feature that the held-out games confirm. Returns whether there was one.
    pub(super) fn step(&mut self, rng: &mut Rng) -> bool {
        if self.knowledge.features.len() >= MOST_FEATURES || self.samples.is_empty() {
            return false;
        }
        let mut candidates = self.conjunctions();
        let known: Vec<Mask> = self
            .knowledge
            .patterns
            .iter()
            .filter(|pattern| pattern.masks.len() == 1)
            .map(|pattern| pattern.masks[0].clone())
            .collect();
        candidates.extend(known.iter().map(|mask| self.threshold(mask)));
        let mut new: Vec<Candidate> =
            self.common_masks(rng).iter().map(|mask| self.threshold(mask)).collect();
        new.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        candidates
            .extend(new.into_iter().take(8).map(|candidate| self.refine(candidate)).collect::<Vec<_>>());
        candidates.sort_by(|a, b| b.gain.total_cmp(&a.gain));

        let is_new = |candidate: &Candidate| {
            candidate.mask.is_some() || !self.knowledge.features.contains(&candidate.feature)
        };
        let kept = candidates
            .into_iter()
            .filter(is_new)
            .take(8)
            .find(|candidate| self.confirmed_gain(&candidate.holds) > CONFIRMED);
        let Some(Candidate { feature, mask, holds, .. }) = kept else { return false };
        self.knowledge
            .patterns
            .extend(mask.map(|mask| Pattern { name: mask.to_string(), masks: vec![mask] }));
        self.knowledge.features.push(feature);
        self.holds.push(holds);
        self.fit();
        true
    }

    /// Fits a weight for each feature, one at a time.
    fn fit(&mut self) {
        let always = vec![true; self.samples.len()];
        for holds in std::iter::repeat_n(&self.holds, 6).flat_map(|holds| holds.iter().chain([&always])) {
            let fitted =
                self.samples.iter().zip(holds).filter(|&(sample, &holds)| holds && !sample.is_held_out);
            let step = newton(fitted.map(|(sample, _)| slope(sample))).0;
            self.samples
                .iter_mut()
                .zip(holds)
                .filter(|&(_, &holds)| holds)
                .for_each(|(sample, _)| sample.odds += step);
        }
        self.slopes = self
            .samples
            .iter()
            .map(|sample| if sample.is_held_out { (0.0, 0.0) } else { slope(sample) })
            .collect();
    }

    fn gain(&self, holds: impl Iterator<Item = bool>) -> f64 {
        newton(self.slopes.iter().zip(holds).filter(|&(_, holds)| holds).map(|(&slope, _)| slope)).1
    }

    /// What the weight that suits the other games gains on those held out.
    fn confirmed_gain(&self, holds: &[bool]) -> f64 {
        let step =
            newton(self.slopes.iter().zip(holds).filter(|&(_, &holds)| holds).map(|(&slope, _)| slope)).0;
        let held_out = self.samples.iter().zip(holds).filter(|&(sample, &holds)| holds && sample.is_held_out);
        held_out
            .map(|(sample, _)| slope(sample))
            .map(|(slope, curve)| step * slope - step * step * curve / 2.0)
            .sum()
    }

    /// The best conjunction of two features, if there are two.
    fn conjunctions(&self) -> Vec<Candidate> {
        let features = &self.knowledge.features;
        let simple = || (0..features.len()).filter(|&place| features[place].len() == 1);
        let pairs = simple().flat_map(|a| simple().flat_map(move |b| [(a, b, true), (a, b, false)]));
        let both = |(a, b, wanted): (usize, usize, bool)| {
            self.holds[a].iter().zip(&self.holds[b]).map(move |(&a, &b)| a && b == wanted)
        };
        let gains = pairs
            .filter(|&(a, b, wanted)| a < b || a > b && !wanted)
            .map(|pair| (self.gain(both(pair)), pair));
        // The classes combine features anyway, so a conjunction has to be well ahead of a new pattern.
        let candidate = |(gain, pair @ (a, b, wanted)): (f64, (usize, usize, bool))| Candidate {
            gain: gain / 3.0,
            feature: vec![features[a][0], (features[b][0].0, wanted)],
            mask: None,
            holds: both(pair).collect(),
        };
        gains.max_by(|a, b| a.0.total_cmp(&b.0)).map(candidate).into_iter().collect()
    }

    /// The side and the count that make the most of a mask.
    fn threshold(&mut self, mask: &Mask) -> Candidate {
        let count = |ours| {
            self.samples
                .iter()
                .map(|sample| mask.count(&sample.planes, ours).min(MOST_MATCHES as u32) as u8)
                .collect()
        };
        let counts = self.counts.entry(mask.clone()).or_insert_with(|| [false, true].map(count));
        let mut best = (0.0, true, 1);
        for (ours, counts) in [false, true].into_iter().zip(&*counts) {
            let mut sums = [(0.0, 0.0); MOST_MATCHES + 1];
            for (&count, slope) in counts.iter().zip(&self.slopes) {
                let sum = &mut sums[usize::from(count)];
                *sum = (sum.0 + slope.0, sum.1 + slope.1);
            }
            for least in 1..=MOST_MATCHES {
                let gain = newton(sums[least..].iter().copied()).1;
                best = if gain > best.0 { (gain, ours, least as u8) } else { best };
            }
        }
        let (gain, ours, least) = best;
        let known = self.knowledge.patterns.iter().position(|pattern| pattern.masks == [mask.clone()]);
        let pattern = known.unwrap_or(self.knowledge.patterns.len());
        Candidate {
            gain: gain - if known.is_none() { CELL_COST * mask.cells().len() as f64 } else { 0.0 },
            feature: vec![(Atom::Has { pattern, ours, least: least.into() }, true)],
            mask: known.is_none().then(|| mask.clone()),
            holds: counts[usize::from(ours)].iter().map(|&count| count >= least).collect(),
        }
    }

    /// Drops cells from a new mask, or asks for one more empty point in its row, for as long as that helps.
    fn refine(&mut self, mut best: Candidate) -> Candidate {
        while let Some(cells) = best.mask.as_ref().map(|mask| mask.cells().to_vec()) {
            let without = (0..cells.len()).map(|place| [&cells[..place], &cells[place + 1..]].concat());
            let (is_row, last) = (cells.iter().all(|cell| cell.1 == 0), cells[cells.len() - 1].0);
            let gaps =
                (-1..=last + 1).filter(|&x| is_row && last < 7 && cells.iter().all(|cell| cell.0 != x));
            let with = gaps.map(|x| [&cells[..], &[(x, 0, EMPTY)]].concat());
            let nearby = without.chain(with).filter_map(mask_of).map(|mask| self.threshold(&mask));
            match nearby.max_by(|a, b| a.gain.total_cmp(&b.gain)) {
                Some(nearby) if nearby.gain > best.gain => best = nearby,
                _ => break,
            }
        }
        best
    }

    /// What pairs of positions have in common that came out alike, against what was expected of them.
    fn common_masks(&self, rng: &mut Rng) -> Vec<Mask> {
        const PAIRS: usize = 6_000;
        /// How many masks of one line are tried, and how many others.
        const TRIED: [usize; 2] = [60, 12];
        let surprises = [1.0, -1.0].map(|sign| {
            let is_surprise =
                |&place: &usize| sign * self.slopes[place].0 > 0.3 && self.samples[place].recent.len() == 4;
            (0..self.samples.len()).filter(is_surprise).collect::<Vec<_>>()
        });
        let mut seen = [BTreeMap::<Mask, usize>::new(), BTreeMap::new()];
        for pair in 0..PAIRS {
            let (group, side, is_square) = (&surprises[pair % 2], rng.below(2), pair % 8 < 2);
            let Some((a, b)) = rng.pick(group).zip(rng.pick(group)) else { continue };
            let [a, b] = [a, b].map(|place| {
                look(&self.samples[place], side + 2 * usize::from(rng.chance(0.25)), is_square, rng)
            });
            let common = a.into_iter().zip(b).filter_map(|(a, b)| a.filter(|_| a == b)).collect();
            if let Some(mask) = mask_of(common) {
                *seen[usize::from(is_square)].entry(mask).or_default() += 1;
            }
        }
        // Masks of more stones are met less often, and say more.
        let most_seen = |(seen, tried): (BTreeMap<Mask, usize>, usize)| {
            let mut masks: Vec<_> = seen.into_iter().collect();
            masks.sort_by_key(|(mask, times)| std::cmp::Reverse(times << (2 * stones(mask.cells()).min(4))));
            masks.into_iter().take(tried).map(|(mask, _)| mask)
        };
        seen.into_iter().zip(TRIED).flat_map(most_seen).collect()
    }
}

/// The cells round one of a sample's recent stones, whose side counts as own: a randomly turned square, or the
/// stretch of a line that has most own stones, shifted to start from the first of them.
fn look(sample: &Sample, recent: usize, is_square: bool, rng: &mut Rng) -> Vec<Option<Cell>> {
    let (stone, symmetry) = (sample.recent[recent], rng.below(8));
    let at = |dx: i32, dy: i32| sample.planes.at(stone.x() as i32 + dx, stone.y() as i32 + dy);
    let mark = |x: i8, y: i8| {
        let (dx, dy) = turned(symmetry, x, y);
        at(dx.into(), dy.into())
            .map(|mark| if mark == EMPTY { EMPTY } else { u8::from(Some(mark) != at(0, 0)) })
    };
    if is_square {
        return (0..9)
            .map(|place| (place % 3 - 1, place / 3 - 1))
            .map(|(x, y)| Some((x, y, mark(x, y)?)))
            .collect();
    }
    let along = |(dx, dy): (i32, i32), steps: i8| mark(steps * dx as i8, steps * dy as i8);
    let stretches = DIRECTIONS.into_iter().flat_map(|line| (-4..=0).map(move |first| (line, first)));
    let own = |&(line, first): &((i32, i32), i8)| {
        (first..first + 5).filter(|&steps| along(line, steps) == Some(0)).count()
    };
    let fullest = stretches.filter(|&(line, first)| along(line, first) == Some(0)).max_by_key(own);
    let (line, first) = fullest.expect("the stone itself starts a stretch");
    (0..9).map(|place| Some((place, 0, along(line, first + place - 2)?))).collect()
}

fn stones(cells: &[Cell]) -> usize {
    cells.iter().filter(|cell| cell.2 == 0).count()
}

/// The mask of some cells, less the points that are not next to an own stone, if it has two such stones.
fn mask_of(all: Vec<Cell>) -> Option<Mask> {
    let is_near = |&&(x, y, _): &&Cell| {
        all.iter().any(|own| own.2 == 0 && (own.0 - x).abs().max((own.1 - y).abs()) <= 2)
    };
    (stones(&all) >= 2).then(|| Mask::new(&all.iter().filter(is_near).copied().collect::<Vec<_>>()))
}

fn slope(sample: &Sample) -> (f64, f64) {
    let expected = sample.expected();
    (sample.weight * (sample.share - expected), sample.weight * expected * (1.0 - expected))
}

/// The change of log-odds that suits some samples, and the log-likelihood that it is expected to gain.
fn newton(slopes: impl Iterator<Item = (f64, f64)>) -> (f64, f64) {
    const RESTRAINT: f64 = 2.0;
    let (slope, curve) = slopes.fold((0.0, RESTRAINT), |sum, (slope, curve)| (sum.0 + slope, sum.1 + curve));
    let step = (slope / curve).clamp(-2.0, 2.0);
    (step, step * slope - step * step * curve / 2.0)
}
