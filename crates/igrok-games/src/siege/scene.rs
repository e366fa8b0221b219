//! What the board in the browser is drawn from: the map, the forces, and the odds that each order of fire would give.

use igrok::{Game, History, Notation};
use serde_json::{Map, Value, json};

use super::{Attack, Effect, Hex, Order, Siege, Unit, Weapon};

pub(super) fn scene(history: &History<Siege>) -> Value {
    let (game, now) = (history.game(), history.state());
    let (map, tank) = (game.map(), now.cybertank());
    let weapon = |weapon: Weapon| {
        json!({
            "name": weapon.name(),
            "count": tank.count(weapon),
            "ready": tank.ready(weapon),
            "attack": weapon.attack(),
            "range": weapon.range(),
            "defence": weapon.defence(),
        })
    };
    let odds = |order: Order| {
        let mut aimed = matches!(order, Order::Aim { .. } | Order::Join { .. }).then(|| now.clone())?;
        game.play(&mut aimed, order);
        Some((game.move_text(now, order), attack(aimed.attack()?)))
    };
    json!({
        "map": {
            "columns": map.columns(),
            "rows": map.rows(),
            "rear": map.rear(),
            "forward": map.forward(),
            "craters": map.craters().iter().map(Hex::to_string).collect::<Vec<_>>(),
            "ridges": map.ridges().iter().map(|(hex, side)| (hex.to_string(), side.name())).collect::<Vec<_>>(),
        },
        "turn": now.turn(),
        "phase": now.phase().name(),
        "tank": {
            "hex": tank.hex().map(|hex| hex.to_string()),
            "treads": tank.treads(),
            "full": tank.full_treads(),
            "speed": tank.speed(),
            "weapons": Weapon::ALL.map(weapon),
        },
        "units": now.units().iter().map(unit).collect::<Vec<_>>(),
        "attack": now.attack().map(attack),
        "odds": history.moves().into_iter().filter_map(odds).collect::<Map<_, _>>(),
    })
}

fn unit(unit: &Unit) -> Value {
    json!({
        "hex": unit.hex.to_string(),
        "kind": unit.kind.name(),
        "squads": unit.squads,
        "ready": unit.squads - unit.spent,
        "disabled": unit.is_disabled(),
        "attack": unit.attack(),
        "range": unit.kind.range(),
        "defence": unit.defence(),
        "speed": unit.kind.speed(),
    })
}

/// The chances are in faces of the die.
fn attack(Attack { target, odds, .. }: Attack) -> Value {
    let (destroy, disable) = (odds.faces(Effect::Destroy), odds.faces(Effect::Disable));
    json!({ "target": target.to_string(), "odds": odds.to_string(), "destroy": destroy, "disable": disable })
}
