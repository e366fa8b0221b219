//! The defender's units.

use super::Hex;
use super::map::Gait;

/// A kind of defending unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    /// The command post, which the cybertank has come to destroy.
    #[default]
    Post,
    /// A howitzer, which cannot move.
    Howitzer,
    /// A heavy tank.
    Heavy,
    /// A rocket tank.
    Rocket,
    /// A hovercraft, which moves again after the defender has fired.
    Hover,
    /// One to three squads of infantry.
    Infantry,
}

/// What stands in one hex: a vehicle, the post, or a group of squads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Unit {
    /// Where it is.
    pub hex: Hex,
    /// What it is.
    pub kind: UnitKind,
    /// The squads of a group, and 1 for anything else. Counts of squads below treat a vehicle as one.
    pub squads: u8,
    /// How many squads have moved in this phase, or have fired or joined the pending attack in it.
    pub spent: u8,
    /// How many squads have joined the pending attack.
    pub aimed: u8,
    /// How many of the defender's turns begin before it works again.
    pub(super) disabled: u8,
    /// Whether antipersonnel guns have attacked it this turn.
    pub(super) swept: bool,
}

/// The most squads in a hex.
pub(super) const STACK: u8 = 3;
/// The hexes of a hovercraft's second move.
pub(super) const DASH: u8 = 3;

impl UnitKind {
    /// Every kind.
    pub const ALL: [Self; 6] =
        [Self::Post, Self::Howitzer, Self::Heavy, Self::Rocket, Self::Hover, Self::Infantry];

    /// Its word in orders, positions and map files. The message `unit-NAME` has its name for people.
    pub fn name(self) -> &'static str {
        ["post", "howitzer", "heavy", "rocket", "hover", "infantry"][self as usize]
    }

    /// The attack strength of a vehicle, or of one squad.
    pub fn attack(self) -> u8 {
        [0, 6, 4, 3, 2, 1][self as usize]
    }

    /// How many hexes it fires.
    pub fn range(self) -> u8 {
        [0, 8, 2, 4, 2, 1][self as usize]
    }

    /// The defence of a vehicle, or of one squad.
    pub fn defence(self) -> u8 {
        [0, 1, 3, 2, 2, 1][self as usize]
    }

    /// How many hexes it moves before firing.
    pub fn speed(self) -> u8 {
        [0, 0, 3, 2, 4, 2][self as usize]
    }

    /// Its price in vehicle points.
    pub fn cost(self) -> u8 {
        [0, 2, 1, 1, 1, 0][self as usize]
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    pub(super) fn is_vehicle(self) -> bool {
        self.cost() > 0
    }

    pub(super) fn gait(self) -> Gait {
        if self.is_vehicle() { Gait::Vehicle } else { Gait::Climbing }
    }

    /// The tread units that the cybertank loses in a ram, whichever of the two drives into the other.
    pub(super) fn ram_cost(self) -> u8 {
        [0, 1, 2, 1, 1, 0][self as usize]
    }
}

impl Unit {
    pub(super) fn new(kind: UnitKind, hex: Hex, squads: u8) -> Self {
        Self { hex, kind, squads, ..Self::default() }
    }

    /// Whether it can neither move nor fire for now.
    pub fn is_disabled(self) -> bool {
        self.disabled > 0
    }

    /// Its attack strength.
    pub fn attack(self) -> u8 {
        self.kind.attack() * self.squads
    }

    /// Its defence.
    pub fn defence(self) -> u8 {
        self.kind.defence() * self.squads
    }

    /// How many squads may still act in this phase.
    pub(super) fn ready(self) -> u8 {
        if self.is_disabled() { 0 } else { self.squads - self.spent }
    }

    /// Whether a `D` destroys it.
    pub(super) fn is_frail(self) -> bool {
        self.is_disabled() || self.kind == UnitKind::Infantry && self.squads == 1
    }

    /// Whether the die decides what a ram does to it.
    pub(super) fn can_dodge(self) -> bool {
        self.kind.is_vehicle() && self.kind.speed() > 0 && !self.is_disabled()
    }
}
