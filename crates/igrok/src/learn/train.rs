//! Training a network on self-play.

use std::array::from_fn;
use std::io::{self, Cursor, Read, Seek, Write};

use super::Lesson;
use super::adam::{Epoch, cross_entropy, is_held_out, logistic};
use super::model::Model;
use super::packed::{Targets, pack};
use super::pool::{Extent, ShuffleBuffer};
use super::samples::Samples;
use crate::net::{Net, all_words};
use crate::{Game, Guide, Rng};

/// How a network is trained.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrainOptions {
    /// The size of the hidden layer. It is rounded up to one of [`Net::WIDTHS`], or down to the last.
    pub width: usize,
    /// Whether a network that training goes on from grows to that width, if it is narrower.
    pub widen: bool,
    /// Passes over the positions.
    pub epochs: u32,
    /// How much of the target is the game's result, from 0 to 1. The rest is the search's score.
    #[doc(alias = "WDL blending")]
    pub result_share: f32,
    /// The λ of TD(λ), from 0 to 1: how much of a score is replaced by the next ply's, which is mixed with the
    /// one after it in turn. The game itself then deepens a shallow search's labels.
    pub lambda: f32,
    /// Scales the learning rate. Below 1, a network that training goes on from keeps more of what it knows.
    pub rate_scale: f32,
    /// Seeds the first weights and the shuffling.
    pub seed: u64,
    /// How many threads train, of which one for each 32 units is of use. The network is the same with any number.
    pub threads: usize,
    /// Whether a network that training goes on from still has much to learn, and so takes full steps.
    pub(super) is_young: bool,
}

impl Default for TrainOptions {
    fn default() -> Self {
        Self {
            width: 64,
            widen: false,
            epochs: 10,
            result_share: 0.2,
            lambda: 0.0,
            rate_scale: 1.0,
            seed: 0,
            threads: 1,
            is_young: false,
        }
    }
}

impl TrainOptions {
    /// The learning rate at the start, with a network to go on from or with none.
    pub(super) fn first_rate(self, goes_on: bool) -> f32 {
        const LEARNING_RATE: f32 = 0.003;
        // Fine-tuning: large steps would wipe out what a trained network knows.
        self.rate_scale * if goes_on && !self.is_young { LEARNING_RATE / 3.0 } else { LEARNING_RATE }
    }
}

/// Collects positions, then trains an NNUE network on them.
///
/// They are kept packed, in about 25 bytes each in chess: in memory, or in a [scratch file](Self::with_scratch).
/// Beside that, a game takes 24 bytes, and training about 100 MB. The order in which games are added makes no
/// difference.
#[doc(alias = "NNUE")]
pub struct Trainer<S = Cursor<Vec<u8>>> {
    /// How many words hold a bit for each input.
    words: usize,
    /// The guide's own inputs, and whether a summary follows them.
    inputs: usize,
    has_summary: bool,
    /// The guide's odds, which are the scale of the network's output.
    unit: f32,
    /// Whether the network is to learn final margins.
    are_margins: bool,
    symmetries: Vec<Vec<u16>>,
    scratch: S,
    written: u64,
    training: Vec<Extent>,
    held_out: Vec<Extent>,
}

/// A game in the form that the trainer keeps.
pub(super) struct PackedGame {
    words: Vec<u16>,
    pub(super) positions: usize,
    is_held_out: bool,
}

impl PackedGame {
    pub(super) fn new<G: Game>(guide: &impl Guide<G>, lesson: &Lesson<G>) -> Self {
        let (mut words, positions) = pack(guide, lesson);
        words.shrink_to_fit();
        Self { words, positions, is_held_out: is_held_out(lesson.history.keys()) }
    }
}

const BATCH: usize = 2048;
/// Runs grow by a position for each so many that there are. Long runs are quicker, but their positions are alike, which
/// a short training cannot afford.
const POSITIONS_PER_RUN_PLY: usize = 500_000;

impl Trainer {
    /// A trainer for a guide's inputs, which keeps the positions in memory. `None` if the guide lists none.
    pub fn new<G: Game, H: Guide<G>>(guide: &H) -> Option<Self> {
        Self::with_scratch(guide, Cursor::default())
    }

