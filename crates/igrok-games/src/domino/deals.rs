//! The deals that fit a view: whether there are any, how many, and each of them by its number.

use super::position::Position;
use super::tile::{Tile, Tiles};

impl Position {
    /// The unseen tiles that a seat's passes and count leave open to it.
    pub(super) fn possible(&self, seat: usize) -> Tiles {
        if self.unknown(seat) == 0 { Tiles::NONE } else { self.unseen() - Tiles::suits(self.voids[seat]) }
    }

    /// Whether the unseen tiles can be shared out at all. By Hall's theorem they can if every group of seats has
    /// as many tiles open to it as it needs.
    pub(super) fn is_possible(&self) -> bool {
        let seats = [0, 1, 2, 3].map(|seat| (self.possible(seat), self.unknown(seat)));
        (1..16).all(|group| {
            let members = (0..4).filter(|seat| group >> seat & 1 != 0).map(|seat| seats[seat]);
            let (open, needed) = members.fold((Tiles::NONE, 0), |all, own| (all.0 | own.0, all.1 + own.1));
            open.len() >= needed
        })
    }

    /// The same position, with an unseen tile known to be a seat's, if it can be.
    pub(super) fn given(&self, seat: usize, tile: Tile) -> Option<Self> {
        let mut next = *self;
        next.held[seat] = next.held[seat] | tile;
        (self.possible(seat).contains(tile) && next.is_possible()).then_some(next)
    }
}

/// Counts and numbers the ways to share out the unseen tiles of a hand that has been dealt.
#[derive(Debug)]
pub struct Deals {
    view: Position,
    /// Each unseen tile, with a bit for each seat that may hold it.
    tiles: Vec<(Tile, u8)>,
    /// How many tiles each seat needs, as the digits of an octal number.
    needs: usize,
    /// For each such number, the ways to meet those needs from the first tiles.
    ways: Vec<u64>,
}

impl Deals {
    pub(super) fn new(view: &Position) -> Self {
        let possible = [0, 1, 2, 3].map(|seat| view.possible(seat));
        let seats = |tile| (0..4).map(|seat| u8::from(possible[seat].contains(tile)) << seat).sum();
        let tiles: Vec<(Tile, u8)> = view.unseen().iter().map(|tile| (tile, seats(tile))).collect();
        let needs = (0..4).map(|seat| usize::from(view.unknown(seat)) << (3 * seat)).sum();
        let digit = |needs: usize, seat: usize| needs >> (3 * seat) & 7;
        let mut ways = vec![0; needs + 1];
        ways[0] = 1;
        for part in (1..=needs).filter(|&part| (0..4).all(|seat| digit(part, seat) <= digit(needs, seat))) {
            let (_, seats) = tiles[(0..4).map(|seat| digit(part, seat)).sum::<usize>() - 1];
            let takers = (0..4).filter(|&seat| seats >> seat & 1 != 0 && digit(part, seat) > 0);
            ways[part] = takers.map(|seat| ways[part - (1 << (3 * seat))]).sum();
        }
        Self { view: *view, tiles, needs, ways }
    }

    pub(super) fn count(&self) -> u64 {
        self.ways[self.needs]
    }

    /// The deal with this number, which is below the count.
    #[inline]
    pub(super) fn deal(&self, mut number: u64) -> Position {
        let (mut position, mut needs) = (self.view, self.needs);
        for &(tile, seats) in self.tiles.iter().rev() {
            for seat in 0..4 {
                if seats >> seat & 1 == 0 || needs >> (3 * seat) & 7 == 0 {
                    continue;
                }
                let rest = needs - (1 << (3 * seat));
                if number < self.ways[rest] {
                    (position.held[seat], needs) = (position.held[seat] | tile, rest);
                    break;
                }
                number -= self.ways[rest];
            }
        }
        position
    }
}
