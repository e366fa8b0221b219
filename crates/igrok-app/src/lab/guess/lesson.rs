//! What is stored after a round that was lost.

use igrok_reason::guess::{Base, Round};

use super::{Open, worded};
use crate::failure::Result;

/// The base as it was during the round, the round, and what the person had in mind.
pub struct Lesson<'a> {
    pub open: &'a Open,
    pub base: &'a Base,
    pub round: &'a Round<'a>,
    pub name: &'a str,
}

impl Lesson<'_> {
    fn given(&self) -> impl Iterator<Item = (usize, bool)> {
        self.round.answers().iter().filter_map(|&(question, answer)| Some((question, answer?)))
    }

    /// Whether the thing is one of the guesses that were turned down.
    pub fn was_guessed(&self, wrong: &[usize]) -> bool {
        self.base.find(self.name).iter().any(|thing| wrong.contains(thing))
    }

    /// The questions that the person answered otherwise than a thing does.
    pub fn differences(&self, thing: usize) -> Vec<String> {
        let differ = |&(question, answer): &(usize, bool)| self.base.answer(thing, question) == Some(!answer);
        self.given().filter(differ).map(|(question, _)| worded(self.base, question)).collect()
    }

    /// A wrong guess that no answer tells from the thing.
    pub fn rival(&self, wrong: &[usize]) -> Option<usize> {
        wrong.iter().copied().find(|&other| self.differences(other).is_empty())
    }

    /// What the person has already said to a question.
    pub fn answered(&self, text: &str) -> Option<bool> {
        self.given()
            .find(|&(question, _)| self.base.find_question(text) == Some(question))
            .map(|(_, answer)| answer)
    }

    /// What is known of a thing's answer to a question.
    pub fn known(&self, thing: usize, text: &str) -> Option<bool> {
        self.base.find_question(text).and_then(|question| self.base.answer(thing, question))
    }

    pub fn store_thing(&self) -> Result<()> {
        let &Self { open, base, name, .. } = self;
        open.shelf.change(open.applying(|now| {
            // A known name with other answers becomes a second thing, so that the first is still found.
            let answers: Vec<_> = self
                .given()
                .map(|(question, answer)| (now.question(&base.questions()[question]), answer))
                .collect();
            let fits = |&thing: &usize| {
                answers.iter().all(|&(question, answer)| now.answer(thing, question) != Some(!answer))
            };
            let thing = now.find(name).into_iter().find(fits).unwrap_or_else(|| now.add(name, []));
            answers.iter().for_each(|&(question, answer)| now.set(thing, question, Some(answer)));
            Ok(())
        }))
    }

    /// Adds a question, with the thing's answer and the other's.
    pub fn store_question(&self, other: usize, text: &str, answer: bool) -> Result<()> {
        let &Self { open, base, name, .. } = self;
        // The base may have changed meanwhile, so both things are found again by their names and answers.
        let find = |now: &Base, name: &str, answers: &mut dyn Iterator<Item = (usize, bool)>| {
            let answers: Vec<_> = answers
                .map(|(question, answer)| (now.find_question(&base.questions()[question]), answer))
                .collect();
            let fits = |&thing: &usize| {
                answers.iter().all(|&(question, answer)| {
                    question.is_none_or(|own| now.answer(thing, own) == Some(answer))
                })
            };
            now.find(name).into_iter().find(fits)
        };
        open.shelf.amend(open.applying(|now| {
            let things =
                [find(now, name, &mut self.given()), find(now, base.name(other), &mut base.answers(other))];
            let question = now.question(text);
            for (thing, answer) in
                things.into_iter().zip([answer, self.known(other, text).unwrap_or(!answer)])
            {
                thing.inspect(|&thing| now.set(thing, question, Some(answer)));
            }
            Ok(())
        }))
    }
}
