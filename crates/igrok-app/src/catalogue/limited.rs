//! A player's own limits.

use igrok::player::{Choice, Limits, NoChoice, Player, Request};
use igrok::{History, Outcome, Seat, Turn};
use igrok_games::Kit;

/// A player with limits of its own, which come before those that it is asked with.
pub(super) struct Limited<G: Kit> {
    pub(super) player: Box<dyn Player<G>>,
    pub(super) own: Limits,
    /// For a request that has none either.
    pub(super) fallback: Limits,
    /// Set if the limits are for a whole turn of many moves.
    pub(super) turn: Option<LongTurn>,
}

/// What a player has spent so far on a turn of many moves.
#[derive(Default)]
pub(super) struct LongTurn {
    number: Option<(u32, Turn)>,
    nodes: u64,
    millis: u64,
}

impl LongTurn {
    /// The next move's share of the limits for the whole turn.
    fn share(&self, mut limits: Limits) -> Limits {
        const PARTS: u64 = 8;
        limits.nodes = limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes) / PARTS);
        limits.movetime = limits.movetime.map(|millis| millis.saturating_sub(self.millis) / PARTS);
        limits
    }
}

impl<G: Kit> Player<G> for Limited<G> {
    fn new_game(&mut self, seat: Seat, seed: u64) {
        self.turn.iter_mut().for_each(|turn| turn.number = None);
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
        let mut request = *request;
        request.limits = self.own.or(request.limits);
        if request.limits == Limits::default() {
            request.limits = self.fallback;
        }
        let Some(turn) = &mut self.turn else { return self.player.choose(seen, &request) };
        let number = seen.game().move_number(seen.state()).map(|number| (number, seen.turn()));
        if turn.number != number {
            *turn = LongTurn { number, ..LongTurn::default() };
        }
        request.limits = turn.share(request.limits);
        let choice = self.player.choose(seen, &request)?;
        (turn.nodes, turn.millis) =
            (turn.nodes + choice.analysis.nodes, turn.millis + choice.analysis.millis);
        Ok(choice)
    }

    fn finish(&mut self, outcome: Outcome) {
        self.player.finish(outcome);
    }
}
