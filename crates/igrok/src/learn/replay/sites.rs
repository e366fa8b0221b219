//! A network over sites while it is being trained.
//!
//! A site keeps its features for a stretch of a game, and adds the same to the pool all through it. Its gradient is
//! therefore the pool's, summed over that stretch, and is passed back to its rows once, when the stretch ends.

use std::array::from_fn;

use super::game::{Replay, Searched};
use super::weights::{Output, Weights};
use super::{Losses, Model};
use crate::learn::adam::{cross_entropy, logistic};
use crate::learn::packed::Targets;
use crate::learn::rows::{add_row, dot, each};
use crate::net::simd::{ACTIVATION_MAX, Simd, pack, unpack};
use crate::net::sites::{HIDDEN, HIDDEN_SHIFT, SiteNet, WIDTH};
use crate::net::{Features, Net, Phase};
use crate::score::ESTIMATE;
use crate::{Game, Guide, Team, ones};

/// The hidden layer reads the pool at this scale, so that its weights are of the usual size.
const POOL_SCALE: f32 = 0.125;
/// A unit that is fully on, in the network.
const FULL: f32 = ACTIVATION_MAX as f32;
/// An output weight of 1, in the network.
const OUTPUT_ONE: f32 = 4_096.0;
/// Six rows must fit sixteen bits.
const LARGEST_ROW: i16 = i16::MAX / 6;

type Views = [[f32; WIDTH]; 2];
const NOTHING: Views = [[0.0; WIDTH]; 2];

pub(super) struct SiteModel {
    rows: Weights<WIDTH>,
    /// A row for each pooled unit, the mover's view first.
    hidden: Weights<HIDDEN>,
    output: Output<HIDDEN>,
    /// The output's bias in each phase.
    offsets: Weights<{ Net::PHASES }>,
    targets: Targets,
    /// The sites of the position that was studied last, and their pool.
    features: Vec<Features>,
    stretches: Vec<Stretch>,
    pooled: Views,
    /// After each position of the game, the sum of the pool's gradients so far.
    history: Vec<Views>,
}

#[derive(Clone)]
struct Stretch {
    units: Views,
    /// Its first position's place in the history.
    since: usize,
}

impl SiteModel {
    fn zeros(features: usize, targets: Targets) -> Self {
        // The pool is halved, and the hidden sum is shifted, on the way to a unit that is fully on.
        let hidden_one = POOL_SCALE * (2 << HIDDEN_SHIFT) as f32;
        Self {
            rows: Weights::new(features, FULL, LARGEST_ROW).decaying(),
            hidden: Weights::new(2 * WIDTH, hidden_one, i16::MAX),
            output: Output {
                biases: Weights::new(Net::PHASES, FULL, i16::MAX),
                weights: Weights::new(Net::PHASES, OUTPUT_ONE, i16::MAX),
            },
            offsets: Weights::new(1, targets.sigmoid_scale[0], ESTIMATE as i16),
            targets,
            features: Vec::new(),
            stretches: Vec::new(),
            pooled: NOTHING,
            history: Vec::new(),
        }
    }

    pub(super) fn new(features: usize, targets: Targets, rng: &mut crate::Rng) -> Self {
        let mut model = Self::zeros(features, targets);
        model.rows = model.rows.random(2, (0.0, 0.03), rng);
        model.hidden = model.hidden.random(0, (0.0, 0.2), rng);
        model.output.biases = model.output.biases.random(0, (0.2, 0.0), rng);
        model.output.weights = model.output.weights.random(0, (0.0, 0.3), rng);
        // The phases start alike, so that they do not pull the hidden layer apart.
        let first = model.output.weights.rows.get()[0];
        model.output.weights.rows.get_mut().fill(first);
        model
    }

    pub(super) fn of(net: &SiteNet, targets: Targets) -> Self {
        let mut model = Self::zeros(net.features(), targets);
        let hidden: Vec<i16> = unpack(&net.hidden).collect();
        model.rows.load(unpack(&net.rows()));
        model.hidden.load((0..hidden.len()).map(|place| hidden[paired(place)]));
        model.output.load(&net.output);
        model.offsets.load(net.phases.iter().map(|phase| phase.bias as i16));
        model
    }

    pub(super) fn quantise(&self) -> SiteNet {
        let (unit, offsets) = (self.targets.sigmoid_scale[0], self.offsets.quantised());
        let scale = (f64::from(unit) * 2f64.powi(32) / f64::from(FULL * OUTPUT_ONE)) as i32;
        let mut hidden = vec![0; SiteNet::HIDDEN_WEIGHTS];
        self.hidden
            .quantised()
            .into_iter()
            .enumerate()
            .for_each(|(place, weight)| hidden[paired(place)] = weight);
        SiteNet::new(
            &pack(&self.rows.quantised()),
            pack(&hidden),
            self.output.quantised(),
            from_fn(|phase| Phase { scale, bias: offsets[phase].into(), sigmoid_scale: unit as i32 }),
        )
    }

