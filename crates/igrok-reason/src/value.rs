//! Values and facts, and the table that turns each value into a small number.

use std::borrow::Cow;
use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::Map;
use crate::language::{Keyword, Stored, text_literal};
use crate::memory::{grow, prefetch};
use crate::slots::{Slots, scatter};

/// An argument or a value. Truth is the names `yes` and `no`, whatever the file's language.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A name, as it was first spelt, without brackets; or a text, exactly as it is.
    Name(String),
    /// A number.
    Number(f64),
}

impl From<&str> for Value {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::from(if truth { "yes" } else { "no" })
    }
}

/// As the language writes it: in brackets, if it is not one plain word.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) if crate::language::is_plain(name) => f.write_str(name),
            Self::Name(name) => write!(f, "[{}]", name.replace(']', "]]")),
        }
    }
}

/// `name(args) = value`, with its certainty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fact {
    /// The attribute. `x is y` and `x part of y` have the names `is` and `part of`.
    pub name: String,
    /// The arguments.
    pub args: Vec<Value>,
    /// The value.
    pub value: Value,
    /// The certainty, from 0 to 1.
    pub cf: f64,
    is_russian: bool,
    /// A bit for each argument, and then the value, that is a text and not a name.
    texts: u16,
}

impl Fact {
    /// An argument, or after them the value, as the language writes it.
    fn written(&self, place: usize) -> String {
        match self.args.get(place).unwrap_or(&self.value) {
            Value::Name(text) if self.is_text(place) => text_literal(text, self.is_russian),
            value => value.to_string(),
        }
    }

    fn is_text(&self, place: usize) -> bool {
        place < 16 && self.texts >> place & 1 == 1
    }

    /// The fact without its value, as in `job(smith)`.
    pub fn attribute(&self) -> String {
        let link = Keyword::LINKS.into_iter().find(|link| link.text(false) == self.name);
        match (link, &self.args[..]) {
            (Some(link), [_, _]) => {
                format!("{} {} {}", self.written(0), link.text(self.is_russian), self.written(1))
            }
            (_, []) => Value::from(self.name.as_str()).to_string(),
            (_, args) => {
                let args: Vec<String> = (0..args.len()).map(|place| self.written(place)).collect();
                format!("{}({})", Value::from(self.name.as_str()), args.join(", "))
            }
        }
    }
}

/// As the file's language writes it, without its certainty.
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            _ if self.is_text(self.args.len()) => {
                write!(f, "{} = {}", self.attribute(), self.written(self.args.len()))
            }
            Value::Name(name) if name == "yes" => f.write_str(&self.attribute()),
            Value::Name(name) if name == "no" => {
                write!(f, "{} = {}", self.attribute(), Keyword::No.text(self.is_russian))
            }
            value => write!(f, "{} = {value}", self.attribute()),
        }
    }
}

/// A value's place in [`Names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Val(pub(crate) u32);

impl Val {
    /// The keywords come first, in their own order.
    pub(crate) const fn of(keyword: Keyword) -> Self {
        Self(keyword as u32)
    }

    pub(crate) const YES: Self = Self::of(Keyword::Yes);
    pub(crate) const NO: Self = Self::of(Keyword::No);
    pub(crate) const IS: Self = Self::of(Keyword::Is);
    pub(crate) const PART: Self = Self::of(Keyword::PartOf);
    /// No value: a variable that is not bound yet, or the name of a variable that has none.
    pub(crate) const NONE: Self = Self(u32::MAX);

    pub(crate) fn truth(holds: bool) -> Self {
        if holds { Self::YES } else { Self::NO }
    }
}

/// Every value that has been met. Names that differ only in letter case, or in how accents are composed, are one.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    values: Vec<Value>,
    /// The names in lower case. One of up to eight bytes is its own key, which saves a fetch from memory.
    short_names: Slots<([u8; 8], u32)>,
    long_names: Map<smallvec::SmallVec<[u8; 16]>, Val>,
    /// The first whole numbers, each at its own place. It is kept in proportion to the values, and below [`SMALL`].
    small_numbers: Vec<Val>,
    numbers: Map<u64, Val>,
    texts: Map<String, Val>,
    /// What the first values mean as keywords.
    keywords: Vec<Keyword>,
    pub(crate) is_russian: bool,
}

const SMALL: usize = 1 << 21;

