//! What orders do, how the phases follow one another, and how the game ends.

use std::sync::Arc;

use igrok::{Game, Seat, Turn};

use super::scenario::{Forces, Scenario};
use super::{Effect, Hex, Map, Order, Phase, Position, Target, Unit, UnitKind, Weapon};

/// The game, in one scenario. Seat 0 drives the cybertank and seat 1 defends. The payoff is the level of victory,
/// from -3 to 3.
#[derive(Clone, Debug)]
pub struct Siege(pub(super) Arc<Scenario>);

pub(super) const ATTACKER: Seat = Seat(0);
pub(super) const DEFENDER: Seat = Seat(1);

/// The lowest roll with which a ram destroys a working vehicle.
const RAM_KILLS: u8 = 4;
/// A vehicle that is disabled sits out the defender's next turn, and recovers at the start of the one after.
pub(super) const DISABLED_TURNS: u8 = 2;

impl Siege {
    /// The terrain.
    pub fn map(&self) -> &Map {
        &self.0.map
    }

    /// What the two sides start with.
    pub fn forces(&self) -> &Forces {
        &self.0.forces
    }

    /// The attacker's level of victory, were the game to end now.
    pub(super) fn level(&self, position: &Position) -> i32 {
        match (position.post(), position.tank.has_left) {
            _ if position.units().is_empty() => 3,
            (None, true) => 2,
            (None, false) => 1,
            (Some(_), true) => -1,
            (Some(_), false) if position.strength() < self.forces().complete_win => -2,
            (Some(_), false) => -3,
        }
    }

    pub(super) fn is_over(&self, position: &Position) -> bool {
        let is_swept_away = position.units().is_empty() && position.phase != Phase::Setup;
        let is_gone = position.tank.has_left || position.tank.is_destroyed();
        !position.rolling && (is_swept_away || is_gone || position.turn > self.forces().turns)
    }

    /// Passes over the phases in which there is nothing to decide.
    pub(super) fn settle(&self, position: &mut Position) {
        while !self.is_over(position) && !self.has_choice(position) {
            next_phase(position);
        }
    }

    fn has_choice(&self, position: &Position) -> bool {
        match position.phase {
            _ if position.rolling || position.target.is_some() => true,
            Phase::Drive if position.tank.points() == 0 => false,
            _ => !self.offer(position, &mut |order| matches!(order, Order::Stop | Order::End)),
        }
    }
}

impl Game for Siege {
    type State = Position;
    type Move = Order;

    const IS_OPEN: bool = true;

    fn start(&self) -> Position {
        let mut position = Position::new(self.forces().cybertank);
        if let Some(units) = &self.0.defence {
            units.iter().for_each(|&unit| position.add(unit));
            position.phase = Phase::Drive;
        }
        position
    }

    fn turn(&self, position: &Position) -> Turn {
        match position.phase {
            _ if self.is_over(position) => Turn::Over,
            _ if position.rolling => Turn::Chance,
            phase => Turn::Seat(phase.seat()),
        }
    }

    fn moves(&self, position: &Position, moves: &mut Vec<Order>) {
        self.offer(position, &mut |order| {
            moves.push(order);
            true
        });
    }

    fn allows(&self, position: &Position, order: Order) -> bool {
        self.check(position, order).is_ok()
    }

    fn play(&self, position: &mut Position, order: Order) {
        apply(position, order);
        self.settle(position);
    }

    fn payoff(&self, position: &Position, seat: Seat) -> i32 {
        if seat == ATTACKER { self.level(position) } else { -self.level(position) }
    }

    fn final_rule(&self, position: &Position) -> &'static str {
        match self.level(position) {
            3 => "wiped-out",
            2 => "post-fell-tank-left",
            1 => "post-fell-tank-lost",
            -1 => "post-held-tank-left",
            -2 => "post-held-tank-lost",
            _ => "post-held-in-strength",
        }
    }
}

