//! The classic player's check on a move that would block the hand.

use super::choice::{Situation, Way};
use crate::domino::tile::{Tile, Tiles};

/// The pips that a fish is expected to leave each team, and the verdict on it.
#[derive(Clone, Copy)]
pub(super) struct Fish {
    pub(super) own: f64,
    pub(super) theirs: f64,
    pub(super) is_wanted: bool,
    /// Whether an opponent seems ready to go out with the last double.
    pub(super) is_trap: bool,
}

impl Fish {
    pub(super) fn lead(self) -> f64 {
        self.theirs - self.own
    }
}

impl Situation<'_> {
    /// The fish that a move makes, at once or after the last double of its number, if it makes one.
    pub(super) fn fish(&self, way: Way) -> Option<Fish> {
        let (tile, double) = (Tile::of(way.0, way.1), Tile::of(way.1, way.1));
        let left = Tiles::suit(way.1) - self.view.played - tile;
        if self.other_end(way) != way.1 || !(left - double).is_empty() || self.hand == tile.into() {
            return None;
        }
        // Whoever has the double lays it before the count.
        let (hand, unseen) = (self.hand - tile - double, self.opinion.unseen() - double);
        let holds = |place: usize| self.opinion.flagged(self.seat(place)).contains(double);
        let holder = [1, 3, 2].into_iter().find(|&place| holds(place));
        let count = |place: usize| self.view.counts[self.seat(place)];
        let estimate = |place: usize| {
            let seat = self.seat(place);
            let mut tiles = self.opinion.flagged(seat) & unseen;
            if tiles.is_empty() {
                tiles = unseen.iter().filter(|&tile| self.opinion.chance(seat, tile) > 0.0).collect();
            }
            let mean = f64::from(tiles.pips()) / f64::from(tiles.len().max(1));
            mean * f64::from(count(place) - u8::from(holder == Some(place)))
        };
        let own = f64::from(self.game.pips_left(hand)) + estimate(2);
        let theirs = match self.classic.estimates_three {
            true => estimate(1) + estimate(3),
            false => (f64::from(unseen.pips()) - estimate(2)).max(0.0),
        };
        let is_trap = [1, 3].into_iter().any(|place| holds(place) && count(place) == 1);
        let is_wanted = !is_trap && (own < theirs || hand.is_empty() || self.is_worth_losing(own, theirs));
        Some(Fish { own, theirs, is_wanted, is_trap })
    }

    /// Whether to take the next lead at the price of a hand that looks lost anyway.
    fn is_worth_losing(&self, own: f64, theirs: f64) -> bool {
        let (game, sheet, leader) = (self.game, self.view.sheet, self.leader());
        let is_lost = leader % 2 == 1 && self.view.counts[self.seat(leader)] <= self.classic.concedes_at;
        let team = self.seat(game.credits.into()) % 2;
        let owed = f64::from(sheet.scores[team] + sheet.hanging[team] + sheet.eggs);
        let penalty = if game.fish_counts_all { own + theirs } else { own };
        // In the Latin game, whoever blocks and loses does not lead.
        game.is_match && !game.is_latin && is_lost && owed + penalty < game.target.into()
    }
}
