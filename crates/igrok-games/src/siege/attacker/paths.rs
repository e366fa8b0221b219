//! The paths that the cybertank can take in what is left of its turn.

use super::super::cybertank::{RAMS, TOP_SPEED};
use super::super::map::Gait;
use super::super::{Hex, Order, Position, Siege, UnitKind, Weapon};

const LONGEST: usize = TOP_SPEED as usize;

/// The hex after each movement point. The same hex twice running is a stay.
#[derive(Clone, Copy, Debug, Default)]
pub(in super::super) struct Path {
    hexes: [Hex; LONGEST],
    len: u8,
    /// Whether a last point takes the cybertank off the map.
    pub(super) leaves: bool,
    /// A bit for each unit, by its place in the position, that is rammed or overrun once, twice and three times.
    victims: [u64; LONGEST],
    rams: u8,
    pub(super) treads_lost: u8,
}

impl Path {
    fn hexes(&self) -> &[Hex] {
        &self.hexes[..self.len.into()]
    }

    /// The last hex, for a cybertank that starts from `start`.
    pub(in super::super) fn end(&self, start: Option<Hex>) -> Option<Hex> {
        self.hexes().last().copied().or(start)
    }

    /// How often it rams or overruns the unit with this place in the position.
    pub(super) fn blows(&self, place: usize) -> u8 {
        self.victims.iter().map(|victims| (victims >> place & 1) as u8).sum()
    }

    /// Its orders, with `stop` if it leaves points unspent.
    pub(in super::super) fn orders(&self, position: &Position) -> Vec<Order> {
        let tank = &position.tank;
        let before = std::iter::once(tank.hex).chain(self.hexes().iter().copied().map(Some));
        let step = |(&hex, before)| if before == Some(hex) { Order::Stay } else { Order::Step(hex) };
        let last = if self.leaves { Order::Leave } else { Order::Stop };
        let last = (self.points_left(position) > 0).then_some(last);
        self.hexes().iter().zip(before).map(step).chain(last).collect()
    }

    fn points_left(&self, position: &Position) -> u8 {
        let tank = &position.tank;
        tank.speed_with(tank.treads - self.treads_lost).saturating_sub(tank.spent + self.len)
    }

    /// The path with one more point spent to be in a hex, unless that takes a ram that it must not make.
    fn then(mut self, position: &Position, hex: Hex) -> Option<Self> {
        self.hexes[usize::from(self.len)] = hex;
        self.len += 1;
        let Some(place) = position.place_of(hex) else { return Some(self) };
        let (unit, blows, tank) = (position.units()[place], self.blows(place), &position.tank);
        let lives = match unit.kind {
            UnitKind::Infantry if tank.count(Weapon::Antipersonnel) == 0 => 0,
            _ => unit.squads + u8::from(unit.can_dodge()),
        };
        if blows < lives {
            self.victims[usize::from(blows)] |= 1 << place;
            self.rams += u8::from(unit.kind != UnitKind::Infantry);
            self.treads_lost += unit.kind.ram_cost();
        }
        (tank.rams + self.rams <= RAMS && self.treads_lost < tank.treads).then_some(self)
    }
}

/// Shows `visit` every path, the empty one too: each point is a step or a stay. A cybertank that has yet to enter
/// does so at `entry`.
fn for_each(game: &Siege, position: &Position, entry: Hex, visit: &mut impl FnMut(Path)) {
    fn extend(game: &Siege, position: &Position, path: Path, hex: Hex, visit: &mut impl FnMut(Path)) {
        visit(path);
        if path.points_left(position) == 0 {
            return;
        }
        for next in game.map().neighbours(hex, Gait::Climbing).chain([hex]) {
            // A path begins with a stay only where there is a victim to stay for.
            let has_point = |longer: &Path| path.len > 0 || next != hex || longer.victims != path.victims;
            if let Some(longer) = path.then(position, next).filter(has_point) {
                extend(game, position, longer, next, visit);
            }
        }
    }
    match position.tank.hex {
        Some(hex) => extend(game, position, Path::default(), hex, visit),
        None => Path::default()
            .then(position, entry)
            .into_iter()
            .for_each(|path| extend(game, position, path, entry, visit)),
    }
}

