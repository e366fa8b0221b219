//! What an order does on the map. Worths are in hundredths of a level of victory.

use igrok::explain::{Figure, Motif, Motifs, Variation};

use super::wording::{hex, number, part, unit};
use super::{Effect, Hex, Order, Position, Siege, Target, Unit, UnitKind, Weapon};

type Line<'a> = Variation<'a, Siege>;

pub(super) struct SiegeMotifs;

impl Motifs<Siege> for SiegeMotifs {
    fn effects(&self, line: Line<'_>) -> Vec<Motif> {
        let position = &line.states[0];
        let found = match line.moves[0] {
            Order::Step(_) | Order::Stay => return drive(line),
            Order::Move { from, to, .. } => position.unit_at(from).and_then(|own| march(position, own, to)),
            Order::Aim { .. } | Order::Join { .. } | Order::Fire => attack(line),
            _ => None,
        };
        Vec::from_iter(found)
    }

    fn drawbacks(&self, played: Line<'_>, better: Line<'_>) -> Vec<Motif> {
        let facing = |line| halt(line).map(|(at, plies)| (at, plies, fire_on(&line.states[plies], at)));
        let Some(((at, plies, own), (.., less))) = facing(played).zip(facing(better)) else {
            return Vec::new();
        };
        let motif = motif("under-fire", 40, [hex(at), number("strength", own), number("less", less)]);
        Vec::from_iter((own > less).then(|| motif.place(at).shown_in(plies)))
    }
}

fn motif(name: &'static str, worth: i32, figures: impl IntoIterator<Item = (&'static str, Figure)>) -> Motif {
    figures.into_iter().fold(Motif::new(name, worth), |motif, (name, figure)| motif.with(name, figure))
}

/// Where the cybertank's drive ends in a line, and after how many plies.
fn halt(line: Line<'_>) -> Option<(Hex, usize)> {
    let plies = line.moves.iter().take_while(|order| matches!(order, Order::Step(_) | Order::Stay)).count();
    line.states[plies].tank.hex.zip(Some(plies).filter(|&plies| plies > 0))
}

/// The strength of the defenders whose move and range together cover a hex, as the crow flies.
fn fire_on(position: &Position, at: Hex) -> u16 {
    position.total(|unit| {
        let reaches = unit.hex.distance(at) <= unit.kind.speed() + unit.kind.range();
        if reaches && !unit.is_disabled() { unit.attack() } else { 0 }
    })
}

/// How far the cybertank's guns fire, its missiles apart.
fn gun_range(position: &Position) -> u8 {
    let guns = [Weapon::Main, Weapon::Secondary].into_iter().filter(|&gun| position.tank.count(gun) > 0);
    guns.map(Weapon::range).max().unwrap_or(0)
}

fn drive(line: Line<'_>) -> Vec<Motif> {
    let Some((at, plies)) = halt(line) else { return Vec::new() };
    let (start, end) = (&line.states[0], &line.states[plies]);
    let victims =
        (0..plies).filter_map(|ply| Some((ply, line.states[ply].unit_at(line.states[ply + 1].tank.hex?)?)));
    let ram = |(ply, victim): (usize, Unit)| {
        let name = if victim.kind == UnitKind::Infantry { "overrun" } else { "ram" };
        let worth = if victim.kind == UnitKind::Post { 200 } else { 60 + i32::from(victim.attack()) };
        motif(name, worth, [unit(victim.kind), hex(victim.hex)]).place(victim.hex).shown_in(ply + 1)
    };
    let mut found: Vec<Motif> = victims.map(ram).collect();

    let targets = end.units().iter().filter(|unit| unit.hex != at && unit.hex.distance(at) <= gun_range(end));
    if let Some(target) = targets.max_by_key(|unit| (unit.kind == UnitKind::Post, unit.attack())) {
        let motif = motif("closes-in", 50, [unit(target.kind), hex(target.hex), ("halt", Figure::text(at))]);
        found.push(motif.places([target.hex, at]).arrow(at, target.hex).shown_in(plies));
    }
    if let Some(post) =
        end.post().filter(|post| start.tank.hex.is_none_or(|from| at.distance(*post) < from.distance(*post)))
    {
        let figures = [hex(at), number("distance", at.distance(post)), number("strength", fire_on(end, at))];
        found.push(motif("advance", 40, figures).places([at, post]).shown_in(plies));
    }
    found
}

fn march(position: &Position, own: Unit, to: Hex) -> Option<Motif> {
    let tank = position.tank.hex?;
    let (before, after) = (own.hex.distance(tank), to.distance(tank));
    let reach = position.tank.speed() + gun_range(position);
    let name = match after {
        0 => "rams-tank",
        _ if after > reach && before <= reach => "pulls-back",
        _ if after <= own.kind.range() => "takes-aim",
        _ if after < before => "approach",
        _ => return None,
    };
    let motif = motif(name, 50, [unit(own.kind), hex(to), number("distance", after)]);
    Some(motif.place(to).arrow(own.hex, to))
}

/// The attack that the line's first orders put together.
fn attack(line: Line<'_>) -> Option<Motif> {
    let plies =
        line.moves.iter().take_while(|order| matches!(order, Order::Aim { .. } | Order::Join { .. })).count();
    let position = &line.states[plies];
    let attack = position.attack()?;
    let mut faces = attack.odds.faces(Effect::Destroy);
    let (name, at, target) = match attack.target {
        Target::Unit(at) => {
            let victim = position.unit_at(at)?;
            faces += if victim.is_frail() { attack.odds.faces(Effect::Disable) } else { 0 };
            ("fire", at, unit(victim.kind))
        }
        Target::Weapon(_) => ("disarm", position.tank.hex?, part(attack.target)),
        Target::Treads => ("slow-down", position.tank.hex?, part(attack.target)),
    };
    let chance = number("chance", (100 * u16::from(faces) + 3) / 6);
    let figures =
        [target, hex(at), chance, number("strength", attack.strength), ("odds", Figure::text(attack.odds))];
    Some(motif(name, 50, figures).place(at).shown_in(plies))
}
