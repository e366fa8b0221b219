//! A name with settings, such as `chess:rules=960` or `search:depth=8,threads=2`.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use igrok::{ParseError, phrase};

/// A game or a player, with its settings.
///
/// Whoever is being set up takes the settings that it knows. [`finish`](Self::finish) then reports any that
/// is left, with the list of those that were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    name: String,
    settings: Vec<(String, String)>,
    asked: Vec<String>,
}

impl Spec {
    /// A name with no settings.
    pub fn new(name: &str) -> Self {
        Self { name: name.trim().to_lowercase(), settings: Vec::new(), asked: Vec::new() }
    }

    /// The name, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether any setting has not been taken.
    pub fn has_settings(&self) -> bool {
        !self.settings.is_empty()
    }

    /// Adds a setting, or replaces it.
    pub fn set(&mut self, key: &str, value: &str) {
        self.settings.retain(|(own, _)| !own.eq_ignore_ascii_case(key));
        self.settings.push((key.to_owned(), value.to_owned()));
    }

    /// The text of a setting that has not been taken.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.settings.iter().find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| value.as_str())
    }

    /// Takes a setting's text.
    pub fn take(&mut self, key: &str) -> Option<String> {
        self.asked.retain(|own| own != key);
        self.asked.push(key.to_owned());
        let place = self.settings.iter().position(|(own, _)| own.eq_ignore_ascii_case(key))?;
        Some(self.settings.remove(place).1)
    }

    /// Takes a number that must lie in a range.
    pub fn take_number<T: FromStr + PartialOrd + Display>(
        &mut self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, ParseError> {
        let Some(text) = self.take(key) else { return Ok(None) };
        let wrong = || {
            ParseError::from(phrase!(
                "needs-number",
                key,
                text,
                least = range.start().to_string(),
                most = range.end().to_string()
            ))
        };
        text.parse().ok().filter(|number| range.contains(number)).map(Some).ok_or_else(wrong)
    }

    /// Takes one of some words. The first is the default.
    pub fn take_choice(&mut self, key: &str, choices: &[&'static str]) -> Result<&'static str, ParseError> {
        let text = self.take(key);
        let found =
            choices.iter().find(|choice| text.as_ref().is_none_or(|text| choice.eq_ignore_ascii_case(text)));
        found.copied().ok_or_else(|| {
            ParseError::from(phrase!(
                "needs-choice",
                key,
                text = text.unwrap_or_default(),
                choices = choices.join(", ")
            ))
        })
    }

    /// Takes every setting `PREFIX.NAME=VALUE`, as names and values.
    pub fn take_group(&mut self, prefix: &str) -> Vec<(String, String)> {
        self.asked.push(format!("{prefix}.NAME"));
        let name = |key: &str| {
            key.split_once('.')
                .filter(|(own, _)| own.eq_ignore_ascii_case(prefix))
                .map(|(_, name)| name.to_owned())
        };
        let group = self.settings.extract_if(.., |(key, _)| name(key).is_some());
        group.filter_map(|(key, value)| Some((name(&key)?, value))).collect()
    }

    /// Fails if a setting was not taken.
    pub fn finish(self) -> Result<(), ParseError> {
        let Some((key, _)) = self.settings.first() else { return Ok(()) };
        if self.asked.is_empty() {
            return Err(phrase!("takes-no-settings", name = self.name, key).into());
        }
        Err(phrase!("unknown-setting", name = self.name, key, known = self.asked.join(", ")).into())
    }
}

impl FromStr for Spec {
    type Err = ParseError;

    /// Reads `name` or `name:key=value,key=value`. Double quotes protect the commas in a value.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        let mut spec = Self::new(name);
        let mut quoted = false;
        let pieces = settings.split(|c| {
            quoted ^= c == '"';
            c == ',' && !quoted
        });
        for piece in pieces.map(str::trim).filter(|piece| !piece.is_empty()) {
            let (key, value) = piece.split_once('=').ok_or_else(|| match spec.settings.last() {
                Some((key, value)) => phrase!("comma-in-value", piece, key, value),
                None => phrase!("not-key-value", piece),
            })?;
            let (key, value) = (key.trim(), value.trim());
            if spec.settings.iter().any(|(own, _)| own.eq_ignore_ascii_case(key)) {
                return Err(phrase!("setting-twice", key).into());
            }
            spec.set(key, value.strip_prefix('"').and_then(|value| value.strip_suffix('"')).unwrap_or(value));
        }
        Ok(spec)
    }
}

impl Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        for (place, (key, value)) in self.settings.iter().enumerate() {
            let quote = if value.contains(',') { "\"" } else { "" };
            write!(f, "{}{key}={quote}{value}{quote}", if place == 0 { ':' } else { ',' })?;
        }
        Ok(())
    }
}
