//! How far the cybertank is from its goal: the post, and after its fall the south edge.

use super::map::{Gait, Steps};
use super::{Hex, Position, Siege, UnitKind, Weapon};

/// The most turns that are counted, and those of a cybertank that cannot move.
const NEVER: u16 = 20;

impl Siege {
    /// The steps to the goal itself.
    pub(super) fn steps_to_goal(&self, position: &Position) -> &Steps {
        let map = self.map();
        position.post().map_or_else(|| map.steps_to_edge(), |post| map.steps_to(post, 0, Gait::Climbing))
    }

    /// The movement points from a hex until the cybertank can destroy the post, or has left.
    pub(super) fn steps_left(&self, position: &Position, from: Hex) -> u16 {
        let range = firing_range(position.tank.weapons, UnitKind::Post);
        match position.post() {
            Some(post) => self.map().steps_to(post, range, Gait::Climbing).from(from),
            None => self.map().steps_to_edge().from(from) + 1,
        }
    }

    /// The turns that those points take at its present speed.
    pub(super) fn turns_to_goal(&self, position: &Position, from: Hex) -> u16 {
        match position.tank.speed() {
            0 => NEVER,
            speed => self.steps_left(position, from).div_ceil(speed.into()).min(NEVER),
        }
    }
}

/// The range from which the cybertank can destroy the post or a howitzer. At 0, it has to ram.
pub(super) fn firing_range(weapons: [u8; 4], target: UnitKind) -> u8 {
    let serves = |&weapon: &Weapon| {
        weapons[weapon as usize] > 0 && (weapon != Weapon::Antipersonnel || !target.is_vehicle())
    };
    Weapon::ALL.into_iter().find(serves).map_or(0, Weapon::range)
}
