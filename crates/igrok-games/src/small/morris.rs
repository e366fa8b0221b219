//! Three men's morris: each side places three men, then slides them, until one has a line.

use std::sync::Arc;

use igrok::explain::Language;
use igrok::grid::{COMPASS, Gait, Grid, Occupant};
use igrok::{Diagram, Ending, Game, Notation, Outcome, ParseError, Seat, Turn, Viewpoint, messages_in};

use super::Solvable;
use super::square::{GRID, Square};
use crate::encoding::Encoding;
use crate::{Kit, Spec};

const MAN: Gait<'_> = Gait::new(COMPASS, 1);

/// Three men's morris. By default, men slide only along the eight lines.
#[derive(Clone, Debug)]
pub struct Morris(Arc<Grid>);

/// A man placed on a point, or slid to it from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MorrisMove {
    from: Option<u8>,
    to: u8,
}

impl Default for Morris {
    fn default() -> Self {
        let mut grid = GRID;
        for (a, b) in [(1, 3), (1, 5), (7, 3), (7, 5)] {
            grid.bar(a, b);
        }
        Self(Arc::new(grid))
    }
}

impl Morris {
    /// The game in which a man steps like a chess king, so also from the middle of one edge to the next.
    pub fn with_king_steps() -> Self {
        Self(Arc::new(GRID))
    }
}

impl Game for Morris {
    type State = Square;
    type Move = MorrisMove;

    fn start(&self) -> Square {
        Square::EMPTY
    }

    /// Three men can only be hemmed in by a line, so the mover always has a move.
    fn turn(&self, square: &Square) -> Turn {
        square.turn()
    }

    fn moves(&self, square: &Square, moves: &mut Vec<MorrisMove>) {
        if square.men[square.mover].count_ones() < 3 {
            return moves.extend(square.free().map(|to| MorrisMove { from: None, to: to as u8 }));
        }
        let occupant = |point| square.owner(point).map_or(Occupant::Nobody, |_| Occupant::Friend);
        for from in (0..9).filter(|&point| square.owner(point) == Some(square.mover)) {
            self.0.moves(from, MAN, occupant, |to| {
                moves.push(MorrisMove { from: Some(from as u8), to: to as u8 })
            });
        }
    }

    fn play(&self, square: &mut Square, MorrisMove { from, to }: MorrisMove) {
        square.men[square.mover] ^= from.map_or(0, |from| 1 << from) | 1 << to;
        square.mover ^= 1;
    }

    fn payoff(&self, square: &Square, seat: Seat) -> i32 {
        square.payoff(seat)
    }

    fn symmetric_key(&self, square: &Square) -> u64 {
        self.key(&square.canonical())
    }

    fn final_rule(&self, _: &Square) -> &'static str {
        "line"
    }

    fn reversible_plies(&self, square: &Square) -> usize {
        if square.free().count() == 3 { usize::MAX } else { 0 }
    }

    fn adjudicate(&self, _: &Square, repeats: usize) -> Option<Ending> {
        (repeats >= 2).then(|| Ending::new(Outcome::Draw, "repetition"))
    }
}

impl Notation for Morris {
    fn parse_position(&self, text: &str) -> Result<Square, ParseError> {
        Square::parse(text, 3)
    }

    fn position_text(&self, square: &Square) -> String {
        square.text()
    }

    fn move_text(&self, _: &Square, MorrisMove { from, to }: MorrisMove) -> String {
        from.into_iter().chain([to]).map(|point| GRID.name(point.into())).collect::<Vec<_>>().join("-")
    }

    fn next_seat(&self, square: &Square) -> Option<Seat> {
        Some(Seat(square.mover as u8))
    }

    fn draw(&self, square: &Square, view: &Viewpoint<MorrisMove>) -> Diagram {
        let links = if *self.0 == GRID {
            ["│ ╳ │ ╳ │"; 2]
        } else {
            ["│ ╲ │ ╱ │", "│ ╱ │ ╲ │"]
        };
        square.draw(view.small, view.last_move.map(|mv| mv.to.into()), "───", links)
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/small/messages/square", language)
    }
}

impl Kit for Morris {
    const NAME: &'static str = "morris";
    const ABOUT: &'static str = "Three men's morris";
    const SETTINGS: &'static [&'static str] = &["steps=lines|king"];
    const ENCODING: Option<Encoding<Self>> = Some(Encoding {
        actions: |_| 9 + 9 * 9,
        action: |_, _, MorrisMove { from, to }| usize::from(from.map_or(0, |from| 9 + 9 * from) + to),
        observe: |_, square, seat| square.observation(seat),
    });
    const PAGE: &'static [(&'static str, &'static str)] = small_page!["morris.js", "square.js"];

    type Guide = Solvable;

    fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        let has_lines = spec.take_choice("steps", &["lines", "king"])? == "lines";
        Ok(if has_lines { Self::default() } else { Self::with_king_steps() })
    }

    fn scene(history: &igrok::History<Self>, _: Option<igrok::Seat>) -> Option<serde_json::Value> {
        Some(super::scene::scene(*history.state()))
    }

    fn guide(&self, _: &mut Spec) -> Result<Solvable, ParseError> {
        Ok(Solvable)
    }

    fn spec(&self) -> Spec {
        let mut spec = Spec::new(Self::NAME);
        if *self.0 == GRID {
            spec.set("steps", "king");
        }
        spec
    }
}
