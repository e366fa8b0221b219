//! Learning the policy by self-play, with a policy gradient.
//!
//! At each choice, every move is played out once with the same deal and the same luck, and the policy moves
//! towards those that did better.

use igrok::learn::Adam;
use igrok::{Game, Rng, Seat, Turn};

use super::features::Outlook;
use super::policy::{CELLS, LARGEST, Options, Policy};
use crate::domino::position::Position;
use crate::domino::settings::Domino;

/// The loss of winning chances that makes a move e times rarer. It keeps the policy from being too sure, since
/// the search also uses it to explain other players' moves.
const TEMPERATURE: f32 = 0.012;
/// The hands between two steps.
const BATCH: u64 = 100;
/// The learning rate of a run of one batch. It falls with the root of the run's length, and then evenly to nothing.
const RATE: f32 = 1.0;

impl Policy {
    /// Learns from nothing, over so many single hands. `progress` hears of each thousand.
    pub fn learn(game: &Domino, hands: u64, seed: u64, progress: &mut dyn FnMut()) -> Self {
        let (game, rng) = (&game.single(), &mut Rng::new(seed));
        let mut learner = Learner { factors: vec![1.0; CELLS], gradients: vec![0.0; CELLS] };
        let (mut weights, mut adam) = (vec![0.0; CELLS], Adam::new(CELLS));
        let (most, rate) = (f32::from(LARGEST) / 100.0, RATE / (hands.div_ceil(BATCH) as f32).sqrt());
        for hand in 1..=hands {
            let mut position = game.shuffled(rng);
            while let Turn::Seat(seat) = game.turn(&position) {
                let options = learner.options(&position, seat);
                if options.len > 1 {
                    learner.study(game, &position, &options, &Rng::new(rng.bits()));
                }
                let mv = options.to_move(options.draw(rng), &position);
                game.play(&mut position, mv);
            }
            if hand % BATCH == 0 || hand == hands {
                let left = 1.0 - (hand - 1) as f32 / hands as f32;
                adam.step(&mut weights, &mut learner.gradients, rate * left);
                for (weight, factor) in weights.iter_mut().zip(&mut learner.factors) {
                    *weight = weight.clamp(-most, most);
                    *factor = weight.exp();
                }
            }
            if hand % 1_000 == 0 {
                progress();
            }
        }
        Self::new(weights.iter().map(|weight| (100.0 * weight).round() as i16).collect())
    }
}

struct Learner {
    /// The exponential of each cell's weight.
    factors: Vec<f32>,
    /// Of the loss, since the last step.
    gradients: Vec<f32>,
}

impl Learner {
    fn options(&self, position: &Position, seat: Seat) -> Options {
        let mut options = Options::of(position, position.hand(seat));
        if options.len > 1 {
            options.rate(&self.factors, position, position.hand(seat));
        }
        options
    }

    fn study(&mut self, game: &Domino, position: &Position, options: &Options, luck: &Rng) {
        let (own, total) = (Seat(position.mover), options.total());
        let mut values = [0.0; 8];
        let chance = |place: usize| (options.shares[place] / total).max(f32::MIN_POSITIVE);
        for (place, value) in values[..options.len].iter_mut().enumerate() {
            let (mut end, rng) = (*position, &mut luck.clone());
            game.play(&mut end, options.to_move(place, position));
            while let Turn::Seat(seat) = game.turn(&end) {
                let options = self.options(&end, seat);
                let mv = options.to_move(options.draw(rng), &end);
                game.play(&mut end, mv);
            }
            *value = game.payoff(&end, own).signum() as f32 / 2.0 - TEMPERATURE * chance(place).ln();
        }
        let mean: f32 = (0..options.len).map(|place| chance(place) * values[place]).sum();
        let outlook = Outlook::new(position, position.hand(own));
        for (place, &[from, to]) in options.ways[..options.len].iter().enumerate() {
            let gradient = chance(place) * (values[place] - mean);
            outlook.cells(from, to, |cell| self.gradients[cell] -= gradient);
        }
    }
}
