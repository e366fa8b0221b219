//! Routes for rule files.

use igrok::phrase;
use serde_json::{Value, json};

use super::call::{Call, Fields};
use crate::failure::{At, Result, field};
use crate::rules::job::{Job, Task};

/// In bytes.
const LONGEST_TEXT: usize = 100_000;

pub(super) fn examples(call: &Call<'_>) -> Result<Value> {
    call.read(|_| Ok(()))?;
    let listed = igrok_reason::EXAMPLES
        .iter()
        .zip(igrok_reason::RUSSIAN_EXAMPLES)
        .map(|((name, text), (_, russian))| json!({ "name": name, "text": text, "russian": russian }));
    Ok(json!({ "examples": listed.collect::<Vec<_>>() }))
}

pub(super) fn check(call: &Call<'_>) -> Result<Value> {
    work(call, |_| Ok(Task::Check))
}

pub(super) fn run(call: &Call<'_>) -> Result<Value> {
    work(call, |fields| Ok(Task::Run(fields.take("query")?)))
}

pub(super) fn ask(call: &Call<'_>) -> Result<Value> {
    work(call, |fields| Ok(Task::Ask(fields.need("goal")?)))
}

pub(super) fn why(call: &Call<'_>) -> Result<Value> {
    work(call, |fields| Ok(Task::Why(fields.need("fact")?)))
}

pub(super) fn solve(call: &Call<'_>) -> Result<Value> {
    work(call, |fields| Ok(Task::Solve(fields.take("method")?.unwrap_or_default())))
}

pub(super) fn play(call: &Call<'_>) -> Result<Value> {
    work(call, |fields| {
        Ok(Task::Play {
            plan: fields.need("plan")?,
            steps: fields.take("steps")?.unwrap_or_default(),
            hint: fields.take("hint")? == Some(true),
        })
    })
}

pub(super) fn graph(call: &Call<'_>) -> Result<Value> {
    work(call, |fields| {
        Ok(Task::Graph { proof: fields.take("proof")?, derived: fields.take("derived")? == Some(true) })
    })
}

fn work(call: &Call<'_>, task: impl FnOnce(&mut Fields) -> Result<Task>) -> Result<Value> {
    let job = call.read(|fields| {
        Ok(Job {
            text: fields.need("text")?,
            files: fields.take("files")?.unwrap_or_default(),
            set: fields.take("set")?.unwrap_or_default(),
            task: task(fields)?,
        })
    })?;
    if job.text.len() > LONGEST_TEXT {
        return Err(phrase!("text-too-long", most = LONGEST_TEXT)).at(field("text"));
    }
    if job.text.len() + job.files.values().map(String::len).sum::<usize>() > LONGEST_TEXT {
        return Err(phrase!("text-too-long", most = LONGEST_TEXT)).at(field("files"));
    }
    call.host.run_rules(&job, call.language, call.signals)
}
