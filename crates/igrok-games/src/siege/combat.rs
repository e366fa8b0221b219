//! The combat table.

use std::fmt;

/// A column of the combat table. It prints as `1:2`, `3:1` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Odds(u8);

/// What a roll of the die gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// Nothing.
    Miss,
    /// `D`: it disables a vehicle, destroys a disabled one, removes a squad, and does not harm the cybertank.
    Disable,
    /// `X`: it destroys the target.
    Destroy,
}

/// By column, the lowest rolls that give a `D` and an `X`.
const TABLE: [(u8, u8); 7] = [(7, 7), (5, 6), (3, 5), (2, 4), (1, 3), (1, 2), (1, 1)];

impl Odds {
    /// The column of every attack on the treads.
    pub(super) const EVEN: Self = Self(2);

    /// The column for an attack on a defence, rounded down.
    pub fn new(attack: u16, defence: u8) -> Self {
        let defence = u16::from(defence);
        // Comparing is quicker than dividing, and needs no case for a defence of 0.
        let whole: u8 = (1..=5).map(|times| u8::from(attack >= times * defence)).sum();
        Self(u8::from(2 * attack >= defence) + whole)
    }

    /// What a roll from 1 to 6 gives.
    pub fn effect(self, roll: u8) -> Effect {
        match TABLE[usize::from(self.0)] {
            (_, destroys) if roll >= destroys => Effect::Destroy,
            (disables, _) if roll >= disables => Effect::Disable,
            _ => Effect::Miss,
        }
    }

    /// How many of the die's six faces give an effect.
    pub fn faces(self, effect: Effect) -> u8 {
        let (disables, destroys) = TABLE[usize::from(self.0)];
        match effect {
            Effect::Miss => disables - 1,
            Effect::Disable => destroys - disables,
            Effect::Destroy => 7 - destroys,
        }
    }

    /// Whether the die matters.
    pub(super) fn needs_roll(self) -> bool {
        self.effect(1) != self.effect(6)
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["<1:2", "1:2", "1:1", "2:1", "3:1", "4:1", "5:1"][usize::from(self.0)])
    }
}
