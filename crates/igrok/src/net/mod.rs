//! NNUE: a small, efficiently updatable network as the evaluation, for any game.
//!
//! A [`Guide`](crate::Guide) only lists the [inputs](crate::Guide::inputs) that are active in a position. They
//! feed one hidden layer, once as each team sees them, and each [phase](crate::Guide::phase) of the game reads
//! that layer with weights of its own. The result is added to the [material](crate::Guide::material), so it
//! is in the game's unit. [`Trainer`](crate::learn::Trainer) fits a network to self-play.
//!
//! Inference is in 16-bit integers, with AVX2 or NEON where the processor has them. Every path gives the
//! same numbers.

mod evaluator;
mod file;
pub(crate) mod simd;

use std::sync::Arc;

pub use evaluator::Evaluator;

use simd::{LANES, Lanes};

/// A trained NNUE network. Its clones share their weights.
#[doc(alias = "NNUE")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net(Arc<Layers>);

#[derive(Debug, PartialEq, Eq)]
struct Layers {
    inputs: usize,
    /// The hidden units of one team's view, in vectors.
    vectors: usize,
    /// A row for each input, then a row of biases.
    hidden: Vec<Lanes>,
    /// For each phase, a row for the mover's view and a row for the other team's.
    output: Vec<Lanes>,
    phases: [Phase; Net::PHASES],
}

/// How one phase turns the hidden layer into a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phase {
    /// Hundredths of a unit for each 2³² of the weighted sum.
    pub(crate) scale: i32,
    pub(crate) bias: i32,
    /// The sigmoid scale: the score at which the mover expects 73% of the points.
    pub(crate) sigmoid_scale: i32,
}

impl Net {
    /// How many phases a game may have.
    pub const PHASES: usize = 8;
    /// How many inputs a game may have.
    pub const MAX_INPUTS: usize = 64 * 64;
    /// The sizes that the hidden layer may have.
    pub const WIDTHS: &[usize] = &[32, 64, 128, 256, 512];

    /// The network with these weights, which are laid out as in [`Layers`].
    pub(crate) fn new(width: usize, hidden: &[i16], output: &[i16], phases: [Phase; Self::PHASES]) -> Self {
        let pack = |weights: &[i16]| weights.as_chunks().0.iter().copied().map(Lanes).collect();
        let (inputs, vectors) = (hidden.len() / width - 1, width / LANES);
        Self(Arc::new(Layers { inputs, vectors, hidden: pack(hidden), output: pack(output), phases }))
    }

    /// The hidden weights, the output weights and the phases, if the network has so many inputs.
    pub(crate) fn weights(
        &self,
        inputs: usize,
    ) -> Option<(impl Iterator<Item = i16>, impl Iterator<Item = i16>, &[Phase])> {
        let [hidden, output] =
            [&self.0.hidden, &self.0.output].map(|rows| rows.iter().flat_map(|lanes| lanes.0));
        (inputs == self.0.inputs).then_some((hidden, output, &self.0.phases))
    }

    /// How many inputs it has room for.
    pub(crate) fn inputs(&self) -> usize {
        self.0.inputs
    }

    /// The size of the hidden layer.
    pub fn width(&self) -> usize {
        self.0.vectors * LANES
    }

    /// The sigmoid scale: the score at which the mover expects 73% of the points in a phase.
    pub(crate) fn sigmoid_scale(&self, phase: usize) -> i32 {
        self.0.phases[phase.min(Self::PHASES - 1)].sigmoid_scale
    }
}

/// The inputs that are active in a position. It starts with none.
pub struct Active<'a>(&'a mut [u64]);

impl Active<'_> {
    /// Makes one input active.
    ///
    /// # Panics
    /// If it is far beyond the guide's inputs. The [contract](crate::contract::check) finds any that is beyond them.
    #[inline(always)]
    pub fn set(&mut self, input: usize) {
        self.set_word(input / 64, 1 << (input % 64));
    }

    /// Makes input `64 * word + n` active for each bit `n` that is set, as from a bitboard.
    ///
    /// # Panics
    /// If the guide has no such inputs.
    #[inline(always)]
    pub fn set_word(&mut self, word: usize, bits: u64) {
        self.0[word] |= bits;
    }
}

/// An input that the guide makes active for some team, and does not have.
pub(crate) fn stray_input<G: crate::Game, H: crate::Guide<G>>(
    guide: &H,
    game: &G,
    state: &G::State,
) -> Option<usize> {
    // There is room for any that a slip is likely to give.
    let mut bits = vec![0; if H::INPUTS == 0 { 0 } else { 4 * words(Net::MAX_INPUTS) }];
    (0..2).filter(|_| H::INPUTS > 0).find_map(|team| {
        write_inputs(guide, game, state, crate::Team(team), &mut bits);
        let highest =
            bits.iter().rposition(|&word| word != 0).map(|word| 64 * word + bits[word].ilog2() as usize);
        highest.filter(|&input| input >= H::INPUTS)
    })
}

/// How many words hold a bit for each of so many inputs.
pub(crate) const fn words(inputs: usize) -> usize {
    assert!(inputs <= Net::MAX_INPUTS, "the guide has too many inputs");
    inputs.div_ceil(64)
}

/// Writes a bit for each input that is active as `team` sees the position.
#[inline(always)]
pub(crate) fn write_inputs<G: crate::Game>(
    guide: &impl crate::Guide<G>,
    game: &G,
    state: &G::State,
    team: crate::Team,
    bits: &mut [u64],
) {
    bits.fill(0);
    guide.inputs(game, state, team, &mut Active(bits));
}

/// The places of a word's set bits.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}
