//! The hands, the line of play and the score sheet, with any of the hands partly unknown.

use igrok::Seat;

use super::score::Sheet;
use super::tile::{Tile, Tiles};

/// A move, or a step of chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// The first tile of a hand, written `2-5`.
    Lead(Tile),
    /// A tile laid against an end, written `5>6`.
    Lay {
        /// The number that it covers.
        from: u8,
        /// The number that the end then shows.
        to: u8,
    },
    /// The only move of a player who has neither of the numbers showing.
    Pass,
    /// A tile dealt, or one shown from an unknown hand at the end. It is written `d25`.
    Deal(Tile),
}

impl Move {
    /// The tile that moves.
    #[inline(always)]
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Lead(tile) | Self::Deal(tile) => Some(tile),
            Self::Lay { from, to } => Tile::new(from, to),
            Self::Pass => None,
        }
    }
}

/// A tile in the line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Laid {
    /// Who laid it.
    pub seat: Seat,
    /// The number that it covered. For the first tile, its left number.
    pub from: u8,
    /// The number that it left showing. For the first tile, its right number.
    pub to: u8,
    /// The end that it went to: 0 is the left and 1 the right. The first tile has none.
    pub end: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    Dealing,
    Playing,
    /// The hand has ended, and cannot be scored until the unknown tiles are shown.
    Showing,
    /// The hand is scored and lies open, and the match goes on.
    Scored,
    Over,
}

/// A hand in progress, with the score of its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The tiles that each seat is known to hold now.
    pub(super) held: [Tiles; 4],
    pub(super) played: Tiles,
    pub(super) counts: [u8; 4],
    /// For each seat, a bit for each number that it has passed on.
    pub(super) voids: [u8; 4],
    /// For each seat, a bit for each number that it has led or exposed.
    pub(super) exposed: [u8; 4],
    /// Each tile laid, as its seat, the number covered and the number exposed. Passes are implied.
    pub(super) log: [u8; 28],
    pub(super) laid: u8,
    pub(super) ends: [u8; 2],
    /// Who laid the tile at each end.
    pub(super) owners: [u8; 2],
    /// Who is to move, or who laid the last tile of a hand that has ended.
    pub(super) mover: u8,
    pub(super) leader: u8,
    /// Whether the leader must open with the table's opening double.
    pub(super) is_forced: bool,
    /// Whether the game stops with this hand even in a match, as a search's sample does.
    pub(super) is_cut: bool,
    pub(super) phase: Phase,
    /// The score before this hand.
    pub(super) sheet: Sheet,
}

impl Position {
    pub(super) fn undealt(leader: u8, is_forced: bool, sheet: Sheet) -> Self {
        Self {
            held: [Tiles::NONE; 4],
            played: Tiles::NONE,
            counts: [0; 4],
            voids: [0; 4],
            exposed: [0; 4],
            log: [0; 28],
            laid: 0,
            ends: [0; 2],
            owners: [0; 2],
            mover: leader,
            leader,
            is_forced,
            is_cut: false,
            phase: Phase::Dealing,
            sheet,
        }
    }

    /// The tiles that a seat is known to hold. A view has fewer of them than the seat's [count](Self::count).
    #[inline(always)]
    pub fn hand(&self, seat: Seat) -> Tiles {
        self.held[usize::from(seat.0 & 3)]
    }

    /// How many tiles a seat holds.
    #[inline(always)]
    pub fn count(&self, seat: Seat) -> u8 {
        self.counts[usize::from(seat.0 & 3)]
    }

    /// The numbers that a seat has passed on.
    pub fn voids(&self, seat: Seat) -> Vec<u8> {
        (0..7).filter(|number| self.voids[usize::from(seat.0 & 3)] >> number & 1 != 0).collect()
    }

    /// The tiles that are neither on the table nor known to be in a hand.
    #[inline(always)]
    pub fn unseen(&self) -> Tiles {
        self.held.iter().fold(Tiles::ALL - self.played, |rest, &hand| rest - hand)
    }

    /// The seat that was dealt a tile, if that is known.
    pub fn holder(&self, tile: Tile) -> Option<Seat> {
        (0..4).find(|&seat| self.dealt(seat.into()).contains(tile)).map(Seat)
    }

    /// This hand after so many of its [moves](Self::moves), with all that has since been seen of the deal. There
    /// is none for the move that ended it, or before it is dealt.
    pub fn after(&self, moves: usize) -> Option<Self> {
        let (all, mut position) = (self.moves(), self.restarted());
        all.get(..moves)?.iter().for_each(|&(_, mv)| position.follow(mv));
        (moves < all.len() || self.phase == Phase::Playing).then_some(position)
    }

    /// The numbers at the left and the right end, once a tile is down.
    pub fn ends(&self) -> Option<[u8; 2]> {
        (self.laid > 0).then_some(self.ends)
    }

    /// The seat that leads this hand.
    pub fn leader(&self) -> Seat {
        Seat(self.leader)
    }

    /// Whether somebody has gone out or made a fish. The hands then lie open until the next deal starts.
    pub fn is_hand_over(&self) -> bool {
        !matches!(self.phase, Phase::Dealing | Phase::Playing)
    }

