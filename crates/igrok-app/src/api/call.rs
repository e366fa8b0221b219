//! What a route is given.

use igrok::explain::{Language, Messages};
use igrok::phrase;
use igrok::player::Signals;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::allowed;
use crate::catalogue::{Board, Catalogue};
use crate::failure::{At, Result, field, foreign};
use crate::host::Host;
use crate::{place, words};

pub struct Call<'a> {
    pub catalogue: &'a Catalogue,
    pub host: &'a dyn Host,
    /// One JSON object, or nothing.
    pub body: &'a [u8],
    pub language: Language,
    /// Stopped once the caller has gone.
    pub signals: &'a Signals,
    /// Tells the caller how far the work has come, if it has asked to hear.
    pub progress: &'a (dyn Fn(Value) + Sync),
}

/// The fields of a request. A route takes those that it knows, and any that is left is an error.
pub(super) struct Fields {
    given: Map<String, Value>,
    asked: Vec<&'static str>,
}

impl Call<'_> {
    /// Reads the request's fields with `read`, and fails if it has others.
    pub(super) fn read<T>(&self, read: impl FnOnce(&mut Fields) -> Result<T>) -> Result<T> {
        let given = if self.body.is_empty() {
            Map::new()
        } else {
            serde_json::from_slice(self.body).map_err(foreign).at(phrase!("the-body"))?
        };
        let mut fields = Fields { given, asked: Vec::new() };
        let found = read(&mut fields)?;
        let Some(name) = fields.given.keys().next() else { return Ok(found) };
        let known = fields.asked.join(", ");
        Err(if known.is_empty() { phrase!("no-fields") } else { phrase!("unknown-field", known) })
            .at(field(name))
    }

    /// The position that `game`, `position` and `moves` give.
    pub(super) fn board(&self, fields: &mut Fields) -> Result<Box<dyn Board>> {
        let mut board = allowed::game(self.catalogue, &fields.need::<String>("game")?)?;
        if let Some(position) = fields.take::<String>("position")? {
            board.set_position(&position).at(field("position"))?;
        }
        let moves: Vec<String> = fields.take("moves")?.unwrap_or_default();
        allowed::within("moves", moves.len() as u64, 0..=allowed::PLIES)?;
        for (text, number) in moves.iter().zip(1..) {
            board.play(text).at(place::numbered_move(number, text))?;
        }
        Ok(board)
    }

    /// The request's seed, or else the host's.
    pub(super) fn seed(&self, fields: &mut Fields) -> Result<u64> {
        Ok(fields.take("seed")?.unwrap_or_else(|| self.host.seed()))
    }

    pub(super) fn messages(&self, board: &dyn Board) -> Messages {
        words::messages(self.language, Some(board))
    }
}

impl Fields {
    /// A field's text, without taking it.
    pub(super) fn peek(&self, name: &str) -> Option<String> {
        Some(self.given.get(name)?.as_str()?.to_owned())
    }

    /// A field that may be left out, or be null.
    pub(super) fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.asked.push(name);
        serde_json::from_value(self.given.remove(name).unwrap_or_default()).map_err(foreign).at(field(name))
    }

    pub(super) fn need<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<T> {
        self.take(name)?.ok_or_else(|| phrase!("field-needed")).at(field(name))
    }

    /// A whole number, which must lie in a range.
    pub(super) fn number(
        &mut self,
        name: &'static str,
        range: std::ops::RangeInclusive<u64>,
    ) -> Result<Option<u64>> {
        self.take(name)?.map(|number| allowed::within(name, number, range)).transpose()
    }

    /// What one of some words stands for. The first is the default.
    pub(super) fn choice<T: Copy>(&mut self, name: &'static str, choices: &[(&str, T)]) -> Result<T> {
        let text = self.take::<String>(name)?;
        let found = choices.iter().find(|(word, _)| text.as_ref().is_none_or(|text| text == word));
        let words = || choices.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(", ");
        found
            .map(|&(_, value)| value)
            .ok_or_else(|| phrase!("not-a-choice", choices = words()))
            .at(field(name))
    }
}
