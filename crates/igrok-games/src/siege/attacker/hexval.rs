//! The tactical loop: what each path of this turn is worth.

use super::super::map::Gait;
use super::super::temper::Temper;
use super::super::{Hex, Position, Siege, Unit, UnitKind};
use super::allocation::{Mark, RAM_HIT, Volley, worth};
use super::paths::{self, Path};
use super::strategy::{Mode, Stop, Strategy};

/// What the classic attacker thinks of ending its move in a hex.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HexValue {
    /// The hex.
    pub hex: Hex,
    /// ATTACKVAL: the worth of what it expects to destroy, on the way and from there.
    pub attack: f32,
    /// DAMAGEVAL: the cost of the fire that can reach the hex, and of the treads lost in rams.
    pub damage: f32,
    /// TARGETVAL: the worth of the ground gained towards the current target.
    pub target: f32,
    /// What the terrain, and the answer to this kind of defence, add.
    pub extra: f32,
}

impl HexValue {
    /// HEXVAL, which is `attack - damage + target + extra`.
    pub fn total(&self) -> f32 {
        self.attack - self.damage + self.target + self.extra
    }
}

/// A path with its value.
#[derive(Clone, Copy, Debug)]
pub(in super::super) struct Scored {
    pub(in super::super) path: Path,
    pub(in super::super) value: HexValue,
    /// Whether it destroys the post, or leaves the map after that. Nothing overrides either.
    pub(super) is_decisive: bool,
}

/// The attack strength that takes one tread unit, on average.
const STRENGTH_PER_TREAD: f32 = 3.0;
/// The %HIT at which a target is as good as destroyed, so that the next stop counts.
const DEALT_WITH: i32 = 50;
/// A hovercraft with no other defender this near is a stray.
const STRAY: u8 = 2;
/// A move across so many columns is a sideways one.
const SIDEWAYS: u8 = 2;

/// Whether a defender can move and then fire on a hex in its coming turn.
pub(super) fn threatens(game: &Siege, unit: Unit, hex: Hex) -> bool {
    let kind = unit.kind;
    unit.disabled <= 1
        && unit.hex.distance(hex) <= kind.speed() + kind.range()
        && (kind.speed() == 0
            || game.map().steps_to(hex, kind.range(), kind.gait()).from(unit.hex) <= kind.speed().into())
}

/// Every path worth taking, the best first. Ties go to progress, then to less damage.
pub(in super::super) fn score_paths(
    game: &Siege,
    position: &Position,
    temper: &Temper,
    strategy: &Strategy,
) -> Vec<Scored> {
    let reach = |unit: &Unit| {
        position.tank.points() + (unit.kind.speed() + unit.kind.range()).max(super::Weapon::Missile.range())
    };
    let near = position
        .units()
        .iter()
        .copied()
        .enumerate()
        .filter(|(_, unit)| unit.hex.distance(strategy.start) <= reach(unit));
    let mut scorer = Scorer { game, position, temper, strategy, near: near.collect(), marks: Vec::new() };
    let mut scored: Vec<Scored> =
        paths::distinct(game, position, strategy.start).into_iter().map(|path| scorer.score(path)).collect();
    scored.sort_by(|one, other| {
        let (own, others) = (&one.value, &other.value);
        (other.is_decisive.cmp(&one.is_decisive))
            .then(others.total().total_cmp(&own.total()))
            .then(others.target.total_cmp(&own.target))
            .then(own.damage.total_cmp(&others.damage))
    });
    scored
}

struct Scorer<'a> {
    game: &'a Siege,
    position: &'a Position,
    temper: &'a Temper,
    strategy: &'a Strategy,
    /// The defenders that some path could hit or be hit by, with their places in the position.
    near: Vec<(usize, Unit)>,
    marks: Vec<Mark>,
}

