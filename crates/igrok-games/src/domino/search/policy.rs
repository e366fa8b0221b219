//! A quick guess at a good player's move, without look-ahead. It is learnt by self-play.

use std::sync::{Arc, LazyLock};

use igrok::explain::{Figure, Kind, Reason};
use igrok::learn::Header;
use igrok::player::{Choice, NoChoice, Player, Request};
use igrok::{History, ParseError, Rng, Seat};

use super::features::{Outlook, STARTS, TABLES};
use crate::domino::baseline::own_view;
use crate::domino::position::{Move, Position};
use crate::domino::settings::Domino;
use crate::domino::tile::{Tile, Tiles};
use crate::{Kit, Spec};

const HEADER: Header = Header::new("igrok-policy", 1, "a policy file");

/// How many weights there are.
pub(super) const CELLS: usize = STARTS[TABLES.len()];
/// The largest weight, in hundredths. Fifteen factors of this size still fit an `f32`.
pub(super) const LARGEST: i16 = 500;

/// How likely a good player is to make each move: in proportion to a product of factors, one for each thing
/// that it can see about the move. The default is the built-in one.
#[derive(Clone, Debug, PartialEq)]
pub struct Policy {
    /// The factors' logarithms, in hundredths.
    weights: Arc<[i16]>,
    factors: Arc<[f32]>,
}

/// The ways to play from a hand, each as the number covered and the number exposed, with a share for each.
pub(super) struct Options {
    pub(super) ways: [[u8; 2]; 8],
    pub(super) shares: [f32; 8],
    pub(super) len: usize,
}

impl Default for Policy {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Policy> = LazyLock::new(|| {
            Policy::parse(include_str!("domino.policy")).expect("the built-in policy is tested")
        });
        BUILT_IN.clone()
    }
}

impl Policy {
    pub(super) fn new(weights: Vec<i16>) -> Self {
        // Platforms differ in the last bit of `exp`, which the narrowing drops.
        let factors = weights.iter().map(|&weight| (f64::from(weight) / 100.0).exp() as f32).collect();
        Self { weights: weights.into(), factors }
    }

    pub(in crate::domino) fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        match (spec.file_text("model"), spec.take("model")) {
            (Some(text), Some(path)) => Self::parse(&text?).map_err(|error| error.at(path)),
            _ => Ok(Self::default()),
        }
    }

    /// Reads what [`to_text`](Self::to_text) writes.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut weights = Vec::new();
        HEADER.read_text(Domino::NAME, text, |line| {
            let mut words = line.split_whitespace();
            let table = STARTS[1..].iter().position(|&end| weights.len() < end);
            let name = TABLES[table.ok_or_else(|| phrase!("too-many-weights"))?].0;
            if words.next() != Some(name) {
                return Err(phrase!("weights-out-of-place", name).into());
            }
            words.try_for_each(|word| {
                let wrong = || ParseError::from(phrase!("bad-weight", word, largest = LARGEST));
                weights.push(
                    word.parse().ok().filter(|own| (-LARGEST..=LARGEST).contains(own)).ok_or_else(wrong)?,
                );
                Ok(())
            })
        })?;
        if weights.len() != CELLS {
            return Err(phrase!("weight-count", count = weights.len(), cells = CELLS).into());
        }
        Ok(Self::new(weights))
    }

    /// The policy as a file. `note` says how it was made.
    pub fn to_text(&self, note: &str) -> String {
        let mut body = String::new();
        for ((name, size), start) in TABLES.into_iter().zip(STARTS) {
            for row in self.weights[start..start + size].chunks(28) {
                body += &row.iter().fold(name.to_owned(), |line, weight| format!("{line} {weight}"));
                body.push('\n');
            }
        }
        HEADER.write_text(Domino::NAME, note, &body)
    }

    #[inline(always)]
    pub(super) fn rate(&self, position: &Position, hand: Tiles, options: &mut Options) {
        options.rate(&self.factors, position, hand);
    }
}

/// As a player, the policy makes its likeliest move.
impl Player<Domino> for Policy {
    fn choose(
        &mut self,
        seen: &History<Domino>,
        request: &Request<'_, Move>,
    ) -> Result<Choice<Move>, NoChoice> {
        let (view, allowed) = (own_view(seen)?, request.allowed(seen.moves()));
        let hand = view.hand(Seat(view.mover));
        let mut options = Options::of(&view, hand);
        self.rate(&view, hand, &mut options);
        let rated = (0..options.len).map(|place| (options.to_move(place, &view), options.shares[place]));
        let best = rated.filter(|(mv, _)| allowed.contains(mv)).max_by(|a, b| a.1.total_cmp(&b.1));
        let (mv, share) = best.unwrap_or((Move::Pass, 0.0));
        let share = Figure::Number((100.0 * share / options.total()).round() as i64);
        let kind = if seen.moves().len() == 1 {
            Kind::OnlyLegal
        } else {
            Kind::Own("policy", vec![("share", share)])
        };
        let mut choice = Choice::new(mv);
        choice.reasons.push(Reason::new(kind, &[mv]));
        Ok(choice)
    }
}

impl Options {
    /// The ways open to a mover with this hand, each with a share of 1. There are none if it must pass.
    #[inline(always)]
    pub(super) fn of(position: &Position, hand: Tiles) -> Self {
        let mut options = Self { ways: [[0; 2]; 8], shares: [1.0; 8], len: 0 };
        let mut add = |from, to| {
            options.ways[options.len % 8] = [from, to];
            options.len += 1;
        };
        match position.laid {
            0 => hand.iter().for_each(|tile| add(tile.numbers()[0], tile.numbers()[1])),
            _ => position.placements(hand, add),
        }
        options
    }

    #[inline(always)]
    pub(super) fn rate(&mut self, factors: &[f32], position: &Position, hand: Tiles) {
        let outlook = Outlook::new(position, hand);
        for (&[from, to], share) in self.ways[..self.len].iter().zip(&mut self.shares) {
            *share = 1.0;
            outlook.cells(from, to, |cell| *share *= factors[cell]);
        }
    }

    #[inline(always)]
    pub(super) fn total(&self) -> f32 {
        self.shares[..self.len].iter().sum()
    }

    /// A way's place, drawn in proportion to the shares.
    #[inline(always)]
    pub(super) fn draw(&self, rng: &mut Rng) -> usize {
        pick(&self.shares[..self.len], rng)
    }

    #[inline(always)]
    pub(super) fn to_move(&self, place: usize, position: &Position) -> Move {
        let [from, to] = self.ways[place];
        match (self.len, position.laid) {
            (0, _) => Move::Pass,
            (_, 0) => Move::Lead(Tile::of(from, to)),
            _ => Move::Lay { from, to },
        }
    }
}

/// A place, drawn in proportion to the shares.
#[inline(always)]
pub(super) fn pick(shares: &[f32], rng: &mut Rng) -> usize {
    let mut ticket = (rng.bits() >> 40) as f32 / (1 << 24) as f32 * shares.iter().sum::<f32>();
    let mut place = 0;
    for share in &shares[..shares.len().saturating_sub(1)] {
        ticket -= share;
        place += usize::from(ticket >= 0.0);
    }
    place
}
