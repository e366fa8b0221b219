//! A network over sites. Each site adds up its features' rows and clips the sum, once as each team sees it. The clipped
//! sums of all sites are pooled, and a hidden layer reads the pool. Only the sites that differ from those of the position
//! evaluated last are worked out again.

use std::array::from_fn;
use std::sync::Arc;

use super::simd::{LANES, Lanes, Simd, Totals};
use super::{Features, Net, Phase, in_pairs};
use crate::memory::prefetch;
use crate::{Game, Guide, Seat, ones};

/// The units of a site in one team's view, and those of the hidden layer.
pub(crate) const WIDTH: usize = 32;
pub(crate) const HIDDEN: usize = 32;
/// A hidden unit's sum loses so many low bits.
pub(crate) const HIDDEN_SHIFT: u32 = 12;

const VECTORS: usize = WIDTH / LANES;
const HIGH_BYTE: i16 = 1 << 8;
/// A pair of pooled units has a weight each for every hidden unit.
const PAIR_VECTORS: usize = 2 * HIDDEN / LANES;

/// A site's units, or the pool's, in each of the two views.
type Views = [[Lanes; VECTORS]; 2];
const NOTHING: Views = [[Lanes::ZERO; VECTORS]; 2];

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct SiteNet {
    /// A row for each feature. The first two are zero.
    rows: Vec<Units>,
    /// For each pair of pooled units, the mover's view first: for each hidden unit, the two weights.
    pub(crate) hidden: Vec<Lanes>,
    /// For each phase, the hidden units' biases and then their weights.
    pub(crate) output: Vec<Lanes>,
    pub(crate) phases: [Phase; Net::PHASES],
}

impl SiteNet {
    /// How many weights `hidden` and `output` have.
    pub(crate) const HIDDEN_WEIGHTS: usize = 2 * WIDTH * HIDDEN;
    pub(crate) const OUTPUT_WEIGHTS: usize = 2 * Net::PHASES * HIDDEN;

