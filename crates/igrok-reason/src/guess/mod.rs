//! "Is it a cat?": a guessing game that grows, and an identification key for any table of things.
//!
//! A [`Base`] is only a table of things and their answers. The tree is worked out from it, so any edit keeps it sound.
//!
//! ```
//! use igrok_reason::guess::{Base, Mode, Round, Step};
//!
//! let mut base = Base::default();
//! let barks = base.question("Does it bark?");
//! base.add("cat", [(barks, false)]);
//! let dog = base.add("dog", [(barks, true)]);
//!
//! let mut round = Round::new(&base, Mode::Tree);
//! assert_eq!(round.step(), Step::Ask(barks));
//! round.answer(barks, Some(true));
//! assert_eq!(round.step(), Step::Guess(dog));
//! ```

mod round;
mod trial;

pub use round::{Mode, Round, Step};
pub use trial::Trial;

use unicode_normalization::UnicodeNormalization;

use crate::Map;

/// Things, questions, and such answers as are known. Both are known by their places, counted from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Base {
    questions: Vec<String>,
    places: Map<String, usize>,
    things: Vec<Thing>,
}

#[derive(Clone, Debug, PartialEq)]
struct Thing {
    name: String,
    /// In order. Each is twice its question's place, plus one for yes.
    answers: Vec<u32>,
}

/// What is left of a name or a question without its letter case, its spacing, its question mark and the dots
/// of "ё".
pub(crate) fn gist(text: &str) -> String {
    let words: Vec<&str> = text.trim().trim_end_matches('?').split_whitespace().collect();
    words.join(" ").to_lowercase().nfc().map(|c| if c == 'ё' { 'е' } else { c }).collect()
}

impl Base {
    /// The questions.
    pub fn questions(&self) -> &[String] {
        &self.questions
    }

    /// The things' names. Two things may share one, as two kinds of frog do.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.things.iter().map(|thing| thing.name.as_str())
    }

    /// A thing's name.
    pub fn name(&self, thing: usize) -> &str {
        &self.things[thing].name
    }

    /// The things of a name, in any letter case.
    pub fn find(&self, name: &str) -> Vec<usize> {
        let name = gist(name);
        (0..self.things.len()).filter(|&thing| gist(self.name(thing)) == name).collect()
    }

    /// The question of a text, in any letter case and with or without its question mark.
    pub fn find_question(&self, text: &str) -> Option<usize> {
        self.places.get(&gist(text)).copied()
    }

    /// The same, but a new question is added.
    pub fn question(&mut self, text: &str) -> usize {
        *self.places.entry(gist(text)).or_insert_with(|| {
            self.questions.push(text.trim().to_owned());
            self.questions.len() - 1
        })
    }

    /// A thing's answer to a question, if it is known.
    pub fn answer(&self, thing: usize, question: usize) -> Option<bool> {
        self.place(thing, question).ok().map(|place| self.things[thing].answers[place] & 1 == 1)
    }

    /// All of a thing's known answers, in the order of their questions.
    pub fn answers(&self, thing: usize) -> impl Iterator<Item = (usize, bool)> {
        self.things[thing].answers.iter().map(|&code| (code as usize / 2, code & 1 == 1))
    }

    /// Adds a thing, and returns its place.
    pub fn add(&mut self, name: &str, answers: impl IntoIterator<Item = (usize, bool)>) -> usize {
        let thing = self.things.len();
        self.things.push(Thing { name: name.trim().to_owned(), answers: Vec::new() });
        answers.into_iter().for_each(|(question, answer)| self.set(thing, question, Some(answer)));
        thing
    }

    /// Changes an answer, or forgets it.
    pub fn set(&mut self, thing: usize, question: usize, answer: Option<bool>) {
        assert!(question < self.questions.len(), "the base has no question {question}");
        let (place, code) =
            (self.place(thing, question), answer.map(|yes| 2 * question as u32 + u32::from(yes)));
        let answers = &mut self.things[thing].answers;
        match (place, code) {
            (Ok(place), Some(code)) => answers[place] = code,
            (Ok(place), None) => drop(answers.remove(place)),
            (Err(place), Some(code)) => answers.insert(place, code),
            (Err(_), None) => {}
        }
    }

    /// Gives a thing another name.
    pub fn rename(&mut self, thing: usize, name: &str) {
        self.things[thing].name = name.trim().to_owned();
    }

    /// Gives a question another text. Returns false, and changes nothing, if another question has that text.
    pub fn reword(&mut self, question: usize, text: &str) -> bool {
        let is_free = self.find_question(text).is_none_or(|owner| owner == question);
        if is_free {
            self.places.remove(&gist(&self.questions[question]));
            self.places.insert(gist(text), question);
            self.questions[question] = text.trim().to_owned();
        }
        is_free
    }

    /// Removes a thing. Those after it move up one place.
    pub fn remove(&mut self, thing: usize) {
        self.things.remove(thing);
    }

    /// Removes a question and its answers. Those after it move up one place.
    pub fn remove_question(&mut self, question: usize) {
        self.questions.remove(question);
        self.places = self.questions.iter().map(|text| gist(text)).zip(0..).collect();
        for Thing { answers, .. } in &mut self.things {
            answers.retain(|&code| code as usize / 2 != question);
            answers.iter_mut().filter(|code| **code as usize / 2 > question).for_each(|code| *code -= 2);
        }
    }

    /// Takes in another base. Its known answers go to the things of the same name, the first frog's to the first and
    /// so on.
    pub fn merge(&mut self, other: &Self) {
        let questions: Vec<usize> = other.questions.iter().map(|text| self.question(text)).collect();
        let mut namesakes = Map::<String, Vec<usize>>::default();
        (0..self.things.len())
            .rev()
            .for_each(|own| namesakes.entry(gist(self.name(own))).or_default().push(own));
        for (theirs, name) in other.names().enumerate() {
            let own = namesakes.get_mut(&gist(name)).and_then(Vec::pop).unwrap_or_else(|| self.add(name, []));
            other
                .answers(theirs)
                .for_each(|(question, answer)| self.set(own, questions[question], Some(answer)));
        }
    }

    fn place(&self, thing: usize, question: usize) -> Result<usize, usize> {
        let (answers, of) = (&self.things[thing].answers, |&code: &u32| code as usize / 2);
        // In a full table an answer is at its question's place, and one that is being filled grows at its end.
        match (answers.get(question).map(of), answers.last().map(of)) {
            (Some(own), _) if own == question => Ok(question),
            (_, last) if last < Some(question) => Err(answers.len()),
            _ => answers.binary_search_by_key(&question, of),
        }
    }
}
