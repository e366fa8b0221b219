//! What the judge sees of a position. Its weights depend on the order and the scale of these figures.

use super::super::{Phase, Position, Siege, UnitKind, Weapon};

pub(super) const FEATURES: usize = 44;

/// Figures that mostly lie between 0 and 1.
pub(super) type Features = [f32; FEATURES];

pub(super) fn of(game: &Siege, position: &Position) -> Features {
    let (map, tank, post) = (game.map(), &position.tank, position.post());
    let goal = game.steps_to_goal(position);
    let hex = tank.hex.or_else(|| map.edge().min_by_key(|&hex| goal.from(hex))).unwrap_or_default();
    let (speed, out) = (tank.speed(), map.steps_to_edge().from(hex) + 1);
    let (left, turns) = (game.steps_left(position, hex), game.turns_to_goal(position, hex));
    let to_fire = if post.is_some() { left } else { 0 };

    // Attack strength: by kind; disabled; in range now; able to fire after one move and after two; between the
    // cybertank and its goal, and left behind; and within reach of its guns, now and after it has moved.
    let (mut kinds, mut disabled, mut in_range, mut bearing) = ([0.0; 6], [0.0; 2], 0.0, [0.0; 2]);
    let (mut ahead, mut behind, mut under_guns, mut exposed, mut shelling) =
        ([0.0; 2], 0.0, [0.0; 2], [0.0; 3], 0.0);
    for unit in position.units() {
        let (kind, strength, distance) = (unit.kind, f32::from(unit.attack()), unit.hex.distance(hex));
        let on_foot = usize::from(kind == UnitKind::Infantry);
        let when = |holds: bool| if holds { strength } else { 0.0 };
        kinds[kind as usize] += strength;
        let sits_out = unit.disabled > u8::from(position.phase.is_attackers());
        disabled[usize::from(sits_out)] += when(unit.is_disabled());
        in_range += when(!sits_out && distance <= kind.range());
        under_guns[on_foot] += when(distance <= Weapon::Secondary.range());
        exposed[on_foot] += when(distance <= speed + Weapon::Secondary.range());
        exposed[2] += when(kind.is_vehicle() && distance <= speed);
        if kind.speed() == 0 {
            shelling += when(distance <= kind.range() + speed);
            continue;
        }
        let steps = map.steps_to(hex, kind.range(), kind.gait()).from(unit.hex);
        bearing[0] += when(!sits_out && steps <= kind.speed().into());
        bearing[1] += when(steps <= (2 * kind.speed()).into());
        let is_ahead = goal.from(unit.hex) <= goal.from(hex);
        ahead[on_foot] += when(is_ahead);
        behind += when(!is_ahead && kind.speed() <= speed && steps > kind.speed().into());
    }

    let (flag, count) = (|holds: bool| f32::from(holds), |weapon| f32::from(tank.count(weapon)));
    let treads = f32::from(tank.treads);
    let to_next_speed = treads - f32::from(tank.full_treads) * f32::from(speed.saturating_sub(1)) / 3.0;
    let spare = f32::from(position.strength()) - f32::from(game.forces().complete_win);
    [
        1.0,
        flag(post.is_none()),
        flag(position.phase <= Phase::Drive),
        flag(position.phase == Phase::Fire),
        flag(position.phase == Phase::Move),
        flag(position.phase == Phase::Volley),
        treads / 45.0,
        flag(speed == 0),
        flag(speed >= 2),
        flag(speed == 3),
        to_next_speed.min(20.0) / 15.0,
        count(Weapon::Missile) / 3.0,
        flag(tank.count(Weapon::Missile) > 0),
        count(Weapon::Main) / 2.0,
        count(Weapon::Secondary) / 4.0,
        count(Weapon::Antipersonnel) / 10.0,
        f32::from(to_fire.min(40)) / 12.0,
        f32::from(goal.from(hex).min(40)) / 15.0,
        f32::from(out.min(40)) / 15.0,
        f32::from(turns) / 8.0,
        flag(turns <= 1),
        flag(turns <= 2),
        (treads / f32::from(left + 1) / 4.0).min(2.0),
        kinds[UnitKind::Howitzer as usize] / 18.0,
        kinds[UnitKind::Heavy as usize] / 12.0,
        kinds[UnitKind::Rocket as usize] / 9.0,
        kinds[UnitKind::Hover as usize] / 16.0,
        kinds[UnitKind::Infantry as usize] / 20.0,
        disabled[0] / 8.0,
        disabled[1] / 8.0,
        in_range / 20.0,
        bearing[0] / 20.0,
        bearing[1] / 30.0,
        ahead[0] / 20.0,
        ahead[1] / 20.0,
        behind / 15.0,
        under_guns[0] / 10.0,
        under_guns[1] / 10.0,
        exposed[0] / 15.0,
        exposed[1] / 15.0,
        exposed[2] / 10.0,
        shelling / 18.0,
        (spare / 10.0).clamp(-1.0, 1.0),
        flag(spare >= 0.0),
    ]
}
