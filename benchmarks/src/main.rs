//! Benchmarks. `docs/benchmarks.md` has their commands and results.

mod endings;
mod guess;
mod inference;
mod opponent;
mod rival;
mod solvers;

use std::error::Error;
use std::sync::LazyLock;
use std::time::Instant;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["inference"] => inference::compare(),
        ["solve", ref files @ ..] if !files.is_empty() => {
            files.iter().try_for_each(|file| solvers::compare(file))
        }
        ["endings", file] => endings::measure(file),
        ["opponent", games] => games.parse().map(opponent::against_random).map_err(Into::into),
        ["slices"] => {
            opponent::slices();
            Ok(())
        }
        ["guess"] => guess::measure(),
        ["rollouts"] => rival::rollouts(),
        ["match", games, millis] => rival::play(games.parse()?, millis.parse()?),
        _ => {
            Err("the benchmarks are: inference | endings FILE | guess | opponent GAMES | slices | solve FILE... | rollouts | match GAMES MILLISECONDS".into())
        }
    }
}

/// What some work returns, and the seconds that it takes.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}
