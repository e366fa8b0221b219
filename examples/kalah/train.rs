//! Trains an opponent for Kalah in one call, for so many minutes, and measures it.

mod inputs;
mod rules;

use std::time::Instant;

use igrok::History;
use igrok::arena::{Series, play_match};
use igrok::learn::{Course, Trained, train};
use igrok::player::{Level, Mcts, Opponent};
use inputs::Inputs;
use rules::Kalah;

const FILE: &str = "kalah-inputs.net";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let minutes = std::env::args().nth(1).map_or(Ok(10.0), |text| text.parse())?;
    if !std::fs::exists(FILE)? {
        let started = Instant::now();
        let clock = || started.elapsed().as_millis() as u64;
        let trained =
            train(&Kalah, &Inputs, &Course::minutes(minutes), &clock, &mut |stage, _| println!("{stage:?}"))?;
        std::fs::write(FILE, trained.to_bytes("kalah-inputs", "Trained by kalah-train"))?;
    }
    measure(&Trained::parse("kalah-inputs", &Inputs, &std::fs::read(FILE)?)?);
    Ok(())
}

fn measure(trained: &Trained) {
    let at =
        |level: u8| move || Opponent::new(&Kalah, Level::new(level.into())).with_training(Inputs, trained);
    let (start, mut series) = (&History::new(Kalah), Series::new(200, u64::MAX));
    (series.jobs, series.opening_plies) = (2, 3);
    for level in 2..=10 {
        let standings = play_match(start, at(level), at(level - 1), &series);
        println!("Level {level} scores {:.1}% against the one below", 100.0 * standings.score());
    }

    series.conditions.limits.movetime = Some(10);
    let standings = play_match(start, || at(10)().with_nodes(u64::MAX), Mcts::default, &series);
    println!("At equal time it scores {:.1}% against MCTS", 100.0 * standings.score());
}
