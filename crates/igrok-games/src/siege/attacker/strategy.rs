//! The strategic loop: what kind of defence this is, how to answer it, where to enter and what to make for.

use super::super::goal::firing_range;
use super::super::map::{Gait, Steps};
use super::super::temper::Temper;
use super::super::{Hex, Map, Position, Siege, UnitKind, Weapon};

/// The answer to a kind of defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// Against artillery that has a gap, has lost its escort, or faces a missile for each gun: top speed and all weapons.
    Rush,
    /// Against other artillery: wait on a flank, out of its range, for the mobile units.
    Lure,
    /// Against hovercraft: step sideways to catch strays.
    Zigzag,
    /// Against anything else: stand where only part of the force can reach.
    Divide,
    /// The post has fallen.
    Retreat,
}

/// Something to make for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Howitzer(Hex),
    Post(Hex),
    /// A place to wait.
    Flank(Hex),
    Exit,
}

/// Why the cybertank enters where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Shortest,
    OppositeCorner,
    FewestHovercraft,
}

#[derive(Clone, Copy, Debug)]
pub(in super::super) struct Strategy {
    pub(super) mode: Mode,
    /// The current target, and the plan's stop after it.
    pub(super) stops: [Stop; 2],
    /// Where the cybertank is, or is to enter.
    pub(super) start: Hex,
    pub(super) entry: Option<Entry>,
}

/// So many howitzers make an artillery defence.
const ARTILLERY: u16 = 3;
/// The most howitzers in a plan.
const MOST_STOPS: usize = 3;
/// They are among so many nearest ones, which is all that the two scenarios can buy.
const NEAREST: usize = 10;
/// A route with no more shots than this has little cover.
const FEW_SHOTS: u16 = 2;
/// A howitzer is guarded by this much mobile strength, this near.
const GUARD: (u16, u8) = (3, 4);
/// A mobile force with no more vehicles than this has been thinned.
const THINNED: u16 = 2;
/// The attack strength bearing on the cybertank that puts its missiles in danger.
const DANGER: u16 = 3;

impl Stop {
    pub(super) fn hex(self) -> Option<Hex> {
        match self {
            Self::Howitzer(hex) | Self::Post(hex) | Self::Flank(hex) => Some(hex),
            Self::Exit => None,
        }
    }

    pub(super) fn steps(self, map: &Map) -> &Steps {
        self.hex().map_or_else(|| map.steps_to_edge(), |hex| map.steps_to(hex, 0, Gait::Climbing))
    }
}

impl Strategy {
    pub(in super::super) fn new(game: &Siege, position: &Position, temper: &Temper) -> Self {
        let Some(post) = position.post() else {
            let start = position.tank.hex.unwrap_or_default();
            return Self { mode: Mode::Retreat, stops: [Stop::Exit; 2], start, entry: None };
        };
        let hovercraft = position.count(UnitKind::Hover);
        let mode = match position.count(UnitKind::Howitzer) {
            ARTILLERY.. => Mode::Rush,
            _ if hovercraft > 0 && 4 * hovercraft >= 3 * position.total(|unit| unit.kind.cost()) => {
                Mode::Zigzag
            }
            _ => Mode::Divide,
        };
        let (start, entry) =
            position.tank.hex.map_or_else(|| entry(game.map(), position, post, mode), |hex| (hex, None));
        let mut howitzers: Vec<Hex> = position
            .units()
            .iter()
            .filter(|unit| unit.kind == UnitKind::Howitzer)
            .map(|unit| unit.hex)
            .collect();
        howitzers.sort_by_key(|hex| hex.distance(start));
        let route = Routes::cheapest(game.map(), position, temper, &howitzers, start, post);
        let direct = Self { mode, stops: route.stops, start, entry };

        let is_mobile_vehicle = |kind: UnitKind| kind.is_vehicle() && kind.speed() > 0;
        let waits = mode == Mode::Rush
            && f32::from(position.turn) <= temper.lure
            && route.shots > FEW_SHOTS
            && usize::from(position.tank.count(Weapon::Missile)) < howitzers.len()
            && cover(&howitzers, start) == 0
            && position.total(|unit| is_mobile_vehicle(unit.kind).into()) > THINNED;
        if !waits {
            return direct;
        }
        let guard = |hex: Hex| {
            position.total(|unit| {
                if unit.kind.speed() > 0 && unit.hex.distance(hex) <= GUARD.1 { unit.attack() } else { 0 }
            })
        };
        let unguarded = howitzers.iter().find(|&&hex| guard(hex) < GUARD.0);
        match (unguarded, flank(game.map(), &howitzers, start, post)) {
            (Some(&hex), _) => Self { stops: [Stop::Howitzer(hex), Stop::Post(post)], ..direct },
            (None, Some(hex)) => Self { mode: Mode::Lure, stops: [Stop::Flank(hex); 2], ..direct },
            (None, None) => direct,
        }
    }

    /// The same aims, from where the cybertank has got to.
    pub(in super::super) fn resumed(self, position: &Position) -> Self {
        position.tank.hex.map_or(self, |start| Self { start, entry: None, ..self })
    }

    /// The hex of the current target.
    pub(super) fn hex(&self) -> Option<Hex> {
        self.stops[0].hex()
    }

    pub(super) fn post_stands(&self) -> bool {
        self.mode != Mode::Retreat
    }

    /// Whether missiles may go to any vehicle, with so much attack strength bearing on the cybertank.
    pub(super) fn frees_missiles(&self, danger: u16) -> bool {
        danger >= DANGER || matches!(self.mode, Mode::Rush | Mode::Retreat)
    }
}

