//! Siege as numbers. A defender is named by its place in the order of the hexes, which the observation shows.

use igrok::Seat;

use super::cybertank::{RAMS, TOP_SPEED, Weapon};
use super::hex::Hex;
use super::order::Order;
use super::position::{MOST_UNITS, Phase, Position, Target};
use super::rules::Siege;
use super::unit::{STACK, UnitKind};
use crate::encoding::{Encoding, Observation, share};

/// The most hexes that a defender moves in a phase.
const REACH: usize = 4;
const OFFSETS: usize = (2 * REACH + 1).pow(2);
const SQUADS: usize = STACK as usize;
const PARTS: usize = Weapon::ALL.len() + 1;

pub(super) const ENCODING: Encoding<Siege> =
    Encoding { actions: |game| blocks(game).iter().sum(), action, observe };

/// How many numbers each kind of order has: the five words, steps, placements, moves, swaps, aims and joins.
fn blocks(game: &Siege) -> [usize; 7] {
    let hexes = usize::from(game.map().columns()) * usize::from(game.map().rows());
    let aims = MOST_UNITS * Weapon::ALL.len() * most_weapons(game);
    let (moves, joins) = (MOST_UNITS * OFFSETS, MOST_UNITS * PARTS);
    [5, hexes, hexes * UnitKind::ALL.len() * SQUADS, moves * SQUADS, moves, aims, joins * SQUADS]
}

fn most_weapons(game: &Siege) -> usize {
    game.forces().cybertank.weapons.into_iter().max().unwrap_or(0).into()
}

fn action(game: &Siege, position: &Position, order: Order) -> usize {
    let at = |hex: Hex| {
        usize::from(game.map().columns()) * usize::from(hex.row() - 1) + usize::from(hex.column() - 1)
    };
    let unit = |hex| position.place_of(hex).unwrap_or(0);
    let step = |from: Hex, to: Hex| {
        let offset = |from: u8, to: u8| REACH + usize::from(to) - usize::from(from);
        OFFSETS * unit(from)
            + (2 * REACH + 1) * offset(from.row(), to.row())
            + offset(from.column(), to.column())
    };
    let with_squads = |number: usize, squads: u8| SQUADS * number + usize::from(squads.max(1) - 1);
    let (block, number) = match order {
        Order::Stay => (0, 0),
        Order::Leave => (0, 1),
        Order::Stop => (0, 2),
        Order::Fire => (0, 3),
        Order::End | Order::Roll(_) => (0, 4),
        Order::Step(hex) => (1, at(hex)),
        Order::Place { kind, hex, squads } => {
            (2, with_squads(UnitKind::ALL.len() * at(hex) + kind as usize, squads))
        }
        Order::Move { from, to, squads } => (3, with_squads(step(from, to), squads)),
        Order::Swap(from, to) => (4, step(from, to)),
        Order::Aim { weapon, at, count } => (
            5,
            most_weapons(game) * (Weapon::ALL.len() * unit(at) + weapon as usize) + usize::from(count - 1),
        ),
        Order::Join { from, target, squads } => (6, with_squads(PARTS * unit(from) + part(target), squads)),
    };
    blocks(game)[..block].iter().sum::<usize>() + number
}

fn part(target: Target) -> usize {
    if let Target::Weapon(weapon) = target { weapon as usize } else { PARTS - 1 }
}

fn observe(game: &Siege, position: &Position, _: Seat) -> Observation {
    let (map, tank, whole) = (game.map(), position.cybertank(), &game.forces().cybertank);
    let mut common: Vec<f32> = Phase::ALL.map(|phase| f32::from(phase == position.phase)).into();
    for counts in [tank.weapons, tank.used, tank.aimed] {
        common.extend(counts.into_iter().zip(whole.weapons).map(|(count, most)| share(count, most)));
    }
    let aimed_at = position.target.filter(|target| !matches!(target, Target::Unit(_))).map(part);
    common.extend((0..PARTS).map(|own| f32::from(aimed_at == Some(own))));
    common.extend([
        share(tank.treads, tank.full_treads),
        share(tank.spent, TOP_SPEED),
        share(tank.rams, RAMS),
    ]);
    common.push(share(position.turn, game.forces().turns));
    Observation::planes(map.rows().into(), map.columns().into(), |row, column| {
        let hex = Hex::new(column as u8 + 1, row as u8 + 1).expect("a map's hexes have names");
        let unit = position.unit_at(hex);
        let is_target = position.target == Some(Target::Unit(hex));
        let flags =
            [map.is_open(hex), tank.hex == Some(hex), is_target, unit.is_some_and(|unit| unit.is_disabled())];
        let kinds = UnitKind::ALL.map(|kind| unit.is_some_and(|unit| unit.kind == kind));
        let squads = unit
            .map_or([0; 3], |unit| [unit.squads, unit.spent, unit.aimed])
            .map(|count| share(count, STACK));
        let place = share(position.place_of(hex).map_or(0, |place| place as u8 + 1), MOST_UNITS as u8);
        flags.into_iter().chain(kinds).map(f32::from).chain(squads).chain([place]).chain(common.clone())
    })
}
