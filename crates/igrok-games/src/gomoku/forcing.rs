//! Threats, and the only moves that answer them. All of it is exact, so solvers may rely on it.

use std::borrow::Cow;

use super::board::Board;
use super::kind::{self, Kind};
use super::point::{Colour, MAX_SIZE, Move};
use super::rules::{Gomoku, Position, Rule};
use super::shape;

/// As a least kind, one that no point reaches.
pub(super) const NEVER: Kind = 128;

/// A position with its line tables.
pub(super) struct Scene<'a> {
    pub(super) game: &'a Gomoku,
    pub(super) position: &'a Position,
    pub(super) board: Cow<'a, Box<Board>>,
    pub(super) own: Colour,
    pub(super) other: Colour,
}

impl<'a> Scene<'a> {
    /// `board` is used if it has the position's stones, as it has all through a search.
    #[inline(always)]
    #[expect(clippy::borrowed_box, reason = "a board that is made afresh is too large for the stack")]
    pub(super) fn new(game: &'a Gomoku, position: &'a Position, board: &'a Box<Board>) -> Self {
        let board = match board.key == position.stones_key {
            true => Cow::Borrowed(board),
            false => Cow::Owned(Board::of(game, position)),
        };
        Self { game, position, board, own: position.colour, other: position.colour.other() }
    }

    #[inline(always)]
    pub(super) fn has(&self, colour: Colour, least: Kind) -> bool {
        self.board.has(colour, least)
    }

    /// Whether a black stone here might make two threes.
    #[inline(always)]
    fn is_fork(&self, point: Move) -> bool {
        let shapes = u32::from_le_bytes(self.board.shapes(point, Colour::Black));
        let at_least = |shape: u8| (shapes + 0x0101_0101 * u32::from(16 - shape)) & 0x1010_1010;
        (at_least(shape::OPEN_THREE) & !at_least(shape::FOUR)).count_ones() > 1
    }

    #[inline(always)]
    pub(super) fn is_foul(&self, point: Move) -> bool {
        self.game.restricts(self.own)
            && (self.board.kind(point, self.own) == kind::FOUL
                || self.is_fork(point) && self.game.foul(self.position, point).is_some())
    }

    /// Whether a stone makes a four that leads on to another, or to a foul.
    #[inline(always)]
    pub(super) fn is_strong_four(&self, point: Move) -> bool {
        let kind = self.board.kind(point, self.own);
        kind >= kind::STRONG_FOUR || kind >= kind::FOUR && self.forces_foul(point)
    }

    /// Appends the mover's fours that are strong, or those that are not.
    #[inline(always)]
    pub(super) fn fours(&self, are_strong: bool, moves: &mut Vec<Move>) {
        let is_trap = self.game.restricts(self.other);
        let least = if are_strong && !is_trap { kind::STRONG_FOUR } else { kind::FOUR };
        if self.has(self.own, least) {
            let first = moves.len();
            self.list([least, NEVER, NEVER], moves);
            drop_from(
                moves,
                first,
                #[inline(always)]
                |four| self.is_strong_four(four) != are_strong,
            );
        }
    }

    /// Drops the mover's fouls from the moves that start at `first`.
    #[inline(always)]
    pub(super) fn drop_fouls(&self, moves: &mut Vec<Move>, first: usize) {
        if self.game.restricts(self.own) {
            drop_from(
                moves,
                first,
                #[inline(always)]
                |point| self.is_foul(point),
            );
        }
    }

    /// Appends the mover's legal points whose kind is at least the first for it or the second for the opponent,
    /// and below the third for it.
    #[inline(always)]
    pub(super) fn list(&self, kinds: [Kind; 3], moves: &mut Vec<Move>) {
        let first = moves.len();
        self.board.list(self.own, kinds, moves);
        self.drop_fouls(moves, first);
    }

    /// If either side can make five: appends the winning move or the blocks, or any one move if all lose.
    #[inline(always)]
    pub(super) fn forced(&self, moves: &mut Vec<Move>) -> bool {
        let (first, wins) = (moves.len(), self.has(self.own, kind::FIVE));
        if !wins && !self.has(self.other, kind::FIVE) {
            return false;
        }
        self.board.list(if wins { self.own } else { self.other }, [kind::FIVE, NEVER, NEVER], moves);
        moves.truncate(first + 1);
        if !wins {
            if matches!(self.game.rule, Rule::Caro | Rule::CaroSix) {
                self.far_blocks(moves[first], moves);
            }
            self.drop_fouls(moves, first);
            self.or_any(moves, first);
        }
        true
    }

