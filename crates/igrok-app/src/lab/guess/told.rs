//! A round from all that a person has told so far, for a caller that keeps the list.

use igrok::phrase;
use igrok_reason::guess::{Mode, Round, Step};
use serde_json::{Value, json};

use super::lesson::Lesson;
use super::{Open, worded};
use crate::failure::{At, Result, field};
use crate::words::{bare, noun};

pub struct Told {
    pub mode: Mode,
    /// To each question and guess in turn. `None` is "don't know".
    pub answers: Vec<Option<bool>>,
    /// What it was, once the program has given up.
    pub thing: Option<String>,
    /// A question that tells it from the wrong guess, and its answer to that.
    pub question: Option<String>,
    pub answer: Option<bool>,
}

impl Told {
    /// What the program says next. A lesson is stored once it is whole.
    pub fn reply(&self, open: &Open) -> Result<Value> {
        const LIKELIEST: usize = 6;
        let base = &open.base()?;
        let (mut round, mut wrong, mut answers) =
            (Round::new(base, self.mode), Vec::new(), self.answers.iter());
        let (step, text) = loop {
            match (round.step(), answers.next()) {
                (Step::Ask(question), Some(&answer)) => round.answer(question, answer),
                (Step::Ask(question), None) => break ("ask", worded(base, question)),
                (Step::Guess(_), Some(Some(true))) => {
                    break ("done", open.say("guess-won", &[("questions", &round.answers().len())]));
                }
                (Step::Guess(thing), Some(_)) => {
                    wrong.push(thing);
                    round.reject(thing);
                }
                (Step::Guess(thing), None) => {
                    break (
                        "guess",
                        open.say(
                            "guess-is-it",
                            &[("thing", &noun(open.messages.language(), base.name(thing)))],
                        ),
                    );
                }
                (Step::GiveUp, _) => match &self.thing {
                    Some(name) => {
                        break self.teach(&Lesson { open, base, round: &round, name: bare(name) }, &wrong)?;
                    }
                    None => break ("thing", open.say("guess-what", &[])),
                },
            }
        };
        let likely = |(thing, chance): (usize, f64)| json!({ "thing": base.name(thing), "chance": chance });
        let likeliest: Vec<_> = round.likeliest().into_iter().take(LIKELIEST).map(likely).collect();
        let now = open.base()?;
        let (things, questions) = (now.names().len(), now.questions().len());
        Ok(
            json!({ "step": step, "text": text, "likeliest": likeliest, "things": things, "questions": questions }),
        )
    }

    fn teach(&self, lesson: &Lesson<'_>, wrong: &[usize]) -> Result<(&'static str, String)> {
        let &Lesson { open, base, name, .. } = lesson;
        let thing = noun(open.messages.language(), name);
        if lesson.was_guessed(wrong) {
            return Ok(("done", open.say("guess-said", &[])));
        }
        match (lesson.rival(wrong), &self.question) {
            (None, _) => lesson.store_thing()?,
            (Some(other), None) => {
                let other = noun(open.messages.language(), base.name(other));
                return Ok(("question", open.say("guess-question", &[("thing", &thing), ("other", &other)])));
            }
            (Some(other), Some(text)) => {
                let Some(answer) = lesson.answered(text).or(self.answer) else {
                    return Ok(("answer", open.say("guess-answer", &[("thing", &thing)])));
                };
                if lesson.known(other, text) == Some(answer) {
                    return Err(phrase!("same-answer", thing = base.name(other))).at(field("question"));
                }
                lesson.store_thing()?;
                lesson.store_question(other, text, answer)?;
            }
        }
        Ok(("done", open.say("guess-learnt", &[("thing", &thing)])))
    }
}
