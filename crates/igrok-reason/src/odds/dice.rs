//! The exact distribution of a handful of dice.

use std::cmp::Ordering;
use std::fmt;

use igrok::phrase;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use crate::Error;
use crate::error::{Faulty, Source, Span};

/// The most dice, the most different totals, and the largest number.
const MOST_DICE: i64 = 200;
const MOST_TOTALS: i64 = 20_000;
const LARGEST: i64 = 1_000_000_000;

/// An exact chance. It shows as a fraction in its lowest terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Chance(BigRational);

impl Chance {
    /// The nearest number.
    pub fn value(&self) -> f64 {
        self.0.to_f64().unwrap_or(0.0)
    }

    /// Its natural logarithm, which keeps the digits of a chance that is too near 0 or 1 for a number.
    pub fn ln(&self) -> f64 {
        let (ways, all) = (self.0.numer(), self.0.denom());
        if self.value() > 0.5 {
            return (-Self(BigRational::new_raw(all - ways, all.clone())).value()).ln_1p();
        }
        let doublings = all.bits() - ways.bits();
        let scaled = Self(BigRational::new_raw(ways << doublings, all.clone()));
        scaled.value().ln() - doublings as f64 * std::f64::consts::LN_2
    }

    /// The smallest die that has exactly this chance: its winning faces, and all its faces. `None` past 2⁶⁴ faces.
    pub fn die(&self) -> Option<(u64, u64)> {
        let lowest = self.0.reduced();
        lowest.numer().to_u64().zip(lowest.denom().to_u64())
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.reduced().fmt(f)
    }
}

/// Dice and numbers that are added or taken away, perhaps compared with others: `3d6+2>=12`, `d20>2d6`.
#[derive(Clone, Debug)]
pub struct Roll {
    /// The ways to roll each total, from the lowest. Dice on the right of the comparison are taken away.
    ways: Vec<BigInt>,
    lowest: i64,
    /// How a total must compare with a number.
    test: Option<(&'static [Ordering], i64)>,
}

const COMPARISONS: [(&str, &[Ordering]); 10] = {
    use Ordering::{Equal, Greater, Less};
    [
        (">=", &[Greater, Equal]),
        ("≥", &[Greater, Equal]),
        ("<=", &[Less, Equal]),
        ("≤", &[Less, Equal]),
        ("!=", &[Less, Greater]),
        ("≠", &[Less, Greater]),
        ("==", &[Equal]),
        ("=", &[Equal]),
        (">", &[Greater]),
        ("<", &[Less]),
    ]
};

struct Reader<'a> {
    length: usize,
    rest: &'a str,
}

impl Reader<'_> {
    fn eat(&mut self, marks: &[&str]) -> bool {
        self.rest = self.rest.trim_start();
        marks.iter().find_map(|mark| self.rest.strip_prefix(mark)).map(|rest| self.rest = rest).is_some()
    }

    fn here(&self) -> Span {
        let start = self.length - self.rest.trim_start().len();
        Span { start: start as u32, end: self.length.min(start + self.rest.trim().len()) as u32 }
    }

    fn number(&mut self) -> Faulty<Option<i64>> {
        let (span, text) = (self.here(), self.rest.trim_start());
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        self.rest = rest;
        let number = digits.parse().ok().filter(|&number| number <= LARGEST);
        if number.is_none() && !digits.is_empty() {
            return Err(span.fault(phrase!("dice-number-too-large", most = LARGEST)));
        }
        Ok(number)
    }

    /// Reads a sum. Its dice go into `dice`, each as its sides, negative if it is taken away. Returns the rest of it.
    fn sum(&mut self, side: i64, dice: &mut Vec<i64>) -> Faulty<i64> {
        let (mut sum, mut is_first) = (0, true);
        loop {
            let sign = if self.eat(&["-", "−", "–"]) {
                -1
            } else if self.eat(&["+"]) || is_first {
                1
            } else {
                return Ok(sum);
            };
            is_first = false;
            let (span, count) = (self.here(), self.number()?);
            if !self.eat(&["d", "D", "к", "К", "д", "Д"]) {
                sum += sign * count.ok_or_else(|| span.fault(phrase!("dice-needed")))?;
                continue;
            }
            let sides = if self.eat(&["%"]) { Some(100) } else { self.number()? };
            let sides = sides.filter(|&sides| sides > 0).ok_or_else(|| span.fault(phrase!("no-sides")))?;
            let (count, totals) = (count.unwrap_or(1), dice.iter().map(|own| own.abs() - 1).sum::<i64>());
            if dice.len() as i64 + count > MOST_DICE || totals + count * (sides - 1) >= MOST_TOTALS {
                return Err(span.fault(phrase!("too-many-dice", dice = MOST_DICE, totals = MOST_TOTALS)));
            }
            dice.extend((0..count).map(|_| side * sign * sides));
        }
    }

    fn roll(&mut self) -> Faulty<Roll> {
        let mut dice = Vec::new();
        let lowest = self.sum(1, &mut dice)?;
        let comparison = COMPARISONS.iter().find(|(mark, _)| self.eat(&[mark]));
        let test =
            comparison.map(|&(_, orders)| self.sum(-1, &mut dice).map(|sum| (orders, sum))).transpose()?;
        if !self.rest.trim().is_empty() {
            return Err(self.here().fault(phrase!("not-a-roll")));
        }
        let mut roll = Roll { ways: vec![1.into()], lowest, test };
        dice.into_iter().for_each(|sides| roll.add(sides));
        Ok(roll)
    }
}

impl Roll {
    /// Reads a roll, and works out its distribution.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let source = Source::new(text)?;
        Reader { length: source.text.len(), rest: &source.text }
            .roll()
            .map_err(|fault| source.error(fault).outside())
    }

    /// Each new total has the ways of as many old ones as the die has sides.
    fn add(&mut self, die: i64) {
        let (sides, mut window) = (die.unsigned_abs() as usize, BigInt::zero());
        let slide = |place: usize| {
            self.ways.get(place).into_iter().for_each(|ways| window += ways);
            place.checked_sub(sides).into_iter().for_each(|gone| window -= &self.ways[gone]);
            window.clone()
        };
        self.ways = (0..self.ways.len() + sides - 1).map(slide).collect();
        self.lowest += die.min(1);
    }

    /// Each total from the lowest, with its chance and the chance of no more than it.
    pub fn distribution(&self) -> Vec<(i64, Chance, Chance)> {
        let (all, mut passed) = (self.ways.iter().sum::<BigInt>(), BigInt::zero());
        let chance = |ways: &BigInt| Chance(BigRational::new_raw(ways.clone(), all.clone()));
        let row = |(total, ways)| {
            passed += ways;
            (total, chance(ways), chance(&passed))
        };
        (self.lowest..).zip(&self.ways).map(row).collect()
    }

    /// Whether a total passes the comparison, if there is one.
    pub fn passes(&self, total: i64) -> Option<bool> {
        self.test.map(|(orders, target)| orders.contains(&total.cmp(&target)))
    }

    /// The chance that the comparison holds, if there is one.
    pub fn chance(&self) -> Option<Chance> {
        let passing = (self.lowest..).zip(&self.ways).filter(|&(total, _)| self.passes(total) == Some(true));
        self.test
            .map(|_| Chance(BigRational::new(passing.map(|(_, ways)| ways).sum(), self.ways.iter().sum())))
    }

    /// The mean total. Every distribution here is symmetric.
    pub fn mean(&self) -> f64 {
        self.lowest as f64 + (self.ways.len() - 1) as f64 / 2.0
    }
}
