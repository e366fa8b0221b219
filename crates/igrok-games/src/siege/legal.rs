//! Which orders are legal, and the rule that each of the others breaks.

use super::cybertank::RAMS;
use super::map::Gait;
use super::unit::{DASH, STACK};
use super::{Hex, Order, Phase, Position, Siege, Target, Unit, UnitKind, Weapon};

/// The rule that an order breaks, if any.
pub(super) type Verdict<T = ()> = Result<T, &'static str>;

/// The rule that an order of the wrong kind breaks.
pub(super) const OUT_OF_PHASE: &str = "the order belongs to another phase";
const STACKING: &str = "a hex holds one vehicle, or the post, or up to three squads";
const ONE_TARGET: &str = "an attack has one target: `fire` the pending one first";

fn require(holds: bool, rule: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(rule) }
}

impl Siege {
    /// Checks an order in a game that is not over.
    pub(super) fn check(&self, position: &Position, order: Order) -> Verdict {
        if position.rolling {
            return require(
                matches!(order, Order::Roll(1..=6)),
                "the die is to be rolled, from `d1` to `d6`",
            );
        }
        let tank = &position.tank;
        match (position.phase, order) {
            (Phase::Setup, Order::Place { kind, hex, squads }) => {
                self.check_place(position, kind, hex, squads)
            }
            (Phase::Setup, Order::End) => {
                require(position.post().is_some(), "a defence needs its command post")
            }
            (Phase::Drive, Order::Step(hex)) => self.check_step(position, hex),
            (Phase::Drive, Order::Stay | Order::Leave | Order::Stop) if tank.hex.is_none() => {
                Err("the cybertank must first enter, by the south edge")
            }
            (Phase::Drive, Order::Stay) => check_stay(position),
            (Phase::Drive, Order::Leave) => require(
                tank.hex.is_some_and(|hex| hex.row() == self.map().rows()),
                "the cybertank leaves only from the south edge",
            ),
            (Phase::Drive | Phase::Move | Phase::Dash, Order::Stop) => Ok(()),
            (Phase::Move | Phase::Dash, Order::Move { from, to, squads }) => {
                let unit = self.check_trip(position, from, to, squads)?;
                let rams = unit.kind.is_vehicle() && tank.hex == Some(to);
                require(rams || has_room(position, unit.kind, to, squads), STACKING)
            }
            (Phase::Move, Order::Swap(first, second)) => self.check_swap(position, first, second),
            (Phase::Fire, Order::Aim { weapon, at, count }) => {
                let unit = position.unit_at(at).ok_or("no defender is in that hex")?;
                check_aim(position, weapon, unit, count)
            }
            (Phase::Volley, Order::Join { from, target, squads }) => {
                let unit = position.unit_at(from).ok_or("no defender is in that hex")?;
                check_join(position, unit, target, squads)
            }
            (Phase::Fire | Phase::Volley, Order::Fire) => {
                require(position.target.is_some(), "nothing has been aimed")
            }
            (Phase::Fire | Phase::Volley, Order::End) => {
                require(position.target.is_none(), "an attack is pending: `fire` it first")
            }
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
        require(self.map().contains(hex), "the hex is off the map")?;
        require(self.map().is_open(hex), "nothing may enter a crater")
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
            UnitKind::Post => require(position.post().is_none(), "there is only one command post"),
            UnitKind::Infantry => require(
                position.count(kind) + u16::from(squads) <= forces.squads.into(),
                "the defence would have more squads than the scenario allows",
            ),
            _ => require(
                position.total(|unit| unit.kind.cost()) + u16::from(kind.cost())
                    <= forces.vehicle_points.into(),
                "the vehicles would cost more points than the scenario allows",
            ),
        }
    }

    fn check_place(&self, position: &Position, kind: UnitKind, hex: Hex, squads: u8) -> Verdict {
        let map = self.map();
        self.check_purchase(position, kind, hex, squads)?;
        require(hex.row() <= map.forward(), "nobody may set up in the approach zone")?;
        let forward = || position.total(|unit| if unit.hex.row() > map.rear() { unit.attack() } else { 0 });
        require(
            hex.row() <= map.rear()
                || forward() + u16::from(kind.attack() * squads) <= self.forces().forward_strength,
            "the forward zone would hold more attack strength than the scenario allows",
        )?;
        let leaves_room = || map.camp().any(|other| other != hex && position.unit_at(other).is_none());
        require(
            kind == UnitKind::Post || position.post().is_some() || leaves_room(),
            "a hex must be left for the command post",
        )
    }

