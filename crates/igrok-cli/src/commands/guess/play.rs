//! The dialogue: asking, guessing and being taught.

use igrok_reason::guess::{Base, Mode, Round, Step};
use serde_json::json;

use super::{Open, worded};
use crate::commands::talk::{self, Talk};
use crate::failure::Result;
use crate::input;

pub(super) fn run(open: &Open, mode: Mode) -> Result<()> {
    talk::hold(open.console, |talk| {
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

fn given<'a>(round: &'a Round<'_>) -> impl Iterator<Item = (usize, bool)> + use<'a> {
    round.answers().iter().filter_map(|&(question, answer)| Some((question, answer?)))
}

/// Each part of a lesson is stored as soon as it is given.
fn learn(open: &Open, talk: &mut Talk, base: &Base, round: &Round<'_>, wrong: &[usize]) -> Result<()> {
    let typed = talk.name(&talk.words("guess-what", &[]))?;
    let name = talk::bare(&typed);
    talk.report(&json!({ "thing": name, "guessed": false, "questions": round.answers().len() }))?;
    if base.find(name).iter().any(|thing| wrong.contains(thing)) {
        return talk.tell("guess-said", &[]);
    }
    let differs = |thing: usize| {
        let differ = move |&(question, answer): &(usize, bool)| base.answer(thing, question) == Some(!answer);
        given(round).filter(differ).map(|(question, _)| worded(base, question)).collect::<Vec<_>>()
    };
    let differences = base.find(name).into_iter().map(differs).min_by_key(Vec::len).unwrap_or_default();
    open.shelf.change(open.applying(|now| {
        // A known name with other answers becomes a second thing, so that the first is still found.
        let answers: Vec<_> = given(round)
            .map(|(question, answer)| (now.question(&base.questions()[question]), answer))
            .collect();
        let fits = |&thing: &usize| {
            answers.iter().all(|&(question, answer)| now.answer(thing, question) != Some(!answer))
        };
        let thing = now.find(name).into_iter().find(fits).unwrap_or_else(|| now.add(name, []));
        answers.iter().for_each(|&(question, answer)| now.set(thing, question, Some(answer)));
        Ok(())
    }))?;
    if !differences.is_empty() {
        talk.tell("guess-known", &[("thing", &talk.noun(name)), ("questions", &differences.join(" "))])?;
    }
    if let Some(&other) = wrong.iter().find(|&&other| differs(other).is_empty()) {
        while !tell_apart(open, talk, base, round, name, other)? {
            talk.tell("guess-new-question", &[])?;
        }
    }
    talk.tell("guess-learnt", &[("thing", &talk.noun(name))])
}

/// Asks for a question. Returns whether that settles the matter.
fn tell_apart(
    open: &Open,
    talk: &mut Talk,
    base: &Base,
    round: &Round<'_>,
    name: &str,
    other: usize,
) -> Result<bool> {
    let (thing, rival) = (talk.noun(name), talk.noun(base.name(other)));
    let prompt = talk.words("guess-question", &[("thing", &thing), ("other", &rival)]);
    let text = talk.text(&prompt)?;
    if talk::is_reply(&text) || input::truth(&text).is_some() {
        return Ok(input::is_dont_know(&text));
    }
    // The base may have changed meanwhile, so both things are found again by their names and answers.
    let find = |now: &Base, name: &str, answers: &mut dyn Iterator<Item = (usize, bool)>| {
        let answers: Vec<_> = answers
            .map(|(question, answer)| (now.find_question(&base.questions()[question]), answer))
            .collect();
        let fits = |&thing: &usize| {
            answers
                .iter()
                .all(|&(question, answer)| question.is_none_or(|own| now.answer(thing, own) == Some(answer)))
        };
        now.find(name).into_iter().find(fits)
    };
    let known = base.find_question(&text).and_then(|question| base.answer(other, question));
    let store = |answer: bool| {
        open.shelf.amend(open.applying(|now| {
            let things =
                [find(now, name, &mut given(round)), find(now, base.name(other), &mut base.answers(other))];
            let question = now.question(&text);
            for (thing, answer) in things.into_iter().zip([answer, known.unwrap_or(!answer)]) {
                thing.inspect(|&thing| now.set(thing, question, Some(answer)));
            }
            Ok(())
        }))
    };
    if let Some((_, answer)) = given(round).find(|&(question, _)| base.find_question(&text) == Some(question))
    {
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
