//! An evaluation for Kalah, as named terms that the tuner can fit.

use igrok::explain::Motifs;
use igrok::net::Active;
use igrok::terms::{Tally, Term, Weights};
use igrok::{Guide, Seat, Team};

use crate::inputs::Inputs;
use crate::motifs::Ideas;
use crate::rules::{Board, Kalah, STORE};

const STORED: Term = Term::unit("material");
const HOUSES: Term = STORED.then("seeds", 6);
const EMPTY: Term = HOUSES.then("empty-houses", 1);
const EXTRA_MOVES: Term = EMPTY.then("extra-moves", 2);
const TEMPO: Term = EXTRA_MOVES.then("tempo", 1);

/// A first guess: a seed in the store is worth 1, nothing else counts, and a lead of 4 wins 73% of the points.
pub(crate) fn first_guess() -> Weights {
    let mut weights = Weights::new(&[STORED, HOUSES, EMPTY, EXTRA_MOVES, TEMPO], 1, 400);
    weights.set(STORED, 0, &[100]);
    weights
}

#[derive(Clone)]
pub(crate) struct KalahGuide(pub(crate) Weights);

impl Guide<Kalah> for KalahGuide {
    const INPUTS: usize = Inputs::INPUTS;

    #[inline(always)]
    fn inputs(&self, kalah: &Kalah, board: &Board, team: Team, active: &mut Active<'_>) {
        Inputs.inputs(kalah, board, team, active);
    }

    fn motifs(&self) -> &dyn Motifs<Kalah> {
        &Ideas
    }

    fn weights(&self) -> Option<&Weights> {
        Some(&self.0)
    }

    fn terms(&self, _: &Kalah, board: &Board, tally: &mut impl Tally) {
        tally.add(TEMPO, 0, 1);
        for (side, sign) in [(0, 1), (1, -1)] {
            let row = board.rows[board.mover ^ side];
            tally.add(STORED, 0, sign * i32::from(row[STORE]));
            for (house, &seeds) in row[..STORE].iter().enumerate() {
                tally.add(HOUSES, house, sign * i32::from(seeds));
                tally.add(EMPTY, 0, sign * i32::from(seeds == 0));
                tally.add(EXTRA_MOVES, side, sign * i32::from(usize::from(seeds) == STORE - house));
            }
        }
    }

    /// Lets the reasons say what a line gains.
    fn material(&self, _: &Kalah, board: &Board, seat: Seat) -> Option<i32> {
        let store = |seat: u8| i32::from(board.rows[usize::from(seat)][STORE]);
        Some(store(seat.0) - store(1 - seat.0))
    }
}
