//! The guessing game, with its things in the store.

pub mod edit;
pub mod lesson;
pub mod told;
pub mod tree;

use igrok::explain::Messages;
use igrok_reason::guess::Base;
use serde::{Deserialize, Serialize};

use crate::failure::Result;
use crate::store::{Kept, Shelf};
use crate::words::say;

/// A base in the store. A thing's answers are a letter for each question: `y`, `n`, or `-` for unknown.
#[derive(Serialize, Deserialize)]
pub struct Stored {
    questions: Vec<String>,
    things: Vec<(String, String)>,
}

impl Kept for Stored {
    const KIND: &'static str = "guess";
}

impl From<&Base> for Stored {
    fn from(base: &Base) -> Self {
        let row = |(thing, name): (usize, &str)| {
            let mut letters = String::new();
            for (question, answer) in base.answers(thing) {
                letters.extend(std::iter::repeat_n('-', question - letters.len()));
                letters.push(if answer { 'y' } else { 'n' });
            }
            (name.to_owned(), letters)
        };
        Self { questions: base.questions().to_vec(), things: base.names().enumerate().map(row).collect() }
    }
}

impl From<Stored> for Base {
    fn from(stored: Stored) -> Self {
        let mut base = Self::default();
        let questions: Vec<usize> = stored.questions.iter().map(|text| base.question(text)).collect();
        for (name, letters) in &stored.things {
            let known = questions.iter().zip(letters.bytes()).filter(|&(_, letter)| letter != b'-');
            base.add(name, known.map(|(&question, letter)| (question, letter == b'y')));
        }
        base
    }
}

/// A named base. One that has never been stored has a cat.
pub struct Open {
    pub shelf: Shelf,
    pub messages: Messages,
}

impl Open {
    fn or_new(&self, stored: Option<Stored>) -> Base {
        let cat =
            || Stored { questions: Vec::new(), things: vec![(self.say("guess-cat", &[]), String::new())] };
        stored.unwrap_or_else(cat).into()
    }

    pub fn base(&self) -> Result<Base> {
        Ok(self.or_new(self.shelf.get()?))
    }

    /// A change of the base, as one of what is stored.
    pub fn applying(
        &self,
        change: impl FnOnce(&mut Base) -> Result<()>,
    ) -> impl FnOnce(Option<Stored>) -> Result<Stored> {
        |stored| {
            let mut base = self.or_new(stored);
            change(&mut base).map(|()| Stored::from(&base))
        }
    }

    pub fn say(&self, id: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
        say(&self.messages, id, values)
    }
}

/// A question as it is put to a person. A column's heading has no question mark of its own.
pub fn worded(base: &Base, question: usize) -> String {
    format!("{}?", base.questions()[question].trim_end_matches('?'))
}
