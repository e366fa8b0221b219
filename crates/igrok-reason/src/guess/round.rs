//! One round of the game: what to ask next, and when to guess.

use super::Base;

/// How questions are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Down a binary tree, which trusts every answer. Each question splits the things left as evenly as any can.
    Tree,
    /// With a probability for every thing, so that a wrong answer can be outweighed. Each question has the greatest
    /// expected information.
    Bayes,
}

/// What the program does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It asks this question.
    Ask(usize),
    /// It names this thing.
    Guess(usize),
    /// It has no thing left to name.
    GiveUp,
}

/// The share of answers that [`Mode::Bayes`] expects to be wrong.
const SLIPS: f64 = 0.1;
/// A question that promises fewer bits than this is not worth a person's time.
const LEAST_INFORMATION: f64 = 0.01;
const MOST_GUESSES: usize = 3;

/// A round in progress.
#[derive(Clone, Debug)]
pub struct Round<'a> {
    base: &'a Base,
    mode: Mode,
    /// The things still possible, and their probabilities.
    left: Vec<(usize, f64)>,
    answers: Vec<(usize, Option<bool>)>,
    wrong_guesses: usize,
}

fn entropy(p: f64) -> f64 {
    -(p * p.log2() + (1.0 - p) * (1.0 - p).log2())
}

impl<'a> Round<'a> {
    /// A round in which every thing is as likely as any other.
    pub fn new(base: &'a Base, mode: Mode) -> Self {
        let left = (0..base.things.len()).map(|thing| (thing, 1.0 / base.things.len() as f64)).collect();
        Self { base, mode, left, answers: Vec::new(), wrong_guesses: 0 }
    }

    /// What to do next. No question comes twice.
    pub fn step(&self) -> Step {
        match self.best_question() {
            _ if self.mode == Mode::Bayes && self.wrong_guesses >= MOST_GUESSES => Step::GiveUp,
            Some(question) => Step::Ask(question),
            None => self.likeliest().first().map_or(Step::GiveUp, |&(thing, _)| Step::Guess(thing)),
        }
    }

    /// Takes an answer. `None` is "don't know".
    pub fn answer(&mut self, question: usize, answer: Option<bool>) {
        self.answers.push((question, answer));
        let Some(answer) = answer else { return };
        self.weigh(|base, mode, thing| match (mode, base.answer(thing, question)) {
            (Mode::Tree, own) => f64::from(own != Some(!answer)),
            (Mode::Bayes, None) => 0.5,
            (Mode::Bayes, Some(own)) => [SLIPS, 1.0 - SLIPS][usize::from(own == answer)],
        });
    }

    /// Takes a "no" to a guess, which rules out every thing of that name.
    pub fn reject(&mut self, thing: usize) {
        self.wrong_guesses += 1;
        self.weigh(|base, _, own| f64::from(base.name(own) != base.name(thing)));
    }

    /// The questions asked so far, and their answers.
    pub fn answers(&self) -> &[(usize, Option<bool>)] {
        &self.answers
    }

    /// The things still possible with their probabilities, the likeliest first.
    pub fn likeliest(&self) -> Vec<(usize, f64)> {
        let mut left = self.left.clone();
        left.sort_by(|a, b| b.1.total_cmp(&a.1));
        left
    }

    fn weigh(&mut self, likelihood: impl Fn(&Base, Mode, usize) -> f64) {
        self.left.iter_mut().for_each(|(thing, p)| *p *= likelihood(self.base, self.mode, *thing));
        self.left.retain(|&(_, p)| p > 0.0);
        let total: f64 = self.left.iter().map(|(_, p)| p).sum();
        self.left.iter_mut().for_each(|(_, p)| *p /= total);
    }

    fn best_question(&self) -> Option<usize> {
        // Twenty questions, or more where even right answers would need over a third of them.
        let most = 20.max((3.0 * (self.base.things.len() as f64).log2()) as usize);
        if self.mode == Mode::Bayes && self.answers.len() >= most {
            return None;
        }
        // For each question, the weight that says no and the weight that says yes.
        let (mut sides, mut total) = (vec![0.0; 2 * self.base.questions.len()], 0.0);
        for &(thing, p) in self.left.iter().filter(|(_, p)| *p > 1e-9) {
            let weight = if self.mode == Mode::Tree { 1.0 } else { p };
            self.base.things[thing].answers.iter().for_each(|&code| sides[code as usize] += weight);
            total += weight;
        }
        self.answers.iter().for_each(|&(question, _)| sides[2 * question..][..2].fill(0.0));
        let worth = |no: f64, yes: f64| {
            let unknown = total - no - yes;
            match self.mode {
                // A question that all can answer comes first, which keeps a taught tree as it grew.
                Mode::Tree => (no > 0.0 && yes > 0.0)
                    .then(|| (unknown == 0.0, -(no + unknown).powi(2) - (yes + unknown).powi(2))),
                Mode::Bayes => {
                    let says_yes = (yes * (1.0 - SLIPS) + no * SLIPS + unknown / 2.0) / total;
                    let bits = entropy(says_yes) - ((no + yes) * entropy(SLIPS) + unknown) / total;
                    (bits > LEAST_INFORMATION).then_some((true, bits))
                }
            }
        };
        let worths = sides
            .chunks(2)
            .enumerate()
            .filter_map(|(question, own)| Some((question, worth(own[0], own[1])?)));
        worths.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(question, _)| question)
    }
}
