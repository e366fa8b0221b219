//! Jobs of the rule engine, each in a process of its own, which is ended when its time is up or its caller has gone.

use std::io::{Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use igrok::explain::Language;
use igrok::phrase;
use igrok::player::Signals;
use igrok_app::rules::job::Job;
use serde_json::{Value, json};

use crate::console;
use crate::failure::{At, Failure, Result, foreign};

const MOST_SECONDS: u64 = 5;
/// In bytes.
const LONGEST_ANSWER: u64 = 8 << 20;

pub(super) fn run(job: &Job, language: Language, signals: &Signals) -> Result<Value> {
    let output = in_own_process(serde_json::to_vec(job).map_err(foreign)?, language, signals)?;
    let answer: Result<Value, String> =
        serde_json::from_slice(&output).map_err(|_| Failure::new(phrase!("rules-need-room")))?;
    answer.map_err(Failure::new)
}

/// The other end, `igrok rules job`: reads a job from standard input, and prints its answer or its worded error.
pub(crate) fn work(language: Language) -> Result<()> {
    let job: Job =
        serde_json::from_reader(std::io::stdin().lock()).map_err(foreign).at(phrase!("standard-input"))?;
    console::print(json!(job.run(language).map_err(|failure| failure.say(language))))
}

fn in_own_process(input: Vec<u8>, language: Language, signals: &Signals) -> Result<Vec<u8>> {
    let mut command = crate::native::itself().at(phrase!("rule-engine"))?;
    command.args(["rules", "job", "--lang", language.code()]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().at(phrase!("rule-engine"))?;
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
            Err(RecvTimeoutError::Timeout) if !signals.is_stopped() && Instant::now() < deadline => {}
            // A process that has died gives no answer, which is not the same as a late one.
            Err(RecvTimeoutError::Disconnected) => break Ok(Vec::new()),
            ended => break ended,
        }
    };
    child.kill().and_then(|()| child.wait()).at(phrase!("rule-engine"))?;
    output.map_err(|_| Failure::new(phrase!("rules-too-slow", seconds = MOST_SECONDS)))
}
