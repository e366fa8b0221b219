//! What one seat may be told of a game, whatever the game.

use igrok::search::Options;
use igrok::{History, Rng, Seat, Step, Turn, phrase};
use igrok_games::{Kit, Spec};

use super::Board;
use crate::failure::{Failure, Result};

pub trait Seeing {
    /// Whether anything has been hidden from a seat so far.
    fn keeps_secrets(&self, seat: Seat) -> bool;
    /// Refuses a position that has been dealt but not fully given, which can be neither played nor solved.
    fn check_known(&self) -> Result<()>;
    /// Whether a player can play from here, for all that is hidden from it and however many teams there are.
    fn suits(&self, player: &str) -> bool;
    /// A board that starts from a seat's view of this one, and so has no past.
    fn view(&self, seat: Seat) -> Box<dyn Board>;
    /// The players' moves that a seat saw, each named as it looked from there.
    fn seen_moves(&self, seat: Seat) -> Vec<String>;
}

/// Whether two teams play, and the next to move sees everything.
pub(super) fn suits_alpha_beta<G: Kit>(history: &History<G>) -> bool {
    let is_hidden = || {
        let (game, mut dealt, rng) = (history.game(), history.clone(), &mut Rng::new(0));
        while dealt.turn() == Turn::Chance && Board::play_random(&mut dealt, rng) {}
        dealt.turn().seat().is_some_and(|seat| game.has_unknowns(&game.view(dealt.state(), seat)))
    };
    history.team_count() <= 2 && (G::IS_OPEN || !is_hidden())
}

impl<G: Kit> Seeing for History<G> {
    fn keeps_secrets(&self, seat: Seat) -> bool {
        !G::IS_OPEN && self.states().iter().any(|state| self.game().view(state, seat) != *state)
    }

    fn check_known(&self) -> Result<()> {
        match self.turn().seat().is_some() && self.game().has_unknowns(self.state()) {
            true => Err(Failure::new(phrase!("hands-unknown"))),
            false => Ok(()),
        }
    }

    fn suits(&self, player: &str) -> bool {
        let is_barred = match player {
            "minimax" | "oneply" => !suits_alpha_beta(self),
            "matchbox" => self.team_count() > 2,
            _ => false,
        };
        // The game may have a player of its own under that name.
        !is_barred || !matches!(self.game().player(&mut Spec::new(player), Options::default()), Ok(None))
    }

    fn view(&self, seat: Seat) -> Box<dyn Board> {
        Box::new(Self::from_state(self.game().clone(), self.game().view(self.state(), seat)))
    }

    fn seen_moves(&self, seat: Seat) -> Vec<String> {
        let game = self.game();
        let name = |(state, &step): (&G::State, &Step<G::Move>)| {
            let Step::Move(mv) = step else { return None };
            let is_seen = game.turn(state) != Turn::Chance && game.sees(state, mv, seat);
            is_seen.then(|| game.move_name(&game.view(state, seat), mv))
        };
        self.states().iter().zip(self.steps()).filter_map(name).collect()
    }
}
