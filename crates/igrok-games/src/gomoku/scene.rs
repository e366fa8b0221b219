//! What the board in the browser is drawn from: the stones, by their points.

use igrok::History;
use serde_json::{Map, Value, json};

use super::{Colour, Gomoku};

pub(super) fn scene(history: &History<Gomoku>) -> Value {
    let name = |colour| if colour == Colour::Black { "black" } else { "white" };
    let stones = history.state().stones().into_iter();
    let stones: Map<_, _> = stones.map(|(point, colour)| (point.to_string(), name(colour).into())).collect();
    json!({ "size": history.game().size(), "stones": stones, "colour": name(history.state().colour()) })
}
