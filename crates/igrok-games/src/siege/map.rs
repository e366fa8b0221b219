//! The terrain, and the distances across it.

use std::sync::OnceLock;

use super::{Hex, Side};

/// The battlefield: its size, zones, craters and ridges.
#[derive(Clone, Debug)]
pub struct Map {
    columns: u8,
    rows: u8,
    rear: u8,
    forward: u8,
    craters: Vec<Hex>,
    ridges: Vec<(Hex, Side)>,
    open: Vec<bool>,
    /// For each hex and [`Gait`], a bit for each side that can be crossed.
    exits: Vec<[u8; 2]>,
    /// What [`steps_to`](Self::steps_to) has worked out.
    steps: Vec<OnceLock<Steps>>,
}

/// Whether ridges stop a mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gait {
    /// Infantry and the cybertank.
    Climbing,
    Vehicle,
}

/// The steps from each hex to some goal.
#[derive(Clone, Debug)]
pub(super) struct Steps(Box<[u16]>);

/// The longest range of any gun.
const LONGEST_RANGE: usize = 8;

impl Steps {
    /// The steps from a hex with no way to the goal.
    pub(super) const NO_WAY: u16 = 999;

    pub(super) fn from(&self, hex: Hex) -> u16 {
        self.0[hex.index()]
    }
}

impl Map {
    /// `rear` and `forward` are the last rows of those zones. Craters and ridges must lie on the map.
    pub(super) fn new(
        (columns, rows): (u8, u8),
        (rear, forward): (u8, u8),
        craters: Vec<Hex>,
        ridges: Vec<(Hex, Side)>,
    ) -> Self {
        let len = Hex::table_len(columns);
        let steps = vec![OnceLock::new(); len * 2 * (LONGEST_RANGE + 1)];
        let (mut open, mut exits) = (vec![false; len], vec![[0; 2]; len]);
        let hexes =
            || (1..=columns).flat_map(|column| (1..=rows).filter_map(move |row| Hex::new(column, row)));
        hexes().for_each(|hex| open[hex.index()] = true);
        craters.iter().for_each(|hex| open[hex.index()] = false);
        for hex in hexes().filter(|hex| open[hex.index()]) {
            let sides = Side::ALL.into_iter().filter(|&side| open[hex.beyond(side).index()]);
            exits[hex.index()] = [sides.map(|side| 1 << side as u8).sum(); 2];
        }
        for &(hex, side) in &ridges {
            for (hex, side) in [(hex, side), (hex.beyond(side), side.opposite())] {
                exits[hex.index()][Gait::Vehicle as usize] &= !(1 << side as u8);
            }
        }
        Self { columns, rows, rear, forward, craters, ridges, open, exits, steps }
    }

    /// How many columns there are.
    pub fn columns(&self) -> u8 {
        self.columns
    }

    /// How many rows there are. The cybertank enters and leaves by the last.
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// The last row of the rear zone, where the defender may set up anything.
    pub fn rear(&self) -> u8 {
        self.rear
    }

    /// The last row of the forward zone, where the defender may set up a limited strength.
    pub fn forward(&self) -> u8 {
        self.forward
    }

    /// The hexes that nothing may enter.
    pub fn craters(&self) -> &[Hex] {
        &self.craters
    }

    /// The hexsides that vehicles may not cross, each named from one of its two hexes.
    pub fn ridges(&self) -> &[(Hex, Side)] {
        &self.ridges
    }

    /// Every hex that is not a crater, column by column.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.within(1..=self.columns, 1..=self.rows)
    }

    /// The open hexes of the south edge.
    pub(super) fn edge(&self) -> impl Iterator<Item = Hex> {
        self.within(1..=self.columns, self.rows..=self.rows)
    }

    /// The open hexes in which the defender may set up.
    pub(super) fn camp(&self) -> impl Iterator<Item = Hex> {
        self.within(1..=self.columns, 1..=self.forward)
    }

    /// The open hexes within a distance of one, itself included.
    pub(super) fn around(&self, centre: Hex, radius: u8) -> impl Iterator<Item = Hex> {
        let span = |middle: u8, last: u8| middle.saturating_sub(radius).max(1)..=last.min(middle + radius);
        self.within(span(centre.column(), self.columns), span(centre.row(), self.rows))
            .filter(move |hex| hex.distance(centre) <= radius)
    }

    fn within(
        &self,
        columns: std::ops::RangeInclusive<u8>,
        rows: std::ops::RangeInclusive<u8>,
    ) -> impl Iterator<Item = Hex> {
        let hexes = columns.flat_map(move |column| rows.clone().filter_map(move |row| Hex::new(column, row)));
        hexes.filter(|hex| self.open[hex.index()])
    }

    pub(super) fn contains(&self, hex: Hex) -> bool {
        (1..=self.columns).contains(&hex.column()) && (1..=self.rows).contains(&hex.row())
    }

    pub(super) fn is_open(&self, hex: Hex) -> bool {
        self.contains(hex) && self.open[hex.index()]
    }

    /// The hexes one step from an open one.
    pub(super) fn neighbours(&self, hex: Hex, gait: Gait) -> impl Iterator<Item = Hex> + use<> {
        let exits = self.exits[hex.index()][gait as usize];
        Side::ALL
            .into_iter()
            .filter(move |&side| exits >> side as u8 & 1 == 1)
            .map(move |side| hex.beyond(side))
    }

    /// The steps that it takes to come within `range` of `goal`.
    pub(super) fn steps_to(&self, goal: Hex, range: u8, gait: Gait) -> &Steps {
        let table = usize::from(range) * 2 + gait as usize;
        self.steps[table * self.open.len() + goal.index()]
            .get_or_init(|| self.spread(self.around(goal, range).collect(), gait))
    }

    /// The steps that it takes the cybertank to reach the south edge.
    pub(super) fn steps_to_edge(&self) -> &Steps {
        // No hex has the index 0, so its table is free.
        self.steps[0].get_or_init(|| self.spread(self.edge().collect(), Gait::Climbing))
    }

    fn spread(&self, mut queue: Vec<Hex>, gait: Gait) -> Steps {
        let mut steps = vec![Steps::NO_WAY; self.open.len()];
        queue.iter().for_each(|hex| steps[hex.index()] = 0);
        let mut done = 0;
        while let Some(&hex) = queue.get(done) {
            done += 1;
            for next in self.neighbours(hex, gait) {
                if steps[next.index()] == Steps::NO_WAY {
                    steps[next.index()] = steps[hex.index()] + 1;
                    queue.push(next);
                }
            }
        }
        Steps(steps.into())
    }

    /// Whether so many steps lead from one open hex to another without passing through `blocked`.
    pub(super) fn has_way(&self, from: Hex, to: Hex, steps: u8, gait: Gait, blocked: Option<Hex>) -> bool {
        let left = self.steps_to(to, 0, gait);
        let is_in_the_way = |blocked: Hex| from.distance(blocked) + blocked.distance(to) <= steps;
        if left.from(from) > steps.into() || from == to || !blocked.is_some_and(is_in_the_way) {
            return left.from(from) <= steps.into();
        }
        self.neighbours(from, gait).any(|next| {
            next == to || Some(next) != blocked && self.has_way(next, to, steps - 1, gait, blocked)
        })
    }
}
