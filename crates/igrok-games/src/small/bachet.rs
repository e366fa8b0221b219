//! Bachet's game: one pile, from which the players take a few matches in turn.

use igrok::explain::Language;
use igrok::{Diagram, Game, Notation, ParseError, Seat, Turn, Viewpoint, messages_in};

use super::{Solvable, heaps};
use crate::encoding::{Encoding, Observation};
use crate::{Kit, Spec};

const LARGEST_PILE: u16 = 800;

/// Bachet's game. By default the pile has 7 matches, a move takes 1 or 2, and taking the last one loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bachet {
    pile: u16,
    take: u16,
    last_wins: bool,
}

/// The matches that are left, and who is to take some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pile(u16, Seat);

impl Default for Bachet {
    fn default() -> Self {
        Self { pile: 7, take: 2, last_wins: false }
    }
}

impl Game for Bachet {
    type State = Pile;
    type Move = u16;

    fn start(&self) -> Pile {
        Pile(self.pile, Seat(0))
    }

    fn turn(&self, &Pile(left, mover): &Pile) -> Turn {
        if left == 0 { Turn::Over } else { Turn::Seat(mover) }
    }

    fn moves(&self, &Pile(left, _): &Pile, moves: &mut Vec<u16>) {
        moves.extend(1..=self.take.min(left));
    }

    fn play(&self, Pile(left, mover): &mut Pile, taken: u16) {
        (*left, mover.0) = (*left - taken, 1 - mover.0);
    }

    fn payoff(&self, &Pile(_, mover): &Pile, seat: Seat) -> i32 {
        heaps::payoff(self.last_wins, mover, seat)
    }

    /// A pile is worth the same to whoever faces it.
    fn symmetric_key(&self, &Pile(left, _): &Pile) -> u64 {
        self.key(&Pile(left, Seat(0)))
    }

    fn final_rule(&self, _: &Pile) -> &'static str {
        "last-match"
    }
}

impl Notation for Bachet {
    fn parse_position(&self, text: &str) -> Result<Pile, ParseError> {
        let (left, mover) = heaps::split_seat(text)?;
        let pile = left.parse().ok().filter(|&left| left <= LARGEST_PILE).map(|left| Pile(left, mover));
        pile.ok_or_else(|| ParseError::from(phrase!("not-a-pile", left, most = LARGEST_PILE)))
    }

    fn position_text(&self, Pile(left, mover): &Pile) -> String {
        format!("{left} {}", mover.0)
    }

    fn move_text(&self, _: &Pile, taken: u16) -> String {
        taken.to_string()
    }

    fn next_seat(&self, pile: &Pile) -> Option<Seat> {
        Some(pile.1)
    }

    fn draw(&self, &Pile(left, _): &Pile, view: &Viewpoint<u16>) -> Diagram {
        let mut diagram = Diagram::default();
        if view.small {
            diagram.text(&left.to_string()).end_row();
        } else {
            heaps::draw(&mut diagram, left.into());
        }
        diagram
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/small/messages/heaps", language)
    }
}

impl Kit for Bachet {
    const NAME: &'static str = "bachet";
    const ABOUT: &'static str = "Bachet's game: take a few matches from one pile";
    const SETTINGS: &'static [&'static str] = &["pile=7", "take=2", "last=loses|wins"];
    const OPENING_PLIES: usize = 0;
    const ENCODING: Option<Encoding<Self>> = Some(Encoding {
        actions: |game| game.take.into(),
        action: |_, _, taken| usize::from(taken - 1),
        observe: |game, &Pile(left, _), _| {
            Observation::flat((0..=game.pile).map(|size| f32::from(size == left)))
        },
    });
    const PAGE: &'static [(&'static str, &'static str)] = small_page!["bachet.js"];

    type Guide = Solvable;

    fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        let pile = spec.take_number("pile", 1..=LARGEST_PILE)?.unwrap_or(Self::default().pile);
        let take = spec.take_number("take", 1..=100)?.unwrap_or(Self::default().take);
        Ok(Self { pile, take, last_wins: heaps::take_last(spec)? })
    }

    fn guide(&self, _: &mut Spec) -> Result<Solvable, ParseError> {
        Ok(Solvable)
    }

    fn spec(&self) -> Spec {
        let mut spec = Spec::new(Self::NAME);
        if *self != Self::default() {
            spec.set("pile", &self.pile.to_string());
            spec.set("take", &self.take.to_string());
            spec.set("last", if self.last_wins { "wins" } else { "loses" });
        }
        spec
    }
}
