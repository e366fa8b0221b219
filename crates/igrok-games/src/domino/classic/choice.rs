//! The chain of rules by which the classic player picks its move.

use igrok::Seat;

use super::Classic;
use super::fish::Fish;
use super::observation::{Opinion, TIE};
use super::tactics::{Counter, Filter};
use crate::domino::position::{Move, Position};
use crate::domino::settings::Domino;
use crate::domino::tile::{Tile, Tiles};

/// The rule that settled a choice.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    Only,
    Lead,
    InsuresDouble,
    GuardsDouble(u8),
    Fish(Fish),
    AvoidsFish(Fish),
    SecuresEnd,
    DeniesEnd,
    /// A tactic's filter, or none if it came to the last tie-break.
    Tactic(usize, Option<Filter>),
}

/// A move `a>x`.
pub(super) type Way = (u8, u8);

/// What the player knows when it chooses.
pub(super) struct Situation<'a> {
    pub(super) classic: &'a Classic,
    pub(super) game: &'a Domino,
    pub(super) view: &'a Position,
    pub(super) opinion: Opinion,
    pub(super) hand: Tiles,
    dealt: Tiles,
}

impl Classic {
    /// One of some legal moves, for the seat to move in its own view.
    pub(super) fn decide(&self, game: &Domino, view: &Position, moves: &[Move]) -> (Move, Rule) {
        let (seat, dealt) = (Seat(view.mover), view.dealt(view.mover.into()));
        if moves.len() == 1 {
            return (moves[0], Rule::Only);
        } else if view.laid == 0 {
            let lead = moves.iter().max_by_key(|mv| mv.tile().map(|tile| self.lead_key(dealt, tile)));
            return (*lead.unwrap_or(&moves[0]), Rule::Lead);
        }
        let way = |mv: &Move| if let Move::Lay { from, to } = *mv { Some((from, to)) } else { None };
        let (opinion, hand) = (self.opinion(view, seat), view.hand(seat));
        let situation = Situation { classic: self, game, view, opinion, hand, dealt };
        let ((from, to), rule) = situation.choose(&mut moves.iter().filter_map(way).collect());
        (Move::Lay { from, to }, rule)
    }

    fn lead_key(&self, hand: Tiles, tile: Tile) -> (u8, u8, u8) {
        let twice = |number| u8::from(self.counts_doubles_twice && hand.contains(Tile::of(number, number)));
        let [a, b] = tile.numbers().map(|number| hand.tally().of(number) + twice(number));
        (a + b, a.max(b), tile.pips())
    }
}

/// Keeps the best of the candidates. Returns whether one alone is left.
fn keep(ways: &mut Vec<Way>, merit: impl Fn(Way) -> f64) -> bool {
    let best = ways.iter().map(|&way| merit(way)).fold(f64::MIN, f64::max);
    ways.retain(|&way| merit(way) > best - TIE);
    ways.len() == 1
}

/// Strikes out some candidates, but never all of them. Returns whether one alone is left.
fn forbid(ways: &mut Vec<Way>, is_forbidden: impl Fn(Way) -> bool) -> bool {
    keep(ways, |way| f64::from(!is_forbidden(way)))
}

