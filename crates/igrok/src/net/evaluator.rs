//! NNUE inference. The accumulators, which are the hidden layer's sums, are kept from the position evaluated last,
//! which in a search is only a few moves away, so only the inputs that differ from that one's are added or taken
//! out. Where a move changes most inputs, adding all afresh is faster, since the processor can foresee that loop.

use super::simd::{Lanes, Simd, Totals};
use super::{Net, ones, words, write_inputs};
use crate::cpu::{Baseline, Cpu, with_best_cpu};
use crate::{Game, Guide, Seat, Team};

/// Evaluates positions with a network, keeping an accumulator for each team. The result does not depend on what was
/// evaluated before.
#[doc(alias = "NNUE", alias = "accumulator")]
#[derive(Clone, Debug)]
pub struct Evaluator {
    net: Net,
    /// For each team: the inputs that were active last time, and the accumulator for them.
    accumulators: [(Box<[u64; 64]>, Vec<Lanes>); 2],
    /// Where the inputs of the next position are listed.
    active: Box<[u64; 64]>,
}

impl Evaluator {
    /// An evaluator for one thread.
    pub fn new(net: Net) -> Self {
        let biases = &net.0.hidden[net.0.inputs * net.0.vectors..];
        let accumulators = [(); 2].map(|()| (Box::new([0; 64]), biases.to_vec()));
        Self { net, accumulators, active: Box::new([0; 64]) }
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
        let (layers, words) = (&*self.net.0, const { words(H::INPUTS) });
        let phase = guide.phase(game, state).filter(|_| layers.inputs == 64 * words)?.min(Net::PHASES - 1);
        let mut totals = Totals::default();
        for (team, (previous, accumulator)) in (0..).map(Team).zip(&mut self.accumulators) {
            write_inputs(guide, game, state, team, &mut self.active[..words]);
            let mut changed = 0;
            for word in 0..if H::INPUTS_ARE_STEADY { words } else { 0 } {
                changed |= u64::from(self.active[word] != previous[word]) << word;
            }
            let since = H::INPUTS_ARE_STEADY.then_some((&**previous, changed));
            let update = AccumulatorUpdate { since, active: &self.active[..words], rows: &layers.hidden };
            let row = 2 * phase + usize::from(team != game.team(seat));
            let weights = &layers.output[row * layers.vectors..][..layers.vectors];
            totals = match layers.vectors {
                2 => update.apply::<2>(simd, accumulator, weights, totals),
                4 => update.apply::<4>(simd, accumulator, weights, totals),
                // WebAssembly's vectors are half as wide, so eight would not fit its registers.
                _ if cfg!(target_family = "wasm") => update.apply::<4>(simd, accumulator, weights, totals),
                _ => update.apply::<8>(simd, accumulator, weights, totals),
            };
            std::mem::swap(previous, &mut self.active);
        }
        let (sum, phase) = (totals.into_iter().fold(0, i32::wrapping_add), layers.phases[phase]);
        let learnt = ((i64::from(sum) * i64::from(phase.scale)) >> 32) as i32;
        Some(learnt + phase.bias + 100 * guide.material(game, state, seat).unwrap_or(0))
    }
}

/// The step from one set of active inputs to another.
struct AccumulatorUpdate<'a> {
    /// The inputs that the accumulator is for, and a bit for each word that has changed. `None` to start afresh.
    since: Option<(&'a [u64; 64], u64)>,
    active: &'a [u64],
    rows: &'a [Lanes],
}

impl AccumulatorUpdate<'_> {
    /// Brings the accumulator up to date and applies the output layer, `BLOCK` vectors at a time so that they stay
    /// in registers.
    #[inline(always)]
    fn apply<const BLOCK: usize>(
        &self,
        simd: impl Simd,
        accumulator: &mut [Lanes],
        weights: &[Lanes],
        mut totals: Totals,
    ) -> Totals {
        let (rows, blocks) = (self.rows.as_chunks::<BLOCK>().0, accumulator.len() / BLOCK);
        let parts = accumulator.as_chunks_mut::<BLOCK>().0.iter_mut().zip(weights.as_chunks::<BLOCK>().0);
        for (block, (kept, weights)) in parts.enumerate() {
            let row = |input: usize| &rows[input * blocks + block];
            let mut accumulator = if self.since.is_some() { *kept } else { *row(64 * self.active.len()) };
            // Incremental update where few inputs have changed, and otherwise a refresh from the biases.
            if let Some((before, changed)) = self.since {
                for word in ones(changed) {
                    for bit in ones(before[word] ^ self.active[word]) {
                        add(
                            simd,
                            &mut accumulator,
                            row(64 * word + bit),
                            (self.active[word] >> bit & 1) as i16 * 2 - 1,
                        );
                    }
                }
            } else {
                for (word, &bits) in self.active.iter().enumerate() {
                    for bit in ones(bits) {
                        add(simd, &mut accumulator, row(64 * word + bit), 1);
                    }
                }
            }
            for vector in 0..BLOCK {
                totals = simd.screlu_dot(totals, accumulator[vector], &weights[vector]);
            }
            *kept = accumulator;
        }
        totals
    }
}

#[inline(always)]
fn add<const BLOCK: usize>(
    simd: impl Simd,
    accumulator: &mut [Lanes; BLOCK],
    row: &[Lanes; BLOCK],
    sign: i16,
) {
    for vector in 0..BLOCK {
        accumulator[vector] = simd.add_row(accumulator[vector], &row[vector], sign);
    }
}
