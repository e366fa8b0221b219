//! What a game brings to the coach's workbench.

use igrok::{Game, History, Seat};

/// A game's phases, exercises and diagrams.
pub struct Training<G: Game> {
    /// How many plies count as the opening.
    pub opening: usize,
    /// Whether a position counts as an ending.
    pub is_ending: fn(&G::State) -> bool,
    /// The starter puzzles: lines of `igrok puzzles --json`.
    pub puzzles: &'static str,
    /// The endgame drills.
    pub drills: &'static [Drill],
    /// The position as SVG, from a seat's side. With none, the text diagram is drawn.
    pub svg: Option<fn(&History<G>, Seat) -> String>,
}

impl<G: Game> Training<G> {
    /// For a game that brings nothing of its own.
    pub const PLAIN: Self = Self { opening: 8, is_ending: |_| false, puzzles: "", drills: &[], svg: None };
}

/// A position that the exact solver settles at once, and what its mover is to achieve.
#[derive(Clone, Copy)]
pub struct Drill {
    /// Its title is the game's message `drill-NAME`, and its advice `drill-NAME-advice`.
    pub name: &'static str,
    /// Where it starts.
    pub position: &'static str,
    /// What must be done.
    pub goal: Goal,
}

/// What a drill asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// A win, however long it takes.
    Win,
    /// A win in at most so many of one's own moves.
    WinIn(u32),
    /// A draw, held for so many of one's own moves.
    Hold(u32),
}

/// A picture of this size, which prints well in black and white.
pub(crate) fn svg(width: usize, height: usize, content: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" \
         text-anchor=\"middle\"><rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>{content}</svg>"
    )
}

/// A round piece in the middle of a square that is 100 wide.
pub(crate) fn disc(x: usize, y: usize, radius: usize, is_white: bool, is_ring: bool) -> String {
    let (fill, stroke) =
        if is_white { ("#fff", "#000") } else { ("#222", if is_ring { "#fff" } else { "#000" }) };
    format!(
        "<circle cx=\"{}\" cy=\"{}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"4\"/>",
        x + 50,
        y + 50
    )
}

/// A board of 8 by 8. `square` is given a column, a row and that square's corner, and gives its fill and what is on it.
pub(crate) fn grid(
    files: [String; 8],
    ranks: [String; 8],
    square: impl Fn([usize; 2], [usize; 2]) -> (&'static str, String),
) -> String {
    let mut parts = String::new();
    for (column, row) in (0..64).map(|at| (at % 8, at / 8)) {
        let (x, y) = (50 + 100 * column, 10 + 100 * row);
        let (fill, content) = square([column, row], [x, y]);
        parts += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"100\" height=\"100\" fill=\"{fill}\" stroke=\"#000\"/>{content}"
        );
    }
    for (place, (file, rank)) in files.into_iter().zip(ranks).enumerate() {
        parts += &(label(100 + 100 * place, 834, 34, file) + &label(25, 60 + 100 * place, 34, rank));
    }
    svg(860, 860, &parts)
}

/// A number or a letter of the game's own, centred on a point.
pub(crate) fn label(x: usize, y: usize, size: usize, text: impl std::fmt::Display) -> String {
    format!("<text x=\"{x}\" y=\"{}\" font-size=\"{size}\">{text}</text>", y + size * 35 / 100)
}
