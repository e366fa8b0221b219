//! The network's inference, with the instructions that are picked at run time and without them.

use igrok::net::Evaluator;
use igrok::{Guide, History, Rng};
use igrok_games::chess::Chess;
use igrok_games::togyz::Togyz;
use igrok_games::{Kit, Spec};

use crate::{Outcome, timed};

pub(crate) fn compare() -> Outcome {
    measure(Togyz::default())?;
    measure(Chess::default())
}

/// Evaluates every child of each position of some random games, in turn, as a search would.
fn measure<G: Kit>(game: G) -> Outcome {
    const ROUNDS: usize = 200;
    let guide = game.guide(&mut "search:eval=net".parse::<Spec>()?)?;
    let (mut rng, mut states) = (Rng::new(1), Vec::new());
    while states.len() < 4_000 {
        let mut history = History::new(game.clone());
        while let Some(next) = history.random_move(&mut rng).filter(|_| history.steps().len() < 80) {
            for mv in history.moves() {
                history.play(mv)?;
                states.push(history.state().clone());
                history.undo();
            }
            history.play(next)?;
        }
    }
    let mut evaluator = Evaluator::new(guide.net().ok_or("the game has no network")?);
    let mut seconds = [0.0; 2];
    for _ in 0..ROUNDS {
        let picked =
            timed(|| states.iter().map(|state| evaluator.evaluate(&guide, &game, state)).collect::<Vec<_>>());
        let portable = timed(|| {
            states.iter().map(|state| evaluator.evaluate_portably(&guide, &game, state)).collect::<Vec<_>>()
        });
        if picked.0 != portable.0 {
            return Err("the two paths give different numbers".into());
        }
        seconds = [seconds[0] + picked.1, seconds[1] + portable.1];
    }
    let [picked, portable] = seconds.map(|seconds| seconds * 1e9 / (ROUNDS * states.len()) as f64);
    println!(
        "{}: {picked:.0} ns picked at run time, {portable:.0} ns portable, ratio {:.2}",
        G::NAME,
        portable / picked
    );
    Ok(())
}
