//! What the games with matches share.

use igrok::{Diagram, Ground, Ink, ParseError, Seat};

use crate::Spec;

/// Takes the setting `last`, and returns whether taking the last match wins.
pub(super) fn take_last(spec: &mut Spec) -> Result<bool, ParseError> {
    Ok(spec.take_choice("last", &["loses", "wins"])? == "wins")
}

/// The result for `seat` when nothing is left for `mover` to take.
pub(super) fn payoff(last_wins: bool, mover: Seat, seat: Seat) -> i32 {
    if (seat == mover) == last_wins { -1 } else { 1 }
}

/// Splits a position into its heaps and the seat to move, which is 0 if it is left out.
pub(super) fn split_seat(text: &str) -> Result<(&str, Seat), ParseError> {
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [heaps] | [heaps, "0"] => Ok((heaps, Seat(0))),
        [heaps, "1"] => Ok((heaps, Seat(1))),
        _ => Err(phrase!("not-heaps").into()),
    }
}

/// Reads the size of a game's one small pile.
pub(super) fn parse_pile(left: &str) -> Result<u8, ParseError> {
    const LARGEST: u8 = 99;
    let pile = left.parse().ok().filter(|&left| left <= LARGEST);
    pile.ok_or_else(|| phrase!("not-a-pile", left, most = LARGEST).into())
}

/// Adds a row that shows a heap, in fives.
pub(super) fn draw(diagram: &mut Diagram, matches: usize) {
    const SHOWN: usize = 50;
    let fives: String =
        (0..matches.min(SHOWN)).map(|place| if place % 5 == 0 { " |" } else { "|" }).collect();
    diagram.text(&format!("{matches:>3}")).paint(&fives, Ink::Seat(Seat(0)), Ground::Bare);
    diagram.faint(if matches > SHOWN { " …" } else { "" }).end_row();
}
