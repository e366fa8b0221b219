//! Weights as text. Terms are stored by name, so a file still opens after its game gains new terms.

use std::fmt::Write;

use super::Weights;
use crate::learn::header::Header;
use crate::{ParseError, phrase};

const HEADER: Header = Header { magic: "igrok-weights", version: 1, what: "a weights file" };

impl Weights {
    /// Writes the weights for the named game. `note` says how they were made.
    pub fn to_text(&self, game: &str, note: &str) -> String {
        let mut body = format!("odds {}\n", self.odds);
        for term in self.terms {
            for stage in 0..self.stages {
                let _ = write!(body, "{} {stage}", term.name);
                for index in 0..term.len {
                    let _ = write!(body, " {}", self.get(*term, index, stage));
                }
                body.push('\n');
            }
        }
        HEADER.write_text(game, note, &body)
    }

    /// Reads weights for the named game, with the terms and stages of `self`. A term that the text does not
    /// mention gets the weight zero.
    pub fn parse_like(&self, game: &str, text: &str) -> Result<Self, ParseError> {
        let mut weights = Self::new(self.terms, self.stages, self.odds);
        HEADER.read_text(game, text, |line| weights.read_line(line))?;
        Ok(weights)
    }

    fn read_line(&mut self, line: &str) -> Result<(), ParseError> {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap_or_default();
        let number = |word: &str| {
            let limit = Self::LIMIT;
            let value = word.parse::<i32>().ok().filter(|value| (-limit..=limit).contains(value));
            value.ok_or_else(|| phrase!("weight-not-number", word, limit))
        };
        let numbers = words.map(number).collect::<Result<Vec<_>, _>>()?;
        if let ("odds", &[odds]) = (name, numbers.as_slice()) {
            self.set_odds(odds);
            return Ok(());
        }
        let term = self.terms.iter().find(|term| term.name == name);
        let term = *term.ok_or_else(|| phrase!("no-such-term", name))?;
        let fits =
            |(stage, values): &(&i32, &[i32])| (**stage as usize) < self.stages && values.len() == term.len;
        let Some((&stage, values)) = numbers.split_first().filter(fits) else {
            let (stages, len) = (self.stages, term.len);
            return Err(phrase!("term-shape", name, stages, len).into());
        };
        for (index, &value) in values.iter().enumerate() {
            let mut all: Vec<i32> = (0..self.stages).map(|stage| self.get(term, index, stage)).collect();
            all[stage as usize] = value;
            self.set(term, index, &all);
        }
        Ok(())
    }
}
