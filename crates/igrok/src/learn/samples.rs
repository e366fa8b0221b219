//! Training samples, in runs of positions that follow each other in a game.
//!
//! Only a run's first position lists its active inputs. The others list what has changed, so that training can update
//! its accumulators as the search does.

use std::ops::Range;

use crate::net::Net;
use crate::ones;

/// The most positions in a run.
pub(super) const LONGEST_RUN: usize = 8;

/// A position to learn from. Points are the mover's.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// The search's score and the material, in hundredths of a unit.
    pub(super) score: i16,
    pub(super) material: i16,
    /// The points that the network should expect.
    pub(super) target: f32,
    /// The points in the game, in halves.
    pub(super) halves: u8,
    pub(super) phase: u8,
    /// The team that is to move.
    pub(super) mover: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Run {
    first_sample: u32,
    len: u16,
    /// Where its inputs start, and for each team, how many are active and how many changes follow those.
    first_input: u32,
    counts: [[u16; 2]; 2],
}

impl Run {
    /// Its places in the list of samples.
    #[inline(always)]
    pub(super) fn samples(&self) -> Range<usize> {
        self.first_sample as usize..self.first_sample as usize + usize::from(self.len)
    }
}

/// A run as one team sees it.
pub(super) struct View<'a> {
    /// The inputs that are active in its first position.
    pub(super) active: &'a [u16],
    /// From the low bits up: an input, whether it goes off, and the position's place in the run.
    changes: &'a [u16],
}

const INPUT_BITS: u32 = Net::MAX_INPUTS.ilog2();
const INPUT_MASK: u16 = (1 << INPUT_BITS) - 1;
const _: () = assert!(Net::MAX_INPUTS * 2 * LONGEST_RUN <= 1 << 16);

impl View<'_> {
    /// In order: a position's place in the run, an input, and 1 or -1 as that comes on or goes off there. Each
    /// position after the first has some.
    #[inline(always)]
    pub(super) fn changes(&self) -> impl Iterator<Item = (usize, usize, f32)> {
        self.changes.iter().map(|&change| {
            let sign = f32::from_bits(1f32.to_bits() | u32::from(change >> INPUT_BITS) << 31);
            (usize::from(change >> (INPUT_BITS + 1)), usize::from(change & INPUT_MASK), sign)
        })
    }
}

#[derive(Default)]
pub(super) struct Samples {
    pub(super) list: Vec<Sample>,
    pub(super) runs: Vec<Run>,
    inputs: Vec<u16>,
}

impl Samples {
    pub(super) fn clear(&mut self) {
        self.list.clear();
        self.runs.clear();
        self.inputs.clear();
    }

    /// A run as each team sees it.
    #[inline(always)]
    pub(super) fn views(&self, run: &Run) -> [View<'_>; 2] {
        let mut rest = &self.inputs[run.first_input as usize..];
        let mut take = |count: u16| rest.split_off(..usize::from(count)).unwrap_or_default();
        let [first, second] = run.counts;
        [
            View { active: take(first[0]), changes: take(first[1]) },
            View { active: take(second[0]), changes: take(second[1]) },
        ]
    }

    /// Adds a copy of a run of `other`, turned by a symmetry if one is given. That lists what each input becomes.
    #[inline(always)]
    pub(super) fn push_from(&mut self, other: &Self, run: Run, symmetry: Option<&[u16]>) {
        let (first_sample, first_input) = (self.list.len() as u32, self.inputs.len());
        self.runs.push(Run { first_sample, first_input: first_input as u32, ..run });
        self.list.extend_from_slice(&other.list[run.samples()]);
        let len = run.counts.as_flattened().iter().map(|&count| usize::from(count)).sum();
        self.inputs.extend_from_slice(&other.inputs[run.first_input as usize..][..len]);
        if let Some(symmetry) = symmetry {
            for input in &mut self.inputs[first_input..] {
                *input = *input & !INPUT_MASK | symmetry[usize::from(*input & INPUT_MASK)];
            }
        }
    }
}

/// Cuts the positions of one game into runs.
pub(super) struct RunBuilder {
    longest: usize,
    /// How many positions the open run has.
    len: usize,
    teams: [OpenView; 2],
}

struct OpenView {
    /// A bit for each input that is active in the last position.
    bits: Vec<u64>,
    active: Vec<u16>,
    changes: Vec<u16>,
}

impl RunBuilder {
    /// `words` is how many hold a bit for each input.
    pub(super) fn new(words: usize, longest: usize) -> Self {
        let view = |()| OpenView { bits: vec![0; words], active: Vec::new(), changes: Vec::new() };
        Self { longest: longest.min(LONGEST_RUN), len: 0, teams: [(); 2].map(view) }
    }

    /// Adds the next position, given each team's inputs that differ from the last one's.
    pub(super) fn push(&mut self, samples: &mut Samples, sample: Sample, differing: [&[u16]; 2]) {
        // A change costs more than an active input, so it pays only where there are far fewer.
        let are_few =
            |(team, inputs): (&OpenView, &[u16])| (1..=team.active.len() / 2).contains(&inputs.len());
        if self.len >= self.longest || !self.teams.iter().zip(differing).all(are_few) {
            self.finish(samples);
        }
        for (OpenView { bits, active, changes }, inputs) in self.teams.iter_mut().zip(differing) {
            for &input in inputs {
                let (word, bit) = (&mut bits[usize::from(input / 64)], input % 64);
                changes.push(input | (2 * self.len as u16 + (*word >> bit & 1) as u16) << INPUT_BITS);
                *word ^= 1 << bit;
            }
            if self.len == 0 {
                changes.clear();
                active.clear();
                for (word, &bits) in bits.iter().enumerate() {
                    active.extend(ones(bits).map(|bit| (64 * word + bit) as u16));
                }
            }
        }
        samples.list.push(sample);
        self.len += 1;
    }

    /// Ends the open run, if there is one.
    pub(super) fn finish(&mut self, samples: &mut Samples) {
        let len = std::mem::take(&mut self.len);
        if len == 0 {
            return;
        }
        let (first_sample, first_input) = ((samples.list.len() - len) as u32, samples.inputs.len() as u32);
        let counts = self.teams.each_ref().map(|team| {
            [&team.active, &team.changes].map(|inputs| {
                samples.inputs.extend_from_slice(inputs);
                inputs.len() as u16
            })
        });
        samples.runs.push(Run { first_sample, len: len as u16, first_input, counts });
    }
}
