//! Map files: terrain, forces and a defence, in TOML.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use igrok::{Game, ParseError, Phrase, ToPhrase};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::map::{Gait, Steps};
use super::order::split_count;
use super::position::MOST_UNITS;
use super::{Cybertank, Forces, Hex, Map, Order, Side, Siege, Unit, UnitKind, Weapon, rules};

/// A map file whose syntax has been read. Each part is checked when it is asked for.
pub(super) struct File<'a> {
    text: &'a str,
    root: DeTable<'a>,
}

type Value<'a> = Spanned<DeValue<'a>>;

/// The longest file, in bytes. A map with every ridge is shorter.
const LARGEST: usize = 1 << 18;

/// Whether the setting `map` holds a whole file, as one inline table, in place of a file's name.
pub(super) fn is_inline(text: &str) -> bool {
    text.starts_with('{')
}

impl<'a> File<'a> {
    /// Reads a TOML document, or one inline table.
    pub(super) fn parse(text: &'a str) -> Result<Self, ParseError> {
        if text.len() > LARGEST {
            return Err(phrase!("map-too-large").into());
        }
        let mut file = Self { text, root: DeTable::default() };
        let root = match is_inline(text) {
            true => DeValue::parse(text).map(|value| value.get_ref().as_table().cloned().unwrap_or_default()),
            false => DeTable::parse(text).map(Spanned::into_inner),
        };
        file.root = root.map_err(|error| {
            file.fault(error.span().unwrap_or_default(), phrase!("bad-toml", text = error.message()))
        })?;
        file.check_keys(&file.root, &["map", "forces", "defence"])?;
        Ok(file)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.root.is_empty()
    }

    /// The whole of a checked file on one line, without double quotes, so that it can be a setting's value.
    pub(super) fn inline(&self) -> String {
        fn write(value: &DeValue<'_>) -> String {
            let list = |items: Vec<String>| items.join(",");
            match value {
                DeValue::Table(table) => {
                    let pair = |(key, value): (&Spanned<_>, &Value<'_>)| {
                        format!("{}={}", key.get_ref(), write(value.get_ref()))
                    };
                    format!("{{{}}}", list(table.iter().map(pair).collect()))
                }
                DeValue::Array(items) => {
                    format!("[{}]", list(items.iter().map(|item| write(item.get_ref())).collect()))
                }
                DeValue::Integer(number) => number.to_string(),
                other => format!("'{}'", other.as_str().unwrap_or_default()),
            }
        }
        write(&DeValue::Table(self.root.clone()))
    }

