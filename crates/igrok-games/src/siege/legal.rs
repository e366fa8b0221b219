//! Which orders are legal, and the rule that each of the others breaks.

use super::cybertank::RAMS;
use super::map::Gait;
use super::unit::{DASH, STACK};
use super::{Hex, Order, Phase, Position, Siege, Target, Unit, UnitKind, Weapon};

/// The rule that an order breaks, if any, as its message's id. Listing the legal orders checks many others, so no
/// phrase is made here.
pub(super) type Verdict<T = ()> = Result<T, &'static str>;

/// The rule that an order of the wrong kind breaks.
pub(super) const OUT_OF_PHASE: &str = "out-of-phase";
const STACKING: &str = "stacking";
const ONE_TARGET: &str = "one-target";

fn require(holds: bool, rule: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(rule) }
}

impl Siege {
    /// Checks an order in a game that is not over.
    pub(super) fn check(&self, position: &Position, order: Order) -> Verdict {
        if position.rolling {
            return require(matches!(order, Order::Roll(1..=6)), "must-roll");
        }
        let tank = &position.tank;
        match (position.phase, order) {
            (Phase::Setup, Order::Place { kind, hex, squads }) => {
                self.check_place(position, kind, hex, squads)
            }
            (Phase::Setup, Order::End) => require(position.post().is_some(), "needs-post"),
            (Phase::Drive, Order::Step(hex)) => self.check_step(position, hex),
            (Phase::Drive, Order::Stay | Order::Leave | Order::Stop) if tank.hex.is_none() => {
                Err("must-enter")
            }
            (Phase::Drive, Order::Stay) => check_stay(position),
            (Phase::Drive, Order::Leave) => {
                require(tank.hex.is_some_and(|hex| hex.row() == self.map().rows()), "leaves-by-south")
            }
            (Phase::Drive | Phase::Move | Phase::Dash, Order::Stop) => Ok(()),
            (Phase::Move | Phase::Dash, Order::Move { from, to, squads }) => {
                let unit = self.check_trip(position, from, to, squads)?;
                let rams = unit.kind.is_vehicle() && tank.hex == Some(to);
                require(rams || has_room(position, unit.kind, to, squads), STACKING)
            }
            (Phase::Move, Order::Swap(first, second)) => self.check_swap(position, first, second),
            (Phase::Fire, Order::Aim { weapon, at, count }) => {
                let unit = position.unit_at(at).ok_or("no-defender")?;
                check_aim(position, weapon, unit, count)
            }
            (Phase::Volley, Order::Join { from, target, squads }) => {
                let unit = position.unit_at(from).ok_or("no-defender")?;
                check_join(position, unit, target, squads)
            }
            (Phase::Fire | Phase::Volley, Order::Fire) => require(position.target.is_some(), "nothing-aimed"),
            (Phase::Fire | Phase::Volley, Order::End) => require(position.target.is_none(), "attack-pending"),
            _ => Err(OUT_OF_PHASE),
        }
    }

