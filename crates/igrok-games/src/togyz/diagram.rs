//! The board in text. As on a real board, a player's kazan lies next to the opponent's row.

use igrok::{Diagram, Ground, Ink, Seat, Viewpoint};

use super::rules::{Pit, Position};

/// The characters inside a pit.
const WIDTH: usize = 4;

pub(super) fn draw<const PITS: usize>(position: &Position<PITS>, viewpoint: &Viewpoint<Pit>) -> Diagram {
    let (near, far) = (Seat(viewpoint.seat.0 & 1), Seat(!viewpoint.seat.0 & 1));
    let mut diagram = Diagram::default();
    if viewpoint.small {
        return small(position, near, far);
    }
    let rule = |diagram: &mut Diagram, [left, joint, right]: [&str; 3]| {
        diagram.faint(&format!("{left}{}{right}", vec!["─".repeat(WIDTH); PITS].join(joint))).end_row();
    };
    // Sowing runs anticlockwise, so the far row reads from right to left.
    let pits =
        |seat: Seat| (0..PITS).map(move |column| if seat == near { column } else { PITS - 1 - column });
    let numbers = |diagram: &mut Diagram, seat| {
        diagram
            .faint(pits(seat).map(|pit| format!("{:>WIDTH$} ", pit + 1)).collect::<String>().trim_end())
            .end_row();
    };
    let row = |diagram: &mut Diagram, seat: Seat| {
        let opponent = Seat(1 - seat.0);
        for pit in pits(seat) {
            let was_played = seat.0 != position.mover && viewpoint.last_move == Some(Pit(pit as u8));
            let (text, owner) = match position.row(seat)[pit] {
                _ if position.tuzdyk(opponent) == Some(pit as u8 + 1) => ("X".to_owned(), opponent),
                0 => ("·".to_owned(), seat),
                stones => (stones.to_string(), seat),
            };
            let ground = if was_played { Ground::Marked } else { Ground::Bare };
            diagram.faint("│").paint(&format!("{text:>3} "), Ink::Seat(owner), ground);
        }
        diagram.faint("│").end_row();
    };
    // A bar that reaches the far end when the kazan has won.
    let kazan = |diagram: &mut Diagram, seat: Seat| {
        let (stones, length) = (usize::from(position.kazan(seat)), PITS * (WIDTH + 1) - 9);
        let full = (stones * length / (PITS * PITS + 1)).min(length);
        let (initial, bar) = (["W", "B"][usize::from(seat.0)], "■".repeat(full));
        diagram.faint("│").paint(&format!(" {initial} {stones:>3} {bar}"), Ink::Seat(seat), Ground::Bare);
        diagram.faint(&format!("{} │", "·".repeat(length - full))).end_row();
    };

    numbers(&mut diagram, far);
    rule(&mut diagram, ["╭", "┬", "╮"]);
    row(&mut diagram, far);
    rule(&mut diagram, ["├", "┴", "┤"]);
    kazan(&mut diagram, near);
    kazan(&mut diagram, far);
    rule(&mut diagram, ["├", "┬", "┤"]);
    row(&mut diagram, near);
    rule(&mut diagram, ["╰", "┴", "╯"]);
    numbers(&mut diagram, near);
    diagram
}

/// Each row, then its owner's kazan.
fn small<const PITS: usize>(position: &Position<PITS>, near: Seat, far: Seat) -> Diagram {
    let mut diagram = Diagram::default();
    for (seat, opponent) in [(far, near), (near, far)] {
        for pit in (0..PITS).map(|column| if seat == near { column } else { PITS - 1 - column }) {
            let is_tuzdyk = position.tuzdyk(opponent) == Some(pit as u8 + 1);
            let text = if is_tuzdyk { "X".to_owned() } else { position.row(seat)[pit].to_string() };
            diagram.paint(
                &format!("{text:>2} "),
                Ink::Seat(if is_tuzdyk { opponent } else { seat }),
                Ground::Bare,
            );
        }
        diagram.text(&format!("({})", position.kazan(seat))).end_row();
    }
    diagram
}
