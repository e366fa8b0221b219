//! The players move one knight in turn, from h8 and always nearer to a1. Whoever cannot move loses.

use igrok::grid::{Gait, Grid, Occupant};
use igrok::{Game, Notation, ParseError, Seat, Turn};
use igrok_cli::{Kit, Spec};

const BOARD: Grid = Grid::new(8, 8);
/// The four jumps that bring the knight nearer to a1, counting files and ranks together.
const KNIGHT: Gait<'_> = Gait::new(&[(-2, -1), (-1, -2), (-2, 1), (1, -2)], 1);

#[derive(Clone)]
pub(crate) struct KnightRace;

impl Game for KnightRace {
    /// The knight's square, and the seat to move.
    type State = (usize, Seat);
    type Move = usize;

    fn start(&self) -> (usize, Seat) {
        (63, Seat(0))
    }

    fn turn(&self, &(knight, mover): &(usize, Seat)) -> Turn {
        let mut turn = Turn::Over;
        BOARD.moves(knight, KNIGHT, |_| Occupant::Nobody, |_| turn = Turn::Seat(mover));
        turn
    }

    fn moves(&self, &(knight, _): &(usize, Seat), moves: &mut Vec<usize>) {
        BOARD.moves(knight, KNIGHT, |_| Occupant::Nobody, |to| moves.push(to));
    }

    fn play(&self, (knight, mover): &mut (usize, Seat), to: usize) {
        (*knight, mover.0) = (to, 1 - mover.0);
    }

    fn payoff(&self, &(_, stuck): &(usize, Seat), seat: Seat) -> i32 {
        if seat == stuck { -1 } else { 1 }
    }
}

impl Notation for KnightRace {
    fn parse_position(&self, text: &str) -> Result<(usize, Seat), ParseError> {
        match text.trim().split_once(' ').map(|(square, mover)| (BOARD.point(square), mover.parse())) {
            Some((Some(knight), Ok(mover @ 0..=1))) => Ok((knight, Seat(mover))),
            _ => Err(ParseError::new("a position is the knight's square and the seat to move, as in `h8 0`")),
        }
    }

    fn position_text(&self, &(knight, mover): &(usize, Seat)) -> String {
        format!("{} {}", BOARD.name(knight), mover.0)
    }

    fn move_text(&self, _: &(usize, Seat), to: usize) -> String {
        BOARD.name(to)
    }
}

impl Kit for KnightRace {
    const NAME: &'static str = "knight-race";
    const ABOUT: &'static str = "Move one knight towards a1; whoever cannot move loses";
    const OPENING_PLIES: usize = 0;

    type Guide = ();

    fn from_spec(_: &mut Spec) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn guide(&self, _: &mut Spec) -> Result<(), ParseError> {
        Ok(())
    }
}
