//! What the board in the browser is drawn from: the hands as far as they are known, the line of play, and the hands that have been scored.

use igrok::{Game, History, Seat};
use serde_json::{Value, json};

use super::{Domino, Laid, Position, Tile};

pub(super) fn scene(history: &History<Domino>, watcher: Option<Seat>) -> Value {
    let game = history.game();
    let now = watcher.map_or(*history.state(), |seat| game.view(history.state(), seat));
    let hand = |seat| {
        let tiles: Vec<_> = now.hand(seat).iter().map(Tile::numbers).collect();
        json!({ "tiles": tiles, "count": now.count(seat), "voids": now.voids(seat) })
    };
    let laid =
        |Laid { seat, from, to, end, .. }| json!({ "seat": seat.0, "from": from, "to": to, "end": end });
    let scored = |position: &Position| {
        let hand = game.reckoning(position)?;
        let (before, after) = (position.sheet, game.sheet_after(position));
        Some(json!({
            "last": position.mover,
            "winner": hand.winner.map(|team| team.0),
            "fish": hand.is_fish,
            "pips": hand.pips,
            "points": hand.points,
            "scores": after.scores,
            "written": ([0, 1].map(|team| after.scores[team] - before.scores[team])),
            "hanging": [before.hanging, after.hanging],
            "eggs": [before.eggs, after.eggs],
        }))
    };
    json!({
        "hands": ([0, 1, 2, 3].map(Seat).map(hand)),
        "line": now.line().into_iter().map(laid).collect::<Vec<_>>(),
        "ends": now.ends(),
        "sheet": history.states().iter().filter_map(scored).collect::<Vec<_>>(),
        "scored": game.reckoning(history.state()).is_some(),
        "threshold": game.threshold,
        "target": game.target(),
        "penalties": game.scores_penalties(),
    })
}
