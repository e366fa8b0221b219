//! A classic player's turn, worked out a stretch at a time, and the other ways to play it that the search tries.

use igrok::Game;
use igrok::explain::Reason;

use super::attacker::{self, Scored, Strategy};
use super::defender::setup::{self, Recipe};
use super::defender::{fire, movement};
use super::temper::Temper;
use super::{Order, Phase, Position, Siege, Unit};

/// A way to play the rest of a turn, for either side, however the dice fall.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    temper: Temper,
    recipe: Recipe,
    /// The attacker's, which lasts for the turn.
    strategy: Option<Strategy>,
    /// The orders that are worked out, the next one last, and their turn and phase.
    orders: Vec<Order>,
    stage: (u16, Phase),
    /// Whether the last order rammed a vehicle that the rest of the path expects to survive.
    has_rammed: bool,
}

impl Plan {
    pub(super) fn new(temper: Temper) -> Self {
        Self {
            temper,
            recipe: Recipe::ALL[0],
            strategy: None,
            orders: Vec::new(),
            stage: (0, Phase::Setup),
            has_rammed: false,
        }
    }

    /// The classic player's own plan, and up to `most` in all.
    pub(super) fn best(game: &Siege, position: &Position, temper: Temper, most: usize) -> Vec<Self> {
        let own = Self::new(temper);
        let mut plans = match position.phase {
            _ if most == 1 => vec![own],
            Phase::Setup => Recipe::ALL.map(|recipe| Self { recipe, ..own.clone() }).to_vec(),
            Phase::Drive => own.paths(game, position, most),
            Phase::Fire => ATTACKERS.iter().map(|change| Self::new(change(temper))).collect(),
            _ => DEFENDERS.iter().map(|change| Self::new(change(temper))).collect(),
        };
        plans.truncate(most);
        plans
    }

    /// The best paths, by the player's own constants and in turn by each of some others.
    fn paths(&self, game: &Siege, position: &Position, most: usize) -> Vec<Self> {
        let rank = |change: &Change| {
            let temper = change(self.temper);
            let strategy = Strategy::new(game, position, &temper);
            let mut paths = attacker::score_paths(game, position, &temper, &strategy);
            // A look two turns ahead sees no harm in waiting, and given the choice would wait for ever.
            let goal = game.steps_to_goal(position);
            let is_idle = |path: &Scored| {
                path.value.attack == 0.0
                    && position.tank.hex.is_some_and(|hex| goal.from(path.value.hex) >= goal.from(hex))
            };
            let mut is_own_choice = temper == self.temper;
            paths.retain(|path| std::mem::take(&mut is_own_choice) || !is_idle(path));
            (strategy, paths)
        };
        let rankings: Vec<_> = DRIVERS.iter().map(rank).collect();
        let mut plans: Vec<Self> = Vec::new();
        for place in 0..most {
            for (strategy, paths) in &rankings {
                let Some(plan) = paths.get(place).map(|path| self.along(position, *strategy, path)) else {
                    continue;
                };
                if plans.len() < most && plans.iter().all(|known| known.orders != plan.orders) {
                    plans.push(plan);
                }
            }
        }
        plans
    }

    /// This plan, with a path chosen.
    pub(super) fn along(&self, position: &Position, strategy: Strategy, path: &Scored) -> Self {
        let orders = path.path.orders(position).into_iter().rev().collect();
        Self { strategy: Some(strategy), orders, stage: (position.turn, position.phase), ..self.clone() }
    }

    /// Whether the next order has yet to be worked out. A ram that destroys its victim is better than the path
    /// assumed, so what is left of the move is planned again.
    pub(super) fn is_stale(&self, game: &Siege, position: &Position) -> bool {
        let is_alone = || position.tank.hex.and_then(|hex| position.unit_at(hex)).is_none();
        self.stage != (position.turn, position.phase)
            || self.has_rammed && is_alone()
            || self.orders.last().is_none_or(|&order| !game.allows(position, order))
    }

    /// The next order. Since the last one, only the die has acted.
    pub(super) fn next(&mut self, game: &Siege, position: &Position) -> Order {
        if self.is_stale(game, position) {
            self.work_out(game, position);
        }
        let order = self.orders.pop().expect("every phase has an order");
        let victim = if let Order::Step(hex) = order {
            Some(hex)
        } else {
            position.tank.hex.filter(|_| order == Order::Stay)
        };
        self.has_rammed = victim.and_then(|hex| position.unit_at(hex)).is_some_and(Unit::can_dodge);
        order
    }

