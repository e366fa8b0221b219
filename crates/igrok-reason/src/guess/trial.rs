//! Measuring a base by playing every thing in it.

use super::{Base, Mode, Round, Step};
use crate::Set;

/// How a base does against a player who thinks of each distinct thing in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Trial {
    /// How many things have answers of their own.
    pub things: usize,
    /// How many rounds were played.
    pub rounds: usize,
    /// The questions before the first guess, on average.
    pub mean_questions: f64,
    /// The share of first guesses that had the right thing's answers.
    pub accuracy: f64,
}

impl Base {
    /// Plays every distinct thing, giving a share `noise` of wrong answers. With noise, things are played again
    /// until there are 10,000 rounds. `progress` hears how many rounds are done, and of how many.
    pub fn test(&self, mode: Mode, noise: f64, seed: u64, mut progress: impl FnMut(usize, usize)) -> Trial {
        let mut seen = Set::default();
        let things: Vec<usize> =
            (0..self.things.len()).filter(|&own| seen.insert(&self.things[own].answers)).collect();
        if things.is_empty() {
            return Trial::default();
        }
        let distinct =
            Self { things: things.iter().map(|&own| self.things[own].clone()).collect(), ..self.clone() };
        let repeats = if noise > 0.0 { 10_000usize.div_ceil(things.len()) } else { 1 };
        let players = (0..things.len()).collect::<Vec<_>>().repeat(repeats);
        let (rounds, mut rng) = (players.len(), oorandom::Rand64::new(seed.into()));

        // Players who have given the same answers share a round.
        let (mut waiting, mut done, mut asked, mut right) =
            (vec![(Round::new(&distinct, mode), players)], 0, 0, 0);
        while let Some((round, players)) = waiting.pop() {
            let step = round.step();
            let Step::Ask(question) = step else {
                right += players.iter().filter(|&&thing| step == Step::Guess(thing)).count();
                (done, asked) = (done + players.len(), asked + players.len() * round.answers().len());
                progress(done, rounds);
                continue;
            };
            let mut groups = [None, Some(false), Some(true)].map(|answer| (answer, Vec::new()));
            for thing in players {
                let answer =
                    distinct.answer(thing, question).map(|answer| answer != (rng.rand_float() < noise));
                groups[answer.map_or(0, |answer| 1 + usize::from(answer))].1.push(thing);
            }
            for (answer, players) in groups.into_iter().filter(|(_, players)| !players.is_empty()) {
                let mut round = round.clone();
                round.answer(question, answer);
                waiting.push((round, players));
            }
        }
        let share = |count: usize| count as f64 / rounds as f64;
        Trial { things: things.len(), rounds, mean_questions: share(asked), accuracy: share(right) }
    }
}
