//! Another program, spoken to line by line, that may hang, flood or die at any moment.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// A longer line is read in pieces.
const LONGEST_LINE: u64 = 1 << 16;

pub(super) struct Process {
    child: Child,
    /// The command that asks it to end.
    farewell: &'static str,
    input: Sender<String>,
    output: Receiver<String>,
}

/// Why no line came.
#[derive(Debug, thiserror::Error)]
pub(super) enum Silence {
    #[error("gave no answer in time")]
    Late,
    #[error("ended")]
    Ended,
}

impl Process {
    /// Starts a program directly, with no shell. Threads do its reading and writing, so that neither can block us.
    pub(super) fn start(program: &str, args: &[String], farewell: &'static str) -> std::io::Result<Self> {
        let mut child = Command::new(program)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (input, to_write) = mpsc::channel::<String>();
        let (was_read, output) = mpsc::sync_channel(1024);
        let process = Self { child, farewell, input, output };
        std::thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        std::thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            std::iter::from_fn(|| read_line(&mut stdout, LONGEST_LINE))
                .try_for_each(|line| was_read.send(line))
        })?;
        Ok(process)
    }

    /// Sends one line. If the program has gone, the next [`line`](Self::line) says so.
    pub(super) fn send(&self, line: &str) {
        let _ = self.input.send(line.replace(['\n', '\r'], " ") + "\n");
    }

    /// The next line, if it comes before the deadline.
    pub(super) fn line(&self, deadline: Instant) -> Result<String, Silence> {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(Silence::Late)?;
        self.output
            .recv_timeout(left)
            .map_err(|error| if error == RecvTimeoutError::Timeout { Silence::Late } else { Silence::Ended })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(self.farewell);
        let deadline = Instant::now() + Duration::from_millis(200);
        while self.line(deadline).is_ok() {}
        // Either may fail only because the program has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Reads a line of at most `longest` bytes, whatever its encoding and its end. CR LF gives an empty line too.
/// `None` at the end of the input.
pub(super) fn read_line(source: &mut impl BufRead, longest: u64) -> Option<String> {
    let mut all = source.take(longest).bytes().map_while(Result::ok).peekable();
    all.peek()?;
    let bytes: Vec<u8> = all.take_while(|byte| !matches!(byte, b'\n' | b'\r')).collect();
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
}
