//! Pervin's beliefs about who holds each unseen tile, and the block that updates them after each move.

use igrok::Seat;

use crate::domino::position::{Move, Position};
use crate::domino::tile::{Tile, Tiles};

/// What a move may say about a suit in its player's hand.
#[derive(Clone, Copy)]
pub(super) enum Evidence {
    Led,
    Covered,
    LeftOpen,
    Exposed,
    ExposedAgain,
}

/// The names of the kinds of evidence, in order.
pub(super) const EVIDENCE: [&str; 5] = ["led", "covered", "left-open", "exposed", "exposed-again"];

/// What each kind of evidence adds to a probability.
pub(super) type Increments = [f64; 5];

/// For each unseen tile, the probability of each seat. Nothing makes them add up to the seats' tile counts.
pub(in crate::domino) struct Opinion {
    pub(in crate::domino) chances: [[f64; 4]; 28],
    unseen: Tiles,
}

impl Opinion {
    /// What `own` believes after the moves of a hand. `note` hears of each piece of evidence before it is used.
    pub(super) fn form(
        position: &Position,
        own: Seat,
        increments: &[Increments; 4],
        mut note: impl FnMut(&Self, usize, Evidence, Tiles),
    ) -> Self {
        let mut table = position.restarted();
        let even = [0, 1, 2, 3].map(|seat| if seat == own.0 { 0.0 } else { 1.0 / 3.0 });
        let mut opinion = Self { chances: [even; 28], unseen: Tiles::ALL - table.hand(own) };
        for (mover, mv) in position.moves() {
            let (seat, before) = (usize::from(mover.0), table);
            table.follow(mv);
            opinion.unseen = opinion.unseen - table.played;
            let mut shift = |evidence: Evidence, number: u8| {
                let tiles = opinion.unseen & Tiles::suit(number);
                note(&opinion, seat, evidence, tiles);
                for tile in tiles.iter() {
                    update(&mut opinion.chances[tile.place()], seat, increments[seat][evidence as usize]);
                }
            };
            match mv {
                _ if mover == own => {}
                Move::Lead(tile) if !before.is_forced => {
                    let numbers = tile.numbers().into_iter().skip(tile.is_double().into());
                    numbers.for_each(|number| shift(Evidence::Led, number));
                }
                Move::Lay { from, to } if from != to => {
                    if before.ends[0] != before.ends[1] {
                        shift(Evidence::Covered, from);
                        shift(Evidence::LeftOpen, before.ends[0] + before.ends[1] - from);
                    }
                    let is_again = before.exposed[seat] >> to & 1 != 0;
                    shift(if is_again { Evidence::ExposedAgain } else { Evidence::Exposed }, to);
                }
                Move::Pass => {
                    for tile in (opinion.unseen & before.fitting()).iter() {
                        set(&mut opinion.chances[tile.place()], seat, 0.0);
                    }
                }
                _ => {}
            }
        }
        opinion
    }

    pub(super) fn unseen(&self) -> Tiles {
        self.unseen
    }

    pub(super) fn chance(&self, seat: usize, tile: Tile) -> f64 {
        self.chances[tile.place()][seat]
    }

    /// How many tiles of a suit a seat is expected to hold.
    pub(super) fn expected(&self, seat: usize, number: u8) -> f64 {
        (self.unseen & Tiles::suit(number)).iter().map(|tile| self.chance(seat, tile)).sum()
    }

    /// The tiles for which no seat is likelier than this one.
    pub(super) fn flagged(&self, seat: usize) -> Tiles {
        let is_top =
            |&tile: &Tile| (0..4).all(|other| self.chance(other, tile) < self.chance(seat, tile) + TIE);
        self.unseen.iter().filter(is_top).collect()
    }
}

/// Figures that differ by less than this are equal, whatever their rounding.
pub(super) const TIE: f64 = 1e-9;

/// Adds an increment to one seat's probability. A zero stays, since only a pass makes one.
fn update(chances: &mut [f64; 4], seat: usize, increment: f64) {
    match chances[seat] + increment {
        _ if chances[seat] == 0.0 || increment == 0.0 => {}
        1.0.. => set(chances, seat, 0.95),
        ..=0.0 => set(chances, seat, 0.05),
        value => set(chances, seat, value),
    }
}

/// Sets one seat's probability, and scales the others' in proportion, unless they are all zero.
fn set(chances: &mut [f64; 4], seat: usize, value: f64) {
    let others = chances[(seat + 1) % 4] + chances[(seat + 2) % 4] + chances[(seat + 3) % 4];
    if others > 0.0 {
        let scale = (1.0 - value) / others;
        *chances = chances.map(|chance| chance * scale);
        chances[seat] = value;
    }
}

/// What shown hands have taught about each seat: for each kind of evidence, how far the truth lay from the
/// beliefs that it met, and over how many tiles. The mean of that is the increment that would have been right.
#[derive(Clone, Copy, Default)]
pub(super) struct Experience([[(f64, f64); 5]; 4]);

impl Experience {
    /// Learns from a hand that has ended and lies open, as `own` saw it played.
    pub(super) fn add(&mut self, end: &Position, own: Seat, increments: &[Increments; 4]) {
        let dealt = [0, 1, 2, 3].map(|seat| end.dealt(seat));
        Opinion::form(end, own, increments, |opinion, seat, evidence, tiles| {
            let (errors, count) = &mut self.0[seat][evidence as usize];
            for tile in tiles.iter().filter(|&tile| !matches!(opinion.chance(seat, tile), 0.0 | 1.0)) {
                *errors += f64::from(dealt[seat].contains(tile)) - opinion.chance(seat, tile);
                *count += 1.0;
            }
        });
    }

    /// Each seat's increments: the usual ones, moved towards what experience suggests as it grows.
    pub(super) fn increments(&self, usual: Increments) -> [Increments; 4] {
        /// How many tiles' worth of experience the usual increments count as.
        const TRUST: f64 = 60.0;
        let blend =
            |usual: f64, (errors, count): (f64, f64)| usual + (errors - count * usual) / (TRUST + count);
        self.0.map(|own| std::array::from_fn(|kind| blend(usual[kind], own[kind])))
    }
}

#[cfg(test)]
mod tests {
    use super::update;

    #[test]
    fn an_update_rescales_the_others_and_clamps_only_outside_the_interval() {
        for (before, increment, after) in [
            ([0.25, 0.5, 0.25], 0.15, [0.4, 0.4, 0.2]),
            ([0.8, 0.1, 0.1], 0.3, [0.95, 0.025, 0.025]),
            ([0.8, 0.1, 0.1], 0.17, [0.97, 0.015, 0.015]),
            ([0.2, 0.6, 0.2], -0.25, [0.05, 0.7125, 0.2375]),
            ([0.0, 0.6, 0.4], 0.3, [0.0, 0.6, 0.4]),
            ([1.0, 0.0, 0.0], -0.1, [1.0, 0.0, 0.0]),
        ] {
            let mut chances = [0.0, before[0], before[1], before[2]];
            update(&mut chances, 1, increment);
            assert!(
                chances[1..].iter().zip(after).all(|(own, right)| (own - right).abs() < 1e-9),
                "{chances:?}"
            );
        }
    }
}