    /// Adds a game's quiet positions: those with no threat, no noisy best move and no decided score.
    pub fn add<G: Game>(&mut self, guide: &impl Guide<G>, lesson: &Lesson<G>) {
        self.try_add(guide, lesson).expect("memory can be written");
    }

    /// Trains a network by Adam on shuffled batches: from random weights, or on from `start`, whose width it
    /// then has unless it is told to [widen](TrainOptions::widen). A `start` with other inputs is ignored.
    pub fn fit(self, start: Option<&Net>, options: TrainOptions, progress: impl FnMut(Epoch)) -> Net {
        self.try_fit(start, options, progress).expect("memory can be read")
    }
}

impl<S: Read + Write + Seek> Trainer<S> {
    /// A trainer that keeps the positions in an empty file, so that there can be more than fit in memory.
    pub fn with_scratch<G: Game, H: Guide<G>>(guide: &H, scratch: S) -> Option<Self> {
        let words = const { all_words::<G, H>() };
        // The inputs after the guide's own stay as they are.
        let complete = |own: Vec<u16>| own.into_iter().chain(H::INPUTS as u16..64 * words as u16).collect();
        let symmetries = guide.symmetries().into_iter().filter(|own| is_symmetry(own, H::INPUTS));
        (H::INPUTS > 0).then(|| Self {
            words,
            inputs: H::INPUTS,
            has_summary: H::HAS_SUMMARY,
            unit: guide.odds().max(1) as f32,
            are_margins: H::COUNTS_DOWN,
            symmetries: symmetries.map(complete).collect(),
            scratch,
            written: 0,
            training: Vec::new(),
            held_out: Vec::new(),
        })
    }

    /// How many positions have been added.
    pub fn positions(&self) -> usize {
        positions(&self.training) + positions(&self.held_out)
    }

    /// [`add`](Trainer::add), with a scratch file that may fail.
    pub fn try_add<G: Game>(&mut self, guide: &impl Guide<G>, lesson: &Lesson<G>) -> io::Result<()> {
        self.add_packed(&PackedGame::new(guide, lesson))
    }