    /// The tiles on the table, in the order in which they were laid.
    pub fn line(&self) -> Vec<Laid> {
        let mut ends = None;
        let laid = |(seat, from, to)| {
            let end = ends.map(|ends| end_of(ends, from));
            ends.get_or_insert([from, to])[end.unwrap_or(1)] = to;
            Laid { seat: Seat(seat), from, to, end }
        };
        self.entries().map(laid).collect()
    }

    /// This hand's moves with their seats, passes included.
    pub fn moves(&self) -> Vec<(Seat, Move)> {
        let (mut moves, mut next) = (Vec::new(), self.leader);
        let passes = |next: u8, seat: u8| {
            (0..seat.wrapping_sub(next) % 4).map(move |step| (Seat((next + step) % 4), Move::Pass))
        };
        for (seat, from, to) in self.entries() {
            let mv = if moves.is_empty() { Move::Lead(Tile::of(from, to)) } else { Move::Lay { from, to } };
            moves.extend(passes(next, seat).chain([(Seat(seat), mv)]));
            next = (seat + 1) % 4;
        }
        if self.phase == Phase::Playing {
            moves.extend(passes(next, self.mover));
        }
        moves
    }

    /// Each tile laid, as its seat, the number covered and the number exposed.
    pub(super) fn entries(&self) -> impl Iterator<Item = (u8, u8, u8)> {
        self.log[..usize::from(self.laid)].iter().map(|entry| (entry >> 6, entry >> 3 & 7, entry & 7))
    }

    /// How many of a seat's tiles are unknown.
    pub(super) fn unknown(&self, seat: usize) -> u8 {
        self.counts[seat] - self.held[seat].len()
    }

    /// The tiles that a seat has laid, and those that it is known to hold.
    pub(super) fn dealt(&self, seat: usize) -> Tiles {
        let own = self.entries().filter(|&(own, ..)| usize::from(own) == seat);
        own.fold(self.held[seat], |tiles, (_, from, to)| tiles | Tile::of(from, to))
    }

    /// This hand before its first move, with what has since been seen of the deal.
    pub(super) fn restarted(&self) -> Self {
        let start = Self::undealt(self.leader, self.is_forced, self.sheet);
        Self {
            held: [0, 1, 2, 3].map(|seat| self.dealt(seat)),
            counts: [7; 4],
            phase: Phase::Playing,
            ..start
        }
    }

    /// Plays one of a hand's [moves](Self::moves) again, and scores nothing.
    pub(super) fn follow(&mut self, mv: Move) {
        match mv {
            Move::Lead(tile) => _ = self.lay(tile.numbers()[0], tile.numbers()[1]),
            Move::Lay { from, to } => _ = self.lay(from, to),
            Move::Pass => self.pass(),
            Move::Deal(_) => {}
        }
    }

    /// The tiles that fit an end, wherever they are.
    #[inline(always)]
    pub(super) fn fitting(&self) -> Tiles {
        Tiles::suit(self.ends[0]) | Tiles::suit(self.ends[1])
    }

    /// Calls `each` with every way to lay one of these tiles, once a tile is down.
    #[inline(always)]
    pub(super) fn placements(&self, tiles: Tiles, mut each: impl FnMut(u8, u8)) {
        let (low, high) = (self.ends[0].min(self.ends[1]), self.ends[0].max(self.ends[1]));
        for tile in (tiles & Tiles::suit(high)).iter() {
            each(high, tile.other(high));
        }
        for tile in (tiles & if low == high { Tiles::NONE } else { Tiles::suit(low) }).iter() {
            each(low, tile.other(low));
        }
    }

    /// Lays the mover's tile, and hands the turn on unless that ends the hand. Returns whether it does.
    #[inline(always)]
    pub(super) fn lay(&mut self, from: u8, to: u8) -> bool {
        let (seat, tile) = (usize::from(self.mover & 3), Tile::of(from, to));
        if self.laid == 0 {
            (self.ends, self.owners) = ([from, to], [self.mover; 2]);
            self.exposed[seat] = 1 << from | 1 << to;
        } else {
            let end = end_of(self.ends, from);
            (self.ends[end], self.owners[end]) = (to, self.mover);
            self.exposed[seat] |= u8::from(from != to) << to;
        }
        (self.held[seat], self.played) = (self.held[seat] - tile, self.played | tile);
        self.counts[seat] -= 1;
        self.log[usize::from(self.laid)] = self.mover << 6 | from << 3 | to;
        self.laid += 1;
        let is_over = self.counts[seat] == 0 || (self.fitting() - self.played).is_empty();
        self.mover = (self.mover + u8::from(!is_over)) % 4;
        is_over
    }

    #[inline(always)]
    pub(super) fn pass(&mut self) {
        self.voids[usize::from(self.mover & 3)] |= 1 << self.ends[0] | 1 << self.ends[1];
        self.mover = (self.mover + 1) % 4;
    }
}

/// The end at which a number is covered: the right one if both show it.
#[inline(always)]
pub(super) fn end_of(ends: [u8; 2], number: u8) -> usize {
    usize::from(ends[1] == number)
}
