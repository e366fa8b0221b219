//! Rule files: what can be asked of one, and the answers.

pub mod check;
pub mod graph;
pub mod job;
pub mod solve;
pub mod why;

use igrok::explain::Messages;
use igrok::{Phrase, ToPhrase, phrase};
use igrok_reason::{Error, Fact, Knowledge, Reply, Value};
use serde_json::json;

use crate::failure::{At, Failure, Result};
use crate::number::{self, Decimal};
use crate::words::{self, plain, say};

/// A rule file that has been read, and how to speak of it.
pub struct Open {
    pub knowledge: Knowledge,
    pub name: Phrase,
    pub messages: Messages,
}

impl Open {
    pub fn new(name: impl ToPhrase, parsed: Result<Knowledge, Error>, messages: Messages) -> Result<Self> {
        let knowledge = parsed.map_err(|error| failure(&name, &error, &messages))?;
        Ok(Self { knowledge, name: name.to_phrase(), messages })
    }

    /// A goal or a fact as a person typed it, with brackets around a name or a value of several words.
    pub fn goal(&mut self, typed: &str) -> String {
        let bracketed = |side: &str| {
            let is_words =
                side.chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || "_-'’".contains(c));
            let is_name = is_words && side.trim().parse::<f64>().is_err();
            if is_name { Value::from(side.trim()).to_string() } else { side.trim().to_owned() }
        };
        let written = typed.split('=').map(bracketed).collect::<Vec<_>>().join(" = ");
        let Err(error) = self.knowledge.check_names(typed) else { return typed.to_owned() };
        // Of two errors, one about a slip in the name says more than one about its missing brackets.
        let is_slip = |error: &Error| error.message_phrase().kind() == Some("unknown-name");
        match self.knowledge.check_names(&written) {
            Err(other) if is_slip(&error) || !is_slip(&other) => typed.to_owned(),
            _ => written,
        }
    }

    /// Does something with the knowledge, and words its error.
    pub fn with<T>(&mut self, work: impl FnOnce(&mut Knowledge) -> Result<T, Error>) -> Result<T> {
        work(&mut self.knowledge).map_err(|error| failure(&self.name, &error, &self.messages))
    }

    pub fn say(&self, id: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
        say(&self.messages, id, values)
    }

    /// A name that is a slip away from one of the file's is refused, since setting it would change nothing.
    pub fn set_flag(&mut self, fact: &str) -> Result<()> {
        let attribute = fact.split('=').next().unwrap_or_default().split(" cf ").next().unwrap_or_default();
        let is_known =
            self.knowledge.check_names(attribute.split(" уверенность ").next().unwrap_or_default());
        is_known.map_err(|error| failure(format!("--set {fact}"), &error, &self.messages))?;
        self.set(fact).map_err(|failure| match failure {
            Failure::Shown(cause, lines) => Failure::Shown(cause.at(format_args!("--set {fact}")), lines),
            failure => failure.to_phrase().at(format_args!("--set {fact}")).into(),
        })
    }

    /// Stores a fact. An answer to a question may be written in any way that a person would.
    pub fn set(&mut self, fact: &str) -> Result<()> {
        match self.as_answer(fact) {
            Some((name, Ok(answer))) => self.with(|knowledge| knowledge.answer(&name, answer)),
            _ => self.with(|knowledge| knowledge.set(fact)),
        }
    }

    /// The same for one who sees the question and not its name: an answer that does not fit is told what would.
    pub fn set_answer(&mut self, fact: &str) -> Result<()> {
        self.set(fact)
            .map_err(|failure| self.as_answer(fact).and_then(|(_, read)| read.err()).unwrap_or(failure))
    }

    /// The question that a fact is about, if any, and its value read as an answer.
    fn as_answer(&mut self, fact: &str) -> Option<(String, Result<Option<Value>>)> {
        let (name, text) = fact.split_once('=')?;
        let name = name.trim().trim_matches(['[', ']']).to_lowercase();
        let question =
            self.knowledge.questions().into_iter().find(|question| question.name.to_lowercase() == name)?;
        Some((name, read_answer(&question.reply, text, Decimal::Point)))
    }
}

pub fn failure(name: impl ToPhrase, error: &Error, messages: &Messages) -> Failure {
    let proofs = error.proofs().iter().map(|proof| format!("\n{}", why::proof_text(proof, messages)));
    let lines = [error.excerpt().to_owned()].into_iter().chain(proofs).collect::<Vec<_>>().join("\n");
    Failure::Shown(Failure::in_text(name, error).to_phrase(), lines)
}

/// The answer that some text gives, or `None` for "don't know". `mark` decides a number such as `2.500`.
pub fn read_answer(reply: &Reply, text: &str, mark: Decimal) -> Result<Option<Value>> {
    let bare = text.trim().trim_matches(['[', ']']).to_lowercase();
    let found = match reply {
        Reply::OneOf(choices) => {
            let is_it = |choice: &&Value| match choice {
                Value::Name(name) => {
                    name.to_lowercase() == bare
                        || words::truth(&bare).is_some_and(|truth| **choice == truth.into())
                }
                &&Value::Number(number) => number::read(text, mark) == Some(number),
            };
            choices.iter().find(is_it).cloned()
        }
        Reply::Number => number::read(text, mark).map(Value::Number),
        _ => words::truth(text).map(Value::from),
    };
    if found.is_some() || words::is_dont_know(text) {
        return Ok(found);
    }
    let cause = match reply {
        Reply::OneOf(choices) => phrase!("answer-one-of", choices = listed(choices)),
        Reply::Number => phrase!("answer-number"),
        _ => phrase!("answer-yes-no"),
    };
    Err(cause).at(format_args!("`{}`", text.trim()))
}

pub fn listed(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

pub fn fact_text(fact: &Fact) -> String {
    plain(if fact.cf < 1.0 {
        format!("{fact}  cf {}", (fact.cf * 1e4).round() / 1e4)
    } else {
        fact.to_string()
    })
}

pub fn value_json(value: &Value) -> serde_json::Value {
    match value {
        Value::Name(name) => name.as_str().into(),
        &Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e16 => (number as i64).into(),
        &Value::Number(number) => number.into(),
    }
}

pub fn fact_json(fact: &Fact) -> serde_json::Value {
    let args: Vec<_> = fact.args.iter().map(value_json).collect();
    json!({ "name": fact.name, "args": args, "value": value_json(&fact.value), "cf": fact.cf })
}

pub fn facts_json(facts: &[Fact]) -> serde_json::Value {
    facts.iter().map(fact_json).collect()
}

/// What holds of a goal, or else its denial.
pub fn findings(open: &mut Open, goal: &str) -> Result<Vec<Fact>> {
    let facts = open.with(|knowledge| knowledge.query(goal))?;
    if facts.is_empty() && !goal.contains('?') {
        return Ok(open.knowledge.query(&format!("{goal} = no")).unwrap_or_default());
    }
    Ok(facts)
}
