//! The table in text: a row for each seat, then the line of play.

use std::collections::VecDeque;

use igrok::{Diagram, Game, Ground, Ink, Seat, Viewpoint};

use super::position::{Move, Position};
use super::settings::Domino;

/// How many tiles of the line fit a row.
const ROW: usize = 14;

pub(super) fn draw(game: &Domino, position: &Position, viewpoint: &Viewpoint<Move>) -> Diagram {
    let mut diagram = Diagram::default();
    let ink = |seat: Seat| Ink::Seat(Seat(seat.0 % 2));
    // The viewer's own hand comes last, next to the line.
    for seat in (1..=4).map(|step| Seat((viewpoint.seat.0 % 4 + step) % 4)) {
        let mark = if game.turn(position).seat() == Some(seat) { '▸' } else { ' ' };
        let known = position.hand(seat).iter().map(|tile| format!(" {tile}"));
        let unknown = (0..position.unknown(seat.0.into())).map(|_| " ░░░".to_owned());
        let hand: String = known.chain(unknown).collect();
        diagram.text(&format!("{mark} {} ", seat.0)).paint(&hand, ink(seat), Ground::Bare);
        let notes: String = if position.is_hand_over() && position.unknown(seat.0.into()) == 0 {
            format!(" = {}", game.pips_left(position.hand(seat)))
        } else {
            position.voids(seat).iter().map(|number| format!(" ×{number}")).collect()
        };
        if !notes.is_empty() {
            diagram.faint(&" ".repeat(29 - hand.chars().count())).faint(&notes);
        }
        diagram.end_row();
    }

    let mut line = VecDeque::new();
    for (laid, number) in position.line().into_iter().zip(1..) {
        let is_last = number == position.laid && viewpoint.last_move.is_some_and(|mv| mv != Move::Pass);
        let look = (ink(laid.seat), if is_last { Ground::Marked } else { Ground::Bare });
        match laid.end {
            Some(0) => line.push_front((format!("[{}|{}]", laid.to, laid.from), look)),
            _ => line.push_back((format!("[{}|{}]", laid.from, laid.to), look)),
        }
    }
    if !line.is_empty() && !viewpoint.small {
        diagram.end_row();
    }
    for row in line.make_contiguous().chunks(ROW) {
        diagram.text("  ");
        for (text, (ink, ground)) in row {
            diagram.paint(text, *ink, *ground);
        }
        diagram.end_row();
    }
    if let Some(target) = game.target() {
        let [even, odd] = game.scores(position);
        diagram
            .end_row()
            .faint("  0+2 ")
            .text(&format!("{even} : {odd}"))
            .faint(&format!(" 1+3  ({target})"));
        diagram.end_row();
    }
    diagram
}
