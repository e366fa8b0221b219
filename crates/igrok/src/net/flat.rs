//! A flat network. The accumulators, which are the hidden layer's sums, are kept from the position evaluated last,
//! which in a search is only a few moves away, so only the inputs that differ from that one's are added or taken
//! out. Where a move changes most inputs, adding all afresh is faster, since the processor can foresee that loop.

use std::sync::Arc;

use super::simd::{Aligned, LANES, Lanes, Simd, Totals, pack};
use super::{Net, Phase, SUMMARY_WORDS, all_words, words, write_view};
use crate::{Game, Guide, Seat, Team, ones};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct FlatNet {
    /// How many inputs it has room for.
    pub(crate) inputs: usize,
    /// The hidden units of one team's view, in vectors.
    pub(crate) vectors: usize,
    /// A row for each input, then a row of biases.
    pub(crate) hidden: Aligned,
    /// For each phase, a row for the mover's view and a row for the other team's.
    pub(crate) output: Aligned,
    pub(crate) phases: [Phase; Net::PHASES],
}

impl FlatNet {
    pub(crate) fn new(width: usize, hidden: &[i16], output: &[i16], phases: [Phase; Net::PHASES]) -> Self {
        let (inputs, vectors) = (hidden.len() / width - 1, width / LANES);
        let [hidden, output] = [hidden, output].map(|weights| Aligned::new(&pack(weights)));
        Self { inputs, vectors, hidden, output, phases }
    }

    /// Whether a guide with so many inputs can play it. A guide with a summary also plays a network without one.
    #[inline(always)]
    pub(crate) fn fits(&self, inputs: usize, has_summary: bool) -> bool {
        let listed = 64 * words(inputs);
        self.inputs == listed || has_summary && self.inputs == listed + 64 * SUMMARY_WORDS
    }
}

#[derive(Clone, Debug)]
pub(super) struct Accumulators {
    net: Arc<FlatNet>,
    /// For each team: the inputs that were active last time, and the accumulator for them.
    teams: [(Box<[u64; 64]>, Aligned); 2],
    /// Where the inputs of the next position are listed.
    active: Box<[u64; 64]>,
    changes: Box<[Change; Net::MAX_INPUTS]>,
}

impl Accumulators {
    pub(super) fn new(net: Arc<FlatNet>) -> Self {
        let biases = &net.hidden[net.inputs * net.vectors..];
        let teams = [(); 2].map(|()| (Box::new([0; 64]), Aligned::new(biases)));
        Self { net, teams, active: Box::new([0; 64]), changes: Box::new([(0, 0); Net::MAX_INPUTS]) }
    }

    /// What the network adds to the material. `None` if it has other inputs.
    #[inline(always)]
    pub(super) fn evaluate<G: Game, H: Guide<G>>(
        &mut self,
        simd: impl Simd,
        guide: &H,
        game: &G,
        state: &G::State,
        at: (Seat, usize),
    ) -> Option<i32> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = simd.avx512() {
            use crate::cpu::Cpu;
            return avx512.run(
                #[inline(always)]
                || self.evaluate_on(avx512, guide, game, state, at),
            );
        }
        self.evaluate_on(simd, guide, game, state, at)
    }

    #[inline(always)]
    fn evaluate_on<G: Game, H: Guide<G>, S: Simd>(
        &mut self,
        simd: S,
        guide: &H,
        game: &G,
        state: &G::State,
        (seat, phase): (Seat, usize),
    ) -> Option<i32> {
        let (layers, words) = (&*self.net, const { all_words::<G, H>() });
        if !layers.fits(H::INPUTS, H::HAS_SUMMARY) {
            return None;
        }
        let reads_summary = H::HAS_SUMMARY && layers.inputs == 64 * words;
        let summary = if reads_summary { guide.summary(game, state) } else { [0; 2] };
        let mut totals = Totals::default();
        for (team, (previous, accumulator)) in (0..).map(Team).zip(&mut self.teams) {
            let active = &mut self.active[..words];
            write_view(guide, game, state, team, summary, active);
            let since = match H::INPUTS_ARE_STEADY {
                true => Some(list_changes(&previous[..words], active, &mut self.changes)),
                false => None,
            };
            let update = AccumulatorUpdate { since, active, rows: &layers.hidden };
            let row = 2 * phase + usize::from(team != game.team(seat));
            let weights = &layers.output[row * layers.vectors..][..layers.vectors];
            totals = match layers.vectors {
                2 => update.apply::<2>(simd, accumulator, weights, totals),
                4 => update.apply::<4>(simd, accumulator, weights, totals),
                _ if const { S::BLOCK == 4 } => update.apply::<4>(simd, accumulator, weights, totals),
                16.. if const { S::BLOCK == 16 } => update.apply::<16>(simd, accumulator, weights, totals),
                _ => update.apply::<8>(simd, accumulator, weights, totals),
            };
            std::mem::swap(previous, &mut self.active);
        }
        Some(layers.phases[phase].score(totals.into_iter().fold(0, i32::wrapping_add)))
    }
}

/// An input, and 1 or -1 as it comes on or goes off.
type Change = (u16, i16);

/// Lists the inputs that differ. Each block of the accumulator then has a plain loop, which the processor can foresee.
#[inline(always)]
fn list_changes<'a>(before: &[u64], active: &[u64], list: &'a mut [Change; Net::MAX_INPUTS]) -> &'a [Change] {
    let (mut changed, mut len) = (0, 0);
    for word in 0..active.len() {
        changed |= u64::from(active[word] != before[word]) << word;
    }
    for word in ones(changed) {
        for bit in ones(before[word] ^ active[word]) {
            list[len % Net::MAX_INPUTS] =
                ((64 * word + bit) as u16, (active[word] >> bit & 1) as i16 * 2 - 1);
            len += 1;
        }
    }
    &list[..len]
}

/// The step from one set of active inputs to another.
struct AccumulatorUpdate<'a> {
    /// What has changed since the inputs that the accumulator is for. `None` to start afresh.
    since: Option<&'a [Change]>,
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
            let mut accumulator =
                if self.since.is_some() { *kept } else { rows[rows.len() - blocks + block] };
            // Incremental update where few inputs have changed, and otherwise a refresh from the biases.
            if let Some(changes) = self.since {
                for &(input, sign) in changes {
                    simd.add_block(&mut accumulator, row(input.into()), sign);
                }
            } else {
                for (word, &bits) in self.active.iter().enumerate() {
                    for bit in ones(bits) {
                        simd.add_block(&mut accumulator, row(64 * word + bit), 1);
                    }
                }
            }
            totals = simd.screlu_dot_block(totals, &accumulator, weights);
            *kept = accumulator;
        }
        totals
    }
}
