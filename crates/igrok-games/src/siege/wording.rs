//! The figures that the players' reasons hand to their messages.

use igrok::explain::Figure;

use super::{Hex, Target, UnitKind};

type Named = (&'static str, Figure);

pub(super) fn hex(hex: Hex) -> Named {
    ("hex", Figure::Text(hex.to_string()))
}

pub(super) fn number(name: &'static str, number: impl Into<i64>) -> Named {
    (name, Figure::Number(number.into()))
}

pub(super) fn unit(kind: UnitKind) -> Named {
    let ids = ["unit-post", "unit-howitzer", "unit-heavy", "unit-rocket", "unit-hover", "unit-infantry"];
    ("unit", Figure::Word(ids[kind as usize]))
}

pub(super) fn part(target: Target) -> Named {
    let id = match target {
        Target::Weapon(weapon) => ["part-missile", "part-main", "part-secondary", "part-ap"][weapon as usize],
        _ => "part-treads",
    };
    ("part", Figure::Word(id))
}