/// Carries out a legal order, and stays in the phase even if that leaves nothing to do in it.
pub(super) fn apply(position: &mut Position, order: Order) {
    match order {
        Order::Place { kind, hex, squads } => position.add(Unit::new(kind, hex, squads)),
        Order::Step(hex) => drive(position, Some(hex)),
        Order::Stay => drive(position, position.tank.hex),
        Order::Leave => (position.tank.hex, position.tank.has_left) = (None, true),
        Order::Move { from, to, squads } => {
            let unit = lift(position, from, squads);
            put_down(position, unit, to);
        }
        Order::Swap(first, second) => {
            let [one, other] = [first, second].map(|hex| {
                let squads = position.units()[place(position, hex)].squads;
                lift(position, hex, squads)
            });
            put_down(position, one, second);
            put_down(position, other, first);
        }
        Order::Aim { weapon, at, count } => {
            position.tank.used[weapon as usize] += count;
            position.tank.aimed[weapon as usize] += count;
            position.target = Some(Target::Unit(at));
        }
        Order::Join { from, target, squads } => {
            let place = place(position, from);
            let unit = &mut position.units_mut()[place];
            (unit.spent, unit.aimed) = (unit.spent + squads, unit.aimed + squads);
            position.target = Some(target);
        }
        Order::Fire if position.attack().is_some_and(|attack| attack.odds.needs_roll()) => {
            position.rolling = true
        }
        Order::Fire => resolve(position, 1),
        Order::Roll(roll) => resolve(position, roll),
        Order::Stop | Order::End => next_phase(position),
    }
}

fn place(position: &Position, hex: Hex) -> usize {
    position.place_of(hex).expect("a legal order names a unit")
}

/// Spends a movement point to be in a hex, and rams or overruns what is there.
fn drive(position: &mut Position, hex: Option<Hex>) {
    position.tank.hex = hex;
    position.tank.spent += 1;
    let Some(place) = hex.and_then(|hex| position.place_of(hex)) else { return };
    let victim = position.units()[place];
    if victim.kind == UnitKind::Infantry {
        return position.remove(place, position.tank.count(Weapon::Antipersonnel).min(1));
    }
    position.tank.rams += 1;
    position.tank.treads = position.tank.treads.saturating_sub(victim.kind.ram_cost());
    if victim.can_dodge() {
        position.rolling = true;
    } else {
        position.remove(place, 1);
    }
}

/// Takes some squads up to move them.
fn lift(position: &mut Position, hex: Hex, squads: u8) -> Unit {
    let place = place(position, hex);
    let unit = Unit { squads, spent: squads, ..position.units()[place] };
    position.remove(place, squads);
    unit
}

fn put_down(position: &mut Position, unit: Unit, hex: Hex) {
    if unit.kind.is_vehicle() && position.tank.hex == Some(hex) {
        position.tank.treads = position.tank.treads.saturating_sub(unit.kind.ram_cost());
    } else {
        position.add(Unit { hex, ..unit });
    }
}

/// Applies a roll to the pending attack, or to a ram.
fn resolve(position: &mut Position, roll: u8) {
    position.rolling = false;
    let Some(attack) = position.attack() else {
        let effect = if roll >= RAM_KILLS { Effect::Destroy } else { Effect::Disable };
        return position.tank.hex.into_iter().for_each(|hex| harm(position, hex, effect));
    };
    let effect = attack.odds.effect(roll);
    match attack.target {
        Target::Unit(hex) => {
            let place = place(position, hex);
            let aimed = std::mem::take(&mut position.tank.aimed);
            position.units_mut()[place].swept |= aimed[Weapon::Antipersonnel as usize] > 0;
            position.tank.weapons[Weapon::Missile as usize] -= aimed[Weapon::Missile as usize];
            position.tank.used[Weapon::Missile as usize] = 0;
            harm(position, hex, effect);
        }
        _ if effect != Effect::Destroy => {}
        Target::Weapon(weapon) => position.tank.weapons[weapon as usize] -= 1,
        Target::Treads => position.tank.treads = position.tank.treads.saturating_sub(attack.strength as u8),
    }
    position.target = None;
    position.units_mut().iter_mut().for_each(|unit| unit.aimed = 0);
}

fn harm(position: &mut Position, hex: Hex, effect: Effect) {
    let place = place(position, hex);
    let unit = position.units()[place];
    match effect {
        Effect::Miss => {}
        Effect::Disable if unit.kind == UnitKind::Infantry => position.remove(place, 1),
        Effect::Disable if !unit.is_disabled() => position.units_mut()[place].disabled = DISABLED_TURNS,
        Effect::Disable | Effect::Destroy => position.remove(place, unit.squads),
    }
}

fn next_phase(position: &mut Position) {
    let tank = &mut position.tank;
    (tank.spent, tank.rams, tank.used) = (0, 0, [0; 4]);
    let recovery = u8::from(position.phase == Phase::Fire);
    for unit in position.units_mut() {
        (unit.spent, unit.swept, unit.disabled) = (0, false, unit.disabled.saturating_sub(recovery));
    }
    position.turn += u16::from(position.phase == Phase::Dash);
    position.phase = match position.phase {
        Phase::Setup | Phase::Dash => Phase::Drive,
        Phase::Drive => Phase::Fire,
        Phase::Fire => Phase::Move,
        Phase::Move => Phase::Volley,
        Phase::Volley => Phase::Dash,
    };
}
