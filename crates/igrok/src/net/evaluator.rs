//! NNUE inference, with a network of either kind.

use super::flat::Accumulators;
use super::policy::{self, Policy};
use super::simd::Simd;
use super::sites::Pool;
use super::{Net, Value, in_pairs};
use crate::cpu::{Baseline, Cpu, with_best_cpu};
use crate::{Game, Guide, Seat};

/// Evaluates positions with a network, keeping the sums of the last one. The result does not depend on what was
/// evaluated before.
#[doc(alias = "NNUE", alias = "accumulator")]
#[derive(Clone, Debug)]
pub struct Evaluator {
    net: Net,
    sums: Sums,
}

#[derive(Clone, Debug)]
enum Sums {
    Flat(Accumulators),
    Sites(Box<Pool>),
}

impl Evaluator {
    /// An evaluator for one thread.
    pub fn new(net: Net) -> Self {
        let sums = match net.value.clone() {
            Value::Flat(flat) => Sums::Flat(Accumulators::new(flat)),
            Value::Sites(sites) => Sums::Sites(Box::new(Pool::new(sites))),
        };
        Self { net, sums }
    }

    pub(crate) fn net(&self) -> &Net {
        &self.net
    }

    /// The position's worth to the team that is to move, in hundredths of the game's unit. `None` if no seat
    /// is to move, if the guide gives it no [phase](Guide::phase), or if the network has other inputs.
    pub fn evaluate<G: Game>(&mut self, guide: &impl Guide<G>, game: &G, state: &G::State) -> Option<i32> {
        let seat = game.turn(state).seat()?;
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || self.evaluate_on(cpu, guide, game, state, seat)))
    }

    /// The same number, without the instructions that are picked at run time.
    pub fn evaluate_portably<G: Game>(
        &mut self,
        guide: &impl Guide<G>,
        game: &G,
        state: &G::State,
    ) -> Option<i32> {
        self.evaluate_on(Baseline, guide, game, state, game.turn(state).seat()?)
    }

    #[inline(always)]
    pub(crate) fn evaluate_on<G: Game, H: Guide<G>>(
        &mut self,
        simd: impl Simd,
        guide: &H,
        game: &G,
        state: &G::State,
        seat: Seat,
    ) -> Option<i32> {
        let at = (seat, guide.phase(game, state)?.min(Net::PHASES - 1));
        let learnt = match &mut self.sums {
            Sums::Flat(flat) if const { H::INPUTS > 0 } => flat.evaluate(simd, guide, game, state, at),
            Sums::Sites(pool) if const { H::SITE_FEATURES > 0 } => {
                pool.evaluate(simd, guide, game, state, at)
            }
            _ => None,
        };
        Some(learnt? + 100 * guide.material(game, state, seat).unwrap_or(0))
    }

    /// The guide's [quiet](Guide::quiet) moves, each with the chance that the policy gives it of being the best of them.
    /// `None` if the network has no policy for this guide, or the position no phase.
    pub fn chances<G: Game, H: Guide<G>>(
        &self,
        guide: &H,
        game: &G,
        state: &G::State,
    ) -> Option<Vec<(G::Move, f64)>> {
        game.turn(state).seat()?;
        let (policy, phase) = self.policy(guide, game, state)?;
        let (mut moves, mut logits) = (Vec::new(), Vec::new());
        guide.noisy(game, state, &mut moves);
        let noisy = moves.len();
        guide.quiet(game, state, &mut moves);
        policy.rate(Baseline, phase, &moves[noisy..], guide.move_features(game, state), &mut logits);
        let weights = logits.iter().map(|&logit| (f64::from(logit) / f64::from(policy::NAT)).exp());
        let whole: f64 = weights.clone().sum();
        Some(moves.drain(noisy..).zip(weights.map(|weight| weight / whole)).collect())
    }

    /// The policy and its phase, if it applies to a position.
    #[inline(always)]
    pub(crate) fn policy<G: Game, H: Guide<G>>(
        &self,
        guide: &H,
        game: &G,
        state: &G::State,
    ) -> Option<(&Policy, usize)> {
        let policy = self.net.policy.as_deref().filter(|_| H::MOVE_FEATURES > 0)?;
        let phase = guide.phase(game, state)?.min(Net::PHASES - 1);
        (policy.features() == const { in_pairs(H::MOVE_FEATURES) }).then_some((policy, phase))
    }
}