    /// Offers every legal order to `take`, until it has had enough and returns `false`. Returns whether the list
    /// came to its end. The order that closes the phase is last.
    pub(super) fn offer(&self, position: &Position, take: &mut impl FnMut(Order) -> bool) -> bool {
        let (map, tank) = (self.map(), &position.tank);
        let mut offer = |order| self.check(position, order).is_err() || take(order);
        if position.rolling {
            return (1..=6).map(Order::Roll).all(offer);
        }
        let mut units = position.units().iter().filter(|unit| unit.ready() > 0);
        let goes_on = match (position.phase, tank.hex) {
            (Phase::Setup, _) => UnitKind::ALL.into_iter().all(|kind| {
                let most = if kind == UnitKind::Infantry { STACK } else { 1 };
                map.camp().all(|hex| (1..=most).all(|squads| offer(Order::Place { kind, hex, squads })))
            }),
            (_, None) => map.edge().map(Order::Step).all(&mut offer),
            (Phase::Drive, Some(hex)) => map
                .neighbours(hex, Gait::Climbing)
                .map(Order::Step)
                .chain([Order::Stay, Order::Leave])
                .all(&mut offer),
            (Phase::Fire, Some(hex)) => {
                Weapon::ALL.into_iter().filter(|&weapon| tank.ready(weapon) > 0).all(|weapon| {
                    let mut in_range =
                        position.units().iter().filter(|unit| unit.hex.distance(hex) <= weapon.range());
                    in_range.all(|unit| {
                        (1..=tank.ready(weapon))
                            .all(|count| offer(Order::Aim { weapon, at: unit.hex, count }))
                    })
                })
            }
            (Phase::Volley, Some(hex)) => {
                units.filter(|unit| unit.hex.distance(hex) <= unit.kind.range()).all(|unit| {
                    let mut targets = Weapon::ALL.map(Target::Weapon).into_iter().chain([Target::Treads]);
                    targets.all(|target| {
                        (1..=unit.ready())
                            .rev()
                            .all(|squads| offer(Order::Join { from: unit.hex, target, squads }))
                    })
                })
            }
            (Phase::Move | Phase::Dash, _) => units.all(|unit| {
                let (from, steps) = (unit.hex, steps_of(position.phase, unit.kind));
                steps == 0
                    || map.around(from, steps).all(|to| {
                        (1..=unit.ready()).rev().all(|squads| offer(Order::Move { from, to, squads }))
                            && (to <= from || offer(Order::Swap(from, to)))
                    })
            }),
        };
        goes_on && [Order::Fire, Order::Stop, Order::End].into_iter().all(offer)
    }

    pub(super) fn check_ground(&self, hex: Hex) -> Verdict {
        require(self.map().contains(hex), "off-map")?;
        require(self.map().is_open(hex), "crater")
    }

    /// Checks that a unit fits a hex and the defender's allowances, wherever on the map that hex is.
    pub(super) fn check_purchase(
        &self,
        position: &Position,
        kind: UnitKind,
        hex: Hex,
        squads: u8,
    ) -> Verdict {
        let forces = self.forces();
        self.check_ground(hex)?;
        require(squads > 0 && has_room(position, kind, hex, squads), STACKING)?;
        match kind {
            UnitKind::Post => require(position.post().is_none(), "one-post"),
            UnitKind::Infantry => {
                require(position.count(kind) + u16::from(squads) <= forces.squads.into(), "too-many-squads")
            }
            _ => require(
                position.total(|unit| unit.kind.cost()) + u16::from(kind.cost())
                    <= forces.vehicle_points.into(),
                "too-many-vehicles",
            ),
        }
    }

    fn check_place(&self, position: &Position, kind: UnitKind, hex: Hex, squads: u8) -> Verdict {
        let map = self.map();
        self.check_purchase(position, kind, hex, squads)?;
        require(hex.row() <= map.forward(), "approach-zone")?;
        let forward = || position.total(|unit| if unit.hex.row() > map.rear() { unit.attack() } else { 0 });
        require(
            hex.row() <= map.rear()
                || forward() + u16::from(kind.attack() * squads) <= self.forces().forward_strength,
            "forward-too-strong",
        )?;
        let leaves_room = || map.camp().any(|other| other != hex && position.unit_at(other).is_none());
        require(kind == UnitKind::Post || position.post().is_some() || leaves_room(), "no-room-for-post")
    }

    fn check_step(&self, position: &Position, to: Hex) -> Verdict {
        self.check_ground(to)?;
        match position.tank.hex {
            None => require(to.row() == self.map().rows(), "enters-by-south")?,
            Some(from) => require(from.distance(to) == 1, "one-hex-a-step")?,
        }
        position.unit_at(to).map_or(Ok(()), |unit| check_ram(position, unit))
    }

