//! Endings in which a lead counts for nothing.

use cozy_chess::{Color, Piece};
use igrok::explain::Motif;

use super::sight::Line;
use crate::chess::draws::scale;
use crate::chess::evaluate::material;
use crate::chess::geometry::sign;
use crate::chess::rules::Position;

/// Whether a side cannot win, however well it stands.
fn cannot_win(position: &Position, side: Color) -> bool {
    scale(position, 1_000 * sign(side) * sign(position.board.side_to_move())) == 0
}

/// Whether a side has more material, and cannot win.
pub(super) fn is_barren(position: &Position, side: Color) -> bool {
    material(&position.board, side) > material(&position.board, !side) && cannot_win(position, side)
}

/// Says why the lead that a side has after so many plies is barren.
pub(super) fn motif(line: Line<'_>, plies: usize, leader: Color, worth: i32) -> Motif {
    let board = line.board(plies);
    let has = |piece| !board.colored_pieces(leader, piece).is_empty();
    let phrase = if !cannot_win(&Position { board: board.clone(), calm_plies: 0 }, leader) {
        "no-time-to-win"
    } else if has(Piece::Bishop) && has(Piece::Pawn) {
        "wrong-bishop"
    } else {
        "drawn-ending"
    };
    let name = if leader == line.us() { "drawn-ending" } else { "saving-draw" };
    Motif::new(name, worth).worded(phrase).place(line.board(1).king(!leader)).shown_in(plies)
}

/// The dead draw that a line reaches before we gain anything. What is taken after that is beside the point.
pub(super) fn reached(line: Line<'_>, worth: i32) -> Option<Motif> {
    let plies = line.lasting(|position| Color::ALL.iter().all(|&side| cannot_win(position, side)))?;
    let leader = Color::ALL.into_iter().find(|&side| is_barren(&line.0.states[plies], side))?;
    (line.gain_by(plies) <= 0 && !line.mates()).then(|| motif(line, plies, leader, worth))
}