    #[inline(always)]
    pub(crate) fn features(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn new(
        rows: &[Lanes],
        hidden: Vec<Lanes>,
        output: Vec<Lanes>,
        phases: [Phase; Net::PHASES],
    ) -> Self {
        Self { rows: rows.as_chunks().0.iter().copied().map(Units).collect(), hidden, output, phases }
    }

    pub(crate) fn rows(&self) -> Vec<Lanes> {
        self.rows.iter().flat_map(|row| row.0).collect()
    }

    #[inline(always)]
    fn prefetch(&self, site: Features) {
        for feature in site {
            self.rows.as_chunks::<2>().0[usize::from(feature) / 2].iter().for_each(prefetch);
        }
    }

    #[inline(always)]
    fn units(&self, simd: impl Simd, site: Features) -> Units {
        let (rows, mut sums) = (self.rows.as_chunks::<2>().0, NOTHING);
        for feature in site.map(usize::from) {
            let pair = &rows[feature / 2];
            for (view, sums) in sums.iter_mut().enumerate() {
                for (sum, row) in sums.iter_mut().zip(&pair[(feature % 2) ^ view].0) {
                    *sum = simd.add_row(*sum, row, 1);
                }
            }
        }
        let [mut units, second] = sums;
        for (unit, second) in units.iter_mut().zip(second) {
            *unit = simd.add_row(simd.clip(*unit), &simd.clip(second), HIGH_BYTE);
        }
        Units(units)
    }

    /// The weighted sum of the hidden layer. `views` has the mover's first.
    #[inline(always)]
    fn read(&self, simd: impl Simd, views: [&[Lanes; VECTORS]; 2], phase: usize) -> i32 {
        let mut sums = [Totals::default(); PAIR_VECTORS];
        let mut weights = self.hidden.as_chunks::<PAIR_VECTORS>().0.as_chunks::<{ LANES / 2 }>().0.iter();
        for view in views {
            for (pooled, weights) in view.iter().zip(&mut weights) {
                // The pool counts without a sign. Halved, it fits with one.
                let halved: [i16; LANES] = from_fn(|lane| (pooled.0[lane] as u16 >> 1) as i16);
                for (&pair, weights) in halved.as_chunks().0.iter().zip(weights) {
                    for vector in 0..PAIR_VECTORS {
                        sums[vector] = simd.add_pair(sums[vector], pair, &weights[vector]);
                    }
                }
            }
        }
        let [biases, weights] = &self.output.as_chunks::<{ HIDDEN / LANES }>().0.as_chunks().0[phase];
        let mut total = 0i32;
        for (unit, sum) in sums.as_flattened().iter().enumerate() {
            let [bias, weight] =
                [biases[unit / LANES].0[unit % LANES], weights[unit / LANES].0[unit % LANES]];
            let activation = ((sum >> HIDDEN_SHIFT) + i32::from(bias)).max(0);
            total = total.wrapping_add(activation.wrapping_mul(weight.into()));
        }
        total
    }
}

/// A cache line with a number for each unit: a row's weight, or a site's own unit in the first view, with that in the
/// second as the high byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Units([Lanes; VECTORS]);

impl Units {
    const NONE: Self = Self([Lanes::ZERO; VECTORS]);
}

/// So many sites' units are remembered by their features. A search meets the same few again and again, and one cache
/// line is much quicker to fetch than the twelve of their rows.
const REMEMBERED: usize = 1 << 11;

/// A site's features, two to a word.
type Key = [u32; 3];

#[inline(always)]
fn words(site: Features) -> Key {
    // SAFETY: both types are twelve bytes of integers.
    unsafe { std::mem::transmute::<Features, Key>(site) }
}

#[inline(always)]
fn slot([first, second, third]: Key) -> usize {
    let mixed = (u64::from(first) | u64::from(second) << 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        ^ u64::from(third).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    (mixed >> (64 - REMEMBERED.ilog2())) as usize
}

/// The sites of the position that was evaluated last.
#[derive(Clone, Debug)]
pub(super) struct Pool {
    net: Arc<SiteNet>,
    features: Vec<Features>,
    units: Vec<Units>,
    /// The sums of all [`Units`], and of their high bytes alone.
    pooled: Views,
    keys: Box<[Key; REMEMBERED]>,
    remembered: Box<[Units; REMEMBERED]>,
    /// Room for the places and slots of the sites that have changed.
    changed: Vec<(u32, u32)>,
}

impl Pool {
    pub(super) fn new(net: Arc<SiteNet>) -> Self {
        Self {
            net,
            features: Vec::new(),
            units: Vec::new(),
            pooled: NOTHING,
            keys: Box::new([Key::default(); REMEMBERED]),
            remembered: vec![Units::NONE; REMEMBERED].try_into().expect("the length is right"),
            changed: Vec::new(),
        }
    }

    /// What the network adds to the material. `None` if it has other features.
    #[inline(always)]
    pub(super) fn evaluate<G: Game, H: Guide<G>>(
        &mut self,
        simd: impl Simd,
        guide: &H,
        game: &G,
        state: &G::State,
        (seat, phase): (Seat, usize),
    ) -> Option<i32> {
        if self.net.features() != const { in_pairs(H::SITE_FEATURES) } {
            return None;
        }
        let mut own = 0;
        guide.sites(
            game,
            state,
            #[inline(always)]
            |sites, viewer| {
                self.update(simd, sites);
                own = usize::from(viewer != game.team(seat));
            },
        );
        let [mut low, high] = self.pooled;
        for (low, high) in low.iter_mut().zip(&high) {
            *low = simd.add_row(*low, high, -HIGH_BYTE);
        }
        let views = [low, high];
        let sum = self.net.read(simd, [&views[own], &views[1 - own]], phase);
        Some(self.net.phases[phase].score(sum))
    }

    #[inline(always)]
    fn update(&mut self, simd: impl Simd, sites: &[Features]) {
        if self.features.len() != sites.len() {
            self.clear(sites.len());
        }
        let len = sites.len();
        let (features, changed) = (&mut self.features[..len], &mut self.changed[..len]);
        let (keys, remembered) = (&mut *self.keys, &mut *self.remembered);
        // The changed sites that are remembered are listed from the front, and the others from the back. No branch asks
        // which a site is, since it could not be foreseen.
        let (mut hits, mut misses) = (0, len);
        for first in (0..len).step_by(64) {
            let chunk = first..len.min(first + 64);
            for place in ones(simd.differing(&sites[chunk.clone()], &features[chunk])) {
                let (place, key) = (first + place, words(sites[first + place]));
                features[place] = sites[place];
                let slot = slot(key);
                prefetch(&remembered[slot]);
                let is_hit =
                    (keys[slot][0] ^ key[0]) | (keys[slot][1] ^ key[1]) | (keys[slot][2] ^ key[2]) == 0;
                changed[hits] = (place as u32, slot as u32);
                changed[misses - 1].0 = place as u32;
                (hits, misses) = (hits + usize::from(is_hit), misses - usize::from(!is_hit));
            }
        }
        for &(place, _) in &changed[misses..] {
            self.net.prefetch(sites[place as usize]);
        }
        let (units, mut pooled) = (&mut self.units[..len], self.pooled);
        for &(place, slot) in &changed[..hits] {
            replace(simd, &mut units[place as usize], remembered[slot as usize % REMEMBERED], &mut pooled);
        }
        for &(place, _) in &changed[misses..] {
            let site = sites[place as usize];
            let (key, own) = (words(site), self.net.units(simd, site));
            (keys[slot(key)], remembered[slot(key)]) = (key, own);
            replace(simd, &mut units[place as usize], own, &mut pooled);
        }
        self.pooled = pooled;
    }

    #[cold]
    fn clear(&mut self, sites: usize) {
        (self.features, self.units) = (vec![Features::default(); sites], vec![Units::NONE; sites]);
        (self.pooled, self.changed) = (NOTHING, vec![(0, 0); sites]);
    }
}

/// Gives a site new units, and the pool their difference.
#[inline(always)]
fn replace(simd: impl Simd, units: &mut Units, new: Units, [whole, high]: &mut Views) {
    let old = std::mem::replace(units, new);
    for vector in 0..VECTORS {
        for (units, sign) in [(&new.0[vector], 1), (&old.0[vector], -1)] {
            whole[vector] = simd.add_row(whole[vector], units, sign);
            high[vector] = simd.add_row(high[vector], &simd.high_bytes(*units), sign);
        }
    }
}
