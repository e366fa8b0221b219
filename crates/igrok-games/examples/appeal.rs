//! Fits how much each cue draws people to a move, and prints the weights for a game's `people.rs`.
//!
//!     cargo run --release -p igrok-games --example appeal -- chess|togyz GAMES.pgn
//!
//! Games with an odd number, counted from 0, are kept aside.

use std::error::Error;
use std::fs::File;

use igrok::player::Level;
use igrok::search::{Options, Search};
use igrok::{History, Step};
use igrok_games::record::Reader;
use igrok_games::{Kit, Spec, chess::Chess, togyz::Togyz};

/// The cues of each legal move, and the place of the one that was played.
type Sample = (Vec<Vec<f64>>, usize);

fn main() -> Result<(), Box<dyn Error>> {
    let samples = match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [game, path] if game == "chess" => samples(Chess::default(), path)?,
        [game, path] if game == "togyz" => samples(Togyz::default(), path)?,
        _ => return Err("give `chess` or `togyz`, and a file of games".into()),
    };
    let weights = fit(&samples[0]);
    println!("{:?}", weights.iter().map(|weight| (100.0 * weight).round() as i16).collect::<Vec<_>>());
    for (part, samples) in ["fitted", "kept aside"].iter().zip(&samples) {
        let is_first = |(cues, played): &&Sample| {
            let shares = shares(cues, &weights);
            shares.iter().all(|&share| share <= shares[*played])
        };
        let hits = samples.iter().filter(is_first).count();
        println!("{part}: the likeliest move was played in {hits} of {} positions", samples.len());
    }
    Ok(())
}

fn samples<G: Kit>(game: G, path: &str) -> Result<[Vec<Sample>; 2], Box<dyn Error>> {
    let mut options = Options::default();
    options.level = Some(Level::new(1.0));
    let mut search = Search::with_options(game.guide(&mut Spec::new("search"))?, options);
    let mut parts = [Vec::new(), Vec::new()];
    for (index, record) in Reader::new(File::open(path)?)?.enumerate() {
        let (mut history, _): (History<G>, _) = record.replay(game.clone());
        while let Some(Step::Move(played)) = history.undo() {
            let (mut all, mut place) = (Vec::new(), 0);
            search.each_cues(&mut history, &mut |mv, cues| {
                place = if mv == played { all.len() } else { place };
                all.push(cues.to_vec());
            });
            parts[index % 2].push((all, place));
        }
    }
    Ok(parts)
}

/// The softmax of the moves' appeals.
fn shares(cues: &[Vec<f64>], weights: &[f64]) -> Vec<f64> {
    let appeal = |cues: &Vec<f64>| cues.iter().zip(weights).map(|(cue, weight)| cue * weight).sum::<f64>();
    let shares: Vec<f64> = cues.iter().map(|cues| appeal(cues).exp()).collect();
    let whole: f64 = shares.iter().sum();
    shares.into_iter().map(|share| share / whole).collect()
}

/// The likeliest weights, by AdaGrad, with a slight pull to zero for the cues that are seldom seen.
fn fit(samples: &[Sample]) -> Vec<f64> {
    const PASSES: usize = 40;
    const RATE: f64 = 0.1;
    let count = samples.first().map_or(0, |(cues, _)| cues[0].len());
    let (mut weights, mut squares) = (vec![0.0; count], vec![1e-3; count]);
    for (cues, played) in std::iter::repeat_n(samples, PASSES).flatten() {
        let shares = shares(cues, &weights);
        for (cue, (weight, square)) in weights.iter_mut().zip(&mut squares).enumerate() {
            let expected: f64 = cues.iter().zip(&shares).map(|(cues, share)| cues[cue] * share).sum();
            let slope = cues[*played][cue] - expected - 0.5 * *weight / samples.len() as f64;
            *square += slope * slope;
            *weight += RATE * slope / square.sqrt();
        }
    }
    weights
}