/// The paths worth scoring: the shortest for each last hex and set of victims, and once the post has fallen, those
/// that leave the map.
pub(super) fn distinct(game: &Siege, position: &Position, entry: Hex) -> Vec<Path> {
    let (start, may_leave) = (position.tank.hex.unwrap_or(entry), position.post().is_none());
    // For each last hex, by its column and row modulo 8, the places in `paths` of those that end there.
    let mut by_end = [[u16::MAX; 8]; 8];
    let mut paths: Vec<(Path, u16)> = Vec::with_capacity(64);
    for_each(game, position, entry, &mut |path| {
        let end = path.end(None).unwrap_or(start);
        let head = &mut by_end[usize::from(end.column() % 8)][usize::from(end.row() % 8)];
        let mut place = *head;
        while let Some((known, earlier)) = paths.get_mut(usize::from(place)) {
            if known.victims == path.victims {
                if path.len < known.len {
                    *known = path;
                }
                return;
            }
            place = *earlier;
        }
        let earlier = std::mem::replace(head, paths.len() as u16);
        paths.push((path, earlier));
    });
    let leaving = |path: Path| {
        let is_at_edge = path.end(None).unwrap_or(start).row() == game.map().rows();
        Path { leaves: may_leave && is_at_edge && path.points_left(position) > 0, ..path }
    };
    paths.into_iter().map(|(path, _)| leaving(path)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use igrok::Notation;

    use super::*;

    fn paths(text: &str) -> (Position, Vec<Path>, Vec<Path>) {
        let game = Siege::default();
        let (position, mut all) = (game.parse_position(text).unwrap(), Vec::new());
        for_each(&game, &position, Hex::default(), &mut |path| all.push(path));
        let kept = distinct(&game, &position, Hex::default());
        (position, all, kept)
    }

    #[test]
    fn open_ground_has_57_paths_for_each_side() {
        let (position, all, kept) = paths("tank=0819 post@0801");
        assert_eq!(all.iter().filter(|path| path.len > 0).count(), 342);
        assert_eq!(
            all.iter().filter(|path| path.hexes().first() == "0818".parse().ok().as_ref()).count(),
            57
        );
        assert_eq!(all.iter().map(|path| path.end(position.tank.hex)).collect::<BTreeSet<_>>().len(), 37);
        assert_eq!(kept.len(), 37);
        assert!(
            kept.iter().all(|path| path
                .end(None)
                .is_none_or(|end| end.distance("0819".parse().unwrap()) == path.len))
        );
    }

    #[test]
    fn detours_and_stays_are_kept_only_for_a_victim() {
        let has = |text: &str, orders: &str| {
            let (position, _, kept) = paths(text);
            let written = |path: &Path| {
                path.orders(&position).iter().map(|order| order.text(&position)).collect::<Vec<_>>()
            };
            kept.iter().any(|path| written(path).join(" ") == orders)
        };
        assert!(has("tank=0819 post@0801 heavy@0818", "0818 stay 0817"));
        assert!(has("tank=0819 post@0801 heavy@0818", "0818 0819 stop"));
        assert!(has("tank=0819 post@0801 infantry@0819/3", "stay stay stay"));
        assert!(!has("tank=0819 post@0801", "0818 stay 0817"));
        // The ram costs a point of speed, and the last tread unit is never given up.
        assert!(!has("tank=0819 treads=31 post@0801 heavy@0818", "0818 0817 0816"));
        assert!(has("tank=0819 treads=3 post@0801 heavy@0818", "0818"));
        assert!(!has("tank=0819 treads=2 post@0801 heavy@0818", "0818"));
    }
}