    /// In caro, the points that would shut the last open end of the opponent's five.
    #[cold]
    fn far_blocks(&self, five: Move, moves: &mut Vec<Move>) {
        for direction in (0..4).filter(|&line| self.board.shapes(five, self.other)[line] == shape::FIVE) {
            let window = self.board.window(five, direction);
            let shuts =
                |&steps: &i32| self.game.shapes.get(window.with(steps, self.own), self.other) != shape::FIVE;
            moves.extend(window.empties(5).filter(shuts).map(|steps| five.step(direction, steps)));
        }
    }

    /// Appends one legal move if none has been since `first`.
    #[inline(always)]
    pub(super) fn or_any(&self, moves: &mut Vec<Move>, first: usize) {
        if moves.len() == first {
            let empties = || self.position.stones.points(None);
            let pass = self.game.may_pass(self.position).then_some(Move::PASS);
            moves.extend(empties().find(|&point| !self.is_foul(point)).or(pass).or_else(|| empties().next()));
        }
    }

    /// If the opponent threatens an open or a double four: appends the moves that stop it, apart from the mover's
    /// own fours.
    #[inline(always)]
    pub(super) fn defences(&self, moves: &mut Vec<Move>) -> bool {
        if !self.has(self.other, kind::DOUBLE_FOUR) {
            return false;
        }
        let first = moves.len();
        self.board.list(self.other, [kind::DOUBLE_FOUR, NEVER, NEVER], moves);
        let (mut open, mut is_threat) = ([u32::MAX; MAX_SIZE], false);
        for &threat in &moves[first..] {
            // Whether Black may play a fork depends on stones far from it, so it is not counted on.
            if self.game.restricts(self.other) && self.is_fork(threat) {
                continue;
            }
            is_threat = true;
            let stops = self.stops(threat);
            for (open, stops) in open.iter_mut().zip(stops) {
                *open &= stops;
            }
        }
        moves.truncate(first);
        for (y, &row) in open.iter().enumerate().filter(|_| is_threat) {
            for x in igrok::ones(row.into()) {
                if self.board.kind(Move::new(x, y), self.own) < kind::FOUR {
                    moves.push(Move::new(x, y));
                }
            }
        }
        self.drop_fouls(moves, first);
        is_threat
    }

    /// Row by row, the points on which the mover's stone leaves the opponent no open or double four on `threat`.
    #[inline(always)]
    fn stops(&self, threat: Move) -> [u32; MAX_SIZE] {
        let fours = |shape: u8| u8::from(shape >= shape::FOUR) + u8::from(shape >= shape::OPEN_FOUR);
        let shapes = self.board.shapes(threat, self.other);
        let all: u8 = shapes.map(fours).iter().sum();
        let mut stops = [0; MAX_SIZE];
        stops[threat.y()] = 1 << threat.x();
        for (direction, &shape) in shapes.iter().enumerate().filter(|&(_, &shape)| shape >= shape::FOUR) {
            let window = self.board.window(threat, direction);
            for steps in window.empties(5) {
                let left = self.game.shapes.get(window.with(steps, self.own), self.other);
                let point = threat.step(direction, steps);
                stops[point.y()] |= u32::from(all - fours(shape) + fours(left) < 2) << point.x();
            }
        }
        stops
    }

    /// Whether the opponent has fouls, and could block a four on a point only on one that looks like a foul.
    #[inline(always)]
    pub(super) fn forces_foul(&self, four: Move) -> bool {
        if !self.game.restricts(self.other) {
            return false;
        }
        let shapes = self.board.shapes(four, self.own);
        (0..4).filter(|&direction| shapes[direction] == shape::FOUR).any(|direction| {
            let window = self.board.window(four, direction);
            window.empties(4).any(|steps| {
                let block = four.step(direction, steps);
                (self.board.kind(block, self.other) == kind::FOUL || self.is_fork(block))
                    && self.game.shapes.get(window.with(steps, self.own), self.own) == shape::FIVE
            })
        })
    }

    /// The fewest of its own moves in which a colour can force a win, while there is room on the board.
    #[inline(always)]
    pub(super) fn fewest_moves(&self, colour: Colour) -> i32 {
        let has_fouls = self.game.rule == Rule::Renju;
        match () {
            _ if self.has(colour, kind::FIVE) => 1,
            // The block to a single four may be a foul.
            _ if self.has(colour, if has_fouls { kind::FOUR } else { kind::DOUBLE_FOUR }) => 2,
            _ if has_fouls || self.has(colour, kind::THREE) => 3,
            _ => 4,
        }
    }
}

/// Drops the unwanted moves from those that start at `first`.
#[inline(always)]
fn drop_from(moves: &mut Vec<Move>, first: usize, is_unwanted: impl Fn(Move) -> bool) {
    for place in (first..moves.len()).rev() {
        if is_unwanted(moves[place]) {
            moves.swap_remove(place);
        }
    }
}
