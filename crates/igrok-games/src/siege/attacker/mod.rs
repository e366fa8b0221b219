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
use super::{Hex, Order, Position, Siege, Target, Weapon};
use allocation::{Mark, Volley};

/// The orders of the next attack, or the one that ends the phase. The weapons are allocated afresh for each.
pub(super) fn attack(game: &Siege, position: &Position, temper: &Temper, strategy: &Strategy) -> Vec<Order> {
    let marks = marks(game, position, temper, strategy);
    let Some(mark) = next_mark(position, &marks) else { return vec![Order::End] };
    let aim = |weapon: Weapon| {
        let count = mark.weapons[weapon as usize];
        (count > 0).then_some(Order::Aim { weapon, at: mark.unit.hex, count })
    };
    Weapon::ALL.into_iter().rev().filter_map(aim).chain([Order::Fire]).collect()
}

/// The defenders in range, with the weapons that have not fired shared out among them.
fn marks(game: &Siege, position: &Position, temper: &Temper, strategy: &Strategy) -> Vec<Mark> {
    let Some(hex) = position.tank.hex else { return Vec::new() };
    let mut marks: Vec<Mark> =
        position.units().iter().filter_map(|&unit| Mark::new(unit, hex, strategy.hex())).collect();
    if let Some(attack) = position.attack() {
        marks
            .iter_mut()
            .filter(|mark| Target::Unit(mark.unit.hex) == attack.target)
            .for_each(|mark| mark.add(attack.strength));
    }
    let danger = position.total(|unit| if hexval::threatens(game, unit, hex) { unit.attack() } else { 0 });
    Volley::new(&position.tank, temper, strategy.frees_missiles(danger), strategy.post_stands())
        .allocate(&mut marks);
    marks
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
