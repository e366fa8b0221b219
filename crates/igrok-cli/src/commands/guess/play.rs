//! The dialogue: asking, guessing and being taught.

use igrok_reason::guess::{Base, Mode, Round, Step};
use serde_json::json;

use super::lesson::Lesson;
use super::{Open, worded};
use crate::commands::talk::{self, Talk};
use crate::failure::Result;
use crate::input;

pub(super) fn run(console: crate::console::Console, open: &Open, mode: Mode) -> Result<()> {
    talk::hold(console, |talk| {
        talk.tell("guess-welcome", &[])?;
        loop {
            play(open, talk, mode)?;
            if !talk.yes(&talk.words("talk-again", &[]))? {
                return Ok(());
            }
        }
    })
}

fn play(open: &Open, talk: &mut Talk, mode: Mode) -> Result<()> {
    let base = &open.base()?;
    let (mut round, mut earlier, mut wrong) = (Round::new(base, mode), Vec::new(), Vec::new());
    loop {
        let step = round.step();
        let text = match step {
            Step::Ask(question) => worded(base, question),
            Step::Guess(thing) => talk.words("guess-is-it", &[("thing", &talk.noun(base.name(thing)))]),
            Step::GiveUp => break,
        };
        // `None` takes the last answer back.
        let reply = talk.ask(&text, |talk, line| match input::truth(line) {
            None if input::is_back(line) => Ok(None),
            None if !input::is_dont_know(line) => Err(talk.words("guess-answers", &[])),
            answer => Ok(Some(answer)),
        })?;
        let Some(answer) = reply else {
            (round, wrong) = earlier.pop().unwrap_or((round, wrong));
            continue;
        };
        earlier.push((round.clone(), wrong.clone()));
        match step {
            Step::Guess(thing) if answer == Some(true) => {
                let asked = round.answers().len();
                talk.report(&json!({ "thing": base.name(thing), "guessed": true, "questions": asked }))?;
                return talk.tell("guess-won", &[("questions", &asked)]);
            }
            Step::Guess(thing) => {
                wrong.push(thing);
                round.reject(thing);
            }
            Step::Ask(question) => round.answer(question, answer),
            Step::GiveUp => {}
        }
    }
    learn(open, talk, base, &round, &wrong)
}

/// Each part of a lesson is stored as soon as it is given.
fn learn(open: &Open, talk: &mut Talk, base: &Base, round: &Round<'_>, wrong: &[usize]) -> Result<()> {
    let typed = talk.name(&talk.words("guess-what", &[]))?;
    let name = talk::bare(&typed);
    talk.report(&json!({ "thing": name, "guessed": false, "questions": round.answers().len() }))?;
    let lesson = &Lesson { open, base, round, name };
    if lesson.was_guessed(wrong) {
        return talk.tell("guess-said", &[]);
    }
    let differences = base.find(name).into_iter().map(|thing| lesson.differences(thing));
    let differences = differences.min_by_key(Vec::len).unwrap_or_default();
    lesson.store_thing()?;
    if !differences.is_empty() {
        talk.tell("guess-known", &[("thing", &talk.noun(name)), ("questions", &differences.join(" "))])?;
    }
    if let Some(other) = lesson.rival(wrong) {
        while !tell_apart(talk, lesson, other)? {
            talk.tell("guess-new-question", &[])?;
        }
    }
    talk.tell("guess-learnt", &[("thing", &talk.noun(name))])
}

/// Asks for a question. Returns whether that settles the matter.
fn tell_apart(talk: &mut Talk, lesson: &Lesson<'_>, other: usize) -> Result<bool> {
    let (thing, rival) = (talk.noun(lesson.name), talk.noun(lesson.base.name(other)));
    let prompt = talk.words("guess-question", &[("thing", &thing), ("other", &rival)]);
    let text = talk.text(&prompt)?;
    if talk::is_reply(&text) || input::truth(&text).is_some() {
        return Ok(input::is_dont_know(&text));
    }
    let known = lesson.known(other, &text);
    let store = |answer: bool| lesson.store_question(other, &text, answer);
    if let Some(answer) = lesson.answered(&text) {
        return store(answer).map(|()| known != Some(answer));
    }
    // If the input ends here, the question is kept with its likelier answer.
    let likely = known != Some(true);
    store(likely)?;
    let answer = talk.yes(&talk.words("guess-answer", &[("thing", &thing)]))?;
    if answer != likely {
        store(answer)?;
    }
    Ok(known != Some(answer))
}
