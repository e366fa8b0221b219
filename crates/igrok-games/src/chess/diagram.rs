//! The board in text: figurines on coloured squares, or letters where there is no colour.

use cozy_chess::{Board, Color, File, Rank, Square};
use igrok::{Diagram, Ground, Ink, Seat, Viewpoint};

use super::moves::Move;
use super::notation::letter;

pub(super) fn draw(board: &Board, viewpoint: &Viewpoint<Move>) -> Diagram {
    // The solid figurines serve both sides. The selector after the pawn keeps it from becoming an emoji.
    const FIGURINES: [&str; 6] = ["♟\u{fe0e}", "♞", "♝", "♜", "♛", "♚"];
    let from_white = viewpoint.seat == Seat(0);
    let files = File::ALL.map(|file| if from_white { file } else { file.flip() });
    let marked = viewpoint.last_move.map(|mv| [mv.from(), mv.castling().map_or(mv.to(), |(king, _)| king)]);
    let mut diagram = Diagram::default();
    for rank in Rank::ALL.map(|rank| if from_white { rank.flip() } else { rank }) {
        if !viewpoint.small {
            diagram.faint(&format!(" {rank} "));
        }
        for square in files.map(|file| Square::new(file, rank)) {
            let ground = match (square.file() as u8 + rank as u8) % 2 {
                _ if marked.is_some_and(|marked| marked.contains(&square)) => Ground::Marked,
                0 => Ground::Dark,
                _ => Ground::Light,
            };
            let color = board.color_on(square).unwrap_or(Color::White);
            let text = match board.piece_on(square) {
                Some(piece) if viewpoint.colour => format!(" {} ", FIGURINES[piece as usize]),
                None if viewpoint.colour => "   ".to_owned(),
                Some(piece) if color == Color::White => format!(" {}", letter(piece)),
                Some(piece) => format!(" {piece}"),
                None => " .".to_owned(),
            };
            diagram.paint(&text, Ink::Seat(Seat(color as u8)), ground);
        }
        diagram.end_row();
    }
    let names = files.map(|file| file.to_string()).join(if viewpoint.colour { "  " } else { " " });
    if !viewpoint.small {
        diagram.faint(&format!("    {names}")).end_row();
    }
    diagram
}
