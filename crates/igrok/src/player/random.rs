//! Playing by chance, always or now and then.

use super::{Choice, NoChoice, Player, Request};
use crate::explain::{Kind, Reason};
use crate::profile::Style;
use crate::{Game, History, Outcome, Rng, Seat};

/// Plays any legal move.
#[derive(Clone, Debug)]
pub struct Random(Rng);

impl Default for Random {
    fn default() -> Self {
        Self(Rng::new(0))
    }
}

impl<G: Game> Player<G> for Random {
    fn new_game(&mut self, _seat: Seat, seed: u64) {
        self.0 = Rng::new(seed);
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        seen.turn().seat().ok_or(NoChoice::NoTurn)?;
        self.0.pick(&request.allowed(seen.moves())).map(by_chance).ok_or(NoChoice::NoTurn)
    }
}

/// Makes another player slip: with some probability it plays a random move other than its best.
pub struct Slip<G: Game> {
    player: Box<dyn Player<G>>,
    probability: f64,
    rng: Rng,
}

impl<G: Game> Slip<G> {
    /// At probability 0 the player is at full strength; at 1 it plays its best move only when it has no other.
    pub fn new(player: Box<dyn Player<G>>, probability: f64) -> Self {
        Self { player, probability, rng: Rng::new(0) }
    }
}

impl<G: Game> Player<G> for Slip<G> {
    fn new_game(&mut self, seat: Seat, seed: u64) {
        self.rng = Rng::stream(seed, 1);
        self.player.new_game(seat, seed);
    }

    fn observe(&mut self, mv: Option<G::Move>, view: &G::State) {
        self.player.observe(mv, view);
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        let best = self.player.choose(seen, request)?;
        if !self.rng.chance(self.probability) {
            return Ok(best);
        }
        let mut others = request.allowed(seen.moves());
        others.retain(|&mv| mv != best.mv);
        Ok(match self.rng.pick(&others) {
            Some(mv) => Choice { analysis: best.analysis, ..by_chance(mv) },
            None => best,
        })
    }

    fn adopt(&mut self, style: Style) -> bool {
        self.player.adopt(style)
    }

    fn finish(&mut self, outcome: Outcome) {
        self.player.finish(outcome);
    }
}

fn by_chance<M: Copy + PartialEq>(mv: M) -> Choice<M> {
    Choice { reasons: vec![Reason::new(Kind::Random, &[mv])], ..Choice::new(mv) }
}
