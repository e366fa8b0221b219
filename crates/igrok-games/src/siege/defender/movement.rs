//! Where the defenders go: to fire now, to be able to fire next turn, and to stay alive in between.

use igrok::explain::Kind;

use super::super::legal::{has_room, steps_of};
use super::super::map::{Gait, Steps};
use super::super::temper::Temper;
use super::super::unit::DASH;
use super::super::wording::number;
use super::super::{Hex, Order, Phase, Position, Siege, Unit, UnitKind, Weapon, rules};

/// The attack strength beyond which a unit is no worse off.
const OVERKILL: f32 = 16.0;
/// The attack strength that a ram or an overrun is as dangerous as.
const RAM: u8 = 5;
/// The longest distance from which the cybertank can drive up and fire.
const REACH: usize = 8;

/// What the defender expects of the cybertank.
struct Outlook<'a> {
    game: &'a Siege,
    temper: &'a Temper,
    tank: Hex,
    /// Where it will be after its next turn, if it keeps to a shortest route.
    ahead: Hex,
    /// The steps to the post, or after its fall to the edge.
    goal: &'a Steps,
    /// The turns until it can destroy the post, or leave.
    turns: f32,
    /// For vehicles and for infantry, and by distance: the share of a sure kill that it can bring to bear after
    /// moving.
    peril: [[f32; REACH + 2]; 2],
    /// The mobile strength that can fire this turn, and all of it.
    strength: (u16, u16),
}

/// The orders of a whole phase of movement.
pub(in super::super) fn orders(game: &Siege, position: &Position, temper: &Temper) -> Vec<Order> {
    let Some(outlook) = Outlook::new(game, position, temper) else { return vec![Order::Stop] };
    let phase = position.phase;
    let mut movers: Vec<Unit> = position
        .units()
        .iter()
        .copied()
        .filter(|unit| unit.ready() > 0 && steps_of(phase, unit.kind) > 0)
        .collect();
    // Those in front go first, and so make room.
    movers.sort_by_key(|unit| unit.hex.distance(outlook.tank));
    let (mut position, mut orders, mut strikes) = (position.clone(), Vec::new(), Vec::new());
    for unit in movers {
        let to = if outlook.rams(&position, unit) {
            outlook.tank
        } else {
            outlook.best_hex(&position, unit, &mut strikes)
        };
        if to != unit.hex {
            let order = Order::Move { from: unit.hex, to, squads: unit.ready() };
            rules::apply(&mut position, order);
            orders.push(order);
        }
    }
    orders.push(Order::Stop);
    orders
}

/// Whether the force closes in, holds back or runs.
pub(in super::super) fn reason(game: &Siege, position: &Position, temper: &Temper) -> Option<Kind> {
    let outlook = Outlook::new(game, position, temper)?;
    let name = match position.phase {
        Phase::Dash => "hit-and-run",
        _ if outlook.strength.0 > 0 && outlook.closes_in() => "close-in",
        _ => "hold-back",
    };
    Some(Kind::Own(name, vec![number("ready", outlook.strength.0), number("all", outlook.strength.1)]))
}

impl<'a> Outlook<'a> {
    fn new(game: &'a Siege, position: &Position, temper: &'a Temper) -> Option<Self> {
        let (map, tank, hex) = (game.map(), &position.tank, position.tank.hex?);
        let (speed, post) = (tank.speed(), position.post());
        let goal = game.steps_to_goal(position);
        let aside = |hex: Hex| hex.column().abs_diff(post.unwrap_or(hex).column());
        let step = |from: Hex| {
            map.neighbours(from, Gait::Climbing).chain([from]).min_by_key(|&to| (goal.from(to), aside(to)))
        };
        let ahead = (0..speed).fold(hex, |hex, _| step(hex).unwrap_or(hex));

        let peril = [Weapon::Antipersonnel, Weapon::Missile].map(|harmless| {
            let at = |distance: u8| {
                let weapons = Weapon::ALL
                    .into_iter()
                    .filter(|&weapon| weapon != harmless && distance <= weapon.range());
                let strength: u16 =
                    weapons.map(|weapon| u16::from(tank.count(weapon)) * u16::from(weapon.attack())).sum();
                let ram = if distance == 0 && speed > 0 { RAM } else { 0 };
                (f32::from(strength + u16::from(ram)) / OVERKILL).min(1.0)
            };
            std::array::from_fn(|distance| at((distance as u8).saturating_sub(speed)))
        });
        let mobile =
            |unit: Unit| if unit.kind.speed() > 0 && !unit.is_disabled() { unit.attack() } else { 0 };
        let can_fire = |unit: Unit| {
            let steps = if unit.ready() > 0 { unit.kind.speed() } else { 0 };
            map.steps_to(hex, unit.kind.range(), unit.kind.gait()).from(unit.hex) <= steps.into()
        };
        let strength = (
            position.total(|unit| if mobile(unit) > 0 && can_fire(unit) { unit.attack() } else { 0 }),
            position.total(mobile),
        );
        let turns = game.turns_to_goal(position, hex).into();
        Some(Self { game, temper, tank: hex, ahead, goal, turns, peril, strength })
    }

