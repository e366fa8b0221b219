//! A board drawn in text. It says what each part is and leaves the colours to whoever shows it.

use std::fmt;

use super::Seat;
use crate::explain::Language;

/// For whom and how a board is drawn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Viewpoint<M> {
    /// The seat whose side of the board is at the bottom.
    pub seat: Seat,
    /// The move that led here, to be marked.
    pub last_move: Option<M>,
    /// Whether inks and grounds will be shown. If not, the characters alone must tell everything.
    pub colour: bool,
    /// Whether the board is to be as small as it can, with no frame or coordinates, as in a tree.
    pub small: bool,
    /// The language of any words under the board.
    #[doc(hidden)]
    pub language: Language,
}

impl<M> Viewpoint<M> {
    /// Plain text from this seat's side, with no move marked.
    pub fn new(seat: Seat) -> Self {
        Self { seat, last_move: None, colour: false, small: false, language: Language::default() }
    }
}

/// What some characters of a diagram stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// Ordinary text.
    Plain,
    /// Frames and coordinates.
    Faint,
    /// Something that belongs to a seat.
    Seat(Seat),
}

/// What lies behind some characters of a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// Nothing.
    Bare,
    /// A light square.
    Light,
    /// A dark square.
    Dark,
    /// A place that the last move touched.
    Marked,
}

/// A run of characters that look alike.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The characters. A row ends with a span that holds only a line feed.
    pub text: String,
    /// What they stand for.
    pub ink: Ink,
    /// What lies behind them.
    pub ground: Ground,
}

/// A drawn board. [`Display`](fmt::Display) gives its plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram(Vec<Span>);

impl Diagram {
    /// Adds characters to the current row.
    pub fn paint(&mut self, text: &str, ink: Ink, ground: Ground) -> &mut Self {
        self.0.push(Span { text: text.to_owned(), ink, ground });
        self
    }

    /// Adds ordinary text.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.paint(text, Ink::Plain, Ground::Bare)
    }

    /// Adds a part of the frame, or coordinates.
    pub fn faint(&mut self, text: &str) -> &mut Self {
        self.paint(text, Ink::Faint, Ground::Bare)
    }

    /// Ends the current row.
    pub fn end_row(&mut self) -> &mut Self {
        self.text("\n")
    }

    /// Everything drawn, in reading order.
    pub fn spans(&self) -> &[Span] {
        &self.0
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
