//! Sharing the weapons out among the defenders in range, and the %HIT and ATTACKVAL that follow.

use std::cmp::Reverse;

use super::super::temper::Temper;
use super::super::{Cybertank, Effect, Hex, Odds, Unit, UnitKind, Weapon};

/// %HIT: the chance of a kill, in percent. A `D` is half a kill, or a whole one on a frail target.
pub(super) fn percent_hit(odds: Odds, is_frail: bool) -> i32 {
    let twelfths = 2 * odds.faces(Effect::Destroy) + (1 + u8::from(is_frail)) * odds.faces(Effect::Disable);
    (100 * i32::from(twelfths) + 6) / 12
}

/// The %HIT of a ram that the die decides: half the time a kill, and otherwise half of one.
pub(super) const RAM_HIT: i32 = 75;

/// What a vehicle, the post or one squad is worth.
pub(super) fn worth(kind: UnitKind) -> i32 {
    match kind {
        UnitKind::Post => 255,
        UnitKind::Howitzer => 200,
        UnitKind::Infantry => 20,
        _ => 100,
    }
}

/// A defender in range, and what has been allocated to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub(super) unit: Unit,
    distance: u8,
    /// Its distance from the current target.
    aside: u8,
    /// The %HIT of a ram that it has had.
    rammed: i32,
    strength: u16,
    /// By [`Weapon`].
    pub(super) weapons: [u8; 4],
    pub(super) hit: i32,
}

impl Mark {
    /// A defender as seen from a hex, if any weapon could reach it.
    pub(super) fn new(unit: Unit, from: Hex, target: Option<Hex>) -> Option<Self> {
        let distance = unit.hex.distance(from);
        (distance <= Weapon::Missile.range()).then(|| {
            let aside = target.map_or(0, |target| target.distance(unit.hex));
            Self { unit, distance, aside, rammed: 0, strength: 0, weapons: [0; 4], hit: 0 }
        })
    }

    /// Credits a ram that leaves it disabled or destroyed.
    pub(super) fn ram(&mut self) {
        (self.rammed, self.hit) = (RAM_HIT, RAM_HIT);
    }

    pub(super) fn add(&mut self, strength: u16) {
        self.hit = self.hit_with(strength);
        self.strength += strength;
    }

    /// Its part of ATTACKVAL, in hundredths.
    pub(super) fn gain(&self) -> i32 {
        self.worth() * self.hit
    }

    fn worth(&self) -> i32 {
        worth(self.unit.kind) * i32::from(self.unit.squads)
    }

    fn hit_with(&self, more: u16) -> i32 {
        let odds = Odds::new(self.strength + more, self.unit.defence());
        self.rammed + (100 - self.rammed) * percent_hit(odds, self.unit.is_frail() || self.rammed > 0) / 100
    }

    pub(super) fn give(&mut self, weapon: Weapon, count: u8) {
        self.weapons[weapon as usize] += count;
        self.add(u16::from(count) * u16::from(weapon.attack()));
    }
}

/// The weapons of one turn, and the policy for them.
#[derive(Clone, Copy)]
pub(super) struct Volley {
    /// By [`Weapon`].
    ready: [u8; 4],
    /// Whether missiles may go to vehicles other than howitzers.
    missiles_are_free: bool,
    /// How many missiles are kept for the post.
    reserve: u8,
    suffice: i32,
    is_greedy: bool,
}

impl Volley {
    pub(super) fn new(tank: &Cybertank, temper: &Temper, missiles_are_free: bool, post_stands: bool) -> Self {
        let reserve = if post_stands { temper.reserve as u8 } else { 0 };
        let ready = Weapon::ALL.map(|weapon| tank.ready(weapon));
        Self {
            ready,
            missiles_are_free,
            reserve,
            suffice: temper.suffice as i32,
            is_greedy: temper.greed >= 1.0,
        }
    }

    pub(super) fn allocate(self, marks: &mut [Mark]) {
        spread_antipersonnel(self.ready[Weapon::Antipersonnel as usize], marks);
        // Main guns are kept back only for a target that the secondaries cannot reach.
        let order = match marks.iter().any(|mark| mark.distance == Weapon::Main.range()) {
            true => [Weapon::Secondary, Weapon::Main, Weapon::Missile],
            false => [Weapon::Main, Weapon::Secondary, Weapon::Missile],
        };
        for weapon in order {
            for left in (1..=self.ready[weapon as usize]).rev() {
                let rank = |mark: &&mut Mark| {
                    let gain = || mark.worth() * (mark.hit_with(weapon.attack().into()) - mark.hit);
                    let first = if self.is_greedy { -gain() } else { mark.hit };
                    (mark.unit.kind != UnitKind::Post, first, Reverse(mark.worth()), mark.aside)
                };
                let Some(mark) =
                    marks.iter_mut().filter(|mark| self.suits(weapon, left, mark)).min_by_key(rank)
                else {
                    break;
                };
                mark.give(weapon, 1);
            }
        }
    }

    /// Whether one of the `left` weapons of a kind may go to a target.
    fn suits(&self, weapon: Weapon, left: u8, mark: &Mark) -> bool {
        let may_take_missile = || match mark.unit.kind {
            UnitKind::Post => true,
            UnitKind::Infantry => false,
            _ if left <= self.reserve => false,
            kind => mark.hit < self.suffice && (kind == UnitKind::Howitzer || self.missiles_are_free),
        };
        mark.distance <= weapon.range() && mark.hit < 100 && (weapon != Weapon::Missile || may_take_missile())
    }
}