    pub(super) fn add_packed(&mut self, game: &PackedGame) -> io::Result<()> {
        let PackedGame { words: ref packed, positions, is_held_out } = *game;
        let mix = |key: u64, &word: &u16| {
            (key.rotate_left(23) ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let key = packed.iter().fold(0, mix);
        let bytes: Vec<u8> = packed.iter().copied().flat_map(u16::to_le_bytes).collect();
        self.scratch.write_all(&bytes)?;
        let games = if is_held_out { &mut self.held_out } else { &mut self.training };
        games.push(Extent {
            key,
            offset: self.written,
            bytes: bytes.len() as u32,
            positions: positions as u32,
        });
        self.written += bytes.len() as u64;
        Ok(())
    }

    /// [`fit`](Trainer::fit), with a scratch file that may fail.
    pub fn try_fit(
        self,
        start: Option<&Net>,
        options: TrainOptions,
        mut progress: impl FnMut(Epoch),
    ) -> io::Result<Net> {
        let Self { words, unit, are_margins, symmetries, mut scratch, mut training, mut held_out, .. } = self;
        let TrainOptions { epochs, lambda, result_share, threads, .. } = options;
        let rng = &mut Rng::new(options.seed);
        training.sort_unstable();
        held_out.sort_unstable();

        let widths = Net::WIDTHS.iter().copied();
        let width = widths.clone().find(|&width| width >= options.width).or(widths.max()).unwrap_or_default();
        let start = start.and_then(Net::flat).filter(|net| net.fits(self.inputs, self.has_summary));
        let start = start.map(|net| Model::of(net, 64 * words, threads, unit));
        let first_rate = options.first_rate(start.is_some());
        let mut model = start.unwrap_or_else(|| Model::new(64 * words, width, threads, rng));
        if options.widen {
            model.widen(width, rng);
        }

        let longest = (positions(&training) / POSITIONS_PER_RUN_PLY).max(1);
        let mut buffer = ShuffleBuffer::new(words, threads, longest, symmetries);
        let mut targets =
            Targets { sigmoid_scale: [unit; Net::PHASES + 1], lambda, result_share, are_margins };
        buffer.fill(&mut scratch, &mut &training[..], &targets)?;
        let sigmoid_scale = from_fn(|phase| fit_sigmoid_scale(&buffer, phase, unit));
        // Near the end the scale of winning is so steep that it could not tell one margin from another.
        if !are_margins {
            targets.sigmoid_scale = sigmoid_scale;
        }
        let mut fit = Fit { model, unit, targets, losses: 0.0, samples: 0 };

        let (all, mut learnt) = (epochs as usize * positions(&training), 0);
        for number in 0..=epochs {
            let mut games = &training[..];
            // One pool's worth is enough to measure a loss by.
            if number == 0 {
                buffer.fill(&mut scratch, &mut games, &targets)?;
                buffer.batches(BATCH, |batch| fit.run(batch, None));
            }
            while number > 0 && !games.is_empty() {
                buffer.fill(&mut scratch, &mut games, &targets)?;
                buffer.shuffle(rng);
                buffer.batches(BATCH, |batch| {
                    // Linear learning-rate decay: the last steps are small, so that the weights settle.
                    fit.run(batch, Some(first_rate * (1.0 - learnt as f64 / all as f64) as f32));
                    learnt += batch.list.len();
                });
            }
            // Validation: games that are never trained on show overfitting.
            let loss = fit.take_loss().unwrap_or(0.0);
            buffer.fill(&mut scratch, &mut &held_out[..], &targets)?;
            buffer.batches(BATCH, |batch| fit.run(batch, None));
            progress(Epoch { number, loss, held_out: fit.take_loss() });
            rng.shuffle(&mut training);
        }
        Ok(fit.model.quantise(unit, &sigmoid_scale))
    }
}

/// Whether a list gives one of so many inputs for each of them.
pub(crate) fn is_symmetry(list: &[u16], inputs: usize) -> bool {
    list.len() == inputs && list.iter().all(|&input| usize::from(input) < inputs)
}

fn positions(games: &[Extent]) -> usize {
    games.iter().map(|game| game.positions as usize).sum()
}

/// A model that is being fitted, and its losses since they were last taken.
struct Fit {
    model: Model,
    unit: f32,
    targets: Targets,
    losses: f64,
    samples: usize,
}

impl Fit {
    /// Adds up a batch's losses. Given a learning rate, the model then learns from the batch.
    fn run(&mut self, batch: &Samples, learning_rate: Option<f32>) {
        let mut output_gradients = self.model.forward(batch);
        for (sample, output) in batch.list.iter().zip(&mut output_gradients) {
            let sigmoid_scale = self.targets.sigmoid_scale[usize::from(sample.phase)];
            let predicted = logistic((f32::from(sample.material) + self.unit * *output) / sigmoid_scale);
            self.losses += cross_entropy(predicted, sample.target);
            *output = (predicted - sample.target) * self.unit / sigmoid_scale / BATCH as f32;
        }
        self.samples += batch.list.len();
        if let Some(learning_rate) = learning_rate {
            self.model.train_step(batch, &output_gradients, learning_rate);
        }
    }

    fn take_loss(&mut self) -> Option<f64> {
        let (losses, samples) = (std::mem::take(&mut self.losses), std::mem::take(&mut self.samples));
        (samples > 0).then(|| losses / samples as f64)
    }
}

/// The sigmoid scale at which a phase's scores best predict the results. A lead is worth more near the end; with a
/// scale for each phase, the network can learn that and still score in the game's unit.
fn fit_sigmoid_scale(buffer: &ShuffleBuffer, phase: usize, unit: f32) -> f32 {
    /// Regularisation: the guide's own scale counts as this many positions.
    const REGULARISATION: f64 = 200.0;
    let samples =
        buffer.parts().flat_map(|part| &part.list).filter(|sample| usize::from(sample.phase) == phase);
    let points: Vec<(f32, f32)> =
        samples.map(|sample| (f32::from(sample.score) / unit, f32::from(sample.halves) / 2.0)).collect();
    // The loss is convex in the slope, so its lowest point is found by halving, here on a log scale.
    let (mut low, mut high) = (0.25f32, 16.0f32);
    for _ in 0..12 {
        let slope = (low * high).sqrt();
        let error: f64 =
            points.iter().map(|&(score, result)| f64::from((logistic(slope * score) - result) * score)).sum();
        if error + 0.2 * REGULARISATION * f64::from(slope.ln()) > 0.0 { high = slope } else { low = slope }
    }
    unit / low
}
