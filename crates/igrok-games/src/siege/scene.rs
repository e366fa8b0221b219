//! What the board in the browser is drawn from: the map, the forces, the odds that each order of fire would give,
//! why other orders are barred, and what the last ones did.

use igrok::{Game, History, Notation, Step};
use serde_json::{Map, Value, json};

use super::legal::steps_of;
use super::{Attack, Effect, Hex, Order, Phase, Position, Siege, Target, Unit, UnitKind, Weapon};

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
        Some((game.move_text(now, order), attack(now, aimed.attack()?)))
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
            "points": tank.points(),
            "weapons": Weapon::ALL.map(weapon),
        },
        "units": now.units().iter().map(unit).collect::<Vec<_>>(),
        "attack": now.attack().map(|own| attack(now, own)),
        "odds": history.moves().into_iter().filter_map(odds).collect::<Map<_, _>>(),
        "kinds": UnitKind::ALL.map(kind),
        "budget": (now.phase() == Phase::Setup).then(|| budget(game, now)),
        "barred": barred(game, now),
        "events": events(history),
    })
}

fn kind(kind: UnitKind) -> Value {
    json!({
        "kind": kind.name(),
        "cost": kind.cost(),
        "attack": kind.attack(),
        "range": kind.range(),
        "defence": kind.defence(),
        "speed": kind.speed(),
    })
}

/// Each allowance of the set-up, as what is used and what there is.
fn budget(game: &Siege, now: &Position) -> Value {
    let forces = game.forces();
    let forward = now.total(|unit| if unit.hex.row() > game.map().rear() { unit.attack() } else { 0 });
    json!({
        "vehicles": [now.total(|unit| unit.kind.cost()), forces.vehicle_points],
        "squads": [now.count(UnitKind::Infantry), forces.squads],
        "forward": [forward, forces.forward_strength],
    })
}

/// The orders that a click might mean and that are not legal, each with the rule that it breaks. Hexes that are
/// plainly too far are left out. A unit's own hex stands for the unit, and tells why it can do nothing at all.
fn barred(game: &Siege, now: &Position) -> Map<String, Value> {
    let (map, units) = (game.map(), now.units().iter());
    let tried: Vec<Order> = match now.phase() {
        Phase::Setup => (UnitKind::ALL.into_iter())
            .flat_map(|kind| map.camp().map(move |hex| Order::Place { kind, hex, squads: 1 }))
            .collect(),
        Phase::Drive => units.map(|unit| Order::Step(unit.hex)).collect(),
        Phase::Fire => units
            .flat_map(|unit| Weapon::ALL.map(|weapon| Order::Aim { weapon, at: unit.hex, count: 1 }))
            .collect(),
        Phase::Volley => {
            let target = now.target.unwrap_or(Target::Treads);
            units.map(|unit| Order::Join { from: unit.hex, target, squads: unit.ready().max(1) }).collect()
        }
        Phase::Move | Phase::Dash => units
            .flat_map(|unit| {
                let steps = if unit.ready() > 0 { steps_of(now.phase(), unit.kind) } else { 0 };
                let hexes = map.around(unit.hex, steps).chain([unit.hex]);
                hexes.map(|to| Order::Move { from: unit.hex, to, squads: unit.ready().max(1) })
            })
            .collect(),
    };
    let broken = |order| Some((game.move_text(now, order), game.check(now, order).err()?));
    // The budget tells of the kinds that have run out, which would be barred from every hex.
    let is_told = |rule| ["one-post", "too-many-squads", "too-many-vehicles"].contains(&rule);
    (tried.into_iter().filter_map(broken))
        .filter(|&(_, rule)| !is_told(rule))
        .map(|(order, rule)| (order, rule.into()))
        .collect()
}

/// What each order did, of those that the side which acted last has given in a row.
fn events(history: &History<Siege>) -> Value {
    let (states, steps) = (history.states(), history.steps());
    let side = |ply: usize| states[ply].phase().seat();
    let Some(last) = steps.len().checked_sub(1) else { return Value::Null };
    let first = (0..last).rfind(|&ply| side(ply) != side(last)).map_or(0, |ply| ply + 1);
    let orders: Vec<_> =
        (first..=last).map(|ply| effects(&states[ply], steps[ply], &states[ply + 1])).collect();
    json!({ "seat": side(last).0, "orders": orders })
}

/// Each as its kind, and whom it befell or how many.
fn effects(before: &Position, step: Step<Order>, after: &Position) -> Vec<Value> {
    let attack = before.attack().filter(|_| after.attack().is_none());
    let (tank, later) = (before.cybertank(), after.cybertank());
    let victim = match (attack.map(|own| own.target), step) {
        (Some(Target::Unit(hex)), _) => before.unit_at(hex),
        (None, _) if before.phase() == Phase::Drive => later.hex().and_then(|hex| before.unit_at(hex)),
        // A vehicle that rams the cybertank is lost.
        (None, Step::Move(Order::Move { from, to, .. })) if tank.hex() == Some(to) => {
            before.unit_at(from).filter(|unit| unit.kind.is_vehicle())
        }
        _ => None,
    };
    let harm = victim.and_then(|unit| match after.unit_at(unit.hex) {
        None => Some(("destroyed", unit)),
        Some(left) if left.squads < unit.squads => Some(("squad", unit)),
        Some(left) => (left.is_disabled() && !unit.is_disabled()).then_some(("disabled", unit)),
    });
    let mut effects =
        Vec::from_iter(harm.map(|(kind, unit)| json!({ "kind": kind, "unit": unit.kind.name() })));
    if let Some(Attack { target: Target::Weapon(weapon), .. }) = attack
        && later.count(weapon) < tank.count(weapon)
    {
        effects.push(json!({ "kind": "destroyed", "part": weapon.name() }));
    }
    if later.treads() < tank.treads() {
        effects.push(json!({ "kind": "treads", "count": tank.treads() - later.treads() }));
    }
    if attack.is_some() && effects.is_empty() {
        effects.push(json!({ "kind": "missed" }));
    }
    effects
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

/// The chances are in faces of the die. What a `D` does depends on the target, and to the cybertank it does nothing.
fn attack(now: &Position, Attack { target, odds, strength }: Attack) -> Value {
    let (sure, lesser) = (odds.faces(Effect::Destroy), odds.faces(Effect::Disable));
    let unit = if let Target::Unit(hex) = target { now.unit_at(hex) } else { None };
    let (destroy, disable, squad) = match unit {
        None => (sure, 0, 0),
        Some(unit) if unit.is_frail() => (sure + lesser, 0, 0),
        Some(unit) if unit.kind == UnitKind::Infantry => (sure, 0, lesser),
        Some(_) => (sure, lesser, 0),
    };
    json!({
        "target": target.to_string(),
        "odds": odds.to_string(),
        "strength": strength,
        "destroy": destroy,
        "disable": disable,
        "squad": squad,
    })
}
