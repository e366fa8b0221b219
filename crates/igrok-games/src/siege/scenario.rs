//! A scenario, and the settings that choose one.

use std::sync::{Arc, LazyLock};

use igrok::ParseError;

use super::file::{self, File};
use super::{Cybertank, Map, Siege, Unit};
use crate::{Kit, Spec};

/// What the two sides start with, and what they must achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forces {
    /// The cybertank, before it enters.
    pub cybertank: Cybertank,
    /// What the defender may spend on vehicles.
    pub vehicle_points: u8,
    /// The defender's squads of infantry.
    pub squads: u8,
    /// The most attack strength that may be set up in the forward zone.
    pub forward_strength: u16,
    /// The attack strength that must survive for a complete defence win.
    pub complete_win: u16,
    /// After so many turns, a cybertank that is still on the map counts as destroyed.
    pub turns: u16,
}

#[derive(Debug)]
pub(super) struct Scenario {
    pub(super) map: Arc<Map>,
    pub(super) forces: Forces,
    /// With none, the game opens with the set-up.
    pub(super) defence: Option<Vec<Unit>>,
    /// The settings that make it again, without any file.
    pub(super) spec: Spec,
}

const BASIC: Forces = Forces {
    cybertank: Cybertank::MEDIUM,
    vehicle_points: 12,
    squads: 20,
    forward_strength: 20,
    complete_win: 30,
    turns: 100,
};

const ADVANCED: Forces = Forces {
    cybertank: Cybertank::LARGE,
    vehicle_points: 20,
    squads: 30,
    forward_strength: 40,
    complete_win: 50,
    turns: 100,
};

/// It is shared, with the distances that it has worked out.
static STANDARD_MAP: LazyLock<Arc<Map>> = LazyLock::new(|| {
    let map = File::parse(include_str!("maps/standard.toml")).and_then(|file| file.map());
    Arc::new(map.ok().flatten().expect("the standard map is tested"))
});

impl Default for Siege {
    /// The basic scenario, against the mixed defence.
    fn default() -> Self {
        Self::from_spec(&mut Spec::new(Self::NAME)).expect("the ready defences are tested")
    }
}

/// Takes the settings `scenario`, `defence` and `map`.
pub(super) fn from_spec(spec: &mut Spec) -> Result<Siege, ParseError> {
    let scenario = spec.take_choice("scenario", &["basic", "advanced"])?;
    let is_chosen = spec.get("defence").is_some();
    let defence = spec.take_choice("defence", &["mixed", "artillery", "hover", "free"])?;
    let defence = Some(defence).filter(|_| is_chosen || spec.get("map").is_none());
    let (place, text) = match spec.get("map") {
        Some(text) if file::is_inline(text) => ("map".to_owned(), text.to_owned()),
        path => (path.unwrap_or_default().to_owned(), spec.file_text("map").transpose()?.unwrap_or_default()),
    };
    let has_file = spec.take("map").is_some();

    let read = || {
        let file = File::parse(&text)?;
        if has_file && file.is_empty() {
            return Err(phrase!("empty-map-file").into());
        }
        let mut spec = Spec::new(Siege::NAME);
        spec.set("scenario", scenario);
        defence.into_iter().for_each(|defence| spec.set("defence", defence));
        let map = file.map()?.map_or_else(|| STANDARD_MAP.clone(), Arc::new);
        let forces = file.forces(if scenario == "basic" { BASIC } else { ADVANCED })?;
        let empty = Siege(Arc::new(Scenario { map: map.clone(), forces, defence: None, spec: spec.clone() }));
        let own = file.defence(&empty)?;
        let defence = match defence {
            None => own,
            Some("free") => None,
            Some(name) => File::parse(ready_defence(scenario, name))?.defence(&empty).map_err(|error| {
                // The line is one of the built-in file, which the user does not have.
                let cause = error.phrase().split_place().map_or(error.phrase(), |(_, cause)| cause);
                ParseError::from(phrase!("defence-does-not-fit", name, cause))
            })?,
        };
        if has_file {
            spec.set("map", &file.inline());
        }
        Ok(Siege(Arc::new(Scenario { map, forces, defence, spec })))
    };
    read().map_err(|error: ParseError| error.at(place))
}

fn ready_defence(scenario: &str, name: &str) -> &'static str {
    match (scenario, name) {
        ("basic", "mixed") => include_str!("maps/basic-mixed.toml"),
        ("basic", "artillery") => include_str!("maps/basic-artillery.toml"),
        ("basic", _) => include_str!("maps/basic-hover.toml"),
        (_, "mixed") => include_str!("maps/advanced-mixed.toml"),
        (_, "artillery") => include_str!("maps/advanced-artillery.toml"),
        _ => include_str!("maps/advanced-hover.toml"),
    }
}
