//! The real binary, run in a scratch folder.

mod backup;
mod commands;
#[path = "../../../igrok-games/tests/games/damage.rs"]
mod damage;
mod domino;
mod draughts;
mod epd;
mod errors;
mod formats;
mod fuzz;
mod gomoku;
mod gtp;
mod guess;
mod learn;
mod matches;
mod messages;
mod odds;
mod out;
mod people;
mod play;
mod records;
mod refusals;
mod rules;
mod serve;
mod sheets;
mod siege;
mod small;
mod syzygy;
mod teachable;
mod uci;
mod workbench;
mod yixin;

use serde_json::Value;
use tempfile::TempDir;

struct Folder(TempDir);

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs igrok with some input. As in a shell, single quotes hold an argument together; `SELF` is igrok's path.
    fn run_with(&self, line: &str, input: &str) -> Run {
        let parts = line.split('\'').enumerate();
        let args =
            parts.flat_map(
                |(place, part)| if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
            );
        let program = env!("CARGO_BIN_EXE_igrok");
        let mut command = assert_cmd::Command::new(program);
        command.current_dir(self.0.path()).env("NO_COLOR", "1").env("IGROK_HOME", "home").write_stdin(input);
        command.args(args.map(|arg| arg.replace("SELF", program)));
        if !line.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn run(&self, line: &str) -> Run {
        self.run_with(line, "")
    }

    /// The one object that a successful command prints.
    #[track_caller]
    fn json(&self, line: &str) -> Value {
        let run = self.run(&format!("{line} --json"));
        assert_eq!((run.code, run.out.lines().count()), (0, 1), "{line}: {}", run.err);
        serde_json::from_str(&run.out).unwrap()
    }
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Checks the fields that `expected` has.
#[track_caller]
fn assert_has(found: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(name), Some(value), "`{name}` in {found}");
    }
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("`{part}` is missing, or out of order, in:\n{text}"))
            .1;
    }
}
