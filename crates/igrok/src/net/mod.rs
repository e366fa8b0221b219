//! NNUE: a small, efficiently updatable network as the evaluation, for any game.
//!
//! A [`Guide`] only describes positions, in either of two ways.
//! - It lists the [inputs](Guide::inputs) that are active. They feed one hidden layer, once as each team sees them.
//!   A [summary](Guide::summary) may add to them. [`Trainer`](crate::learn::Trainer) fits such a *flat* network to self-play.
//! - It lists [sites](Guide::sites), such as the points of a board, each with a few [`Features`]. All sites share their
//!   weights, so what is learnt on one holds on every other, and on a board of any size.
//!   [`ReplayTrainer`](crate::learn::ReplayTrainer) fits those.
//!
//! Each [phase](Guide::phase) of the game has output weights of its own. The result is added to the
//! [material](Guide::material), so it is in the game's unit. A network of either kind may also have a *policy*, which
//! rates moves by their [features](Guide::move_features).
//!
//! Inference is in 16-bit integers, with AVX2 or NEON where the processor has them. A flat network also uses
//! AVX-512. Every path gives the same numbers.

mod evaluator;
mod file;
pub(crate) mod flat;
pub(crate) mod policy;
pub(crate) mod simd;
pub(crate) mod sites;

use std::sync::Arc;

pub use evaluator::Evaluator;

use crate::{Game, Guide, ParseError, phrase};
use flat::FlatNet;
use policy::Policy;
use simd::LANES;
use sites::SiteNet;

/// What is known of a site or a move: up to six features, by their numbers. Where there are fewer, the rest are 0.
///
/// Features come in pairs. What one team sees as `2 * n`, the other sees as `2 * n + 1`, so the numbers 0 and 1 both
/// stand for nothing.
pub type Features = [u16; 6];

/// A trained NNUE network. Its clones share their weights.
#[doc(alias = "NNUE")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    pub(crate) value: Value,
    pub(crate) policy: Option<Arc<Policy>>,
}

/// The part of a network that evaluates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Flat(Arc<FlatNet>),
    Sites(Arc<SiteNet>),
}

/// How one phase turns the last layer into a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phase {
    /// Hundredths of a unit for each 2³² of the weighted sum.
    pub(crate) scale: i32,
    pub(crate) bias: i32,
    /// The sigmoid scale: the score at which the mover expects 73% of the points.
    pub(crate) sigmoid_scale: i32,
}

impl Phase {
    #[inline(always)]
    fn score(self, sum: i32) -> i32 {
        ((i64::from(sum) * i64::from(self.scale)) >> 32) as i32 + self.bias
    }
}

impl Net {
    /// How many phases a game may have.
    pub const PHASES: usize = 8;
    /// How many inputs a game may have.
    pub const MAX_INPUTS: usize = 64 * 64;
    /// The sizes that the hidden layer of a flat network may have.
    pub const WIDTHS: &[usize] = &[32, 64, 128, 256, 512];

    /// The size of the hidden layer, or of each site's.
    pub fn width(&self) -> usize {
        match &self.value {
            Value::Flat(flat) => flat.vectors * LANES,
            Value::Sites(_) => sites::WIDTH,
        }
    }

    /// Whether it reads the guide's [sites](Guide::sites), and not its inputs.
    pub fn has_sites(&self) -> bool {
        matches!(self.value, Value::Sites(_))
    }

    pub(crate) fn flat(&self) -> Option<&FlatNet> {
        if let Value::Flat(flat) = &self.value { Some(flat) } else { None }
    }

    pub(crate) fn sites(&self) -> Option<&SiteNet> {
        if let Value::Sites(sites) = &self.value { Some(sites) } else { None }
    }

