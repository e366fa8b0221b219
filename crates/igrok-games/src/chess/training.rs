//! Chess on the coach's workbench: its phases, drills and diagrams.

use std::sync::LazyLock;

use cozy_chess::{Color, File, Piece, Rank, Square};
use igrok::{History, Seat};
use serde_json::Value;

use super::rules::Chess;
use crate::training::{Drill, Goal, Training, label, svg};

pub(super) const TRAINING: Training<Chess> = Training {
    opening: 20,
    // The kings and at most six more pieces.
    is_ending: |position| (position.board.occupied() & !position.board.pieces(Piece::Pawn)).len() <= 8,
    puzzles: include_str!("puzzles.jsonl"),
    drills: &[
        Drill { name: "queen", position: "8/8/8/4k3/8/8/8/3QK3 w", goal: Goal::Win },
        Drill { name: "rook", position: "8/8/8/4k3/8/8/8/R3K3 w", goal: Goal::Win },
        Drill { name: "sixth-rank", position: "3k4/8/8/3K4/3P4/8/8/8 w", goal: Goal::Win },
        Drill { name: "opposition", position: "8/8/4k3/8/8/4K3/4P3/8 w", goal: Goal::Win },
        Drill { name: "blockade", position: "8/4k3/8/8/3K4/4P3/8/8 b", goal: Goal::Hold(15) },
        Drill { name: "rook-pawn", position: "8/5k2/8/8/1K6/8/P7/8 b", goal: Goal::Hold(12) },
    ],
    svg: Some(picture),
};

/// The pieces that the board in the browser has, by their letters.
static PIECES: LazyLock<Value> =
    LazyLock::new(|| include_str!("page/pieces.json").parse().expect("the pieces are written in JSON"));

fn picture(history: &History<Chess>, seat: Seat) -> String {
    const MARGIN: usize = 50;
    let (board, mut parts) = (&history.state().board, String::new());
    for square in Square::ALL {
        let shown = if seat == Seat(0) { square.flip_rank() } else { square.flip_file() };
        let (x, y) = (MARGIN + 100 * shown.file() as usize, 10 + 100 * shown.rank() as usize);
        if (square.file() as u8 + square.rank() as u8).is_multiple_of(2) {
            parts += &format!("<rect x=\"{x}\" y=\"{y}\" width=\"100\" height=\"100\" fill=\"#c9bba6\"/>");
        }
        if shown.file() == File::A {
            parts += &label(MARGIN / 2, y + 50, 34, square.rank());
        }
        if shown.rank() == Rank::Eighth {
            parts += &label(x + 50, y + 124, 34, square.file());
        }
        if let Some((piece, color)) = board.piece_on(square).zip(board.color_on(square)) {
            parts += &format!("<g transform=\"translate({x} {y})\">{}</g>", figure(piece, color));
        }
    }
    parts += "<rect x=\"50\" y=\"10\" width=\"800\" height=\"800\" fill=\"none\" stroke=\"#000\" stroke-width=\"4\"/>";
    svg(860, 860, &parts)
}

fn figure(piece: Piece, color: Color) -> String {
    let (drawing, path) = (&PIECES[piece.to_string()], |d: &Value| format!("<path d={d}/>"));
    let (fill, cut) = if color == Color::White { ("#fff", "#000") } else { ("#222", "#fff") };
    let shapes: String = drawing["shapes"].as_array().into_iter().flatten().map(path).collect();
    let lines = drawing.get("lines").map(path).unwrap_or_default();
    format!(
        "<g stroke-width=\"3\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\
         <g fill=\"{fill}\" stroke=\"#000\">{shapes}</g><g fill=\"none\" stroke=\"{cut}\">{lines}</g></g>"
    )
}