    /// Checks a defender's move, but for what stands at its end.
    fn check_trip(&self, position: &Position, from: Hex, to: Hex, squads: u8) -> Verdict<Unit> {
        let unit = position.unit_at(from).ok_or("no-defender")?;
        let (kind, steps) = (unit.kind, steps_of(position.phase, unit.kind));
        require(kind.speed() > 0, "cannot-move")?;
        require(steps > 0, "only-hovercraft-dash")?;
        require(!unit.is_disabled(), "disabled-cannot-move")?;
        require((1..=unit.squads).contains(&squads), "fewer-squads")?;
        require(squads <= unit.ready(), "moves-once")?;
        require(from != to, "same-hex")?;
        self.check_ground(to)?;
        require(from.distance(to) <= steps, "too-far")?;
        let blocked = position.tank.hex.filter(|_| kind.is_vehicle());
        require(self.map().has_way(from, to, steps, kind.gait(), blocked), "no-way")?;
        Ok(unit)
    }

    fn check_swap(&self, position: &Position, first: Hex, second: Hex) -> Verdict {
        require(first <= second, "lower-hex-first")?;
        for (from, to) in [(first, second), (second, first)] {
            let squads = position.unit_at(from).ok_or("swap-needs-two")?.squads;
            let unit = self.check_trip(position, from, to, squads)?;
            let rams = unit.kind.is_vehicle() && position.tank.hex == Some(to);
            require(!rams, "swap-would-ram")?;
        }
        Ok(())
    }
}

/// How far a defender moves in a phase of movement.
pub(super) fn steps_of(phase: Phase, kind: UnitKind) -> u8 {
    match (phase, kind) {
        (Phase::Dash, UnitKind::Hover) => DASH,
        (Phase::Dash, _) => 0,
        _ => kind.speed(),
    }
}

pub(super) fn has_room(position: &Position, kind: UnitKind, hex: Hex, squads: u8) -> bool {
    let most = if kind == UnitKind::Infantry { STACK } else { 1 };
    position.unit_at(hex).map_or(squads <= most, |there| there.kind == kind && squads <= most - there.squads)
}

fn check_ram(position: &Position, victim: Unit) -> Verdict {
    require(victim.kind == UnitKind::Infantry || position.tank.rams < RAMS, "two-rams")
}

fn check_stay(position: &Position) -> Verdict {
    let victim = position.tank.hex.and_then(|hex| position.unit_at(hex));
    let victim = victim.ok_or("nothing-to-ram")?;
    require(
        victim.kind != UnitKind::Infantry || position.tank.count(Weapon::Antipersonnel) > 0,
        "overrun-needs-gun",
    )?;
    check_ram(position, victim)
}

fn is_in_range(position: &Position, hex: Hex, range: u8) -> bool {
    position.tank.hex.is_some_and(|tank| tank.distance(hex) <= range)
}

fn check_aim(position: &Position, weapon: Weapon, unit: Unit, count: u8) -> Verdict {
    require(position.target.is_none_or(|target| target == Target::Unit(unit.hex)), ONE_TARGET)?;
    require((1..=position.tank.count(weapon)).contains(&count), "fewer-weapons")?;
    require(count <= position.tank.ready(weapon), "weapon-fires-once")?;
    require(is_in_range(position, unit.hex, weapon.range()), "target-out-of-range")?;
    if weapon == Weapon::Antipersonnel {
        require(!unit.kind.is_vehicle(), "guns-harm-infantry")?;
        require(!unit.swept, "guns-sweep-once")?;
    }
    Ok(())
}

fn check_join(position: &Position, unit: Unit, target: Target, squads: u8) -> Verdict {
    require(unit.attack() > 0, "post-cannot-fire")?;
    require(!unit.is_disabled(), "disabled-cannot-fire")?;
    require((1..=unit.squads).contains(&squads), "fewer-squads")?;
    require(squads <= unit.ready(), "unit-fires-once")?;
    require(is_in_range(position, unit.hex, unit.kind.range()), "tank-out-of-range")?;
    require(position.target.is_none_or(|pending| pending == target), ONE_TARGET)?;
    match target {
        Target::Unit(_) => Err("target-is-a-part"),
        Target::Weapon(weapon) => require(position.tank.count(weapon) > 0, "no-such-weapon"),
        Target::Treads => {
            require(position.tank.treads > 0, "no-treads")?;
            require(position.target.is_none(), "treads-alone")
        }
    }
}
