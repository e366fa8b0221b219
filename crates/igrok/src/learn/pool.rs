//! The shuffle buffer: as many games as fit, read from the scratch file and unpacked.

use std::io::{self, Read, Seek, SeekFrom};

use super::packed::Targets;
use super::parallel::for_each;
use super::samples::Samples;
use crate::Rng;

/// Where a packed game lies in the scratch file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Extent {
    /// A hash of the game, by which games are put in an order that does not depend on how they were added.
    pub(super) key: u64,
    pub(super) offset: u64,
    pub(super) bytes: u32,
    pub(super) positions: u32,
}

/// The positions that are shuffled together. A batch then has few from any one game.
const POSITIONS: usize = 1 << 19;
/// The parts that are unpacked side by side.
const PARTS: usize = 16;

#[derive(Default)]
struct Part {
    games: Vec<Vec<u16>>,
    samples: Samples,
}

pub(super) struct ShuffleBuffer {
    words: usize,
    threads: usize,
    /// The most positions in a run.
    longest: usize,
    parts: [Part; PARTS],
    /// Each run's part and its place there.
    order: Vec<(u8, u32)>,
    /// The guide's. A run is turned by one of them or by none, as its place in the shuffled order has it.
    symmetries: Vec<Vec<u16>>,
}

impl ShuffleBuffer {
    pub(super) fn new(words: usize, threads: usize, longest: usize, symmetries: Vec<Vec<u16>>) -> Self {
        Self { words, threads, longest, parts: Default::default(), order: Vec::new(), symmetries }
    }

    /// Replaces the samples with those of the first games, and takes these off the list.
    pub(super) fn fill(
        &mut self,
        scratch: &mut (impl Read + Seek),
        games: &mut &[Extent],
        targets: &Targets,
    ) -> io::Result<()> {
        let (mut positions, mut bytes) = (0, Vec::new());
        for part in (0..PARTS).cycle() {
            let Some(game) = (positions < POSITIONS).then(|| games.split_off_first()).flatten() else {
                break;
            };
            positions += game.positions as usize;
            bytes.resize(game.bytes as usize, 0);
            scratch.seek(SeekFrom::Start(game.offset))?;
            scratch.read_exact(&mut bytes)?;
            self.parts[part]
                .games
                .push(bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect());
        }
        let (words, longest) = (self.words, self.longest);
        for_each(self.threads, &mut self.parts, |Part { games, samples }| {
            samples.clear();
            games.drain(..).for_each(|game| samples.unpack(&game, words, longest, targets));
        });
        self.order.clear();
        for (number, part) in (0..).zip(&self.parts) {
            self.order.extend((0..part.samples.runs.len() as u32).map(|place| (number, place)));
        }
        Ok(())
    }

    pub(super) fn shuffle(&mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.order);
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = &Samples> {
        self.parts.iter().map(|part| &part.samples)
    }

    /// Hands the samples to `work`, about so many at a time.
    pub(super) fn batches(&self, size: usize, mut work: impl FnMut(&Samples)) {
        let (mut batch, mut picked) = (Samples::default(), Vec::new());
        let positions: usize = self.parts().map(|part| part.list.len()).sum();
        let runs = (size as u64 * self.order.len() as u64).checked_div(positions as u64).unwrap_or(1);
        for places in self.order.chunks(runs as usize) {
            // The runs lie all over memory. Fetched together, their waits overlap.
            let from = |part: u8| &self.parts[usize::from(part)].samples;
            picked.clear();
            picked.extend(places.iter().map(|&(part, place)| (part, from(part).runs[place as usize])));
            batch.clear();
            for (&(part, run), symmetry) in picked.iter().zip((0..=self.symmetries.len()).cycle()) {
                batch.push_from(from(part), run, self.symmetries.get(symmetry).map(Vec::as_slice));
            }
            work(&batch);
        }
    }
}