/// Each group can be attacked only once, so the guns are spread to hit as many as possible.
fn spread_antipersonnel(mut guns: u8, marks: &mut [Mark]) {
    /// The odds of each pass in halves, and whether it takes in single squads.
    const PASSES: [(u8, bool); 8] =
        [(1, true), (2, true), (4, false), (6, false), (8, false), (4, true), (6, true), (8, true)];
    let weapon = Weapon::Antipersonnel;
    let mut groups = Vec::new();
    for mark in marks.iter_mut().filter(|mark| mark.distance <= weapon.range() && mark.hit < 100) {
        match mark.unit.kind {
            UnitKind::Post if guns > 0 => {
                mark.give(weapon, 1);
                guns -= 1;
            }
            UnitKind::Infantry if !mark.unit.swept => groups.push(mark),
            _ => {}
        }
    }
    groups.sort_by_key(|group| Reverse(group.unit.squads));
    let len = groups.len();
    for (pass, (halves, with_singles)) in PASSES.into_iter().enumerate() {
        for place in 0..len {
            let group = &mut groups[if pass == 0 { len - 1 - place } else { place }];
            let more =
                (halves * group.unit.squads).div_ceil(2).saturating_sub(group.weapons[weapon as usize]);
            if (1..=guns).contains(&more) && (with_singles || group.unit.squads > 1) {
                group.give(weapon, more);
                guns -= more;
            }
        }
    }
    if let Some(last) = groups.last_mut().filter(|_| guns > 0) {
        last.give(weapon, guns);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The weapons that each defender gets from 0810, with its %HIT, and ATTACKVAL in hundredths.
    fn allocated(weapons: [u8; 4], free: bool, units: &[(UnitKind, &str, u8)]) -> (Vec<([u8; 4], i32)>, i32) {
        let hex = |name: &str| name.parse::<Hex>().unwrap();
        let mark =
            |&(kind, at, squads)| Mark::new(Unit::new(kind, hex(at), squads), hex("0810"), Some(hex("0801")));
        let mut marks: Vec<Mark> = units.iter().filter_map(mark).collect();
        let published = Temper { greed: 0.0, suffice: 60.0, reserve: 1.0, ..Temper::TUNED };
        Volley::new(&Cybertank::new(45, weapons), &published, free, true).allocate(&mut marks);
        (marks.iter().map(|mark| (mark.weapons, mark.hit)).collect(), marks.iter().map(Mark::gain).sum())
    }

    #[test]
    fn the_hit_table_follows_from_the_combat_table() {
        let column =
            |is_frail| [2, 3, 6, 12, 18, 24, 30].map(|attack| percent_hit(Odds::new(attack, 6), is_frail));
        assert_eq!(column(false), [0, 25, 50, 67, 83, 92, 100]);
        assert_eq!(column(true), [0, 33, 67, 83, 100, 100, 100]);
    }

    #[test]
    fn antipersonnel_guns_are_spread_as_in_the_published_example() {
        let groups = [("0809", 3), ("0910", 2), ("0911", 2), ("0811", 1), ("0711", 1)];
        let groups = groups.map(|(hex, squads)| (UnitKind::Infantry, hex, squads));
        let spread = |guns| {
            let (marks, value) = allocated([0, 0, 0, guns], true, &groups);
            (marks.iter().map(|&(weapons, hit)| (weapons[3], hit)).collect::<Vec<_>>(), value)
        };
        assert_eq!(spread(6).0, [(2, 25), (1, 25), (1, 25), (1, 67), (1, 67)]);
        assert_eq!(spread(8), (vec![(3, 50), (2, 50), (1, 25), (1, 67), (1, 67)], 8680));
        assert_eq!(spread(12), (vec![(6, 67), (2, 50), (2, 50), (1, 67), (1, 67)], 10700));
    }

    #[test]
    fn secondaries_go_to_the_target_with_the_lowest_hit() {
        let units = [(UnitKind::Heavy, "0812", 1), (UnitKind::Hover, "0808", 1)];
        assert_eq!(
            allocated([0, 0, 4, 0], true, &units),
            (vec![([0, 0, 2, 0], 67), ([0, 0, 2, 0], 83)], 15000)
        );
        assert_eq!(allocated([0, 0, 1, 0], true, &units).0, [([0; 4], 0), ([0, 0, 1, 0], 50)]);
    }

    #[test]
    fn missiles_are_held_for_what_needs_them() {
        let missiles = |weapons, free, kind, hex| allocated(weapons, free, &[(kind, hex, 1)]).0[0].0[0];
        assert_eq!(missiles([2, 0, 0, 0], false, UnitKind::Post, "0805"), 1);
        assert_eq!(missiles([2, 0, 0, 0], false, UnitKind::Howitzer, "0805"), 1);
        assert_eq!(missiles([2, 0, 0, 0], false, UnitKind::Heavy, "0805"), 0);
        assert_eq!(missiles([2, 0, 0, 0], true, UnitKind::Heavy, "0805"), 1);
        assert_eq!(missiles([2, 0, 0, 0], true, UnitKind::Infantry, "0805"), 0);
        assert_eq!(missiles([1, 0, 0, 0], true, UnitKind::Howitzer, "0805"), 0);
        assert_eq!(missiles([1, 0, 0, 0], true, UnitKind::Post, "0805"), 1);
        assert_eq!(missiles([2, 1, 4, 0], true, UnitKind::Heavy, "0808"), 0);
    }
}