    /// Ends the stretch of each site whose features have changed, and starts its next.
    #[inline(always)]
    fn update(&mut self, simd: impl Simd, sites: &[Features]) {
        self.features.resize(sites.len().max(self.features.len()), Features::default());
        self.stretches.resize(self.features.len(), Stretch { units: NOTHING, since: 0 });
        for (first, sites) in (0..).step_by(64).zip(sites.chunks(64)) {
            for place in ones(simd.differing(sites, &self.features[first..][..sites.len()])) {
                self.end_stretch(simd, first + place);
                let (rows, stretch) = (self.rows.rows.get(), &mut self.stretches[first + place]);
                for view in 0..2 {
                    let mut sums = [0.0; WIDTH];
                    for feature in sites[place] {
                        add_row(simd, &mut sums, &rows[usize::from(feature) ^ view]);
                    }
                    let units = each(&sums, &sums, |sum, _| sum.clamp(0.0, 1.0));
                    add_row(
                        simd,
                        &mut self.pooled[view],
                        &each(&units, &stretch.units[view], |new, old| new - old),
                    );
                    stretch.units[view] = units;
                }
                (self.features[first + place], stretch.since) = (sites[place], self.history.len() - 1);
            }
        }
    }

    #[inline(always)]
    fn end_stretch(&mut self, simd: impl Simd, site: usize) {
        if self.features[site] == Features::default() {
            return;
        }
        let (Stretch { units, since }, gradient) = (&self.stretches[site], self.rows.gradient.get_mut());
        let (before, now) = (&self.history[*since], &self.history[self.history.len() - 1]);
        for view in 0..2 {
            let summed = each(&now[view], &before[view], |now, before| now - before);
            let passed =
                each(&summed, &units[view], |sum, unit| if (unit > 0.0) & (unit < 1.0) { sum } else { 0.0 });
            for feature in self.features[site] {
                add_row(simd, &mut gradient[usize::from(feature) ^ view], &passed);
            }
        }
    }

    /// Reads the pool, of which `own` is the mover's view, and adds the gradient of the loss against the target.
    #[inline(always)]
    fn learn(&mut self, simd: impl Simd, own: usize, phase: usize, (material, target): (f32, f32)) -> f64 {
        let mut sums = self.output.biases.rows.get()[phase];
        let inputs = [self.pooled[own], self.pooled[1 - own]];
        for (&input, row) in inputs.as_flattened().iter().zip(self.hidden.rows.get()) {
            add_row(simd, &mut sums, &each(row, row, |weight, _| weight * (input * POOL_SCALE)));
        }
        let (units, weights) =
            (each(&sums, &sums, |sum, _| sum.max(0.0)), self.output.weights.rows.get()[phase]);
        let predicted = logistic(material + dot(simd, &units, &weights) + self.offsets.rows.get()[0][phase]);

        let error = predicted - target;
        let back = each(&weights, &sums, |weight, sum| if sum > 0.0 { weight * error } else { 0.0 });
        self.offsets.gradient.get_mut()[0][phase] += error;
        add_row(
            simd,
            &mut self.output.weights.gradient.get_mut()[phase],
            &each(&units, &units, |unit, _| unit * error),
        );
        add_row(simd, &mut self.output.biases.gradient.get_mut()[phase], &back);
        let (back, mut summed) =
            (each(&back, &back, |back, _| back * POOL_SCALE), self.history[self.history.len() - 1]);
        let rows = self.hidden.rows.get().iter().zip(self.hidden.gradient.get_mut());
        for (unit, (&input, (row, gradient))) in inputs.as_flattened().iter().zip(rows).enumerate() {
            add_row(simd, gradient, &each(&back, &back, |back, _| back * input));
            summed[(unit / WIDTH) ^ own][unit % WIDTH] += dot(simd, row, &back);
        }
        self.history.push(summed);
        cross_entropy(predicted, target)
    }
}

/// Where the network keeps a hidden weight: beside that of the next pooled unit.
fn paired(place: usize) -> usize {
    let (input, unit) = (place / HIDDEN, place % HIDDEN);
    (input / 2 * HIDDEN + unit) * 2 + input % 2
}

impl<G: Game, H: Guide<G>> Model<G, H> for SiteModel {
    #[inline(always)]
    fn study(&mut self, simd: impl Simd, guide: &mut H, replay: &Replay<G>, losses: &mut Losses) {
        let (game, unit) = (&replay.game, self.targets.sigmoid_scale[0]);
        let mut targets: Vec<f32> = replay.scores().map(|score| logistic(f32::from(score) / unit)).collect();
        self.targets.look_ahead(&mut targets, replay.points);
        self.history.clear();
        self.history.push(NOTHING);
        replay.follow(
            guide,
            #[inline(always)]
            |guide, Searched { state, seat, mv, score, phase, number }| {
                // Where a noisy move wins by force, the network should see that coming.
                let is_calm = !guide.is_noisy(game, state, mv) || score >= ESTIMATE;
                let Some(phase) = phase.filter(|_| is_calm && !guide.is_threatened(game, state)) else {
                    return;
                };
                let (team, mut own) = (game.team(seat), 0);
                guide.sites(
                    game,
                    state,
                    #[inline(always)]
                    |sites, viewer| {
                        self.update(simd, sites);
                        own = usize::from(viewer != team);
                    },
                );
                let material = 100.0 * guide.material(game, state, seat).unwrap_or(0) as f32 / unit;
                let target = if team == Team(0) { targets[number] } else { 1.0 - targets[number] };
                losses.add(self.learn(simd, own, phase, (material, target)));
            },
        );
        for site in 0..self.features.len() {
            self.end_stretch(simd, site);
        }
        self.features.clear();
        self.stretches.clear();
        self.pooled = NOTHING;
    }

    #[inline(always)]
    fn step(&mut self, rate: Option<f32>) {
        // The features that stand for nothing keep their zeros.
        self.rows.gradient.get_mut()[..2].fill([0.0; WIDTH]);
        self.rows.step(rate);
        self.hidden.step(rate);
        self.output.step(rate);
        self.offsets.step(rate);
    }
}
