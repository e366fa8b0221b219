//! Kalah as text. A position is each row with its store last, then the seat to move.

use igrok::explain::Language;
use igrok::{Diagram, Notation, ParseError, Viewpoint};

use crate::rules::{Board, Kalah, STORE};

impl Notation for Kalah {
    fn parse_position(&self, text: &str) -> Result<Board, ParseError> {
        let numbers: Result<Vec<u8>, _> = text.trim().split([',', '/', ' ']).map(str::parse).collect();
        match numbers.unwrap_or_default().as_chunks() {
            (&[south, north], &[mover @ 0..=1])
                if [south, north].as_flattened().iter().map(|&seeds| u32::from(seeds)).sum::<u32>() == 48 =>
            {
                Ok(Board { rows: [south, north], mover: mover.into() })
            }
            _ => Err(ParseError::new("a position has 48 seeds, as in `4,4,4,4,4,4,0/4,4,4,4,4,4,0 0`")),
        }
    }

    fn position_text(&self, board: &Board) -> String {
        let [south, north] = board.rows.map(|row| row.map(|seeds| seeds.to_string()).join(","));
        format!("{south}/{north} {}", board.mover)
    }

    fn move_text(&self, _: &Board, house: usize) -> String {
        (house + 1).to_string()
    }

    fn messages(&self, language: Language) -> &'static str {
        igrok::messages_in!("kalah/messages", language)
    }

    fn draw(&self, Board { rows: [south, north], .. }: &Board, _: &Viewpoint<usize>) -> Diagram {
        let cell = |seeds: &u8| format!("{seeds:>3}");
        let mut diagram = Diagram::default();
        diagram
            .text(&format!(
                "({:>2}){}",
                north[STORE],
                north[..STORE].iter().rev().map(cell).collect::<String>()
            ))
            .end_row();
        diagram
            .text(&format!(
                "    {} ({:>2})",
                south[..STORE].iter().map(cell).collect::<String>(),
                south[STORE]
            ))
            .end_row();
        diagram
    }
}
