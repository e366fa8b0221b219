//! Inference. Everything in a file, frames and scores included, becomes rules over relations, which one engine runs.

mod backward;
mod compile;
mod disputes;
mod facts;
mod forward;
mod frames;
mod gather;
mod join;
mod lower;
mod priority;
mod program;
mod proof;
mod scores;
mod strata;

pub use backward::{Question, Reply};
pub(crate) use compile::Declarations;
pub(crate) use facts::Cause;
pub(crate) use forward::{Engine, MOST_WAYS, Trouble};
pub(crate) use lower::Lower;
pub(crate) use program::{Calc, Flavour, Lit, Origin, Pattern, Program, Rule, Term, Test};
pub use proof::{Basis, Obstacle, Proof, ProofStep};
