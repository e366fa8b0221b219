//! Hand-crafted evaluation, as a weighted sum of named terms.
//!
//! A [`Guide`] counts the terms of a position once, in [`Guide::terms`]. The search sums the counts, the
//! tuner fits their weights, and the explanation reads their names.

mod file;

use crate::{Game, Guide};

/// A named feature of a position, or a table of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    name: &'static str,
    first: usize,
    len: usize,
    fixed: bool,
}

impl Term {
    /// The first term of a game, with one weight. The tuner leaves it alone, so it is the game's unit.
    pub const fn unit(name: &'static str) -> Self {
        Self { name, first: 0, len: 1, fixed: true }
    }

    /// The term after this one, with `len` weights. The part of a name before any dot is its theme, whose
    /// message is `term-THEME`. Reasons leave out the theme `material`, which they state as a gain.
    pub const fn then(self, name: &'static str, len: usize) -> Self {
        Self { name, first: self.first + self.len, len, fixed: false }
    }

    /// The same term, with weights that the tuner leaves alone.
    pub const fn fixed(self) -> Self {
        Self { fixed: true, ..self }
    }

    fn theme(self) -> &'static str {
        self.name.split('.').next().unwrap_or(self.name)
    }

    /// The place of one of the term's weights among all the game's.
    #[inline(always)]
    pub(crate) fn slot(self, index: usize) -> usize {
        debug_assert!(index < self.len, "{} has no weight {index}", self.name);
        self.first + index
    }
}

/// Receives the counts of a position's terms.
pub trait Tally {
    /// Counts the term's weight number `index` so many times.
    fn add(&mut self, term: Term, index: usize, count: i32);
}

/// Tapered evaluation: where a position lies between the stages of the game, and how much its evaluation is to be
/// believed.
#[doc(alias = "tapered evaluation", alias = "game phase")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    progress: u32,
    scale: i32,
}

impl Blend {
    /// The distance from one stage to the next, and the scale that leaves an evaluation whole.
    pub const ONE: u32 = 256;

    /// At `progress`: 0 is the first stage, [`ONE`](Self::ONE) the second, and so on.
    #[inline(always)]
    pub fn at(progress: u32) -> Self {
        Self { progress, scale: Self::ONE as i32 }
    }

    /// The same, with the evaluation multiplied by `scale / ONE`, as in a drawish ending.
    #[inline(always)]
    pub fn scaled(self, scale: u32) -> Self {
        Self { scale: scale.min(Self::ONE) as i32, ..self }
    }

    /// The stage at or before the position, and the share of the next one, out of `ONE`.
    #[inline(always)]
    fn split(self, stages: usize) -> (usize, i32) {
        let stage = ((self.progress / Self::ONE) as usize).min(stages.saturating_sub(2));
        (stage, (self.progress - stage as u32 * Self::ONE).min(Self::ONE) as i32)
    }

    /// The two stages that apply, each with its factor.
    pub(crate) fn factors(self, stages: usize) -> [(usize, f32); 2] {
        let (stage, share) = self.split(stages);
        let factor = |share: i32| (share * self.scale) as f32 / (Self::ONE * Self::ONE) as f32;
        [(stage, factor(Self::ONE as i32 - share)), ((stage + 1).min(stages - 1), factor(share))]
    }
}

/// A weight for each term at each stage of the game, in hundredths of the game's unit.
#[doc(alias = "HCE", alias = "hand-crafted evaluation")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    terms: &'static [Term],
    stages: usize,
    slots: usize,
    odds: i32,
    /// For each stage and slot, its weight plus the next stage's times 2³², so one addition sums both.
    pairs: Vec<i64>,
}

impl Weights {
    /// The largest weight.
    const LIMIT: i32 = 30_000;

    /// Zero weights for the terms. `odds` is the sigmoid scale: the score at which the mover expects 73% of the points.
    pub fn new(terms: &'static [Term], stages: usize, odds: i32) -> Self {
        let slots = terms.iter().map(|term| term.first + term.len).max().unwrap_or(0);
        let stages = stages.max(1);
        Self { terms, stages, slots, odds, pairs: vec![0; stages * slots] }
    }

    /// Sets one of a term's weights, stage by stage. The last value given stands for any later stages.
    pub fn set(&mut self, term: Term, index: usize, values: &[i32]) {
        self.set_slot(term.slot(index), values);
    }

    /// One of a term's weights at a stage.
    pub fn get(&self, term: Term, index: usize, stage: usize) -> i32 {
        self.get_slot(term.slot(index), stage)
    }