    /// The sigmoid scale: the score at which the mover expects 73% of the points in a phase.
    pub(crate) fn sigmoid_scale(&self, phase: usize) -> i32 {
        let phases = match &self.value {
            Value::Flat(flat) => &flat.phases,
            Value::Sites(sites) => &sites.phases,
        };
        phases[phase.min(Self::PHASES - 1)].sigmoid_scale
    }

    /// Refuses a guide with other features than its sites and its policy were trained for.
    pub(crate) fn check_features<G: Game, H: Guide<G>>(&self) -> Result<(), ParseError> {
        let sites = self.sites().map(|sites| (sites.features(), H::SITE_FEATURES));
        let moves = self.policy.as_ref().map(|policy| (policy.features(), H::MOVE_FEATURES));
        match sites.into_iter().chain(moves).find(|&(features, own)| features != in_pairs(own)) {
            Some((features, own)) => Err(phrase!("net-features", features, own).into()),
            None => Ok(()),
        }
    }
}

impl From<Value> for Net {
    fn from(value: Value) -> Self {
        Self { value, policy: None }
    }
}

/// How many rows of weights so many features have.
pub(crate) const fn in_pairs(features: usize) -> usize {
    assert!(features <= 1 << 16, "the guide has too many features");
    features.next_multiple_of(2)
}

/// Whether a guide describes positions to a network in either way.
pub(crate) const fn has_description<G: Game, H: Guide<G>>() -> bool {
    H::INPUTS > 0 || H::SITE_FEATURES > 0
}

/// A feature that the guide gives a site or a move, and does not have.
pub(crate) fn stray_feature<G: Game, H: Guide<G>>(guide: &H, game: &G, state: &G::State) -> Option<usize> {
    let beyond =
        |features: &Features, count| features.iter().map(|&own| usize::from(own)).find(|&own| own >= count);
    let (mut stray, mut moves) = (None, Vec::new());
    if H::SITE_FEATURES > 0 {
        guide.sites(game, state, |sites, _| {
            stray = sites.iter().find_map(|site| beyond(site, H::SITE_FEATURES))
        });
    }
    if H::MOVE_FEATURES > 0 {
        game.moves(state, &mut moves);
    }
    stray.or_else(|| {
        let features = guide.move_features(game, state);
        moves.iter().find_map(|&mv| beyond(&features(mv), H::MOVE_FEATURES))
    })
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
pub(crate) fn stray_input<G: Game, H: Guide<G>>(guide: &H, game: &G, state: &G::State) -> Option<usize> {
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
#[inline]
pub(crate) const fn words(inputs: usize) -> usize {
    assert!(inputs <= Net::MAX_INPUTS, "the guide has too many inputs");
    inputs.div_ceil(64)
}

/// The words that a summary adds after a guide's own inputs: the viewer's, then the other team's.
const SUMMARY_WORDS: usize = 2;

/// How many words a new network for a guide reads.
pub(crate) const fn all_words<G: Game, H: Guide<G>>() -> usize {
    words(64 * (words(H::INPUTS) + if H::HAS_SUMMARY { SUMMARY_WORDS } else { 0 }))
}

/// Writes all that a network reads as `team` sees the position: the inputs, then the summary if the guide has one.
#[inline(always)]
pub(crate) fn write_view<G: Game, H: Guide<G>>(
    guide: &H,
    game: &G,
    state: &G::State,
    team: crate::Team,
    [first, second]: [u64; 2],
    bits: &mut [u64],
) {
    write_inputs(guide, game, state, team, bits);
    if H::HAS_SUMMARY
        && let Some(last) = bits.last_chunk_mut()
    {
        *last = if team == crate::Team(0) { [first, second] } else { [second, first] };
    }
}

/// Writes a bit for each input that is active as `team` sees the position.
#[inline(always)]
fn write_inputs<G: Game>(
    guide: &impl Guide<G>,
    game: &G,
    state: &G::State,
    team: crate::Team,
    bits: &mut [u64],
) {
    bits.fill(0);
    guide.inputs(game, state, team, &mut Active(bits));
}
