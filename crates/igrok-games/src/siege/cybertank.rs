//! The cybertank and its weapons.

use super::Hex;

/// A kind of weapon on the cybertank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weapon {
    /// A missile, which is gone once fired.
    Missile,
    /// A main gun.
    Main,
    /// A secondary gun.
    Secondary,
    /// An antipersonnel gun, which harms only infantry and the post.
    Antipersonnel,
}

impl Weapon {
    /// Every kind, the longest range first.
    pub const ALL: [Self; 4] = [Self::Missile, Self::Main, Self::Secondary, Self::Antipersonnel];

    /// Its word in orders. The message `part-NAME` has its name for people.
    pub fn name(self) -> &'static str {
        ["missile", "main", "secondary", "ap"][self as usize]
    }

    /// Its attack strength.
    pub fn attack(self) -> u8 {
        [6, 4, 3, 1][self as usize]
    }

    /// How many hexes it fires.
    pub fn range(self) -> u8 {
        [5, 3, 2, 1][self as usize]
    }

    /// Its defence.
    pub fn defence(self) -> u8 {
        [3, 4, 3, 1][self as usize]
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|weapon| weapon.name() == name)
    }
}

/// The attacker's one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cybertank {
    pub(super) hex: Option<Hex>,
    pub(super) has_left: bool,
    pub(super) treads: u8,
    pub(super) full_treads: u8,
    /// By [`Weapon`], as are the next two.
    pub(super) weapons: [u8; 4],
    /// Those that have fired this turn, or have joined the pending attack.
    pub(super) used: [u8; 4],
    pub(super) aimed: [u8; 4],
    /// The movement points spent this turn.
    pub(super) spent: u8,
    pub(super) rams: u8,
}

/// The most rams in a turn.
pub(super) const RAMS: u8 = 2;
/// The speed with whole treads.
pub(super) const TOP_SPEED: u8 = 3;

impl Cybertank {
    pub(super) const MEDIUM: Self = Self::new(45, [2, 1, 4, 8]);
    pub(super) const LARGE: Self = Self::new(60, [6, 2, 6, 12]);

    pub(super) const fn new(treads: u8, weapons: [u8; 4]) -> Self {
        let (used, aimed) = ([0; 4], [0; 4]);
        Self {
            hex: None,
            has_left: false,
            treads,
            full_treads: treads,
            weapons,
            used,
            aimed,
            spent: 0,
            rams: 0,
        }
    }

    /// Where it is, unless it has yet to enter or has left.
    pub fn hex(&self) -> Option<Hex> {
        self.hex
    }

    /// The tread units left.
    pub fn treads(&self) -> u8 {
        self.treads
    }

    /// The tread units that it started with.
    pub fn full_treads(&self) -> u8 {
        self.full_treads
    }

    /// The movement points of a whole turn, from 0 to 3.
    pub fn speed(&self) -> u8 {
        self.speed_with(self.treads)
    }

    /// The movement points left, while it drives.
    pub fn points(&self) -> u8 {
        self.speed().saturating_sub(self.spent)
    }

    /// How many weapons of a kind it has left.
    pub fn count(&self, weapon: Weapon) -> u8 {
        self.weapons[weapon as usize]
    }

    /// How many of those may still fire this turn.
    pub fn ready(&self, weapon: Weapon) -> u8 {
        self.count(weapon) - self.used[weapon as usize]
    }

    pub(super) fn speed_with(&self, treads: u8) -> u8 {
        (u16::from(TOP_SPEED) * u16::from(treads)).div_ceil(self.full_treads.into()) as u8
    }

    pub(super) fn is_destroyed(&self) -> bool {
        self.treads == 0 && self.weapons == [0; 4]
    }
}
