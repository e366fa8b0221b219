//! Advice to the search and the solver for Connect Four.

use igrok::explain::Motifs;
use igrok::net::Active;
use igrok::terms::{Blend, Tally, Weights};
use igrok::{Guide, Margins, Score, Seat, Team};

use super::evaluate::{self, ODD_ROWS, fours};
use super::rules::{BOARD, Column, Connect4, DIRECTIONS, Position};

/// The guide for [`Connect4`].
#[derive(Clone, Debug)]
pub struct Connect4Guide(Weights);

impl Connect4Guide {
    pub(super) fn new(weights: Weights) -> Self {
        Self(weights)
    }
}

impl Default for Connect4Guide {
    fn default() -> Self {
        Self(evaluate::tuned())
    }
}

/// The playable cells after which the opponent cannot win at once.
#[inline(always)]
fn safe(position: &Position) -> u64 {
    let forced = position.playable() & position.threats[1];
    let open = if forced == 0 { position.playable() } else { forced * u64::from(forced.is_power_of_two()) };
    open & !(position.threats[1] >> 1)
}

/// Appends the columns of the moves that matter, from the middle outwards.
#[inline(always)]
fn sensible(position: &Position, moves: &mut Vec<Column>) {
    let (playable, wins) = (position.playable(), position.playable() & position.threats[0]);
    let cells = if wins != 0 { wins } else { safe(position) };
    let cells = if cells != 0 { cells } else { playable & playable.wrapping_neg() };
    // Each is written, and kept only if it is wanted, which is quicker than guessing whether it is.
    let (mut columns, mut len) = ([Column(0); 8], 0);
    for column in [3, 2, 4, 1, 5, 0, 6].map(Column) {
        columns[len & 7] = column;
        len += usize::from(cells & column.cells() != 0);
    }
    let before = moves.len();
    moves.extend_from_slice(&columns);
    moves.truncate(before + len);
}

#[inline(always)]
fn has_four(cells: u64) -> bool {
    DIRECTIONS.into_iter().fold(0, |found, step| found | fours(cells, step)) != 0
}

impl Guide<Connect4> for Connect4Guide {
    const SLOTS: usize = 14;
    const INPUTS: usize = 128;

    #[inline(always)]
    fn evaluate(&mut self, game: &Connect4, position: &Position, _: &mut Vec<Column>) -> i32 {
        self.0.evaluate(self, game, position)
    }

    fn weights(&self) -> Option<&Weights> {
        Some(&self.0)
    }

    #[inline(always)]
    fn terms(&self, _: &Connect4, position: &Position, tally: &mut impl Tally) {
        evaluate::terms(position, tally);
    }

    #[inline(always)]
    fn blend(&self, _: &Connect4, position: &Position) -> Blend {
        evaluate::blend(position)
    }

    /// The team's discs and the other's. The spare bit above the first column tells the first player's view.
    #[inline(always)]
    fn inputs(&self, _: &Connect4, position: &Position, team: Team, active: &mut Active<'_>) {
        let own = if position.mover().0 == team.0 { position.own } else { position.own ^ position.filled };
        active.set_word(0, own | u64::from(team == Team(0)) << 7);
        active.set_word(1, own ^ position.filled);
    }

    #[inline(always)]
    fn quiet(&self, _: &Connect4, position: &Position, moves: &mut Vec<Column>) {
        sensible(position, moves);
    }

    #[inline(always)]
    fn code(&self, column: Column) -> u16 {
        column.0.into()
    }

    #[inline(always)]
    fn decode(&self, _: &Connect4, position: &Position, code: u16) -> Option<Column> {
        (code < 7).then_some(Column(code as u8)).filter(|column| position.playable() & column.cells() != 0)
    }

    #[inline(always)]
    fn slot(&self, seat: Seat, column: Column) -> usize {
        usize::from(7 * seat.0 + column.0)
    }

    /// Whether either side is about to win, so that the position cannot be judged as it stands.
    #[inline(always)]
    fn is_threatened(&self, _: &Connect4, position: &Position) -> bool {
        position.playable() & (position.threats[0] | position.threats[1]) != 0
    }

    /// Only the middle column wins, which is far beyond what a short search can see.
    fn customary(&self, _: &Connect4, position: &Position) -> Option<Column> {
        (position.filled == 0).then_some(Column(3))
    }

    fn motifs(&self) -> &dyn Motifs<Connect4> {
        &super::motifs::Connect4Motifs
    }

    fn margins(&self) -> Option<Margins> {
        let mut margins = Margins::around(80);
        (margins.table_depth, margins.shared_depth, margins.late_moves, margins.reduction) = (1, 4, 7, 70);
        Some(margins)
    }

    /// The levels that people's ratings in this game are measured against.
    fn ladder(&self) -> igrok::player::Ladder {
        igrok::player::Ladder::HORIZON
    }

    fn effort(&self, _: &Connect4, position: &Position) -> Option<u64> {
        Some(1.62f64.powi(42 - position.filled.count_ones() as i32) as u64)
    }

    /// The more threats the other side has just made, the worse.
    #[inline(always)]
    fn promise(&self, _: &Connect4, position: &Position) -> i32 {
        -(position.threats[1].count_ones() as i32)
    }

    #[inline(always)]
    fn bounds(&self, _: &Connect4, position: &Position) -> (Score, Score) {
        let (free, playable) = (BOARD ^ position.filled, position.playable());
        if playable & position.threats[0] != 0 {
            return (Score::forced(1), Score::forced(1));
        }
        if safe(position) == 0 {
            return (Score::forced(-2), Score::forced(-2));
        }
        let or_draw = |plies: i32| {
            if plies.unsigned_abs() <= free.count_ones() { Score::forced(plies) } else { Score::default() }
        };
        let (worst, mut best) = (or_draw(-4), or_draw(3));
        // With an even number of free cells in every column, the opponent can answer each move on top of it,
        // and so leave the mover only the odd rows. If that gives the opponent a line, it wins in the end.
        if playable & !ODD_ROWS == 0 && !has_four(position.own | free & ODD_ROWS) {
            let wins = has_four((position.own ^ position.filled) | free & !ODD_ROWS);
            best = if wins { Score::forced(-(free.count_ones() as i32)) } else { Score::default() };
        }
        (worst, best)
    }

    #[inline(always)]
    fn essential(&self, _: &Connect4, position: &Position, moves: &mut Vec<Column>) {
        sensible(position, moves);
    }

    fn longest(&self, _: &Connect4, position: &Position) -> Option<u32> {
        Some(42 - position.filled.count_ones())
    }
}
