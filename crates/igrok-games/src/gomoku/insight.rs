//! The route `patterns`: the shapes and classes by which the classic player judges a position.

use igrok::learn::classes::{Class, Record};
use igrok::{History, ParseError};
use serde_json::{Value, json};

use super::Gomoku;
use super::classic::{Knowledge, Pattern};
use crate::Insight;

pub(super) const PATTERNS: Insight<Gomoku> =
    Insight { route: "patterns", takes_position: false, field: Some("knowledge"), answer };

fn answer(_: &History<Gomoku>, knowledge: Option<&str>) -> Result<Value, ParseError> {
    let known = match knowledge {
        None | Some("discovered") => Knowledge::discovered(),
        Some("classic") => Knowledge::classic(),
        Some(_) => return Err(phrase!("unknown-knowledge").at(phrase!("field", name = "knowledge")).into()),
    };
    let tally =
        |record: Record| json!({ "share": record.points / record.weight, "positions": record.weight });
    let pattern = |(place, pattern): (usize, &Pattern)| {
        let [ours, theirs] =
            [true, false].map(|ours| known.record(place, ours).filter(|own| own.weight > 0.0).map(tally));
        json!({ "name": pattern.name(), "masks": pattern.masks(), "ours": ours, "theirs": theirs })
    };
    let mut classes: Vec<_> = known.classes().classes().collect();
    classes.sort_by(|a, b| b.value.total_cmp(&a.value));
    let class = |class: &Class| json!({ "features": known.describe(class), "value": class.value, "positions": class.record.weight });
    Ok(json!({
        "games": known.games(),
        "patterns": known.patterns().iter().enumerate().map(pattern).collect::<Vec<_>>(),
        "classes": classes.into_iter().map(class).collect::<Vec<_>>(),
    }))
}
