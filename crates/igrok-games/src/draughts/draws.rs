//! The rules that draw a game by counting moves.

use igrok::{Ending, Outcome};

use super::rules::{Draughts, Move, Position};
use super::square::LONG_DIAGONAL;

/// The moves that three pieces have against a lone king on the long diagonal.
const DIAGONAL_MOVES: u8 = 5;
/// The plies in which three kings or more have made their 15 moves against a lone one, if they made the first.
const HUNT_PLIES: u8 = 29;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Counters {
    /// Since the last capture or move of a man.
    pub(super) king_plies: u8,
    /// Since the last capture or crowning.
    balance_plies: u8,
    /// Those of the three pieces, since the lone king took the long diagonal.
    diagonal_moves: u8,
}

/// A colour that has a lone king, against three pieces or more.
#[inline(always)]
fn lone_king(position: &Position) -> Option<usize> {
    let is_alone = |colour: usize| {
        position.sides[colour].is_power_of_two() && position.sides[colour] & position.kings != 0
    };
    (0..2).find(|&colour| is_alone(colour) && position.sides[1 - colour].count_ones() >= 3)
}

/// The same, if it stands on the long diagonal against just three.
#[inline(always)]
fn diagonal_holder(position: &Position) -> Option<usize> {
    lone_king(position)
        .filter(|&colour| position.sides[colour] & LONG_DIAGONAL != 0 && position.pieces() == 4)
}

/// The same, if three of the others or more are kings.
#[inline(always)]
fn hunted_king(position: &Position) -> Option<usize> {
    lone_king(position).filter(|_| position.kings.count_ones() >= 4)
}

#[inline(always)]
fn both_have_kings(position: &Position) -> bool {
    position.sides.iter().all(|side| side & position.kings != 0)
}

impl Draughts {
    /// The counters after a move, which has been played on the position.
    #[inline(always)]
    pub(super) fn count(self, after: &Position, mv: Move, was_king: bool) -> Counters {
        let Counters { king_plies, balance_plies, diagonal_moves } = after.counters;
        if mv.taken() != 0 || mv.crowns() || after.kings == 0 {
            return Counters::default();
        }
        let by_holder = |holder| diagonal_moves.saturating_add(u8::from(holder == after.mover()));
        Counters {
            king_plies: if was_king { king_plies.saturating_add(1) } else { 0 },
            balance_plies: balance_plies.saturating_add(1),
            diagonal_moves: diagonal_holder(after).map_or(0, by_holder),
        }
    }

    /// The plies of kings alone that draw.
    #[inline(always)]
    fn most_king_plies(self) -> u8 {
        if self.is_english { 80 } else { 30 }
    }

    /// The plies with no capture or crowning that draw a Russian ending in which both sides have a king.
    #[inline(always)]
    fn most_balance_plies(self, position: &Position) -> Option<u8> {
        match position.pieces() {
            ..=3 => Some(10),
            4..=5 => Some(60),
            6..=7 => Some(120),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn draw_by_rule(self, position: &Position, repeats: usize) -> Option<Ending> {
        let Counters { king_plies, balance_plies, diagonal_moves } = position.counters;
        let rule = match () {
            _ if repeats >= 2 => "repetition",
            _ if balance_plies < 2 * DIAGONAL_MOVES - 1 => return None,
            _ if self.is_english => (king_plies >= self.most_king_plies()).then_some("forty-moves")?,
            _ if !both_have_kings(position) && diagonal_moves < DIAGONAL_MOVES => return None,
            _ if diagonal_moves >= DIAGONAL_MOVES => "long-diagonal",
            _ if balance_plies >= HUNT_PLIES && hunted_king(position) == Some(position.mover()) => {
                "three-kings"
            }
            _ if king_plies >= self.most_king_plies() => "king-moves",
            _ => (balance_plies >= self.most_balance_plies(position)?).then_some("same-balance")?,
        };
        Some(Ending::new(Outcome::Draw, rule))
    }

    /// The plies that can be played before any of these rules could draw.
    #[inline(always)]
    pub(super) fn plies_before_draw(self, position: &Position) -> u32 {
        let Counters { king_plies, balance_plies, diagonal_moves } = position.counters;
        if position.kings == 0 {
            return u8::MAX.into();
        }
        let has_kings = both_have_kings(position);
        let by_kings = has_kings.then(|| self.most_king_plies().saturating_sub(king_plies));
        let russian = [
            self.most_balance_plies(position)
                .filter(|_| has_kings)
                .map(|most| most.saturating_sub(balance_plies)),
            hunted_king(position).map(|_| HUNT_PLIES.saturating_sub(balance_plies)),
            diagonal_holder(position).map(|holder| {
                (2 * DIAGONAL_MOVES.saturating_sub(diagonal_moves))
                    .saturating_sub(u8::from(holder != position.mover()))
            }),
        ];
        russian
            .into_iter()
            .filter(|_| !self.is_english)
            .chain([by_kings])
            .flatten()
            .min()
            .unwrap_or(u8::MAX)
            .into()
    }
}
