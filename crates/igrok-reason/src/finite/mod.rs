//! What puzzles and plans share: variables with finite sets of values, and formulas over them.

mod ground;
mod tell;

pub(crate) use ground::Ground;
pub(crate) use tell::Tells;

use crate::error::Span;
use crate::language::{Miscalculation, Op};
use crate::value::{Names, Val};

/// A value with its number at hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Datum {
    Name(Val),
    Number(f64),
    /// What an attribute of the file has where no fact gives it a value. It equals nothing.
    Missing,
}

impl Datum {
    pub(crate) const YES: Self = Self::Name(Val::YES);
    pub(crate) const NO: Self = Self::Name(Val::NO);

    pub(crate) fn of(val: Val, names: &Names) -> Self {
        names.as_number(val).map_or(Self::Name(val), Self::Number)
    }

    fn number(self) -> Option<f64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub(crate) fn apply(op: Op, a: Self, b: Self) -> Result<Self, Miscalculation> {
        let (numbers, is_missing) = (a.number().zip(b.number()), a == Self::Missing || b == Self::Missing);
        match op.compares() {
            true => Ok(Self::Name(Val::truth(op.holds(a == b && !is_missing, numbers)))),
            false if is_missing => Ok(Self::Missing),
            false => op.work_out(numbers).map(Self::Number),
        }
    }
}

/// One attribute of a puzzle or a plan, such as `job(smith)`.
pub(crate) struct Variable {
    pub(crate) text: String,
    pub(crate) values: Vec<Val>,
    pub(crate) data: Vec<Datum>,
    /// The place of its declaration in the block.
    pub(crate) unknown: usize,
}

/// A formula with its quantifiers spelt out.
#[derive(Clone, Debug)]
pub(crate) enum Node {
    Const(Datum),
    Variable(usize),
    Op(Op, Box<[Node; 2]>, Span),
    Not(Box<Node>),
    All(Vec<Node>),
    Any(Vec<Node>),
    Count(Vec<Node>),
    /// One node for each value of a variable.
    By(usize, Vec<Node>),
}

/// In a state, the place of a value that is not known.
pub(crate) const OPEN: u16 = u16::MAX;

/// What went wrong with arithmetic, and where.
pub(crate) type Slip = (Span, Miscalculation);

impl Node {
    /// The value, given the place of each variable's value. `None` if it hangs on one that has none yet.
    pub(crate) fn value(&self, variables: &[Variable], state: &[u16]) -> Result<Option<Datum>, Slip> {
        let truth = |holds: bool| Datum::Name(Val::truth(holds));
        let all = |parts: &[Self], wanted: bool| {
            let mut is_known = true;
            for part in parts {
                match part.value(variables, state)? {
                    Some(value) if (value == Datum::YES) != wanted => return Ok(Some(truth(!wanted))),
                    value => is_known &= value.is_some(),
                }
            }
            Ok(is_known.then(|| truth(wanted)))
        };
        let place_of = |variable: usize| state.get(variable).filter(|&&place| place != OPEN);
        Ok(match self {
            Self::Const(value) => Some(*value),
            Self::Variable(variable) => {
                place_of(*variable).map(|&place| variables[*variable].data[usize::from(place)])
            }
            Self::Op(op, sides, span) => {
                let both = sides[0].value(variables, state)?.zip(sides[1].value(variables, state)?);
                both.map(|(a, b)| Datum::apply(*op, a, b).map_err(|cause| (*span, cause))).transpose()?
            }
            Self::Not(inner) => inner.value(variables, state)?.map(|value| truth(value != Datum::YES)),
            Self::All(parts) => all(parts, true)?,
            Self::Any(parts) => all(parts, false)?,
            Self::Count(parts) => {
                let add = |sum: Option<f64>, part: &Self| {
                    Ok(sum
                        .zip(part.value(variables, state)?)
                        .map(|(sum, value)| sum + f64::from(value == Datum::YES)))
                };
                parts.iter().try_fold(Some(0.0), add)?.map(Datum::Number)
            }
            Self::By(variable, cases) => match place_of(*variable) {
                Some(&place) => cases[usize::from(place)].value(variables, state)?,
                None => None,
            },
        })
    }
}
