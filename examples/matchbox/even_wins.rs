//! Take one to four matches from a pile of thirteen. Whoever ends with an even number wins.

use igrok::{Game, Notation, ParseError, Seat, Turn};
use igrok_cli::{Kit, Spec};

#[derive(Clone)]
pub(crate) struct EvenWins;

/// Only whether seat 0's total is odd matters, so positions that play alike share a box.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    left: u8,
    first_is_odd: bool,
    mover: Seat,
}

impl Game for EvenWins {
    type State = Table;
    type Move = u8;

    fn start(&self) -> Table {
        Table { left: 13, first_is_odd: false, mover: Seat(0) }
    }

    fn turn(&self, table: &Table) -> Turn {
        if table.left == 0 { Turn::Over } else { Turn::Seat(table.mover) }
    }

    fn moves(&self, table: &Table, moves: &mut Vec<u8>) {
        moves.extend(1..=table.left.min(4));
    }

    fn play(&self, table: &mut Table, taken: u8) {
        table.left -= taken;
        table.first_is_odd ^= table.mover == Seat(0) && taken % 2 == 1;
        table.mover.0 ^= 1;
    }

    /// The pile was odd, so exactly one of the totals is even.
    fn payoff(&self, table: &Table, seat: Seat) -> i32 {
        if table.first_is_odd == (seat == Seat(0)) { -1 } else { 1 }
    }
}

impl Notation for EvenWins {
    fn parse_position(&self, text: &str) -> Result<Table, ParseError> {
        let form = "the matches left, 1 if seat 0 holds an odd number or else 0, and the seat to move";
        let [left, odd, mover] = crate::numbers(text, [99, 1, 1], form)?;
        Ok(Table { left, first_is_odd: odd == 1, mover: Seat(mover) })
    }

    fn position_text(&self, table: &Table) -> String {
        format!("{} {} {}", table.left, u8::from(table.first_is_odd), table.mover.0)
    }

    fn move_text(&self, _: &Table, taken: u8) -> String {
        taken.to_string()
    }
}

impl Kit for EvenWins {
    const NAME: &'static str = "even-wins";
    const ABOUT: &'static str = "Take 1 to 4 of 13 matches; an even total wins";
    const OPENING_PLIES: usize = 0;

    type Guide = ();

    fn from_spec(_: &mut Spec) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn guide(&self, _: &mut Spec) -> Result<(), ParseError> {
        Ok(())
    }
}
