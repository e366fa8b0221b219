//! The classic attacker. A strategic loop picks the current target, and a tactical loop scores every path of this
//! turn by `HEXVAL = ATTACKVAL - DAMAGEVAL + TARGETVAL`. It never branches on dice: expected values stand in for them.

mod allocation;
mod hexval;
mod paths;
mod reasons;
mod strategy;

pub use hexval::HexValue;
pub(super) use hexval::{Scored, score_paths};
pub(super) use reasons::{fire_reasons, path_reasons};
pub(super) use strategy::Strategy;

use super::temper::Temper;
use super::{Cybertank, Hex, Order, Position, Siege, Target, Weapon};
use allocation::{Mark, Volley};

/// The orders of the next attack, or the one that ends the phase. The weapons are allocated afresh for each.
pub(super) fn attack(game: &Siege, position: &Position, temper: &Temper, strategy: &Strategy) -> Vec<Order> {
    let marks = marks(game, position, temper, strategy);
    let Some(mark) = next_mark(position, &marks) else { return vec![Order::End] };
    let aim = |weapon: Weapon| {
        let count = mark.weapons[weapon as usize] - position.tank.aimed[weapon as usize];
        (count > 0).then_some(Order::Aim { weapon, at: mark.unit.hex, count })
    };
    Weapon::ALL.into_iter().rev().filter_map(aim).chain([Order::Fire]).collect()
}

/// The defenders in range, with the weapons that have not fired shared out among them. Those that are aimed
/// already are among their target's.
fn marks(game: &Siege, position: &Position, temper: &Temper, strategy: &Strategy) -> Vec<Mark> {
    let Some(hex) = position.tank.hex else { return Vec::new() };
    let danger = position.total(|unit| if hexval::threatens(game, unit, hex) { unit.attack() } else { 0 });
    let is_target = |mark: &Mark| position.target == Some(Target::Unit(mark.unit.hex));
    let share_out = |tank: &Cybertank| {
        let mut marks: Vec<Mark> =
            position.units().iter().filter_map(|&unit| Mark::new(unit, hex, strategy.hex())).collect();
        if let Some(mark) = marks.iter_mut().find(|mark| is_target(mark)) {
            for (weapon, count) in Weapon::ALL.into_iter().zip(tank.aimed).filter(|&(_, count)| count > 0) {
                mark.give(weapon, count);
            }
        }
        Volley::new(tank, temper, strategy.frees_missiles(danger), strategy.post_stands())
            .allocate(&mut marks);
        marks
    };
    // The rules of allocation start from all the weapons. An attack that fits their outcome is finished as they
    // say, and any other is taken as it stands.
    let aimed = position.tank.aimed;
    let used = std::array::from_fn(|weapon| position.tank.used[weapon] - aimed[weapon]);
    let afresh = share_out(&Cybertank { used, aimed: [0; 4], ..position.tank });
    let fits = |mark: &Mark| mark.weapons.iter().zip(&aimed).all(|(allocated, aimed)| allocated >= aimed);
    if afresh.iter().filter(|mark| is_target(mark)).all(fits) { afresh } else { share_out(&position.tank) }
}

/// The pending attack's target, or else the first to be shot at: missiles wait for what the guns achieve.
fn next_mark<'a>(position: &Position, marks: &'a [Mark]) -> Option<&'a Mark> {
    if let Some(target) = position.target {
        return marks.iter().find(|mark| Target::Unit(mark.unit.hex) == target);
    }
    let aimed_at = marks.iter().filter(|mark| mark.gain() > 0);
    aimed_at.min_by_key(|mark| (mark.weapons[Weapon::Missile as usize] > 0, -mark.gain()))
}

/// The orders of the baseline that takes a shortest route to the post and then to the edge, through whatever is in
/// the way.
pub(super) fn straight_step(game: &Siege, position: &Position) -> Order {
    let steps = game.steps_to_goal(position);
    let aside = |hex: Hex| position.post().map_or(0, |post| post.column().abs_diff(hex.column()));
    let mut orders = Vec::new();
    igrok::Game::moves(game, position, &mut orders);
    let rank = |order: &Order| match (*order, position.tank.hex) {
        (Order::Step(hex), _) => (steps.from(hex) + 1, aside(hex)),
        (Order::Leave, _) if position.post().is_none() => (0, 0),
        (Order::Stop, Some(hex)) => (steps.from(hex) + 1, u8::MAX),
        _ => (u16::MAX, 0),
    };
    orders.into_iter().min_by_key(rank).unwrap_or(Order::Stop)
}
