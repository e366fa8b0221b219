//! A reconstruction of the player that Yu. A. Pervin wrote for the Strela computer in 1958.
//!
//! It does not look ahead. It keeps a probability for the owner of each unseen tile, and chooses by a chain of
//! rules. His paper leaves out the rules of observation and the order of the comparisons, so those are ours.

mod choice;
mod fish;
mod learn;
mod observation;
mod tactics;

pub use tactics::Tactics;

use igrok::explain::{Figure, Kind, Reason};
use igrok::player::{Choice, NoChoice, Player, Request};
use igrok::{History, ParseError, Seat};

use super::baseline::own_view;
use super::position::{Move, Position};
use super::settings::Domino;
use crate::Spec;
use choice::Rule;
use fish::Fish;
use observation::{Experience, Increments, Opinion};
use tactics::Filter;

#[derive(Clone)]
pub(super) struct Classic {
    tactics: Tactics,
    /// Whether there are two tactics and not four.
    is_compact: bool,
    insures: bool,
    secures: bool,
    denies: bool,
    /// Whether the fish check estimates all three hands apart, as Pervin's did.
    estimates_three: bool,
    /// With so few tiles in a leading opponent's hand, a lost fish is worth the next lead.
    concedes_at: u8,
    counts_doubles_twice: bool,
    /// What the hands of this match have shown, if the player adapts.
    experience: Option<Experience>,
    seat: Option<Seat>,
}

impl Classic {
    fn new(tactics: Tactics) -> Self {
        Self {
            tactics,
            is_compact: false,
            insures: true,
            secures: false,
            denies: false,
            estimates_three: false,
            concedes_at: 2,
            counts_doubles_twice: false,
            experience: None,
            seat: None,
        }
    }

    pub(super) fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        let mut tactics = match (spec.file_text("model"), spec.take("model")) {
            (_, Some(name)) if name.eq_ignore_ascii_case("learnt") => Tactics::learnt(),
            (Some(text), Some(path)) => Tactics::parse(&text?).map_err(|error| error.at(path))?,
            _ => Tactics::default(),
        };
        let mut is_second =
            |key, choices: [_; 2]| spec.take_choice(key, &choices).map(|own| own == choices[1]);
        if is_second("observe", ["moves", "passes"])? {
            tactics.increments = Increments::default();
        }
        Ok(Self {
            is_compact: is_second("tactics", ["four", "two"])?,
            insures: !is_second("insure", ["on", "off"])?,
            secures: is_second("secure", ["off", "on"])?,
            denies: is_second("deny", ["off", "on"])?,
            estimates_three: is_second("estimate", ["partner", "three"])?,
            counts_doubles_twice: is_second("double", ["once", "twice"])?,
            experience: is_second("adapt", ["off", "on"])?.then(Experience::default),
            concedes_at: spec.take_number("concede", 0..=7)?.unwrap_or(2),
            ..Self::new(tactics)
        })
    }

    fn increments(&self) -> [Increments; 4] {
        let usual = self.tactics.increments;
        self.experience.map_or([usual; 4], |experience| experience.increments(usual))
    }

    pub(super) fn opinion(&self, view: &Position, seat: Seat) -> Opinion {
        Opinion::form(view, seat, &self.increments(), |_, _, _, _| {})
    }

    /// Lets the player learn from a position, if it shows a hand that has ended.
    pub(super) fn study(&mut self, view: &Position, seat: Seat) {
        if view.is_hand_over() && view.unseen().is_empty() {
            let increments = self.increments();
            self.experience.iter_mut().for_each(|experience| experience.add(view, seat, &increments));
        }
    }
}

impl Player<Domino> for Classic {
    fn new_game(&mut self, seat: Seat, _: u64) {
        (self.seat, self.experience) = (Some(seat), self.experience.map(|_| Experience::default()));
    }

    fn observe(&mut self, _: Option<Move>, view: &Position) {
        if let Some(seat) = self.seat {
            self.study(view, seat);
        }
    }

    fn choose(
        &mut self,
        seen: &History<Domino>,
        request: &Request<'_, Move>,
    ) -> Result<Choice<Move>, NoChoice> {
        let (mv, rule) = self.decide(seen.game(), &own_view(seen)?, &request.allowed(seen.moves()));
        let mut choice = Choice::new(mv);
        if !matches!(rule, Rule::Only) || seen.moves().len() == 1 {
            choice.reasons.push(Reason::new(kind(rule), &[mv]));
        }
        Ok(choice)
    }
}

fn kind(rule: Rule) -> Kind {
    const TACTICS: [&str; 4] = ["tactic-self", "tactic-next", "tactic-partner", "tactic-previous"];
    const COUNTS: [[&str; 2]; 5] = [
        ["filter-least-dealt", "filter-most-dealt"],
        ["filter-least-known", "filter-most-known"],
        ["filter-least-partner", "filter-most-partner"],
        ["filter-least-next", "filter-most-next"],
        ["filter-least-size", "filter-most-size"],
    ];
    let sums = |name, fish: Fish| {
        let figures = [("own", fish.own), ("theirs", fish.theirs)];
        Kind::Own(name, figures.map(|(name, pips)| (name, Figure::Number(pips.round() as i64))).to_vec())
    };
    let plain = |name| Kind::Own(name, Vec::new());
    match rule {
        Rule::Only => Kind::OnlyLegal,
        Rule::Lead => plain("first-move"),
        Rule::InsuresDouble => plain("insures-double"),
        Rule::GuardsDouble(number) => {
            Kind::Own("guards-double", vec![("number", Figure::Number(number.into()))])
        }
        Rule::Fish(fish) => sums(if fish.lead() > 0.0 { "fish" } else { "fish-for-lead" }, fish),
        Rule::AvoidsFish(fish) if fish.is_trap => plain("fish-trap"),
        Rule::AvoidsFish(fish) => sums("avoids-fish", fish),
        Rule::SecuresEnd => plain("secures-end"),
        Rule::DeniesEnd => plain("denies-end"),
        Rule::Tactic(tactic, filter) => {
            let mut figures = vec![("tactic", Figure::Word(TACTICS[tactic]))];
            let name = match filter {
                Some(Filter::Count { counter, is_most, is_exposed }) => {
                    figures.push(("which", Figure::Word(COUNTS[counter as usize][usize::from(is_most)])));
                    if is_exposed { "exposes" } else { "covers" }
                }
                Some(Filter::Cover) => "covers-fresh",
                None => "last-tie",
            };
            Kind::Own(name, figures)
        }
    }
}