/// A name's bytes padded with zeros, and their hash, if it is short.
#[inline]
fn short(name: &[u8]) -> Option<([u8; 8], u32)> {
    if name.len() > 8 || name.last() == Some(&0) {
        return None;
    }
    let key = name.iter().rev().fold(0, |key, &byte| key << 8 | u64::from(byte));
    Some((key.to_le_bytes(), scatter(key)))
}

impl Names {
    pub(crate) fn new(is_russian: bool) -> Self {
        let mut names = Self {
            values: Vec::new(),
            short_names: Slots::default(),
            long_names: Map::default(),
            small_numbers: Vec::new(),
            numbers: Map::default(),
            texts: Map::default(),
            keywords: Vec::new(),
            is_russian,
        };
        let english = Keyword::ALL.iter().map(|&keyword| (keyword, keyword.text(false)));
        let russian = Keyword::ALL
            .iter()
            .filter(|_| is_russian)
            .flat_map(|&keyword| keyword.russian().map(move |text| (keyword, text)));
        for (keyword, text) in english.chain(russian) {
            // The engine itself uses these, so both languages must name the same values.
            if names.keywords.len() >= Keyword::ALL.len() && keyword.is_value() {
                names.insert(text, Val::of(keyword));
            } else {
                names.name(text);
                names.keywords.push(keyword);
            }
        }
        names
    }

    #[inline]
    fn find(&self, name: &str) -> Option<Val> {
        match short(name.as_bytes()) {
            Some((key, hash)) => self.short_names.find(hash, |own| own.0 == key).map(|own| Val(own.1)),
            None => self.long_names.get(name.as_bytes()).copied(),
        }
    }

    fn insert(&mut self, name: &str, val: Val) {
        match short(name.as_bytes()) {
            Some((key, hash)) => *self.short_names.entry(hash, |own| own.0 == key).0 = (key, val.0),
            None => drop(self.long_names.insert(name.as_bytes().into(), val)),
        }
    }

    fn push(&mut self, value: Value) -> Val {
        grow(&mut self.values, 1);
        self.values.push(value);
        Val(self.values.len() as u32 - 1)
    }

