//! A toy game with a die, a hidden card and a double move.
//!
//! Each player is dealt a card from 1 to 3, face down. In turn they roll a die of three faces, on which a 3
//! is twice as likely as the others, and then either advance by the roll or, once in a game, advance by one
//! and move again. When someone reaches 6, the cards are shown, and the higher sum of place and card wins.

use igrok::{Game, Notation, ParseError, Rng, Seat, Turn};

#[derive(Clone)]
pub(crate) struct Bluff;

const UNDEALT: u8 = 0;
const UNKNOWN: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) cards: [u8; 2],
    places: [u8; 2],
    has_dashed: [u8; 2],
    mover: u8,
    /// 0 until the die is rolled.
    roll: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Deal(u8),
    Roll(u8),
    Advance,
    Dash,
}

impl State {
    fn to_deal(self) -> Option<usize> {
        self.cards.iter().position(|&card| card == UNDEALT)
    }
}

impl Game for Bluff {
    type State = State;
    type Move = Move;

    fn start(&self) -> State {
        State { cards: [UNDEALT; 2], places: [0; 2], has_dashed: [0; 2], mover: 0, roll: 0 }
    }

    fn turn(&self, state: &State) -> Turn {
        match state.roll {
            _ if state.places.iter().any(|&place| place >= 6) => Turn::Over,
            0 => Turn::Chance,
            _ => Turn::Seat(Seat(state.mover)),
        }
    }

    fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        match (state.to_deal(), state.roll, state.has_dashed[usize::from(state.mover)]) {
            (Some(_), ..) => moves.extend((1..=3).map(Move::Deal)),
            (None, 0, _) => moves.extend((1..=3).map(Move::Roll)),
            (None, _, 0) => moves.extend([Move::Advance, Move::Dash]),
            _ => moves.push(Move::Advance),
        }
    }

    fn play(&self, state: &mut State, mv: Move) {
        let mover = usize::from(state.mover);
        match mv {
            Move::Deal(card) => state.cards[state.to_deal().unwrap()] = card,
            Move::Roll(roll) => state.roll = roll,
            Move::Advance => {
                state.places[mover] += std::mem::take(&mut state.roll);
                state.mover ^= 1;
            }
            Move::Dash => {
                state.places[mover] += 1;
                state.has_dashed[mover] = 1;
            }
        }
    }

    fn payoff(&self, state: &State, seat: Seat) -> i32 {
        let sum = |seat: u8| i32::from(state.places[usize::from(seat)] + state.cards[usize::from(seat)]);
        sum(seat.0) - sum(1 - seat.0)
    }

    fn weight(&self, _: &State, outcome: Move) -> u32 {
        1 + u32::from(outcome == Move::Roll(3))
    }

    fn view(&self, state: &State, seat: Seat) -> State {
        let (mut view, other) = (*state, usize::from(1 - seat.0));
        if view.cards[other] != UNDEALT && self.turn(state) != Turn::Over {
            view.cards[other] = UNKNOWN;
        }
        view
    }

    fn has_unknowns(&self, state: &State) -> bool {
        state.cards.contains(&UNKNOWN)
    }

    fn sample(&self, view: &State, rng: &mut Rng) -> State {
        State {
            cards: view.cards.map(|card| if card == UNKNOWN { 1 + rng.below(3) as u8 } else { card }),
            ..*view
        }
    }

    fn sees(&self, state: &State, _: Move, seat: Seat) -> bool {
        state.to_deal().is_none_or(|owner| owner == usize::from(seat.0))
    }
}

impl Notation for Bluff {
    fn parse_position(&self, text: &str) -> Result<State, ParseError> {
        let digits: Vec<u8> =
            text.replace('?', "9").bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        let [a, b, c, d, e, f, mover, roll] = digits[..] else {
            return Err(ParseError::new("it needs eight digits"));
        };
        Ok(State { cards: [a, b], places: [c, d], has_dashed: [e, f], mover, roll })
    }

    fn position_text(&self, state: &State) -> String {
        let State { cards: [a, b], places: [c, d], has_dashed: [e, f], mover, roll } = *state;
        format!("{a}{b} {c}{d} {e}{f} {mover} {roll}").replace('9', "?")
    }

    fn move_text(&self, _: &State, mv: Move) -> String {
        format!("{mv:?}").replace(['(', ')'], "")
    }
}
