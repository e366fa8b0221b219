//! The game as text.

use igrok::explain::Language;
use igrok::{Diagram, Notation, ParseError, Viewpoint, messages_in};

use super::legal::OUT_OF_PHASE;
use super::{Order, Position, Siege, diagram, order, position_text};

impl Notation for Siege {
    fn parse_position(&self, text: &str) -> Result<Position, ParseError> {
        position_text::read(self, text)
    }

    fn position_text(&self, position: &Position) -> String {
        position_text::write(position)
    }

    fn move_text(&self, position: &Position, order: Order) -> String {
        order.text(position)
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Order, ParseError> {
        let order = Order::parse(position, text)?;
        self.check(position, order).map(|()| order).map_err(|rule| match rule {
            OUT_OF_PHASE => ParseError::from(phrase!(
                "out-of-phase-with-forms",
                phase = position.phase.name(),
                forms = order::forms(position)
            )),
            _ => phrase!(rule).into(),
        })
    }

    fn move_number(&self, position: &Position) -> Option<u32> {
        Some(position.turn.into())
    }

    fn draw(&self, position: &Position, viewpoint: &Viewpoint<Order>) -> Diagram {
        diagram::draw(self, position, viewpoint)
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/siege/messages", language)
    }
}