    /// Whether the slow units fire if they can, and do not wait for the rest.
    fn closes_in(&self) -> bool {
        100.0 * f32::from(self.strength.0) >= self.temper.mass * f32::from(self.strength.1)
            || self.turns <= self.temper.alarm
            || self.ahead == self.tank
    }

    /// Whether a vehicle gives itself up to take a point of speed from a cybertank that is near its goal.
    fn rams(&self, position: &Position, unit: Unit) -> bool {
        let tank = &position.tank;
        // A hovercraft fires first, and can still ram in its second move.
        (unit.kind != UnitKind::Hover || position.phase == Phase::Dash)
            && self.turns <= self.temper.ram
            && tank.speed_with(tank.treads.saturating_sub(unit.kind.ram_cost())) < tank.speed()
            && self.game.check(position, Order::Move { from: unit.hex, to: self.tank, squads: 1 }).is_ok()
    }

    /// What it costs a unit to wait in a hex for the cybertank's turn, having so many steps still to take.
    fn cost(&self, kind: UnitKind, later: u8) -> impl Fn(Hex) -> f32 {
        let (map, temper) = (self.game.map(), self.temper);
        let next = map.steps_to(self.ahead, kind.range(), kind.gait());
        let peril = &self.peril[usize::from(kind == UnitKind::Infantry)];
        let (wary, lag, guard) = match kind {
            UnitKind::Hover => (temper.hover_wary, temper.hover_lag, 0.0),
            UnitKind::Infantry => (temper.foot_wary, temper.foot_lag, temper.foot_guard),
            _ => (temper.wary, temper.lag, temper.guard),
        };
        move |hex| {
            // The further the cybertank must leave its route for a unit, the less likely it is to.
            let detour = (hex.distance(self.ahead) + later).saturating_sub(Weapon::Secondary.range());
            let likelihood = (1.0 - temper.detour * f32::from(detour)).max(0.0);
            wary * likelihood * peril[usize::from(hex.distance(self.tank) + later).min(REACH + 1)]
                + lag * f32::from(next.from(hex).saturating_sub((kind.speed() + later).into()))
                + guard * f32::from(self.goal.from(hex))
                + temper.near * f32::from(next.from(hex))
        }
    }

    /// The hexes that a unit could move to on a map with no other units, its own too.
    fn reach(&self, from: Hex, kind: UnitKind, steps: u8) -> impl Iterator<Item = Hex> {
        let (map, blocked) = (self.game.map(), Some(self.tank).filter(|_| kind.is_vehicle()));
        let way = map.steps_to(from, 0, kind.gait());
        map.around(from, steps)
            .filter(move |&hex| way.from(hex) <= steps.into() && (hex == from || Some(hex) != blocked))
    }

    /// `strikes` remembers the cost of a hovercraft's best way out of each hex that it could fire from.
    fn best_hex(&self, position: &Position, unit: Unit, strikes: &mut Vec<(Hex, f32)>) -> Hex {
        let (kind, steps) = (unit.kind, steps_of(position.phase, unit.kind));
        let will_dash = kind == UnitKind::Hover && position.phase == Phase::Move;
        // Hovercraft and rocket tanks can fire and still keep out of the way, so they wait for nobody.
        let fires = position.phase == Phase::Move
            && (matches!(kind, UnitKind::Hover | UnitKind::Rocket) || self.closes_in());
        let (cost, cost_before_dash) = (self.cost(kind, 0), self.cost(kind, DASH));
        let mut value = |hex: Hex| match (will_dash, fires && hex.distance(self.tank) <= kind.range()) {
            (false, shoots) => f32::from(shoots) - cost(hex),
            (true, false) => -cost_before_dash(hex),
            (true, true) => {
                let known = strikes.iter().find(|strike| strike.0 == hex).map(|strike| strike.1);
                let way_out = known
                    .unwrap_or_else(|| self.reach(hex, kind, DASH).map(&cost).fold(f32::INFINITY, f32::min));
                strikes.extend(known.is_none().then_some((hex, way_out)));
                1.0 - way_out
            }
        };

        let blocked = Some(self.tank).filter(|_| kind.is_vehicle());
        let mut best = (unit.hex, value(unit.hex));
        for hex in self.reach(unit.hex, kind, steps) {
            let value = value(hex);
            if value > best.1
                && has_room(position, kind, hex, unit.ready())
                && self.game.map().has_way(unit.hex, hex, steps, kind.gait(), blocked)
            {
                best = (hex, value);
            }
        }
        best.0
    }
}
