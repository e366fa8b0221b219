//! A position: the units, the cybertank and how far the turn has gone.

use std::hash::{Hash, Hasher};

use igrok::Seat;

use super::rules::{ATTACKER, DEFENDER};
use super::{Cybertank, Hex, Odds, Unit, UnitKind, Weapon};

/// A part of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    /// The defender places its force, before the first turn.
    Setup,
    /// The cybertank moves, rams and overruns.
    Drive,
    /// The cybertank fires.
    Fire,
    /// The defenders move.
    Move,
    /// The defenders fire.
    Volley,
    /// Hovercraft move again.
    Dash,
}

impl Phase {
    pub(super) const ALL: [Self; 6] =
        [Self::Setup, Self::Drive, Self::Fire, Self::Move, Self::Volley, Self::Dash];

    /// Its word in positions. The message `phase-NAME` describes it for people.
    pub fn name(self) -> &'static str {
        ["setup", "drive", "fire", "move", "volley", "dash"][self as usize]
    }

    /// Who acts in it.
    pub fn seat(self) -> Seat {
        if self.is_attackers() { ATTACKER } else { DEFENDER }
    }

    pub(super) fn is_attackers(self) -> bool {
        matches!(self, Self::Drive | Self::Fire)
    }
}

/// What an attack is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// The defender in a hex.
    Unit(Hex),
    /// One of the cybertank's weapons.
    Weapon(Weapon),
    /// The cybertank's treads.
    Treads,
}

/// An attack that is being put together, or waits for its die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// What it is aimed at.
    pub target: Target,
    /// The attack strength that has joined it.
    pub strength: u16,
    /// Its column of the combat table.
    pub odds: Odds,
}

/// The most units of a defence, counting each squad and the post.
pub(super) const MOST_UNITS: usize = 64;

/// A moment of a siege.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) turn: u16,
    pub(super) phase: Phase,
    pub(super) tank: Cybertank,
    /// The target of the pending attack.
    pub(super) target: Option<Target>,
    /// Whether the die is to decide that attack or, with none, a ram.
    pub(super) rolling: bool,
    /// The first `len` are in play, in the order of their hexes.
    units: [Unit; MOST_UNITS],
    len: u8,
}

impl Position {
    /// An empty map, ready for the set-up.
    pub(super) fn new(tank: Cybertank) -> Self {
        let units = [Unit::default(); MOST_UNITS];
        Self { turn: 1, phase: Phase::Setup, tank, target: None, rolling: false, units, len: 0 }
    }

    /// The turn, from 1.
    pub fn turn(&self) -> u16 {
        self.turn
    }

    /// The part of the turn.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The cybertank.
    pub fn cybertank(&self) -> &Cybertank {
        &self.tank
    }

    /// The defenders, one for each hex that has any, in the order of their hexes.
    pub fn units(&self) -> &[Unit] {
        &self.units[..self.len.into()]
    }

    /// The defender in a hex.
    pub fn unit_at(&self, hex: Hex) -> Option<Unit> {
        self.place_of(hex).map(|place| self.units[place])
    }

    /// Where the command post stands, if it does.
    pub fn post(&self) -> Option<Hex> {
        self.units().iter().find(|unit| unit.kind == UnitKind::Post).map(|unit| unit.hex)
    }

    /// The attack strength of all the defenders.
    pub fn strength(&self) -> u16 {
        self.total(Unit::attack)
    }

    /// The pending attack.
    pub fn attack(&self) -> Option<Attack> {
        let target = self.target?;
        let guns = Weapon::ALL
            .map(|weapon| u16::from(self.tank.aimed[weapon as usize]) * u16::from(weapon.attack()));
        let strength = guns.iter().sum::<u16>() + self.total(|unit| unit.aimed * unit.kind.attack());
        let odds = match target {
            Target::Unit(hex) => Odds::new(strength, self.unit_at(hex)?.defence()),
            Target::Weapon(weapon) => Odds::new(strength, weapon.defence()),
            Target::Treads => Odds::EVEN,
        };
        Some(Attack { target, strength, odds })
    }

    /// The sum of a figure over the defenders.
    pub(super) fn total(&self, figure: impl Fn(Unit) -> u8) -> u16 {
        self.units().iter().map(|&unit| u16::from(figure(unit))).sum()
    }

    /// How many vehicles or squads of a kind there are.
    pub(super) fn count(&self, kind: UnitKind) -> u16 {
        self.total(|unit| if unit.kind == kind { unit.squads } else { 0 })
    }

    /// The place in [`units`](Self::units) of the defender in a hex.
    pub(super) fn place_of(&self, hex: Hex) -> Option<usize> {
        self.units().binary_search_by_key(&hex, |unit| unit.hex).ok()
    }

    /// The units, for any change but to their hexes.
    pub(super) fn units_mut(&mut self) -> &mut [Unit] {
        &mut self.units[..self.len.into()]
    }

    /// Puts a unit on the map. Squads merge with those that are there.
    pub(super) fn add(&mut self, unit: Unit) {
        match self.units().binary_search_by_key(&unit.hex, |unit| unit.hex) {
            Ok(place) => {
                self.units[place].squads += unit.squads;
                self.units[place].spent += unit.spent;
            }
            Err(place) => {
                self.units.copy_within(place..self.len.into(), place + 1);
                self.units[place] = unit;
                self.len += 1;
            }
        }
    }

    /// Takes so many squads off the map, and the unit with its last one.
    pub(super) fn remove(&mut self, place: usize, squads: u8) {
        self.units[place].squads -= squads;
        if self.units[place].squads == 0 {
            self.units.copy_within(place + 1..self.len.into(), place);
            self.len -= 1;
        }
    }

    /// All that tells one position from another.
    fn essence(&self) -> impl Eq + Hash {
        (self.turn, self.phase, &self.tank, self.target, self.rolling, self.units())
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.essence() == other.essence()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.essence().hash(state);
    }
}
