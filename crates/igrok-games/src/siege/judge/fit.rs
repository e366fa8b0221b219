//! Fitting the judge to games between the classic players.

use igrok::learn::Adam;
use igrok::{Game, Rng, Turn};

use super::super::plan::Plan;
use super::super::temper::Temper;
use super::super::{Order, Phase, Siege};
use super::features::{self, FEATURES, Features};
use super::{HIDDEN, Judge};
use crate::{Kit, Spec};

/// How often a turn follows any of the search's plans, so that the judge learns where those lead too.
const EXPLORING: f64 = 0.3;
/// How many plans that is among.
const PLANS: usize = 10;
/// How much of a position's target is the next one's target. The rest is the judge's own view of that position,
/// which has less of the dice in it.
const LAMBDA: f32 = 0.8;
const EPOCHS: usize = 24;
const BATCH: usize = 64;
/// The learning rate at the start. It falls evenly to nothing.
const RATE: f32 = 0.004;

/// Plays games between the classic players, over both scenarios and every defence, and fits the evaluation of
/// `search` to their results. Returns its weights, as the file `siege.judge` holds them.
pub fn fit_judge(games: u64, seed: u64) -> String {
    let settings = ["basic", "advanced"]
        .map(|scenario| ["mixed", "artillery", "hover", "free"].map(|defence| (scenario, defence)));
    let open = |&(scenario, defence): &(&str, &str)| {
        let mut spec = Spec::new(Siege::NAME);
        spec.set("scenario", scenario);
        spec.set("defence", defence);
        Siege::from_spec(&mut spec).expect("the ready defences are tested")
    };
    let sieges: Vec<Siege> = settings.as_flattened().iter().map(open).collect();
    let played: Vec<_> = (0..games)
        .zip(sieges.iter().cycle())
        .map(|(number, game)| play(game, &mut Rng::stream(seed, number)))
        .collect();

    let mut rng = Rng::stream(seed, games);
    let mut judge = Judge::from_fn(|| (rng.below(2001) as f32 - 1000.0) / 4000.0);
    // A row for each feature, and one for the output.
    let (mut gradients, mut adam) = ([[0.0; HIDDEN]; FEATURES + 1], Adam::new((FEATURES + 1) * HIDDEN));
    for epoch in 0..EPOCHS {
        let mut samples: Vec<(&Features, f32)> = Vec::new();
        let lambda = if epoch == 0 { 1.0 } else { LAMBDA };
        for (positions, level) in &played {
            let mut target = *level;
            for features in positions.iter().rev() {
                samples.push((features, target));
                target = lambda * target + (1.0 - lambda) * judge.level(&judge.hidden(features));
            }
        }
        rng.shuffle(&mut samples);
        for (done, batch) in samples.chunks(BATCH).enumerate() {
            for &(features, target) in batch {
                add_gradients(&judge, features, target, &mut gradients);
            }
            let progress = (epoch as f32 + (done * BATCH) as f32 / samples.len() as f32) / EPOCHS as f32;
            let weights = judge.inputs.as_flattened_mut().iter_mut().chain(&mut judge.output);
            adam.step(weights, gradients.as_flattened_mut(), RATE * (1.0 - progress));
        }
    }
    let row = |row: &[f32; HIDDEN]| row.map(|weight| format!("{weight:.3}")).join(" ") + "\n";
    judge.inputs.iter().chain([&judge.output]).map(row).collect()
}

/// The features at the start of each phase of a game, and the attacker's level at its end.
fn play(game: &Siege, rng: &mut Rng) -> (Vec<Features>, f32) {
    let (mut position, mut positions) = (game.start(), Vec::new());
    let (mut plan, mut stage) = (Plan::new(Temper::TUNED), None);
    loop {
        let order = match game.turn(&position) {
            Turn::Over => return (positions, game.level(&position) as f32),
            Turn::Chance => Order::Roll(1 + rng.below(6) as u8),
            Turn::Seat(seat) => {
                let now = (position.turn, seat, position.phase);
                let before = stage.replace(now);
                if before != Some(now) && position.phase != Phase::Setup {
                    positions.push(features::of(game, &position));
                }
                if before.is_none_or(|before| (before.0, before.1) != (now.0, now.1)) {
                    let most =
                        if position.phase == Phase::Setup || rng.chance(EXPLORING) { PLANS } else { 1 };
                    let mut plans = Plan::best(game, &position, Temper::TUNED, most);
                    plan = plans.swap_remove(rng.below(plans.len()));
                }
                plan.next(game, &position)
            }
        };
        game.play(&mut position, order);
    }
}

/// Backpropagation of one position's squared error.
fn add_gradients(
    judge: &Judge,
    features: &Features,
    target: f32,
    gradients: &mut [[f32; HIDDEN]; FEATURES + 1],
) {
    let hidden = judge.hidden(features);
    let error = judge.level(&hidden) - target;
    let errors: [f32; HIDDEN] =
        std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * judge.output[unit] } else { 0.0 });
    for (feature, row) in features.iter().zip(&mut *gradients) {
        row.iter_mut().zip(errors).for_each(|(gradient, error)| *gradient += error * feature);
    }
    gradients[FEATURES].iter_mut().zip(hidden).for_each(|(gradient, value)| *gradient += error * value);
}
