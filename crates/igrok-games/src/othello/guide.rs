//! Advice to the search and the solver for Othello. The unit is a disc of the final margin.

use igrok::explain::Motifs;
use igrok::learn::Trained;
use igrok::net::{Active, Net};
use igrok::player::Ladder;
use igrok::{Game, Guide, Margins, Points, Seat, Team};

use super::bits::{self, CORNERS};
use super::rules::{Move, Othello, Position, margin};
use crate::networks::built_in_training;

/// The squares diagonally next to the corners.
pub(super) const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const QUARTERS: [u64; 4] = [0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32];

/// The guide for [`Othello`]. The default has the built-in network, margins and levels.
#[derive(Clone, Debug)]
pub struct OthelloGuide(Option<Trained>);

impl Default for OthelloGuide {
    fn default() -> Self {
        Self(Some(built_in_training!(Othello, "othello/othello.net")))
    }
}

impl OthelloGuide {
    /// The guide that only counts moves and corners.
    pub fn untrained() -> Self {
        Self(None)
    }
}

/// The number of moves, with a corner counted twice.
#[inline(always)]
fn mobility(moves: u64) -> i32 {
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

impl Guide<Othello> for OthelloGuide {
    const SLOTS: usize = 2 * 65;
    const INPUTS: usize = 4 * 64;
    const COUNTS_DOWN: bool = true;

    #[inline(always)]
    fn evaluate(&mut self, _: &Othello, position: &Position, _: &mut Vec<Move>) -> i32 {
        let side = |seat| {
            100 * mobility(position.moves_of(seat))
                + 800 * (position.discs(seat) & CORNERS).count_ones() as i32
        };
        side(position.mover) - side(Seat(position.mover.0 ^ 1))
    }

    fn odds(&self) -> i32 {
        1_200
    }

    /// The team's discs and where it could play, then the same for the other.
    #[inline(always)]
    fn inputs(&self, _: &Othello, position: &Position, team: Team, active: &mut Active<'_>) {
        for (word, seat) in [(0, Seat(team.0)), (2, Seat(team.0 ^ 1))] {
            active.set_word(word, position.discs(seat));
            active.set_word(word + 1, position.moves_of(seat));
        }
    }

    /// The board mirrored across, downwards and in its diagonal, in all seven ways.
    fn symmetries(&self) -> Vec<Vec<u16>> {
        let turn = |way: u16, input: u16| {
            let (file, row) = ((input % 8) ^ (7 * (way & 1)), (input / 8 % 8) ^ (7 * (way >> 1 & 1)));
            input / 64 * 64 + if way < 4 { 8 * row + file } else { 8 * file + row }
        };
        (1..8).map(|way| (0..Self::INPUTS as u16).map(|input| turn(way, input)).collect()).collect()
    }

    #[inline(always)]
    fn phase(&self, _: &Othello, position: &Position) -> Option<usize> {
        const STARTS: [u32; Net::PHASES - 1] = [7, 12, 17, 23, 30, 37, 45];
        Some(STARTS.iter().filter(|&&start| position.empty().count_ones() >= start).count())
    }

    fn net(&self) -> Option<Net> {
        self.0.as_ref().map(|trained| trained.net.clone())
    }

    #[inline(always)]
    fn quiet(&self, game: &Othello, position: &Position, moves: &mut Vec<Move>) {
        game.moves(position, moves);
    }

    /// The fewer replies a move leaves, the better it looks.
    #[inline(always)]
    fn prior(&self, _: &Othello, position: &Position, mv: Move) -> i32 {
        let flips = position.flips(mv);
        let replies = bits::moves(position.other ^ flips, position.own | flips | mv.bit());
        let square = 5 * i32::from(mv.bit() & CORNERS != 0) - 4 * i32::from(mv.bit() & X_SQUARES != 0);
        (1_000 * (8 - mobility(replies) + square)).clamp(-10_000, 10_000)
    }

    fn motifs(&self) -> &dyn Motifs<Othello> {
        &super::motifs::OthelloMotifs
    }

    #[inline(always)]
    fn code(&self, mv: Move) -> u16 {
        mv.0.into()
    }

    #[inline(always)]
    fn decode(&self, game: &Othello, position: &Position, code: u16) -> Option<Move> {
        (code <= 64).then_some(Move(code as u8)).filter(|&mv| game.allows(position, mv))
    }

    #[inline(always)]
    fn slot(&self, seat: Seat, mv: Move) -> usize {
        2 * usize::from(mv.0) + usize::from(seat.0)
    }

    fn margins(&self) -> Option<Margins> {
        self.0.as_ref().map_or(Some(Margins::around(400)), |trained| trained.margins)
    }

    fn ladder(&self) -> Ladder {
        self.0.as_ref().and_then(|trained| trained.ladder).unwrap_or(Ladder::USUAL)
    }

    fn effort(&self, _: &Othello, position: &Position) -> Option<u64> {
        Some(2.4f64.powi(position.empty().count_ones() as i32 - 4) as u64)
    }

    /// The mover's moves, and a little for the empty squares that may become moves.
    #[inline(always)]
    fn promise(&self, _: &Othello, position: &Position) -> i32 {
        let potential = bits::around(position.other) & position.empty();
        300 * mobility(position.moves) + 60 * potential.count_ones() as i32
            - 200 * (position.other & CORNERS).count_ones() as i32
    }

    /// A pass may come before any move.
    fn longest(&self, _: &Othello, position: &Position) -> Option<u32> {
        Some(2 * position.empty().count_ones())
    }

    /// No disc is won for good until the end.
    #[inline(always)]
    fn bank(&self, _: &Othello, _: &mut Position) -> Option<Points> {
        Some(Points { lead: 0, open: 64 })
    }

    #[inline(always)]
    fn places_left(&self, _: &Othello, position: &Position) -> u32 {
        position.empty().count_ones()
    }

    /// Parity: quarters with an odd number of empty squares come first, and corners first within each kind.
    #[inline(always)]
    fn each_move(&self, _: &Othello, position: &Position, mut visit: impl FnMut(Move) -> bool) {
        let (empty, mut left) = (position.empty(), position.moves);
        let odd = QUARTERS
            .iter()
            .fold(0, |odd, &quarter| odd | (quarter * u64::from((empty & quarter).count_ones() & 1)));
        loop {
            let prefer =
                |squares: u64, wanted: u64| if squares & wanted != 0 { squares & wanted } else { squares };
            // With no square left to try, this is the pass.
            let mv = Move(prefer(prefer(left, odd), CORNERS).trailing_zeros() as u8);
            left &= !mv.bit();
            if visit(mv) || left == 0 {
                return;
            }
        }
    }

    /// With one square left after the move, whoever can plays it.
    #[inline(always)]
    fn margin_after(&self, _: &Othello, position: &Position, mv: Move) -> Option<i32> {
        let last = position.empty() ^ mv.bit();
        if last & last.wrapping_sub(1) != 0 {
            return None;
        }
        let flips = position.flips(mv);
        let (own, other) = (position.own | flips | mv.bit(), position.other ^ flips);
        Some(match bits::flips(other, own, last) {
            0 => match bits::flips(own, other, last) {
                0 => margin(own, other),
                flips => 64 - 2 * (other ^ flips).count_ones() as i32,
            },
            flips => 2 * (own ^ flips).count_ones() as i32 - 64,
        })
    }

    /// The opponent keeps its stable discs. They are counted only where they may well be enough.
    #[inline(always)]
    fn margin_ceiling(&self, _: &Othello, position: &Position, wanted: i32) -> Option<i32> {
        let (empty, ceiling) = (position.empty(), |discs: u64| 64 - 2 * discs.count_ones() as i32);
        let is_hopeful =
            wanted > ceiling(position.other) + 2 * empty.count_ones() as i32 + 4 && empty.count_ones() > 3;
        is_hopeful.then(|| ceiling(bits::stable(position.other, empty))).filter(|&ceiling| ceiling < wanted)
    }
}
