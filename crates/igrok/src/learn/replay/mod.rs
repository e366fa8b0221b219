//! Training on whole games, which are kept as their moves and played again in each pass.
//!
//! Written out, a position's sites and moves would take a kilobyte. Played again, they take eight bytes, and a site that
//! stays the same for many plies is worked out once for all of them.

mod game;
mod policy;
mod sites;
mod weights;

use std::sync::Arc;

pub(super) use game::Replay;

use super::packed::Targets;
use super::{Epoch, Lesson, TrainOptions};
use crate::cpu::{Cpu, with_best_cpu};
use crate::net::simd::Simd;
use crate::net::{Net, Value, in_pairs};
use crate::{Game, Guide, Rng};
use policy::PolicyModel;
use sites::SiteModel;

/// The games of a batch, and the most that a loss is measured on without learning.
const BATCH: usize = 32;
const MEASURED: usize = 4_096;
/// The learning rate, beside that of a flat network.
const BOLDNESS: f32 = 3.0;
/// The games of a sample for a policy, which has few weights.
const POLICY_GAMES: usize = 50_000;

/// Collects games, then trains a network over [sites](Guide::sites), a [policy](Guide::move_features), or both.
///
/// The games stay in memory, in about eight bytes a ply. The order in which they are added makes no difference.
pub struct ReplayTrainer<G: Game> {
    games: Vec<Arc<Replay<G>>>,
    /// How many games it learns from: those with the lowest keys.
    most: usize,
}

/// A network or a part of one, in floating point.
trait Model<G: Game, H: Guide<G>> {
    /// Adds a game's gradient, and its losses.
    fn study(&mut self, simd: impl Simd, guide: &mut H, game: &Replay<G>, losses: &mut Losses);

    /// Steps against the gradient, or with no rate just forgets it.
    fn step(&mut self, rate: Option<f32>);
}

#[derive(Default)]
struct Losses {
    sum: f64,
    samples: usize,
}

impl Losses {
    #[inline(always)]
    fn add(&mut self, loss: f64) {
        (self.sum, self.samples) = (self.sum + loss, self.samples + 1);
    }
}

impl<G: Game> ReplayTrainer<G> {
    /// A trainer with no games. Unless it is to fit sites, it keeps only a sample of those added, which is enough for a
    /// policy. Its memory is then bounded.
    pub fn new(fits_sites: bool) -> Self {
        Self { games: Vec::new(), most: if fits_sites { usize::MAX } else { POLICY_GAMES } }
    }

    /// Adds a game.
    pub fn add(&mut self, lesson: &Lesson<G>) {
        self.add_replay(Arc::new(Replay::new(lesson)));
    }

    pub(super) fn add_replay(&mut self, game: Arc<Replay<G>>) {
        self.games.push(game);
        if self.games.len() / 2 >= self.most {
            self.games.select_nth_unstable_by_key(self.most, |game| game.key);
            self.games.truncate(self.most);
        }
    }

    /// How many positions with a score it holds.
    pub fn positions(&self) -> usize {
        self.games.iter().map(|game| game.positions()).sum()
    }

    /// Trains a network over sites, on from `start` if that is one for this guide. Its width is fixed, and it has no
    /// policy. `None` if the guide lists no sites.
    // Never inlined, so that crates share one copy for each game.
    #[inline(never)]
    pub fn fit_sites<H: Guide<G>>(
        &self,
        guide: &H,
        start: Option<&Net>,
        options: TrainOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Option<Net> {
        if const { H::SITE_FEATURES == 0 } {
            return None;
        }
        let (features, rng) = (in_pairs(H::SITE_FEATURES), &mut Rng::new(options.seed));
        let start = start.and_then(Net::sites).filter(|start| start.features() == features);
        let targets = Targets {
            sigmoid_scale: [guide.odds().max(1) as f32; _],
            lambda: options.lambda,
            result_share: options.result_share,
            are_margins: H::COUNTS_DOWN,
        };
        let mut model = match start {
            Some(start) => SiteModel::of(start, targets),
            None => SiteModel::new(features, targets, rng),
        };
        self.fit(&mut model, guide, (options, start.is_some()), progress);
        Some(Value::Sites(model.quantise().into()).into())
    }

    /// Gives a network of either kind a policy that foretells the moves played, on from that of `start` if it has one
    /// for this guide. If the guide gives moves no features, the network stays as it is.
    #[inline(never)]
    pub fn fit_policy<H: Guide<G>>(
        &self,
        guide: &H,
        net: Net,
        start: Option<&Net>,
        options: TrainOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Net {
        if const { H::MOVE_FEATURES == 0 } {
            return net;
        }
        let (features, rng) = (in_pairs(H::MOVE_FEATURES), &mut Rng::new(options.seed));
        let start =
            start.and_then(|start| start.policy.as_deref()).filter(|start| start.features() == features);
        let mut model = start.map_or_else(|| PolicyModel::new(features, rng), PolicyModel::of);
        self.fit(&mut model, guide, (options, start.is_some()), progress);
        Net { policy: Some(model.quantise().into()), ..net }
    }

    fn fit<H: Guide<G>>(
        &self,
        model: &mut impl Model<G, H>,
        guide: &H,
        (options, goes_on): (TrainOptions, bool),
        progress: &mut dyn FnMut(Epoch),
    ) {
        let mut games: Vec<&Replay<G>> = self.games.iter().map(|game| &**game).collect();
        games.sort_unstable_by_key(|game| game.key);
        let (mut held_out, mut training): (Vec<_>, Vec<_>) =
            games.into_iter().take(self.most).partition(|game| game.is_held_out);
        held_out.truncate(MEASURED);

        let (guide, rng) = (&mut guide.clone(), &mut Rng::stream(options.seed, 1));
        let (all, mut learnt) = (options.epochs as usize * training.len(), 0);
        let first_rate = BOLDNESS * options.first_rate(goes_on);
        let mut pass = |games: &[&Replay<G>], learns: bool| {
            let mut losses = Losses::default();
            for batch in games.chunks(BATCH) {
                let rate = learns.then(|| first_rate * (1.0 - learnt as f64 / all as f64) as f32);
                learnt += batch.len() * usize::from(learns);
                with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
                    for game in batch {
                        model.study(cpu, guide, game, &mut losses);
                    }
                    model.step(rate);
                }));
            }
            (losses.samples > 0).then(|| losses.sum / losses.samples as f64)
        };
        for number in 0..=options.epochs {
            rng.shuffle(&mut training);
            let games = if number == 0 { &training[..training.len().min(MEASURED)] } else { &training };
            let loss = pass(games, number > 0).unwrap_or(0.0);
            progress(Epoch { number, loss, held_out: pass(&held_out, false) });
        }
    }
}
