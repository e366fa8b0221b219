//! Captures: who has one, and every way that one can go.

use super::rules::{Draughts, Move, Position};
use super::square::{DIRECTIONS, LAST_RANKS, Square, each, step, step_back};

/// The mover's pieces that can capture.
#[inline(always)]
pub(super) fn capturers(game: Draughts, position: &Position) -> u64 {
    let (empty, mut found) = (position.empty(), 0);
    let fliers = if game.is_english { 0 } else { position.own() & position.kings };
    for (way, direction) in DIRECTIONS.into_iter().enumerate() {
        let mut ray = step_back(position.theirs() & step_back(empty, direction), direction);
        found |= ray & if game.is_english { position.steppers(way) } else { position.own() };
        while fliers != 0 && ray != 0 {
            ray = step_back(ray & empty, direction);
            found |= ray & fliers;
        }
    }
    found
}

/// Appends each capture once.
#[inline(always)]
pub(super) fn list(game: Draughts, position: &Position, moves: &mut Vec<Move>) {
    let first = moves.len();
    each_path(game, position, &mut |mv, _| {
        if !moves[first..].contains(&mv) {
            moves.push(mv);
        }
    });
}

/// Shows `visit` each way of capturing, with the squares that the piece starts from and lands on. Of those that differ
/// only in where a king lands on its way, the one with the nearest squares comes first.
#[inline(always)]
pub(super) fn each_path(game: Draughts, position: &Position, visit: &mut dyn FnMut(Move, &[Square])) {
    for from in each(capturers(game, position)) {
        let is_king = position.kings & from.bit() != 0;
        let empty = position.empty() | from.bit();
        Chain { game, position, empty, was_king: is_king, path: [from; LONGEST], visit }
            .go_on(from, is_king, 0);
    }
}

/// No piece on the edge can be taken, which leaves 18 squares.
const LONGEST: usize = 19;

/// A capture in the making.
struct Chain<'a> {
    game: Draughts,
    position: &'a Position,
    /// The Turkish strike: pieces that have been taken stay, and stand in the way.
    empty: u64,
    was_king: bool,
    path: [Square; LONGEST],
    visit: &'a mut dyn FnMut(Move, &[Square]),
}

impl Chain<'_> {
    /// Follows every jump from a square, and says whether there is one.
    fn go_on(&mut self, at: Square, is_king: bool, taken: u64) -> bool {
        let (mover, flies, mut has_jump) = (self.position.mover(), is_king && !self.game.is_english, false);
        self.path[taken.count_ones() as usize] = at;
        for (way, direction) in DIRECTIONS.into_iter().enumerate() {
            let mut victim = step(at.bit(), direction);
            while flies && victim & self.empty != 0 {
                victim = step(victim, direction);
            }
            let first = step(victim & self.position.theirs() & !taken, direction) & self.empty;
            if first == 0 || self.game.is_english && !is_king && way / 2 != mover {
                continue;
            }
            has_jump = true;
            let (empty, taken) = (if flies { self.empty } else { 0 }, taken | victim);
            let next = |&square: &u64| Some(step(square, direction) & empty).filter(|&next| next != 0);
            let landings = std::iter::successors(Some(first), next).map(Square::of);
            let crowns = !is_king && first & LAST_RANKS[mover] != 0;
            // In checkers a man stops on being crowned. A king that can go on from some of its squares must.
            let mut goes_on = false;
            if !(crowns && self.game.is_english) {
                landings.clone().for_each(|to| goes_on |= self.go_on(to, is_king || crowns, taken));
            }
            for to in landings.filter(|_| !goes_on) {
                let jumps = taken.count_ones() as usize;
                self.path[jumps] = to;
                let mv = Move::new(self.path[0], to, taken, (is_king || crowns) && !self.was_king);
                (self.visit)(mv, &self.path[..=jumps]);
            }
        }
        has_jump
    }
}
