//! A stronger search for games with hidden hands.
//!
//! [`Mcts`](crate::player::Mcts) plays them from [`Game::view`] and [`Game::sample`] alone. This module also reads
//! the other players' moves.
//!
//! A [`Hidden`] game counts and numbers the deals that fit a view. A [`Model`] says how people play, which makes
//! some of those deals likelier than others. [`Sampler`] draws deals in proportion, and tries every move in each.

mod belief;
mod ismcts;
pub(crate) mod race;
mod sampler;

pub use belief::likely_deals;
pub use sampler::{Method, Sampler};

use crate::{Game, Rng, Seat};

/// A game in which the deals that fit a [view](Game::view) can be counted.
#[doc(alias = "imperfect information")]
pub trait Hidden: Game {
    /// What is worked out once for a view, to make its deals quickly.
    type Dealer;

    /// The dealer for a view in which a seat is to move.
    fn dealer(&self, view: &Self::State) -> Self::Dealer;

    /// How many deals fit the view: at least one. Before any move is weighed, each is as likely as the others.
    fn deals(&self, dealer: &Self::Dealer) -> u64;

    /// The deal with this number, below their count. It has no unknown parts, and must come to an end. A game of
    /// many hands should have it end with the present one.
    fn deal(&self, dealer: &Self::Dealer, number: u64) -> Self::State;

    /// What the end of a deal is worth to a seat, from 0 to 1.
    fn worth(&self, end: &Self::State, seat: Seat) -> f64 {
        f64::from(self.payoff(end, seat).signum() + 1) / 2.0
    }
}

/// An opponent model: how the players at a table are thought to play. `()` has them all move at random, and reads
/// nothing into their moves.
#[doc(alias = "opponent model")]
#[allow(unused_variables)]
pub trait Model<G: Game>: Send {
    /// What one deal suggests about the players.
    type Reading;
    /// One guess at how each of them plays.
    type Styles: Copy;

    /// A game begins, at a table of strangers.
    fn forget(&mut self) {}

    /// A move has led to `view`. Hands that are shown at the end tell of their players' habits.
    fn observe(&mut self, game: &G, view: &G::State) {}

    /// The deals that fit a seat's view are about to be weighed.
    fn prepare(&mut self, game: &G, view: &G::State, seat: Seat) {}

    /// How likely the other seats' moves so far would be in this deal, up to a factor that is the same for all
    /// deals. It is above zero.
    fn weigh(&self, game: &G, deal: &G::State) -> (f64, Self::Reading);

    /// Draws the players' styles, as likely as the reading makes them.
    fn styles(&self, reading: &Self::Reading, rng: &mut Rng) -> Self::Styles;

    /// A plausible move for the seat whose turn it is, from what that seat can see. `scratch` is an empty list.
    fn act(
        &self,
        game: &G,
        state: &G::State,
        styles: Self::Styles,
        rng: &mut Rng,
        scratch: &mut Vec<G::Move>,
    ) -> G::Move {
        game.random_move(state, rng, scratch)
    }
}

impl<G: Game> Model<G> for () {
    type Reading = ();
    type Styles = ();

    fn weigh(&self, _: &G, _: &G::State) -> (f64, ()) {
        (1.0, ())
    }

    fn styles(&self, (): &(), _: &mut Rng) {}
}
