//! Routes for rule files.
//!
//! The rule engine cannot be interrupted, and a short file can keep it busy for long. So each job runs in a process
//! of its own, which is ended when its time is up or its caller has gone.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::commands::rules::job::{Job, Task};
use crate::failure::{At, Failure, Result};
use crate::server::call::{Call, Fields};

const MOST_SECONDS: u64 = 5;
/// In bytes.
const LONGEST_TEXT: usize = 100_000;
const LONGEST_ANSWER: u64 = 8 << 20;

pub(super) fn examples(call: &Call<'_>) -> Result<Value> {
    call.read(|_| Ok(()))?;
    let listed = igrok_reason::EXAMPLES.iter().map(|(name, text)| json!({ "name": name, "text": text }));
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

pub(super) fn graph(call: &Call<'_>) -> Result<Value> {
    work(call, |fields| {
        Ok(Task::Graph { proof: fields.take("proof")?, derived: fields.take("derived")? == Some(true) })
    })
}

fn work(call: &Call<'_>, task: impl FnOnce(&mut Fields) -> Result<Task>) -> Result<Value> {
    let job = call.read(|fields| {
        Ok(Job {
            text: fields.need("text")?,
            set: fields.take("set")?.unwrap_or_default(),
            task: task(fields)?,
        })
    })?;
    if job.text.len() > LONGEST_TEXT {
        return Err(format!("it is longer than the limit of {LONGEST_TEXT} bytes")).at("`text`");
    }
    let output = in_own_process(call, serde_json::to_vec(&job).at("JSON")?)?;
    let answer: Result<Value, String> = serde_json::from_slice(&output)
        .map_err(|_| Failure::new("the rules need more room than the web gives them; use `igrok rules`"))?;
    answer.map_err(Failure::Message)
}

fn in_own_process(call: &Call<'_>, input: Vec<u8>) -> Result<Vec<u8>> {
    let mut command = Command::new(std::env::current_exe().at("the rule engine")?);
    command
        .args(["rules", "job", "--lang", call.language.code()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().at("the rule engine")?;
    let (pipes, (sender, output)) = (child.stdin.take().zip(child.stdout.take()), channel());
    std::thread::spawn(move || {
        let (mut stdin, stdout) = pipes?;
        stdin.write_all(&input).ok()?;
        drop(stdin);
        let mut output = Vec::new();
        stdout.take(LONGEST_ANSWER).read_to_end(&mut output).ok()?;
        sender.send(output).ok()
    });
    let deadline = Instant::now() + Duration::from_secs(MOST_SECONDS);
    let output = loop {
        match output.recv_timeout(Duration::from_millis(20)) {
            Err(RecvTimeoutError::Timeout) if !call.signals.is_stopped() && Instant::now() < deadline => {}
            ended => break ended,
        }
    };
    child.kill().and_then(|()| child.wait()).at("the rule engine")?;
    output.map_err(|_| {
        Failure::new(format_args!(
            "the rules were stopped at the limit of {MOST_SECONDS} seconds; use `igrok rules`"
        ))
    })
}
