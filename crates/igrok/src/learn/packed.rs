//! Training samples, packed a game at a time, and unpacked with their targets.
//!
//! A game is a list of 16-bit words: team 0's points in halves, then each scored ply. A ply is a tag and a score.
//! A quiet one goes on with the material and, for each team, the inputs that differ from the last quiet ply's.

use super::Lesson;
use super::adam::logistic;
use super::samples::{RunBuilder, Sample, Samples};
use crate::net::{Net, all_words, write_view};
use crate::{Game, Guide, Step, Team, ones};

/// The bits of a tag, above those of the phase.
const SECOND_TEAM: u16 = 1 << 4;
const QUIET: u16 = 1 << 5;
/// The phase of a position that the network does not evaluate.
const NO_PHASE: usize = Net::PHASES;

/// A game's words, and how many quiet positions it has.
pub(super) fn pack<G: Game, H: Guide<G>>(guide: &H, lesson: &Lesson<G>) -> (Vec<u16>, usize) {
    let words = const { all_words::<G, H>() };
    let (history, game) = (&lesson.history, lesson.history.game());
    let mut packed = vec![(2.0 * lesson.outcome.points(Team(0))) as u16];
    let (mut before, mut bits, mut positions) = ([vec![0; words], vec![0; words]], vec![0; words], 0);
    for ((state, &step), &score) in history.states().iter().zip(history.steps()).zip(&lesson.scores) {
        let (Step::Move(mv), Some(seat), Some(score)) = (step, game.turn(state).seat(), score) else {
            continue;
        };
        let phase = guide.phase(game, state).map(|phase| phase.min(Net::PHASES - 1));
        let is_quiet = phase.is_some() && Lesson::is_quiet(guide, game, state, mv, score);
        let flags = (u16::from(game.team(seat) != Team(0)) * SECOND_TEAM) | (u16::from(is_quiet) * QUIET);
        packed.extend([phase.unwrap_or(NO_PHASE) as u16 | flags, score.0 as u16]);
        if !is_quiet {
            continue;
        }
        positions += 1;
        packed.push((guide.material(game, state, seat).unwrap_or(0).clamp(-300, 300) * 100) as u16);
        let summary = guide.summary(game, state);
        for (team, before) in (0..).map(Team).zip(&mut before) {
            write_view(guide, game, state, team, summary, &mut bits);
            let count = packed.len();
            packed.push(0);
            for word in 0..words {
                packed.extend(ones(bits[word] ^ before[word]).map(|bit| (64 * word + bit) as u16));
            }
            packed[count] = (packed.len() - count - 1) as u16;
            std::mem::swap(before, &mut bits);
        }
    }
    (packed, positions)
}

/// How scores and results become targets.
#[derive(Clone, Copy)]
pub(super) struct Targets {
    /// The sigmoid scale of each phase, and last that of the guide's own evaluation.
    pub(super) sigmoid_scale: [f32; Net::PHASES + 1],
    pub(super) lambda: f32,
    pub(super) result_share: f32,
    /// Whether the scores are margins, of which the last is exact and says more than the result.
    pub(super) are_margins: bool,
}

impl Targets {
    /// Turns the points that each ply's score expects into its target. They and the `result` are one team's.
    pub(super) fn look_ahead(&self, expectations: &mut [f32], result: f32) {
        let result = expectations.last().copied().filter(|_| self.are_margins).unwrap_or(result);
        let mut later = result;
        for expected in expectations.iter_mut().rev() {
            // TD(λ), by the λ-return: going back from the result, each ply's score is mixed with what came after it.
            later = *expected + (later - *expected) * self.lambda;
            // WDL blending: the result is noisy, but free of the search's bias.
            *expected = later + (result - later) * self.result_share;
        }
    }
}

impl Samples {
    /// Adds the quiet positions of a game that [`pack`] wrote, in runs of up to `longest`.
    pub(super) fn unpack(&mut self, packed: &[u16], words: usize, longest: usize, targets: &Targets) {
        let Some((&halves, mut packed)) = packed.split_first() else { return };
        // For each ply: its tag, and the points that its score expects for team 0.
        let (mut tags, mut expectations) = (Vec::new(), Vec::new());
        let mut runs = RunBuilder::new(words, longest);
        while let Some(&[tag, score]) = packed.split_off(..2) {
            let (phase, is_second) = (tag % SECOND_TEAM, tag & SECOND_TEAM != 0);
            let expected = logistic(f32::from(score as i16) / targets.sigmoid_scale[usize::from(phase)]);
            tags.push(tag);
            expectations.push(if is_second { 1.0 - expected } else { expected });
            if tag & QUIET == 0 {
                continue;
            }
            let material = packed.split_off_first().map_or(0, |&material| material as i16);
            let differing = [(); 2].map(|()| {
                let count = packed.split_off_first().map_or(0, |&count| usize::from(count));
                packed.split_off(..count).unwrap_or_default()
            });
            let sample = Sample {
                score: score as i16,
                material,
                target: 0.0,
                halves: if is_second { 2 - halves as u8 } else { halves as u8 },
                phase: phase as u8,
                mover: is_second.into(),
            };
            runs.push(self, sample, differing);
        }
        runs.finish(self);

        targets.look_ahead(&mut expectations, f32::from(halves) / 2.0);
        let quiet = tags.iter().zip(expectations).rev().filter(|&(tag, _)| tag & QUIET != 0);
        for ((_, target), sample) in quiet.zip(self.list.iter_mut().rev()) {
            sample.target = if sample.mover == 0 { target } else { 1.0 - target };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_mixes_in_the_later_scores_and_the_result_from_the_movers_side() {
        let level = |tag| [tag | QUIET, 0, 0, 1, 3, 1, 70];
        // Team 0 wins. Between two calm plies that look level, team 1 sees that it is lost.
        let game = [&[2][..], &level(0), &[SECOND_TEAM, -30_000i16 as u16], &level(SECOND_TEAM)].concat();
        let targets = |lambda, result_share| {
            let mut samples = Samples::default();
            samples.unpack(
                &game,
                2,
                1,
                &Targets { sigmoid_scale: [100.0; 9], lambda, result_share, are_margins: false },
            );
            let active = |run: usize| samples.views(&samples.runs[run]).map(|view| view.active);
            assert_eq!(active(0), [[3], [70]]);
            assert_eq!(active(1), [[0; 0]; 2]);
            samples.list.iter().map(|sample| sample.target).collect::<Vec<_>>()
        };
        assert_eq!(targets(0.0, 0.0), [0.5, 0.5]);
        assert_eq!(targets(0.0, 0.5), [0.75, 0.25]);
        assert_eq!(targets(0.5, 0.0), [0.6875, 0.25]);
        assert_eq!(targets(1.0, 0.0), [1.0, 0.0]);
    }
}