    pub(crate) fn name(&mut self, text: &str) -> Val {
        if let Some(val) = self.find(text) {
            return val;
        }
        let key: Cow<'_, str> = match text.is_ascii() {
            true if !text.bytes().any(|byte| byte.is_ascii_uppercase()) => text.into(),
            true => text.to_ascii_lowercase().into(),
            false => text.to_lowercase().nfc().collect::<String>().into(),
        };
        self.find(&key).unwrap_or_else(|| {
            let val =
                self.push(Value::Name(if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }));
            self.insert(&key, val);
            val
        })
    }

    /// Starts to fetch what will be needed to look up the words and numbers of some text, once there are many.
    #[inline]
    pub(crate) fn expect(&self, text: &[u8]) {
        const MANY: usize = 10_000;
        if self.short_names.len().max(self.small_numbers.len()) < MANY {
            return;
        }
        for word in
            text.split(|byte| !byte.is_ascii_alphanumeric()).filter(|word| (3..=8).contains(&word.len()))
        {
            if word[0].is_ascii_digit() {
                prefetch(
                    &self.small_numbers,
                    word.iter().fold(0, |number, digit| number * 10 + usize::from(digit & 15)),
                );
            } else if let Some((_, hash)) = short(word) {
                self.short_names.prefetch(hash);
            }
        }
    }

    pub(crate) fn number(&mut self, number: f64) -> Val {
        let place = number as usize;
        if place < SMALL && place as f64 == number {
            if place >= self.small_numbers.len() && place < 64 + 64 * self.values.len() {
                self.widen_small_numbers(place);
            }
            match self.small_numbers.get(place) {
                Some(&Val::NONE) => {
                    self.small_numbers[place] = self.push(Value::Number(place as f64));
                    return self.small_numbers[place];
                }
                Some(&val) => return val,
                None => {}
            }
        }
        // Adding zero turns minus zero into zero.
        *self.numbers.entry((number + 0.0).to_bits()).or_insert_with(|| {
            self.values.push(Value::Number(number + 0.0));
            Val(self.values.len() as u32 - 1)
        })
    }

    /// Makes `small_numbers` reach a place, and moves the numbers that it now covers into it.
    #[cold]
    fn widen_small_numbers(&mut self, place: usize) {
        let more = (place + 1).next_power_of_two() - self.small_numbers.len();
        grow(&mut self.small_numbers, more);
        self.small_numbers.extend(std::iter::repeat_n(Val::NONE, more));
        self.numbers.retain(|&bits, &mut val| {
            let number = f64::from_bits(bits);
            let slot =
                self.small_numbers.get_mut(number as usize).filter(|_| number as usize as f64 == number);
            slot.map(|slot| *slot = val).is_none()
        });
    }

    pub(crate) fn val(&mut self, value: &Value) -> Val {
        match value {
            Value::Name(name) => self.name(&name.split_whitespace().collect::<Vec<_>>().join(" ")),
            &Value::Number(number) => self.number(number),
        }
    }

    /// A text, which equals only the very same text.
    pub(crate) fn exact(&mut self, text: &str) -> Val {
        *self.texts.entry(text.to_owned()).or_insert_with(|| {
            self.values.push(Value::Name(text.to_owned()));
            Val(self.values.len() as u32 - 1)
        })
    }

    pub(crate) fn is_text(&self, val: Val) -> bool {
        matches!(self.values.get(val.0 as usize), Some(Value::Name(text)) if self.texts.get(text) == Some(&val))
    }

    /// The opposite of [`fact`](Self::fact), for a fact that may come from other names.
    pub(crate) fn stored(&mut self, fact: &Fact) -> Stored {
        let cell = |(place, value): (usize, &Value)| match value {
            Value::Name(text) if fact.is_text(place) => self.exact(text),
            value => self.val(value),
        };
        let cells = fact.args.iter().chain([&fact.value]).enumerate().map(cell).collect();
        Stored { name: self.val(&fact.name.as_str().into()), cells, cf: fact.cf, span: Default::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn value(&self, val: Val) -> &Value {
        &self.values[val.0 as usize]
    }

    pub(crate) fn as_number(&self, val: Val) -> Option<f64> {
        if let &Value::Number(number) = self.value(val) { Some(number) } else { None }
    }

    pub(crate) fn keyword(&self, val: Val) -> Option<Keyword> {
        self.keywords.get(val.0 as usize).copied()
    }

    /// A value as the file would write it.
    pub(crate) fn text(&self, val: Val) -> String {
        match self.keyword(val).filter(|keyword| keyword.is_value()) {
            Some(keyword) => keyword.text(self.is_russian).to_owned(),
            None if self.is_text(val) => text_literal(&self.bare(val), self.is_russian),
            None => self.value(val).to_string(),
        }
    }

    /// A keyword in the file's language.
    pub(crate) fn word(&self, keyword: Keyword) -> &'static str {
        keyword.text(self.is_russian)
    }

    /// A value as a reader is shown it: without brackets, and in the file's language.
    pub(crate) fn shown(&self, val: Val) -> String {
        if [Val::YES, Val::NO].contains(&val) { self.text(val) } else { self.bare(val) }
    }

    /// A value without brackets.
    pub(crate) fn bare(&self, val: Val) -> String {
        match self.value(val) {
            Value::Name(name) => name.clone(),
            number => number.to_string(),
        }
    }

    /// The fact whose arguments, and then value, are `cells`. An unbound one is shown as `?`.
    pub(crate) fn fact(&self, name: Val, cells: &[Val], cf: f64) -> Fact {
        let value = |&val: &Val| if val == Val::NONE { Value::from("?") } else { self.value(val).clone() };
        let mut args: Vec<Value> = cells.iter().map(value).collect();
        let value = args.pop().unwrap_or(true.into());
        let texts = cells.iter().enumerate().map(|(place, &val)| u16::from(self.is_text(val)) << place).sum();
        Fact { name: self.bare(name), args, value, cf: tidy(cf), is_russian: self.is_russian, texts }
    }

    /// Numbers first, by size, and then names, by spelling.
    pub(crate) fn order(&self, a: Val, b: Val) -> std::cmp::Ordering {
        match (self.value(a), self.value(b)) {
            (Value::Number(a), Value::Number(b)) => a.total_cmp(b),
            (Value::Name(a), Value::Name(b)) => a.cmp(b),
            (a, b) => matches!(a, Value::Name(_)).cmp(&matches!(b, Value::Name(_))),
        }
    }
}

/// Rounds a fraction to twelve digits, so that 0.1 + 0.2 equals 0.3. One that only an earlier rounding keeps from
/// being a short number becomes that number, so that 1/3 * 3 equals 1.
pub(crate) fn tidy(number: f64) -> f64 {
    if number.fract() == 0.0 {
        return number;
    }
    let rounded = |digits: usize| format!("{number:.*e}", digits - 1).parse().unwrap_or(number);
    let short = rounded(6);
    if number.abs() < 1e6 && (number - short).abs() <= 1e-11 * short.abs() { short } else { rounded(12) }
}
