//! Waiting until a brain listens again after its move.
//!
//! A brain with a thread for thinking may print its move first and only then stop throwing its input away, as
//! Rapfi does. The protocol has no `isready`, but `ABOUT` is one word, changes nothing and must be answered.

use std::time::{Duration, Instant};

use crate::protocol::outside::{HANDSHAKE, after};
use crate::protocol::process::{Process, Silence};

/// The milliseconds after which `ABOUT` is sent again. A brain that never answers it is left alone for as long.
const PAUSE: u64 = 50;
/// How long a brain has to show that it answers `ABOUT` at all.
const FIRST_WAIT: u64 = 1_000;

#[derive(Default)]
pub(super) struct Readiness {
    /// When the brain moved, until it has been heard from again.
    pub(super) moved: Option<Instant>,
    /// Its answer to `ABOUT`, which may be an error.
    about: Option<String>,
    is_mute: bool,
}

impl Readiness {
    /// Returns once the brain can be sent a command. If it has gone wrong, its next move shows that.
    pub(super) fn wait(&mut self, process: &Process) {
        let Some(moved) = self.moved.take() else { return };
        if self.is_mute {
            return std::thread::sleep(Duration::from_millis(PAUSE).saturating_sub(moved.elapsed()));
        }
        let deadline = after(if self.about.is_some() { HANDSHAKE } else { FIRST_WAIT });
        while Instant::now() < deadline {
            process.send("ABOUT");
            match reply(process, after(PAUSE)) {
                Ok(line) => {
                    self.about = Some(line);
                    return;
                }
                Err(Silence::Ended(_)) => return,
                Err(Silence::Late) => {}
            }
        }
        self.is_mute = true;
    }

    /// Whether a line answers an `ABOUT` that was sent once too often.
    pub(super) fn is_echo(&self, line: &str) -> bool {
        self.about.as_deref() == Some(line)
    }
}

/// The next line that is not chatter.
fn reply(process: &Process, deadline: Instant) -> Result<String, Silence> {
    loop {
        let line = process.line(deadline)?;
        let first = line.split_whitespace().next().map(str::to_uppercase);
        if !matches!(first.as_deref(), None | Some("MESSAGE" | "DEBUG" | "INFO")) {
            return Ok(line);
        }
    }
}