impl Situation<'_> {
    fn choose(&self, ways: &mut Vec<Way>) -> (Way, Rule) {
        let Classic { insures, secures, denies, is_compact, .. } = *self.classic;

        // Double insurance I: a double in danger is played now.
        let doubles = ways.iter().filter(|&&(a, x)| insures && a == x && self.is_in_danger(x));
        if let Some(&way) = doubles.max_by_key(|&&(_, x)| (self.known(x), x)) {
            return (way, Rule::InsuresDouble);
        }

        // Double insurance II: a number is not exposed if the one other tile that has it could kill the double.
        let exposes = |(a, x): Way| {
            insures && a != x && self.hand.contains(Tile::of(x, x)) && self.view.played.tally().of(x) == 4
        };
        let guarded = ways.iter().copied().find(|&way| exposes(way));
        if let (true, Some((_, x))) = (forbid(ways, exposes), guarded) {
            return (ways[0], Rule::GuardsDouble(x));
        }

        // The fish: made if it pays, and forbidden if not.
        let fishes: Vec<(Way, Fish)> = ways.iter().filter_map(|&way| Some((way, self.fish(way)?))).collect();
        let wanted = fishes.iter().filter(|(_, fish)| fish.is_wanted);
        if let Some(&(way, fish)) = wanted.max_by(|a, b| a.1.lead().total_cmp(&b.1.lead())) {
            return (way, Rule::Fish(fish));
        } else if forbid(ways, |way| fishes.iter().any(|&(own, _)| own == way)) {
            return (ways[0], Rule::AvoidsFish(fishes[0].1));
        }

        // The two checks that did not fit the Strela's memory.
        if secures && keep(ways, |way| self.private_ends(way, &[0])) {
            return (ways[0], Rule::SecuresEnd);
        } else if denies && keep(ways, |way| -self.private_ends(way, &[1, 3])) {
            return (ways[0], Rule::DeniesEnd);
        }

        // The leader's tactic.
        let tactic = if is_compact { [0, 2, 2, 0][self.leader()] } else { self.leader() };
        for &filter in &self.classic.tactics.filters[tactic] {
            if keep(ways, |way| self.merit(filter, way)) {
                return (ways[0], Rule::Tactic(tactic, Some(filter)));
            }
        }
        (ways.iter().copied().max().unwrap_or(ways[0]), Rule::Tactic(tactic, None))
    }

    /// The seat so many places after the mover.
    pub(super) fn seat(&self, place: usize) -> usize {
        (usize::from(self.view.mover) + place) % 4
    }

    /// The place of the player with the fewest tiles. Among equals it is the one whose turn comes soonest.
    pub(super) fn leader(&self) -> usize {
        (0..4).min_by_key(|&place| self.view.counts[self.seat(place)]).unwrap_or(0)
    }

    fn known(&self, number: u8) -> u8 {
        (self.view.played | self.hand).tally().of(number)
    }

    fn is_in_danger(&self, number: u8) -> bool {
        self.hand.tally().of(number) < 3 || self.known(number) > 5
    }

    /// The number at the end that a move leaves alone.
    pub(super) fn other_end(&self, (a, _): Way) -> u8 {
        self.view.ends[0] + self.view.ends[1] - a
    }

    /// How many ends a move leaves on which only one player, at one of these places, seems able to play.
    fn private_ends(&self, way: Way, places: &[usize]) -> f64 {
        let (tile, played) = (Tile::of(way.0, way.1), self.view.played);
        let holds = |place: usize| match place {
            0 => self.hand,
            _ => (1..4)
                .filter(|&other| other != place)
                .fold(self.opinion.unseen(), |own, other| own - self.opinion.flagged(self.seat(other))),
        };
        let is_private = |number: u8| {
            let left = Tiles::suit(number) - played - tile;
            !left.is_empty() && places.iter().any(|&place| (left - holds(place)).is_empty())
        };
        f64::from(is_private(way.1)) + f64::from(is_private(self.other_end(way)))
    }

    fn merit(&self, filter: Filter, (a, x): Way) -> f64 {
        let Filter::Count { counter, is_most, is_exposed } = filter else {
            let is_fresh = |(seat, from, to): (u8, u8, u8)| {
                let is_shown = if self.view.laid == 1 { a == from || a == to } else { a == to && from != to };
                usize::from(seat) == self.seat(3) && is_shown
            };
            return f64::from(a != x && self.view.entries().last().is_some_and(is_fresh));
        };
        let number = if is_exposed { x } else { a };
        let count = match counter {
            Counter::Dealt => self.dealt.tally().of(number).into(),
            Counter::Known => self.known(number).into(),
            Counter::Partner => self.opinion.expected(self.seat(2), number),
            Counter::Next => self.opinion.expected(self.seat(1), number),
            Counter::Size => number.into(),
        };
        if is_most { count } else { -count }
    }
}