    /// The table `map`.
    pub(super) fn map(&self) -> Result<Option<Map>, ParseError> {
        let keys = ["columns", "rows", "rear", "forward", "craters", "ridges"];
        let Some((table, span)) = self.table("map", &keys)? else { return Ok(None) };
        let needed = |key: &str, range| {
            self.number(table, key, range)?
                .ok_or_else(|| self.fault(span.clone(), phrase!("map-needs-key", key)))
        };
        let (columns, rows) = (needed("columns", 1..=Hex::MOST)?, needed("rows", 2..=Hex::MOST)?);
        let forward = needed("forward", 1..=rows - 1)?;
        let rear = needed("rear", 0..=forward)?;
        let on_map = |text: &str, span: Range<usize>| match text.parse::<Hex>() {
            Ok(hex) if hex.column() <= columns && hex.row() <= rows => Ok(hex),
            Ok(hex) => Err(self.fault(span, phrase!("hex-off-map", hex = hex.to_string(), columns, rows))),
            Err(error) => Err(self.fault(span, error)),
        };

        let (mut craters, mut ridges) = (Vec::new(), Vec::new());
        for (text, span) in self.words(table.get("craters"))? {
            let hex = on_map(text, span.clone())?;
            if craters.contains(&hex) {
                return Err(self.fault(span, phrase!("crater-twice", hex = hex.to_string())));
            }
            craters.push(hex);
        }
        if let Some(value) = table.get("ridges") {
            let table = value.get_ref().as_table();
            for (key, sides) in table.ok_or_else(|| self.fault(value.span(), phrase!("bad-ridges")))? {
                let hex = on_map(key.get_ref(), key.span())?;
                for (name, span) in self.words(Some(sides))? {
                    let side = Side::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(name));
                    let side = side.ok_or_else(|| self.fault(span.clone(), phrase!("not-a-side", name)))?;
                    if ridges.contains(&(hex, side)) || ridges.contains(&(hex.beyond(side), side.opposite()))
                    {
                        return Err(self.fault(span, phrase!("ridge-twice", hex = hex.to_string(), name)));
                    }
                    ridges.push((hex, side));
                }
            }
        }
        let map = Map::new((columns, rows), (rear, forward), craters, ridges);
        check_ways(&map).map_err(|cause| self.fault(span, cause))?;
        Ok(Some(map))
    }

    /// Some forces, with what the table `forces` changes.
    pub(super) fn forces(&self, mut forces: Forces) -> Result<Forces, ParseError> {
        let keys = [
            "cybertank",
            "treads",
            "missile",
            "main",
            "secondary",
            "ap",
            "vehicle-points",
            "squads",
            "forward-strength",
            "complete-win",
            "turns",
        ];
        let Some((table, span)) = self.table("forces", &keys)? else { return Ok(forces) };
        let is = |value: &Value<'_>, name| {
            value.get_ref().as_str().is_some_and(|own| own.trim().eq_ignore_ascii_case(name))
        };
        let model = match table.get("cybertank") {
            None => forces.cybertank,
            Some(value) if is(value, "medium") => Cybertank::MEDIUM,
            Some(value) if is(value, "large") => Cybertank::LARGE,
            Some(value) => return Err(self.fault(value.span(), phrase!("bad-cybertank"))),
        };
        let mut weapons = model.weapons;
        for (count, weapon) in weapons.iter_mut().zip(Weapon::ALL) {
            *count = self.number(table, weapon.name(), 0..=20)?.unwrap_or(*count);
        }
        forces.cybertank =
            Cybertank::new(self.number(table, "treads", 1..=200)?.unwrap_or(model.treads), weapons);
        let most = MOST_UNITS as u8 - 1;
        forces.vehicle_points =
            self.number(table, "vehicle-points", 0..=most)?.unwrap_or(forces.vehicle_points);
        forces.squads = self.number(table, "squads", 0..=most)?.unwrap_or(forces.squads);
        forces.forward_strength =
            self.number(table, "forward-strength", 0..=999)?.unwrap_or(forces.forward_strength);
        forces.complete_win = self.number(table, "complete-win", 0..=999)?.unwrap_or(forces.complete_win);
        forces.turns = self.number(table, "turns", 1..=100)?.unwrap_or(forces.turns);
        if forces.vehicle_points + forces.squads > most {
            return Err(self.fault(span, phrase!("forces-too-large", most)));
        }
        Ok(forces)
    }

    /// The table `defence`, set up by the rules of a game that has no defence yet.
    pub(super) fn defence(&self, game: &Siege) -> Result<Option<Vec<Unit>>, ParseError> {
        let Some((table, span)) = self.table("defence", &UnitKind::ALL.map(UnitKind::name))? else {
            return Ok(None);
        };
        let mut position = game.start();
        for kind in UnitKind::ALL {
            for (text, span) in self.words(table.get(kind.name()))? {
                let mut place = || {
                    let (hex, squads) = split_count(text)?;
                    let order = Order::Place { kind, hex: hex.parse()?, squads: squads.unwrap_or(1) };
                    game.check(&position, order)
                        .map(|()| rules::apply(&mut position, order))
                        .map_err(|rule| ParseError::from(phrase!(rule)))
                };
                place()
                    .map_err(|error| self.fault(span, error.at(format_args!("{} {text}", kind.name()))))?;
            }
        }
        game.check(&position, Order::End).map_err(|rule| self.fault(span, phrase!(rule)))?;
        Ok(Some(position.units().to_vec()))
    }

    fn table(&self, name: &str, keys: &[&str]) -> Result<Option<(&DeTable<'a>, Range<usize>)>, ParseError> {
        let Some(value) = self.root.get(name) else { return Ok(None) };
        let table = value.get_ref().as_table();
        let table = table.ok_or_else(|| self.fault(value.span(), phrase!("not-a-table", name)))?;
        self.check_keys(table, keys).map(|()| Some((table, value.span())))
    }

    fn check_keys(&self, table: &DeTable<'_>, keys: &[&str]) -> Result<(), ParseError> {
        let Some(key) = table.keys().find(|key| !keys.contains(&key.get_ref().as_ref())) else {
            return Ok(());
        };
        Err(self.fault(key.span(), phrase!("unknown-key", key = &**key.get_ref(), keys = keys.join(", "))))
    }

    fn number<T: TryFrom<i64> + PartialOrd + Display>(
        &self,
        table: &DeTable<'_>,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, ParseError> {
        let Some(value) = table.get(key) else { return Ok(None) };
        let number = value
            .get_ref()
            .as_integer()
            .and_then(|number| i64::from_str_radix(number.as_str(), number.radix()).ok());
        let number =
            number.and_then(|number| T::try_from(number).ok()).filter(|number| range.contains(number));
        number.map(Some).ok_or_else(|| {
            self.fault(
                value.span(),
                phrase!(
                    "key-needs-number",
                    key,
                    least = range.start().to_string(),
                    most = range.end().to_string()
                ),
            )
        })
    }

    /// The strings of an array, or a lone string.
    fn words<'v>(&self, value: Option<&'v Value<'a>>) -> Result<Vec<(&'v str, Range<usize>)>, ParseError> {
        let Some(value) = value else { return Ok(Vec::new()) };
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        let word = |item: &'v Value<'a>| match item.get_ref().as_str() {
            Some(text) => Ok((text, item.span())),
            None => Err(self.fault(item.span(), phrase!("needs-quotes"))),
        };
        items.iter().map(word).collect()
    }

    fn fault(&self, span: Range<usize>, cause: impl ToPhrase) -> ParseError {
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        cause.to_phrase().at(phrase!("line", line)).into()
    }
}

/// Checks that the cybertank can enter, and reach any hex.
fn check_ways(map: &Map) -> Result<(), Phrase> {
    let entry = map.edge().next().ok_or_else(|| phrase!("no-entry"))?;
    map.camp().next().ok_or_else(|| phrase!("no-camp"))?;
    let steps = map.steps_to(entry, 0, Gait::Climbing);
    match map.hexes().find(|&hex| steps.from(hex) == Steps::NO_WAY) {
        Some(hex) => Err(phrase!("cut-off", hex = hex.to_string(), entry = entry.to_string())),
        None => Ok(()),
    }
}
