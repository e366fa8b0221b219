//! The modern player: the library's sampling search, with a learnt picture of how the others play.

mod features;
mod policy;
mod table;
mod train;

pub use policy::Policy;
pub(super) use table::Table;

use igrok::explain::{Kind, Reason};
use igrok::hidden::{Hidden, Method, Sampler};
use igrok::player::{Choice, NoChoice, Player, Request};
use igrok::search::Options;
use igrok::{Game, History, ParseError, Seat};

use super::baseline::own_view;
use super::deals::Deals;
use super::guide::DominoGuide;
use super::motifs::Laying;
use super::position::{Move, Position};
use super::settings::Domino;
use crate::Spec;

impl Hidden for Domino {
    type Dealer = Deals;

    fn dealer(&self, view: &Position) -> Deals {
        Deals::new(&Position { is_cut: self.is_match, ..*view })
    }

    fn deals(&self, dealer: &Deals) -> u64 {
        dealer.count()
    }

    #[inline]
    fn deal(&self, dealer: &Deals, number: u64) -> Position {
        dealer.deal(number)
    }

    /// In a match, a rough chance of winning it from the score that the hand leaves.
    #[inline]
    fn worth(&self, end: &Position, seat: Seat) -> f64 {
        /// About what a hand is worth.
        const HAND: f64 = 25.0;
        if !self.is_match {
            return f64::from(self.payoff(end, seat).signum() + 1) / 2.0;
        }
        let sheet = self.sheet_after(end);
        let lead = self.standing(sheet) * if seat.0.is_multiple_of(2) { 1 } else { -1 };
        if sheet.scores.iter().any(|&score| score >= self.target) {
            return f64::from(lead > 0);
        }
        // The lead wanders by a hand at a time, for as many hands as the match has left.
        let hands = f64::from(2 * self.target - sheet.scores[0] - sheet.scores[1]) / HAND + 1.0;
        let has_next_lead = self.team(self.next_hand(end).leader()) == self.team(seat);
        let lead = f64::from(lead) / HAND + if has_next_lead { 0.15 } else { -0.15 };
        1.0 / (1.0 + (-1.6 * lead / hands.sqrt()).exp())
    }
}

impl Table {
    pub(super) fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        Ok(Self::new(Policy::from_spec(spec)?, spec.take_choice("styles", &["on", "off"])? == "on"))
    }
}

/// The search, with reasons that a player at the table can check.
pub(super) struct Adviser(Sampler<Domino, DominoGuide, Table>);

impl Adviser {
    pub(super) fn new(
        game: &Domino,
        spec: &mut Spec,
        method: Method,
        options: Options,
    ) -> Result<Self, ParseError> {
        Ok(Self(Sampler::new(game.clone(), DominoGuide, Table::from_spec(spec)?, method, options)))
    }
}

impl Player<Domino> for Adviser {
    fn new_game(&mut self, seat: Seat, seed: u64) {
        self.0.new_game(seat, seed);
    }

    fn observe(&mut self, mv: Option<Move>, view: &Position) {
        self.0.observe(mv, view);
    }

    fn choose(
        &mut self,
        seen: &History<Domino>,
        request: &Request<'_, Move>,
    ) -> Result<Choice<Move>, NoChoice> {
        let view = own_view(seen)?;
        let mut choice = self.0.choose(seen, request)?;
        let facts = Laying::of(&view, choice.mv).map_or(Vec::new(), |laid| laid.facts()).into_iter();
        let facts = facts.map(|(name, _, figures)| Reason::new(Kind::Own(name, figures), &[choice.mv]));
        choice.reasons.splice(1..1, facts.collect::<Vec<_>>());
        Ok(choice)
    }
}
