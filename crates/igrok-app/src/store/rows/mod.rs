//! A store over plain keys and values, for a host that has no SQL.
//!
//! A key is a JSON list: a table's name, and then the row's names or numbers. The keys and their JSON values are a
//! format of the store: fields can be added with a default, and never changed.

mod archive;
mod games;
mod studies;

use igrok::phrase;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::failure::{At, Result, foreign};

/// What a host keeps for a [`RowStore`].
pub trait Rows {
    fn get(&self, key: &str) -> Option<Vec<u8>>;
    /// With no value, the row is deleted.
    fn set(&self, key: &str, value: Option<&[u8]>);
    /// The keys that start so, in any order. The start has a whole table's name.
    fn keys(&self, start: &str) -> Vec<String>;
    /// As [`Store::transaction`](super::Store::transaction).
    fn transaction(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Such a time in UTC, as `2026-01-31 18:05`.
    fn minute(&self, millis: u64) -> String;
}

pub struct RowStore(pub Box<dyn Rows>);

/// A row's key, or the first parts of some.
macro_rules! key {
    ($($part:expr),*) => { &[$(serde_json::Value::from($part)),*] };
}
use key;

fn text(key: &[Value]) -> String {
    Value::from(key).to_string()
}

/// A part of a key that is a number.
fn number(part: &Value) -> i64 {
    part.as_i64().unwrap_or_default()
}

/// A part of a key that is a name.
fn name(part: &Value) -> String {
    part.as_str().unwrap_or_default().to_owned()
}

impl RowStore {
    fn read<T: DeserializeOwned>(&self, key: &[Value]) -> Result<Option<T>> {
        let read = self.0.get(&text(key)).map(|bytes| serde_json::from_slice(&bytes)).transpose();
        read.map_err(|error| phrase!("row-damaged", error = foreign(error)).at(text(key)))
            .at(phrase!("browser-store"))
    }

    fn has(&self, key: &[Value]) -> bool {
        self.0.get(&text(key)).is_some()
    }

    fn write(&self, key: &[Value], value: &impl Serialize) -> Result<()> {
        self.0.set(&text(key), Some(&serde_json::to_vec(value).map_err(foreign)?));
        Ok(())
    }

    fn delete(&self, key: &[Value]) {
        self.0.set(&text(key), None);
    }

    /// Gives a row another key, unless that is taken.
    fn shift(&self, from: &[Value], to: &[Value]) {
        if let Some(value) = self.0.get(&text(from)).filter(|_| !self.has(to)) {
            self.0.set(&text(to), Some(&value));
            self.delete(from);
        }
    }

    /// The whole keys that have these first parts, in order.
    fn under(&self, first: &[Value]) -> Vec<Vec<Value>> {
        let mut start = text(first);
        start.replace_range(start.len() - 1.., ",");
        let mut keys: Vec<Vec<Value>> =
            self.0.keys(&start).iter().filter_map(|key| serde_json::from_str(key).ok()).collect();
        keys.sort_by(|a, b| {
            let [a, b] = [a, b].map(|key| key.iter().map(|part| (part.as_i64(), part.as_str())));
            a.cmp(b)
        });
        keys
    }

    /// The same rows, with their values.
    fn all<T: DeserializeOwned>(&self, first: &[Value]) -> Result<Vec<(Vec<Value>, T)>> {
        let mut rows = Vec::new();
        for key in self.under(first) {
            rows.extend(self.read(&key)?.map(|value| (key, value)));
        }
        Ok(rows)
    }

    /// The next number of a series, from 1.
    fn next(&self, series: &str) -> Result<i64> {
        let next = self.read::<i64>(key!["last", series])?.unwrap_or(0) + 1;
        self.write(key!["last", series], &next).map(|()| next)
    }

    fn at_once<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        <dyn super::Store>::at_once(self, work)
    }
}