impl Scorer<'_> {
    fn score(&mut self, path: Path) -> Scored {
        let (temper, strategy) = (self.temper, self.strategy);
        let hex = path.end(None).unwrap_or(strategy.start);

        // Credit the rams and overruns, and see who is left to fire on the last hex.
        self.marks.clear();
        let (mut gain, mut target_hit, mut post_falls) = (0, 0, false);
        let (mut danger, mut mobile, mut mobile_in_reach, mut held_up) = (0, 0, 0, 0u8);
        let mut threats = 0u64;
        let mut unmarked = 0;
        for &(place, whole) in &self.near {
            let blows = path.blows(place);
            let is_dodging = blows == 1 && whole.can_dodge();
            let lost = if is_dodging { 0 } else { blows.min(whole.squads) };
            gain += 100 * worth(whole.kind) * i32::from(lost);
            mobile += if whole.kind.speed() > 0 { u16::from(whole.attack()) } else { 0 };
            if lost == whole.squads {
                post_falls |= whole.kind == UnitKind::Post;
                target_hit += 100 * i32::from(strategy.hex() == Some(whole.hex));
                continue;
            }
            let unit = Unit { squads: whole.squads - lost, ..whole };
            let is_threat = !is_dodging && threatens(self.game, unit, hex);
            let strength = u16::from(unit.attack());
            danger += u16::from(is_threat) * strength;
            if unit.kind.speed() > 0 {
                mobile_in_reach += u16::from(is_threat) * strength;
                held_up += u8::from(self.is_held_up(unit, hex));
            }
            match Mark::new(unit, hex, strategy.hex()) {
                Some(mut mark) => {
                    if is_dodging {
                        mark.ram();
                    }
                    threats |= u64::from(is_threat) << self.marks.len();
                    self.marks.push(mark);
                }
                None if is_dodging => gain += worth(unit.kind) * RAM_HIT,
                None => unmarked += u16::from(is_threat) * strength,
            }
        }

        // Allocate the weapons from there, and estimate the return fire.
        Volley::new(&self.position.tank, temper, strategy.frees_missiles(danger), strategy.post_stands())
            .allocate(&mut self.marks);
        let mut fire = f32::from(unmarked) + STRENGTH_PER_TREAD * f32::from(path.treads_lost);
        for (place, mark) in self.marks.iter().enumerate() {
            gain += mark.gain();
            post_falls |= mark.unit.kind == UnitKind::Post && mark.hit > 0;
            target_hit += mark.hit * i32::from(strategy.hex() == Some(mark.unit.hex));
            if threats >> place & 1 == 1 {
                fire += f32::from(mark.unit.attack()) * (100 - mark.hit) as f32 / 100.0;
            }
        }

        let answer = match strategy.mode {
            Mode::Zigzag => temper.zigzag * self.strays_caught(hex),
            Mode::Divide if mobile > 0 => {
                temper.divide * f32::from(mobile - mobile_in_reach) / f32::from(mobile)
            }
            _ => 0.0,
        };
        let value = HexValue {
            hex,
            attack: gain as f32 / 100.0,
            damage: temper.caution * fire,
            target: self.progress(hex, post_falls, target_hit),
            extra: answer + temper.ridge * f32::from(held_up) + temper.lane * self.lane(hex),
        };
        Scored { path, value, is_decisive: post_falls || path.leaves }
    }

    /// TARGETVAL.
    fn progress(&self, hex: Hex, post_falls: bool, target_hit: i32) -> f32 {
        let Strategy { mode, stops: [target, next], start, .. } = *self.strategy;
        let (temper, tank) = (self.temper, &self.position.tank);
        let gained = |stop: Stop| {
            let steps = stop.steps(self.game.map());
            i32::from(steps.from(start)) - i32::from(steps.from(hex)) + i32::from(tank.hex.is_none())
        };
        let gain = match target_hit {
            _ if post_falls => gained(Stop::Exit),
            DEALT_WITH.. if mode != Mode::Lure => gained(target).max(gained(next)),
            _ => gained(target),
        };
        let drive = temper.drive + if mode == Mode::Rush { temper.rush } else { 0.0 };
        let stall = if gain <= 0 && mode != Mode::Lure { temper.stall } else { 0.0 };
        drive / f32::from(tank.speed().max(1)) * gain as f32 - stall
    }

    /// Whether a ridge lengthens a pursuing vehicle's way to a hex.
    fn is_held_up(&self, unit: Unit, hex: Hex) -> bool {
        let steps = |gait| self.game.map().steps_to(hex, 0, gait).from(unit.hex);
        unit.kind.is_vehicle() && steps(Gait::Vehicle) > steps(Gait::Climbing)
    }

    /// 1 halfway between the centre line and a side, 0 at the centre, and -1 in an edge column.
    fn lane(&self, hex: Hex) -> f32 {
        let columns = self.game.map().columns();
        if hex.column() == 1 || hex.column() == columns {
            return -1.0;
        }
        let from_centre = f32::from((2 * hex.column()).abs_diff(columns + 1)) / f32::from(columns - 1);
        1.0 - (2.0 * from_centre - 1.0).abs()
    }

    /// How many stray hovercraft a sideways move to a hex is expected to destroy.
    fn strays_caught(&self, hex: Hex) -> f32 {
        if hex.column().abs_diff(self.strategy.start.column()) < SIDEWAYS {
            return 0.0;
        }
        let is_stray = |hex: Hex| {
            self.position.units().iter().all(|other| other.hex == hex || other.hex.distance(hex) > STRAY)
        };
        let strays = self
            .marks
            .iter()
            .filter(|mark| mark.unit.kind == UnitKind::Hover && mark.hit > 0 && is_stray(mark.unit.hex));
        strays.map(|mark| mark.hit).sum::<i32>() as f32 / 100.0
    }
}
