//! `igrok._native`. The package in `python` gives it its public face; answers cross as JSON.

mod board;
mod direct;
mod mcts;
mod rules;
mod thinking;

use std::ffi::OsString;
use std::sync::LazyLock;

use igrok::ToPhrase;
use igrok::arena::Results;
use igrok::explain::Language;
use igrok_app::Catalogue;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::standard);

fn refusal(cause: impl ToPhrase) -> PyErr {
    PyValueError::new_err(cause.to_phrase().say(Language::English))
}

fn language(code: &str) -> PyResult<Language> {
    Language::from_locale(code)
        .ok_or_else(|| refusal(format!("language `{code}`: the languages are en, ru and kk")))
}

fn json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| refusal(error.to_string()))
}

#[pyfunction]
fn games() -> Vec<&'static str> {
    CATALOGUE.entries().iter().map(|entry| entry.name).collect()
}

/// The Elo difference and its bounds, from how many pairs of games gave 0, ½, 1, 1½ and 2 points.
#[pyfunction]
fn elo(pairs: [u32; 5]) -> (f64, f64, f64) {
    let mut results = Results::default();
    for (halves, count) in (0..).zip(pairs) {
        for _ in 0..count {
            results.add(0, f64::from(halves / 2) / 2.0);
            results.add(1, f64::from(halves - halves / 2) / 2.0);
        }
    }
    let elo = results.elo();
    (elo.value, elo.low, elo.high)
}

/// Runs the `igrok` command, and returns its exit code.
#[pyfunction]
fn command(py: Python<'_>, program: Vec<OsString>, arguments: Vec<OsString>) -> PyResult<u8> {
    thinking::apart(py, |_| igrok_cli::run_within(&CATALOGUE, program, arguments))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<board::NativeBoard>()?;
    module.add_class::<rules::NativeRules>()?;
    module.add_function(wrap_pyfunction!(games, module)?)?;
    module.add_function(wrap_pyfunction!(elo, module)?)?;
    module.add_function(wrap_pyfunction!(command, module)?)?;
    module.add_function(wrap_pyfunction!(board::read_games, module)?)?;
    module.add_function(wrap_pyfunction!(mcts::mcts, module)?)
}
