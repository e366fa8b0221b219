//! Who probably holds each unseen tile, and how near the truth that comes.

use igrok::hidden::{Model, likely_deals};
use igrok::{Game, History, ParseError, Rng, Seat};

use super::classic::Classic;
use super::deals::Deals;
use super::position::{Phase, Position};
use super::search::Table;
use super::settings::Domino;
use super::tile::Tile;
use crate::Spec;

/// For each tile that a seat has not seen, the probability that each of the four seats holds it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Beliefs {
    /// The tiles, in order.
    pub tiles: Vec<(Tile, [f64; 4])>,
}

/// How near some beliefs came to the truth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Accuracy {
    /// For how many tiles the likeliest seat was the true one. Seats that tie share the credit.
    pub right: f64,
    /// The Brier score: the mean over the tiles of the squared errors, from 0 for the truth to 2.
    pub error: f64,
}

impl Beliefs {
    /// What a player believes in `seat`, which must know its own hand, while a hand is being played.
    ///
    /// `search` weighs the deals by the moves so far, `classic` has Pervin's probabilities, and the players that
    /// read nothing into moves count all deals alike. Those that learn habits see the earlier hands of `history`.
    pub fn new(
        history: &History<Domino>,
        seat: Seat,
        mut player: Spec,
        seed: u64,
    ) -> Result<Self, ParseError> {
        /// With no more deals than this, all are weighed.
        const DEALS: u64 = 60_000;
        let (game, view) = (history.game(), history.game().view(history.state(), seat));
        if view.phase != Phase::Playing {
            return Err(phrase!("no-hand-in-play").into());
        } else if seat.0 > 3 || view.unknown(seat.0.into()) > 0 {
            return Err(phrase!("hand-unknown", seat = seat.0).into());
        }
        let mut chances = [[0.0; 4]; 28];
        let shown = history.states().iter().filter(|state| state.is_hand_over());
        match player.name() {
            "search" | "ismcts" | "sampling" => {
                let mut table = Table::from_spec(&mut player)?;
                shown.for_each(|end| table.observe(game, end));
                for (deal, chance) in
                    likely_deals(game, &mut table, (&view, seat), DEALS, &mut Rng::new(seed))
                {
                    for (seat, hand) in deal.held.into_iter().enumerate() {
                        hand.iter().for_each(|tile| chances[tile.place()][seat] += chance);
                    }
                }
            }
            "classic" => {
                let mut classic = Classic::from_spec(&mut player)?;
                shown.for_each(|end| classic.study(end, seat));
                chances = classic.opinion(&view, seat).chances;
            }
            "random" | "heaviest" | "doubles" | "mcts" => {
                let (count, all) =
                    (|view: Position| Deals::new(&view).count() as f64, Deals::new(&view).count());
                for tile in view.unseen().iter() {
                    let share = |seat| view.given(seat, tile).map_or(0.0, count) / all as f64;
                    chances[tile.place()] = [0, 1, 2, 3].map(share);
                }
            }
            name => {
                return Err(phrase!("no-beliefs", name).into());
            }
        }
        player.finish()?;
        let unseen = (super::Tiles::ALL - view.played - view.hand(seat)).iter();
        let of = |tile: Tile| match view.holder(tile) {
            Some(holder) => [0, 1, 2, 3].map(|seat| f64::from(seat == holder.0)),
            None => chances[tile.place()].map(|chance| chance.min(1.0)),
        };
        Ok(Self { tiles: unseen.map(|tile| (tile, of(tile))).collect() })
    }

    /// A person's guesses as beliefs: sure of the tiles that it names, and like these about the rest.
    pub fn with_guesses(&self, guesses: &[(Tile, Seat)]) -> Self {
        let guessed = |&(tile, chances): &(Tile, [f64; 4])| match guesses.iter().find(|guess| guess.0 == tile)
        {
            Some(&(_, holder)) => (tile, [0, 1, 2, 3].map(|seat| f64::from(seat == holder.0))),
            None => (tile, chances),
        };
        Self { tiles: self.tiles.iter().map(guessed).collect() }
    }

    /// How near these come to a position of the same hand, if it shows who was dealt each of the tiles.
    pub fn accuracy(&self, truth: &Position) -> Option<Accuracy> {
        let (mut right, mut error) = (0.0, 0.0);
        for &(tile, chances) in &self.tiles {
            let holder = usize::from(truth.holder(tile)?.0);
            let is_top = |chance: f64| chances.iter().all(|&other| other < chance + 1e-9);
            right += f64::from(is_top(chances[holder]))
                / chances.into_iter().filter(|&own| is_top(own)).count() as f64;
            error += (0..4).map(|seat| (chances[seat] - f64::from(seat == holder)).powi(2)).sum::<f64>();
        }
        Some(Accuracy { right, error: error / self.tiles.len().max(1) as f64 })
    }
}