    /// Works out the orders up to the end of the phase, or of the next attack.
    pub(super) fn work_out(&mut self, game: &Siege, position: &Position) {
        let temper = &self.temper;
        if position.phase == Phase::Drive || self.stage.0 != position.turn {
            self.strategy = None;
        }
        let mut strategy = || *self.strategy.get_or_insert_with(|| Strategy::new(game, position, temper));
        self.orders = match position.phase {
            Phase::Setup => setup::orders(game, position, self.recipe),
            Phase::Drive => {
                attacker::score_paths(game, position, temper, &strategy())[0].path.orders(position)
            }
            Phase::Fire => attacker::attack(game, position, temper, &strategy()),
            Phase::Move | Phase::Dash => movement::orders(game, position, temper),
            Phase::Volley => fire::orders(position, temper),
        };
        self.orders.reverse();
        (self.stage, self.has_rammed) = ((position.turn, position.phase), false);
    }

    /// The orders that are worked out, as far as the first die, and the position that they lead to.
    pub(super) fn line(&self, game: &Siege, position: &Position) -> (Vec<Order>, Position) {
        let (mut line, mut position) = (Vec::new(), position.clone());
        for &order in self.orders.iter().rev() {
            if position.rolling || game.is_over(&position) || (position.turn, position.phase) != self.stage {
                break;
            }
            game.play(&mut position, order);
            line.push(order);
        }
        (line, position)
    }

    /// Why the next orders are chosen. `line` shows them.
    pub(super) fn reasons(&self, game: &Siege, position: &Position, line: &[Order]) -> Vec<Reason<Order>> {
        let temper = &self.temper;
        let is_replanned = position.phase == Phase::Drive && self.is_stale(game, position);
        let strategy = || {
            self.strategy.filter(|_| !is_replanned).unwrap_or_else(|| Strategy::new(game, position, temper))
        };
        let kind = match position.phase {
            Phase::Setup => Some(setup::reason(position, &setup::orders(game, position, self.recipe))),
            Phase::Drive => {
                let strategy = strategy().resumed(position);
                let paths = attacker::score_paths(game, position, temper, &strategy);
                let is_own =
                    |path: &&Scored| is_replanned || path.path.orders(position).iter().rev().eq(&self.orders);
                let say = |chosen| attacker::path_reasons(game, position, &strategy, chosen, &paths);
                return paths.iter().find(is_own).map_or_else(Vec::new, say);
            }
            Phase::Fire => Some(attacker::fire_reasons(game, position, temper, &strategy())),
            Phase::Move | Phase::Dash => movement::reason(game, position, temper),
            Phase::Volley => Some(fire::reason(position, temper)),
        };
        kind.map(|kind| Reason::new(kind, line)).into_iter().collect()
    }
}

/// A change of the constants that leads to another plan.
type Change = fn(Temper) -> Temper;

/// The attacker as it is, in a hurry, looking for a fight, and keeping out of harm's way.
const DRIVERS: [Change; 4] = [
    |own| own,
    |own| Temper { drive: 3.0 * own.drive, lure: 0.0, shelling: 0.0, ..own },
    |own| Temper { drive: own.drive / 4.0, stall: 0.0, ..own },
    |own| Temper { caution: 3.0 * own.caution + 4.0, ..own },
];

/// The attacker's fire as it is, with the other rule for guns, and with more and fewer missiles.
const ATTACKERS: [Change; 4] = [
    |own| own,
    |own| Temper { greed: f32::from(own.greed < 1.0), ..own },
    |own| Temper { suffice: 100.0, reserve: 0.0, ..own },
    |own| Temper { suffice: 0.0, ..own },
];

/// The defender as it is, with other targets, and bolder or more careful.
const DEFENDERS: [Change; 10] = [
    |own| own,
    |own| Temper { missile: 0.0, main: 0.0, secondary: 0.0, ap: 0.0, ..own },
    |own| Temper {
        mass: 0.0,
        wary: own.wary / 8.0,
        hover_wary: own.hover_wary / 8.0,
        foot_wary: own.foot_wary / 8.0,
        ..own
    },
    |own| Temper {
        mass: 100.0,
        wary: own.wary + 2.0,
        hover_wary: own.hover_wary + 2.0,
        foot_wary: own.foot_wary + 2.0,
        ..own
    },
    |own| Temper { missile: 4.0 * own.missile, ..own },
    |own| Temper { missile: 0.0, secondary: 2.0 * own.secondary, ..own },
    |own| Temper { guard: own.guard + 0.5, foot_guard: own.foot_guard + 0.5, ..own },
    |own| Temper { ram: own.ram + 4.0, secondary: 0.0, ap: 0.0, ..own },
    |own| Temper { near: own.near + 0.3, ..own },
    |own| Temper { wary: own.wary + 2.0, hover_wary: own.hover_wary + 2.0, detour: 0.0, ..own },
];
