//! The route `patterns`: the shapes and classes by which the classic player judges a position.

use igrok::learn::classes::{Class, Record};
use igrok::{History, ParseError};
use serde_json::{Value, json};

use super::Gomoku;
use super::classic::{Atom, Knowledge, Pattern};
use crate::Insight;

pub(super) const PATTERNS: Insight<Gomoku> =
    Insight { route: "patterns", takes_position: false, field: Some("knowledge"), answer };

fn answer(_: &History<Gomoku>, knowledge: Option<&str>) -> Result<Value, ParseError> {
    let known = match knowledge {
        None | Some("discovered") => Knowledge::discovered(),
        Some("classic") => Knowledge::classic(),
        Some(_) => return Err(phrase!("unknown-knowledge").at(phrase!("field", name = "knowledge")).into()),
    };
    let pattern = |(place, pattern): (usize, &Pattern)| {
        let [ours, theirs] = [true, false].map(|ours| tallies(&known, place, ours));
        let (name, masks, all) = (pattern.name(), pattern.masks(), [&ours[..], &theirs].concat());
        json!({ "name": name, "masks": masks, "ours": ours.first(), "theirs": theirs.first(), "records": all })
    };
    let mut classes: Vec<_> = known.classes().classes().collect();
    classes.sort_by(|a, b| b.value.total_cmp(&a.value));
    let class = |class: &Class| {
        json!({
            "features": known.describe(class),
            "value": class.value,
            "positions": class.record.weight,
            "mover": known.fits_mover(class.with, class.without),
            "with": conditions(&known, class.with),
            "without": conditions(&known, class.without),
        })
    };
    Ok(json!({
        "games": known.games(),
        "patterns": known.patterns().iter().enumerate().map(pattern).collect::<Vec<_>>(),
        "classes": classes.into_iter().map(class).collect::<Vec<_>>(),
    }))
}

fn tallies(known: &Knowledge, pattern: usize, ours: bool) -> Vec<Value> {
    let tally = |(least, Record { points, weight }): (u32, Record)| json!({ "ours": ours, "least": least, "share": points / weight, "positions": weight });
    known.thresholds(pattern, ours).into_iter().filter(|(_, own)| own.weight > 0.0).map(tally).collect()
}

/// Each feature as its statements about patterns. Whose move it is goes in the field `mover`.
fn conditions(known: &Knowledge, features: u64) -> Vec<Vec<Value>> {
    let statement = |&(atom, holds): &(Atom, bool)| match atom {
        Atom::Has { pattern, ours, least } => {
            Some(json!({ "pattern": pattern, "ours": ours, "least": least, "holds": holds }))
        }
        Atom::Move => None,
    };
    let all =
        known.statements(features).map(|feature| feature.iter().filter_map(statement).collect::<Vec<_>>());
    all.filter(|statements| !statements.is_empty()).collect()
}
