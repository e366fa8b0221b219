//! The players move one knight in turn, from h8 and always nearer to a1. Whoever cannot move loses.

use igrok::explain::Language;
use igrok::grid::{Gait, Grid, Occupant};
use igrok::{Diagram, Game, Ground, Ink, Notation, ParseError, Seat, Turn, Viewpoint, messages_in};

use super::Solvable;
use crate::encoding::{Encoding, Observation};
use crate::{Kit, Spec};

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

    fn final_rule(&self, _: &(usize, Seat)) -> &'static str {
        "no-jump"
    }
}

impl Notation for KnightRace {
    fn parse_position(&self, text: &str) -> Result<(usize, Seat), ParseError> {
        match text.trim().split_once(' ').map(|(square, mover)| (BOARD.point(square), mover.parse())) {
            Some((Some(knight), Ok(mover @ 0..=1))) => Ok((knight, Seat(mover))),
            _ => Err(phrase!("not-a-knight").into()),
        }
    }

    fn position_text(&self, &(knight, mover): &(usize, Seat)) -> String {
        format!("{} {}", BOARD.name(knight), mover.0)
    }

    fn move_text(&self, _: &(usize, Seat), to: usize) -> String {
        BOARD.name(to)
    }

    fn next_seat(&self, &(_, mover): &(usize, Seat)) -> Option<Seat> {
        Some(mover)
    }

    fn draw(&self, &(knight, _): &(usize, Seat), view: &Viewpoint<usize>) -> Diagram {
        let mut diagram = Diagram::default();
        if view.small {
            diagram.text(&BOARD.name(knight)).end_row();
            return diagram;
        }
        for rank in (0..8).rev() {
            diagram.faint(&(rank + 1).to_string());
            for square in 8 * rank..8 * rank + 8 {
                if square == knight {
                    diagram.paint(" N", Ink::Seat(Seat(0)), Ground::Bare);
                } else {
                    diagram.faint(" ·");
                }
            }
            diagram.end_row();
        }
        diagram.faint("  a b c d e f g h").end_row();
        diagram
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/small/messages/heaps", language)
    }
}

impl Kit for KnightRace {
    const NAME: &'static str = "knight-race";
    const ABOUT: &'static str = "Move one knight towards a1; whoever cannot move loses";
    const OPENING_PLIES: usize = 0;
    const ENCODING: Option<Encoding<Self>> = Some(Encoding {
        actions: |_| 64,
        action: |_, _, to| to,
        observe: |_, &(knight, _), _| {
            Observation::planes(8, 8, |rank, file| [f32::from(8 * rank + file == knight)])
        },
    });
    const PAGE: &'static [(&'static str, &'static str)] = small_page!["knight.js"];

    type Guide = Solvable;

    fn from_spec(_: &mut Spec) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn guide(&self, _: &mut Spec) -> Result<Solvable, ParseError> {
        Ok(Solvable)
    }
}
