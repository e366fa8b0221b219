//! A rule file that has been read.

use std::sync::Mutex;

use igrok_app::failure::{Failure, Result};
use igrok_app::rules::Open;
use igrok_app::rules::job::{Task, perform};
use igrok_app::words;
use igrok_games::Lines;
use igrok_reason::Knowledge;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::thinking::apart;
use crate::{json, refusal};

#[pyclass(frozen, module = "igrok._native")]
pub(crate) struct NativeRules(Mutex<Knowledge>, igrok::explain::Language, String);

impl NativeRules {
    fn with<T: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut Open) -> Result<T> + Send) -> PyResult<T> {
        let done = apart(py, |_| {
            let mut kept = self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            let knowledge =
                std::mem::replace(&mut *kept, Knowledge::parse("").expect("no rules have no fault"));
            let mut open = Open::new(&self.2, Ok(knowledge), words::messages(self.1, None))?;
            let done = work(&mut open);
            *kept = open.knowledge;
            done
        });
        done?.map_err(|failure| worded(&failure, self.1))
    }
}

/// With the lines that show the fault.
fn worded(failure: &Failure, language: igrok::explain::Language) -> PyErr {
    let lines = if let Failure::Shown(_, lines) = failure { lines.as_str() } else { "" };
    PyValueError::new_err(format!("{}\n{lines}", failure.say(language)).trim_end().to_owned())
}

fn decode(bytes: &[u8]) -> std::io::Result<String> {
    Lines::new(bytes)?.map(|line| line.map(|line| line + "\n")).collect()
}

#[pymethods]
impl NativeRules {
    /// `include` gives the bytes of a file that the text includes, or `None` if there is no such file.
    #[new]
    fn new(bytes: &[u8], name: String, language: &str, include: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (text, language) =
            (decode(bytes).map_err(|error| refusal(format!("{name}: {error}")))?, crate::language(language)?);
        let parsed = Knowledge::parse_with(&text, |name| {
            let bytes = include.call1((name,)).and_then(|bytes| bytes.extract::<Option<Vec<u8>>>());
            Some(
                bytes
                    .transpose()?
                    .map_err(|error| error.to_string())
                    .and_then(|bytes| decode(&bytes).map_err(|error| error.to_string())),
            )
        });
        let open = Open::new(&name, parsed, words::messages(language, None))
            .map_err(|failure| worded(&failure, language))?;
        Ok(Self(Mutex::new(open.knowledge), language, name))
    }

    fn set(&self, py: Python<'_>, fact: &str) -> PyResult<()> {
        self.with(py, |open| open.set(fact))
    }

    fn answer(&self, py: Python<'_>, fact: &str) -> PyResult<()> {
        self.with(py, |open| open.set_answer(fact))
    }

    fn forget(&self, py: Python<'_>, pattern: &str) -> PyResult<usize> {
        self.with(py, |open| open.with(|knowledge| knowledge.forget(pattern)))
    }

    /// Does what the API's route `rules/TASK` does.
    fn perform(&self, py: Python<'_>, task: &str, text: Option<String>) -> PyResult<String> {
        let task = match (task, text) {
            ("run", query) => Task::Run(query),
            ("ask", Some(goal)) => Task::Ask(goal),
            ("why", Some(fact)) => Task::Why(fact),
            ("solve", _) => Task::Solve(Default::default()),
            ("check", _) => Task::Check,
            _ => return Err(refusal(format!("`{task}` is no task, or lacks its text"))),
        };
        json(&self.with(py, |open| perform(open, &task, usize::MAX))?)
    }
}