/// How many howitzers reach a hex.
fn cover(howitzers: &[Hex], hex: Hex) -> usize {
    howitzers.iter().filter(|howitzer| howitzer.distance(hex) <= UnitKind::Howitzer.range()).count()
}

fn entry(map: &Map, position: &Position, post: Hex, mode: Mode) -> (Hex, Option<Entry>) {
    /// Hovercraft within so many columns of a hex are opposite it.
    const OPPOSITE: u8 = 2;
    let to_side = (post.column() - 1).min(map.columns() - post.column());
    let entry = match mode {
        Mode::Zigzag => Entry::FewestHovercraft,
        _ if to_side < map.columns() / 5 => Entry::OppositeCorner,
        _ => Entry::Shortest,
    };
    let steps = map.steps_to(post, 0, Gait::Climbing);
    let rank = |hex: &Hex| {
        let aside = |other: Hex| other.column().abs_diff(hex.column());
        let first = match entry {
            Entry::Shortest => 0,
            Entry::OppositeCorner => (Hex::MOST - aside(post)).into(),
            Entry::FewestHovercraft => {
                position.total(|unit| (unit.kind == UnitKind::Hover && aside(unit.hex) <= OPPOSITE).into())
            }
        };
        // An odd column starts half a hex nearer, which is no reason to leave the post's own.
        (first, (steps.from(*hex) + u16::from(hex.column() % 2)), aside(post))
    };
    (map.edge().min_by_key(rank).unwrap_or_default(), Some(entry))
}

/// The hex nearest to the post that no howitzer reaches, in the lane on the cybertank's side.
fn flank(map: &Map, howitzers: &[Hex], start: Hex, post: Hex) -> Option<Hex> {
    let quarter = map.columns().div_ceil(4);
    let column = if 2 * start.column() <= map.columns() + 1 { quarter } else { map.columns() + 1 - quarter };
    let lane = (1..=map.rows()).rev().filter_map(|row| Hex::new(column, row)).filter(|&hex| map.is_open(hex));
    lane.take_while(|&hex| cover(howitzers, hex) == 0).min_by_key(|hex| hex.distance(post))
}

/// A list of howitzers followed by the post, as far as it has been walked.
#[derive(Clone, Copy)]
struct Route {
    hex: Hex,
    stops: [Stop; 2],
    len: usize,
    weapons: [u8; 4],
    /// A bit for each howitzer that has been silenced.
    silenced: u64,
    steps: u16,
    shots: u16,
}

/// The search for the cheapest route.
struct Routes<'a> {
    map: &'a Map,
    howitzers: &'a [Hex],
    post: Hex,
    speed: u16,
    shelling: f32,
}

impl<'a> Routes<'a> {
    fn cheapest(
        map: &'a Map,
        position: &Position,
        temper: &Temper,
        howitzers: &'a [Hex],
        hex: Hex,
        post: Hex,
    ) -> Route {
        let tank = &position.tank;
        let routes =
            Self { map, howitzers, post, speed: tank.speed().max(1).into(), shelling: temper.shelling };
        let start = Route {
            hex,
            stops: [Stop::Exit; 2],
            len: 0,
            weapons: tank.weapons,
            silenced: 0,
            steps: 0,
            shots: 0,
        };
        let mut best = routes.walk(start, None);
        routes.extend(start, &mut best);
        best
    }

    fn cost(&self, route: &Route) -> f32 {
        f32::from(route.steps) / f32::from(self.speed) + self.shelling * f32::from(route.shots)
    }

    fn extend(&self, route: Route, best: &mut Route) {
        for howitzer in
            (0..self.howitzers.len().min(NEAREST)).filter(|howitzer| route.silenced >> howitzer & 1 == 0)
        {
            let longer = self.walk(route, Some(howitzer));
            if self.cost(&longer) >= self.cost(best) {
                continue;
            }
            let whole = self.walk(longer, None);
            if self.cost(&whole) < self.cost(best) {
                *best = whole;
            }
            if longer.len < MOST_STOPS {
                self.extend(longer, best);
            }
        }
    }

    /// Walks on by a shortest way until a howitzer, or with `None` the post, is in range.
    fn walk(&self, mut route: Route, howitzer: Option<usize>) -> Route {
        let (stop, goal, kind) = match howitzer.map(|place| self.howitzers[place]) {
            Some(hex) => (Stop::Howitzer(hex), hex, UnitKind::Howitzer),
            None => (Stop::Post(self.post), self.post, UnitKind::Post),
        };
        let steps = self.map.steps_to(goal, firing_range(route.weapons, kind), Gait::Climbing);
        let home = self.map.steps_to(self.post, 0, Gait::Climbing);
        for _ in 0..steps.from(route.hex) {
            // The howitzers fire between two turns, after the cybertank has silenced what it can.
            if route.steps > 0 && route.steps.is_multiple_of(self.speed) {
                let fires = |&(place, hex): &(usize, &Hex)| {
                    route.silenced >> place & 1 == 0 && cover(&[*hex], route.hex) > 0
                };
                route.shots += self.howitzers.iter().enumerate().filter(fires).count() as u16;
            }
            let next = self
                .map
                .neighbours(route.hex, Gait::Climbing)
                .min_by_key(|&hex| (steps.from(hex), home.from(hex)));
            (route.hex, route.steps) = (next.unwrap_or(route.hex), route.steps + 1);
        }
        route.stops.iter_mut().skip(route.len).take(1).for_each(|own| *own = stop);
        route.len += 1;
        route.silenced |= howitzer.map_or(0, |place| 1 << place);
        let missiles = &mut route.weapons[Weapon::Missile as usize];
        *missiles = missiles.saturating_sub(1);
        route
    }
}
