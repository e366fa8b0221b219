//! The route `beliefs`: who holds each unseen tile, as the seat to move sees it.

use igrok::player::NoChoice;
use igrok::{History, ParseError, ToPhrase};
use serde_json::{Map, Value, json};

use super::{Beliefs, Domino};
use crate::Insight;

pub(super) const BELIEFS: Insight<Domino> =
    Insight { route: "beliefs", takes_position: true, field: Some("player"), answer };

fn answer(history: &History<Domino>, player: Option<&str>) -> Result<Value, ParseError> {
    let seat = history
        .turn()
        .seat()
        .ok_or_else(|| NoChoice::NoTurn.to_phrase().at(phrase!("field", name = "position")))?;
    let beliefs = Beliefs::new(history, seat, player.unwrap_or("search").parse()?, 0)?;
    let tiles: Map<_, _> =
        beliefs.tiles.iter().map(|(tile, chances)| (tile.to_string(), json!(chances))).collect();
    Ok(json!({ "seat": seat.0, "tiles": tiles }))
}
