//! The classic learner. It values a position by the record of the class that it falls in.
//!
//! [`Knowledge`] has the patterns, the features made of them, and the classes. A [`Course`] finds all three in
//! games, or only the statistics for features that are given.

mod course;
mod discover;
mod file;
mod knowledge;
mod mask;
mod student;

pub use course::{Course, Progress};
pub(super) use file::MAGIC;
pub(super) use knowledge::Atom;
pub use knowledge::{Knowledge, Pattern};
pub use student::Habits;
pub(super) use student::{Judge, Student};
