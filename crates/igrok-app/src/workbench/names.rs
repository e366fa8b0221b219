//! Telling whose a game is.

use std::collections::HashMap;

use igrok::{Phrase, phrase};

use crate::failure::Result;
use crate::store::Archive;

/// A name without its letter case, its punctuation and the order of its words. That of an unknown player is empty.
pub fn name_key(name: &str) -> String {
    let name = name.trim().to_lowercase().replace('ё', "е");
    let mut words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    if words.is_empty() { name.replace(['?', '-'], "") } else { words.join(" ") }
}

/// A person, under all their names.
pub struct Names {
    pub name: String,
    /// That of their own name comes first.
    pub keys: Vec<String>,
}

impl Names {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), keys: vec![name_key(name)] }
    }

    /// With the aliases that the store has.
    pub fn stored(archive: &dyn Archive, name: &str) -> Result<Self> {
        let mut names = Self::new(name);
        names.keys.extend(archive.aliases(&names.keys[0])?.iter().map(|alias| name_key(alias)));
        Ok(names)
    }

    /// Which of two players they are. A game against oneself is nobody's.
    pub fn team_among(&self, keys: &[String; 2]) -> Option<u8> {
        match keys.each_ref().map(|key| !key.is_empty() && self.keys.contains(key)) {
            [true, false] => Some(0),
            [false, true] => Some(1),
            _ => None,
        }
    }
}

/// Counts the names in some games, to say who is there when somebody is not.
#[derive(Default)]
pub struct Roll(HashMap<String, usize>);

impl Roll {
    pub fn add(&mut self, name: &str, games: usize) {
        if !name_key(name).is_empty() {
            *self.0.entry(name.to_owned()).or_default() += games;
        }
    }

    pub fn commonest(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.0.iter().collect();
        names.sort_unstable_by_key(|&(name, &games)| (std::cmp::Reverse(games), name));
        names.into_iter().take(6).map(|(name, _)| name.as_str()).collect()
    }

    /// Why there is nothing to show of a name.
    pub fn lacks(&self, name: &str) -> Phrase {
        match self.commonest().join("; ") {
            names if names.is_empty() => phrase!("no-games-of", name),
            names => phrase!("no-games-of-but", name, names),
        }
    }
}