    fn check_step(&self, position: &Position, to: Hex) -> Verdict {
        self.check_ground(to)?;
        match position.tank.hex {
            None => require(to.row() == self.map().rows(), "the cybertank enters by the south edge")?,
            Some(from) => {
                require(from.distance(to) == 1, "the cybertank moves to a neighbouring hex, one at a time")?
            }
        }
        position.unit_at(to).map_or(Ok(()), |unit| check_ram(position, unit))
    }

    /// Checks a defender's move, but for what stands at its end.
    fn check_trip(&self, position: &Position, from: Hex, to: Hex, squads: u8) -> Verdict<Unit> {
        let unit = position.unit_at(from).ok_or("no defender is in that hex")?;
        let (kind, steps) = (unit.kind, steps_of(position.phase, unit.kind));
        require(kind.speed() > 0, "howitzers and the post cannot move")?;
        require(steps > 0, "only hovercraft move a second time")?;
        require(!unit.is_disabled(), "a disabled vehicle cannot move")?;
        require((1..=unit.squads).contains(&squads), "the hex does not hold so many squads")?;
        require(squads <= unit.ready(), "a unit moves once in a phase")?;
        require(from != to, "a move leads to another hex")?;
        self.check_ground(to)?;
        require(from.distance(to) <= steps, "the hex is further than the unit moves")?;
        let blocked = position.tank.hex.filter(|_| kind.is_vehicle());
        require(
            self.map().has_way(from, to, steps, kind.gait(), blocked),
            "the way is too long: nothing crosses a crater, and vehicles cross neither ridges nor the cybertank",
        )?;
        Ok(unit)
    }

    fn check_swap(&self, position: &Position, first: Hex, second: Hex) -> Verdict {
        require(first <= second, "the lower hex is named first")?;
        for (from, to) in [(first, second), (second, first)] {
            let squads = position.unit_at(from).ok_or("only two defenders can change places")?.squads;
            let unit = self.check_trip(position, from, to, squads)?;
            let rams = unit.kind.is_vehicle() && position.tank.hex == Some(to);
            require(!rams, "a vehicle that enters the cybertank's hex rams it")?;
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
    require(
        victim.kind == UnitKind::Infantry || position.tank.rams < RAMS,
        "the cybertank rams at most twice a turn",
    )
}

fn check_stay(position: &Position) -> Verdict {
    let victim = position.tank.hex.and_then(|hex| position.unit_at(hex));
    let victim = victim.ok_or("the cybertank stays only to ram or overrun what shares its hex")?;
    require(
        victim.kind != UnitKind::Infantry || position.tank.count(Weapon::Antipersonnel) > 0,
        "an overrun needs an antipersonnel gun",
    )?;
    check_ram(position, victim)
}

fn is_in_range(position: &Position, hex: Hex, range: u8) -> bool {
    position.tank.hex.is_some_and(|tank| tank.distance(hex) <= range)
}

fn check_aim(position: &Position, weapon: Weapon, unit: Unit, count: u8) -> Verdict {
    require(position.target.is_none_or(|target| target == Target::Unit(unit.hex)), ONE_TARGET)?;
    require(
        (1..=position.tank.count(weapon)).contains(&count),
        "the cybertank does not have so many of that weapon",
    )?;
    require(count <= position.tank.ready(weapon), "a weapon fires once a turn")?;
    require(is_in_range(position, unit.hex, weapon.range()), "the target is out of range")?;
    if weapon == Weapon::Antipersonnel {
        require(!unit.kind.is_vehicle(), "antipersonnel guns harm only infantry and the post")?;
        require(!unit.swept, "antipersonnel guns attack a group only once a turn")?;
    }
    Ok(())
}

fn check_join(position: &Position, unit: Unit, target: Target, squads: u8) -> Verdict {
    require(unit.attack() > 0, "the post has no attack")?;
    require(!unit.is_disabled(), "a disabled vehicle cannot fire")?;
    require((1..=unit.squads).contains(&squads), "the hex does not hold so many squads")?;
    require(squads <= unit.ready(), "a unit fires once a turn")?;
    require(is_in_range(position, unit.hex, unit.kind.range()), "the cybertank is out of range")?;
    require(position.target.is_none_or(|pending| pending == target), ONE_TARGET)?;
    match target {
        Target::Unit(_) => Err("a defender fires at one of the cybertank's weapons, or at its treads"),
        Target::Weapon(weapon) => {
            require(position.tank.count(weapon) > 0, "the cybertank has no such weapon left")
        }
        Target::Treads => {
            require(position.tank.treads > 0, "the cybertank has no treads left")?;
            require(position.target.is_none(), "a tread attack is made by one vehicle or one group")
        }
    }
}
