//! Looking at what was taught, and changing it.

use igrok::phrase;
use igrok_reason::guess::Base;
use serde_json::json;

use super::{Open, worded};
use crate::commands::talk;
use crate::console::{plain, table, wrap};
use crate::failure::{At, Result};
use crate::input;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Set a thing's answer to a question. Either may be new
    Set {
        /// The thing
        thing: String,
        /// The question
        question: String,
        /// yes, no, or ? for unknown
        answer: String,
    },
    /// Rename a thing, or reword a question
    Rename {
        /// The thing or the question
        old: String,
        /// Its new text
        new: String,
    },
    /// Remove a thing or a question
    Remove {
        /// The thing or the question
        name: String,
    },
}

/// The things of a name. `frog#2` is the second of them alone.
fn things(base: &Base, name: &str) -> Vec<usize> {
    let numbered = || {
        let (name, number) = name.rsplit_once('#')?;
        base.find(name).get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
    };
    let found =
        [name, talk::bare(name)].into_iter().map(|name| base.find(name)).find(|found| !found.is_empty());
    found.unwrap_or_else(|| numbered().into_iter().collect())
}

fn filled(text: &str) -> Result<String> {
    if text.trim_matches(|c: char| c == '?' || c.is_whitespace()).is_empty() {
        Err(phrase!("may-not-be-empty")).at(phrase!("name-or-question"))
    } else {
        Ok(plain(text))
    }
}

pub(super) fn apply(base: &mut Base, command: &Command) -> Result<()> {
    let missing = |name: &str| Err(phrase!("no-thing-or-question")).at(format_args!("`{name}`"));
    match command {
        Command::Set { thing, question, answer: text } => {
            let answer = input::truth(text);
            if answer.is_none() && !input::is_dont_know(text) {
                return Err(phrase!("bad-answer")).at(format_args!("`{text}`"));
            }
            let (mut things, question) = (things(base, thing), base.question(&filled(question)?));
            if things.is_empty()
                && thing.rsplit_once('#').is_some_and(|(name, _)| !base.find(name).is_empty())
            {
                return missing(thing);
            }
            if things.is_empty() {
                things.push(base.add(talk::bare(&filled(thing)?), []));
            }
            things.into_iter().for_each(|thing| base.set(thing, question, answer));
        }
        Command::Rename { old, new } => match (&things(base, old)[..], base.find_question(old), filled(new)?)
        {
            ([], None, _) => return missing(old),
            ([], Some(question), new) => {
                return base
                    .reword(question, &new)
                    .then_some(())
                    .ok_or_else(|| phrase!("question-twice"))
                    .at(format_args!("`{new}`"));
            }
            (things, _, new) => things.iter().for_each(|&thing| base.rename(thing, &new)),
        },
        Command::Remove { name } => match (&things(base, name)[..], base.find_question(name)) {
            ([], None) => return missing(name),
            ([], Some(question)) => base.remove_question(question),
            (things, _) => things.iter().rev().for_each(|&thing| base.remove(thing)),
        },
    }
    Ok(())
}

pub(super) fn list(console: crate::console::Console, open: &Open, thing: Option<&str>) -> Result<()> {
    let base = &open.base()?;
    let Some(name) = thing else {
        let names: Vec<&str> = base.names().collect();
        return console.report(&json!({ "things": names, "questions": base.questions() }), || {
            let questions =
                (0..base.questions().len()).map(|question| format!("\n  {}", plain(worded(base, question))));
            let size =
                open.say("guess-size", &[("things", &names.len()), ("questions", &base.questions().len())]);
            format!(
                "{size}\n{}\n{}",
                wrap("  ", plain(names.join(", ")).split(' ')),
                questions.collect::<String>()
            )
        });
    };
    let things = things(base, name);
    if things.is_empty() {
        return Err(phrase!("no-such-thing")).at(format_args!("`{name}`"));
    }
    let words = [open.say("talk-no", &[]), open.say("talk-yes", &[])];
    things.into_iter().try_for_each(|thing| {
        let answers =
            base.answers(thing).map(|(question, answer)| (base.questions()[question].clone(), answer.into()));
        console.report(
            &json!({ "name": base.name(thing), "answers": answers.collect::<serde_json::Map<_, _>>() }),
            || {
                let row = |(question, answer): (usize, bool)| {
                    vec![
                        plain(format_args!("  {}", worded(base, question))),
                        words[usize::from(answer)].clone(),
                    ]
                };
                format!(
                    "{}\n{}",
                    plain(base.name(thing)),
                    table("ll", &base.answers(thing).map(row).collect::<Vec<_>>())
                )
            },
        )
    })
}