    /// The sigmoid scale: the score at which the mover expects 73% of the points.
    #[doc(alias = "sigmoid scale")]
    pub fn odds(&self) -> i32 {
        self.odds
    }

    /// The weighted sum of a position's terms.
    #[inline(always)]
    pub fn evaluate<G: Game>(&self, guide: &impl Guide<G>, game: &G, state: &G::State) -> i32 {
        let mut sum = self.sum(guide.blend(game, state));
        guide.terms(game, state, &mut sum);
        sum.total()
    }

    /// An empty sum, for a guide that keeps parts of its evaluation from one position to the next.
    #[inline(always)]
    pub fn sum(&self, blend: Blend) -> Sum<'_> {
        let (stage, share) = blend.split(self.stages);
        Sum {
            pairs: &self.pairs[stage * self.slots..][..self.slots],
            share,
            scale: blend.scale,
            part: Part(0),
        }
    }

    /// A position's evaluation, theme by theme, for the team that is to move.
    pub fn by_theme<G: Game>(
        &self,
        guide: &impl Guide<G>,
        game: &G,
        state: &G::State,
    ) -> Vec<(&'static str, i32)> {
        struct Themes<'a>(Sum<'a>, Vec<(&'static str, Sum<'a>)>);
        impl Tally for Themes<'_> {
            fn add(&mut self, term: Term, index: usize, count: i32) {
                let known = self.1.iter().position(|(theme, _)| *theme == term.theme());
                let place = known.unwrap_or_else(|| {
                    self.1.push((term.theme(), self.0.clone()));
                    self.1.len() - 1
                });
                self.1[place].1.add(term, index, count);
            }
        }
        let mut themes = Themes(self.sum(guide.blend(game, state)), Vec::new());
        guide.terms(game, state, &mut themes);
        themes.1.into_iter().map(|(theme, sum)| (theme, sum.total())).collect()
    }

    pub(crate) fn stages(&self) -> usize {
        self.stages
    }

    pub(crate) fn slots(&self) -> usize {
        self.slots
    }

    pub(crate) fn is_fixed(&self, slot: usize) -> bool {
        self.terms.iter().any(|term| term.fixed && (term.first..term.first + term.len).contains(&slot))
    }

    pub(crate) fn set_odds(&mut self, odds: i32) {
        self.odds = odds.clamp(1, Self::LIMIT);
    }

    pub(crate) fn get_slot(&self, slot: usize, stage: usize) -> i32 {
        self.pairs[stage * self.slots + slot] as i32
    }

    pub(crate) fn set_slot(&mut self, slot: usize, values: &[i32]) {
        let at = |stage: usize| {
            let value = values.get(stage.min(self.stages - 1)).or(values.last());
            i64::from(value.map_or(0, |&value| value.clamp(-Self::LIMIT, Self::LIMIT)))
        };
        for stage in 0..self.stages {
            self.pairs[stage * self.slots + slot] = at(stage) + (at(stage + 1) << 32);
        }
    }
}

/// A running weighted sum of terms.
#[derive(Clone, Debug)]
pub struct Sum<'a> {
    pairs: &'a [i64],
    share: i32,
    scale: i32,
    part: Part,
}

impl Sum<'_> {
    /// Checks that the weights go as far as `term`. Given the game's last term, it spares the checks that
    /// each [`add`](Tally::add) would make.
    ///
    /// # Panics
    /// If they do not.
    #[inline(always)]
    pub fn reaching(self, term: Term) -> Self {
        Self { pairs: &self.pairs[..term.first + term.len], ..self }
    }

    /// What has been summed so far. It holds for any blend between the same two stages.
    #[inline(always)]
    pub fn part(&self) -> Part {
        self.part
    }

    /// Adds a part that was summed earlier, `count` times.
    #[inline(always)]
    pub fn include(&mut self, part: Part, count: i32) {
        self.part += part * count;
    }

    /// The evaluation.
    #[inline(always)]
    pub fn total(&self) -> i32 {
        const ONE: i64 = Blend::ONE as i64;
        let early = i64::from(self.part.0 as i32);
        let late = (self.part.0 - early) >> 32;
        let blended = early * ONE + (late - early) * i64::from(self.share);
        (blended * i64::from(self.scale) / (ONE * ONE)) as i32
    }
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, count: i32) {
        self.include(Part(self.pairs[term.slot(index)]), count);
    }
}

impl std::ops::AddAssign for Part {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl std::ops::Mul<i32> for Part {
    type Output = Self;

    #[inline(always)]
    fn mul(self, count: i32) -> Self {
        Self(self.0 * i64::from(count))
    }
}

/// A part of a [`Sum`], before its stages are blended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part(i64);
