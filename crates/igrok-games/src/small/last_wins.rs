//! Take one to three matches from a pile of thirteen. Whoever takes the last one wins.

use igrok::explain::Language;
use igrok::{Diagram, Game, Notation, ParseError, Seat, Turn, Viewpoint, messages_in};

use super::{Solvable, heaps};
use crate::encoding::{Encoding, Observation};
use crate::{Kit, Spec};

#[derive(Clone)]
pub(crate) struct LastWins;

impl Game for LastWins {
    /// The matches left, and the seat to move.
    type State = [u8; 2];
    type Move = u8;

    fn start(&self) -> [u8; 2] {
        [13, 0]
    }

    fn turn(&self, &[left, mover]: &[u8; 2]) -> Turn {
        if left == 0 { Turn::Over } else { Turn::Seat(Seat(mover)) }
    }

    fn moves(&self, &[left, _]: &[u8; 2], moves: &mut Vec<u8>) {
        moves.extend(1..=left.min(3));
    }

    fn play(&self, [left, mover]: &mut [u8; 2], taken: u8) {
        (*left, *mover) = (*left - taken, 1 - *mover);
    }

    fn payoff(&self, &[_, stuck]: &[u8; 2], seat: Seat) -> i32 {
        heaps::payoff(true, Seat(stuck), seat)
    }

    fn final_rule(&self, _: &[u8; 2]) -> &'static str {
        "last-match"
    }
}

impl Notation for LastWins {
    fn parse_position(&self, text: &str) -> Result<[u8; 2], ParseError> {
        let (left, mover) = heaps::split_seat(text)?;
        Ok([heaps::parse_pile(left)?, mover.0])
    }

    fn position_text(&self, [left, mover]: &[u8; 2]) -> String {
        format!("{left} {mover}")
    }

    fn move_text(&self, _: &[u8; 2], taken: u8) -> String {
        taken.to_string()
    }

    fn next_seat(&self, &[_, mover]: &[u8; 2]) -> Option<Seat> {
        Some(Seat(mover))
    }

    fn draw(&self, &[left, _]: &[u8; 2], view: &Viewpoint<u8>) -> Diagram {
        let mut diagram = Diagram::default();
        if view.small {
            diagram.text(&left.to_string()).end_row();
        } else {
            heaps::draw(&mut diagram, left.into());
        }
        diagram
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/small/messages/heaps", language)
    }
}

impl Kit for LastWins {
    const NAME: &'static str = "last-wins";
    const ABOUT: &'static str = "Take 1 to 3 of 13 matches; the last one wins";
    const OPENING_PLIES: usize = 0;
    const ENCODING: Option<Encoding<Self>> = Some(Encoding {
        actions: |_| 3,
        action: |_, _, taken| usize::from(taken - 1),
        observe: |_, &[left, _], _| Observation::flat((0..=13).map(|size| f32::from(size == left))),
    });
    const PAGE: &'static [(&'static str, &'static str)] = small_page!["matches.js"];

    type Guide = Solvable;

    fn from_spec(_: &mut Spec) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn guide(&self, _: &mut Spec) -> Result<Solvable, ParseError> {
        Ok(Solvable)
    }
}
