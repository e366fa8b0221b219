//! Take one to four matches from a pile of thirteen. Whoever ends with an even number wins.

use igrok::explain::Language;
use igrok::{Diagram, Game, Notation, ParseError, Seat, Turn, Viewpoint, messages_in};

use super::{Solvable, heaps};
use crate::encoding::{Encoding, Observation};
use crate::{Kit, Spec};

#[derive(Clone)]
pub(crate) struct EvenWins;

/// Only whether seat 0's total is odd matters, so positions that play alike share a box.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Totals {
    left: u8,
    first_is_odd: bool,
    mover: Seat,
}

impl Totals {
    /// Whether a seat holds an odd number. The pile and the two hands always add up to an odd one.
    fn is_odd(&self, seat: Seat) -> bool {
        self.first_is_odd ^ (seat == Seat(1) && self.left.is_multiple_of(2))
    }
}

impl Game for EvenWins {
    type State = Totals;
    type Move = u8;

    fn start(&self) -> Totals {
        Totals { left: 13, first_is_odd: false, mover: Seat(0) }
    }

    fn turn(&self, totals: &Totals) -> Turn {
        if totals.left == 0 { Turn::Over } else { Turn::Seat(totals.mover) }
    }

    fn moves(&self, totals: &Totals, moves: &mut Vec<u8>) {
        moves.extend(1..=totals.left.min(4));
    }

    fn play(&self, totals: &mut Totals, taken: u8) {
        totals.left -= taken;
        totals.first_is_odd ^= totals.mover == Seat(0) && taken % 2 == 1;
        totals.mover.0 ^= 1;
    }

    fn payoff(&self, totals: &Totals, seat: Seat) -> i32 {
        if totals.is_odd(seat) { -1 } else { 1 }
    }

    fn final_rule(&self, _: &Totals) -> &'static str {
        "even-total"
    }
}

impl Notation for EvenWins {
    fn parse_position(&self, text: &str) -> Result<Totals, ParseError> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let [left, odd @ ("0" | "1"), mover @ ("0" | "1")] = words[..] else {
            return Err(phrase!("not-even-wins").into());
        };
        Ok(Totals {
            left: heaps::parse_pile(left)?,
            first_is_odd: odd == "1",
            mover: Seat(u8::from(mover == "1")),
        })
    }

    fn position_text(&self, totals: &Totals) -> String {
        format!("{} {} {}", totals.left, u8::from(totals.first_is_odd), totals.mover.0)
    }

    fn move_text(&self, _: &Totals, taken: u8) -> String {
        taken.to_string()
    }

    fn next_seat(&self, totals: &Totals) -> Option<Seat> {
        Some(totals.mover)
    }

    /// A hand is `2n` or `2n+1`, which reads alike in every language. The small board has only the mover's.
    fn draw(&self, totals: &Totals, view: &Viewpoint<u8>) -> Diagram {
        let (mut diagram, hand) =
            (Diagram::default(), |seat| if totals.is_odd(seat) { "2n+1" } else { "2n" });
        if view.small {
            diagram.text(&format!("{} ({})", totals.left, hand(totals.mover))).end_row();
        } else {
            heaps::draw(&mut diagram, totals.left.into());
            diagram.faint(&format!("    I: {}   II: {}", hand(Seat(0)), hand(Seat(1)))).end_row();
        }
        diagram
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/small/messages/heaps", language)
    }
}

impl Kit for EvenWins {
    const NAME: &'static str = "even-wins";
    const ABOUT: &'static str = "Take 1 to 4 of 13 matches; an even total wins";
    const OPENING_PLIES: usize = 0;
    const ENCODING: Option<Encoding<Self>> = Some(Encoding {
        actions: |_| 4,
        action: |_, _, taken| usize::from(taken - 1),
        observe: |_, totals, seat| {
            Observation::flat(
                (0..=13).map(|size| size == totals.left).chain([totals.is_odd(seat)]).map(f32::from),
            )
        },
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
