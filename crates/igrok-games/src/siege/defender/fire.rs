//! What the defenders shoot at, and who joins each attack.

use igrok::explain::{Figure, Kind};

use super::super::temper::Temper;
use super::super::wording::{number, part};
use super::super::{Effect, Hex, Odds, Order, Position, Target, Unit, Weapon};

/// An attack that could be made.
struct Salvo {
    target: Target,
    /// Each firer's hex and squads.
    firers: Vec<(Hex, u8)>,
    strength: u16,
    odds: Odds,
}

/// The orders of the next attack, or the one that ends the phase.
pub(in super::super) fn orders(position: &Position, temper: &Temper) -> Vec<Order> {
    let Some(Salvo { target, firers, .. }) = best(position, temper) else { return vec![Order::End] };
    firers
        .into_iter()
        .map(|(from, squads)| Order::Join { from, target, squads })
        .chain([Order::Fire])
        .collect()
}

/// The next attack's target and odds.
pub(in super::super) fn reason(position: &Position, temper: &Temper) -> Kind {
    let Some(Salvo { target, strength, odds, .. }) = best(position, temper) else {
        return Kind::Own("hold-fire", Vec::new());
    };
    let chance = (100 * u16::from(odds.faces(Effect::Destroy)) + 3) / 6;
    let figures = vec![
        part(target),
        number("strength", strength),
        ("odds", Figure::Text(odds.to_string())),
        number("chance", chance),
    ];
    Kind::Own(if target == Target::Treads { "at-treads" } else { "at-weapon" }, figures)
}

/// The attack that is expected to destroy most for each point of its strength.
fn best(position: &Position, temper: &Temper) -> Option<Salvo> {
    let (tank, hex, pending) = (&position.tank, position.tank.hex?, position.attack());
    let in_range =
        |unit: &Unit| unit.ready() > 0 && unit.attack() > 0 && unit.hex.distance(hex) <= unit.kind.range();
    let ready: Vec<Unit> = position.units().iter().copied().filter(in_range).collect();
    let is_open = |target| pending.is_none_or(|attack| attack.target == target);
    let joined = pending.map_or(0, |attack| attack.strength);

    let mut best = pending.map(|attack| {
        (0.0, Salvo { target: attack.target, firers: Vec::new(), strength: joined, odds: attack.odds })
    });
    let mut offer = |worth: f32, salvo: Salvo| {
        let yields = worth * f32::from(salvo.odds.faces(Effect::Destroy)) / f32::from(salvo.strength);
        if yields > best.as_ref().map_or(0.0, |best| best.0) {
            best = Some((yields, salvo));
        }
    };
    if let Some(unit) =
        ready.iter().max_by_key(|unit| strength(unit)).filter(|_| pending.is_none() && tank.treads > 0)
    {
        let salvo = Salvo {
            target: Target::Treads,
            firers: vec![(unit.hex, unit.ready())],
            strength: strength(unit),
            odds: Odds::EVEN,
        };
        offer(f32::from(salvo.strength.min(tank.treads.into())), salvo);
    }
    for (weapon, worth) in
        Weapon::ALL.into_iter().zip([temper.missile, temper.main, temper.secondary, temper.ap])
    {
        let (target, defence) = (Target::Weapon(weapon), u16::from(weapon.defence()));
        if tank.count(weapon) == 0 || !is_open(target) {
            continue;
        }
        // No column gives more for each point than these two do.
        for needed in [defence, defence.div_ceil(2)] {
            if let Some((firers, strength)) = gather(&ready, joined, needed) {
                // Even a weapon that is worth nothing is shot at when the treads are gone.
                let worth = worth.max(f32::EPSILON);
                offer(worth, Salvo { target, firers, strength, odds: Odds::new(strength, weapon.defence()) });
            }
        }
    }
    best.map(|(_, salvo)| salvo)
}

fn strength(unit: &Unit) -> u16 {
    (unit.kind.attack() * unit.ready()).into()
}

/// Firers that bring an attack up to a strength with little to spare, and the strength that they reach.
fn gather(ready: &[Unit], mut total: u16, needed: u16) -> Option<(Vec<(Hex, u8)>, u16)> {
    let mut firers: Vec<(Hex, u8)> = Vec::new();
    while total < needed {
        let lacking = needed - total;
        let squads = |unit: &Unit| unit.ready().min(lacking as u8);
        let brings = |unit: &Unit| u16::from(unit.kind.attack() * squads(unit));
        let free = ready.iter().filter(|unit| firers.iter().all(|firer| firer.0 != unit.hex));
        let unit = free.min_by_key(|unit| (brings(unit).abs_diff(lacking), brings(unit) < lacking))?;
        total += brings(unit);
        firers.push((unit.hex, squads(unit)));
    }
    Some((firers, total))
}
