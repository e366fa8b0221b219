//! Tic-tac-toe.

use igrok::explain::Language;
use igrok::{Diagram, Game, Notation, ParseError, Seat, Turn, Viewpoint, messages_in};

use super::Solvable;
use super::square::{GRID, Square};
use crate::encoding::Encoding;
use crate::{Kit, Spec};

/// Tic-tac-toe. A move is a point, from 0 for a1 to 8 for c3.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct TicTacToe;

impl Game for TicTacToe {
    type State = Square;
    type Move = usize;

    fn start(&self) -> Square {
        Square::EMPTY
    }

    fn turn(&self, square: &Square) -> Turn {
        square.turn()
    }

    fn moves(&self, square: &Square, moves: &mut Vec<usize>) {
        moves.extend(square.free());
    }

    fn play(&self, square: &mut Square, point: usize) {
        square.men[square.mover] |= 1 << point;
        square.mover ^= 1;
    }

    fn payoff(&self, square: &Square, seat: Seat) -> i32 {
        square.payoff(seat)
    }

    fn symmetric_key(&self, square: &Square) -> u64 {
        self.key(&square.canonical())
    }

    fn final_rule(&self, square: &Square) -> &'static str {
        if square.payoff(Seat(0)) == 0 { "full-board" } else { "line" }
    }
}

impl Notation for TicTacToe {
    fn parse_position(&self, text: &str) -> Result<Square, ParseError> {
        Square::parse(text, 5)
    }

    fn position_text(&self, square: &Square) -> String {
        square.text()
    }

    fn move_text(&self, _: &Square, point: usize) -> String {
        GRID.name(point)
    }

    fn next_seat(&self, square: &Square) -> Option<Seat> {
        Some(Seat(square.mover as u8))
    }

    fn draw(&self, square: &Square, view: &Viewpoint<usize>) -> Diagram {
        square.draw(view.small, view.last_move, " │ ", ["──┼───┼──"; 2])
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/small/messages/square", language)
    }
}

impl Kit for TicTacToe {
    const NAME: &'static str = "tictactoe";
    const ABOUT: &'static str = "Tic-tac-toe, or noughts and crosses";
    const ENCODING: Option<Encoding<Self>> = Some(Encoding {
        actions: |_| 9,
        action: |_, _, point| point,
        observe: |_, square, seat| square.observation(seat),
    });
    const PAGE: &'static [(&'static str, &'static str)] = small_page!["tictactoe.js", "square.js"];

    type Guide = Solvable;

    fn from_spec(_: &mut Spec) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn scene(history: &igrok::History<Self>, _: Option<igrok::Seat>) -> Option<serde_json::Value> {
        Some(super::scene::scene(*history.state()))
    }

    fn guide(&self, _: &mut Spec) -> Result<Solvable, ParseError> {
        Ok(Solvable)
    }
}
