//! Statements, as they were written.

use igrok::{Phrase, ToPhrase, phrase};

use crate::error::Span;
use crate::value::{Val, tidy};

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub(crate) form: Form,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    /// A number, or text in quotes.
    Const(Val),
    /// A name with no arguments: an attribute or a constant, by its place.
    Word(Val),
    Var(Val),
    Atom(Val, Vec<Expr>),
    Binary(Op, Box<[Expr; 2]>),
    Not(Box<Expr>),
    All(Vec<Expr>),
    Any(Vec<Expr>),
    Over(Quantifier, Box<(Parameter, Expr)>),
    /// A value, and the condition over whose matches it is gathered.
    Aggregate(Aggregate, Box<[Expr; 2]>),
    /// The pieces of a text with values in it.
    Text(Vec<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aggregate {
    Count,
    Sum,
    Min,
    Max,
}

impl Expr {
    /// The name and the arguments, if this can be an attribute.
    pub(crate) fn atom(&self) -> Option<(Val, &[Self])> {
        match &self.form {
            Form::Word(name) => Some((*name, &[])),
            Form::Atom(name, args) => Some((*name, args)),
            _ => None,
        }
    }

    /// The attribute and any value of `attribute = value`, or of a bare attribute.
    pub(crate) fn assignment(&self) -> Option<(Val, &[Self], Option<&Self>)> {
        match &self.form {
            Form::Binary(Op::Equal, sides) => {
                sides[0].atom().map(|(name, args)| (name, args, Some(&sides[1])))
            }
            _ => self.atom().map(|(name, args)| (name, args, None)),
        }
    }

    /// The expressions that it is made of.
    pub(crate) fn inner(&self) -> &[Self] {
        match &self.form {
            Form::Const(_) | Form::Word(_) | Form::Var(_) => &[],
            Form::Atom(_, parts) | Form::All(parts) | Form::Any(parts) | Form::Text(parts) => parts,
            Form::Binary(_, sides) | Form::Aggregate(_, sides) => &sides[..],
            Form::Not(inner) => std::slice::from_ref(inner),
            Form::Over(_, over) => std::slice::from_ref(&over.1),
        }
    }

    /// Visits each variable that stands outside any aggregate.
    pub(crate) fn each_var(&self, visit: &mut impl FnMut(Val, Span)) {
        match self.form {
            Form::Var(var) => visit(var, self.span),
            Form::Aggregate(..) => {}
            _ => self.inner().iter().for_each(|inner| inner.each_var(visit)),
        }
    }

    /// The parts that `and` joins.
    pub(crate) fn parts(&self) -> &[Self] {
        if let Form::All(parts) = &self.form { parts } else { std::slice::from_ref(self) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    /// The size of the difference, which is how `abs` is written.
    Distance,
}

impl Op {
    pub(crate) fn compares(self) -> bool {
        (self as u8) < Self::Add as u8
    }

    /// Whether a comparison holds. Only numbers have an order.
    pub(crate) fn holds(self, are_equal: bool, numbers: Option<(f64, f64)>) -> bool {
        match self {
            Self::Equal => are_equal,
            Self::Unequal => !are_equal,
            Self::Less => numbers.is_some_and(|(a, b)| a < b),
            Self::AtMost => numbers.is_some_and(|(a, b)| a <= b),
            Self::More => numbers.is_some_and(|(a, b)| a > b),
            _ => numbers.is_some_and(|(a, b)| a >= b),
        }
    }

    /// The result of arithmetic, or what is wrong with it.
    pub(crate) fn work_out(self, numbers: Option<(f64, f64)>) -> Result<f64, Miscalculation> {
        let (a, b) = numbers.ok_or(Miscalculation::OnName)?;
        let result = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide if b == 0.0 => return Err(Miscalculation::ByZero),
            Self::Divide => a / b,
            _ => (a - b).abs(),
        };
        if result.abs() <= super::lexer::LARGEST { Ok(tidy(result)) } else { Err(Miscalculation::Overflow) }
    }
}

/// Why arithmetic has no result. It is not yet a phrase, since a join meets many that a later condition excuses.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Miscalculation {
    OnName,
    ByZero,
    Overflow,
    LongText,
}

/// The most bytes in a text that has values put into it.
pub(crate) const LONGEST_TEXT: usize = 10_000;

impl ToPhrase for Miscalculation {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::OnName => phrase!("name-in-arithmetic"),
            Self::ByZero => phrase!("division-by-zero"),
            Self::Overflow => phrase!("overflow"),
            Self::LongText => phrase!("long-text", most = LONGEST_TEXT),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantifier {
    Every,
    Some,
    Count,
}

/// Values, each of which may be the name of a set.
#[derive(Clone, Debug)]
pub(crate) struct Domain {
    pub(crate) items: Vec<Val>,
    pub(crate) span: Span,
}

/// `?x in set`
#[derive(Clone, Debug)]
pub(crate) struct Parameter {
    pub(crate) var: Val,
    pub(crate) domain: Domain,
}

/// A fact that is stored, not derived.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub(crate) name: Val,
    /// The arguments, then the value.
    pub(crate) cells: Box<[Val]>,
    pub(crate) cf: f64,
    /// Where the file states it, if it does.
    pub(crate) span: Span,
}

impl Stored {
    /// The name and the arguments.
    pub(crate) fn attribute(&self) -> (Val, &[Val]) {
        (self.name, &self.cells[..self.cells.len() - 1])
    }
}

pub(crate) enum Statement {
    Fact(Stored),
    /// An attribute whose values are not to be taken from the included files.
    Forget(Stored),
    Include(Box<(String, Span)>),
    Input(Box<Input>),
    Rule(Box<Rule>),
    Ask(Box<Ask>),
    Threshold(f64, Span),
    Evidence(Vec<Val>),
    Expect(Box<Expect>),
    Frame(Box<Frame>),
    Never(Box<Expr>, Span),
    Method(Box<Method>),
    Score(Box<Score>),
    Block(Box<Block>),
}

pub(crate) struct Rule {
    pub(crate) condition: Option<Expr>,
    pub(crate) conclusion: Expr,
    pub(crate) cf: f64,
    pub(crate) priority: Option<f64>,
    pub(crate) span: Span,
}

/// An attribute that the host supplies.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub(crate) name: Val,
    /// The arguments and the value.
    pub(crate) width: usize,
    /// With none, the value is a number or a text.
    pub(crate) choices: Vec<Val>,
    pub(crate) is_text: bool,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Ask {
    pub(crate) name: Val,
    pub(crate) text: String,
    /// With none, the answer is a number.
    pub(crate) choices: Vec<Val>,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Expect {
    pub(crate) condition: Expr,
    pub(crate) cf: Option<f64>,
    pub(crate) given: Vec<Stored>,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) name: Val,
    /// Its links to its parents, and its plain slots.
    pub(crate) stored: Vec<Stored>,
    /// Each computed slot, with its formula and its place.
    pub(crate) computed: Vec<(Val, Expr, Span)>,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Method {
    pub(crate) name: Val,
    /// Each variable, with the frame that its value must be.
    pub(crate) parameters: Vec<(Val, Option<Val>)>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub(crate) condition: Option<Expr>,
    /// Assignments, and `not` before what is to be forgotten.
    pub(crate) changes: Expr,
    /// Whether it is `new X is FRAME`.
    pub(crate) is_new: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Score {
    pub(crate) name: Val,
    /// Each item's points, its condition and its place.
    pub(crate) items: Vec<(f64, Expr, Span)>,
    pub(crate) span: Span,
}

/// A puzzle or a plan.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub(crate) name: Val,
    pub(crate) is_plan: bool,
    pub(crate) sets: Vec<(Val, Domain)>,
    pub(crate) unknowns: Vec<Unknown>,
    /// A puzzle's clues, with their labels.
    pub(crate) clues: Vec<(String, Expr)>,
    /// A puzzle's `prove` lines, or a plan's goals.
    pub(crate) aims: Vec<Expr>,
    pub(crate) nevers: Vec<Expr>,
    pub(crate) starts: Vec<Expr>,
    pub(crate) actions: Vec<Action>,
    pub(crate) macros: Vec<Action>,
    /// The `tell` lines. The effects of each are its sentences.
    pub(crate) tells: Vec<Action>,
    /// A puzzle's facts that must be forced, or a plan's number of steps as a constant.
    pub(crate) expects: Vec<Expr>,
    pub(crate) span: Span,
}

impl Block {
    /// Its conditions, effects and sentences.
    pub(crate) fn exprs(&self) -> impl Iterator<Item = &Expr> {
        let lines = [&self.aims, &self.nevers, &self.starts, &self.expects].into_iter().flatten();
        let actions =
            self.actions.iter().chain(&self.tells).flat_map(|own| own.condition.iter().chain(&own.effects));
        self.clues.iter().map(|(_, clue)| clue).chain(lines).chain(actions)
    }
}

/// What `choose` or `state` declares: an attribute for each choice of arguments.
#[derive(Clone, Debug)]
pub(crate) struct Unknown {
    pub(crate) name: Val,
    pub(crate) args: Vec<Domain>,
    pub(crate) values: Domain,
    /// The place of the line, if all that it declares must differ.
    pub(crate) all_different: Option<Span>,
    pub(crate) start: Option<Val>,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub(crate) name: Val,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) condition: Option<Expr>,
    /// An action's assignments, or a macro's steps.
    pub(crate) effects: Vec<Expr>,
    pub(crate) span: Span,
}
