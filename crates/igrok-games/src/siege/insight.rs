//! The route `hexes`: what the classic attacker thinks of each hex in which the cybertank can end its move.

use igrok::{History, ParseError};
use serde_json::{Map, Value, json};

use super::{Classic, Siege};
use crate::Insight;

pub(super) const HEXES: Insight<Siege> =
    Insight { route: "hexes", takes_position: true, field: None, answer };

fn answer(history: &History<Siege>, _: Option<&str>) -> Result<Value, ParseError> {
    let values = Classic::default().hex_values(history.game(), history.state());
    let values: Map<_, _> = values.iter().map(|own| (own.hex.to_string(), own.total().into())).collect();
    Ok(json!({ "values": values }))
}
