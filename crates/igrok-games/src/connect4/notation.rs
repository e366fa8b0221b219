//! A position is written as the columns played, such as `4453`. The start is the empty text, or `-`.

use igrok::explain::Language;
use igrok::{Diagram, Game, Ground, Ink, Notation, ParseError, Seat, Turn, Viewpoint, messages_in};

use super::rules::{Column, Connect4, Position};

impl Notation for Connect4 {
    fn parse_position(&self, text: &str) -> Result<Position, ParseError> {
        let mut position = self.start();
        for (sign, number) in text.trim().chars().zip(1..).filter(|_| text.trim() != "-") {
            let column = match self.turn(&position) {
                Turn::Over => Err(phrase!("game-over").into()),
                _ => self.parse_move(&position, &sign.to_string()),
            };
            let column = column.map_err(|error| error.within(phrase!("character", number, sign)))?;
            self.play(&mut position, column);
        }
        Ok(position)
    }

    fn position_text(&self, position: &Position) -> String {
        let column = |back: u32| char::from(b'1' + (position.played >> (3 * back) & 7) as u8);
        (0..position.filled.count_ones()).rev().map(column).collect()
    }

    fn move_text(&self, _: &Position, column: Column) -> String {
        column.number().to_string()
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Column, ParseError> {
        match text.parse::<u8>() {
            Ok(number @ 1..=7) if position.playable() & Column(number - 1).cells() != 0 => {
                Ok(Column(number - 1))
            }
            Ok(number @ 1..=7) => Err(phrase!("column-full", number).into()),
            _ => Err(phrase!("not-a-column").into()),
        }
    }

    fn move_number(&self, position: &Position) -> Option<u32> {
        Some(position.filled.count_ones() / 2 + 1)
    }

    fn next_seat(&self, position: &Position) -> Option<Seat> {
        Some(position.mover())
    }

    fn draw(&self, position: &Position, view: &Viewpoint<Column>) -> Diagram {
        let last =
            view.last_move.map_or(0, |column| position.filled & !(position.filled >> 1) & column.cells());
        let (mut diagram, [wall, gap]) = (Diagram::default(), if view.small { ["", ""] } else { ["│", " "] });
        for row in (0..6).rev() {
            diagram.faint(wall).faint(gap);
            for cell in (0..7).map(|column| 1 << (8 * column + row)) {
                let seat = position.mover().0 ^ u8::from(position.own & cell == 0);
                let ground = if cell == last { Ground::Marked } else { Ground::Bare };
                match position.filled & cell {
                    0 => diagram.faint("·"),
                    _ => diagram.paint(["X", "O"][usize::from(seat)], Ink::Seat(Seat(seat)), ground),
                };
                diagram.faint(gap);
            }
            diagram.faint(wall).end_row();
        }
        if !view.small {
            diagram.faint("╰─1─2─3─4─5─6─7─╯").end_row();
        }
        diagram
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/connect4/messages", language)
    }
}
